"""Rows out: a table for people, JSON Lines, CSV or TSV."""

import csv
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from types import SimpleNamespace
from typing import Any, BinaryIO

import orjson

from disambig.files.delimited import guard
from extract.errors import UserError

FORMATS = ("table", "jsonl", "csv", "tsv")
BYTE_ORDER_MARK = "\ufeff".encode()

_JSON_LINE = orjson.OPT_APPEND_NEWLINE | orjson.OPT_NON_STR_KEYS | orjson.OPT_SERIALIZE_NUMPY
_SEPARATORS = {"csv": ",", "tsv": "\t"}
_ROWS_AT_ONCE = 1000

Rows = Iterable[Mapping[str, Any]]


def choose_format(format: str | None, path: Path | None, formats: Sequence[str] = FORMATS) -> str:
    """The format asked for, else the file name's, else a table on a terminal, else JSON Lines."""
    if format:
        return format
    if path is None:
        return "table" if sys.stdout.isatty() else "jsonl"
    suffix = path.suffix.lower().removeprefix(".")
    if suffix in ("xlsx", "xls", "gz", "bz2", "xz", "zip"):
        raise UserError(f"{path} cannot be written as {suffix}. Formats: {', '.join(formats)}.")
    return suffix if suffix in formats else "jsonl"


@contextmanager
def open_output(path: Path | None, format: str | None = None) -> Iterator[BinaryIO]:
    """Standard output, or a file that takes its name only when it is whole.

    A CSV file starts with a byte order mark, without which Japanese Excel reads it as cp932.
    """
    if path is None:
        yield sys.stdout.buffer
    elif path.exists() and not path.is_file():  # a pipe or a device
        with path.open("wb") as stream:
            yield stream
    else:
        path = path.resolve()
        partial = path.with_name(f"{path.name}.partial")
        with partial.open("wb") as stream:
            if format == "csv":
                stream.write(BYTE_ORDER_MARK)
            yield stream
        partial.replace(path)


def write_rows(rows: Rows, columns: Sequence[str], format: str, path: Path | None = None) -> None:
    """Stream `rows` to a file or standard output. JSON Lines gets every key, not only `columns`."""
    rows = iter(rows)
    with open_output(path, format) as stream:
        chunk = list(islice(rows, _ROWS_AT_ONCE))
        stream.write(encode_header(columns, format) + encode_rows(chunk, columns, format))
        while chunk := list(islice(rows, _ROWS_AT_ONCE)):
            stream.write(encode_rows(chunk, columns, format))


def encode_header(columns: Sequence[str], format: str) -> bytes:
    """What comes before the first rows."""
    return _delimited([columns], format) if format in _SEPARATORS else b""


def encode_rows(rows: Rows, columns: Sequence[str], format: str) -> bytes:
    if format == "jsonl":
        return b"".join([orjson.dumps(row, _jsonable, _JSON_LINE) for row in rows])
    cells = ([row.get(column) for column in columns] for row in rows)
    if format == "table":
        from disambig.files import terminal

        return terminal.render(terminal.table(columns, cells))
    return _delimited(cells, format)


def cell_text(value: Any) -> str:
    """A value as one cell of text: nothing for None, JSON for a list or an object."""
    if isinstance(value, list | dict):
        return orjson.dumps(value, _jsonable, _JSON_LINE).decode()[:-1]
    return "" if value is None else str(value)


def _jsonable(value: Any) -> Any:
    """What JSON has no type for. SQL gives decimals, even for the sum of whole numbers."""
    if hasattr(value, "as_integer_ratio"):
        return int(value) if value == int(value) and abs(value) < 2**63 else float(value)
    return str(value)


def _delimited(rows: Iterable[Sequence[Any]], format: str) -> bytes:
    lines: list[str] = []
    # Written with CRLF, so that a cell with a lone CR gets its quotes too.
    writer = csv.writer(SimpleNamespace(write=lines.append), delimiter=_SEPARATORS[format])
    writer.writerows([guard(c) if type(c) is str else cell_text(c) for c in row] for row in rows)
    return "".join([line[:-2] + "\n" for line in lines]).encode()
