-- Every article, in stored order, so that the result streams.
SELECT page_id, text FROM articles
