"""Opening the file: from this package, from other clients, and in later releases."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import click
import duckdb
import pytest
from wikis import build_database, query

from extract.command import run
from extract.database import connect
from extract.errors import UserError

HOLD = "import duckdb, sys; held = duckdb.connect(sys.argv[1]); print(flush=True); sys.stdin.read()"


@pytest.fixture
def db(sample_db, tmp_path):
    return Path(shutil.copy(sample_db, tmp_path / "wiki.duckdb"))


def change(db, sql):
    with duckdb.connect(db) as connection:
        connection.execute(sql)


def make_sqlite(db):
    db.unlink()
    with closing(sqlite3.connect(db)) as connection:
        connection.execute("CREATE TABLE t (a)")


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (Path.unlink, "does not exist. Build it with `extract DUMP`"),
        (lambda db: db.write_bytes(b""), "is not a jawiki-wsd database"),
        (make_sqlite, "is not a jawiki-wsd database"),
        (lambda db: change(db, "DROP TABLE metadata"), "is not a jawiki-wsd database"),
        (lambda db: db.write_bytes(db.read_bytes()[:300_000]), "is damaged"),
        (
            lambda db: change(db, "UPDATE metadata SET value = '2' WHERE key = 'format_version'"),
            "has the newer format 2",
        ),
    ],
    ids=["missing", "empty", "sqlite", "foreign", "cut", "newer"],
)
def test_a_file_that_cannot_be_read_gets_a_plain_message(db, spoil, message):
    spoil(db)
    with pytest.raises(UserError, match=f"wiki.duckdb {message}"):
        connect(db)


def test_damage_that_only_a_later_query_meets_is_one_line(db):
    with connect(db) as connection:
        sql = "SELECT max(block_id) FROM pragma_storage_info('senses')"
        [(block,)] = connection.execute(sql).fetchall()
    with db.open("r+b") as file:
        file.seek(3 * 4096 + block * 2**18 + 100)  # past the headers, in blocks of 256 KiB
        file.write(b"damage")

    @click.command()
    def command():
        query(db, "FROM senses")

    with patch("sys.argv", ["command"]), pytest.raises(SystemExit, match="build it again"):
        run(command)


def test_a_database_held_by_a_writer_is_neither_read_nor_replaced(db):
    def assert_locked():
        with pytest.raises(UserError, match="is locked"):
            connect(db)
        with pytest.raises(UserError, match="is locked"):
            build_database(db.parent, {})

    with subprocess.Popen(
        [sys.executable, "-c", HOLD, db], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as writer:
        writer.stdout.readline()
        assert_locked()
    with duckdb.connect(db):
        assert_locked()


def test_it_opens_beside_a_readers_own_connection(db):
    with duckdb.connect(db, read_only=True, config={"threads": 1}) as own:
        assert query(db, "FROM pages") == own.execute("FROM pages").fetchall()


def test_any_client_reads_every_table_and_view_with_no_extension(db):
    settings = {"autoload_known_extensions": False, "enable_external_access": False}
    with duckdb.connect(db, read_only=True, config=settings) as client:
        names = [name for (name,) in client.execute("SHOW TABLES").fetchall()]
        empty = {name for name in names if not client.execute(f"FROM {name}").fetchall()}
        [(tags,)] = client.execute(
            "SELECT tags FROM duckdb_databases() WHERE path NOT NULL"
        ).fetchall()
    assert empty <= {"problems", "dropped_templates"}
    assert tags["storage_version"].startswith("v1.4.0")


def test_every_table_view_and_column_has_a_comment(sample_db):
    sql = """SELECT table_name, NULL FROM duckdb_tables() WHERE comment IS NULL
        UNION ALL SELECT view_name, NULL FROM duckdb_views() WHERE NOT internal AND comment IS NULL
        UNION ALL SELECT table_name, column_name FROM duckdb_columns()
        WHERE NOT internal AND comment IS NULL"""
    assert query(sample_db, sql) == []


def test_format_1_keeps_its_columns(sample_db):
    """Stored databases have exactly these. A release that needs another must still read them."""
    sql = """SELECT table_name || ': ' || string_agg(column_name || ' ' || data_type, ', '
            ORDER BY column_index)
        FROM duckdb_columns() SEMI JOIN duckdb_tables() USING (table_oid)
        GROUP BY table_name ORDER BY table_name"""
    frozen = Path(__file__).with_name("format_1.txt").read_text(encoding="utf-8")
    assert [line for (line,) in query(sample_db, sql)] == frozen.splitlines()
