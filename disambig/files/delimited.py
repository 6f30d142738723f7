"""Cells out of CSV and TSV."""

import csv
from collections import deque
from collections.abc import Iterable, Iterator

from disambig.files.source import MAX_ROW_CHARACTERS

SEPARATORS = ",\t;|"

csv.field_size_limit(MAX_ROW_CHARACTERS)


def split_quoted(lines: Iterable[str], separator: str, spaced: bool) -> Iterator[list[str]]:
    """Raises csv.Error at a quote that is out of place."""
    return csv.reader(lines, delimiter=separator, skipinitialspace=spaced, strict=True)


def split_tabs(lines: Iterable[str], width: int) -> Iterator[list[str]]:
    """Split TSV of `width` columns, in which a quote may be syntax or plain text.

    Spreadsheets quote cells as in CSV; database exports such as NTCIR's never do, and their
    quotes need not pair. A quote is plain text where reading it as syntax fails, or would
    swallow the tabs or line ends of complete rows.
    """
    lines = iter(lines)
    returned: deque[str] = deque()

    def take() -> str:
        return returned.popleft() if returned else next(lines, "")

    def record(taken: list[str]) -> Iterator[str]:
        yield taken[0]
        for line in iter(take, ""):
            taken.append(line)
            yield line

    for line in iter(take, ""):
        plain = line.rstrip("\r\n").split("\t")
        if not (line.startswith('"') or '\t"' in line):
            yield plain
            continue
        taken = [line]
        try:
            cells = next(split_quoted(record(taken), "\t", spaced=False))
        except csv.Error:
            cells = []
        swallows = len(cells) != width or any(0 < t.count("\t") == width - 1 for t in taken[1:])
        if not cells or (len(plain) == width and swallows):
            returned.extendleft(reversed(taken[1:]))
            cells = plain
        yield cells
