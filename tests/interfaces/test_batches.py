import socket
import subprocess
import sys

import pyarrow.parquet as pq
import pytest
from commands import QUESTIONS, json_lines, run, write_json_lines
from wikis import build_database

from disambig.batch import parts, stream
from extract.errors import UserError

ROWS = [QUESTIONS[n % 3] | {"id": str(n), "year": 2000 + n} for n in range(24)]
KILLED_IN_PART_3 = """
import os
from disambig.batch import parts, stream
from disambig.cli import main

stream.CHUNK_ROWS, parts.GROUP_CHUNKS, parts.PART_GROUPS = 2, 1, 3
path_of = parts._part_path
parts._part_path = lambda folder, number: os._exit(9) if number == 2 else path_of(folder, number)
main()
"""


@pytest.fixture
def corpus(tmp_path, monkeypatch):
    """Twelve chunks, in four parts."""
    monkeypatch.setattr(stream, "CHUNK_ROWS", 2)
    monkeypatch.setattr(parts, "GROUP_CHUNKS", 1)
    monkeypatch.setattr(parts, "PART_GROUPS", 3)
    return write_json_lines(tmp_path / "corpus.jsonl", ROWS)


@pytest.mark.parametrize("command", ["resolve", "tag"])
def test_workers_do_not_change_the_output(sample_db, corpus, command):
    one, two = (run(sample_db, command, "-i", corpus, "--workers", n).stdout for n in (1, 2))
    assert one == two
    assert [row["id"] for row in json_lines(two)] == [row["id"] for row in ROWS]


def test_workers_refuse_a_database_that_was_replaced(corpus, tmp_path, monkeypatch):
    db, real = build_database(tmp_path, {"ラム": "酒。"}), stream.process_pool

    def replacing(workers):
        build_database(tmp_path, {"ラム": "肉。"})
        return real(workers)

    monkeypatch.setattr(stream, "process_pool", replacing)
    with pytest.raises(UserError, match="replaced during this run"):
        run(db, "tag", "-i", corpus, "--workers", 2)


def test_a_small_input_starts_no_workers(sample_db, monkeypatch):
    asked, real = [], stream.process_pool
    monkeypatch.setattr(stream, "process_pool", lambda n: asked.append(n) or real(n))
    run(sample_db, "tag", "--workers", 8, stdin="ラム\n" * 100)
    assert asked == [1]


def test_rows_before_a_bad_one_are_written(sample_db, corpus, tmp_path):
    write_json_lines(corpus, [*ROWS[:3], {"text": []}])
    with pytest.raises(UserError, match="row 4"):
        run(sample_db, "tag", "-i", corpus, "-o", tmp_path / "out.jsonl")
    assert len(json_lines((tmp_path / "out.jsonl.partial").read_text("utf-8"))) == 3


def test_a_late_column_is_not_dropped_from_csv(sample_db, corpus):
    write_json_lines(corpus, [*ROWS, ROWS[0] | {"late": 1}])
    with pytest.raises(UserError, match="Row 25 has a column late"):
        run(sample_db, "resolve", "-i", corpus, "--keep-all", "--format", "csv", "--workers", 1)
    table = run(sample_db, "resolve", "-i", corpus, "--keep", "late", "--format", "csv").stdout
    assert table.splitlines()[0].endswith(",late")
    assert table.endswith(",1\n")


def test_parquet_holds_what_json_lines_do(sample_db, corpus, tmp_path):
    arguments = ["tag", "-i", corpus, "--keep", "year", "--workers", 1]
    run(sample_db, *arguments, "-o", tmp_path / "out.parquet")
    expected = json_lines(run(sample_db, *arguments).stdout)
    rows = [row | {"year": str(row["year"])} for row in expected]
    assert pq.read_table(tmp_path / "out.parquet").to_pylist() == rows


