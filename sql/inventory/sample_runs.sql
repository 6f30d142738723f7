-- $runs runs of $length neighbouring articles, chosen by a hash, as (first id, last id).
-- Neighbours are stored together, so a run costs one read.
SELECT min(page_id), max(page_id)
FROM (
    SELECT page_id, (row_number() OVER (ORDER BY page_id) - 1) // $length AS run
    FROM pages WHERE kind = 'article'
)
GROUP BY run
ORDER BY md5(run::VARCHAR)
LIMIT $runs
