-- How many article links each link pattern found, and how many of those articles exist.
SELECT
    link_pattern,
    count(*) AS links,
    count(*) / sum(count(*)) OVER () AS share,
    count(article_id) AS existing,
    arg_min(gloss, sense_id) AS example
FROM senses
WHERE link_pattern IS NOT NULL
GROUP BY link_pattern
ORDER BY links DESC, link_pattern;
