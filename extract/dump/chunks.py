"""Cutting a dump's XML into runs of whole pages, without parsing them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from lxml import etree

from extract.dump.compression import Damage, Pieces
from extract.records import Site

CHUNK_BYTES = 4 << 20
HEADER_LIMIT = 1 << 20
ELEMENT_LIMIT = 32 << 20  # a page holds 2 MiB, and escaping makes that 12 MiB at most

_PAGE_END = b"</page>"
_FOOTER = b"</mediawiki>"
_ROOT = re.compile(rb"<mediawiki[\s>][^>]*")
_HEADER_END = re.compile(rb"<page[\s>]|</mediawiki>")
_PREFIX = re.compile(rb"""\sxmlns:\S+?=(?:"[^"]*"|'[^']*')""")
_EPILOGUE = re.compile(rb"(?:\s|<!--.*?-->)*+", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Header:
    wiki: str
    site: Site
    prefixes: bytes  # the root element's xmlns:… attributes, which the pages may rely on


@dataclass(frozen=True, slots=True)
class Chunk:
    header: Header
    xml: bytes


def read_chunks(pieces: Pieces) -> Iterator[Chunk]:
    """Cut one or more documents at places that depend on their XML alone.

    At any damage, the whole pages before it come out first.
    """
    buffer = _Buffer(pieces)
    while True:
        yield from _read_pages(buffer, _read_header(buffer))
        buffer.fill(HEADER_LIMIT)
        if _EPILOGUE.fullmatch(buffer.data) and not buffer.fill(len(buffer.data) + 1):
            break
        del buffer.data[: buffer.data.find(b"<") if buffer.data[:1].isspace() else 0]
    if buffer.damage:
        raise buffer.damage


class _Buffer:
    def __init__(self, pieces: Pieces) -> None:
        self.data = bytearray()
        self.damage: Damage | None = None
        self._pieces = pieces

    def fill(self, size: int) -> bool:
        """Read until there are `size` bytes; False if the input ends first."""
        try:
            while len(self.data) < size:
                self.data += next(self._pieces)
        except StopIteration:
            pass
        except Damage as damage:
            self.damage = damage
        return len(self.data) >= size

    def take(self, size: int) -> bytes:
        taken = bytes(memoryview(self.data)[:size])
        del self.data[:size]
        return taken


def _read_header(buffer: _Buffer) -> Header:
    whole = not buffer.fill(HEADER_LIMIT)
    end = _HEADER_END.search(buffer.data, 0, HEADER_LIMIT)
    start = bytes(buffer.data[: end.start() if end else HEADER_LIMIT])
    root = _ROOT.search(start)
    if not root and b"<html" in start.lower():
        raise Damage("is a web page, not a dump", "The download failed: fetch it again")
    if b"<!DOCTYPE" in start:
        raise Damage("has a DOCTYPE, which no Wikipedia dump has", "Use an unaltered dump")
    if buffer.damage and not end:
        raise buffer.damage
    if not start and not end:
        raise Damage("is empty")
    if not root or not (end or whole):
        raise Damage("is not a MediaWiki XML dump", "Give a pages-articles file: bz2, gz or XML")
    if not end:
        raise Damage("ends early")
    try:
        info = etree.fromstring(buffer.take(len(start)).lstrip() + _FOOTER)
    except etree.XMLSyntaxError:
        raise Damage("has a damaged header") from None
    return Header(
        info.findtext("{*}siteinfo/{*}dbname", ""),
        _read_site(info),
        b"".join(_PREFIX.findall(root[0])),
    )


def _read_site(info: etree._Element) -> Site:
    namespaces = {
        element.text: int(key)
        for element in info.iterfind("{*}siteinfo/{*}namespaces/{*}namespace")
        if element.text and (key := element.get("key", "")).removeprefix("-").isdecimal()
    }
    return Site(namespaces, info.findtext("{*}siteinfo/{*}case") != "case-sensitive")


def _read_pages(buffer: _Buffer, header: Header) -> Iterator[Chunk]:
    while True:
        size = _chunk_size(buffer)
        footer = buffer.data.find(_FOOTER, 0, size)
        if footer >= 0:
            yield Chunk(header, buffer.take(footer))
            buffer.take(len(_FOOTER))
            return
        if size is None:
            break
        yield Chunk(header, buffer.take(size))
    last = buffer.data.rfind(_PAGE_END, 0, CHUNK_BYTES + len(_PAGE_END))
    if last >= 0:
        yield Chunk(header, buffer.take(last + len(_PAGE_END)))
    if len(buffer.data) >= ELEMENT_LIMIT:
        raise Damage(
            f"has a page of over {ELEMENT_LIMIT >> 20} MiB, where MediaWiki allows 2",
            "Use a pages-articles dump, which has no page histories",
        )
    raise buffer.damage or Damage("ends early")


def _chunk_size(buffer: _Buffer) -> int | None:
    """Up to the first end of a page past CHUNK_BYTES; None if the input or the limit ends first."""
    searched = CHUNK_BYTES
    while searched < CHUNK_BYTES + ELEMENT_LIMIT and buffer.fill(searched + len(_PAGE_END)):
        end = buffer.data.find(_PAGE_END, searched, CHUNK_BYTES + ELEMENT_LIMIT)
        if end >= 0:
            return end + len(_PAGE_END)
        searched = len(buffer.data) - len(_PAGE_END) + 1
    return None
