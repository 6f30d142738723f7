"""Each input format as one kind of stream: numbered records of named cells."""

import csv
import re
import sys
import warnings
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any

import orjson

from disambig.files import columns
from disambig.files.cells import unguard
from disambig.files.delimited import SEPARATORS, split_quoted, split_tabs
from disambig.files.fields import Field, as_text
from disambig.files.source import Source
from extract.errors import UserError

Record = tuple[int, tuple[str, ...], Sequence[Any]]  # row number, column names, cells
Fields = Sequence[Field]

LINE_NAMES = ("id", "text")


def read_records(source: Source, fields: Fields) -> tuple[Iterator[Record], bool]:
    """The records, and whether their column names may differ from one to the next."""
    kind = source.stated_format
    if kind in ("xlsx", "parquet"):
        if source.path == "-":
            raise UserError(f"{kind} cannot be read from standard input. Give the file's name.")
        return _workbook(source, fields) if kind == "xlsx" else _parquet(source), False
    lines = source.lines()
    head = list(islice(lines, columns.HEADER_ROWS))
    lines = chain(head, lines)
    first = next(filter(str.strip, head), "")
    if kind == "jsonl" or (kind is None and re.match(r'\s*(\[\s*)?\{\s*"', first)):
        return _json_lines(source, lines), True
    if kind == "text" or (kind is None and _is_plain_text(source, fields, head)):
        numbered = enumerate((line.rstrip("\r\n") for line in lines), 1)
        return ((n, LINE_NAMES, (n, line)) for n, line in numbered if line.strip()), False
    return _table(source, fields, _split(source, fields, head, lines)), False


def _json_lines(source: Source, lines: Iterable[str]) -> Iterator[Record]:
    for number, line in enumerate(lines, 1):
        try:
            value = orjson.loads(line)
        except orjson.JSONDecodeError as error:
            if line.isspace():
                continue
            near = line[max(error.pos - 15, 0) : error.pos + 15].strip()
            problem = f"not valid JSON near {near!r}: {error.msg}"
        else:
            if isinstance(value, dict):
                yield number, tuple(value), list(value.values())
                continue
            problem = "not a JSON object"
        if line.lstrip().startswith("["):
            problem = "a JSON array, which `jq -c '.[]'` turns into JSON Lines"
        raise source.error(number, f"{problem}. Each line must be one whole object, {{...}}.")


def _parquet(source: Source) -> Iterator[Record]:
    import pyarrow as pa
    import pyarrow.parquet as pq

    try:
        with pq.ParquetFile(source.path) as file:
            rows = (row for batch in file.iter_batches(1000) for row in batch.to_pylist())
            for number, row in enumerate(rows, 1):
                yield number, tuple(row), list(row.values())
    except pa.ArrowException as error:
        raise UserError(f"{source} cannot be read as Parquet: {error}") from None


def _workbook(source: Source, fields: Fields) -> Iterator[Record]:
    """The sheet that the user names, else the first one with the wanted columns."""
    from xml.etree.ElementTree import ParseError
    from zipfile import BadZipFile
    from zlib import error as ZlibError

    import openpyxl

    def rows(sheet: Any) -> Iterator[list[str]]:
        sheet.reset_dimensions()  # some programs state a wrong size
        return (list(map(_cell_text, cells)) for cells in sheet.iter_rows(values_only=True))

    def has_header(sheet: Any) -> bool:
        head = islice(rows(sheet), columns.HEADER_ROWS)
        return any(columns.header_score(source, fields, cells) for cells in head)

    warnings.filterwarnings("ignore", module="openpyxl")  # about styles and drop-down lists
    with open(source.path, "rb") as file:  # noqa: PTH123
        try:
            sheets = openpyxl.load_workbook(file, read_only=True, data_only=True).worksheets
            named = [sheet for sheet in sheets if source.sheet in (None, sheet.title)]
            if not named:
                titles = ", ".join(sheet.title for sheet in sheets)
                raise UserError(f"{source} has no sheet {source.sheet}. It has: {titles}.")
            sheet, *others = list(filter(has_header, named)) or named[:1]
            if others:
                titles = ", ".join(each.title for each in (sheet, *others))
                raise UserError(f"{source} has rows on sheets {titles}. Choose with --sheet.")
            yield from _table(source, fields, rows(sheet), ragged=True)
        except (BadZipFile, KeyError, OSError, ParseError, ValueError, ZlibError):
            problem = "is not a whole .xlsx workbook. Save it again as .xlsx or CSV."
            raise UserError(f"{source} {problem}") from None


