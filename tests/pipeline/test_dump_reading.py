"""From bytes to pages, without a database."""

import bz2
import gzip
import io
import random
from importlib.resources import files
from unittest.mock import patch

import mwxml
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from wikis import FOOTER, HEADER, dump_xml, page_xml, revision_xml

from extract.dump import chunks
from extract.dump.compression import Damage, read_xml
from extract.dump.pages import TEXT_LIMIT, Malformed, read_pages

quick = settings(max_examples=100, derandomize=True, deadline=None, database=None)
texts = st.lists(
    st.sampled_from(["</page>", "<page>", "</mediawiki>", "<!DOCTYPE", "&amp;", "\n", " ", "語𠮷"])
).map("".join)
wikis = st.lists(texts, max_size=8).map(lambda all_: {f"題{n}": t for n, t in enumerate(all_)})


def read(pieces):
    """The pages, and the damage that ended them."""
    pages = []
    try:
        for chunk in chunks.read_chunks(iter(pieces)):
            pages.extend(read_pages(chunk))
    except Damage as damage:
        return pages, damage
    return pages, None


def read_text(xml):
    pages, damage = read([xml.encode()])
    assert damage is None
    return pages


def split(data, size):
    return [data[start : start + size] for start in range(0, len(data), size)]


class Pipe(io.BytesIO):
    def seekable(self):
        return False


@pytest.fixture(params=["file", "pipe"])
def read_bytes(request, tmp_path):
    def read_bytes(data):
        (tmp_path / "dump").write_bytes(data)
        with (tmp_path / "dump").open("rb") if request.param == "file" else Pipe(data) as file:
            return read(read_xml(file, lambda _: None))

    return read_bytes


@quick
@given(wikis, st.integers(1, 900), st.integers(1, 300))
def test_chunks_hold_each_page_once_however_the_bytes_arrive(wiki, chunk_bytes, piece_bytes):
    xml = dump_xml(wiki).encode()
    with patch.multiple(chunks, CHUNK_BYTES=chunk_bytes, HEADER_LIMIT=len(HEADER) + 50):
        pages, damage = read(split(xml, piece_bytes))
        whole = list(chunks.read_chunks(iter([xml])))
        assert list(chunks.read_chunks(iter(split(xml, piece_bytes)))) == whole
    assert damage is None
    assert [(page.title, page.text) for page in pages] == list(wiki.items())


@quick
@given(wikis, st.integers(1, 900), st.data())
def test_a_cut_anywhere_is_damage_after_exactly_the_whole_pages(wiki, chunk_bytes, data):
    xml = dump_xml(wiki).encode().rstrip()
    cut = xml[: data.draw(st.integers(0, len(xml) - 1))]
    with patch.object(chunks, "CHUNK_BYTES", chunk_bytes):
        pages, damage = read(split(cut, 64))
    assert damage
    assert [page.title for page in pages] == list(wiki)[: cut.count(b"</page>")]


@quick
@given(wikis, st.data())
def test_any_change_to_the_xml_gives_pages_or_damage(wiki, data):
    xml = bytearray(dump_xml(wiki).encode())
    start = data.draw(st.integers(0, len(xml)))
    xml[start : start + data.draw(st.integers(0, 3))] = data.draw(st.binary(max_size=3))
    pages, damage = read([bytes(xml)])
    assert damage or len(pages) == len(wiki) or any(isinstance(p, Malformed) for p in pages)


def test_pages_agree_with_mwxml():
    xml = (files("disambig") / "sample" / "wiki.xml").read_text(encoding="utf-8")
    expected = [
        (page.id, page.title, revision.id, page.redirect, revision.text)
        for page in mwxml.Dump.from_file(io.StringIO(xml))
        for revision in page
        if page.namespace == 0
    ]
    pages = [page for page in read_text(xml) if page.in_main_namespace]
    assert len(pages) > 50
    assert [(p.page_id, p.title, p.revision_id, p.redirect, p.text) for p in pages] == expected


WIKI = {f"題{n}": random.Random(n).randbytes(3_000).hex() for n in range(40)}
XML = dump_xml(WIKI).encode()
STREAMS = [bz2.compress(part) for part in split(XML, 50_000)]
PACKED = {
    "plain": XML,
    "bz2": bz2.compress(XML, 1),  # in three blocks
    "multistream": b"".join(STREAMS),
    "gz": gzip.compress(XML, mtime=0),
}


def contents(pages):
    return [(page.title, page.text) for page in pages]


@pytest.mark.parametrize("kind", PACKED)
def test_each_kind_of_file(read_bytes, kind):
    pages, damage = read_bytes(PACKED[kind])
    assert (contents(pages), damage) == (list(WIKI.items()), None)
    pages, damage = read_bytes(PACKED[kind] * 2)  # parts joined by `cat`
    assert (contents(pages), damage) == (list(WIKI.items()) * 2, None)


