-- Where editors link a word to, how often, and which sense that page is.
-- $word: any spelling, in NFKC and lower case
WITH
spellings AS (SELECT surface, headword FROM surface_forms WHERE normalized = $word),
counted AS (
    SELECT target_id, sum(count)::BIGINT AS links
    FROM anchors
    WHERE anchor IN (SELECT surface FROM spellings UNION SELECT $word)
    GROUP BY target_id
),
listed AS (
    SELECT target_id, arg_min(sense_id, (link_kind <> 'article', position)) AS sense_id
    FROM senses
    WHERE headword IN (SELECT headword FROM spellings) AND target_id IS NOT NULL
    GROUP BY target_id
),
both_kinds AS (
    SELECT target_id, sense_id, coalesce(links, 0) AS links
    FROM counted
    FULL JOIN listed USING (target_id)
)
SELECT p.title AS target, sense_id, links, links / nullif(sum(links) OVER (), 0) AS share
FROM both_kinds
JOIN pages p ON p.page_id = target_id
ORDER BY links DESC, target;
