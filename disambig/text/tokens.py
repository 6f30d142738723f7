"""Sudachi's short units as arrays.

Sudachi is the floor of our running time, so a token costs only two calls into it. All else is
asked once for each dictionary entry (a `Lexeme`), and reaches tokens by array indexing.
"""

import re
from array import array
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
_MOST_UNITS = 400_000


class Lexeme(NamedTuple):
    """One entry of Sudachi's dictionary, or one spelling that it does not list."""

    spelling: str  # as written, with width and case folded
    lemma: str  # dictionary form: 食べる for 食べ
    normalized: str  # one form for all spellings: 刺し身 for 刺身
    reading: str  # of the dictionary form, in katakana
    pos: tuple[str, ...]  # UniDic's six levels
    synonym_groups: tuple[int, ...]
    listed: bool = True  # False for numerals and for words that Sudachi only guessed at
    continues_name: bool = False  # 経済 and 新聞 in 日本経済新聞


Describe = Callable[[Sequence[Lexeme]], Array]


@dataclass
class Lexicon:
    """The lexemes met so far, and arrays of facts about them."""

    lexemes: list[Lexeme] = field(default_factory=list)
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
    """Tokenises texts of any length. Not for use by two threads at once.

    It asks Sudachi for long units, and splits each into short ones only when it first meets it.
    """

    def __init__(self) -> None:
        self._tokenizer = dictionary().tokenizer(mode="C")
        self._forget()

    def _forget(self) -> None:
        self._lexicon = Lexicon()
        self._numbers: dict[Lexeme, int] = {}
        self._units: dict[Any, int] = {}
        # Unit i has the parts `_offsets[i]:_offsets[i + 1]`.
        self._offsets, self._part_lexemes, self._part_lengths = (array("q") for _ in range(3))
        self._offsets.append(0)

    def analyze(self, texts: Sequence[str]) -> Tokens:
        if len(self._units) > _MOST_UNITS:
            self._forget()
        known, tokenize = self._units.get, self._tokenizer.tokenize
        units: list[int] = []
        for text in texts:
            for piece in _pieces(text):
                units += [
                    known(unit.word_id() << 16 | len(unit)) or self._learn(unit)
                    for unit in tokenize(piece)
                ]
        met, offsets = np.array(units, np.int64), np.asarray(self._offsets)
        _, parts = expand(offsets[met - 1], offsets[met])
        lengths = np.asarray(self._part_lengths)[parts]
        places, text_places = offsets_of(lengths), offsets_of([len(text) for text in texts])
        bounds = np.searchsorted(places, text_places)
        starts = places[:-1] - np.repeat(text_places[:-1], np.diff(bounds))
        numbers = np.asarray(self._part_lexemes)[parts]
        return Tokens(texts, bounds, starts, starts + lengths, numbers, self._lexicon)

    def _learn(self, unit: sudachipy.Morpheme) -> int:
        """The number of a long unit, from 1 on."""
        key: Any = unit.word_id() << 16 | len(unit)
        if unit.word_id() >= _FIRST_UNLISTED_ID:
            key = (key, unit.surface(), unit.normalized_form())
        if key not in self._units:
            name = unit.part_of_speech()[1] == "固有名詞"
            parts = unit.split("A", add_single=False) or [unit]  # `add_single` panics in 0.7
            for place, part in enumerate(filter(len, parts)):  # `…` and `㍿` leave empty parts
                lexeme = _lexeme(part, continues_name=name and place > 0)
                if lexeme not in self._numbers:
                    self._numbers[lexeme] = len(self._numbers)
                    self._lexicon.lexemes.append(lexeme)
                self._part_lexemes.append(self._numbers[lexeme])
                self._part_lengths.append(len(part))
            self._units[key] = len(self._offsets)
            self._offsets.append(len(self._part_lengths))
        return self._units[key]


def _lexeme(morpheme: sudachipy.Morpheme, continues_name: bool) -> Lexeme:
    pos, lemma = morpheme.part_of_speech(), morpheme.dictionary_form()
    inflects = pos[5] != "*"
    base = morpheme.dictionary_form_morpheme() if inflects else morpheme
    # One entry also stands for other widths and cases, and for `…` as well as `.`: what we
    # keep of it must not depend on which of them came first.
    listed = morpheme.word_id() < _FIRST_UNLISTED_ID
    spelling = normalize(lemma if listed and not inflects else morpheme.surface())
    groups = tuple(base.synonym_group_ids())
    normalized, reading = morpheme.normalized_form(), base.reading_form()
    return Lexeme(spelling, lemma, normalized, reading, pos, groups, listed, continues_name)


def _pieces(text: str) -> Iterator[str]:
    """Parts that Sudachi accepts, cut after sentences where possible."""
    text = _SURROGATE.sub("\ufffd", text)
    start = 0
    while len(text) - start > _PIECE:
        found = _BREAK.match(text, start, start + _PIECE)
        end = found.end() if found else start + _PIECE
        yield text[start:end]
        start = end
    yield text[start:]
