"""Chunks of rows through a job, in order."""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import chain, islice
from pathlib import Path
from typing import Any

from disambig.batch.job import Job, fingerprint
from disambig.files.reader import Row
from disambig.files.writer import open_output
from extract.errors import UserError
from extract.progress import progress_bar
from extract.workers import default_workers, ordered_map, process_pool

# Chunks depend on the input alone, so that the output does not depend on who works on them.
CHUNK_ROWS = 2000
CHUNK_CHARACTERS = 60_000
SMALL_INPUT_CHUNKS = 4  # no more than this is done sooner than workers start

Chunk = list[Row]


@dataclass(frozen=True)
class Workers:
    count: int | None = None
    scheduler: str | None = None


def run_batch(job: Job, rows: Iterable[Row], workers: Workers, output: Path | None) -> None:
    """Write a result for each row, then say on stderr which had no text or answer."""
    failures: list[UserError] = []
    rows = _until_failure(rows, failures)
    head = next(_chunks(rows), [])
    if not head and failures:
        raise failures[0]
    if not head:
        print("The input has no rows.", file=sys.stderr)
    kept = dict.fromkeys(name for row in head for name in row.kept)
    job = replace(job, layout=replace(job.layout, kept=tuple(kept)), stamp=fingerprint(job.open()))
    show = output is not None or not sys.stdout.isatty()

    def outputs(rows: Iterable[Row]) -> Iterator[Any]:
        yield from _outputs(job, _chunks(rows), workers, show)
        if failures:
            raise failures[0]

    if job.layout.format == "parquet":
        from disambig.batch.parts import write_parts

        assert output
        write_parts(job, chain(head, rows), outputs, output)
        return
    with open_output(output, job.layout.format) as stream:
        stream.write(job.layout.header())
        for encoded in outputs(chain(head, rows)):
            stream.write(encoded)
            stream.flush()


def _until_failure(rows: Iterable[Row], failures: list[UserError]) -> Iterator[Row]:
    """Hold a bad row's error back, so that the rows before it are written."""
    try:
        yield from rows
    except UserError as error:
        failures.append(error)


def _chunks(rows: Iterable[Row]) -> Iterator[Chunk]:
    chunk: Chunk = []
    size = 0
    for row in rows:
        chunk.append(row)
        size += len(row.values["text"])
        if size >= CHUNK_CHARACTERS or len(chunk) >= CHUNK_ROWS:
            yield chunk
            chunk, size = [], 0
    if chunk:
        yield chunk


def _outputs(job: Job, chunks: Iterator[Chunk], workers: Workers, show: bool) -> Iterator[Any]:
    head = list(islice(chunks, SMALL_INPUT_CHUNKS + 1))
    counts: Counter[str] = Counter()
    firsts: dict[str, str] = {}
    with (
        _executor(job, workers, small=len(head) <= SMALL_INPUT_CHUNKS) as (executor, ahead),
        progress_bar(job.verb, show=show, unit="rows") as advance,
    ):
        for done in ordered_map(executor, job, chain(head, chunks), ahead):
            yield done.output
            advance(done.rows)
            counts.update({"rows": done.rows, "text": len(done.blanks), "answer": len(done.errors)})
            if done.blanks:
                firsts.setdefault("text", f"{done.blanks[0]}.")
            if done.errors:
                firsts.setdefault("answer", "{}: {}".format(*done.errors[0]))
    for lacking, first in firsts.items():
        share = f"{counts[lacking]:,} of {counts['rows']:,} rows"
        print(f"No {lacking} in {share}. The first is row {first}", file=sys.stderr)


@contextmanager
def _executor(job: Job, workers: Workers, small: bool) -> Iterator[tuple[Executor, int]]:
    """An executor, and how many chunks to keep in flight on it."""
    if workers.scheduler:
        from disambig.batch.cluster import cluster_executor

        with cluster_executor(workers.scheduler) as (executor, threads):
            yield executor, 4 * max(threads, workers.count or 0)
        return
    count = 1 if small else workers.count or default_workers()
    if count > 1:
        job.close()  # a forked worker must not inherit an open DuckDB connection
    with process_pool(count) as executor:
        yield executor, 3 * count
