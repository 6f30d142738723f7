"""Whole runs on good and bad input."""

import bz2
import gzip
import json
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

import pytest
from wikis import FOOTER, HEADER, all_rows, build_database, dump_xml, page_xml, query

import extract
from extract.dump import chunks
from extract.errors import UserError
from extract.store import closing, rows

SAMPLE = (files("disambig") / "sample" / "wiki.xml").read_bytes()
THREE = dump_xml({"甲": "一。", "乙": "二。", "丙": "三。"}).encode()


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(dumps, output="jawiki.duckdb", workers=1, **options):
    for name, data in dumps.items():
        Path(name).write_bytes(data)
    return extract.extract(list(dumps), output, workers=workers, **options)


def command(*arguments, stdin=b""):
    program = [sys.executable, "-c", "from extract.cli import main; main()"]
    done = subprocess.run([*program, *arguments], input=stdin, capture_output=True)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def wrap(*pages):
    return (HEADER + "".join(pages) + FOOTER).encode()


def metadata(database):
    return dict(query(database, "FROM metadata"))


def test_the_command_reads_standard_input_and_reports_on_stderr(sample_db):
    status, output, messages = command("-", stdin=bz2.compress(SAMPLE))
    assert (status, output) == (0, "")
    assert all_rows("jawiki.duckdb") == all_rows(sample_db)
    assert f"{len(query(sample_db, 'FROM senses'))}  senses\n" in messages


def test_the_command_fails_in_one_line():
    Path("cut.xml.bz2").write_bytes(bz2.compress(THREE[:-60]))
    assert command("cut.xml.bz2") == (
        1,
        "",
        "Error: cut.xml.bz2 ends early, after page 2 (乙). "
        "Download it again, or pass --allow-partial.\n",
    )
    assert not Path("jawiki.duckdb").exists()


def test_help_has_an_example():
    assert "  extract jawiki-latest-pages-articles.xml.bz2\n" in command("--help")[1]


def test_parts_chunks_batches_and_workers_change_no_row(sample_db, monkeypatch):
    monkeypatch.setattr(chunks, "CHUNK_BYTES", 4_000)
    monkeypatch.setattr(closing, "CHUNKS_PER_BATCH", 3)
    header, middle = SAMPLE[: SAMPLE.index(b"<page>")], SAMPLE.index(b"<page>", len(SAMPLE) // 2)
    parts = {
        "wiki1.xml-p1p50.bz2": bz2.compress(SAMPLE[:middle] + FOOTER.encode()),
        "wiki2.xml-p51p99.gz": gzip.compress(header + SAMPLE[middle:]),
    }
    summary = run(parts, "it's [a]*/a=1/wiki.v2.db", workers=2)
    assert all_rows(summary.path) == all_rows(sample_db)
    assert json.loads(metadata(summary.path)["source_files"]) == list(parts)


def test_overlapping_parts_give_the_newest_once(monkeypatch):
    monkeypatch.setattr(closing, "CHUNKS_PER_BATCH", 1)
    old = wrap(
        page_xml(1, "甲", "[[乙|古い]]。", revision_id=10),
        page_xml(2, "乙", "[[甲|新しい]]。", revision_id=21),
        page_xml(3, "丙", "消された。", revision_id=30),
    )
    new = wrap(
        page_xml(1, "甲", "[[乙|新しい]]。", revision_id=11),
        page_xml(2, "乙", "[[甲|古い]]。", revision_id=20),
        page_xml(4, "丙", "新しい。", revision_id=40),
    )
    db = run({"a.xml": old, "b.xml": new, "c.xml": new}).path
    assert query(db, "SELECT page_id, revision_id FROM pages") == [(1, 11), (2, 21), (4, 40)]
    assert query(db, "SELECT text FROM articles") == [("新しい。",)] * 3
    assert query(db, "FROM anchors") == [("新しい", 1, 1), ("新しい", 2, 1)]
    assert query(db, "FROM problems") == [(3, "丙", "a newer page has the same title")]
    assert metadata(db)["duplicate_pages"] == "5"


def test_every_page_is_stored_counted_or_listed(monkeypatch):
    def parse_page(title, text, site, parse=rows.parse_page):
        if title == "難":
            raise RecursionError
        return parse(title, text, site)

    monkeypatch.setattr(rows, "parse_page", parse_page)
    dump = wrap(
        page_xml(1, "良", "本文。"),
        page_xml(2, "Template:型", "型", namespace=10),
        page_xml(3, "難", "本文。"),
        page_xml(4, "巨大", "a" * (2**21 + 1)),
        page_xml(5, "別形式", "{}").replace(">wikitext<", ">json<"),
        page_xml(6, "秘匿", "").replace("<text ", '<text deleted="deleted" '),
        page_xml("", "無番", "本文。"),
        "<page><title>無版</title><ns>0</ns><id>8</id></page>",
        page_xml(9, "空", ""),
    )
    summary = run({"wiki.xml": dump})
    assert query(summary.path, "SELECT title FROM pages") == [("良",), ("空",)]
    assert query(summary.path, "SELECT title, reason FROM problems") == [
        ("難", "the page could not be parsed: RecursionError()"),
        ("巨大", "the page is larger than MediaWiki's limit of 2 MiB"),
        ("別形式", "the page is json, not wikitext"),
        ("秘匿", "the dump does not hold the page's text"),
        ("無番", "the page has no id or no title"),
        ("無版", "the page has no revision"),
    ]
    assert (summary.counts["pages_read"], summary.counts["in_other_namespaces"]) == (9, 1)
    assert metadata(summary.path)["complete"] == "true"


def test_a_dump_without_pages_gives_empty_tables():
    assert set(run({"wiki.xml": wrap()}).counts.values()) == {0}


@pytest.mark.parametrize(
    ("data", "message", "kept"),
    [
        (THREE[:-60], "ends early, after page 2 (乙)", ["甲", "乙"]),
        (THREE.replace("二".encode(), b"\xff"), "has damaged XML, after page 1 (甲)", ["甲", "丙"]),
    ],
    ids=["cut", "flipped"],
)
def test_allow_partial_keeps_the_good_pages_and_says_so(data, message, kept):
    with pytest.raises(UserError) as error:
        run({"bad": data})
    assert str(error.value) == f"bad {message}. Download it again, or pass --allow-partial."
    assert not Path("jawiki.duckdb").exists()

    summary = run({"bad": data, "next": wrap(page_xml(9, "丁", ""))}, allow_partial=True)
    assert query(summary.path, "SELECT list(title) FROM pages") == [([*kept, "丁"],)]
    assert summary.damage == json.loads(metadata(summary.path)["damage"]) == [f"bad {message}."]
    assert metadata(summary.path)["complete"] == "false"


@pytest.mark.parametrize("allow_partial", [False, True])
@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "bad.bz2 is empty"),
        (b"<html>Not Found</html>", "bad.bz2 is a web page"),
        (b"<!DOCTYPE mediawiki>" + THREE, "bad.bz2 has a DOCTYPE"),
        (gzip.compress(THREE)[:-8] + bytes(8), "bad.bz2 fails its gzip check"),
    ],
    ids=["empty", "html", "doctype", "checksum"],
)
def test_input_with_no_good_page_makes_no_database(data, message, allow_partial):
    with pytest.raises(UserError, match=message):
        run({"bad.bz2": data}, allow_partial=allow_partial)
    assert not Path("jawiki.duckdb").exists()


