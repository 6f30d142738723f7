-- How many pages of each kind, senses from each source, links and problems there are.
SELECT 'pages' AS "table", kind, count(*) AS "rows" FROM pages GROUP BY kind
UNION ALL
SELECT 'senses', source, count(*) FROM senses GROUP BY source
UNION ALL
SELECT 'links', NULL, count(*) FROM links
UNION ALL
SELECT 'problems', NULL, count(*) FROM problems
ORDER BY "table", "rows" DESC, kind;
