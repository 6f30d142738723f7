"""The result of `disambig sql` in each format."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from pathlib import Path
from typing import Any

import pyarrow as pa

from disambig.files.writer import open_output, write_rows
from disambig.queries import Query
from extract.errors import UserError

_SOLR_COLUMNS = {"surface", "name", "is_alias"}


def write_result(query: Query, format: str, output: Path | None) -> None:
    with query.batches(as_text=format != "parquet") as batches:
        try:
            _write_batches(batches, format, output)
        except (pa.ArrowNotImplementedError, OverflowError) as error:
            advice = "Cast that column to VARCHAR."
            raise UserError(f"A value cannot be written as {format}: {error}. {advice}") from None


def _write_batches(batches: Any, format: str, output: Path | None) -> None:
    columns = batches.schema.names
    rows = (row for batch in batches for row in batch.to_pylist())
    if format == "parquet":
        import pyarrow.parquet as pq

        with (
            open_output(output) as stream,
            pq.ParquetWriter(stream, batches.schema, compression="zstd") as writer,
        ):
            for batch in batches:
                writer.write_batch(batch)
    elif format == "solr":
        if not _SOLR_COLUMNS.issubset(columns):
            raise UserError("--format solr needs the columns of the query `query-expansion`.")
        with open_output(output) as stream:
            stream.writelines(line.encode() for line in _solr_lines(rows))
    else:
        write_rows(rows, columns, format, output)


def _solr_lines(rows: Iterable[Mapping[str, Any]]) -> Iterator[str]:
    """One-way rules, so that the senses of one word do not become synonyms of each other."""
    aliases = (row for row in rows if row["is_alias"])
    for surface, group in groupby(aliases, lambda row: row["surface"]):
        terms = list(map(_solr_term, dict.fromkeys([surface, *(row["name"] for row in group)])))
        if len(terms) > 1:
            yield f"{terms[0]} => {', '.join(terms)}\n"


def _solr_term(term: Any) -> str:
    return re.sub(r"[\\,=#]", r"\\\g<0>", " ".join(str(term).split()))
