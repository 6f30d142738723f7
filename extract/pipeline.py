"""The whole extraction: read the dumps through the workers, close the tables, publish the file."""

import hashlib
import io
import json
import os
import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from contextlib import nullcontext
from dataclasses import dataclass, field
from importlib.metadata import version
from itertools import pairwise
from pathlib import Path
from typing import cast

from extract.database import FORMAT, FORMAT_VERSION
from extract.dump.chunks import Chunk, read_chunks
from extract.dump.compression import Damage, read_xml
from extract.errors import UserError, interruptible
from extract.progress import progress_bar
from extract.store.closing import STEPS, build_database, count_rows
from extract.store.staging import Report, stage, staged_report
from extract.store.workspace import Workspace, check_output, open_workspace, publish
from extract.workers import default_workers, ordered_map, process_pool

PathLike = str | os.PathLike[str]
STDIN = "-"
CHUNKS_PER_WORKER = 4

_PART = re.compile(r"pages-[a-z-]+(\d+)\.xml")


@dataclass(frozen=True, slots=True)
class Summary:
    """What a run stored. `str` of it is a report for the user."""

    path: Path
    counts: dict[str, int]
    damage: list[str]  # what was wrong with the input; empty for a complete database
    reused_pages: int  # taken over from an interrupted run
    seconds: float

    def __str__(self) -> str:
        megabytes = self.path.stat().st_size / 1e6
        lines = [f"Wrote {self.path} ({megabytes:,.1f} MB) in {self.seconds:,.1f} s."]
        lines += [f"{count:>13,}  {name.replace('_', ' ')}" for name, count in self.counts.items()]
        if self.reused_pages:
            lines.append(f"{self.reused_pages:,} pages came from the earlier run.")
        if self.counts["problems"]:
            lines.append('To see the problems: disambig sql "FROM problems"')
        if self.damage:
            lines += ["The database is partial:", *self.damage]
        return "\n".join(lines)


def extract(
    dumps: PathLike | Iterable[PathLike],
    output: PathLike = "jawiki.duckdb",
    *,
    workers: int | None = None,
    force: bool = False,
    allow_partial: bool = False,
    progress: bool = False,
) -> Summary:
    """Build the database `output` from one or more dump files; `"-"` is standard input.

    The file appears only when it is whole. After any interruption, the same call continues the
    work. `force` replaces an existing file, `allow_partial` keeps the good pages of a damaged
    dump, and `progress` reports on stderr. Raises `UserError` for what the caller can mend.
    """
    started = time.monotonic()
    given = [dumps] if isinstance(dumps, str | os.PathLike) else dumps
    names = [os.fspath(dump) for dump in given]
    path = Path(output).resolve() if Path(output).is_symlink() else Path(output)
    workers = default_workers() if workers is None else workers
    size = _input_size(names, path)
    check_output(path, force)
    gaps = _missing_parts(names)
    if gaps and not allow_partial:
        raise UserError(f"{gaps[0]} Add it, or pass --allow-partial.")

    try:
        with interruptible(), open_workspace(path) as workspace:
            reading = _Reading(workspace, allow_partial, progress, damage=gaps)
            with (
                process_pool(workers) as pool,
                progress_bar("Reading", size and size / 1e6, show=progress, unit="MB") as advance,
            ):
                for name in names:
                    reading.read(name, pool, workers, lambda size: advance(size / 1e6))
            database = _close(reading, names, workers)
            counts = count_rows(database)
            publish(database, path, force)
    except OSError as error:
        raise UserError(
            f"Could not finish {path}: {error}. "
            "If the disk is full, make room; the same command then continues where it stopped."
        ) from error
    return Summary(path, counts, reading.damage, reading.reused_pages, time.monotonic() - started)


def _input_size(names: list[str], output: Path) -> int | None:
    """Check that every input is there before any is read. A pipe has no size."""
    if not names:
        raise UserError("No dump was given.")
    files = [Path(name) for name in names if name != STDIN]
    for file in files:
        if not file.exists():
            raise UserError(f"The dump {file} does not exist.")
        if file.is_dir():
            raise UserError(f"{file} is a folder. Name the dump files in it.")
        if not os.access(file, os.R_OK):
            raise UserError(f"There is no permission to read {file}.")
        if output.exists() and file.samefile(output):
            raise UserError(f"{file} is both a dump and the output. Give -o another name.")
    if STDIN in names or not all(file.is_file() for file in files):
        return None
    return sum(file.stat().st_size for file in files)


