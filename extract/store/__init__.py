"""From pages to the database: stage each chunk as a file, then close them into tables."""
