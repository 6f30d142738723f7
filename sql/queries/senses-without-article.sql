-- Senses that have no link, or link to a page that does not exist.
-- $headword = %: a LIKE pattern
SELECT headword, sense_id, link_title AS missing_title, gloss
FROM senses
WHERE target_id IS NULL AND headword LIKE $headword
ORDER BY headword, position;
