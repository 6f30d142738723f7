-- Chooses one copy of each page, and defines `staged`, the chosen rows, for the later steps.
-- The columns of a staged row are listed in extract/store/rows.py.

-- The chunks from `start` up to `stop`: all of them, except in a batched step.
CREATE TEMP VIEW staged_copies AS
SELECT *, file_index::BIGINT + getvariable('start') AS chunk, file_row_number AS place
FROM read_parquet(
    getvariable('files')[getvariable('start') + 1 : getvariable('stop')], hive_partitioning = false
);

CREATE TEMP TABLE copies AS
SELECT page_id, revision_id, title, kind, problem, word, normalized, chunk, place
FROM staged_copies;

-- Overlapping parts repeat a page. Parts of different dates may also give one title two ids.
CREATE TEMP TABLE superseded AS
WITH by_id AS (
    SELECT chunk, place FROM copies
    WHERE page_id IN (SELECT page_id FROM copies GROUP BY page_id HAVING count(*) > 1)
    QUALIFY row_number() OVER (PARTITION BY page_id ORDER BY revision_id DESC, chunk, place) > 1
), by_title AS (
    SELECT chunk, place FROM copies ANTI JOIN by_id USING (chunk, place)
    WHERE kind NOT NULL AND title IN (SELECT title FROM copies GROUP BY title HAVING count(*) > 1)
    QUALIFY row_number() OVER (PARTITION BY title ORDER BY revision_id DESC, page_id DESC) > 1
)
SELECT *, true AS is_duplicate FROM by_id UNION ALL SELECT *, false FROM by_title;

-- A bit for each staged row, set if it is superseded. Unlike a join, a filter on these bits keeps
-- the rows in the dump's order, so the large tables need no sort.
SET VARIABLE stride = (SELECT coalesce(max(place), 0) + 1 FROM copies);
SET VARIABLE size = getvariable('stride') * len(getvariable('files'));
SET VARIABLE superseded = (
    SELECT bitstring_agg(chunk * getvariable('stride') + place, 0, getvariable('size'))
    FROM superseded
);

CREATE TEMP VIEW staged AS
FROM staged_copies
WHERE get_bit(getvariable('superseded')::BIT, (chunk * getvariable('stride') + place)::INTEGER)
    IS DISTINCT FROM 1;

CREATE TEMP TABLE page AS
SELECT page_id, title, kind, revision_id, word, normalized
FROM copies ANTI JOIN superseded USING (chunk, place)
WHERE kind NOT NULL;

INSERT INTO pages SELECT page_id, title, kind, revision_id FROM page ORDER BY page_id;

INSERT INTO problems
SELECT page_id, title, if(is_duplicate IS NULL, problem, 'a newer page has the same title')
FROM copies LEFT JOIN superseded USING (chunk, place)
WHERE coalesce(NOT is_duplicate, problem NOT NULL)
ORDER BY chunk, place;

DROP TABLE copies;
