"""Parquet output as a folder of parts, so that an interrupted run continues.

Each part records the settings and a digest of the rows that it was made from. A later run reads
the input again, checks it against those, and works only on the rest.
"""

import hashlib
import sys
from collections.abc import Callable, Iterator
from itertools import chain, count, islice, tee
from pathlib import Path
from typing import Any

import orjson
import pyarrow as pa
import pyarrow.parquet as pq

from disambig.batch.job import Job
from disambig.files.cells import json_lines
from disambig.files.reader import Row
from extract.errors import UserError

GROUP_CHUNKS = 10  # of a row group, which is held in memory
PART_GROUPS = 5
FINISHED = "_SUCCESS"
_UNFINISHED_PART = "_part.partial"  # readers of a folder skip names that start with _
_START_AGAIN = "Give another --output, or delete the folder to start again."

Rows = Iterator[Row]


def write_parts(
    job: Job, rows: Rows, tables_of: Callable[[Rows], Iterator[Any]], folder: Path
) -> None:
    settings = _settings(job)
    first = _skip_finished(folder, settings, rows)
    (folder / FINISHED).unlink(missing_ok=True)
    rows, worked_on = tee(rows)
    tables = tables_of(rows)
    groups = map(pa.concat_tables, iter(lambda: list(islice(tables, GROUP_CHUNKS)), []))
    for number in count(first):
        table = next(groups, None if number else job.layout.encode([], []))
        if table is None:
            break
        with pq.ParquetWriter(folder / _UNFINISHED_PART, table.schema, compression="zstd") as part:
            size = 0
            for each in chain([table], islice(groups, PART_GROUPS - 1)):
                part.write_table(each)
                size += len(each)
            digest = _digest_of(worked_on, size)
            part.add_key_value_metadata({"settings": orjson.dumps(settings), "rows": digest})
        (folder / _UNFINISHED_PART).replace(_part_path(folder, number))
    (folder / FINISHED).touch()


def _part_path(folder: Path, number: int) -> Path:
    return folder / f"part-{number:06}.parquet"


def _settings(job: Job) -> dict[str, Any]:
    """All that shapes the output besides the rows, as it reads back from JSON."""
    settings = {
        "command": job.verb,
        "the database or its training": job.stamp,
        "--params": job.params and hashlib.sha256(job.params.read_bytes()).hexdigest(),
        "--keep": job.layout.kept,
    }
    settings |= {f"--{name.replace('_', '-')}": value for name, value in job.options.items()}
    return {name: _digest(value) for name, value in settings.items()}


def _digest(value: Any) -> str:
    return hashlib.sha256(json_lines([value])).hexdigest()[:16]


def _digest_of(rows: Rows, number: int) -> str:
    """Of the next rows."""
    return _digest([(row.values, row.kept) for row in islice(rows, number)])


def _skip_finished(folder: Path, settings: dict[str, Any], rows: Rows) -> int:
    """Consume the rows that the folder's parts cover, and return the number of parts."""
    if folder.is_file():
        raise UserError(f"{folder} is a file, and Parquet output is a folder. Choose another name.")
    folder.mkdir(exist_ok=True)
    found = {path for path in folder.iterdir() if not path.name.startswith(("_", "."))}
    parts = [_part_path(folder, number) for number in range(len(found))]
    if strays := found.difference(parts):
        problem = f"holds {min(strays).name}, which is not the next part of a run"
        raise UserError(f"{folder} {problem}. Give --output a new or empty folder.")
    done = 0
    for path in parts:
        try:
            about = pq.read_metadata(path)
            earlier, digest = orjson.loads(about.metadata[b"settings"]), about.metadata[b"rows"]
        except (pa.ArrowException, KeyError, TypeError):
            raise UserError(f"{path} is damaged, or is not ours. {_START_AGAIN}") from None
        if changed := [name for name in settings if settings[name] != earlier.get(name)]:
            problem = f"was begun with other settings: {', '.join(changed)}"
            raise UserError(f"{folder} {problem}. {_START_AGAIN}")
        if digest.decode() != _digest_of(rows, about.num_rows):
            raise UserError(f"The input has changed since {path} was made from it. {_START_AGAIN}")
        done += about.num_rows
    if parts:
        print(f"{folder} already holds the first {done:,} rows.", file=sys.stderr)
    return len(parts)
