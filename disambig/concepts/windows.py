"""The words on either side of a token."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from disambig.concepts.thesaurus import Thesaurus
from disambig.text.ragged import Array
from disambig.text.tokens import Lexeme, Tokens, terms
from disambig.text.vectors import Vectors

_SYMBOLS = {"補助記号", "記号", "空白"}


def is_symbol(lexemes: Sequence[Lexeme]) -> Array:
    return np.array([lexeme.pos[0] in _SYMBOLS for lexeme in lexemes], bool)


def ends_sentence(lexemes: Sequence[Lexeme]) -> Array:
    return np.array([x.pos[1] == "句点" or "\n" in x.lemma for x in lexemes], bool)


def sentence_starts(tokens: Tokens) -> Array:
    """Whether each token is the first of a sentence or of a text."""
    starts = np.append(True, tokens.column(ends_sentence))
    starts[tokens.offsets] = True
    return starts[:-1]


@dataclass(frozen=True, eq=False)
class Text:
    """Tokens as the model knows them. `disambig.text.arrays.concatenate` joins several."""

    words: Array  # of the thesaurus, or -1
    rows: Array  # of the word vectors, or -1
    terms: Array  # the hash of the normalised form
    symbols: Array  # whether it is punctuation or space
    starts: Array  # whether it begins a sentence

    @classmethod
    def of(cls, tokens: Tokens, thesaurus: Thesaurus, vectors: Vectors) -> "Text":
        rows = tokens.column(vectors.rows_of).astype(np.int32)
        columns = tokens.column(terms), tokens.column(is_symbol), sentence_starts(tokens)
        return cls(thesaurus.words(tokens), rows, *columns)

    @cached_property
    def sentences(self) -> Array:
        return np.cumsum(self.starts)

    def window(self, targets: Array, reach: int) -> Array:
        """The words around each target in its sentence, with symbols skipped."""
        return window(~self.symbols, targets, reach, self.sentences)


def window(eligible: Array, targets: Array, reach: int, units: Array) -> Array:
    """For each target, the `reach` eligible tokens before it and after it, in text order.

    Where the target's unit (its sentence, say) has too few, the rest are -1.
    """
    nowhere = np.full(reach, -1)
    places = np.concatenate([nowhere, np.flatnonzero(eligible), nowhere])
    before = np.searchsorted(places[reach:-reach], targets)
    steps = np.arange(2 * reach)
    near = places[before[:, None] + steps + eligible[targets, None] * (steps >= reach)]
    return np.where(units[near] == units[targets, None], near, -1)


def at(values: Array, places: Array, outside: int = -1) -> Array:
    """`values[places]`, for places that come from `window`."""
    return np.where(places < 0, outside, values[places])
