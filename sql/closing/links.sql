INSERT INTO links
SELECT page_id, start, "end", target_id
FROM (
    SELECT page_id, unnest(link_starts) AS start, unnest(link_ends) AS "end",
        unnest(link_titles) AS title
    FROM staged
) JOIN destination USING (title)
ORDER BY page_id, start, "end", target_id;

INSERT INTO anchors
SELECT coalesce(anchor, title) AS text, target_id, count(*)
FROM (SELECT unnest(link_titles) AS title, unnest(link_anchors) AS anchor FROM staged)
JOIN destination USING (title)
GROUP BY ALL
ORDER BY text, target_id;
