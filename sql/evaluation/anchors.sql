-- Each spelling of a headword that is a link text, with its number of links to articles.
SELECT anchor, sum(count)::BIGINT
FROM anchors
WHERE anchor IN (SELECT surface FROM surface_forms)
    AND target_id IN (SELECT page_id FROM pages WHERE kind = 'article')
GROUP BY anchor
