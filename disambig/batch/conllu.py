"""Tagged text as CoNLL-U, with concepts and senses in the MISC column."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import lru_cache
from operator import itemgetter
from typing import Any
from urllib.parse import quote

from disambig.files.cells import cell_text

Result = dict[str, Any]

# By the first two levels of Sudachi's part of speech, else by the first.
_UNIVERSAL_POS = {
    "名詞": "NOUN",
    "名詞-固有名詞": "PROPN",
    "名詞-数詞": "NUM",
    "代名詞": "PRON",
    "動詞": "VERB",
    "形容詞": "ADJ",
    "形状詞": "ADJ",
    "形状詞-助動詞語幹": "AUX",
    "連体詞": "DET",
    "副詞": "ADV",
    "接続詞": "CCONJ",
    "感動詞": "INTJ",
    "助動詞": "AUX",
    "助詞": "ADP",
    "助詞-接続助詞": "SCONJ",
    "助詞-準体助詞": "SCONJ",
    "助詞-終助詞": "PART",
    "接頭辞": "NOUN",
    "接尾辞": "PART",
    "接尾辞-名詞的": "NOUN",
    "記号": "SYM",
    "補助記号": "PUNCT",
    "補助記号-一般": "SYM",
    "補助記号-ＡＡ": "SYM",
}
_RESERVED = re.compile(r"[\s%|=]")
_CLOSING = ("補助記号-句点", "補助記号-括弧閉", "助詞", "助動詞")  # these never open a sentence
_CACHED_WORDS = 100_000


def covering_mentions(tagged: Result) -> list[Result | None]:
    """For each token, the mention that it is part of."""
    tokens = tagged["tokens"]
    covering: list[Result | None] = [None] * len(tokens)
    for mention in tagged["mentions"]:
        first = bisect_right(tokens, mention["start"], key=itemgetter("end"))
        end = bisect_left(tokens, mention["end"], key=itemgetter("start"))
        covering[first:end] = [mention] * (end - first)
    return covering


def document(tagged: Result, kept: Result) -> str:
    name, text = _one_line(tagged.get("id", 1)), tagged["text"]
    lines = [f"# newdoc id = {name}"]
    lines += (f"# meta::{_escape(key)} = {_one_line(value)}" for key, value in kept.items())
    number = 0
    for number, words in enumerate(_sentences(tagged), 1):
        lines.append(f"# sent_id = {_escape(name)}-{number}")
        lines.append(f"# text = {_one_line(text[words[0][0]['start'] : words[-1][0]['end']])}")
        for index, (token, mention) in enumerate(words, 1):
            start, end, concept = token["start"], token["end"], token["concept"]
            columns = _columns(token["surface"], token["lemma"], token["pos"])
            notes = (
                _concept(concept, token["concept_label"], token["confidence"]) if concept else ""
            )
            if mention:
                notes += _sense(mention, "B" if start <= mention["start"] else "I")
            space = "" if text[end : end + 1].isspace() else "SpaceAfter=No|"
            lines.append(f"{index}\t{columns}\t{notes}{space}TokenRange={start}:{end}")
        lines.append("")
    return "\n".join([*lines, ""]) if number else ""


def _sentences(tagged: Result) -> Iterator[list[tuple[Result, Result | None]]]:
    """A sentence ends at a line break, or after a full stop and the marks that close it."""
    words: list[tuple[Result, Result | None]] = []
    stopped, last_end = False, 0
    for token, mention in zip(tagged["tokens"], covering_mentions(tagged), strict=True):
        if not token["surface"].strip():
            continue
        pos = token["pos"]
        if words and (stopped or token["start"] > last_end):
            gap = tagged["text"][last_end : token["start"]]
            breaks = "\n" in gap or "\r" in gap or (stopped and not pos.startswith(_CLOSING))
            if breaks and (mention is None or mention is not words[-1][1]):
                yield words
                words, stopped = [], False
        words.append((token, mention))
        stopped = pos.startswith("補助記号" if stopped else "補助記号-句点")
        last_end = token["end"]
    if words:
        yield words


@lru_cache(_CACHED_WORDS)
def _columns(surface: str, lemma: str, pos: str) -> str:
    """FORM to DEPS."""
    levels = pos.split("-")
    universal = _UNIVERSAL_POS.get("-".join(levels[:2])) or _UNIVERSAL_POS.get(levels[0], "X")
    return f"{_one_line(surface)}\t{_one_line(lemma) or '_'}\t{universal}\t{pos}\t_\t_\t_\t_"


def _concept(concept: str, label: str, confidence: float) -> str:
    return f"Concept={concept}|ConceptConfidence={confidence}|ConceptLabel={_escape(label)}|"


def _sense(mention: Result, place: str) -> str:
    keys = {"Sense": "sense", "SenseArticle": "article", "SenseConfidence": "confidence"}
    given = ((name, mention[key]) for name, key in keys.items() if mention[key] is not None)
    return f"Mention={place}|" + "".join(f"{name}={_escape(str(value))}|" for name, value in given)


def _one_line(value: Any) -> str:
    return " ".join(cell_text(value).split())


@lru_cache(_CACHED_WORDS)
def _escape(text: str) -> str:
    return _RESERVED.sub(lambda match: quote(match[0]), text)
