"""The results of `resolve` and `tag` in each output format."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, repeat
from operator import itemgetter
from typing import Any, Literal

from disambig.batch import conllu, display
from disambig.files.cells import delimited, json_lines
from disambig.files.reader import Row
from disambig.files.terminal import Screen, encode_lines
from disambig.files.writer import SEPARATORS, encode_header
from disambig.results import Resolution, Token
from extract.errors import UserError

Result = dict[str, Any]

MENTION_COLUMNS = tuple(k for k in Resolution.__annotations__ if k in Resolution.__required_keys__)
TOKEN_COLUMNS = tuple(k for k in Token.__annotations__ if k in Token.__required_keys__)
# What a token's row says about the mention that covers it.
_COVERING = {"mention": "word", "mention_start": "start", "sense_confidence": "confidence"}
_COVERING |= {name: name for name in ("sense", "sense_key", "article")}
_TAKEN = {"id", "error", "explanation", "candidates", "tokens", "mentions"}
_TAKEN |= {*MENTION_COLUMNS, *TOKEN_COLUMNS, *_COVERING}


@dataclass(frozen=True)
class Layout:
    format: str
    unit: Literal["resolution", "mention", "token"]  # what a row of CSV stands for
    explain: bool
    screen: Screen
    kept: tuple[str, ...] = ()  # the input's columns, for the formats that must know them first

    @property
    def columns(self) -> list[str]:
        own = {
            "resolution": (*MENTION_COLUMNS, "error"),
            "mention": MENTION_COLUMNS,
            "token": (*TOKEN_COLUMNS, *_COVERING),
        }[self.unit]
        reasons = ["candidates", "explanation"] if self.unit == "token" else ["explanation"]
        return ["id", *own, *(reasons if self.explain else ()), *map(self.kept_name, self.kept)]

    def kept_name(self, name: str) -> str:
        """An input column never replaces a column of the result."""
        taken = name.lower() in _TAKEN or (name.lower() == "text" and self.unit != "resolution")
        return f"input_{name}" if taken else name

    def header(self) -> bytes:
        return encode_header(self.columns, self.format)

    def encode(self, rows: Sequence[Row], results: list[Result]) -> Any:
        """Bytes, or an Arrow table for Parquet."""
        kept = [self._kept(row) if row.kept else row.kept for row in rows]
        if self.format == "parquet":
            from disambig.batch.arrow import to_arrow

            names = list(map(self.kept_name, self.kept))
            return to_arrow(results, self.unit, self.explain, kept, names)
        if self.format in SEPARATORS:
            return delimited(self._values(results, kept), SEPARATORS[self.format])
        if self.format == "conllu":
            return "".join(map(conllu.document, results, kept)).encode()
        if self.format == "table" and self.unit == "resolution":
            return encode_lines(display.resolutions(self.screen, results, kept))
        if self.format == "table":
            return encode_lines(chain(*map(display.document, repeat(self.screen), results, kept)))
        for result, more in zip(results, kept, strict=True):
            result.update(more)
        return json_lines(results)

    def _values(self, results: list[Result], kept: list[Result]) -> list[list[Any]]:
        """The values under each of `columns`."""
        of_tokens = self.unit == "token"
        groups = [[r] if self.unit == "resolution" else r[f"{self.unit}s"] for r in results]
        units = list(chain.from_iterable(groups))
        covering = list(chain(*map(conllu.covering_mentions, results))) if of_tokens else []

        def column(name: str) -> list[Any]:
            if name in (TOKEN_COLUMNS if of_tokens else MENTION_COLUMNS):
                return list(map(itemgetter(name), units))
            if of_tokens and name in (*_COVERING, "explanation"):
                key = _COVERING.get(name, name)
                return [mention and mention[key] for mention in covering]
            if name in ("error", "explanation", "candidates"):
                return [unit.get(name) for unit in units]
            values = (owner.get(name) for owner in (results if name == "id" else kept))
            return list(chain(*map(repeat, values, map(len, groups))))

        return list(map(column, self.columns))

    def _kept(self, row: Row) -> Result:
        if self.format in ("csv", "tsv", "parquet") and (late := row.kept.keys() - self.kept):
            raise UserError(
                f"Row {row.number} has a column {min(late)} that the first rows lack, and"
                f" {self.format} cannot add one. Name the columns with --keep, or write jsonl."
            )
        return {self.kept_name(name): value for name, value in row.kept.items()}
