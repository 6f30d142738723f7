-- Format version 1. Later releases of this version may add tables, columns and values of `source`,
-- `role` or `link_pattern`, but change the meaning of none. Kinds are therefore strings, not enums.
-- No table has an index or a declared key: each is stored in the order of its usual look-up,
-- which lets DuckDB skip to the right row group and costs no space.

CREATE TABLE metadata (key VARCHAR NOT NULL, value VARCHAR NOT NULL);
COMMENT ON TABLE metadata IS 'What this file was built from, and whether it is whole.';
COMMENT ON COLUMN metadata.key IS 'format, format_version, tool_version, build_id, wiki, source_files, complete, damage, pages_read, other_namespace_pages or duplicate_pages.';
COMMENT ON COLUMN metadata.value IS 'Text. source_files and damage are JSON lists; complete is true, or false if --allow-partial kept part of a damaged dump.';

CREATE TABLE pages (
    page_id BIGINT NOT NULL,
    title VARCHAR NOT NULL,
    kind VARCHAR NOT NULL,
    revision_id BIGINT
);
COMMENT ON TABLE pages IS 'Every stored page of the main namespace, once.';
COMMENT ON COLUMN pages.page_id IS 'The wiki''s id of the page. Unique.';
COMMENT ON COLUMN pages.title IS 'The title, with spaces for underscores. Unique.';
COMMENT ON COLUMN pages.kind IS 'article, disambiguation or redirect.';
COMMENT ON COLUMN pages.revision_id IS 'The revision that was read: the newest in the input.';

CREATE TABLE articles (
    page_id BIGINT NOT NULL,
    title VARCHAR NOT NULL,
    lead_sentence VARCHAR NOT NULL USING COMPRESSION zstd,
    lead VARCHAR NOT NULL USING COMPRESSION zstd,
    text VARCHAR NOT NULL USING COMPRESSION zstd,
    headings STRUCT(title VARCHAR, level INTEGER, start INTEGER)[] NOT NULL,
    length INTEGER NOT NULL
);
COMMENT ON TABLE articles IS 'The plain text of each page of kind article.';
COMMENT ON COLUMN articles.page_id IS 'The page, in pages. Unique.';
COMMENT ON COLUMN articles.title IS 'Its title.';
COMMENT ON COLUMN articles.lead_sentence IS 'The first sentence of the lead.';
COMMENT ON COLUMN articles.lead IS 'The text above the first heading.';
COMMENT ON COLUMN articles.text IS 'Prose, headings and list items, as a reader sees them.';
COMMENT ON COLUMN articles.headings IS 'Each heading: its title, its level (2 for ==), and the 0-based character of text where its line starts.';
COMMENT ON COLUMN articles.length IS 'The number of characters in text.';

CREATE TABLE infoboxes (
    page_id BIGINT NOT NULL,
    template VARCHAR NOT NULL,
    key VARCHAR NOT NULL,
    value VARCHAR NOT NULL,
    position INTEGER NOT NULL
);
COMMENT ON TABLE infoboxes IS 'The filled fields of every infobox of every article.';
COMMENT ON COLUMN infoboxes.page_id IS 'The article.';
COMMENT ON COLUMN infoboxes.template IS 'The name of the infobox template.';
COMMENT ON COLUMN infoboxes.key IS 'The name of the field.';
COMMENT ON COLUMN infoboxes.value IS 'Its value, as plain text.';
COMMENT ON COLUMN infoboxes.position IS 'The order of the field within the page, from 1.';

CREATE TABLE redirects (
    title VARCHAR NOT NULL,
    target VARCHAR NOT NULL,
    section VARCHAR,
    page_id BIGINT NOT NULL,
    target_id BIGINT,
    target_section VARCHAR
);
COMMENT ON TABLE redirects IS 'Each page of kind redirect, as written and as it resolves.';
COMMENT ON COLUMN redirects.title IS 'The title of the redirect. Unique.';
COMMENT ON COLUMN redirects.target IS 'The title that it names, which may be another redirect.';
COMMENT ON COLUMN redirects.section IS 'The section that it names, if any.';
COMMENT ON COLUMN redirects.page_id IS 'The redirect itself, in pages.';
COMMENT ON COLUMN redirects.target_id IS 'The article or disambiguation page at the end of the chain. Null if it is missing or the chain loops.';
COMMENT ON COLUMN redirects.target_section IS 'The first section named along that chain.';

