"""The default method: a weighted sum of all the evidence, with "no listed sense" as a rival."""

from dataclasses import dataclass

import numpy as np

from disambig.senses.context import Bags, collocations
from disambig.senses.index.postings import Postings, tfidf
from disambig.senses.index.senses import TRAITS
from disambig.senses.methods.cascade import STAGES, Columns, Questions, Verdict
from disambig.senses.methods.staged import saturation
from disambig.text.ragged import Array, argmax

_REACH = 25
_HALF_WEIGHT_DISTANCE = 6  # in tokens
_USUAL_ARTICLE = 1000  # content words


def weights_of(questions: Questions) -> Array:
    """A context word counts for more the rarer and the nearer it is."""
    weights: Array = questions.idf / (1 + questions.context.distances / _HALF_WEIGHT_DISTANCE)
    return weights


def strength(questions: Questions) -> Array:
    """How much each context has to say: the length of its vector of weights."""
    lengths: Array = np.sqrt(questions.context.sums(weights_of(questions) ** 2))
    return lengths


def shared_words(questions: Questions, field: Postings) -> Array:
    """The root of the TF-IDF cosine: in a short text, the first shared word tells most."""
    hits, pairs = questions.match(field)
    products = weights_of(questions)[hits.asked] * tfidf(hits.counts, questions.idf[hits.asked])
    norms = strength(questions)[questions.owners] * field.norms[questions.senses]
    roots: Array = np.sqrt(questions.sums(pairs, products) / np.maximum(norms, 1e-12))
    return roots


def article_words(questions: Questions) -> Array:
    """BM25 of the context against the article."""
    field = questions.index.body
    hits, pairs = questions.match(field)
    gains = saturation(hits.counts, field.lengths[questions.senses[pairs]], _USUAL_ARTICLE)
    sums = questions.sums(pairs, (weights_of(questions) * questions.idf)[hits.asked] * gains)
    scaled: Array = sums / np.maximum(strength(questions), 1e-12)[questions.owners]
    return scaled


def shared_neighbours(questions: Questions, field: Postings) -> Array:
    """The rarity of the words that stand beside the word both here and in the sense's text."""
    owners, tokens, terms = collocations(questions.tokens, questions.spans)
    bags = Bags.of(len(questions), questions.span_owners[owners], terms, tokens, owners * 0)
    hits, pairs = questions.match(field, bags)
    idf = questions.tokens.column(questions.frequencies.idf)
    return questions.sums(pairs, idf[bags.tokens[hits.asked]])


def topic_cosines(questions: Questions) -> Array:
    """The cosine of the context's centroid with each sense's two topic vectors."""
    topics, index = questions.topics, questions.index
    rows = questions.tokens.lexicon.column(topics.rows_of)[questions.lexemes]
    centroids = topics.centroids(questions.context, rows, weights_of(questions))
    products = np.zeros((len(questions.senses), 2), np.float32)
    bounds, firsts = questions.offsets.tolist(), index.offsets[questions.entries].tolist()
    for centroid, first, start, end in zip(centroids, firsts, bounds, bounds[1:], strict=False):
        np.matmul(index.topics[first : first + end - start], centroid, out=products[start:end])
    cosines: Array = products * index.topic_scales[questions.senses]
    return cosines


def link_prior(questions: Questions, prior_scores: Array) -> Array:
    """Bayes' rule for editors' links: the log of the factor by which they change a sense's prior.

    The prior becomes a mixture of the one that the page alone suggests and the links' shares.
    """
    index, powers = questions.index, np.exp(prior_scores)
    prior = powers / np.bincount(questions.owners, powers)[questions.owners]
    trust = index.link_trust[questions.entries][questions.owners]
    factors: Array = np.log(1 - trust + trust * index.trait("link_share", questions.senses) / prior)
    return factors


def none_evidence(questions: Questions, columns: Columns) -> Columns:
    """For each question, what speaks for or against its word having no listed sense."""
    found = {"none": np.ones(len(questions)), "none:context": np.log(strength(questions) + 0.3)}
    means = ("has_article", "gloss_topic")
    return found | {f"none:{k}": questions.means(columns[k]) for k in means if k in columns}


def weighted_sum(weights: dict[str, float], columns: Columns) -> Array:
    return np.asarray(sum(weights[name] * columns[name] for name in columns if name in weights))


@dataclass(frozen=True)
class Combined:
    """The method with its parameters."""

    weights: tuple[dict[str, float], ...]  # for each stage, by the name of the evidence
    sure: float  # the confidence that ends stages 1 to 3

    @property
    def reach(self) -> int:
        return _REACH

    def evidence(self, stage: int, questions: Questions) -> Columns:
        index = questions.index
        if stage == 1:
            topics = topic_cosines(questions)
            return {
                "gloss_words": shared_words(questions, index.gloss),
                "label_words": shared_words(questions, index.labels),
                "full_name": shared_neighbours(questions, index.names),
                "gloss_topic": topics[:, 0],
                "article_topic": topics[:, 1],
            }
        if stage == 2:
            return dict(zip(TRAITS, index.traits[questions.senses].T, strict=True))
        if stage == 3:
            return {"lead_words": shared_words(questions, index.summary)}
        return {
            "article_words": article_words(questions),
            "collocations": shared_neighbours(questions, index.usage),
        }

    def judge(self, stage: int, questions: Questions, columns: Columns) -> Verdict:
        weights = self.weights[stage - 1]
        scores = weighted_sum(weights, columns)
        none = weighted_sum(weights, none_evidence(questions, columns))
        best = argmax(scores, questions.offsets)
        top = np.maximum(scores[best], none)
        powers = np.exp(scores - top[questions.owners])
        totals = np.bincount(questions.owners, powers) + np.exp(none - top)
        found = scores[best] >= none
        sure = (found & (1 / totals >= self.sure)) | (stage == STAGES[-1])
        return Verdict(
            powers / totals[questions.owners], np.where(found, best, -1), 1 / totals, sure
        )

    def parts(self, stage: int, columns: Columns) -> Columns:
        weights = self.weights[stage - 1]
        return {name: weights[name] * columns[name] for name in columns if name in weights}

    def reason(self, stage: int, found: bool) -> str:
        if stage < STAGES[-1]:
            return f"the best sense has a probability of at least {self.sure:g}"
        return "the best sense is likelier than none" if found else "no sense is likelier than none"