@pytest.mark.parametrize("kind", ["bz2", "multistream", "gz"])
def test_no_flipped_bit_gives_a_wrong_page_or_loses_one_silently(read_bytes, kind):
    data = PACKED[kind]
    joints = [len(b"".join(STREAMS[:2])) + offset for offset in range(-10, 14)]
    for place in [*range(0, len(data), len(data) // 15), *joints, len(data) - 3]:
        flipped = bytearray(data)
        flipped[place] ^= 1 << place % 8
        pages, damage = read_bytes(bytes(flipped))
        if not (damage and damage.taints):
            assert contents(pages) == list(WIKI.items())[: len(pages) if damage else None]


def test_a_cut_between_two_streams(read_bytes):
    pages, damage = read_bytes(b"".join(STREAMS[:2]))
    assert str(damage) == "ends early"
    assert len(pages) == XML[:100_000].count(b"</page>")


@pytest.mark.parametrize("kind", PACKED)
def test_a_cut_file_gives_its_first_pages(read_bytes, kind):
    pages, damage = read_bytes(PACKED[kind][: len(PACKED[kind]) * 3 // 4])
    assert str(damage) == "ends early"
    assert len(pages) > 10
    assert contents(pages) == list(WIKI.items())[: len(pages)]


@pytest.mark.parametrize("second", [b"BZ", b"BZh9", b"XZ" + PACKED["bz2"][2:], STREAMS[0][:99]])
def test_a_damaged_part_after_a_whole_one(read_bytes, second):
    pages, damage = read_bytes(PACKED["bz2"] + second)
    assert len(pages) == len(WIKI)
    assert damage


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "is empty"),
        (bz2.compress(b""), "is empty"),
        (b"<!DOCTYPE html>\n<html><h1>503 Service Unavailable</h1></html>", "is a web page"),
        (b"\xfd7zXZ\0" + bytes(99), "is not a MediaWiki XML dump"),
        (bz2.compress(b"616:1:title\n"), "is not a MediaWiki XML dump"),
        (b'<!DOCTYPE mediawiki [<!ENTITY a "aaaa">]>' + XML, "has a DOCTYPE"),
        (XML.replace(b"</case>", b"</cas>"), "has a damaged header"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_dump(read_bytes, data, message):
    pages, damage = read_bytes(data)
    assert not pages
    assert str(damage).startswith(message)


@pytest.mark.parametrize("error", [KeyboardInterrupt(), OSError(5, "Input/output error")])
def test_an_interrupted_pipe_is_not_taken_for_a_damaged_dump(error):
    class Interrupted(Pipe):
        def read(self, size):
            if self.tell():
                raise error
            return super().read(size)

    with pytest.raises(type(error)):
        read(read_xml(Interrupted(PACKED["bz2"]), lambda _: None))


def test_an_endless_page_is_refused_without_reading_on():
    pieces = iter([(HEADER + page_xml(1, "前", "") + "<page>").encode()] + [b"a" * 2**20] * 99)
    pages, damage = read(pieces)
    assert [page.title for page in pages] == ["前"]
    assert "has a page of over 32 MiB" in str(damage)
    assert len(list(pieces)) > 60


def test_the_newest_revision_wins_in_any_order():
    revisions = revision_xml(30, "新") + revision_xml(20, "中")
    page = page_xml(1, "題", "旧", revision_id=10).replace("</page>", f"{revisions}</page>")
    [page] = read_text(HEADER + page + FOOTER)
    assert (page.revision_id, page.text) == (30, "新")


def test_unknown_elements_are_ignored():
    plain = dump_xml({"甲": "本文", "乙": ""})
    xml = plain.replace("<mediawiki ", '<mediawiki xmlns:x="urn:example" ')
    extra = "<x:new><id>9</id><title>他</title><text>他</text></x:new><!-- c --><pages/>"
    for tag in ("<siteinfo>", "</siteinfo>", "<page>", "<revision>", "</revision>", "</page>"):
        xml = xml.replace(tag, tag + extra)
    assert read_text(xml) == read_text(plain)


@pytest.mark.parametrize(
    "resave",
    [
        lambda xml: "\ufeff" + xml,
        lambda xml: xml.replace("\n", "\r\n"),
        lambda xml: f'<?xml version="1.0" encoding="UTF-8"?>\n{xml}\n<!-- end -->\n',
        lambda xml: f"<mediawiki>{xml.partition('</siteinfo>')[2]}",
        lambda xml: xml.replace("<ns>0</ns>", ""),
    ],
    ids=["bom", "crlf", "declaration", "no siteinfo", "no ns"],
)
def test_other_forms_of_the_same_xml(resave):
    xml = dump_xml({"甲": "一行目\n二行目", "乙": "本文"})
    assert read_text(resave(xml)) == read_text(xml)


def test_a_page_at_the_limit_is_read_and_one_past_it_is_a_problem():
    at, past = read_text(dump_xml({"甲": "a" * TEXT_LIMIT, "乙": "a" * (TEXT_LIMIT + 1)}))
    assert at.problem is None
    assert "2 MiB" in past.problem
