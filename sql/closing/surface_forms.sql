INSERT INTO surface_forms
WITH headword AS (
    SELECT word AS headword, normalized FROM word SEMI JOIN senses ON senses.headword = word
), own_page AS (  -- its disambiguation pages, and the article at its bare title
    SELECT page_id, headword, kind FROM page JOIN headword ON headword = word
    WHERE kind = 'disambiguation' OR (kind = 'article' AND title = word)
), bold AS (
    SELECT page_id, headword, spelling.*
    FROM (SELECT page_id, word, unnest(spellings) AS spelling FROM staged)
    JOIN headword ON headword = word
), spelling AS (
    SELECT headword AS surface, normalized, headword, 1 AS rank FROM headword
    UNION ALL
    -- A redirect to a section of an article, or from a qualified title, is about something else.
    SELECT word, normalized, headword, 2
    FROM redirect JOIN destination USING (title) JOIN own_page ON own_page.page_id = target_id
    WHERE kind = 'disambiguation' OR (title = word AND destination.section IS NULL)
    UNION ALL
    SELECT word, redirect.normalized, headword, 2
    FROM redirect JOIN headword ON headword = target WHERE title = word AND section IS NULL
    UNION ALL
    SELECT surface, normalized, headword, 3 FROM bold SEMI JOIN own_page USING (page_id)
), strongest AS (
    SELECT surface, normalized, headword, min(rank) AS rank FROM spelling
    WHERE normalized <> '' GROUP BY ALL
), reading AS (  -- a name is bold as 山田 太郎 and titled 山田太郎
    SELECT DISTINCT headword, replace(normalized, ' ', '') AS unspaced, reading FROM bold
    WHERE reading NOT NULL
)
SELECT surface, normalized, reading, strongest.headword, ['title', 'redirect', 'bold'][rank]
FROM strongest LEFT JOIN reading
    ON reading.headword = strongest.headword AND unspaced = replace(normalized, ' ', '')
ORDER BY normalized, rank, strongest.headword, surface, reading;
