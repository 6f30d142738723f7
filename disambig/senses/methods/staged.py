"""Staged gloss expansion, as Ohashi, Kobayashi and Masuyama give it."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from disambig.senses.index.postings import Postings, tfidf
from disambig.senses.methods.cascade import Columns, Questions, Verdict
from disambig.text.ragged import Array, argmax

K1, B = 1.5, 0.75  # BM25's usual constants


def score(
    alpha: float, beta: float, gamma: float, sim_x: Array, link: Array, sim_y: Array, sim_z: Array
) -> Array:
    """The paper's score function (section 3.3)."""
    expansion = (link + beta * sim_y + gamma * sim_z) / (1 + beta + gamma)
    return (sim_x + alpha * expansion) / (1 + alpha)


def cosine(questions: Questions, field: Postings) -> Array:
    """The cosine of the TF-IDF vectors of each context and each of its senses' `field`."""
    weights = tfidf(questions.context.counts, questions.idf)
    hits, pairs = questions.match(field)
    products = weights[hits.asked] * tfidf(hits.counts, questions.idf[hits.asked])
    context_norms = np.sqrt(questions.context.sums(weights**2))[questions.owners]
    norms = context_norms * field.norms[questions.senses]
    cosines: Array = questions.sums(pairs, products) / np.maximum(norms, 1e-12)
    return cosines


def saturation(counts: Array, lengths: Array, usual_length: Array | float) -> Array:
    """BM25's term frequency, scaled to stay below 1."""
    saturated: Array = counts / (counts + K1 * (1 - B + B * lengths / usual_length))
    return saturated


def bm25(questions: Questions, field: Postings) -> Array:
    """BM25 over the most that the context could score, so that it lies in 0..1 like a cosine."""
    weights = questions.context.counts * questions.idf
    hits, pairs = questions.match(field)
    lengths = field.lengths[questions.senses]
    usual = questions.means(lengths) / np.maximum(questions.means(lengths > 0), 1e-12)
    gains = saturation(hits.counts, lengths[pairs], usual[questions.owners[pairs]])
    most = questions.context.sums(weights)[questions.owners]
    shares: Array = questions.sums(pairs, weights[hits.asked] * gains) / np.maximum(most, 1e-12)
    return shares


def lead_of_best(scores: Array, offsets: Array) -> tuple[Array, Array]:
    """Each question's best pair, and by how much it leads the next (or 0, if it is alone)."""
    best = argmax(scores, offsets)
    others = scores.copy()
    others[best] = 0
    return best, scores[best] - np.maximum.reduceat(others, offsets[:-1])


@dataclass(frozen=True)
class Stage:
    alpha: float = 0.0
    beta: float = 0.0
    gamma: float = 0.0
    margin: float = 0.0  # the lead that ends stages 1 to 3
    accuracy: float = 0.0  # of this stage's answers where it was fitted: given as their confidence

    def scores(self, columns: Columns) -> Array:
        x, link, y, z = (columns.get(name, np.zeros(1)) for name in ("x", "L", "y", "z"))
        return score(self.alpha, self.beta, self.gamma, x, link, y, z)


@dataclass(frozen=True)
class Staged:
    """The method with its parameters."""

    stages: tuple[Stage, ...]
    threshold: float  # the score that stage 4 asks of an answer
    none_accuracy: float = 0.0
    similarity: Literal["tfidf", "bm25"] = "tfidf"

    @property
    def reach(self) -> None:
        return None

    def evidence(self, stage: int, questions: Questions) -> Columns:
        index = questions.index
        if stage == 2:
            return {"L": index.has_link[questions.senses].astype(float)}
        name, field = {1: ("x", index.gloss), 3: ("y", index.summary), 4: ("z", index.body)}[stage]
        return {name: (cosine if self.similarity == "tfidf" else bm25)(questions, field)}

    def judge(self, stage: int, questions: Questions, columns: Columns) -> Verdict:
        return self.verdict(stage, questions.offsets, columns)

    def verdict(self, stage: int, offsets: Array, columns: Columns) -> Verdict:
        parameters = self.stages[stage - 1]
        scores = parameters.scores(columns)
        best, lead = lead_of_best(scores, offsets)
        if stage < len(self.stages):
            sure = (lead >= parameters.margin) & (lead > 0)
            return Verdict(scores, best, np.full(len(best), parameters.accuracy), sure)
        fits = scores[best] > self.threshold
        confidence = np.where(fits, parameters.accuracy, self.none_accuracy)
        return Verdict(scores, np.where(fits, best, -1), confidence, np.ones(len(best), bool))

    def parts(self, stage: int, columns: Columns) -> Columns:
        return columns

    def reason(self, stage: int, found: bool) -> str:
        if stage < len(self.stages):
            return f"the best score leads the next by at least {self.stages[stage - 1].margin:g}"
        return f"{'the best' if found else 'no'} score passes the threshold of {self.threshold:g}"
