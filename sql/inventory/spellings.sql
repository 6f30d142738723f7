-- The headwords that each spelling finds; with $only, for that one spelling.
-- A bold spelling counts only where no title or redirect is spelled the same.
SELECT spelling, list(DISTINCT headword ORDER BY headword)
FROM (
    SELECT replace(normalized, ' ', '') AS spelling, headword
    FROM surface_forms
    WHERE spelling <> '' AND coalesce(spelling = $only, true)
    QUALIFY (source = 'bold') = bool_and(source = 'bold') OVER (PARTITION BY spelling)
)
GROUP BY spelling
ORDER BY spelling
