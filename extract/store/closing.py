"""The closing steps: the SQL that joins the staged pages into the database."""

import glob
import json
from collections.abc import Callable
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import duckdb

from extract.database import connect, quote, sql_text
from extract.errors import on_ctrl_c

# Two threads keep the whole run under 1.5 GB. DuckDB spills to disk what does not fit.
MEGABYTES_PER_THREAD = 450
MOST_THREADS = 4
CHUNKS_PER_BATCH = 200  # about 2.5 million links
# An insert of a few row groups is compressed on one thread, but a checkpoint on all of them.
CHUNKS_IN_MEMORY = 100
_WRITE_AT_CHECKPOINT: dict[str, str | int] = {
    "enable_optimistic_write": False,
    "auto_checkpoint_skip_wal_threshold": 0,
    "checkpoint_threshold": "1KB",
}


class Step(NamedTuple):
    name: str  # of a file in sql/
    batched: bool = False  # whether it runs once for each batch of chunks
    row_group: int = 122_880  # of the tables that it fills


STEPS = [
    Step("schema"),
    Step("views"),
    Step("closing/pages"),
    Step("closing/redirects"),
    Step("closing/links", batched=True),
    Step("closing/anchors"),
    Step("closing/senses"),
    Step("closing/surface_forms"),
    Step("closing/contents"),
    # A look-up unpacks whole row groups, so those of `articles` are small.
    Step("closing/articles", row_group=2_048),
    Step("closing/metadata", row_group=2_048),
]


def build_database(
    staged: list[Path],
    metadata: dict[str, str],
    scratch: Path,
    workers: int,
    advance: Callable[[int], None],
) -> Path:
    """Build the database in the new folder `scratch`. `advance` is told of each step."""
    scratch.mkdir()
    database = scratch / "database"
    threads = min(workers, MOST_THREADS)
    settings: dict[str, str | bool | int | float | list[str]] = {
        "threads": threads,
        "memory_limit": f"{max(threads, 2) * MEGABYTES_PER_THREAD}MB",
        "temp_directory": str(scratch / "spill"),
    }
    if len(staged) <= CHUNKS_IN_MEMORY:
        settings |= _WRITE_AT_CHECKPOINT
    try:
        with duckdb.connect(config=settings) as connection, on_ctrl_c(connection.interrupt):
            connection.execute("SET enable_progress_bar = false")
            files = [glob.escape(str(path.resolve())) for path in staged]
            connection.execute("SET VARIABLE files = ?::JSON::VARCHAR[]", [json.dumps(files)])
            connection.execute("SET VARIABLE metadata = ?", [json.dumps(metadata)])
            for row_group, steps in groupby(STEPS, lambda step: step.row_group):
                options = f"ROW_GROUP_SIZE {row_group}, STORAGE_VERSION 'v1.4.0'"
                connection.execute(f"ATTACH {quote(database)} AS wiki ({options}); USE wiki; BEGIN")
                for step in steps:
                    _run(connection, step, len(staged))
                    advance(1)
                connection.execute("COMMIT; CHECKPOINT wiki; USE memory; DETACH wiki")
    except duckdb.Error as error:
        raise OSError(str(error).splitlines()[0]) from error
    return database


def count_rows(database: Path) -> dict[str, int]:
    with connect(database) as connection:
        return dict(connection.execute(sql_text("closing/summary")).fetchall())


def _run(connection: duckdb.DuckDBPyConnection, step: Step, chunks: int) -> None:
    size = CHUNKS_PER_BATCH if step.batched else chunks
    for start in range(0, chunks, size):
        connection.execute(f"SET VARIABLE start = {start}; SET VARIABLE stop = {start + size}")
        connection.execute(sql_text(step.name))
