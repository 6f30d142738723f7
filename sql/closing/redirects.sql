CREATE TEMP TABLE redirect AS
SELECT page_id, title, target, section, word, normalized FROM staged WHERE kind = 'redirect';

-- Where each title leads. Walking back from the real pages never enters a loop.
CREATE TEMP TABLE destination AS
WITH RECURSIVE reached AS (
    SELECT title, page_id AS target_id, NULL::VARCHAR AS section FROM page WHERE kind <> 'redirect'
    UNION ALL
    SELECT redirect.title, reached.target_id, coalesce(redirect.section, reached.section)
    FROM reached JOIN redirect ON redirect.target = reached.title
)
FROM reached;

INSERT INTO redirects
SELECT title, target, redirect.section, page_id, target_id, destination.section
FROM redirect LEFT JOIN destination USING (title)
ORDER BY title;
