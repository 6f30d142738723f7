"""Tables of results, in each output format."""

import re
import textwrap
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import orjson

from disambig.files.terminal import BOLD, DIM, Screen, plain
from disambig.files.writer import open_output, write_rows

FORMATS = ("json", "markdown", "md", "latex", "tex")  # beyond those of every command
_TERMINAL_ROWS = 40
_LATEX = {c: f"\\{c}" for c in "&%$#_{}"} | {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "[": "{[}",
    "*": "{*}",
}

Row = dict[str, Any]


@dataclass(frozen=True)
class Table:
    name: str
    title: str
    rows: Sequence[Row]  # all with the same keys, for programs
    notes: Sequence[str] = ()
    for_people: Callable[[Row], Row] = dict  # a row as it is printed, by column heading

    def printed(self) -> tuple[list[str], list[list[Any]]]:
        """The headings and the cells."""
        rows = list(map(self.for_people, self.rows))
        return list(rows[0]), [list(row.values()) for row in rows]


def spaced(row: Row) -> Row:
    return {key.replace("_", " "): value for key, value in row.items()}


def with_interval(value: float | None, low: float | None, high: float | None) -> str:
    interval = "" if low is None else f" ({low:.3f}–{high:.3f})"
    return "" if value is None else f"{value:.3f}{interval}"


def p_value(p: float | None) -> str:
    return "" if p is None else "<0.001" if p < 0.001 else f"{p:.3f}"


def write_report(tables: Sequence[Table], format: str, path: Path | None) -> None:
    if format in ("jsonl", "csv", "tsv"):
        rows = [{"table": table.name} | row for table in tables for row in _data(table)]
        rows += [{"table": "notes", "note": note} for table in tables for note in table.notes]
        write_rows(rows, list(dict.fromkeys(key for row in rows for key in row)), format, path)
        return
    if format == "json":
        whole = {t.name: {"title": t.title, "rows": _data(t), "notes": t.notes} for t in tables}
        encoded = orjson.dumps(whole, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)
    else:
        layouts: dict[str, Callable[[Table], Iterator[str]]] = {
            "table": partial(_terminal, screen=Screen.of(path)),
            **dict.fromkeys(["markdown", "md"], _markdown),
            **dict.fromkeys(["latex", "tex"], _latex),
        }
        encoded = "\n".join("\n".join([*layouts[format](table), ""]) for table in tables).encode()
    with open_output(path) as stream:
        stream.write(encoded)


def _data(table: Table) -> list[Row]:
    return [
        {key: round(value, 5) if isinstance(value, float) else value for key, value in row.items()}
        for row in table.rows
    ]


def _terminal(table: Table, screen: Screen) -> Iterator[str]:
    headings, rows = table.printed()
    notes = list(table.notes)
    if len(rows) > _TERMINAL_ROWS:
        notes.append(f"The first {_TERMINAL_ROWS} of {len(rows)} rows. Other formats give all.")
    yield screen.paint(table.title, BOLD)
    yield from screen.table(headings, rows[:_TERMINAL_ROWS])
    for note in notes:
        yield from (screen.paint(line, DIM) for line in textwrap.wrap(note, screen.width))


def _numeric(rows: Sequence[Sequence[Any]]) -> list[bool]:
    return [any(isinstance(c, int | float) for c in column) for column in zip(*rows, strict=True)]


def _markdown(table: Table) -> Iterator[str]:
    def escaped(value: Any) -> str:
        return re.sub(r"[\\`*_|\[&$~]|<(?!\d)", r"\\\g<0>", plain(value))

    def line(cells: Sequence[Any]) -> str:
        return f"| {' | '.join(map(escaped, cells))} |"

    headings, rows = table.printed()
    yield from (f"### {escaped(table.title)}", "", line(headings))
    yield "|" + "".join("--:|" if numeric else "---|" for numeric in _numeric(rows))
    yield from map(line, rows)
    for note in table.notes:
        yield from ("", escaped(note))


def _latex(table: Table) -> Iterator[str]:
    def escaped(value: Any) -> str:
        return plain(value).translate(str.maketrans(_LATEX)).replace("–", "--")

    def line(cells: Sequence[Any]) -> str:
        return " & ".join(map(escaped, cells)) + r" \\"

    headings, rows = table.printed()
    alignment = "".join("r" if numeric else "l" for numeric in _numeric(rows))
    yield from (r"\begin{table}", r"\centering", rf"\caption{{{escaped(table.title)}}}")
    yield from (rf"\begin{{tabular}}{{{alignment}}}", r"\hline", line(headings), r"\hline")
    yield from (*map(line, rows), r"\hline", r"\end{tabular}")
    yield from (rf"\par{{\footnotesize {escaped(note)}}}" for note in table.notes)
    yield r"\end{table}"
