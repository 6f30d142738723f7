"""Sudachi's short units as arrays.

Sudachi is the floor of our running time, so a token costs only two calls into it. All else is
asked once for each dictionary entry (a `Lexeme`), and reaches tokens by array indexing.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any, NamedTuple

import numpy as np
import sudachipy

from disambig.text.ragged import Array, expand, offsets_of, owners_of
from disambig.text.strings import hashes
from extract.spelling import normalize

# Sudachi takes 49,149 bytes, and 65,535 after normalising; one character can grow to 33.
_PIECE = 1900
_BREAK = re.compile(r".*[。\n]|.*[\s、！？!?]", re.S)
_SURROGATE = re.compile("[\ud800-\udfff]")
_FIRST_UNLISTED_ID = 0xF << 28  # Sudachi's ids from here on say only the part of speech
_MOST_LEXEMES = 400_000


class Lexeme(NamedTuple):
    """One entry of Sudachi's dictionary, or one spelling that it does not list."""

    spelling: str  # as written, with width and case folded
    lemma: str  # dictionary form: 食べる for 食べ
    normalized: str  # one form for all spellings: 刺し身 for 刺身
    reading: str  # of the dictionary form, in katakana
    pos: tuple[str, ...]  # UniDic's six levels
    synonym_groups: tuple[int, ...]
    listed: bool = True  # False for numerals and for words that Sudachi only guessed at


Describe = Callable[[Sequence[Lexeme]], Array]


@dataclass
class Lexicon:
    """The lexemes met so far, and arrays of facts about them."""

    lexemes: list[Lexeme] = field(default_factory=list)
    numbers: dict[Any, int] = field(default_factory=dict)
    _columns: dict[Describe, Array] = field(default_factory=dict)

    def column(self, describe: Describe) -> Array:
        """`describe(lexemes)`, computed only for the lexemes that are new since the last call."""
        known = self._columns.get(describe)
        if known is None:
            known = describe(self.lexemes)
        elif len(known) < len(self.lexemes):
            known = np.concatenate([known, describe(self.lexemes[len(known) :])])
        self._columns[describe] = known
        return known


@dataclass(frozen=True)
class Tokens:
    """The tokens of several texts, end to end. They tile each text; none is empty."""

    texts: Sequence[str]
    offsets: Array  # text i has tokens offsets[i]:offsets[i + 1]
    starts: Array  # in characters of the token's own text
    ends: Array
    numbers: Array  # of each token's lexeme in `lexicon`
    lexicon: Lexicon

    def __len__(self) -> int:
        return len(self.numbers)

    @cached_property
    def owners(self) -> Array:
        """The number of each token's text."""
        return owners_of(self.offsets)

    def column(self, describe: Describe) -> Array:
        """A fact for each token. `describe` is the cache key: pass a function or bound method."""
        facts: Array = self.lexicon.column(describe)[self.numbers]
        return facts

    def take(self, texts: Array) -> "Tokens":
        """The tokens of some of the texts."""
        _, rows = expand(self.offsets[texts], self.offsets[texts + 1])
        offsets = offsets_of(self.offsets[texts + 1] - self.offsets[texts])
        columns = self.starts[rows], self.ends[rows], self.numbers[rows]
        return Tokens([self.texts[n] for n in texts.tolist()], offsets, *columns, self.lexicon)


def terms(lexemes: Sequence[Lexeme]) -> Array:
    """The hash of each normalised form: the key of a word in every table."""
    return hashes([lexeme.normalized for lexeme in lexemes])


@cache
def dictionary() -> sudachipy.Dictionary:
    return sudachipy.Dictionary(dict="core")


class Analyzer:
    """Tokenises texts of any length. Not for use by two threads at once."""

    def __init__(self) -> None:
        self._tokenizer = dictionary().tokenizer(mode="A")
        self._lexicon = Lexicon()

    def analyze(self, texts: Sequence[str]) -> Tokens:
        if len(self._lexicon.lexemes) > _MOST_LEXEMES:
            self._lexicon = Lexicon()
        known = self._lexicon.numbers.get
        numbers: list[int] = []
        ends: list[int] = []
        pieces: list[tuple[int, int, int]] = []
        for owner, text in enumerate(texts):
            for shift, piece in _pieces(text):
                morphemes = self._tokenizer.tokenize(piece)
                for morpheme in morphemes:
                    number = known(morpheme.word_id())
                    numbers.append(self._learn(morpheme) if number is None else number)
                    ends.append(morpheme.end())
                pieces.append((owner, shift, len(morphemes)))
        return self._tokens(texts, np.array(pieces, np.int64).reshape(-1, 3), numbers, ends)

    def _tokens(
        self, texts: Sequence[str], pieces: Array, numbers: list[int], piece_ends: list[int]
    ) -> Tokens:
        owners, shifts = np.repeat(pieces[:, :2], pieces[:, 2], axis=0).T
        ends = np.array(piece_ends, np.int64) + shifts
        starts = np.where(np.diff(owners, prepend=-1) == 0, np.roll(ends, 1), 0)
        kept = starts < ends  # `…` and `㍿` leave empty tokens behind them
        offsets = offsets_of(np.bincount(owners[kept], minlength=len(texts)))
        kept_numbers = np.array(numbers, np.int64)[kept]
        return Tokens(texts, offsets, starts[kept], ends[kept], kept_numbers, self._lexicon)

    def _learn(self, morpheme: sudachipy.Morpheme) -> int:
        key: Any = morpheme.word_id()
        if key >= _FIRST_UNLISTED_ID:
            key = (key, morpheme.surface())
        lexicon = self._lexicon
        number = lexicon.numbers.setdefault(key, len(lexicon.lexemes))
        if number == len(lexicon.lexemes):
            lexicon.lexemes.append(_lexeme(morpheme))
        return number


def _lexeme(morpheme: sudachipy.Morpheme) -> Lexeme:
    pos, lemma = morpheme.part_of_speech(), morpheme.dictionary_form()
    inflects = pos[5] != "*"
    base = morpheme.dictionary_form_morpheme() if inflects else morpheme
    # One entry also stands for other widths and cases, and for `…` as well as `.`: what we
    # keep of it must not depend on which of them came first.
    listed = morpheme.word_id() < _FIRST_UNLISTED_ID
    spelling = normalize(lemma if listed and not inflects else morpheme.surface())
    groups = tuple(base.synonym_group_ids())
    normalized = morpheme.normalized_form()
    return Lexeme(spelling, lemma, normalized, base.reading_form(), pos, groups, listed)


def _pieces(text: str) -> Iterator[tuple[int, str]]:
    """Parts that Sudachi accepts, cut after sentences where possible, each with its offset."""
    text = _SURROGATE.sub("\ufffd", text)
    start = 0
    while len(text) - start > _PIECE:
        found = _BREAK.match(text, start, start + _PIECE)
        end = found.end() if found else start + _PIECE
        yield start, text[start:end]
        start = end
    yield start, text[start:]
