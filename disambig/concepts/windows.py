"""The words on either side of a token."""

from collections.abc import Sequence

import numpy as np

from disambig.text.ragged import Array
from disambig.text.tokens import Lexeme, Tokens

_SYMBOLS = {"補助記号", "記号", "空白"}


def is_symbol(lexemes: Sequence[Lexeme]) -> Array:
    return np.array([lexeme.pos[0] in _SYMBOLS for lexeme in lexemes], bool)


def ends_sentence(lexemes: Sequence[Lexeme]) -> Array:
    return np.array([x.pos[1] == "句点" or "\n" in x.lemma for x in lexemes], bool)


def sentences(tokens: Tokens) -> Array:
    """A number for each token, which grows from one sentence or text to the next."""
    ends = tokens.column(ends_sentence)
    numbers: Array = np.cumsum(ends) - ends + tokens.owners
    return numbers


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