def test_a_gap_among_numbered_parts_is_damage():
    parts = {f"jawiki-latest-pages-articles{n}.xml-p{n}0p{n}9": THREE for n in (1, 2, 4)}
    with pytest.raises(UserError, match="Part 3 of the dump is missing"):
        run(parts)
    assert metadata(run(parts, allow_partial=True).path)["complete"] == "false"


def test_a_script_needs_no_main_guard_under_spawn():
    Path("wiki.xml").write_bytes(THREE)
    Path("script.py").write_text(
        "import extract, multiprocessing\n"
        "multiprocessing.set_start_method('spawn')\n"
        "print(extract.extract('wiki.xml', workers=2).counts['articles'])"
    )
    assert subprocess.check_output([sys.executable, "script.py"]).split() == [b"3"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such name")
def test_a_dump_whose_name_is_not_utf_8():
    assert metadata(run({"\udc83.xml": THREE}).path)["source_files"] == '["?.xml"]'


def test_parts_of_two_wikis_are_refused():
    with pytest.raises(UserError, match="en is a dump of enwiki"):
        run({"ja": THREE, "en": THREE.replace(b"jawiki", b"enwiki")})


@pytest.mark.parametrize(
    ("dumps", "output", "message"),
    [
        ([], "db", "No dump"),
        (["wiki.xml", "gone.bz2"], "db", "gone.bz2 does not exist"),
        (".", "db", "is a folder"),
        ("wiki.xml", ".", "is a folder"),
        ("wiki.xml", "-", "cannot go to the stream"),
        ("wiki.xml", "\udc83.duckdb", "is not UTF-8"),
        ("wiki.xml", "wiki.xml", "both a dump and the output"),
        ("wiki.xml", "wiki.xml/db", "Not a directory"),
    ],
)
def test_wrong_paths_change_nothing(dumps, output, message):
    Path("wiki.xml").write_bytes(THREE)
    with pytest.raises(UserError, match=message):
        extract.extract(dumps, output, force=True)
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == {"wiki.xml": THREE}


def test_replacing_any_file_takes_force(tmp_path):
    Path("notes").write_bytes(b"mine")
    for output in (Path("notes"), build_database(tmp_path, {"旧": ""})):
        before = output.read_bytes()
        with pytest.raises(UserError, match="--force"):
            run({"new.xml": THREE}, output)
        assert output.read_bytes() == before
    assert run({"new.xml": THREE}, output, force=True).counts["articles"] == 3
