-- Spellings with the articles that they stand for; --format solr writes the aliases as synonyms.
-- $min_share = 0: the least share of the spelling's links; one that is never linked always passes
SELECT surface, reading, name, article, links, share, relation, is_alias
FROM expansions
WHERE share IS NULL OR share >= $min_share::DOUBLE
ORDER BY surface, links DESC, article;
