"""Where a word stands in its text, and the words around it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from disambig.text.ragged import Array, expand, offsets_of, owners_of
from disambig.text.strings import short
from disambig.text.tokens import Lexeme, Tokens, terms

_CONTENT = {"名詞", "動詞", "形容詞", "形状詞"}
_LIGHT = {"非自立可能", "助動詞語幹"}  # する, ある, よう
_SIDES = np.array([0x51ED270B1F2A9C47, 0xA3C59AC36D1E8B25], np.uint64)
_NEIGHBOURHOOD = 3


def is_content(lexemes: Sequence[Lexeme]) -> Array:
    return np.array(
        [
            (pos[0] in _CONTENT and pos[1] not in _LIGHT) or pos[:2] == ("接尾辞", "名詞的")
            for pos in (lexeme.pos for lexeme in lexemes)
        ],
        bool,
    )


class Spans(NamedTuple):
    """Runs of tokens, `first:end`, each inside one text."""

    texts: Array
    first: Array
    end: Array

    def take(self, rows: Array) -> "Spans":
        return Spans(self.texts[rows], self.first[rows], self.end[rows])


def covering(tokens: Tokens, texts: Array, starts: Array, ends: Array) -> Spans:
    """The tokens that overlap each range of characters."""
    places = tokens.owners << 32
    first = np.searchsorted(places | tokens.ends, texts << 32 | starts, "right")
    end = np.searchsorted(places | tokens.starts, texts << 32 | ends)
    return Spans(texts, first, np.maximum(first, end))


def collocations(tokens: Tokens, spans: Spans) -> tuple[Array, Array, Array]:
    """What stands beside each span: the next token and the next content word, on both sides.

    Returns (span, token, term), where the term is marked with its side.
    """
    content = np.concatenate([[-9], np.flatnonzero(tokens.column(is_content)), [len(tokens) + 9]])
    before = content[np.searchsorted(content, spans.first) - 1]
    after = content[np.searchsorted(content, spans.end)]
    beside = np.stack([spans.first - 1, spans.end, before, after], axis=1)
    lowest = np.maximum(tokens.offsets[spans.texts], spans.first - _NEIGHBOURHOOD)
    highest = np.minimum(tokens.offsets[spans.texts + 1], spans.end + _NEIGHBOURHOOD)
    usable = (beside >= lowest[:, None]) & (beside < highest[:, None])
    usable &= (spans.first < spans.end)[:, None]
    usable[:, 2:] &= beside[:, 2:] != beside[:, :2]
    owners, slots = np.nonzero(usable)
    found = beside[usable]
    return owners, found, tokens.column(terms)[found] ^ _SIDES[slots % 2]


@dataclass(frozen=True)
class Bags:
    """Bags of distinct terms."""

    offsets: Array
    terms: Array
    tokens: Array  # one token of each term: the one nearest to the word in question
    counts: Array
    distances: Array  # of that token from the word, in tokens

    @classmethod
    def of(cls, size: int, owners: Array, terms: Array, tokens: Array, distances: Array) -> "Bags":
        keys = owners << 32 | short(terms)
        order = np.argsort(keys)
        starts = np.flatnonzero(np.diff(keys[order], prepend=-1))
        nearest = np.minimum.reduceat((distances << 32 | tokens)[order], starts)
        offsets = offsets_of(np.bincount(owners[order[starts]], minlength=size))
        counts = np.diff(starts, append=len(keys))
        return cls(offsets, terms[order[starts]], nearest & 0xFFFFFFFF, counts, nearest >> 32)

    @cached_property
    def owners(self) -> Array:
        return owners_of(self.offsets)

    def sums(self, values: Array) -> Array:
        """One value for each term, added up by bag."""
        return np.bincount(self.owners, values, len(self.offsets) - 1)

    def take(self, rows: Array) -> "Bags":
        _, kept = expand(self.offsets[rows], self.offsets[rows + 1])
        return self._only(kept, np.diff(self.offsets)[rows])

    def heaviest(self, weights: Array, most: int) -> "Bags":
        """At most so many terms of each bag. Weights lie between 0 and 1."""
        ranks = ((1 - weights) * 0xFFF).astype(np.int64)
        order = np.sort(self.owners << 40 | ranks << 28 | np.arange(len(ranks))) & 0xFFFFFFF
        sizes = np.minimum(np.diff(self.offsets), most)
        return self._only(order[expand(self.offsets[:-1], self.offsets[:-1] + sizes)[1]], sizes)

    def _only(self, kept: Array, sizes: Array) -> "Bags":
        columns = (self.terms, self.tokens, self.counts, self.distances)
        return Bags(offsets_of(sizes), *(column[kept] for column in columns))


def texts_as_bags(tokens: Tokens) -> Bags:
    """The content words of each text."""
    kept = np.flatnonzero(tokens.column(is_content))
    found = tokens.column(terms)[kept]
    return Bags.of(len(tokens.texts), tokens.owners[kept], found, kept, np.zeros_like(kept))


def contexts(tokens: Tokens, spans: Spans, groups: Array, size: int, reach: int) -> Bags:
    """The content words within `reach` of them on each side of a group's spans.

    The word itself is left out, also where it recurs. An empty span stands for a word that its
    text does not hold: the whole text is then equally near.
    """
    content = np.flatnonzero(tokens.column(is_content))
    lowest, first, end, highest = np.searchsorted(
        content,
        [tokens.offsets[spans.texts], spans.first, spans.end, tokens.offsets[spans.texts + 1]],
    )
    absent = spans.first == spans.end
    highest = np.where(absent, highest, np.minimum(highest, end + reach))
    owners, places = expand(np.maximum(lowest, first - reach), highest)
    near = content[places]
    distances = np.maximum(spans.first[owners] - near, near + 1 - spans.end[owners])
    distances[absent[owners]] = _NEIGHBOURHOOD
    every_term = np.append(tokens.column(terms), np.uint64(0))
    own = every_term[np.where(spans.end - spans.first == 1, spans.first, -1)]
    kept = (distances > 0) & (every_term[near] != own[owners])
    near = near[kept]
    return Bags.of(size, groups[owners[kept]], every_term[near], near, distances[kept])
