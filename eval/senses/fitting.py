"""Fitting the staged method to labelled evidence, by a search over a grid."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple

import numpy as np

from disambig.senses.methods.cascade import STAGES, Columns
from disambig.senses.methods.staged import Stage, Staged, lead_of_best
from disambig.text.ragged import Array, expand, offsets_of

# What L, Sim(w, y) and Sim(w, z) may count for, where Sim(w, x) counts 1.
_SHARES = ((0.001, 0.003, 0.01, 0.03, 0.1, 0.3), (0.1, 0.3, 1, 3, 10), (0.3, 1, 3, 10, 30))
# Margins and thresholds. Scores stay below 1, so a margin of 1 switches a stage off.
_CUTS = np.array([0, *(float(f"{cut:.2g}") for cut in np.geomspace(1e-4, 1, 61))])
# An early answer is worth what it gains on the last stage's, plus `haste` times the amount by
# which it is right more often than this. Accuracy alone would leave stages idle.
_PRECISE = (0.85, 0.75, 0.6)


@dataclass(frozen=True)
class Evidence:
    """Labelled questions. Question i has the pairs `offsets[i]:offsets[i + 1]`, one a sense."""

    offsets: Array
    columns: Columns  # as `all_evidence` gives them
    gold: Array  # for each pair; a question without a gold pair has no listed sense

    def __len__(self) -> int:
        return len(self.offsets) - 1

    def pairs(self, rows: Array) -> Array:
        return expand(self.offsets[rows], self.offsets[rows + 1])[1]

    def take(self, rows: Array) -> "Evidence":
        pairs = self.pairs(rows)
        columns = {name: column[pairs] for name, column in self.columns.items()}
        return Evidence(offsets_of(np.diff(self.offsets)[rows]), columns, self.gold[pairs])

    @property
    def listed(self) -> Array:
        """Whether each question's right answer is among its senses."""
        return np.diff(offsets_of(self.gold)[self.offsets]) > 0

    def right(self, choices: Array) -> Array:
        """Whether each choice (a pair, or -1 for "none") is right."""
        return np.where(choices < 0, ~self.listed, self.gold[choices])


class Decisions(NamedTuple):
    """For each question."""

    choices: Array  # a pair, or -1
    stages: Array


def decide(method: Staged, evidence: Evidence) -> Decisions:
    """What `method` answers, from evidence that is already gathered."""
    choices, stages = np.full(len(evidence), -1), np.zeros(len(evidence), int)
    for stage in range(len(method.stages), 0, -1):
        verdict = method.verdict(stage, evidence.offsets, evidence.columns)
        choices[verdict.sure], stages[verdict.sure] = verdict.choices[verdict.sure], stage
    return Decisions(choices, stages)


def grid(stage: int) -> Iterator[Stage]:
    """The settings of α, β and γ that are tried at a stage. Those switched on are positive."""
    for shares in product(*_SHARES[: stage - 1]):
        link, y, z = (*shares, 0, 0, 0)[:3]
        weights = (link + y + z, y and y / link, z and z / link)
        yield Stage(*(float(f"{weight:.4g}") for weight in weights))


def fit_staged(evidence: Evidence, weights: Array | None = None, haste: float = 0.01) -> Staged:
    """Weights, margins, threshold and each stage's accuracy. `weights` is for each question.

    Stages 1 to 3 are fitted in turn, each on the questions that reach it and against what the
    full score would answer. Stage 4 is then fitted on the questions that are left. The default
    `haste` only settles ties in accuracy.
    """
    weights = np.ones(len(evidence)) if weights is None else weights / weights.mean()
    last = list(grid(STAGES[-1]))
    fixed = fit_fixed(evidence, last, weights)
    fallback = evidence.right(decide(fixed, evidence).choices)
    rows, stages = np.arange(len(evidence)), []
    for number in STAGES[:-1]:
        worth = (1 + haste) * weights[rows]
        cost = (fallback[rows] + haste * _PRECISE[number - 1]) * weights[rows]
        stage, sure = _fit_early(evidence.take(rows), number, worth, cost)
        stages.append(stage)
        rows = rows[~sure]
    # The questions that left early still count a little: they settle ties when few are left.
    reaching = np.where(np.isin(np.arange(len(evidence)), rows), weights, weights / 10)
    final = fit_fixed(evidence, last, reaching)
    return with_accuracies(replace(final, stages=(*stages, *final.stages)), evidence, weights)


def fit_fixed(evidence: Evidence, tried: Sequence[Stage], weights: Array | None = None) -> Staged:
    """The best method of one stage: one of `tried`, and a threshold below which it says "none"."""
    weights = np.ones(len(evidence)) if weights is None else weights
    unlisted = ~evidence.listed
    totals = []
    for stage in tried:
        scores = stage.scores(evidence.columns)
        best, _ = lead_of_best(scores, evidence.offsets)
        gains = weights * (evidence.gold[best].astype(float) - unlisted)
        totals.append(_beyond(np.searchsorted(_CUTS, scores[best]), gains))
    number, cut = divmod(int(np.argmax(np.round(totals, 9))), len(_CUTS))
    return Staged((tried[number],), float(_CUTS[cut]))


def _fit_early(evidence: Evidence, number: int, worth: Array, cost: Array) -> tuple[Stage, Array]:
    """The best setting of an early stage, and which questions it answers.

    To answer a question has its `cost`, and earns its `worth` if the answer is right.
    """
    tried, totals = list(grid(number)), []
    for stage in tried:
        best, lead = lead_of_best(stage.scores(evidence.columns), evidence.offsets)
        gains = (worth * evidence.gold[best] - cost) * (lead > 0)
        totals.append(_beyond(np.searchsorted(_CUTS, lead, "right"), gains)[::-1])
    place, cut = divmod(int(np.argmax(np.round(totals, 9))), len(_CUTS))  # ties: widest margin
    stage = replace(tried[place], margin=float(_CUTS[::-1][cut]))
    return stage, Staged((stage, stage), 0).verdict(1, evidence.offsets, evidence.columns).sure


def _beyond(passed: Array, gains: Array) -> Array:
    """For each cut, the total gain of the questions that pass it, from how many cuts each does."""
    return np.cumsum(np.bincount(passed, gains, len(_CUTS) + 1)[::-1])[::-1][1:]


def with_accuracies(method: Staged, evidence: Evidence, weights: Array) -> Staged:
    choices, stages = decide(method, evidence)
    right = evidence.right(choices)

    def accuracy(rows: Array) -> float:  # by Laplace's rule, as a stage may have few answers
        return round(float((weights[rows & right].sum() + 1) / (weights[rows].sum() + 2)), 3)

    measured = tuple(
        replace(stage, accuracy=accuracy((stages == number) & (choices >= 0)))
        for number, stage in zip(STAGES, method.stages, strict=True)
    )
    return replace(method, stages=measured, none_accuracy=accuracy(choices < 0))
