-- The senses of a word.
-- $word: any spelling, in NFKC and lower case
SELECT headword, sense_id, source, section, article, gloss
FROM inventory
WHERE headword IN (SELECT headword FROM surface_forms WHERE normalized = $word)
ORDER BY headword, position;
