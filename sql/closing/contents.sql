-- The tables that need nothing from other pages.

INSERT INTO infoboxes
SELECT page_id, unnest(infobox, max_depth := 2), generate_subscripts(infobox, 1) FROM staged;

INSERT INTO categories SELECT page_id, unnest(categories) FROM staged;

INSERT INTO bullets SELECT page_id, unnest(bullets, max_depth := 2) FROM staged;

INSERT INTO dropped_templates
SELECT template, sum(count) AS total, count(*), min(title)
FROM (
    SELECT title, entry.key AS template, entry.value AS count
    FROM (SELECT title, unnest(map_entries(list_histogram(dropped_templates))) AS entry FROM staged)
)
GROUP BY template
ORDER BY total DESC, template;
