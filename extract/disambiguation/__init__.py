"""Disambiguation pages: their lines as a bullet tree, and the senses that it states."""
