"""The synonym kNN of Suzuki, Komiya, Asahara, Sasaki and Shinnou (2019), sections 4 and 5.

A word takes the concept whose synonyms are used in the contexts nearest to its own. Pass 0
compares word vectors (w2v), with monosemous synonyms as its examples. Each later pass adds concept
vectors (c2v) and polysemous examples, both from the predictions of the pass before.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from disambig.concepts.thesaurus import Candidates, ConceptScores, Thesaurus
from disambig.concepts.windows import Text, at
from disambig.text.ragged import Array, argmax, offsets_of
from disambig.text.strings import find
from disambig.text.vectors import Vectors

REACH = 2
# Unit vectors are scaled by this and rounded. Distances are then exact in float32, so the many
# ties fall the same way in every batch and on every machine.
_SCALE = 512
_MOST_DISTANCES = 1 << 22  # held at once


@dataclass(frozen=True)
class KnnSettings:
    """The defaults are the best of the paper's tables 7 and 8."""

    features: Literal["w2v", "c2v", "w2v+c2v"] = "w2v+c2v"  # of the passes after the first
    scope: Literal["break", "paragraph"] = "break"  # how far a word's synonyms extend
    k: int = 3
    weights: Literal["uniform", "distance"] = "distance"
    repeats: int = 2  # passes after the first; 0 is the paper's plain w2v
    seed: int = 0


@dataclass(frozen=True)
class Pass:
    """The examples of one pass, by concept, and its concept vectors."""

    offsets: Array  # concept i has the examples offsets[i]:offsets[i + 1]
    places: Array  # of each example in the corpus: of two equally near, the earlier wins
    senses: Array
    w2v_rows: Array  # of the four surrounding words
    c2v_rows: Array
    c2v_keys: Array  # sorted; see `concept_sequence`
    c2v: Array  # unit rows, then a zero one


