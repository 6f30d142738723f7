"""Where the index comes from: the trained model, or the database as words are asked for."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from disambig.model import Model
from disambig.senses.index.compiler import Compiler
from disambig.senses.index.frequencies import Frequencies
from disambig.senses.index.senses import SenseIndex
from disambig.senses.index.topics import Topics
from disambig.senses.inventory import Entry, Headwords, Inventory
from disambig.text.arrays import concatenate, flatten
from disambig.text.ragged import Array
from disambig.text.strings import find, hashes
from disambig.text.tokens import Analyzer

_MOST_CACHED_BYTES = 200_000_000
_CHARACTERS_AT_ONCE = 500_000


@dataclass(frozen=True, eq=False)
class Spellings:
    """Which entry each spelling finds, by hash."""

    keys: Array  # sorted
    entries: Array
    prefixes: Array  # sorted: every proper beginning of a spelling

    @classmethod
    def of(cls, headwords: Mapping[str, Headwords]) -> tuple["Spellings", list[Headwords]]:
        """The table, and the headwords of each entry."""
        numbers: dict[Headwords, int] = {}
        entries = [numbers.setdefault(found, len(numbers)) for found in headwords.values()]
        keys = hashes(list(headwords))
        order = np.argsort(keys)
        prefixes = hashes(list({word[:end] for word in headwords for end in range(1, len(word))}))
        table = cls(keys[order], np.array(entries, np.int64)[order], np.sort(prefixes))
        return table, list(numbers)

    def entries_of(self, keys: Array) -> Array:
        """The entry of each hashed spelling, or -1."""
        entries = find(self.keys, keys)
        entries[entries >= 0] = self.entries[entries[entries >= 0]]
        return entries


class Catalog(Protocol):
    spellings: Spellings
    frequencies: Frequencies
    topics: Topics

    def load(self, entries: Array) -> tuple[SenseIndex, Array]:
        """An index that holds these entries, and their numbers in it."""


class TrainedCatalog:
    def __init__(self, model: Model) -> None:
        self.spellings = model.load("spellings", Spellings)
        self.frequencies = model.load("frequencies", Frequencies)
        self.topics = model.load("topics", Topics)
        self._index = model.load("senses", SenseIndex)

    def load(self, entries: Array) -> tuple[SenseIndex, Array]:
        return self._index, entries


class UntrainedCatalog:
    """Compiles entries when they are first asked for, and keeps a bounded number of them."""

    def __init__(self, inventory: Inventory, analyzer: Analyzer) -> None:
        self.spellings, self._headwords = Spellings.of(inventory.spellings())
        self.frequencies = frequencies_of(inventory, analyzer)
        self.topics = Topics.none()
        self._inventory = inventory
        self._compiler = Compiler(analyzer, self.frequencies, self.topics)
        self._forget()

    def _forget(self) -> None:
        self._index = self._compiler.compile([])
        self._numbers = np.full(len(self._headwords), -1)

    def load(self, entries: Array) -> tuple[SenseIndex, Array]:
        if sum(array.nbytes for _, array in flatten(self._index, "")) > _MOST_CACHED_BYTES:
            self._forget()
        new = np.unique(entries[self._numbers[entries] < 0])
        if len(new):
            read = self._inventory.entries([self._headwords[number] for number in new])
            known = len(self._index.sizes)
            self._index = concatenate([self._index, *map(self._compiler.compile, runs_of(read))])
            self._numbers[new] = known + np.arange(len(new))
        return self._index, self._numbers[entries]


def frequencies_of(inventory: Inventory, analyzer: Analyzer) -> Frequencies:
    return Frequencies.of(analyzer.analyze(inventory.sample()), inventory.article_count())


def runs_of(entries: Iterable[Entry]) -> Iterator[list[Entry]]:
    """Entries in runs that are worth compiling together, and small enough to."""
    run: list[Entry] = []
    characters = 0
    for entry in entries:
        run.append(entry)
        characters += sum(len(sense.body) + 200 for sense in entry.senses)
        if characters >= _CHARACTERS_AT_ONCE:
            yield run
            run, characters = [], 0
    if run:
        yield run
