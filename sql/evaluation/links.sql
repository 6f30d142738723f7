-- A $share of the links to articles whose text is one of $anchors (one a line), in an order that
-- $seed decides, each with the rest of its sentence and the senses that have its target.
-- Links are narrowed by target and length, and drawn, before any article is read.
WITH wanted AS (
    SELECT anchor, target_id FROM anchors
    WHERE anchor IN (SELECT unnest(string_split($anchors, chr(10))))
        AND target_id IN (SELECT page_id FROM pages WHERE kind = 'article')
),
drawn AS MATERIALIZED (
    SELECT *, md5_number_lower(concat_ws(' ', $seed, page_id, start)) / 2 ** 64 AS lot
    FROM links
    SEMI JOIN wanted ON wanted.target_id = links.target_id AND length(anchor) = "end" - start
    WHERE lot <= $share AND page_id <> target_id
),
cut AS MATERIALIZED (
    SELECT
        lot, page_id, title, start, target_id, substr(text, start + 1, "end" - start) AS anchor,
        substr(text, greatest(start - 500, 0) + 1, least(start, 500)) AS before,
        substr(text, "end" + 1, 500) AS after
    FROM drawn JOIN articles USING (page_id)
),
listed AS (
    SELECT article_id AS target_id, list({id: sense_id, headword: headword}) AS senses
    FROM (
        FROM senses WHERE article_id IN (SELECT target_id FROM drawn)
        -- A link means the whole article, unless only sections of it are senses of the word.
        QUALIFY link_section IS NULL
            OR bool_and(link_section NOT NULL) OVER (PARTITION BY headword, article_id)
    )
    GROUP BY article_id
)
SELECT
    page_id, title, start, anchor, target_id,
    regexp_extract(before, '[^。\n]*$'), regexp_extract(after, '^[^。\n]*。?'),
    coalesce(senses, [])
FROM cut SEMI JOIN wanted USING (anchor, target_id) LEFT JOIN listed USING (target_id)
ORDER BY lot
