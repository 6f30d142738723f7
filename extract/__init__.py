"""From a Wikipedia dump to a DuckDB file of articles and senses."""
