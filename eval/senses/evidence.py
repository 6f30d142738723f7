"""What the product sees in labelled questions, gathered once for every method and fold."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from disambig.api import Disambiguator
from disambig.results import Resolution
from disambig.senses.build import compiler_of
from disambig.senses.index.catalog import Spellings, runs_of
from disambig.senses.index.compiler import Compiler
from disambig.senses.index.frequencies import Frequencies
from disambig.senses.index.senses import SenseIndex
from disambig.senses.index.topics import Topics
from disambig.senses.inventory import Entry, Headwords, SenseText, spelling_of
from disambig.senses.mentions import locate
from disambig.senses.methods.cascade import Columns, Method, all_evidence
from disambig.senses.resolver import Resolver
from disambig.text.arrays import concatenate
from disambig.text.ragged import Array, offsets_of
from disambig.text.tokens import Analyzer, Tokens
from eval.questions.question import Question
from eval.senses.fitting import Evidence


@dataclass
class _Catalog:
    spellings: Spellings
    frequencies: Frequencies
    topics: Topics
    index: SenseIndex

    def load(self, entries: Array) -> tuple[SenseIndex, Array]:
        return self.index, entries


@dataclass(frozen=True)
class Exam:
    """Questions, their candidate senses, and a resolver that knows those."""

    questions: Sequence[Question]
    senses: dict[Headwords, list[SenseText]]  # without their articles
    analyzer: Analyzer
    resolver: Resolver

    @classmethod
    def of(
        cls, wsd: Disambiguator, questions: Sequence[Question], entries: Iterable[Entry]
    ) -> "Exam":
        """With the database's own resolver."""
        return cls(questions, dict(map(_outline, entries)), wsd.analyzer, wsd.resolver)

    @classmethod
    def limited_to(
        cls, wsd: Disambiguator, questions: Sequence[Question], entries: Iterable[Entry]
    ) -> "Exam":
        """With a resolver that knows nothing of the senses but what `entries` hold."""
        known = wsd.resolver.catalog
        compiler = Compiler(wsd.analyzer, known.frequencies, known.topics)
        compiler = compiler_of(wsd.model) if wsd.model else compiler
        senses: dict[Headwords, list[SenseText]] = {}
        parts = []
        for run in runs_of(entries):
            senses.update(map(_outline, run))
            parts.append(compiler.compile(run))
        spellings, found = Spellings.of({spelling_of(q.word): q.headwords for q in questions})
        numbers = {headwords: number for number, headwords in enumerate(senses)}
        places = np.array([numbers[headwords] for headwords in found])
        spellings = replace(spellings, entries=places[spellings.entries])
        catalog = _Catalog(spellings, known.frequencies, known.topics, concatenate(parts))
        return cls(questions, senses, wsd.analyzer, Resolver(catalog))

    def take(self, rows: Iterable[int]) -> "Exam":
        return replace(self, questions=[self.questions[row] for row in rows])

    @cached_property
    def tokens(self) -> Tokens:
        return self.analyzer.analyze([question.text for question in self.questions])

    @cached_property
    def pairs(self) -> list[SenseText]:
        """The senses of every question, end to end."""
        return [sense for question in self.questions for sense in self.senses[question.headwords]]

    @cached_property
    def offsets(self) -> Array:
        return offsets_of([len(self.senses[question.headwords]) for question in self.questions])

    def columns(self, method: Method) -> Columns:
        words, starts = self._places()
        mentions, entries = locate(self.tokens, words, starts), self.resolver.entries_of(words)
        asked = self.resolver.questions(
            method, self.tokens, entries, mentions, mentions.spans.texts
        )
        return all_evidence(method, asked)

    def evidence(self, method: Method) -> Evidence:
        gold = [
            sense.record["sense_id"] in question.gold
            for question in self.questions
            for sense in self.senses[question.headwords]
        ]
        return Evidence(self.offsets, self.columns(method), np.array(gold))

    def resolve(self, method: Method, *, explain: bool = False) -> list[Resolution]:
        """The answers that `disambig resolve` gives."""
        return self.resolver.resolve(method, self.tokens, *self._places(), explain=explain)

    def _places(self) -> tuple[list[str], list[int | None]]:
        return [q.word for q in self.questions], [q.start for q in self.questions]


def _outline(entry: Entry) -> tuple[Headwords, list[SenseText]]:
    return entry.headwords, [replace(sense, summary="", body="") for sense in entry.senses]
