"""Tagged text as CoNLL-U, with concepts and senses in the MISC column."""

import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import quote

from disambig.batch.formats import Result, covering_mentions
from disambig.files.writer import cell_text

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
_SPACE = re.compile(r"\s+")
_RESERVED = re.compile(r"[\s%|=]")

Word = tuple[Result, Result | None]  # a token and its mention


def document(tagged: Result, kept: Result) -> str:
    name, text = _one_line(tagged.get("id", 1)), tagged["text"]
    lines = []
    for number, words in enumerate(_sentences(tagged), 1):
        if number == 1:
            lines.append(f"# newdoc id = {name}")
            lines += (f"# meta::{_escape(key)} = {_one_line(each)}" for key, each in kept.items())
        lines.append(f"# sent_id = {_escape(name)}-{number}")
        lines.append(f"# text = {_one_line(text[words[0][0]['start'] : words[-1][0]['end']])}")
        lines += (_word_line(index, *word, text) for index, word in enumerate(words, 1))
        lines.append("")
    return "".join(f"{line}\n" for line in lines)


def _sentences(tagged: Result) -> Iterator[list[Word]]:
    """A sentence ends at a line break, or after a full stop and the marks that close it."""
    words: list[Word] = []
    stopped = False
    for token, mention in covering_mentions(tagged):
        if not token["surface"].strip():
            continue
        if words:
            gap = tagged["text"][words[-1][0]["end"] : token["start"]]
            closes = token["pos"].startswith(("補助記号-句点", "補助記号-括弧閉", "助詞", "助動詞"))
            in_mention = mention is not None and mention is words[-1][1]
            if not in_mention and ("\n" in gap or "\r" in gap or (stopped and not closes)):
                yield words
                words, stopped = [], False
        words.append((token, mention))
        stopped = token["pos"].startswith("補助記号-句点") or (
            stopped and token["pos"].startswith("補助記号")
        )
    if words:
        yield words


def _word_line(index: int, token: Result, mention: Result | None, text: str) -> str:
    misc = {
        "Concept": token["concept"],
        "ConceptConfidence": token["confidence"],
        "ConceptLabel": token["concept_label"],
    }
    if mention:
        misc["Mention"] = "B" if token["start"] <= mention["start"] else "I"
        misc["Sense"] = mention["sense"]
        misc["SenseArticle"] = mention["article"]
        misc["SenseConfidence"] = mention["confidence"]
    misc["SpaceAfter"] = None if text[token["end"] : token["end"] + 1].isspace() else "No"
    misc["TokenRange"] = f"{token['start']}:{token['end']}"
    levels = token["pos"].split("-")
    universal = _UNIVERSAL_POS.get("-".join(levels[:2])) or _UNIVERSAL_POS.get(levels[0], "X")
    form, lemma = _one_line(token["surface"]), _one_line(token["lemma"]) or "_"
    notes = "|".join(f"{key}={_escape(each)}" for key, each in misc.items() if each is not None)
    return f"{index}\t{form}\t{lemma}\t{universal}\t{token['pos']}\t_\t_\t_\t_\t{notes}"


def _one_line(value: Any) -> str:
    return _SPACE.sub(" ", cell_text(value)).strip()


def _escape(value: Any) -> str:
    return _RESERVED.sub(lambda match: quote(match[0]), str(value))