def _cell_text(value: Any) -> str:
    """A workbook's cell as it would be in CSV."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return as_text(value).replace("_x000D_", "\r")


def _rough_rows(head: Sequence[str], separator: str) -> list[list[str]]:
    """Each line split by itself, which is enough to recognise a header."""
    lines = (line[:10_000].rstrip("\r\n") for line in head if line.strip())
    return [next(csv.reader([line], delimiter=separator, skipinitialspace=True)) for line in lines]


def _is_plain_text(source: Source, fields: Fields, head: Sequence[str]) -> bool:
    """Whether a file of no stated format holds a document a line, and not a table."""
    if source.columns or source.header or any(f.required and f.name != "text" for f in fields):
        return False
    for separator in SEPARATORS:
        rows = _rough_rows(head, separator)
        widths = set(map(len, rows))
        if len(rows) > 1 and len(widths) == 1 and sum(map(bool, rows[0])) > 1:
            names_a_field = any(columns.header_score(source, [f], rows[0]) for f in fields)
            if separator == "\t" or names_a_field:
                return False
        for n, cells in enumerate(rows):
            is_table = n == 0 or any(len(below) == len(cells) for below in rows[n + 1 : n + 3])
            if len(cells) > 1 and is_table and columns.header_score(source, fields, cells):
                return False
    return True


def _split(
    source: Source, fields: Fields, head: Sequence[str], lines: Iterable[str]
) -> Iterator[list[str]]:
    """Split by the separator that shows a header, else by the one that most lines hold."""
    usual = "," if source.stated_format == "csv" else "\t"

    def header(separator: str) -> tuple[int, list[str]]:
        rows = _rough_rows(head, separator)
        scored = ((columns.header_score(source, fields, cells), cells) for cells in rows)
        return max(scored, key=lambda pair: pair[0], default=(0, []))

    def merit(separator: str) -> tuple[int, int, bool]:
        score, names = header(separator)
        spread = len(names) if score else sum(separator in line for line in head)
        return score, spread, separator == usual

    separator = max(SEPARATORS, key=merit)
    score, names = header(separator)
    if separator == "\t":
        widest = max((line.count("\t") for line in head), default=0) + 1
        return split_tabs(lines, len(names) if score else widest)
    # Spaces after separators are layout where the header has them too, and otherwise text.
    spaced = re.compile(f'{re.escape(separator)} +"?{re.escape(names[-1])}' if names else "$^")
    return split_quoted(lines, separator, bool(score) and any(map(spaced.search, head)))


def _filled_rows(source: Source, rows: Iterable[list[str]]) -> Iterator[tuple[int, list[str]]]:
    number = 0
    try:
        for number, cells in enumerate(rows, 1):
            if any(map(str.strip, cells)):
                yield number, cells
    except csv.Error as error:
        advice = 'Put the whole cell in quotes, and write each quote inside it as "".'
        raise source.error(number + 1, f"a quote is out of place ({error}). {advice}") from None


def _table(
    source: Source, fields: Fields, rows: Iterable[list[str]], ragged: bool = False
) -> Iterator[Record]:
    """The records under the header. Only in `ragged` rows may cells lie beyond it."""
    filled = _filled_rows(source, rows)
    head = list(islice(filled, columns.HEADER_ROWS))
    if not head:
        return
    names, first = _header(source, fields, head)
    for number, cells in chain(head[first:], filled):
        if not ragged and any(map(str.strip, cells[len(names) :])):
            problem = f"{len(cells)} cells, where the table has {len(names)} columns."
            raise source.error(number, f"{problem} Put a cell that holds the separator in quotes.")
        cells += [""] * (len(names) - len(cells))
        yield number, names, list(map(unguard, cells))


def _header(
    source: Source, fields: Fields, head: list[tuple[int, list[str]]]
) -> tuple[tuple[str, ...], int]:
    """The column names, and the index in `head` of the first row of data."""
    rows = [cells for _, cells in head]
    width = max(map(len, rows))
    numbers = tuple(f"column{n + 1}" for n in range(width))
    if source.header is False:
        return numbers, 0
    scores = [columns.header_score(source, fields, cells) for cells in rows]
    if columns.all_numbered(source, fields):
        # With no name to look for, only the first row of full width can be a header.
        at = next(n for n, cells in enumerate(rows) if len(cells) == width)
        if not (scores[at] or source.header):
            _note(f"{source}: read from its first row. If that row names columns, pass --header.")
            return numbers, 0
    elif any(scores):
        at = scores.index(max(scores))
    else:
        raise columns.no_header(source, fields, rows)
    if at:
        _note(f"{source}: the header is row {head[at][0]}; the rows above it are skipped.")
    return tuple(name.strip() for name in rows[at]), at + 1


def _note(message: str) -> None:
    print(message, file=sys.stderr)
