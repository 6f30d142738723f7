"""A file to read, with what the user has said about it."""

import bz2
import gzip
import io
import lzma
import sys
import zlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from extract.errors import UserError

MAX_ROW_CHARACTERS = 10_000_000
INPUT_FORMATS = ("jsonl", "csv", "tsv", "xlsx", "parquet", "text")

_OPENERS: dict[str, Callable[..., Any]] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}
_SUFFIX_FORMATS = {
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".json": "jsonl",
    ".csv": "csv",
    ".tsv": "tsv",
    ".xlsx": "xlsx",
    ".xlsm": "xlsx",
    ".xls": "xlsx",
    ".ods": "xlsx",
    ".parquet": "parquet",
}


@dataclass(frozen=True)
class Source:
    path: str | Path  # "-" is standard input
    format: str | None = None
    encoding: str = "utf-8"
    columns: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # field -> names, numbers
    header: bool | None = None
    sheet: str | None = None

    def __str__(self) -> str:
        return "standard input" if self.path == "-" else str(self.path)

    @property
    def stated_format(self) -> str | None:
        """The format that the user or the file's name gives."""
        path = Path(str(self.path).lower())
        suffix = path.with_suffix("").suffix if path.suffix in _OPENERS else path.suffix
        return self.format or _SUFFIX_FORMATS.get(suffix)

    def error(self, row: int, problem: str) -> UserError:
        """An error in a row, numbered as a spreadsheet or an editor shows it."""
        return UserError(f"{self}, row {row}: {problem}")

    def lines(self) -> Iterator[str]:
        """The decoded lines with their line ends."""
        opener = _OPENERS.get(Path(self.path).suffix.lower(), open)
        binary = sys.stdin.buffer if self.path == "-" else opener(self.path, "rb")
        try:
            with io.TextIOWrapper(binary, self.encoding, newline="") as stream:
                line, number = stream.readline(MAX_ROW_CHARACTERS + 1).removeprefix("\ufeff"), 1
                while line:
                    if len(line) >= MAX_ROW_CHARACTERS:
                        problem = f"a row must have under {MAX_ROW_CHARACTERS:,} characters."
                        raise self.error(number, f"{problem} Split it into several.")
                    yield line
                    line, number = stream.readline(MAX_ROW_CHARACTERS + 1), number + 1
        except UnicodeError:
            raise UserError(
                f"{self} is not {self.encoding} text. Name its encoding with --encoding:"
                " Japanese Excel saves CSV as cp932, and 'Unicode text' as utf-16."
            ) from None
        except (EOFError, OSError, zlib.error, lzma.LZMAError) as error:
            raise UserError(f"{self} is damaged or cut short: {error}") from None
