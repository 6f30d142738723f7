-- Views over the tables of schema.sql. They store nothing and need no extension.

CREATE OR REPLACE VIEW inventory AS
SELECT
    s.headword, s.position, s.sense_id, s.sense_key, s.source, s.section, s.gloss,
    p.title AS article, s.link_title, s.link_section, s.link_kind
FROM senses s
LEFT JOIN pages p ON p.page_id = s.article_id;
COMMENT ON VIEW inventory IS 'The senses, each with the title of its article.';
COMMENT ON COLUMN inventory.headword IS 'The ambiguous word.';
COMMENT ON COLUMN inventory.position IS 'The order within the headword''s inventory, from 1.';
COMMENT ON COLUMN inventory.sense_id IS 'The id that the commands give.';
COMMENT ON COLUMN inventory.sense_key IS 'The key that survives edits to the page.';
COMMENT ON COLUMN inventory.source IS 'bullet, lead, primary, hatnote or title.';
COMMENT ON COLUMN inventory.section IS 'The headings and group labels above the line.';
COMMENT ON COLUMN inventory.gloss IS 'What the page says the sense is.';
COMMENT ON COLUMN inventory.article IS 'The title of the article after redirects. Null if there is none.';
COMMENT ON COLUMN inventory.link_title IS 'The title as the page writes it.';
COMMENT ON COLUMN inventory.link_section IS 'The section of the article, if the sense is only that.';
COMMENT ON COLUMN inventory.link_kind IS 'article, section, disambiguation or missing. Null without a link.';

CREATE OR REPLACE VIEW headwords AS
SELECT headword, count(*) AS senses, count(article_id) AS with_article
FROM senses
GROUP BY headword;
COMMENT ON VIEW headwords IS 'Each ambiguous word with the size of its inventory.';
COMMENT ON COLUMN headwords.headword IS 'The word.';
COMMENT ON COLUMN headwords.senses IS 'Its number of senses.';
COMMENT ON COLUMN headwords.with_article IS 'How many of them have an article or a section of one.';

CREATE OR REPLACE VIEW anchor_shares AS
SELECT
    a.anchor, a.target_id, p.title AS target, a.count AS links,
    a.count / sum(a.count) OVER (PARTITION BY a.anchor) AS share
FROM anchors a
JOIN pages p ON p.page_id = a.target_id;
COMMENT ON VIEW anchor_shares IS 'Where the links with each text lead.';
COMMENT ON COLUMN anchor_shares.anchor IS 'The link text.';
COMMENT ON COLUMN anchor_shares.target_id IS 'The page, after redirects.';
COMMENT ON COLUMN anchor_shares.target IS 'Its title.';
COMMENT ON COLUMN anchor_shares.links IS 'The number of links with this text to this page.';
COMMENT ON COLUMN anchor_shares.share IS 'That number over all links with this text: the prior of entity linking.';

CREATE OR REPLACE VIEW expansions AS
WITH
-- The articles that a spelling may stand for: its senses, and the target of its redirect.
-- `stated`: the wiki itself says that it is a name of the article.
offered AS (
    SELECT
        f.surface, f.reading, s.article_id,
        regexp_matches(
            split_part(s.gloss, s.link_title, 2), '^[」』]?の(略|こと|[通愛別旧俗異][称名])'
        ) AS stated
    FROM surface_forms f
    JOIN senses s USING (headword)
    WHERE s.link_kind = 'article'
    UNION ALL
    SELECT regexp_replace(title, ' \([^()]*\)$', ''), NULL, target_id, true
    FROM redirects
    WHERE target_section IS NULL
),
pairs AS (
    SELECT surface, article_id, min(reading) AS reading, bool_or(stated) AS stated
    FROM offered
    GROUP BY surface, article_id
),
totals AS (
    SELECT anchor AS surface, sum(count) AS total
    FROM anchors
    WHERE anchor IN (SELECT surface FROM pairs)
    GROUP BY anchor
),
-- The opening phrases of each lead, among which an article states its other names.
named AS (
    SELECT
        page_id AS article_id, title AS article,
        regexp_replace(title, ' \([^()]*\)$', '') AS name,
        '|' || regexp_replace(
            lower(left(lead, 120)),
            '[（）()、，,「」『』:：;；。\n]\s*|(通称|略称|愛称|旧称|別名|別称)[はを]?|単に|または|あるいは|もしくは|とも|と(呼|略|称)|と?は[、，]',
            '|', 'g'
        ) || '|' AS phrases
    FROM articles
    WHERE page_id IN (SELECT article_id FROM pairs)
),
judged AS (
    SELECT
        p.surface, p.reading, n.name, n.article,
        coalesce(a.count, 0) AS links, t.total,
        CASE
            WHEN lower(p.surface) = lower(n.name) THEN 'title'
            WHEN list_contains(regexp_split_to_array(n.name, '[・＝= ]'), p.surface) THEN 'partial'
            WHEN p.stated OR contains(n.phrases, '|' || lower(p.surface) || '|') THEN 'alias'
            WHEN a.count >= 3 AND a.count / t.total >= 0.5 THEN 'alias'
            WHEN contains(n.name, p.surface) THEN 'partial'
            ELSE 'related'
        END AS relation
    FROM pairs p
    JOIN named n USING (article_id)
    LEFT JOIN totals t USING (surface)
    LEFT JOIN anchors a ON a.anchor = p.surface AND a.target_id = p.article_id
)
SELECT
    surface, reading, name, article, links, links / total AS share,
    relation, relation IN ('title', 'alias') AS is_alias
FROM judged;
COMMENT ON VIEW expansions IS 'For query expansion: the articles that each spelling may stand for, from senses and redirects.';
COMMENT ON COLUMN expansions.surface IS 'What a user might type.';
COMMENT ON COLUMN expansions.reading IS 'Its reading in hiragana, where a page gives one.';
COMMENT ON COLUMN expansions.name IS 'The article''s title without its (qualifier): the term to add to a query.';
COMMENT ON COLUMN expansions.article IS 'The article''s title.';
COMMENT ON COLUMN expansions.links IS 'The number of links with this text to this article.';
COMMENT ON COLUMN expansions.share IS 'That number over all links with this text. Null if the text is never linked.';
COMMENT ON COLUMN expansions.relation IS 'title: the name itself. alias: another name, by a redirect, a gloss such as ネクタイの略, the article''s lead or most links. partial: only a part of the name, as タイ of タイ・カッブ. related: listed as a sense, and nothing more.';
COMMENT ON COLUMN expansions.is_alias IS 'Whether the surface names the article by itself: the relation is title or alias.';
