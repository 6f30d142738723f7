-- The links that are being asked about, given as four lists.
CREATE TABLE held_out AS
SELECT unnest($1) AS page_id, unnest($2) AS start, unnest($3) AS anchor, unnest($4) AS target_id
