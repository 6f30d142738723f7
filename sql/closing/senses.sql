CREATE TEMP VIEW leads_to AS
SELECT destination.title, section, target_id,
    page.title AS target_title, kind AS target_kind, word AS target_word
FROM destination JOIN page ON page_id = target_id;

-- The lines of the disambiguation pages.
CREATE TEMP TABLE listed AS
SELECT line.* EXCLUDE (link_section), page_title || '#' || line AS sense_id,
    link_section AS written_section, coalesce(link_section, leads_to.section) AS link_section,
    target_id, target_title, target_kind
FROM (
    SELECT page_id, title AS page_title, word AS headword, unnest(senses, max_depth := 2)
    FROM staged WHERE kind = 'disambiguation'
) line LEFT JOIN leads_to ON leads_to.title = link_title;

CREATE TEMP TABLE hatnote AS
SELECT page_id, title AS host, staged.word AS host_word, generate_subscripts(hatnotes, 1) AS place,
    unnest(hatnotes) AS note
FROM staged;

-- Each word that may be ambiguous. One that only redirects to the disambiguation page of another
-- spelling adds its articles to that page's inventory, instead of hiding it behind its own.
CREATE TEMP TABLE word AS
WITH named AS (
    SELECT word, normalized, kind = 'disambiguation' AS has_page
    FROM page WHERE kind = 'disambiguation' OR (kind = 'article' AND word <> title)
    UNION ALL
    SELECT note.word, note.normalized, false FROM hatnote
), distinct_words AS (
    SELECT word, min(normalized) AS normalized, bool_or(has_page) AS has_page FROM named GROUP BY word
)
SELECT word, normalized, has_page, target_kind AS bare_kind,
    if(target_kind = 'disambiguation' AND NOT has_page, target_word, word) AS headword
FROM distinct_words LEFT JOIN leads_to ON title = word;

-- The articles that are senses of a word, whether or not a line lists them. Lower ranks go first.
CREATE TEMP TABLE unlisted AS
WITH named AS (
    SELECT headword, 0 AS rank, 'primary' AS source, word AS title, NULL AS section,
        NULL AS description, NULL AS host_id, 0 AS place
    FROM word WHERE bare_kind = 'article'
    UNION ALL  -- the article that says "X redirects here", in case that redirect is not in the dump
    SELECT headword, if(bare_kind IS NULL, 0, 2), if(bare_kind IS NULL, 'primary', 'hatnote'),
        host, NULL, NULL, page_id, 0
    FROM hatnote JOIN word ON word = note.word WHERE host_word <> word
    UNION ALL
    SELECT headword, 2, 'hatnote', note.title, note.section, nullif(note.gloss, ''), page_id, place
    FROM hatnote JOIN word ON word = note.word
    UNION ALL
    SELECT headword, 3, 'title', title, NULL, NULL, NULL, 0
    FROM page JOIN word USING (word) WHERE kind = 'article' AND word <> title
), resolved AS (
    SELECT named.* EXCLUDE (section), target_id, target_kind,
        coalesce(target_title, title) AS article,
        coalesce(named.section, leads_to.section) AS link_section
    FROM named LEFT JOIN leads_to USING (title)
    -- A note that points at a disambiguation page names no sense. A missing bare title is one.
    WHERE coalesce(target_kind = 'article', title <> headword)
    QUALIFY row_number() OVER (
        PARTITION BY headword, article ORDER BY rank, host_id NULLS FIRST, place, link_section
    ) = 1
)
SELECT resolved.*
FROM resolved ANTI JOIN listed
    ON listed.headword = resolved.headword
    AND coalesce(listed.target_title, listed.link_title) = article
    AND (listed.link_section IS NULL OR listed.link_section = resolved.link_section)
-- An ordinary article without a rival is no headword.
QUALIFY count(*) OVER (PARTITION BY resolved.headword) > 1
    OR resolved.headword IN (SELECT word FROM page WHERE kind <> 'redirect' AND word <> title)
    OR resolved.headword IN (SELECT word FROM word WHERE has_page);

CREATE TEMP TABLE sense AS
SELECT sense_id, headword, 1 AS rank, page_title <> headword AS later, page_id, line AS place, line,
    source, section, gloss, link_title, written_section, link_section, link_pattern,
    target_id, target_kind
FROM listed
UNION ALL BY NAME
SELECT article || '#0' AS sense_id, headword, rank, false AS later,
    coalesce(host_id, target_id) AS page_id, place, 0 AS line, source, '' AS section,
    coalesce(nullif(concat_ws('。', rtrim(description, '。'),
        if(link_section IS NULL, nullif(lead_sentence, ''), article || ' ' || link_section)
    ), ''), article) AS gloss,
    if(source = 'hatnote', title, article) AS link_title,
    link_section AS written_section, link_section, target_id, target_kind
FROM unlisted LEFT JOIN (SELECT page_id AS target_id, lead_sentence FROM staged) USING (target_id);

-- A key is the link, else the gloss. Senses that would share one add their gloss, except for the
-- one whose gloss opens with the link; then their section; and last of all a number.
INSERT INTO senses BY NAME
WITH by_link AS (
    SELECT *, coalesce(link_title || coalesce('#' || written_section, ''), gloss) AS link_key,
        starts_with(gloss, link_title) AS opens_with_link,
        row_number() OVER (
            PARTITION BY headword ORDER BY rank, later, page_id, place, sense_id
        ) AS position
    FROM sense
), by_gloss AS (
    SELECT *, if(
        link_title IS NULL OR count(*) OVER shared = 1
            OR (opens_with_link AND count_if(opens_with_link) OVER shared = 1),
        link_key, link_key || ' | ' || gloss
    ) AS gloss_key
    FROM by_link WINDOW shared AS (PARTITION BY headword, link_key)
), by_section AS (
    SELECT *, if(
        section = '' OR count(*) OVER (PARTITION BY headword, gloss_key) = 1,
        gloss_key, gloss_key || ' | ' || section
    ) AS section_key
    FROM by_gloss
)
SELECT sense_id, headword, position, page_id, line, source, section, gloss,
    concat_ws(' | ', section_key,
        nullif(row_number() OVER (PARTITION BY headword, section_key ORDER BY position), 1)
    ) AS sense_key,
    link_title NOT NULL AS has_link, link_title, link_section, link_pattern, target_id,
    CASE
        WHEN link_title IS NULL THEN NULL
        WHEN target_id IS NULL THEN 'missing'
        WHEN target_kind = 'disambiguation' THEN 'disambiguation'
        WHEN link_section NOT NULL THEN 'section'
        ELSE 'article'
    END AS link_kind,
    if(target_kind = 'article', target_id, NULL) AS article_id
FROM by_section
ORDER BY headword, position;

INSERT INTO sense_links
SELECT sense_id, unnest(links) AS title FROM listed
UNION
SELECT sense_id, link_title FROM sense WHERE line = 0
ORDER BY ALL;

DROP TABLE listed;
DROP TABLE unlisted;
DROP TABLE sense;
