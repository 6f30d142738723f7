-- The words with the most senses.
-- $limit = 20: how many words
SELECT headword, senses, with_article
FROM headwords
ORDER BY senses DESC, headword
LIMIT $limit::BIGINT;
