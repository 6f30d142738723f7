"""Four stages of growing evidence. A question leaves at the first stage that is sure of it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Protocol

import numpy as np

from disambig.senses.context import Bags, Spans, contexts
from disambig.senses.index.frequencies import Frequencies
from disambig.senses.index.postings import Hits, Postings
from disambig.senses.index.senses import SenseIndex
from disambig.senses.index.topics import Topics
from disambig.text.ragged import Array, expand, offsets_of, owners_of
from disambig.text.tokens import Tokens

STAGES = (1, 2, 3, 4)
_HALF_WEIGHT_DISTANCE = 6  # in tokens
Columns = dict[str, Array]  # evidence by name, with a value for each pair of question and sense


@dataclass(frozen=True)
class Questions:
    """A batch of words in context, each to be matched with every sense of its entry."""

    index: SenseIndex
    frequencies: Frequencies
    topics: Topics
    tokens: Tokens
    entries: Array
    context: Bags
    spans: Spans  # where the words stand; a word that recurs has several
    span_owners: Array
    everyday: Array  # whether the word was met in running text as an everyday word

    @classmethod
    def of(
        cls,
        known: tuple[SenseIndex, Frequencies, Topics],
        tokens: Tokens,
        entries: Array,
        spans: Spans,
        span_owners: Array,
        reach: int | None,
    ) -> "Questions":
        context = contexts(tokens, spans, span_owners, len(entries), reach or len(tokens))
        everyday = np.zeros(len(entries), bool)
        asked = cls(*known, tokens, entries, context, spans, span_owners, everyday)
        return replace(asked, context=context.heaviest(asked.weights, reach)) if reach else asked

    def __len__(self) -> int:
        return len(self.entries)

    @cached_property
    def offsets(self) -> Array:
        """Question i has the pairs `offsets[i]:offsets[i + 1]`."""
        return offsets_of(self.index.sizes[self.entries])

    @cached_property
    def owners(self) -> Array:
        """The question of each pair."""
        return owners_of(self.offsets)

    @cached_property
    def senses(self) -> Array:
        """The sense of each pair, as its number in the index."""
        return expand(self.index.offsets[self.entries], self.index.offsets[self.entries + 1])[1]

    @cached_property
    def idf(self) -> Array:
        """Of each term of the contexts."""
        idf: Array = self.tokens.lexicon.column(self.frequencies.idf)[self.lexemes]
        return idf

    @cached_property
    def weights(self) -> Array:
        """Of each term of the contexts: it counts for more the rarer and the nearer it is."""
        weights: Array = self.idf / (1 + self.context.distances / _HALF_WEIGHT_DISTANCE)
        return weights

    @cached_property
    def strength(self) -> Array:
        """How much each context has to say: the length of its vector of weights."""
        lengths: Array = np.sqrt(self.context.sums(self.weights**2))
        return lengths

    @cached_property
    def lexemes(self) -> Array:
        """Of each term of the contexts."""
        numbers: Array = self.tokens.numbers[self.context.tokens]
        return numbers

    @cached_property
    def topic_rows(self) -> Array:
        """Of each term of the contexts."""
        rows: Array = self.tokens.lexicon.column(self.topics.rows_of)[self.lexemes]
        return rows

    def match(self, field: Postings, asked: Bags | None = None) -> tuple[Hits, Array]:
        """The terms that questions share with a field of their senses, and the pair of each."""
        bags = asked or self.context
        hits = field.search(self.entries[bags.owners], bags.terms)
        return hits, self.offsets[bags.owners[hits.asked]] + hits.senses

    def sums(self, pairs: Array, values: Array) -> Array:
        return np.bincount(pairs, values, len(self.owners)).astype(float, copy=False)

    def means(self, values: Array) -> Array:
        """A value of each pair, averaged by question."""
        totals = np.add.reduceat(values, self.offsets[:-1], dtype=float)
        means: Array = totals / np.diff(self.offsets)
        return means

    def keep(self, kept: Array) -> "Questions":
        rows = np.flatnonzero(kept)
        spans = kept[self.span_owners]
        return replace(
            self,
            entries=self.entries[rows],
            everyday=self.everyday[rows],
            context=self.context.take(rows),
            spans=self.spans.take(spans),
            span_owners=(np.cumsum(kept) - 1)[self.span_owners[spans]],
        )


class Verdict(NamedTuple):
    """What one stage makes of its questions."""

    scores: Array  # for each pair
    choices: Array  # for each question: the best pair, or -1 for "no listed sense"
    confidence: Array
    sure: Array


class Method(Protocol):
    @property
    def reach(self) -> int | None:
        """The context is so many of the weightiest words, from as many on each side; or all."""

    def evidence(self, stage: int, questions: Questions) -> Columns:
        """What this stage adds to the evidence."""

    def judge(self, stage: int, questions: Questions, columns: Columns) -> Verdict: ...

    def parts(self, stage: int, columns: Columns) -> Columns:
        """What a stage's scores are made of, for people to read."""

    def reason(self, stage: int, found: bool) -> str:
        """Why a question left at this stage, for people to read."""


class Step(NamedTuple):
    stage: int
    rows: Array  # the questions that came this far, as numbers in the whole batch
    questions: Questions
    columns: Columns
    verdict: Verdict


def cascade(method: Method, questions: Questions) -> Iterator[Step]:
    """Run the stages, each on the questions that the one before left open."""
    rows = np.arange(len(questions))
    columns: Columns = {}
    for stage in STAGES:
        if not len(rows):
            return
        columns = columns | method.evidence(stage, questions)
        verdict = method.judge(stage, questions, columns)
        yield Step(stage, rows, questions, columns, verdict)
        if stage != STAGES[-1] and verdict.sure.any():
            left = ~verdict.sure
            pairs = left[questions.owners]
            columns = {name: column[pairs] for name, column in columns.items()}
            rows, questions = rows[left], questions.keep(left)


def all_evidence(method: Method, questions: Questions) -> Columns:
    """Every stage's evidence for every question: what parameters are fitted on."""
    return {k: v for stage in STAGES for k, v in method.evidence(stage, questions).items()}
