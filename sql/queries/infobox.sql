-- The articles whose infobox has a field, with its value.
-- $key: the name of the field
-- $value = %: a LIKE pattern
SELECT p.title, i.template, i.key, i.value
FROM infoboxes i
JOIN pages p USING (page_id)
WHERE i.key = $key AND i.value LIKE $value
ORDER BY p.title, i.position;
