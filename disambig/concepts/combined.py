"""The default method: a softmax over a word's concepts, of a weighted sum of evidence.

Training works out all that it can (see `disambig.training.concept_evidence`), so that a candidate
costs a few look-ups and one short dot product here.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from disambig.concepts.thesaurus import Candidates, Family, Thesaurus, families
from disambig.concepts.windows import sentence_starts
from disambig.senses.support import AS_WRITTEN, Support
from disambig.text.ragged import Array, expand, softmax
from disambig.text.strings import find
from disambig.text.tokens import Lexeme, Tokens
from disambig.text.vectors import Vectors

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
PRIORS = ("usual_sense", "like_concept", "like_line", "late_paragraph", "counter")
NEIGHBOUR_STEP = 1 / 16  # log ratios are stored as bytes, in this unit
COUNTERS = 1962  # 分類語彙表's item for 助数接辞

# The classes of 分類語彙表 that a part of speech may take: 1 体, 2 用, 3 相, 4 他. The three
# columns hold before a particle, before the copula, and elsewhere. The first match counts.
_CLASSES = {
    "動詞": ("2", "2", "2"),
    "動詞的": ("2", "2", "2"),
    "接続詞": ("4", "4", "4"),
    "感動詞": ("4", "4", "4"),
    "形状詞可能": ("1", "3", "1"),
    "サ変形状詞可能": ("1", "3", "1"),
    "副詞可能": ("1", "1", "13"),
    "名詞": ("1", "1", "1"),
    "名詞的": ("1", "1", "1"),
    "代名詞": ("1", "1", "1"),
    "接頭辞": ("13", "13", "13"),
}
_MODIFIER = ("3", "3", "3")


@dataclass(frozen=True, eq=False)
class Evidence:
    """What training has learnt of the senses. "Row" means a row of the word vectors."""

    priors: Array  # for each sense, the features named in `PRIORS`
    word_topics: Array  # a short vector for each row, longer for a rarer word
    sense_topics: Array  # and one for each sense, from the words of its paragraph
    columns: Array  # of each sense's concept in `neighbours`
    neighbours: Array  # [side, row, column]; the last row is zero, and stands for all later ones


class Content:
    """The content words of some tokens: the context that this method reads."""

    def __init__(self, tokens: Tokens, vectors: Vectors) -> None:
        self.tokens = np.flatnonzero(tokens.column(families) != Family.NONE)
        self.rows = tokens.lexicon.column(vectors.rows_of)[tokens.numbers[self.tokens]]
        sentences = np.cumsum(sentence_starts(tokens), dtype=np.int32)[self.tokens]
        self.starts = np.diff(sentences, prepend=-1) > 0

    def beside(self) -> tuple[Array, Array]:
        """The rows of the content words before and after each one in its sentence, or -1."""
        before = np.where(self.starts, -1, np.roll(self.rows, 1))
        return before, np.where(np.roll(self.starts, -1), -1, np.roll(self.rows, -1))


@dataclass(frozen=True)
class Combined:
    thesaurus: Thesaurus
    vectors: Vectors
    evidence: Evidence

    def words(self, tokens: Tokens, support: Support | None = None) -> Array:
        """The word of each token. Where タイ more likely than not means 鯛, it is that word."""
        words = self.thesaurus.words(tokens)
        if support:
            meant = (support.homophones != AS_WRITTEN) & (support.confidence > 0.5)
            meant &= tokens.column(families)[support.tokens] != Family.NONE
            words[support.tokens[meant]] = support.homophones[meant]
        return words

    def priors(self, asked: Candidates) -> dict[str, Array]:
        """The features of each candidate that need no context."""
        return dict(zip(PRIORS, self.evidence.priors.take(asked.senses, axis=0).T, strict=True))

    def features(
        self, tokens: Tokens, asked: Candidates, support: Support | None = None
    ) -> dict[str, Array]:
        """All the features of each candidate, by the names of their weights."""
        content = Content(tokens, self.vectors)
        places = np.searchsorted(content.tokens, asked.tokens)
        priors = self.priors(asked)
        after_numeral = np.roll(tokens.column(families) == Family.NUMERAL, 1)
        after_numeral &= ~sentence_starts(tokens)
        return priors | {
            "counter_after_numeral": priors["counter"] * after_numeral[asked.tokens][asked.owners],
            "part_of_speech": self._part_of_speech(tokens, asked),
            "topic": self._topic(content, places, asked),
            "neighbours": self._neighbours(content, places, asked),
            "wikipedia": self._wikipedia(asked, support),
        }

    def _part_of_speech(self, tokens: Tokens, asked: Candidates) -> Array:
        """Whether the concept's class suits the token: 安全 is 1 in 安全を, and 3 in 安全な."""
        following = np.roll(np.where(sentence_starts(tokens), 2, tokens.column(_column)), -1)
        suitable = tokens.lexicon.column(_classes)[
            tokens.numbers[asked.tokens], following[asked.tokens]
        ]
        suits: Array = suitable[asked.owners] >> self.thesaurus.branches[asked.concepts, 0] & 1
        return suits

    def _topic(self, content: Content, places: Array, asked: Candidates) -> Array:
        """How near the rest of the sentence is to the words of the sense's paragraph."""
        topics = self.evidence.word_topics.take(content.rows, axis=0)
        sentences = np.add.reduceat(topics, np.flatnonzero(content.starts))
        rest = sentences.take(np.cumsum(content.starts)[places] - 1, axis=0)
        rest -= topics.take(places, axis=0)
        lengths = np.sqrt(np.einsum("ij,ij->i", rest, rest)) + 1e-3
        senses = self.evidence.sense_topics.take(asked.senses, axis=0)
        products: Array = np.einsum("ij,ij->i", rest.take(asked.owners, axis=0), senses)
        products /= lengths[asked.owners]
        return products

    def _neighbours(self, content: Content, places: Array, asked: Candidates) -> Array:
        """log Pr(word | concept) / Pr(word), for the content word on either side."""
        columns, total = self.evidence.columns[asked.senses], np.zeros(len(asked.senses))
        for table, rows in zip(self.evidence.neighbours, content.beside(), strict=True):
            total += table[np.minimum(rows[places], len(table) - 1)[asked.owners], columns]
        return total * NEIGHBOUR_STEP

    def _wikipedia(self, asked: Candidates, support: Support | None) -> Array:
        """The confidence in the token's Wikipedia sense, if its kind is this concept.

        A kind that is only in the same section of the thesaurus counts half.
        """
        values = np.zeros(len(asked.senses))
        if support:
            tokens, kinds, _, confidence = support
            places = np.where(kinds < 0, -1, find(asked.tokens, tokens))
            starts = asked.offsets[places]
            owners, at = expand(starts, np.where(places < 0, starts, asked.offsets[places + 1]))
            ours, theirs = asked.concepts[at], kinds[owners]
            sections = self.thesaurus.branches[:, 2]
            related = (sections[ours] == sections[theirs]) & (sections[ours] > 0)
            values[at] = confidence[owners] * np.where(ours == theirs, 1, related / 2)
        return values


def probabilities(features: dict[str, Array], offsets: Array) -> Array:
    scores = np.zeros(offsets[-1])
    for name, values in features.items():
        scores += weights()[name] * values
    return softmax(scores, offsets)


@cache
def weights() -> dict[str, float]:
    """As `python -m eval.benchmarks.concept_model` fitted them."""
    fitted: dict[str, float] = json.loads(WEIGHTS_FILE.read_bytes())
    return fitted


def _column(lexemes: Sequence[Lexeme]) -> Array:
    """The column of `_CLASSES` that holds before each lexeme."""
    return np.array([{"助詞": 0, "助動詞": 1}.get(x.pos[0], 2) for x in lexemes], np.int8)


def _classes(lexemes: Sequence[Lexeme]) -> Array:
    return np.array([_class_bits(lexeme.pos[:3]) for lexeme in lexemes], np.int8).reshape(-1, 3)


@cache
def _class_bits(pos: tuple[str, ...]) -> list[int]:
    row = next((row for level, row in _CLASSES.items() if level in pos), _MODIFIER)
    return [sum(1 << int(digit) for digit in cell) for cell in row]
