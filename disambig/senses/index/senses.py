"""The compiled form of a run of entries. Runs can be laid end to end."""

from dataclasses import dataclass
from functools import cached_property

import orjson

from disambig.results import Sense
from disambig.senses.index.postings import Postings
from disambig.text.ragged import Array, offsets_of

# What a sense is like whatever the context: the columns of `SenseIndex.traits`.
TRAITS = (
    "has_link",
    "has_article",
    "position",
    "bare_title",
    "qualified_title",
    "name_for_common_word",
    "work",
    "like_the_word",
    "link_share",
)


@dataclass(frozen=True)
class SenseIndex:
    # For each entry.
    sizes: Array  # its number of senses
    link_trust: Array  # the share of the word's uses for which editors' links are taken to speak
    # For each sense.
    record_sizes: Array
    traits: Array
    topics: Array  # two int8 vectors: of the gloss and its labels, and of all its text
    topic_scales: Array
    kinds: Array  # the thesaurus concept of the gloss's head noun, or -1
    gloss_sizes: Array
    # Lists, end to end.
    records: Array  # each sense's `Sense`, as JSON
    gloss_rows: Array  # the vector rows of each gloss's words
    gloss: Postings
    summary: Postings
    body: Postings
    labels: Postings
    names: Postings  # what stands beside the word in the gloss and the title
    usage: Postings  # what stands beside the word in the article

    @cached_property
    def offsets(self) -> Array:
        return offsets_of(self.sizes)

    @cached_property
    def gloss_offsets(self) -> Array:
        return offsets_of(self.gloss_sizes)

    @cached_property
    def _record_offsets(self) -> Array:
        return offsets_of(self.record_sizes)

    def trait(self, name: str, senses: Array) -> Array:
        values: Array = self.traits[senses, TRAITS.index(name)]
        return values

    def read(self, senses: Array) -> list[Sense]:
        records, offsets = self.records.data, self._record_offsets
        bounds = zip(offsets[senses].tolist(), offsets[senses + 1].tolist(), strict=True)
        return [orjson.loads(records[start:end]) for start, end in bounds]
