"""The scanner: wikitext to the text that a reader sees, in time linear in its length."""
