"""What a sample of the wiki says about words in general: how rare they are, and their topics."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from disambig.senses.context import Bags, texts_as_bags
from disambig.text.ragged import Array
from disambig.text.strings import find
from disambig.text.tokens import Lexeme, Tokens, terms
from disambig.text.vectors import Vectors

BYTE = 127  # unit vectors are stored as bytes, with a scale for each
_FITTED_ROWS = 20_000
_WHITENING = 0.5


@dataclass(frozen=True, eq=False)
class Frequencies:
    terms: Array  # sorted
    documents: Array  # how many of the sampled articles hold each term
    sizes: Array  # articles in the sample, and in the wiki

    @classmethod
    def of(cls, sample: Tokens, articles: int) -> "Frequencies":
        found, documents = np.unique(texts_as_bags(sample).terms, return_counts=True)
        return cls(found, documents, np.array([len(sample.texts), articles]))

    def holding(self, lexemes: Sequence[Lexeme]) -> Array:
        """How many of the sampled articles hold each lexeme's term."""
        counts: Array = np.append(self.documents, 0)[find(self.terms, terms(lexemes))]
        return counts

    def idf(self, lexemes: Sequence[Lexeme]) -> Array:
        """Inverse document frequency, from near 0 (everywhere) to 1 (not in the sample)."""
        most = self.sizes[0] + 1
        idf: Array = np.log(most / (self.holding(lexemes) + 0.5)) / np.log(most / 0.5)
        return idf


def to_bytes(vectors: Array) -> tuple[Array, Array]:
    """Rows as int8, and for each the factor that gives it unit length (0 for a zero row)."""
    peaks = np.abs(vectors).max(axis=-1, keepdims=True, initial=0)
    rounded = np.rint(vectors * (BYTE / np.maximum(peaks, 1e-20)))
    lengths = np.linalg.norm(rounded, axis=-1)
    return rounded.astype(np.int8), ((lengths > 0) / np.maximum(lengths, 1)).astype(np.float32)


@dataclass(frozen=True, eq=False)
class Topics:
    """Word vectors made fit for comparing topics: centred, half whitened, and stored as bytes.

    Raw vectors share a few strong directions, under which every text resembles every other.
    """

    keys: Array
    rows: Array
    matrix: Array
    scales: Array

    @classmethod
    def none(cls) -> "Topics":
        """For a database that has not been trained: no word has a topic."""
        nothing = np.zeros(0, np.int64)
        return cls(nothing.astype(np.uint64), nothing, np.zeros((1, 0), np.int8), np.zeros(1))

    @classmethod
    def of(cls, vectors: Vectors) -> "Topics":
        words = vectors.matrix[:-1]
        fitted = np.asarray(words[:_FITTED_ROWS], np.float64)
        centre = fitted.sum(axis=0) / max(len(fitted), 1)
        variances, axes = np.linalg.eigh((fitted - centre).T @ (fitted - centre))
        floor = max(variances.mean() * 0.05, 1e-12)
        turn = axes / np.maximum(variances, floor) ** (_WHITENING / 2)
        blocks = [
            to_bytes((words[start : start + _FITTED_ROWS] - centre) @ turn)
            for start in range(0, len(words), _FITTED_ROWS)
        ]
        matrix, scales = zip(*blocks, to_bytes(vectors.matrix[-1:]), strict=True)
        return cls(vectors.keys, vectors.rows, np.concatenate(matrix), np.concatenate(scales))

    def rows_of(self, lexemes: Sequence[Lexeme]) -> Array:
        """As `Vectors.rows_of`, but a numeral has no topic."""
        rows = Vectors(self.keys, self.rows, self.matrix).rows_of(lexemes)
        return np.where([lexeme.pos[1] == "数詞" for lexeme in lexemes], -1, rows)

    def centroids(self, bags: Bags, rows: Array, weights: Array) -> Array:
        """The unit-length weighted sum of each bag's word vectors."""
        weights = (weights * self.scales[rows]).astype(np.float32)
        sums = np.zeros((len(bags.offsets) - 1, self.matrix.shape[1]), np.float32)
        bounds = bags.offsets.tolist()
        for total, start, end in zip(sums, bounds, bounds[1:], strict=False):
            np.dot(weights[start:end], self.matrix.take(rows[start:end], axis=0), out=total)
        return unit(sums)


def unit(vectors: Array) -> Array:
    lengths = np.sqrt(np.einsum("...i,...i->...", vectors, vectors))
    scaled: Array = vectors / np.maximum(lengths, 1e-20)[..., None]
    return scaled
