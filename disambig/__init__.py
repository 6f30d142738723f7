"""Japanese word sense disambiguation over a database made by `extract`."""
