"""LDAWN (Boyd-Graber, Blei and Zhu): LDA whose topics are random walks down the thesaurus.

A document draws a topic for each word. The topic walks from the root through class, division,
section and item to a leaf, which is one sense of one word. A collapsed Gibbs sampler infers each
token's topic and path together, and the path is its sense.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from disambig.concepts.thesaurus import Candidates, Thesaurus
from disambig.concepts.windows import Text
from disambig.text.ragged import Array, expand, offsets_of

# Tokens are resampled in this many blocks a sweep, each block against the counts of the others.
# With no more tokens than blocks, that is the exact sampler.
_BLOCKS = 200


@dataclass(frozen=True)
class Settings:
    """K, S and τ are those of Suzuki et al., section 5. They give no number of sweeps."""

    topics: int = 32  # K
    strength: float = 10  # S: the sum of the Dirichlet prior over a node's children
    tau: float = 0.01  # the Dirichlet prior of a document's topics
    sweeps: int = 100  # of which the first half are burn-in
    seed: int = 0


@dataclass(frozen=True)
class Corpus:
    """Token i may be any of the leaves `leaves[offsets[i]:offsets[i + 1]]`."""

    documents: Array
    offsets: Array
    leaves: Array
    paths: Array  # for each leaf, its nodes from the root (0) down to itself

    def shares(self) -> Array:
        """Each node's share of its parent's frequency, where a token is split among its leaves."""
        sizes = np.diff(self.offsets)
        by_leaf = np.bincount(self.leaves, np.repeat(1 / sizes, sizes), len(self.paths))
        counts = np.bincount(self.paths.ravel(), np.repeat(by_leaf, self.paths.shape[1]))
        shares = np.ones(len(counts))
        children, parents = self.paths[:, 1:], self.paths[:, :-1]
        shares[children] = counts[children] / np.maximum(counts[parents], 1e-12)
        return shares


def corpus_of(text: Text, thesaurus: Thesaurus) -> tuple[Corpus, Candidates]:
    """The tokens that the thesaurus knows, with a sentence as a document."""
    found = thesaurus.candidates(text.words, np.flatnonzero(text.words >= 0))
    senses, leaves = np.unique(found.senses, return_inverse=True)
    steps = np.column_stack([thesaurus.branches[thesaurus.sense_concepts[senses]], senses])
    levels = [np.zeros(len(senses), int)]
    for depth in range(1, steps.shape[1] + 1):
        _, nodes = np.unique(steps[:, :depth], axis=0, return_inverse=True)
        levels.append(levels[-1].max() + 1 + nodes.ravel())
    return Corpus(text.sentences[found.tokens], found.offsets, leaves, np.stack(levels, 1)), found


class Sampler:
    def __init__(self, corpus: Corpus, settings: Settings) -> None:
        self._corpus, self._settings = corpus, settings
        self._random = np.random.default_rng(settings.seed)
        self._alpha = (settings.strength * corpus.shares()).astype(np.float32)[:, None]
        self._visits = np.zeros((len(self._alpha), settings.topics), np.float32)
        self._mixtures = np.zeros((corpus.documents.max() + 1, settings.topics), np.float32)
        tokens = np.arange(len(corpus.documents))
        self.topics = self._random.integers(settings.topics, size=len(tokens))
        self.leaves = corpus.leaves[self._random.integers(corpus.offsets[:-1], corpus.offsets[1:])]
        self._count(tokens, 1)
        # Neighbours fall in different blocks, so a document's tokens are resampled one by one.
        self._blocks = [tokens[first::_BLOCKS] for first in range(min(_BLOCKS, len(tokens)))]

    def sweep(self) -> Array:
        """Resample every token. Gives the probability that each of its leaves had."""
        corpus = self._corpus
        probabilities = np.zeros(len(corpus.leaves))
        for tokens in self._blocks:
            self._count(tokens, -1)
            starts, ends = corpus.offsets[tokens], corpus.offsets[tokens + 1]
            owners, places = expand(starts, ends)
            joint = self._joint(corpus.documents[tokens][owners], corpus.leaves[places])
            joint /= np.add.reduceat(joint.sum(axis=1), offsets_of(ends - starts)[:-1])[
                owners, None
            ]
            probabilities[places] = joint.sum(axis=1)
            # Each token's cells sum to 1, so one running sum serves the whole block.
            lots = np.arange(len(tokens)) + self._random.uniform(1e-9, 1 - 1e-9, len(tokens))
            rows, self.topics[tokens] = np.divmod(joint.cumsum().searchsorted(lots), joint.shape[1])
            self.leaves[tokens] = corpus.leaves[places[rows]]
            self._count(tokens, 1)
        return probabilities

    def _joint(self, documents: Array, leaves: Array) -> Array:
        """P(topic | document) times P(path | topic), up to a factor, for each leaf and topic."""
        paths = self._corpus.paths[leaves].T
        visits = self._visits[paths]
        steps = (visits[1:] + self._alpha[paths[1:]]) / (visits[:-1] + self._settings.strength)
        joint: Array = steps.prod(axis=0).astype(float)
        return joint * (self._mixtures[documents] + self._settings.tau)

    def _count(self, tokens: Array, change: int) -> None:
        topics, step = self.topics[tokens], np.float32(change)
        np.add.at(self._visits, (self._corpus.paths[self.leaves[tokens]], topics[:, None]), step)
        np.add.at(self._mixtures, (self._corpus.documents[tokens], topics), step)


def posterior(
    corpus: Corpus, settings: Settings, advance: Callable[[float], None] = lambda _: None
) -> Array:
    """The probability of each leaf of each token, averaged over the sweeps after burn-in."""
    sampler, total = Sampler(corpus, settings), np.zeros(len(corpus.leaves))
    burn_in = settings.sweeps // 2
    for sweep in range(settings.sweeps):
        total += sampler.sweep() * (sweep >= burn_in)
        advance(1)
    return total / (settings.sweeps - burn_in)
