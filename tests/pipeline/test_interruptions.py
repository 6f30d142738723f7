"""Real processes, stopped by real signals, and then the same command again."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import psutil
import pytest
from wikis import FOOTER, HEADER, all_rows, build_database, page_xml, query

import extract
from extract.database import connect
from extract.dump.chunks import CHUNK_BYTES
from extract.errors import UserError

resource = pytest.importorskip("resource", reason="needs POSIX signals and limits")

FILLER = "".join(f"{n:x} " for n in range(CHUNK_BYTES // 4))[:CHUNK_BYTES]


def chunk_of_pages(n):
    """Pages that refer to other chunks, and a cheap one that fills this chunk up."""
    return (
        page_xml(
            4 * n + 1, f"語{n}", f"* [[項目{n}]] - 甲。\n* [[別名{n + 1}]] - 乙。\n{{{{Aimai}}}}"
        )
        + page_xml(4 * n + 2, f"項目{n}", f"'''項目{n}'''は、[[別名{n - 1}]]の次である。")
        + page_xml(4 * n + 3, f"別名{n}", f"#転送 [[項目{n}]]")
        + page_xml(4 * n + 4, f"Wikipedia:{n}", FILLER, namespace=4)
    )


DUMP = (HEADER + "".join(map(chunk_of_pages, range(5))) + FOOTER).encode()


@pytest.fixture(scope="module")
def unbroken(tmp_path_factory):
    folder = tmp_path_factory.mktemp("unbroken")
    (folder / "wiki.xml").write_bytes(DUMP)
    rows = all_rows(extract.extract(folder / "wiki.xml", folder / "db", workers=1).path)
    assert (len(rows["senses"]), len(rows["links"])) == (10, 4)
    return rows


@pytest.fixture
def db(tmp_path):
    return tmp_path / "wiki.duckdb"


def command(db, *options, first=""):
    program = f"{first}\nfrom extract.cli import main; main()"
    return [sys.executable, "-c", program, "-", "-o", db, "--workers", "2", *options]


def run(db, *options, dump=DUMP, first=""):
    program = command(db, *options, first=first)
    done = subprocess.run(program, input=dump, capture_output=True, timeout=60)
    assert b"Traceback" not in done.stderr
    return done.returncode, done.stderr.decode()


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@contextmanager
def halfway(db, *options):
    """A run that has staged some pages, and waits for the rest of its input."""
    with psutil.Popen(
        command(db, *options), stdin=subprocess.PIPE, stderr=subprocess.PIPE, start_new_session=True
    ) as process:
        try:
            process.stdin.write(DUMP[: len(DUMP) // 2])
            process.stdin.flush()
            wait_until(lambda: any(db.parent.glob("*.unfinished/000000-*.parquet")))
            yield process
        finally:
            if process.poll() is None:
                process.kill()


def assert_continues(db, unbroken):
    with pytest.raises(UserError, match="extraction is unfinished"):
        connect(db)
    status, messages = run(db)
    assert status == 0
    assert "pages came from the earlier run" in messages
    assert all_rows(db) == unbroken
    assert list(db.parent.iterdir()) == [db]


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_ctrl_c(db, unbroken):
    with halfway(db) as process:
        os.killpg(process.pid, signal.SIGINT)
        assert process.wait() == 130
        assert process.stderr.read() == (
            b"Interrupted. The same command continues where it stopped.\n"
        )
    assert_continues(db, unbroken)


def test_kill_leaves_no_worker_behind(db, unbroken):
    with halfway(db) as process:
        workers = process.children(recursive=True)
        assert len(workers) >= 2
        process.kill()
    wait_until(lambda: all(map(has_ended, workers)))
    assert_continues(db, unbroken)


def test_dead_worker(db, unbroken):
    with halfway(db) as process:
        [child for child in process.children(recursive=True) if not child.children()][-1].kill()
        _, messages = process.communicate(DUMP[len(DUMP) // 2 :])
        assert process.returncode == 1
        assert messages.startswith(b"Error: A worker process died")
    assert_continues(db, unbroken)


def signal_at(step, number):
    """Makes a step endless, and signals the process while DuckDB is at work on it."""
    return f"""
import os, threading
from extract.store import closing
def sql_text(name, read=closing.sql_text):
    if name != {step!r}:
        return read(name)
    threading.Timer(0.1, os.kill, (os.getpid(), {int(number)})).start()
    return "SELECT sum(hash(range)) FROM range(1e15::BIGINT)"
closing.sql_text = sql_text"""


@pytest.mark.parametrize(
    ("step", "number", "status"),
    [("closing/senses", signal.SIGINT, 130), ("closing/metadata", signal.SIGKILL, -9)],
)
def test_signal_during_the_closing_steps(db, unbroken, step, number, status):
    assert run(db, first=signal_at(step, number))[0] == status
    for leftover in db.parent.glob("*.unfinished/closing/*"):
        with pytest.raises(UserError):
            connect(leftover)
    assert_continues(db, unbroken)


def file_limit(size):
    return f"import resource; resource.setrlimit(resource.RLIMIT_FSIZE, ({size}, {size}))"


def test_full_disk_while_staging_and_then_while_closing(db, unbroken):
    for room in (1_000, 100_000):
        status, messages = run(db, first=file_limit(room))
        assert status == 1
        assert "File too large" in messages
        assert "make room" in messages
    assert_continues(db, unbroken)


def test_changed_input_is_noticed(db):
    with halfway(db):
        pass
    status, messages = run(db, dump=DUMP.replace("甲".encode(), "丙".encode(), 1))
    assert status == 0
    assert "has changed since the earlier run" in messages
    assert query(db, "SELECT gloss FROM senses WHERE sense_id = '語0#1'") == [("項目0 - 丙。",)]


def test_a_shorter_input_keeps_nothing_of_the_longer(db):
    run(db, dump=DUMP.removesuffix(FOOTER.encode()))
    assert run(db, dump=(HEADER + chunk_of_pages(0) + FOOTER).encode())[0] == 0
    assert query(db, "SELECT title FROM pages") == [("語0",), ("項目0",), ("別名0",)]


def test_the_old_database_stays_readable_until_the_new_one_is_whole(db, unbroken):
    old = build_database(db.parent, {"旧": "古い記事。"}).read_bytes()
    with halfway(db, "--force"):
        assert query(db, "SELECT title FROM pages") == [("旧",)]
    assert run(db, "--force", dump=DUMP[:-100])[0] == 1
    assert db.read_bytes() == old
    with connect(db) as reader:
        assert run(db, "--force")[0] == 0
        assert all_rows(db) == unbroken
        assert reader.execute("SELECT title FROM pages").fetchall() == [("旧",)]


def test_a_second_run_on_the_same_output_is_refused(db, unbroken):
    with halfway(db) as process:
        status, messages = run(db)
        assert status == 1
        assert "Another `extract` is writing" in messages
        process.communicate(DUMP[len(DUMP) // 2 :])
    assert all_rows(db) == unbroken


def test_the_same_rows_from_three_spawned_workers(db, unbroken):
    spawn = "import multiprocessing; multiprocessing.set_start_method('spawn')"
    assert run(db, "--workers", "3", first=spawn)[0] == 0
    assert all_rows(db) == unbroken


def test_a_closed_pipe_loses_nothing(db, unbroken):
    with subprocess.Popen(command(db), stdin=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stderr.close()
        process.stdin.write(DUMP)
    assert all_rows(db) == unbroken
