"""Values as JSON, and as cells that a spreadsheet does not run as formulas."""

import re
from collections.abc import Iterable, Sequence
from types import NoneType
from typing import Any

import orjson

_JSON_LINE = orjson.OPT_APPEND_NEWLINE | orjson.OPT_NON_STR_KEYS | orjson.OPT_SERIALIZE_NUMPY
# A negative number or a lone sign is no formula.
_FORMULA = re.compile(r"'*(?!(-[0-9]+(\.[0-9]+)?|[-=+@])\Z)(\s*[-=+@－＝＋＠]|[\t\r])")
_NEEDS_QUOTES = {separator: re.compile(f'[{separator}"\r\n]') for separator in ",\t"}


def json_lines(values: Iterable[Any]) -> bytes:
    return b"".join([orjson.dumps(value, _jsonable, _JSON_LINE) for value in values])


def _jsonable(value: Any) -> Any:
    """What JSON has no type for. SQL gives decimals, even for the sum of whole numbers."""
    if hasattr(value, "as_integer_ratio"):
        return int(value) if value == int(value) and abs(value) < 2**63 else float(value)
    return str(value)


def cell_text(value: Any) -> str:
    """A value as one cell of text: nothing for None, JSON for a list or an object."""
    if isinstance(value, (list, dict)):
        return json_lines([value]).decode()[:-1]
    return "" if value is None else str(value)


def guard(text: str) -> str:
    """Put an apostrophe before what a spreadsheet would run as a formula."""
    return "'" + text if _FORMULA.match(text) else text


def unguard(cell: str) -> str:
    return cell[1:] if cell[:1] == "'" and _FORMULA.match(cell) else cell


def delimited(columns: Iterable[Sequence[Any]], separator: str) -> list[str]:
    """Columns of values as rows of CSV or TSV, without line ends.

    Tokens repeat, so each distinct value of a column is formatted once: several times as fast as
    `csv.writer` on guarded cells.
    """
    needs_quotes = _NEEDS_QUOTES[separator].search

    def cell(value: Any) -> str:
        text = guard(value) if isinstance(value, str) else cell_text(value)
        return '"' + text.replace('"', '""') + '"' if needs_quotes(text) else text

    def cells(column: Sequence[Any]) -> Iterable[str]:
        kinds = set(map(type, column)) - {NoneType}
        if kinds in ({int}, {float}) and (numbers := _numbers(column)):
            return numbers
        if kinds - {str}:
            return map(cell, column)
        return map({value: cell(value) for value in set(column)}.__getitem__, column)

    return list(map(separator.join, zip(*map(cells, columns), strict=True)))


def _numbers(column: Sequence[float | None]) -> list[str] | None:
    """The cells of numbers, all at once; None if JSON cannot write one of them."""
    try:
        text = orjson.dumps(column)[1:-1].decode()
    except TypeError:
        return None
    return text.replace("null", "").split(",") if text.count("n") == column.count(None) else None


def encode_lines(lines: Iterable[str]) -> bytes:
    return "\n".join([*lines, ""]).encode()