CREATE TABLE links (
    page_id BIGINT NOT NULL,
    start INTEGER NOT NULL,
    "end" INTEGER NOT NULL,
    target_id BIGINT NOT NULL
);
COMMENT ON TABLE links IS 'The links in article text that lead to a page of this database.';
COMMENT ON COLUMN links.page_id IS 'The article that holds the link.';
COMMENT ON COLUMN links.start IS 'The 0-based character of articles.text where the link text starts.';
COMMENT ON COLUMN links."end" IS 'Where it ends, exclusive. The link text is text[start + 1 : "end"].';
COMMENT ON COLUMN links.target_id IS 'The article or disambiguation page that it leads to, after redirects.';

CREATE TABLE anchors (anchor VARCHAR NOT NULL, target_id BIGINT NOT NULL, count BIGINT NOT NULL);
COMMENT ON TABLE anchors IS 'How often each link text points at each page, over all of links.';
COMMENT ON COLUMN anchors.anchor IS 'The link text.';
COMMENT ON COLUMN anchors.target_id IS 'The page, after redirects.';
COMMENT ON COLUMN anchors.count IS 'The number of such links.';

CREATE TABLE categories (page_id BIGINT NOT NULL, category VARCHAR NOT NULL);
COMMENT ON TABLE categories IS 'The categories that a page''s own wikitext names; not those that templates add.';
COMMENT ON COLUMN categories.page_id IS 'The article or disambiguation page.';
COMMENT ON COLUMN categories.category IS 'The name of the category, without its namespace.';

CREATE TABLE bullets (
    page_id BIGINT NOT NULL,
    line INTEGER NOT NULL,
    parent_line INTEGER,
    tag VARCHAR NOT NULL,
    text VARCHAR NOT NULL,
    role VARCHAR NOT NULL
);
COMMENT ON TABLE bullets IS 'The list items of each disambiguation page, as a tree.';
COMMENT ON COLUMN bullets.page_id IS 'The disambiguation page.';
COMMENT ON COLUMN bullets.line IS 'The 1-based line of its wikitext.';
COMMENT ON COLUMN bullets.parent_line IS 'The item that this one is nested in. Null at the top level.';
COMMENT ON COLUMN bullets.tag IS 'The list marks that open the line, made of * # ; and :. A table row has |, and a paragraph that reads like an entry has none.';
COMMENT ON COLUMN bullets.text IS 'The line as plain text.';
COMMENT ON COLUMN bullets.role IS 'What the line was taken for: sense, group (a label over other lines), continuation, see_also, note or empty.';

