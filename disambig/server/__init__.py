"""`disambig serve`: a JSON API and a page, for this machine only."""
