"""The results of `resolve` and `tag` in each output format."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from disambig.files.reader import Row
from disambig.files.writer import encode_header, encode_rows
from extract.errors import UserError

Result = dict[str, Any]

SENSE_COLUMNS = ("sense", "sense_key", "article", "link_section", "link_kind", "gloss", "stage")
MENTION_COLUMNS = ("word", "start", "end", *SENSE_COLUMNS, "confidence")
TOKEN_COLUMNS = (
    "start",
    "end",
    "surface",
    "lemma",
    "pos",
    "concept",
    "concept_label",
    "confidence",
)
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
        if self.format == "table":
            from disambig.batch import display

            if self.unit == "resolution":
                return display.resolutions(results, kept)
            return display.documents(results, kept)
        if self.format == "conllu":
            from disambig.batch.conllu import document

            return "".join(map(document, results, kept)).encode()
        if self.format != "jsonl" and self.unit != "resolution":
            flat = _token_rows if self.unit == "token" else _mention_rows
            pairs = zip(results, kept, strict=True)
            lines = (row | more for result, more in pairs for row in flat(result))
            return encode_rows(lines, self.columns, self.format)
        for result, more in zip(results, kept, strict=True):
            result.update(more)
        return encode_rows(results, self.columns, self.format)

    def _kept(self, row: Row) -> Result:
        if self.format in ("csv", "tsv", "parquet") and (late := row.kept.keys() - self.kept):
            raise UserError(
                f"Row {row.number} has a column {min(late)} that the first rows lack, and"
                f" {self.format} cannot add one. Name the columns with --keep, or write jsonl."
            )
        return {self.kept_name(name): value for name, value in row.kept.items()}


def covering_mentions(tagged: Result) -> Iterator[tuple[Result, Result | None]]:
    """Each token with the mention that it is part of."""
    mentions = iter(tagged["mentions"])
    mention = next(mentions, None)
    for token in tagged["tokens"]:
        while mention and mention["end"] <= token["start"]:
            mention = next(mentions, None)
        yield token, mention if mention and mention["start"] < token["end"] else None


def _mention_rows(tagged: Result) -> Iterator[Result]:
    return (mention | {"id": tagged.get("id")} for mention in tagged["mentions"])


def _token_rows(tagged: Result) -> Iterator[Result]:
    for token, mention in covering_mentions(tagged):
        row = token | {"id": tagged.get("id")}
        if mention:
            row |= {column: mention[key] for column, key in _COVERING.items()}
            row["explanation"] = mention.get("explanation")
        yield row
