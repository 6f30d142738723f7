"""The pages in a chunk of XML."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError, fromstring

from extract.dump.chunks import Chunk
from extract.records import Site

TEXT_LIMIT = 2 << 20  # MediaWiki counts bytes, so no real page has more characters

_BETWEEN_PAGES = re.compile(rb"(?<=</page>)|(?=<page[\s>])")
_TITLE = re.compile(rb"<title>([^<]{1,1024})</title>")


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
    except ParseError:
        for xml in _BETWEEN_PAGES.split(chunk.xml):
            try:
                yield from _parse(chunk, xml)
            except ParseError:
                title = _TITLE.search(xml)
                yield Malformed(title[1].decode(errors="replace") if title else None)


def _parse(chunk: Chunk, xml: bytes) -> list[Page]:
    root = fromstring(b"<pages%b>%b</pages>" % (chunk.header.prefixes, xml))
    return [_read_page(element, chunk.header.site) for element in root.findall("page")]


def _read_page(element: Element, site: Site) -> Page:
    page_id, title = _number(element.findtext("id")), element.findtext("title") or None
    namespace = element.findtext("ns")
    if namespace is None:  # before export format 0.6
        prefix, colon, _ = (title or "").partition(":")
        namespace = str(site.namespaces.get(prefix, 0) if colon else 0)
    if namespace.strip() != "0":
        return Page(page_id, title, False)
    if page_id is None or title is None:
        return Page(page_id, title, True, problem="the page has no id or no title")

    revisions = element.findall("revision")
    if not revisions:
        return Page(page_id, title, True, problem="the page has no revision")
    revision = revisions[0] if len(revisions) == 1 else max(revisions, key=_age)
    text = revision.find("text")
    redirect = element.find("redirect")
    return Page(
        page_id,
        title.replace("_", " "),
        True,
        _number(revision.findtext("id")),
        None if redirect is None else redirect.get("title"),
        "" if text is None else text.text or "",
        _text_problem(text, revision.findtext("model")),
    )


def _text_problem(text: Element | None, model: str | None) -> str | None:
    if model not in (None, "wikitext"):
        return f"the page is {model}, not wikitext"
    if text is None or text.get("deleted") or (not text.text and _number(text.get("bytes"))):
        return "the dump does not hold the page's text"
    if len(text.text or "") > TEXT_LIMIT:
        return "the page is larger than MediaWiki's limit of 2 MiB"
    return None


def _age(revision: Element) -> int:
    return _number(revision.findtext("id")) or 0


def _number(text: str | None) -> int | None:
    digits = (text or "").strip()
    return int(digits) if digits.isdecimal() and len(digits) < 19 else None
