"""An inverted index for each entry: which of its senses hold a term, and how often."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from disambig.senses.context import Bags
from disambig.text.ragged import Array, expand, offsets_of, owners_of
from disambig.text.strings import short

MOST = 0xFFFF  # senses of one entry, and repeats of one term


class Hits(NamedTuple):
    """One element for each pair of an asked term and a sense that holds it."""

    asked: Array  # the number of the asked term
    senses: Array  # the sense's place in its entry
    counts: Array


def tfidf(counts: Array, idf: Array) -> Array:
    weights: Array = (1 + np.log(counts)) * idf
    return weights


@dataclass(frozen=True)
class Postings:
    """One field of every sense, as rows sorted by entry, then term, then sense."""

    sizes: Array  # for each entry: its number of rows
    terms: Array
    runs: Array  # how many rows of this entry have this term
    senses: Array
    counts: Array
    norms: Array  # for each sense: the length of its TF-IDF vector
    lengths: Array  # for each sense: its number of content words

    @classmethod
    def of(cls, bags: Bags, idf: Array, sense_offsets: Array) -> "Postings":
        """From a bag for each sense, and the IDF of each of their terms."""
        entries = owners_of(sense_offsets)[bags.owners]
        keys = entries << 32 | short(bags.terms)
        order = np.argsort(keys, kind="stable")
        runs = np.diff(np.flatnonzero(np.diff(keys[order], prepend=-1)), append=len(keys))
        counts = np.minimum(bags.counts, MOST)
        return cls(
            sizes=np.bincount(entries, minlength=len(sense_offsets) - 1).astype(np.int32),
            terms=short(bags.terms)[order],
            runs=np.repeat(runs, runs).astype(np.uint16),
            senses=(bags.owners - sense_offsets[entries])[order].astype(np.uint16),
            counts=counts[order].astype(np.uint16),
            norms=np.sqrt(bags.sums(tfidf(counts, idf) ** 2)).astype(np.float32),
            lengths=bags.sums(counts).astype(np.float32),
        )

    @cached_property
    def _offsets(self) -> Array:
        return offsets_of(self.sizes)

    def search(self, entries: Array, terms: Array) -> Hits:
        """Look each term up in its own entry: many binary searches, a step of all at a time."""
        asked = np.flatnonzero(self.sizes[entries])
        wanted = short(terms[asked])
        first, size = self._offsets[entries[asked]], self.sizes[entries[asked]]
        last = first + size - 1
        for _ in range(int(size.max(initial=0)).bit_length()):
            half = size >> 1
            first += half * (self.terms.take(first + half) < wanted)
            size -= half
        first = np.minimum(first + (self.terms.take(first) < wanted), last)
        found = self.terms.take(first) == wanted
        first = first[found]
        owners, rows = expand(first, first + self.runs[first])
        return Hits(asked[found][owners], self.senses[rows], self.counts[rows].astype(np.float64))