CREATE TABLE senses (
    sense_id VARCHAR NOT NULL,
    sense_key VARCHAR NOT NULL,
    headword VARCHAR NOT NULL,
    position INTEGER NOT NULL,
    page_id BIGINT NOT NULL,
    line INTEGER NOT NULL,
    source VARCHAR NOT NULL,
    section VARCHAR NOT NULL,
    gloss VARCHAR NOT NULL,
    has_link BOOLEAN NOT NULL,
    link_title VARCHAR,
    link_section VARCHAR,
    link_kind VARCHAR,
    link_pattern VARCHAR,
    article_id BIGINT,
    target_id BIGINT
);
COMMENT ON TABLE senses IS 'The sense inventory: one row for each sense of each headword. (headword, sense_id) is unique.';
COMMENT ON COLUMN senses.sense_id IS '<page title>#<line>, or <article title>#0 for an article that no line lists. Valid for one revision of the page.';
COMMENT ON COLUMN senses.sense_key IS 'The link and its section, else the gloss. Unique within the headword, and unchanged by edits to other senses.';
COMMENT ON COLUMN senses.headword IS 'The ambiguous word: a title without its (qualifier).';
COMMENT ON COLUMN senses.position IS 'The order within the headword''s inventory, from 1: primary, lines in page order, hatnotes, titles.';
COMMENT ON COLUMN senses.page_id IS 'The page that gives the sense: the disambiguation page, the article with the hatnote, or the article itself.';
COMMENT ON COLUMN senses.line IS 'The 1-based line of wikitext where the sense starts; 0 if no line lists it.';
COMMENT ON COLUMN senses.source IS 'bullet or lead (of a disambiguation page), primary (the article at the bare title), hatnote, or title (an article titled headword (qualifier)).';
COMMENT ON COLUMN senses.section IS 'The headings and group labels above the line, outermost first, joined by " > ". Empty if there are none.';
COMMENT ON COLUMN senses.gloss IS 'The line as plain text; for an unlisted article its lead sentence, after the hatnote''s description if there is one.';
COMMENT ON COLUMN senses.has_link IS 'Whether the sense names an article of its own, existing or not.';
COMMENT ON COLUMN senses.link_title IS 'The title that it names, before redirects and without #section.';
COMMENT ON COLUMN senses.link_section IS 'The section that the link names, or that a redirect leads to.';
COMMENT ON COLUMN senses.link_kind IS 'article, section (of an article), disambiguation or missing. Null without a link.';
COMMENT ON COLUMN senses.link_pattern IS 'The name of the pattern that picked the link out of the line.';
COMMENT ON COLUMN senses.article_id IS 'The article after redirects, if link_kind is article or section. Otherwise null.';
COMMENT ON COLUMN senses.target_id IS 'The page after redirects, also when it is a disambiguation page.';

CREATE TABLE sense_links (sense_id VARCHAR NOT NULL, title VARCHAR NOT NULL);
COMMENT ON TABLE sense_links IS 'Every title that a sense''s gloss links to, once.';
COMMENT ON COLUMN sense_links.sense_id IS 'The sense.';
COMMENT ON COLUMN sense_links.title IS 'The linked title, before redirects.';

CREATE TABLE surface_forms (
    surface VARCHAR NOT NULL,
    normalized VARCHAR NOT NULL,
    reading VARCHAR,
    headword VARCHAR NOT NULL,
    source VARCHAR NOT NULL
);
COMMENT ON TABLE surface_forms IS 'Every spelling that finds a headword, with a row for each of its readings.';
COMMENT ON COLUMN surface_forms.surface IS 'The spelling as the wiki writes it.';
COMMENT ON COLUMN surface_forms.normalized IS 'The spelling in Unicode NFKC and lower case, so that width and case variants meet.';
COMMENT ON COLUMN surface_forms.reading IS 'In hiragana, where a page gives it.';
COMMENT ON COLUMN surface_forms.headword IS 'The headword, in senses.';
COMMENT ON COLUMN surface_forms.source IS 'The strongest that applies: title (the headword itself), redirect, or bold (in the lead of its page).';

CREATE TABLE dropped_templates (
    template VARCHAR NOT NULL,
    count BIGINT NOT NULL,
    pages BIGINT NOT NULL,
    example VARCHAR NOT NULL
);
COMMENT ON TABLE dropped_templates IS 'Templates that no rule knows, whose words are missing from article text. Commonest first.';
COMMENT ON COLUMN dropped_templates.template IS 'The name of the template.';
COMMENT ON COLUMN dropped_templates.count IS 'How often it was dropped.';
COMMENT ON COLUMN dropped_templates.pages IS 'From how many articles.';
COMMENT ON COLUMN dropped_templates.example IS 'The title of one of them.';

CREATE TABLE problems (page_id BIGINT, title VARCHAR, reason VARCHAR NOT NULL);
COMMENT ON TABLE problems IS 'Every page that was skipped, or read only in part. The latter are also in pages.';
COMMENT ON COLUMN problems.page_id IS 'The page''s id, if it could be read.';
COMMENT ON COLUMN problems.title IS 'Its title, if it could be read.';
COMMENT ON COLUMN problems.reason IS 'What was wrong.';
