"""Topics: vectors of words, of concepts and of texts, in one space."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from disambig.senses.context import Bags
from disambig.text.ragged import Array
from disambig.text.tokens import Lexeme
from disambig.text.vectors import Vectors

# What a sense's topic is made of, beside its gloss, which counts 1.
SHARES = {
    "labels": 0.5,  # section, title and categories
    "other links": 0.5,  # for a sense with no article, the leads of the gloss's other links
    "kind": 0.2,  # the thesaurus concept of its head noun
    "article": 1.0,
    "nearest texts": 1.1,  # search expansion
    "uses": 0.5,  # each place in the corpus where the word surely has this sense
}
_SHELVES = 6
_FITTED_ROWS = 20_000
_WHITENING = 0.5


def unit(vectors: Array) -> Array:
    vectors = vectors.astype(np.float32, copy=False)
    lengths = np.sqrt(np.einsum("...i,...i->...", vectors, vectors))
    scaled: Array = vectors / np.maximum(lengths, 1e-20)[..., None]
    return scaled


def to_bytes(vectors: Array) -> tuple[Array, Array]:
    """Rows as int8, and for each the factor that gives it unit length (0 for a zero row).

    Products of such rows are exact in float32, so no score depends on the size of its batch.
    """
    peaks = np.abs(vectors).max(axis=-1, keepdims=True, initial=0)
    rounded = np.rint(vectors * (127 / np.maximum(peaks, 1e-20)))
    lengths = np.linalg.norm(rounded, axis=-1)
    return rounded.astype(np.int8), ((lengths > 0) / np.maximum(lengths, 1)).astype(np.float32)


@dataclass(frozen=True, eq=False)
class Topics:
    """Word vectors made fit for comparing topics: centred, half whitened, and stored as bytes.

    Raw vectors share a few strong directions, under which every text resembles every other.
    """

    keys: Array
    rows: Array
    matrix: Array  # the last row is zero, and stands for any other word
    scales: Array
    concepts: Array  # likewise, with a last row for "no concept"

    @classmethod
    def none(cls, concepts: int = 0) -> "Topics":
        """Where there are no word vectors to rely on: no word has a topic."""
        nothing, blank = np.zeros(0, np.int64), np.zeros((concepts + 1, 0), np.int8)
        return cls(nothing.astype(np.uint64), nothing, blank[:1], np.zeros(1), blank)

    def __bool__(self) -> bool:
        return bool(self.matrix.size)

    @classmethod
    def of(cls, vectors: Vectors, concepts: Array) -> "Topics":
        words = vectors.matrix[:-1]
        fitted = np.asarray(words[:_FITTED_ROWS], np.float64)
        centre = fitted.sum(axis=0) / max(len(fitted), 1)
        variances, axes = np.linalg.eigh((fitted - centre).T @ (fitted - centre))
        floor = max(variances.mean() * 0.05, 1e-12)
        turn = axes / np.maximum(variances, floor) ** (_WHITENING / 2)

        def whitened(rows: Array) -> tuple[Array, ...]:
            blocks = [*np.array_split(rows, len(rows) // _FITTED_ROWS + 1), vectors.matrix[-1:]]
            parts = [
                to_bytes((b - centre) @ turn * np.any(b, axis=1, keepdims=True)) for b in blocks
            ]
            return tuple(map(np.concatenate, zip(*parts, strict=True)))

        matrix, scales = whitened(words)
        return cls(vectors.keys, vectors.rows, matrix, scales, whitened(concepts)[0])

    def rows_of(self, lexemes: Sequence[Lexeme]) -> Array:
        """As `Vectors.rows_of`, but a numeral has no topic."""
        rows = Vectors(self.keys, self.rows, self.matrix).rows_of(lexemes)
        return np.where([lexeme.pos[1] == "数詞" for lexeme in lexemes], -1, rows)

    def centroids(self, bags: Bags, rows: Array, weights: Array) -> Array:
        """The unit-length weighted sum of each bag's word vectors."""
        weights = (weights * self.scales[rows]).astype(np.float32)
        sums = np.zeros((len(bags.offsets) - 1, self.matrix.shape[1]), np.float32)
        bounds = bags.offsets.tolist()
        for number in np.flatnonzero(np.diff(bounds)).tolist():
            terms = slice(bounds[number], bounds[number + 1])
            np.dot(weights[terms], self.matrix.take(rows[terms], axis=0), out=sums[number])
        return unit(sums)


def nearest_texts(topics: Array, texts: Array) -> Array:
    """For each topic, the mean of the texts that are most like it, each weighted by its cosine.

    The best text of each of several shelves is nearly the best several, and far quicker to find.
    """
    total = np.zeros_like(topics)
    for shelf in np.array_split(texts, _SHELVES):
        if len(shelf):
            cosines = topics @ shelf.T
            total += shelf[cosines.argmax(axis=1)] * cosines.max(axis=1, keepdims=True)
    return total / _SHELVES
