-- The commonest templates whose words are missing from article text.
-- $limit = 20: how many templates
SELECT template, count, pages, example
FROM dropped_templates
ORDER BY count DESC, template
LIMIT $limit::BIGINT;
