-- For each sense of the headwords $1 (one a line): the titles that lead to its article.
WITH listed AS (
    SELECT DISTINCT sense_id, article_id FROM senses
    WHERE headword IN (SELECT unnest(string_split($1, chr(10))))
)
SELECT sense_id, list(title)
FROM listed JOIN (
    SELECT page_id AS article_id, title FROM pages
    UNION ALL
    SELECT target_id, title FROM redirects WHERE target_section IS NULL
) USING (article_id)
GROUP BY sense_id
