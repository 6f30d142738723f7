-- Articles that are a sense of several words.
-- $limit = 20: how many articles
WITH shared AS (
    SELECT article_id, count(DISTINCT headword) AS words, p.title AS article
    FROM senses
    JOIN pages p ON p.page_id = article_id
    WHERE link_kind = 'article'
    GROUP BY article_id, article
    HAVING words > 1
    ORDER BY words DESC, article
    LIMIT $limit::BIGINT
)
SELECT article, words, list_sort(list(DISTINCT headword)) AS headwords
FROM shared
JOIN senses USING (article_id)
WHERE link_kind = 'article'
GROUP BY article, words
ORDER BY words DESC, article;
