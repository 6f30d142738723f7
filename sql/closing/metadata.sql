-- Last of all: a file without these rows is not taken for a database.
INSERT INTO metadata
SELECT unnest(map_entries(getvariable('metadata')::JSON::MAP(VARCHAR, VARCHAR)), max_depth := 2)
UNION ALL
SELECT 'duplicate_pages', count(*)::VARCHAR FROM superseded WHERE is_duplicate
ORDER BY ALL;
