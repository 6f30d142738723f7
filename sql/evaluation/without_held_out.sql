-- The link tables of the database `whole`, as if the links in held_out had never been written.
CREATE OR REPLACE VIEW links AS
FROM whole.links ANTI JOIN held_out USING (page_id, start);

CREATE OR REPLACE VIEW anchors AS
SELECT anchor, target_id, count - coalesce(held, 0) AS count
FROM whole.anchors
LEFT JOIN (SELECT anchor, target_id, count(*) AS held FROM held_out GROUP BY ALL)
    USING (anchor, target_id)
WHERE count > coalesce(held, 0);
