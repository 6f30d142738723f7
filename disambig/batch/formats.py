"""The results of `resolve` and `tag` in each output format."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, repeat
from typing import Any, Literal

from disambig.batch import conllu, display
from disambig.files.cells import delimited, encode_lines, json_lines
from disambig.files.reader import Row
from disambig.files.terminal import Screen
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
    def own_columns(self) -> list[str]:
        if self.unit == "token":
            return [*TOKEN_COLUMNS, *["candidates"] * self.explain]
        error = ["error"] * (self.unit == "resolution")
        return [*MENTION_COLUMNS, *error, *["explanation"] * self.explain]

    @property
    def covering_columns(self) -> dict[str, str]:
        if self.unit != "token":
            return {}
        return _COVERING | {"explanation": "explanation"} if self.explain else _COVERING

    @property
    def kept_columns(self) -> list[str]:
        return list(map(self.kept_name, self.kept))

    def kept_name(self, name: str) -> str:
        """An input column never replaces a column of the result."""
        taken = name.lower() in _TAKEN or (name.lower() == "text" and self.unit != "resolution")
        return f"input_{name}" if taken else name

    def header(self) -> bytes:
        columns = ["id", *self.own_columns, *self.covering_columns, *self.kept_columns]
        return encode_header(columns, self.format)

    def encode(self, rows: Sequence[Row], results: list[Result]) -> Any:
        """Bytes, or an Arrow table for Parquet."""
        kept = [self._kept(row) if row.kept else row.kept for row in rows]
        if self.format == "parquet":
            from disambig.batch.arrow import to_arrow

            return to_arrow(results, self.unit, self.explain, kept, self.kept_columns)
        if self.format in SEPARATORS:
            return encode_lines(self._delimited(results, kept))
        if self.format == "conllu":
            return "".join(map(conllu.document, results, kept)).encode()
        if self.format == "table" and self.unit == "resolution":
            return encode_lines(display.resolutions(self.screen, results, kept))
        if self.format == "table":
            return encode_lines(chain(*map(display.document, repeat(self.screen), results, kept)))
        for result, more in zip(results, kept, strict=True):
            result.update(more)
        return json_lines(results)

    def _delimited(self, results: list[Result], kept: list[Result]) -> Iterable[str]:
        """A line a unit. What several lines share is formatted once."""
        separator = SEPARATORS[self.format]
        groups = [[r] if self.unit == "resolution" else r[f"{self.unit}s"] for r in results]

        def cells(rows: list[Result], keys: Iterable[str]) -> list[str]:
            return delimited((list(map(dict.get, rows, repeat(key))) for key in keys), separator)

        def for_each_unit(lines: list[str]) -> Iterable[str]:
            return chain(*map(repeat, lines, map(len, groups)))

        parts = [for_each_unit(cells(results, ["id"])), cells([*chain(*groups)], self.own_columns)]
        if self.covering_columns:
            mentions = [mention for result in results for mention in result["mentions"]]
            blank, *lines = cells([{}, *mentions], self.covering_columns.values())
            line_of = dict(zip(map(id, mentions), lines, strict=True))
            covering = chain(*map(conllu.covering_mentions, results))
            parts.append([line_of[id(mention)] if mention else blank for mention in covering])
        if self.kept:
            parts.append(for_each_unit(cells(kept, self.kept_columns)))
        return map(separator.join, zip(*parts, strict=True))

    def _kept(self, row: Row) -> Result:
        if self.format in ("csv", "tsv", "parquet") and (late := row.kept.keys() - self.kept):
            raise UserError(
                f"Row {row.number} has a column {min(late)} that the first rows lack, and"
                f" {self.format} cannot add one. Name the columns with --keep, or write jsonl."
            )
        return {self.kept_name(name): value for name, value in row.kept.items()}
