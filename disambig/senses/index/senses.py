"""The compiled form of a run of entries. Runs can be laid end to end."""

from dataclasses import dataclass
from functools import cached_property

import orjson

from disambig.results import Sense
from disambig.senses.index.postings import Postings
from disambig.text.ragged import Array, offsets_of


@dataclass(frozen=True)
class SenseIndex:
    # For each entry.
    sizes: Array  # its number of senses
    link_trust: Array  # the share of the word's uses for which editors' links to these senses speak
    # For each sense.
    record_sizes: Array
    has_link: Array
    link_shares: Array  # of the word's links that point at its article
    dominance: Array  # of the primary sense of a frequent word; else 0
    traits: Array  # a column for each of `TRAITS`
    namesakes: Array  # two flags: it is a work; its gloss has a name in it
    topics: Array  # an int8 vector
    topic_scales: Array
    kinds: Array  # the thesaurus concept of its definition's head noun, or -1
    homophones: Array  # see `Support`
    # Lists, end to end.
    records: Array  # each sense's `Sense`, as JSON
    gloss: Postings
    summary: Postings
    body: Postings
    title: Postings  # what the article's title adds to the word
    usage: Postings  # what stands beside the word in the article

    @cached_property
    def offsets(self) -> Array:
        return offsets_of(self.sizes)

    @cached_property
    def _record_offsets(self) -> Array:
        return offsets_of(self.record_sizes)

    def read(self, senses: Array) -> list[Sense]:
        records, offsets = self.records.data, self._record_offsets
        bounds = zip(offsets[senses].tolist(), offsets[senses + 1].tolist(), strict=True)
        return [orjson.loads(records[start:end]) for start, end in bounds]
