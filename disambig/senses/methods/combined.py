"""The default method: a weighted sum of all the evidence, with "no listed sense" as a rival."""

from dataclasses import dataclass

import numpy as np

from disambig.senses.index.traits import TRAITS
from disambig.senses.methods import evidence
from disambig.senses.methods.cascade import STAGES, Columns, Questions, Verdict
from disambig.text.ragged import Array, argmax

# The evidence that each stage brings in, in the paper's order: gloss, link, lead, full text.
# The prior comes first, so that no rare sense wins on one shared word.
FITTED = {
    1: ("gloss_words", *TRAITS, "none", "none:context", "none:articles", "none:primary"),
    2: ("full_name",),
    3: ("lead_words", "topic", "topic_votes", "none:topic"),
    4: ("article_words", "collocations", "none:article_words"),
}
# Weights that our labelled data cannot show, for it has few links and no running text.
FIXED = {
    "link_prior": 1.0,
    "none:link_prior": 1.0,
    "dominance": 1.0,
    "everyday_word_as_work": -3.0,
    "none:only_namesakes": 3.0,
}

_REACH = 20


def weighted_sum(weights: dict[str, float], columns: Columns) -> Array:
    return np.asarray(sum(weights[name] * columns[name] for name in columns if name in weights))


def with_overlap(probabilities: Array, overlap: float, articles: Array) -> Array:
    """The chance that an answer is right. Lines with no article often describe the same use."""
    raised = probabilities * np.exp(overlap * (1 - articles))
    chances: Array = raised / (raised + 1 - probabilities)
    return chances


@dataclass(frozen=True)
class Combined:
    """The method with its parameters."""

    weights: tuple[dict[str, float], ...]  # for each stage, by the name of the evidence
    sure: float  # the probability that ends stages 1 to 3
    overlap: float = 0.0  # see `with_overlap`

    @property
    def reach(self) -> int:
        return _REACH

    def evidence(self, stage: int, questions: Questions) -> Columns:
        index = questions.index
        if stage == 1:
            traits = dict(zip(TRAITS, index.traits.take(questions.senses, axis=0).T, strict=True))
            prior = weighted_sum(self.weights[-1], traits) + np.zeros(len(questions.senses))
            return {
                "gloss_words": evidence.shared_words(questions, index.gloss),
                **traits,
                "link_prior": evidence.link_prior(questions, prior),
                "dominance": index.dominance[questions.senses],
                **evidence.namesakes(questions),
            }
        if stage == 2:
            return {"full_name": evidence.full_name(questions)}
        if stage == 3:
            lead_words = evidence.shared_words(questions, index.summary)
            return {"lead_words": lead_words, **evidence.topic_evidence(questions)}
        return {
            "article_words": evidence.article_words(questions),
            "collocations": evidence.shared_neighbours(questions),
        }

    def judge(self, stage: int, questions: Questions, columns: Columns) -> Verdict:
        return self.verdict(
            stage, questions.offsets, columns, evidence.none_evidence(questions, columns)
        )

    def verdict(self, stage: int, offsets: Array, columns: Columns, against: Columns) -> Verdict:
        """A softmax over each question's senses and "none", whose evidence is `against`."""
        weights, sizes = self.weights[stage - 1], np.diff(offsets)
        scores = weighted_sum(weights, columns) + np.zeros(offsets[-1])
        # Traits only share out the prior among the listed senses; they take nothing from "none".
        priors = np.exp(weighted_sum(weights, {name: columns[name] for name in TRAITS}))
        listed = np.add.reduceat(priors + np.zeros(offsets[-1]), offsets[:-1])
        none = weighted_sum(weights, against) + np.log(listed)
        best = argmax(scores, offsets)
        top = np.maximum(scores[best], none)
        powers = np.exp(scores - np.repeat(top, sizes))
        totals = np.add.reduceat(powers, offsets[:-1]) + np.exp(none - top)
        probabilities, unlisted = powers / np.repeat(totals, sizes), np.exp(none - top) / totals
        right = with_overlap(probabilities[best], self.overlap, against["none:articles"])
        confidence = np.maximum(right, unlisted)
        sure = (confidence >= self.sure) | (stage == STAGES[-1])
        return Verdict(probabilities, np.where(right >= unlisted, best, -1), confidence, sure)

    def parts(self, stage: int, columns: Columns) -> Columns:
        weights = self.weights[stage - 1]
        return {name: weights[name] * columns[name] for name in columns if name in weights}

    def reason(self, stage: int, found: bool) -> str:
        if stage < STAGES[-1]:
            answer = "the best sense" if found else "no listed sense"
            return f"{answer} has a probability of at least {self.sure:g}"
        return "the best sense is likelier than none" if found else "no sense is likelier than none"
