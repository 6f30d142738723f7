"""Files of rows: the one reader that every command uses, and the writers."""
