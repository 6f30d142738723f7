"""The Gibbs sampler of LDAWN, against exact inference and on data from its own model."""

from itertools import product

import numpy as np
import pytest
from scipy.special import gammaln

from disambig.text.ragged import argmax, offsets_of
from eval.allwords.ldawn import Corpus, Settings, posterior


def corpus_of(documents, candidates, paths):
    offsets = offsets_of([len(leaves) for leaves in candidates])
    return Corpus(np.array(documents), offsets, np.concatenate(candidates), np.array(paths))


def log_joint(corpus, settings, topics, leaves):
    """Of one assignment, up to a constant, with every Dirichlet integrated out."""
    alpha = settings.strength * corpus.shares()
    visits = np.zeros((settings.topics, len(alpha)))
    mixtures = np.zeros((corpus.documents.max() + 1, settings.topics))
    for document, topic, leaf in zip(corpus.documents, topics, leaves, strict=True):
        visits[topic, corpus.paths[leaf]] += 1
        mixtures[document, topic] += 1
    parents = np.unique(corpus.paths[:, :-1])
    walks = gammaln(visits + alpha)[:, 1:].sum()
    walks -= gammaln(visits[:, parents] + settings.strength).sum()
    return walks + gammaln(mixtures + settings.tau).sum()


def test_the_sampler_converges_to_the_exact_posterior():
    candidates = [[0], [0], [1, 2], [3], [1, 2]]
    corpus = corpus_of([0, 0, 0, 1, 1], candidates, [[0, 1, 3], [0, 1, 4], [0, 2, 5], [0, 2, 6]])
    settings = Settings(topics=2, strength=0.8, tau=0.1, sweeps=2000)
    exact = np.zeros((5, 4))
    for topics, leaves in product(product(range(2), repeat=5), product(*candidates)):
        exact[range(5), leaves] += np.exp(log_joint(corpus, settings, topics, leaves))
    exact /= exact.sum(axis=1, keepdims=True)
    assert exact[2, 1] - exact[4, 1] > 0.12  # the same word leans differently in each document
    assert posterior(corpus, settings) == pytest.approx(exact[exact > 0], abs=0.04)


def test_senses_are_recovered_from_data_drawn_from_the_model():
    random = np.random.default_rng(1)
    settings, leaves = Settings(topics=4, tau=0.05, sweeps=40), np.arange(480)
    paths = np.stack([0 * leaves, 1 + leaves // 12, 41 + leaves // 4, 161 + leaves], axis=1)
    # A quarter of the leaves pair up into words with two senses, in different branches.
    words = np.where(leaves % 4 == 0, leaves % 240, leaves)
    topics, walks = settings.topics, np.ones((settings.topics, 1))
    for children in (40, 3, 4):
        steps = random.dirichlet([settings.strength / children] * children, walks.shape)
        walks = (walks[..., None] * steps).reshape(topics, -1)
    mixtures = random.dirichlet([settings.tau] * topics, 250)
    documents = np.repeat(np.arange(250), 12)
    truth = np.array([random.choice(leaves, p=mixtures[d] @ walks) for d in documents])
    candidates = [leaves[words == words[leaf]] for leaf in truth]
    corpus = corpus_of(documents, candidates, paths)
    ambiguous = np.diff(corpus.offsets) > 1

    def accuracy(scores):
        return (corpus.leaves[argmax(scores, corpus.offsets)] == truth)[ambiguous].mean()

    inferred = accuracy(posterior(corpus, settings))
    without_topics = accuracy(posterior(corpus, Settings(topics=1, sweeps=10)))
    assert inferred > 0.75  # a guess is right half the time
    assert inferred > without_topics + 0.2
