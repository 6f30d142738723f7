"""The pages in a chunk of XML."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from lxml import etree

from extract.dump.chunks import Chunk
from extract.records import Site

TEXT_LIMIT = 2 << 20  # MediaWiki counts bytes, so no real page has more characters

# Chunks are bounded and hold no DOCTYPE, so libxml2's own limits would only mislabel long pages.
_PARSER = etree.XMLParser(huge_tree=True, remove_comments=True, remove_pis=True)
_BETWEEN_PAGES = re.compile(rb"(?<=</page>)|(?=<page[\s>])")
_TITLE = re.compile(rb"<title>([^<]{1,1024})</title>")

_Children = dict[str, etree._Element]


class Page(NamedTuple):
    """The newest revision of a page."""

    page_id: int | None
    title: str | None
    in_main_namespace: bool
    revision_id: int | None = None
    redirect: str | None = None
    text: str = ""
    problem: str | None = None  # why it cannot be stored


class Malformed(NamedTuple):
    """A stretch that is not well-formed XML."""

    title: str | None


def read_pages(chunk: Chunk) -> Iterator[Page | Malformed]:
    try:
        yield from _parse(chunk, chunk.xml)
    except etree.XMLSyntaxError:
        for xml in _BETWEEN_PAGES.split(chunk.xml):
            try:
                yield from _parse(chunk, xml)
            except etree.XMLSyntaxError:
                title = _TITLE.search(xml)
                yield Malformed(title[1].decode(errors="replace") if title else None)


def _parse(chunk: Chunk, xml: bytes) -> list[Page]:
    root = etree.fromstring(b"<pages%b>%b</pages>" % (chunk.header.prefixes, xml), _PARSER)
    return [_read_page(element, chunk.header.site) for element in root.iterchildren("page")]


def _read_page(element: etree._Element, site: Site) -> Page:
    fields = _children(element)
    page_id, title = _number(_text(fields, "id")), _text(fields, "title")
    namespace = _text(fields, "ns")
    if namespace is None:  # before export format 0.6
        prefix, colon, _ = (title or "").partition(":")
        namespace = str(site.namespaces.get(prefix, 0) if colon else 0)
    if namespace.strip() != "0":
        return Page(page_id, title, False)
    if page_id is None or title is None:
        return Page(page_id, title, True, problem="the page has no id or no title")
    if "revision" not in fields:
        return Page(page_id, title, True, problem="the page has no revision")

    revisions = map(_children, element.iterchildren("revision"))
    revision = max(revisions, key=lambda revision: _number(_text(revision, "id")) or 0)
    text = _text(revision, "text") or ""
    return Page(
        page_id,
        title.replace("_", " "),
        True,
        _number(_text(revision, "id")),
        fields["redirect"].get("title") if "redirect" in fields else None,
        text,
        _text_problem(revision, text),
    )


def _text_problem(revision: _Children, text: str) -> str | None:
    model = _text(revision, "model")
    if model not in (None, "wikitext"):
        return f"the page is {model}, not wikitext"
    element = revision.get("text")
    if element is None or (not text and (element.get("deleted") or _number(element.get("bytes")))):
        return "the dump does not hold the page's text"
    if len(text) > TEXT_LIMIT:
        return "the page is larger than MediaWiki's limit of 2 MiB"
    return None


def _children(element: etree._Element) -> _Children:
    """Several times faster than a `find` for each."""
    return {child.tag: child for child in element}


def _text(children: _Children, tag: str) -> str | None:
    return children[tag].text if tag in children else None


def _number(text: str | None) -> int | None:
    digits = (text or "").strip()
    return int(digits) if digits.isdecimal() and len(digits) < 19 else None
