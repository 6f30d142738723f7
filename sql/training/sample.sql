-- The beginnings of a seeded sample of articles, of about $characters characters in all.
WITH shuffled AS (
    SELECT
        page_id,
        sum(least(length, $most_each)) OVER (
            ORDER BY md5_number_lower(concat($seed, ':', page_id)), page_id
            ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING
        ) AS before
    FROM articles
    WHERE length > 0
)
SELECT left(text, $most_each)
FROM articles
WHERE page_id IN (SELECT page_id FROM shuffled WHERE coalesce(before, 0) < $characters)
ORDER BY page_id;
