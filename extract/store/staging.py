"""A worker's job: one chunk of XML to one Parquet file."""

import json
import os
from dataclasses import asdict, dataclass
from pathlib import Path

import pyarrow as pa
from pyarrow import parquet

from extract.dump.chunks import Chunk
from extract.dump.pages import Malformed, read_pages
from extract.store.rows import Row, page_row, to_table


@dataclass(slots=True)
class Report:
    """What a chunk held. It is kept in the staged file, for a run that continues this one."""

    pages: int = 0
    other_namespaces: int = 0
    last_good: str | None = None  # the last page before any malformed XML, as `id (title)`
    malformed: bool = False


def stage(chunk: Chunk, path: Path) -> Report:
    report = Report()
    rows: list[Row] = []
    for page in read_pages(chunk):
        report.pages += 1
        if isinstance(page, Malformed):
            report.malformed = True
            rows.append({"title": page.title, "problem": "the page's XML is damaged"})
            continue
        if not report.malformed:
            report.last_good = f"{page.page_id} ({page.title})"
        if page.in_main_namespace:
            rows.append(page_row(page, chunk.header.site))
        else:
            report.other_namespaces += 1
    write_rows(rows, report, path)
    return report


def write_rows(rows: list[Row], report: Report, path: Path) -> None:
    """The file appears under `path` only when it is whole."""
    table = to_table(rows).replace_schema_metadata({"report": json.dumps(asdict(report))})
    temporary = path.with_suffix(f".{os.getpid()}")
    with temporary.open("wb") as file:
        # Compressing would halve the files, and cost a twentieth of the whole run.
        parquet.write_table(
            table, file, compression="none", use_dictionary=False, write_statistics=False
        )
        file.flush()
        os.fsync(file.fileno())
    temporary.replace(path)


def staged_report(path: Path) -> Report | None:
    """The report of a chunk that is staged already."""
    try:
        with path.open("rb") as file:
            return Report(**json.loads(parquet.read_schema(file).metadata[b"report"]))
    except (OSError, pa.ArrowException):
        return None
