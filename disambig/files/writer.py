"""Rows out: a table for people, JSON Lines, CSV or TSV."""

import shutil
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO

from disambig.files.cells import delimited, encode_lines, json_lines
from disambig.files.terminal import Screen
from extract.errors import UserError

FORMATS = ("table", "jsonl", "csv", "tsv")
BYTE_ORDER_MARK = "\ufeff".encode()
SEPARATORS = {"csv": ",", "tsv": "\t"}

_ROWS_AT_ONCE = 1000
_OTHER_SUFFIXES = ("xlsx", "xls", "gz", "bz2", "xz", "zip", "parquet", "conllu")

Rows = Iterable[Mapping[str, Any]]


def choose_format(
    format: str | None,
    path: Path | None,
    formats: Sequence[str] = FORMATS,
    default: str | None = None,
) -> str:
    """The format asked for, else the file name's, else `default`, else what suits the reader."""
    if format:
        return format
    if path is None:
        return default or ("table" if sys.stdout.isatty() else "jsonl")
    suffix = path.suffix.lower().removeprefix(".")
    if suffix in _OTHER_SUFFIXES and suffix not in formats:
        raise UserError(f"{path} cannot be written as {suffix}. Formats: {', '.join(formats)}.")
    return suffix if suffix in formats else default or "jsonl"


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
            if path.exists():
                shutil.copymode(path, partial)
            opening = stream.write(BYTE_ORDER_MARK if format == "csv" else b"")
            try:
                yield stream
            except BaseException:
                if stream.tell() > opening:
                    print(f"The output so far is in {partial}.", file=sys.stderr)
                else:
                    stream.close()
                    partial.unlink()
                raise
        partial.replace(path)


def write_rows(rows: Rows, columns: Sequence[str], format: str, path: Path | None = None) -> None:
    """Stream `rows` to a file or standard output. JSON Lines gets every key, not only `columns`."""

    def encode(chunk: Rows) -> bytes:
        if format == "jsonl":
            return json_lines(chunk)
        if format == "table":
            cells = (list(map(row.get, columns)) for row in chunk)
            return encode_lines(Screen.of(path).table(columns, cells))
        values = ([row.get(name) for row in chunk] for name in columns)
        return encode_lines(line or '""' for line in delimited(values, SEPARATORS[format]))

    rows = iter(rows)
    with open_output(path, format) as stream:
        stream.write(encode_header(columns, format) + encode(list(islice(rows, _ROWS_AT_ONCE))))
        while chunk := list(islice(rows, _ROWS_AT_ONCE)):
            stream.write(encode(chunk))


def encode_header(columns: Sequence[str], format: str) -> bytes:
    """What comes before the first rows."""
    if format not in SEPARATORS:
        return b""
    return encode_lines(delimited([[name] for name in columns], SEPARATORS[format]))
