"""Text as arrays: tokens, hashed strings and word vectors."""
