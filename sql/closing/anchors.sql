INSERT INTO anchors
SELECT anchor, target_id, sum(count) FROM anchor_subtotal GROUP BY ALL ORDER BY anchor, target_id;

DROP TABLE anchor_subtotal;