def _missing_parts(names: list[str]) -> list[str]:
    """Gaps among numbered parts, as a wildcard leaves after a failed download."""
    parts = {int(part[1]): name for name in names if (part := _PART.search(Path(name).name))}
    return [
        f"Part {before + 1} of the dump is missing, between {parts[before]} and {parts[after]}."
        for before, after in pairwise(sorted(parts))
        if after > before + 1
    ]


@dataclass
class _Reading:
    """The staged chunks of all the dumps read so far."""

    workspace: Workspace
    allow_partial: bool
    verbose: bool
    staged: dict[Path, Report] = field(default_factory=dict)
    damage: list[str] = field(default_factory=list)
    wiki: str = ""
    reused_pages: int = 0

    def read(self, name: str, pool: Executor, workers: int, advance: Callable[[int], None]) -> None:
        label = "Standard input" if name == STDIN else name
        staged: dict[Path, Report] = {}
        with nullcontext(sys.stdin.buffer) if name == STDIN else Path(name).open("rb") as file:
            chunks = read_chunks(read_xml(cast(io.BufferedReader, file), advance))
            jobs = self._jobs(label, chunks)
            try:
                for path, report in ordered_map(pool, _stage, jobs, workers * CHUNKS_PER_WORKER):
                    staged[path] = report
                    if report.malformed:
                        self._note(label, Damage("has damaged XML"), staged)
            except Damage as damage:
                self._note(label, damage, staged)
                if damage.taints:
                    staged.clear()
        self.staged |= staged

    def _jobs(self, label: str, chunks: Iterator[Chunk]) -> Iterator[tuple[Path, Chunk | Report]]:
        for chunk in chunks:
            wiki = chunk.header.wiki
            if wiki and self.wiki and wiki != self.wiki:
                raise UserError(
                    f"{label} is a dump of {wiki}, but the input before it is of {self.wiki}. "
                    "Extract each wiki into a database of its own."
                )
            self.wiki = wiki or self.wiki
            noticed = self.workspace.input_changed
            path = self.workspace.next_path(chunk)
            if self.workspace.input_changed and not noticed:
                self._say("The input or the program has changed since the earlier run.")
            report = staged_report(path)
            if report and not self.reused_pages:
                self._say("Continuing an earlier run: checking the input against its work.")
            self.reused_pages += report.pages if report else 0
            yield path, report or chunk

    def _note(self, label: str, damage: Damage, staged: dict[Path, Report]) -> None:
        """Record the damage, or raise it."""
        good = [report.last_good for report in staged.values() if report.last_good]
        message = f"{label} {damage}"
        if good and damage.taints:
            message += f", so none of its pages, up to page {good[-1]}, can be trusted"
        elif good:
            message += f", after page {good[-1]}"
        if not self.allow_partial:
            other_way = ", or pass --allow-partial" if good and not damage.taints else ""
            raise UserError(f"{message}. {damage.advice}{other_way}.")
        self.damage.append(f"{message}.")

    def _say(self, message: str) -> None:
        if self.verbose:
            print(message, file=sys.stderr)


def _stage(job: tuple[Path, Chunk | Report]) -> tuple[Path, Report]:
    path, work = job
    return path, work if isinstance(work, Report) else stage(work, path)


def _close(reading: _Reading, names: list[str], workers: int) -> Path:
    reports = reading.staged.values()
    if reading.damage and not any(report.last_good for report in reports):
        raise UserError(f"{reading.damage[0]} There is no good page to keep.")
    content = "".join(path.name for path in reading.staged) + str(bool(reading.damage))
    metadata = {
        "format": FORMAT,
        "format_version": str(FORMAT_VERSION),
        "tool_version": version("jawiki-wsd"),
        "build_id": hashlib.sha256(content.encode()).hexdigest()[:32],
        "wiki": reading.wiki,
        "source_files": _json_list(Path(name).name for name in names),
        "complete": json.dumps(not reading.damage),
        "damage": _json_list(reading.damage),
        "pages_read": str(sum(report.pages for report in reports)),
        "other_namespace_pages": str(sum(report.other_namespaces for report in reports)),
    }
    scratch = reading.workspace.scratch
    with progress_bar("Closing", len(STEPS), show=reading.verbose, unit="steps") as advance:
        return build_database(list(reading.staged), metadata, scratch, workers, advance)


def _json_list(texts: Iterable[str]) -> str:
    """File names need not be UTF-8, but the database's text must."""
    return json.dumps(list(texts), ensure_ascii=False).encode(errors="replace").decode()
