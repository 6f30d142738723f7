-- Senses added, removed, reworded, relinked or moved since an older database, matched by sense key.
-- attach old: the older database
SELECT
    headword,
    sense_key,
    CASE
        WHEN was.sense_id IS NULL THEN 'added'
        WHEN now.sense_id IS NULL THEN 'removed'
        WHEN was.gloss <> now.gloss THEN 'reworded'
        WHEN was.link_kind IS DISTINCT FROM now.link_kind THEN 'relinked'
        WHEN was.sense_id <> now.sense_id THEN 'moved'
    END AS change,
    was.sense_id AS old_sense_id,
    now.sense_id AS new_sense_id,
    was.gloss AS old_gloss,
    now.gloss AS new_gloss
FROM "old".senses was
FULL JOIN senses now USING (headword, sense_key)
WHERE change IS NOT NULL
ORDER BY headword, sense_key;
