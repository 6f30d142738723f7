-- The senses of $entries (one a line, its headwords between tabs), with what is known of each.
WITH wanted AS (
    SELECT entry, unnest(string_split(headwords, chr(9))) AS headword
    FROM unnest(string_split($entries, chr(10))) WITH ORDINALITY AS t(headwords, entry)
),
listed AS MATERIALIZED (
    SELECT entry, senses.* FROM wanted JOIN senses USING (headword)
),
linked AS (
    SELECT entry, target_id AS article_id, sum(count)::BIGINT AS links
    FROM (SELECT DISTINCT entry, surface FROM wanted JOIN surface_forms USING (headword)
          WHERE surface = headword OR normalized = lower(headword))
    JOIN anchors ON anchor = surface
    GROUP BY ALL
),
bare AS (
    SELECT title AS headword, coalesce(target_id, pages.page_id) AS article_id, true AS is_primary
    FROM pages LEFT JOIN redirects USING (title)
    WHERE title IN (SELECT headword FROM wanted)
),
infobox AS (
    SELECT page_id AS article_id, string_agg(value, chr(10) ORDER BY position) AS infobox
    FROM infoboxes WHERE page_id IN (SELECT article_id FROM listed) GROUP BY ALL
),
filed AS (
    SELECT page_id AS article_id, string_agg(category, chr(10) ORDER BY category) AS categories
    FROM categories WHERE page_id IN (SELECT article_id FROM listed) GROUP BY ALL
),
related AS (
    SELECT sense_id, string_agg(lead_sentence, chr(10) ORDER BY lead_sentence) AS related
    FROM (
        SELECT sense_id, coalesce(target, title) AS title
        FROM sense_links LEFT JOIN redirects USING (title)
        WHERE $related AND sense_id IN (SELECT sense_id FROM listed WHERE article_id IS NULL)
    ) JOIN articles USING (title)
    GROUP BY ALL
)
SELECT
    entry, sense_id, sense_key, headword, source, section, gloss,
    link_title, link_section, link_kind, has_link, article_id,
    coalesce(is_primary, link_title = headword, false) AND link_section IS NULL,
    coalesce(links, 0), coalesce(all_links, 0),
    coalesce(lead_sentence, ''), coalesce(infobox, ''), coalesce(text, ''),
    CASE WHEN link_section IS NOT NULL THEN headings END,
    coalesce(categories, ''), coalesce(related, '')
FROM listed
LEFT JOIN articles ON articles.page_id = article_id
LEFT JOIN linked USING (entry, article_id)
LEFT JOIN (SELECT entry, sum(links)::BIGINT AS all_links FROM linked GROUP BY ALL) USING (entry)
LEFT JOIN bare USING (headword, article_id)
LEFT JOIN infobox USING (article_id)
LEFT JOIN filed USING (article_id)
LEFT JOIN related USING (sense_id)
ORDER BY entry, headword, position
