"""Output for people. Users' text and wiki text are never read as terminal codes.

Tables are laid out here because `rich.table` takes five seconds for a hundred news articles.
"""

import os
import shutil
import sys
import textwrap
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from numbers import Number
from pathlib import Path
from typing import Any, NamedTuple

from disambig.files.cells import cell_text

BOLD, DIM, CYAN, GREEN = "1", "2", "1;36", "1;32"

_CONTROLS = dict.fromkeys((*range(0x20), *range(0x7F, 0xA0)), "\ufffd")
_CONTROLS |= dict.fromkeys(b"\t\n\r", " ")
_GAP = "  "
_NARROWEST = 10  # no column is squeezed below this


class Styled(NamedTuple):
    value: Any
    style: str = ""


def plain(value: Any) -> str:
    """A value on one line; a string keeps its length, so that offsets still hold."""
    if isinstance(value, float):
        return f"{value:.3f}"
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        value = ", ".join(value)
    text = cell_text(value)
    return text if text.isprintable() else text.translate(_CONTROLS)


@dataclass(frozen=True)
class Screen:
    width: int = 160
    colour: bool = False

    @classmethod
    def of(cls, output: Path | None) -> "Screen":
        """The terminal, if that is where the output goes."""
        if output or not sys.stdout.isatty():
            return cls()
        return cls(shutil.get_terminal_size().columns, not os.environ.get("NO_COLOR"))

    def paint(self, value: Any, style: str = "") -> str:
        text = plain(value)
        return f"\x1b[{style}m{text}\x1b[0m" if style and text and self.colour else text

    def table(
        self, columns: Sequence[str], rows: Iterable[Sequence[Any]], indent: str = ""
    ) -> list[str]:
        """The lines of a table, its widest columns wrapped to fit. A cell may be `Styled`."""
        from rich.cells import cell_len

        styled = [[Styled(name, BOLD) for name in columns]]
        styled += ([c if type(c) is Styled else Styled(c) for c in row] for row in rows)
        values = [[cell.value for cell in column] for column in zip(*styled, strict=True)]
        numeric = [any(isinstance(value, Number) for value in column) for column in values]
        natural = [max(map(cell_len, set(map(plain, column)))) for column in values]
        widths = _fit(natural, self.width - len(indent) - len(_GAP) * (len(columns) - 1))

        def cell_lines(cell: Styled, width: int, right: bool) -> list[str]:
            text = plain(cell.value)
            lines = []
            for line in [text] if cell_len(text) <= width else _wrap(text, width):
                space, painted = " " * (width - cell_len(line)), self.paint(line, cell.style)
                lines.append(space + painted if right else painted + space)
            return lines

        styled.insert(1, [Styled("─" * width, DIM) for width in widths])
        blanks = [" " * width for width in widths]
        return [
            (indent + _GAP.join(map(_either, parts, blanks))).rstrip(" ")
            for row in styled
            for parts in zip_longest(*map(cell_lines, row, widths, numeric))
        ]


def _either(part: str | None, blank: str) -> str:
    return part or blank


def _fit(widths: Sequence[int], room: int) -> list[int]:
    """Narrow columns keep their width, and the others share what is left."""
    for done, width in enumerate(sorted(widths)):
        share = room // (len(widths) - done)
        if width > share:
            return [min(each, max(share, _NARROWEST)) for each in widths]
        room -= width
    return list(widths)


def _wrap(text: str, width: int) -> list[str]:
    """English breaks between words, Japanese anywhere."""
    from rich.cells import chop_cells

    return textwrap.wrap(text, width) if text.isascii() else chop_cells(text, width)
