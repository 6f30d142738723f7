"""Text with concept labels: a sentence a row with its tokens, or a token a row."""

import json
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from disambig.files.columns import option_name
from disambig.files.fields import START, Field, as_text, as_whole_number
from disambig.files.reader import Row, read_rows
from disambig.files.source import Source
from extract.errors import UserError
from extract.spelling import normalize

_UNLABELLED = re.compile(r"[-‐−ー]*|na|n/a|#n/a|nan|null|none")
# A spreadsheet drops the zeros of 1.2400. The paragraph in 1.2410-27 is finer than a concept.
_NUMBER = re.compile(r"([1-4])[.,](\d{1,4})(?:-\d+)*(?:[\s&;,、|/]+|$)")


class Label(NamedTuple):
    start: int
    gold: frozenset[str]
    polysemous: bool | None = None  # where the file itself lists the candidates


@dataclass(frozen=True)
class Document:
    id: Any
    text: str
    labels: Sequence[Label]


def concepts_in(cell: Any) -> frozenset[str]:
    """The 分類語彙表 numbers of `1.2410`, `1.2410&1.5501` or a list. None if it is unlabelled."""
    if isinstance(cell, list):
        return frozenset().union(*map(concepts_in, cell))
    typed = normalize(as_text(cell)).strip()
    if _NUMBER.sub("", typed) and not _UNLABELLED.fullmatch(typed):
        raise ValueError("is not a 分類語彙表 number such as 1.2410")
    return frozenset(f"{kind}.{item:0<4}" for kind, item in _NUMBER.findall(typed))


def _concepts_or_tokens(cell: Any) -> frozenset[str] | list[dict[str, Any]]:
    if isinstance(cell, str) and cell.lstrip().startswith("["):
        with suppress(ValueError, RecursionError):
            cell = json.loads(cell)
    if isinstance(cell, list) and all(isinstance(token, dict) for token in cell):
        return cell
    return concepts_in(cell)


_CONCEPT = Field(
    "concept",
    "tokens gold label wlsp 短単位分類語彙表 分類語彙表番号 分類語彙表 分類番号 正解 ラベル",
    _concepts_or_tokens,
)
_SURFACE = Field(
    "surface",
    "書字形出現形 表層形 出現形 原文文字列 キー 書字形 form token word 単語 text",
    as_text,
    required=False,
)
_DOCUMENT = Field(
    "document", "サンプル サンプルID sample sample_id doc doc_id 文書", required=False
)
_SENTENCE = Field("sentence", "sentence_id sent_id 文ID 文番号 文境界 文頭ラベル", required=False)
NAMEABLE = (_SURFACE, _CONCEPT, _DOCUMENT, _SENTENCE, START)


def read_documents(source: Source) -> list[Document]:
    documents, samples = [], defaultdict(list)
    for row in read_rows(source, [*NAMEABLE, Field("id", required=False)]):
        if row.values["surface"] is None:
            advice = f"Join them to their text, or name the column with {option_name(_SURFACE)}."
            raise source.error(row.number, f"there are labels but no column of text. {advice}")
        if isinstance(row.values["concept"], list):
            documents.append(_sentence(source, row))
        else:
            samples[row.values["document"]].append(row)
    documents += (_sample(source, name, rows) for name, rows in samples.items())
    if not any(document.labels for document in documents):
        raise UserError(f"{source} has no labelled token.")
    return documents


def _sentence(source: Source, row: Row) -> Document:
    text, labels = row.values["surface"], []
    for number, token in enumerate(row.values["concept"], 1):
        try:
            labels.append(_label(token, text))
        except ValueError as error:
            raise source.error(row.number, f"in token {number}, {error}.") from None
    return Document(row.values["id"], text, [label for label in labels if label.gold])


def _label(token: dict[str, Any], text: str) -> Label:
    values: dict[str, Any] = {}
    for name, convert in {"start": as_whole_number, "gold": concepts_in}.items():
        try:
            values[name] = convert(token[name])
        except KeyError:
            raise ValueError(f"{name} is missing") from None
        except ValueError as error:
            raise ValueError(f"the {name}, {token[name]!r:.40}, {error}") from None
    start, surface = values["start"], str(token.get("surface") or "")
    if start is None:
        raise ValueError("the start is empty")
    if start >= len(text) or not text.startswith(surface, start):
        raise ValueError(f"the text does not have {surface or 'a character'} at {start}")
    candidates = token.get("candidates")
    return Label(**values, polysemous=len(candidates) > 1 if isinstance(candidates, list) else None)


def _sample(source: Source, name: Any, rows: list[Row]) -> Document:
    """The tokens of one document, joined, with a line for each sentence."""
    parts, labels, length = [], [], 0
    for row, opens in _in_order(rows):
        surface, gold = unicodedata.normalize("NFC", row.values["surface"]), row.values["concept"]
        surface = surface.strip() or surface  # padding would take the token's label
        if gold and not surface:
            raise source.error(row.number, "a label has no text. Was it joined by its position?")
        parts.append("\n" * opens + surface)
        length += len(parts[-1])
        if gold:
            labels.append(Label(length - len(surface), gold))
    return Document(name, "".join(parts), labels)


def _in_order(rows: list[Row]) -> Iterator[tuple[Row, bool]]:
    """Each token, and whether the file says that it opens a later sentence.

    A join leaves rows in any order, so they follow their positions wherever those are unique.
    """
    starts = [row.values["start"] for row in rows]
    if None not in starts and len(set(starts)) == len(starts):
        rows = sorted(rows, key=lambda row: row.values["start"])
    marks = [(row.values["sentence"] or "").upper() for row in rows]
    flags = set(marks) <= {"B", "I", ""}  # BCCWJ marks the first token of each sentence
    for place, (row, mark) in enumerate(zip(rows, marks, strict=True)):
        yield row, place > 0 and (mark == "B" if flags else mark != marks[place - 1])
