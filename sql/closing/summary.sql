-- The counts that `extract` reports.
UNPIVOT (
    SELECT
        (SELECT value::BIGINT FROM metadata WHERE key = 'pages_read') AS pages_read,
        count(*) FILTER (kind = 'article') AS articles,
        count(*) FILTER (kind = 'disambiguation') AS disambiguation_pages,
        count(*) FILTER (kind = 'redirect') AS redirects,
        (SELECT value::BIGINT FROM metadata WHERE key = 'other_namespace_pages') AS in_other_namespaces,
        (SELECT value::BIGINT FROM metadata WHERE key = 'duplicate_pages') AS duplicates,
        (SELECT count(*) FROM problems) AS problems,
        (SELECT count(*) FROM senses WHERE position = 1) AS headwords,
        (SELECT count(*) FROM senses) AS senses,
        (SELECT count(*) FROM links) AS links,
        (SELECT count(*) FROM infoboxes) AS infobox_fields
    FROM pages
) ON COLUMNS(*);