def test_an_interrupted_parquet_run_continues(sample_db, corpus, tmp_path):
    folder = tmp_path / "out.parquet"
    arguments = ["resolve", "-i", corpus, "--explain", "--workers", 1, "-o", folder]
    write_json_lines(corpus, [*ROWS[:15], {"text": []}])
    with pytest.raises(UserError, match="row 16"):
        run(sample_db, *arguments)
    done = {path: path.stat().st_ino for path in folder.glob("[!_]*")}
    assert sorted(path.name for path in done) == ["part-000000.parquet", "part-000001.parquet"]

    write_json_lines(corpus, [ROWS[1], *ROWS[1:]])
    with pytest.raises(UserError, match="input has changed"):
        run(sample_db, *arguments)
    write_json_lines(corpus, ROWS)
    with pytest.raises(UserError, match="other settings: --method"):
        run(sample_db, *arguments, "--method", "staged")

    assert "first 12 rows" in run(sample_db, *arguments).stderr
    assert {path: path.stat().st_ino for path in done} == done
    assert (folder / "_SUCCESS").exists()
    run(sample_db, *arguments, "-o", tmp_path / "whole.parquet")
    assert pq.read_table(folder) == pq.read_table(tmp_path / "whole.parquet")


def test_a_killed_parquet_run_continues(trained_db, corpus, tmp_path):
    """The process ends with no clean-up, when it has written its third part but not renamed it."""
    arguments = ["tag", "-i", corpus, "--workers", 1, "-o", tmp_path / "out.parquet"]
    command = [sys.executable, "-c", KILLED_IN_PART_3, *map(str, arguments), "--db", trained_db]
    assert subprocess.run(command).returncode == 9
    assert len(pq.read_table(tmp_path / "out.parquet")) == 12
    assert "first 12 rows" in run(trained_db, *arguments).stderr
    expected = json_lines(run(trained_db, "tag", "-i", corpus, "--workers", 1).stdout)
    assert pq.read_table(tmp_path / "out.parquet").to_pylist() == expected


def test_parquet_leaves_other_files_alone(sample_db, corpus):
    with pytest.raises(UserError, match="holds corpus"):
        run(sample_db, "tag", "-i", corpus, "--format", "parquet", "-o", corpus.parent)


def test_a_cluster_that_loses_a_worker_gives_the_same_output(sample_db, corpus, monkeypatch):
    distributed = pytest.importorskip("distributed")
    expected = run(sample_db, "tag", "-i", corpus, "--workers", 1).stdout
    cluster = distributed.LocalCluster(
        n_workers=0, host="127.0.0.1", scheduler_port=0, dashboard_address=None
    )
    address = cluster.scheduler_address
    command = [sys.executable, "-m", "distributed.cli.dask_worker", address, "--host", "127.0.0.1"]
    command += ["--nthreads", "1", "--no-nanny", "--no-dashboard"]
    workers = [subprocess.Popen(command, stderr=subprocess.DEVNULL) for _ in range(2)]
    real = stream.ordered_map

    def killing_one(*arguments):
        for done in real(*arguments):
            yield done
            workers[0].kill()

    monkeypatch.setattr(stream, "ordered_map", killing_one)
    try:
        cluster.wait_for_workers(2, timeout=60)
        assert run(sample_db, "tag", "-i", corpus, "--scheduler", address).stdout == expected
        assert [worker.poll() is None for worker in workers] == [False, True]
    finally:
        for worker in workers:
            worker.kill()
            worker.wait()
        cluster.close()


def test_a_scheduler_that_does_not_answer(sample_db, corpus):
    dask = pytest.importorskip("dask")
    with socket.socket() as ours, dask.config.set({"distributed.comm.timeouts.connect": "0.1s"}):
        ours.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{ours.getsockname()[1]}"
        with pytest.raises(UserError, match="No Dask scheduler answers"):
            run(sample_db, "tag", "-i", corpus, "--scheduler", address)
