"""Thesaurus concepts for every content word: the look-up, and the two methods that choose."""
