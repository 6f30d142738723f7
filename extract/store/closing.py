"""The closing steps: the SQL that joins the staged pages into the database."""

import glob
import json
from collections.abc import Callable
from pathlib import Path

import duckdb

from extract.database import connect, quote, sql_text

# Two threads keep the whole run under 1.5 GB. DuckDB spills to disk what does not fit.
MEGABYTES_PER_THREAD = 400
MOST_THREADS = 4

# Each file of sql/, and the rows per row group of what it writes. A look-up unpacks whole row
# groups, so those of `articles` are small.
STEPS = {
    "schema": 122_880,
    "closing/pages": 122_880,
    "closing/redirects": 122_880,
    "closing/links": 122_880,
    "closing/senses": 122_880,
    "closing/surface_forms": 122_880,
    "closing/contents": 122_880,
    "closing/articles": 2_048,
    "views": 2_048,
    "closing/metadata": 2_048,
}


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
    try:
        with duckdb.connect(config=settings) as connection:
            connection.execute("SET enable_progress_bar = false")
            files = [glob.escape(str(path.resolve())) for path in staged]
            connection.execute("SET VARIABLE files = ?::JSON::VARCHAR[]", [json.dumps(files)])
            connection.execute("SET VARIABLE metadata = ?", [json.dumps(metadata)])
            _run_steps(connection, database, advance)
    except duckdb.Error as error:
        if isinstance(error.__cause__, KeyboardInterrupt):
            raise KeyboardInterrupt from None
        raise OSError(str(error).splitlines()[0]) from error
    return database


def count_rows(database: Path) -> dict[str, int]:
    with connect(database) as connection:
        return dict(connection.execute(sql_text("closing/summary")).fetchall())


def _run_steps(
    connection: duckdb.DuckDBPyConnection, database: Path, advance: Callable[[int], None]
) -> None:
    for rows in dict.fromkeys(STEPS.values()):
        connection.execute(
            f"ATTACH {quote(database)} AS wiki (ROW_GROUP_SIZE {rows}, STORAGE_VERSION 'v1.4.0');"
            "USE wiki; BEGIN"
        )
        for step in (step for step in STEPS if STEPS[step] == rows):
            connection.execute(sql_text(step))
            advance(1)
        connection.execute("COMMIT; CHECKPOINT wiki; USE memory; DETACH wiki")
