"""PMFS and Yarowsky's method, as section 3 of the paper has them."""

import numpy as np
from scipy.sparse import csr_array

from disambig.concepts.thesaurus import Candidates, Thesaurus
from disambig.concepts.windows import Text, at
from disambig.text.ragged import Array
from disambig.text.strings import find

REACH = 10  # words on either side
# The paper gives no smoothing. Pr(f|c) is mixed with this much of Pr(f), so that a word never
# seen near a concept counts against it and does not rule it out.
_SMOOTHING = 0.5
_TOKENS_AT_ONCE = 100_000


def pseudo_frequencies(corpus: Text, thesaurus: Thesaurus) -> Array:
    """How often each concept occurs, if a word with n senses counts 1/n for each."""
    found = thesaurus.candidates(corpus.words, np.flatnonzero(corpus.words >= 0))
    shares = 1 / np.diff(found.offsets)[found.owners]
    return np.bincount(found.concepts, shares, len(thesaurus.names))


def weight(pr_f_given_c: Array, pr_f: Array) -> Array:
    """The paper's equation 1, smoothed."""
    weights: Array = np.log(((1 - _SMOOTHING) * pr_f_given_c + _SMOOTHING * pr_f) / pr_f)
    return weights


def yarowsky(
    corpus: Text, thesaurus: Thesaurus, text: Text, content: Array, asked: Candidates
) -> Array:
    """For each candidate, the summed weights of the `content` tokens around its word in `text`."""
    features = np.intersect1d(text.terms[content], corpus.terms[~corpus.symbols])
    if not len(features):
        return np.zeros(len(asked.senses))
    in_corpus = np.where(corpus.symbols, -1, find(features, corpus.terms))
    pr_f = np.bincount(in_corpus[in_corpus >= 0]) / np.count_nonzero(~corpus.symbols)
    together, sizes = _surroundings(corpus, thesaurus, in_corpus, len(features))

    in_text = np.where(content, find(features, text.terms), -1)
    near = at(in_text, text.window(asked.tokens, REACH))[asked.owners]
    candidates, slots = np.nonzero(near >= 0)
    concepts, seen = asked.concepts[candidates], near[candidates, slots]
    counts = together[concepts, seen] if len(seen) else np.zeros(0)
    weights = weight(counts / np.maximum(sizes[concepts], 1), pr_f[seen])
    return np.bincount(candidates, weights, len(asked.senses))


def _surroundings(
    corpus: Text, thesaurus: Thesaurus, features: Array, size: int
) -> tuple[csr_array, Array]:
    """How often each feature stands near each concept's words, and how many words do in all."""
    shape = len(thesaurus.names), size
    together, sizes = csr_array(shape), np.zeros(shape[0])
    known = np.flatnonzero(corpus.words >= 0)
    for first in range(0, len(known), _TOKENS_AT_ONCE):
        found = thesaurus.candidates(corpus.words, known[first : first + _TOKENS_AT_ONCE])
        window = corpus.window(found.tokens, REACH)[found.owners]
        near = at(features, window)
        senses, slots = np.nonzero(near >= 0)
        cells = found.concepts[senses], near[senses, slots]
        together += csr_array((np.ones(len(senses)), cells), shape)
        sizes += np.bincount(found.concepts, (window >= 0).sum(axis=1), shape[0])
    return together, sizes
