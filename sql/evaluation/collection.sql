-- How many articles the search baseline reads, and their mean length.
SELECT count(*), greatest(avg(length), 1) FROM articles
