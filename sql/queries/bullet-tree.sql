-- The list items of a word's disambiguation page, with their depth and role.
-- $word: any spelling, in NFKC and lower case
WITH RECURSIVE
listed AS MATERIALIZED (
    SELECT *
    FROM bullets
    WHERE page_id IN (
        SELECT page_id
        FROM senses
        WHERE headword IN (SELECT headword FROM surface_forms WHERE normalized = $word)
    )
),
tree AS (
    SELECT *, 0 AS depth FROM listed WHERE parent_line IS NULL
    UNION ALL
    SELECT child.*, tree.depth + 1
    FROM listed child
    JOIN tree ON tree.page_id = child.page_id AND tree.line = child.parent_line
)
SELECT p.title AS page, t.line, t.parent_line, t.depth, t.tag, t.role, t.text
FROM tree t
JOIN pages p USING (page_id)
ORDER BY page, t.line;
