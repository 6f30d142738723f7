"""Each page as one nested Arrow row, which the SQL in `sql/closing/` spreads over the tables."""

from typing import Any

import pyarrow as pa

from extract.dump.pages import Page
from extract.parse import canonical, parse_page, redirect_target, unqualified
from extract.records import Article, Site
from extract.spelling import normalize

Row = dict[str, Any]

_TEXT, _INT, _ID = pa.string(), pa.int32(), pa.int64()


def _records(**fields: pa.DataType) -> pa.DataType:
    return pa.list_(pa.struct(fields))


# The fields of each list of records are in the order of its tuple in `extract.records`.
ROW = pa.struct(
    {
        "page_id": _ID,
        "revision_id": _ID,
        "title": _TEXT,
        "kind": _TEXT,  # null for a page that is skipped
        "problem": _TEXT,
        "word": _TEXT,  # the title without its qualifier
        "normalized": _TEXT,
        "target": _TEXT,
        "section": _TEXT,
        "lead_sentence": _TEXT,
        "lead": _TEXT,
        "text": _TEXT,
        "headings": _records(title=_TEXT, level=_INT, start=_INT),
        "link_starts": pa.list_(_INT),
        "link_ends": pa.list_(_INT),
        "link_titles": pa.list_(_TEXT),
        "link_anchors": pa.list_(_TEXT),  # null where it equals the title
        "infobox": _records(template=_TEXT, key=_TEXT, value=_TEXT),
        "categories": pa.list_(_TEXT),
        "dropped_templates": pa.list_(_TEXT),
        "spellings": _records(surface=_TEXT, reading=_TEXT, normalized=_TEXT),
        "hatnotes": _records(word=_TEXT, normalized=_TEXT, gloss=_TEXT, title=_TEXT, section=_TEXT),
        "bullets": _records(line=_INT, parent_line=_INT, tag=_TEXT, text=_TEXT, role=_TEXT),
        "senses": _records(
            line=_INT,
            source=_TEXT,
            section=_TEXT,
            gloss=_TEXT,
            link_title=_TEXT,
            link_section=_TEXT,
            link_pattern=_TEXT,
            links=pa.list_(_TEXT),
        ),
    }
)


def page_row(page: Page, site: Site) -> Row:
    """Parse a page of the main namespace. Whatever goes wrong becomes its `problem`."""
    row: Row = {"page_id": page.page_id, "revision_id": page.revision_id, "title": page.title}
    if page.problem or page.title is None:
        return row | {"problem": page.problem}
    row["word"] = unqualified(page.title)
    row["normalized"] = normalize(row["word"])
    try:
        row.update(_content(page, page.title, site))
    except MemoryError:
        raise
    except Exception as error:
        return _failed(row, error)
    return row


def to_table(rows: list[Row]) -> pa.Table:
    try:
        array = pa.array(rows, ROW)
    except UnicodeError:
        array = pa.array(map(_encodable, rows), ROW)
    return pa.Table.from_batches([pa.RecordBatch.from_struct_array(array)])


def _content(page: Page, title: str, site: Site) -> Row:
    target, section = redirect_target(page.text, site) or (None, None)
    if page.redirect or target is not None:
        return {"kind": "redirect", "target": page.redirect or target or title, "section": section}

    parsed = parse_page(title, page.text, site)
    row: Row = {
        "problem": parsed.problem,
        "categories": parsed.categories,
        "spellings": [(*spelling, normalize(spelling.surface)) for spelling in parsed.spellings],
    }
    if not isinstance(parsed, Article):
        return row | {"kind": "disambiguation", "bullets": parsed.bullets, "senses": parsed.senses}
    text, links = parsed.text, parsed.links
    return row | {
        "kind": "article",
        "lead_sentence": parsed.lead_sentence,
        "lead": parsed.lead,
        "text": text,
        "headings": parsed.headings,
        "link_starts": links.starts,
        "link_ends": links.ends,
        "link_titles": links.titles,
        "link_anchors": [
            None if (anchor := text[start:end]) == linked else anchor
            for start, end, linked in zip(*links, strict=True)
        ],
        "infobox": parsed.infobox,
        "dropped_templates": parsed.dropped_templates,
        "hatnotes": [
            (canonical(note.word, site), normalize(canonical(note.word, site)), *note[1:])
            for note in parsed.hatnotes
        ],
    }


def _encodable(row: Row) -> Row:
    try:
        pa.array([row], ROW)
    except UnicodeError as error:  # a lone surrogate, written as a character reference
        return _failed(row, error)
    return row


def _failed(row: Row, error: Exception) -> Row:
    identity = {key: row[key] for key in ("page_id", "revision_id", "title")}
    return identity | {"problem": f"the page could not be parsed: {error!r:.200}"}
