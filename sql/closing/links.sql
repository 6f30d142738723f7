-- Runs once for each batch of chunks: joining and sorting all links at once may not fit in memory.

CREATE TEMP TABLE link AS
SELECT page_id, start, "end", target_id, coalesce(anchor, title) AS anchor
FROM (
    SELECT page_id, unnest(link_starts) AS start, unnest(link_ends) AS "end",
        unnest(link_titles) AS title, unnest(link_anchors) AS anchor
    FROM staged
) JOIN destination USING (title);

INSERT INTO links SELECT page_id, start, "end", target_id FROM link ORDER BY ALL;

CREATE TEMP TABLE IF NOT EXISTS anchor_subtotal AS FROM anchors LIMIT 0;
INSERT INTO anchor_subtotal SELECT anchor, target_id, count(*) FROM link GROUP BY ALL;

DROP TABLE link;