@dataclass(frozen=True)
class SynonymKnn:
    thesaurus: Thesaurus
    vectors: Vectors
    settings: KnnSettings
    passes: Sequence[Pass] = ()

    @classmethod
    def fit(
        cls, corpus: Text, thesaurus: Thesaurus, vectors: Vectors, settings: KnnSettings
    ) -> "SynonymKnn":
        """Gather the examples of every pass from an unlabelled corpus."""
        knn = cls(thesaurus, vectors, settings)
        questions = _Questions(thesaurus, corpus)
        senses = questions.monosemous
        for number in range(settings.repeats + 1):
            if number:
                senses = questions.choose(knn._vote(number - 1, questions, senses))
            knn = replace(knn, passes=(*knn.passes, knn._gather(number, corpus, senses)))
        return knn

    def tag(self, text: Text) -> ConceptScores:
        """Each candidate's share of the votes in the last pass."""
        *_, last = self.each_pass(text)
        return last

    def each_pass(self, text: Text) -> Iterator[ConceptScores]:
        """The scores after each pass in turn: the paper's table 7."""
        questions = _Questions(self.thesaurus, text)
        senses = questions.monosemous
        for number in range(len(self.passes)):
            shares = self._vote(number, questions, senses)
            senses = questions.choose(shares)
            yield self.thesaurus.scores(text.words, shares)

    def example_counts(self, senses: Array, number: int = 0) -> Array:
        """How many examples each of these senses finds in a pass: the paper's table 10."""
        counts = np.zeros(len(senses), int)
        for asked, examples in self._by_concept(self.passes[number], senses):
            counts[asked] = self.usable(senses[asked], self.passes[number].senses[examples]).sum(1)
        return counts

    def usable(self, targets: Array, examples: Array) -> Array:
        """Whether each example is a synonym of each target sense, and of no rival of that sense.

        All are senses of one concept.
        """
        thesaurus = self.thesaurus
        by_break = self.settings.scope == "break"
        scopes = thesaurus.record_breaks if by_break else thesaurus.record_paragraphs
        targets, rows = np.unique(targets, return_inverse=True)
        examples, columns = np.unique(examples, return_inverse=True)
        asker, asked = thesaurus.records_of(thesaurus.sense_words[targets])
        giver, given = thesaurus.records_of(thesaurus.sense_words[examples])
        left, right = np.nonzero(scopes[asked, None] == scopes[given])
        rival = thesaurus.record_concepts[asked[left]] != thesaurus.sense_concepts[targets[0]]
        synonym = np.zeros((len(targets), len(examples)), bool)
        synonym[asker[left[~rival]], giver[right[~rival]]] = True
        synonym[asker[left[rival]], giver[right[rival]]] = False
        return synonym.take(columns, axis=1)[rows]

    def _gather(self, number: int, text: Text, senses: Array) -> Pass:
        keys, c2v = np.zeros(0, np.uint64), np.zeros((1, 0), np.float32)
        items = concept_sequence(text, self.thesaurus, senses)
        if "c2v" in self._features(number):
            keys, c2v = concept_vectors(items, text.sentences, self.settings.seed)
        places: Array = np.flatnonzero(senses >= 0)
        concepts = self.thesaurus.sense_concepts[senses[places]]
        places = places[np.argsort(concepts, kind="stable")]
        near = text.window(places, REACH)
        columns = (places, senses[places], at(text.rows, near), at(find(keys, items), near))
        places, senses, w2v_rows, c2v_rows = (column.astype(np.int32) for column in columns)
        offsets = offsets_of(np.bincount(concepts, minlength=len(self.thesaurus.names)))
        return Pass(offsets, places, senses, w2v_rows, c2v_rows, keys, c2v)

    def _vote(self, number: int, questions: "_Questions", senses: Array) -> Array:
        """The share of the votes for each candidate of each polysemous token."""
        known, asked, k = self.passes[number], questions.asked, self.settings.k
        text, near = questions.text, questions.near
        items = find(known.c2v_keys, concept_sequence(text, self.thesaurus, senses))
        spaces = {
            "w2v": (self.vectors.matrix, at(text.rows, near), known.w2v_rows),
            "c2v": (known.c2v, at(items, near), known.c2v_rows),
        }
        distances = np.full((len(asked.senses), k), np.inf, np.float32)
        places = np.zeros(distances.shape, np.int32)
        for rows, examples in self._by_concept(known, asked.senses):
            usable = self.usable(asked.senses[rows], known.senses[examples])
            squares = np.where(usable, np.float32(0), np.float32(np.inf))
            for matrix, ours, theirs in (spaces[name] for name in self._features(number)):
                for slot in range(2 * REACH):
                    pair = ours[asked.owners[rows], slot], theirs[examples, slot]
                    squares += squared_distances(matrix, *pair)
            for rank in range(k):
                nearest = np.arange(len(rows)), squares.argmin(axis=1)
                distances[rows, rank] = squares[nearest]
                places[rows, rank] = known.places[examples][nearest[1]]
                squares[nearest] = np.inf
        return vote(np.sqrt(distances, dtype=float), places, asked, self.settings)

    def _features(self, number: int) -> list[str]:
        return self.settings.features.split("+") if number else ["w2v"]

    def _by_concept(self, known: Pass, senses: Array) -> Iterator[tuple[Array, slice]]:
        """Blocks of places in `senses` that share a concept, each with that concept's examples."""
        concepts = self.thesaurus.sense_concepts[senses]
        order = np.argsort(concepts, kind="stable")
        for rows in np.split(order, np.flatnonzero(np.diff(concepts[order])) + 1):
            start, end = known.offsets[concepts[rows[0]] :][:2] if len(rows) else (0, 0)
            if start < end:
                step = max(_MOST_DISTANCES // (end - start), 1)
                for first in range(0, len(rows), step):
                    yield rows[first : first + step], slice(start, end)


class _Questions:
    """The polysemous tokens of a text, and the words around each."""

    def __init__(self, thesaurus: Thesaurus, text: Text) -> None:
        self.text = text
        polysemy = thesaurus.polysemy(text.words)
        self.monosemous = np.where(polysemy == 1, thesaurus.word_offsets[text.words], -1)
        self.asked = thesaurus.polysemous(text.words)
        self.near = text.window(self.asked.tokens, REACH)

    def choose(self, shares: Array) -> Array:
        """The sense of each token, or -1."""
        senses = self.monosemous.copy()
        senses[self.asked.tokens] = self.asked.senses[argmax(shares, self.asked.offsets)]
        return senses


def squared_distances(matrix: Array, ours: Array, theirs: Array) -> Array:
    """From each of our rows of `matrix` to each of theirs, worked out once for each pair."""
    (ours, down), (theirs, across) = (np.unique(x, return_inverse=True) for x in (ours, theirs))
    a, b = np.rint(matrix[ours] * _SCALE), np.rint(matrix[theirs] * _SCALE)
    table = np.einsum("ij,ij->i", a, a)[:, None] + np.einsum("ij,ij->i", b, b) - 2 * (a @ b.T)
    squares: Array = table.take(across, axis=1)[down]
    return squares


def vote(distances: Array, places: Array, asked: Candidates, settings: KnnSettings) -> Array:
    """Each candidate's share of its token's K nearest examples, given the K nearest of its own.

    As in scikit-learn, examples at distance zero outvote all others under distance weighting.
    """
    k = settings.k
    order = np.lexsort((places.ravel(), distances.ravel(), np.repeat(asked.owners, k)))
    nearest = order[asked.offsets[:-1, None] * k + np.arange(k)]
    near = distances.ravel()[nearest]
    votes = np.isfinite(near).astype(float)
    if settings.weights == "distance":
        votes = np.where(near[:, :1] == 0, near == 0, 1 / np.maximum(near, 1))
    totals = np.bincount(nearest.ravel() // k, votes.ravel(), len(distances))
    totals = totals + (votes.sum(axis=1) == 0)[asked.owners]  # no example at all: equal shares
    shares: Array = totals / np.bincount(asked.owners, totals)[asked.owners]
    return shares


def concept_sequence(text: Text, thesaurus: Thesaurus, senses: Array) -> Array:
    """The paper's figure 4: each token's concept number, or else the hash of the word."""
    concepts = thesaurus.sense_concepts[senses].astype(np.uint64)
    return np.where(senses < 0, text.terms, concepts)


def concept_vectors(items: Array, units: Array, seed: int) -> tuple[Array, Array]:
    """c2v, with the paper's settings: the sorted items, and a unit vector for each."""
    from gensim.models import Word2Vec

    keys, numbers = np.unique(items, return_inverse=True)
    matrix = np.zeros((len(keys) + 1, 50), np.float32)
    if len(keys):
        text = [part.tolist() for part in np.split(numbers, np.flatnonzero(np.diff(units)) + 1)]
        paper = {"sg": 0, "vector_size": 50, "window": 5, "negative": 5, "epochs": 3}
        learnt = Word2Vec(text, min_count=1, workers=1, seed=seed, **paper).wv
        matrix[learnt.index_to_key] = learnt.get_normed_vectors()
    return keys, matrix
