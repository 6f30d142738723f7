-- Links to an article with the text around them: examples of a sense, chosen by editors.
-- $title: the article
-- $limit = 20: how many links
WITH chosen AS MATERIALIZED (
    SELECT page_id, start, "end"
    FROM links
    WHERE target_id IN (
        SELECT page_id FROM pages WHERE title = $title
        UNION ALL
        SELECT target_id FROM redirects WHERE title = $title
    )
    ORDER BY page_id, start
    LIMIT $limit::BIGINT
)
SELECT
    a.title AS page,
    right(left(a.text, start), 20) AS before,
    a.text[start + 1 : "end"] AS anchor,
    a.text["end" + 1 : "end" + 20] AS after
FROM chosen
JOIN articles a USING (page_id)
ORDER BY page_id, start;
