"""Output for people. Users' text and wiki text are never read as markup or terminal codes."""

import shutil
import sys
from collections.abc import Iterable, Sequence
from numbers import Number
from typing import Any

from rich import box
from rich.cells import cell_len
from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from disambig.files.writer import cell_text

_CONTROLS = dict.fromkeys((*range(0x20), *range(0x7F, 0xA0)), "\ufffd")
_CONTROLS |= dict.fromkeys(b"\t\n\r", " ")
_UNBROKEN_WIDTH = 12  # a column this narrow is never wrapped
_PIPE_WIDTH = 160


def plain(value: Any, style: str = "") -> Text:
    """A value on one line; a string keeps its length, so that offsets still hold."""
    if isinstance(value, float):
        value = f"{value:.3f}"
    elif isinstance(value, list) and all(isinstance(item, str) for item in value):
        value = ", ".join(value)
    return Text(cell_text(value).translate(_CONTROLS), style)


def table(columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> Table:
    rows = list(rows)
    cells = [[cell if isinstance(cell, Text) else plain(cell) for cell in row] for row in rows]
    result = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for n, name in enumerate(columns):
        result.add_column(
            plain(name),
            justify="right" if any(isinstance(row[n], Number) for row in rows) else "left",
            overflow="fold",
            no_wrap=all(cell_len(row[n].plain) <= _UNBROKEN_WIDTH for row in cells),
        )
    for row in cells:
        result.add_row(*row)
    return result


def render(*parts: RenderableType) -> bytes:
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else _PIPE_WIDTH
    console = Console(width=width, markup=False, emoji=False, highlight=False)
    with console.capture() as capture:
        for part in parts:
            console.print(part)
    return "".join(line.rstrip(" ") + "\n" for line in capture.get().split("\n")[:-1]).encode()
