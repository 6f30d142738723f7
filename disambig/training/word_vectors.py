"""Word vectors learnt from the corpus: positive pointwise mutual information, reduced by SVD.

On ten million tokens this is as good as skip-gram in a tenth of the time, and is deterministic.
"""

import numpy as np
from scipy import sparse

from disambig.concepts.windows import is_symbol
from disambig.text.ragged import Array
from disambig.text.strings import find
from disambig.text.tokens import Tokens, terms
from disambig.text.vectors import Vectors
from disambig.training.vector_files import vectors_of

_MOST_WORDS = 100_000
_DIMENSIONS = 200
_REACH = 5


def counted(rows: Array, columns: Array, shape: tuple[int, int]) -> sparse.csr_array:
    """How often each (row, column) occurs; pairs with a -1 are left out."""
    kept = (rows >= 0) & (columns >= 0)
    return sparse.csr_array((np.ones(kept.sum(), np.float32), (rows[kept], columns[kept])), shape)


def rows_of_terms(vectors: Vectors, keys: Array) -> Array:
    """The row of each hashed word, or -1."""
    rows: Array = np.append(vectors.rows, -1)[find(vectors.keys, keys)]
    return rows


def commonest(counts: Array, most: int, least: int) -> Array:
    """The rank of each item by its count; -1 past `most` items, or under `least` uses."""
    order = np.argsort(-counts, kind="stable")[: min(most, int((counts >= least).sum()))]
    ranks = np.full(len(counts), -1, np.int32)
    ranks[order] = np.arange(len(order))
    return ranks


def ppmi(counts: sparse.csr_array) -> sparse.csr_array:
    """With the smoothed context distribution of Levy, Goldberg and Dagan (2015)."""
    contexts = counts.sum(axis=0) ** 0.75
    expected = np.repeat(counts.sum(axis=1), np.diff(counts.indptr))
    expected *= (contexts / max(contexts.sum(), 1))[counts.indices]
    result = counts.copy()
    result.data = np.maximum(np.log(counts.data / expected), 0)
    result.eliminate_zeros()
    return result


def reduced(matrix: sparse.csr_array, size: int, seed: int) -> Array:
    """U √Σ of a randomised SVD (Halko, Martinsson and Tropp 2011), in `size` columns."""
    basis = np.random.default_rng(seed).standard_normal((matrix.shape[1], size + 20), np.float32)
    basis = _orthogonal(matrix.T @ (matrix @ basis), 0)
    return _orthogonal(matrix @ basis, 0.5)[:, :size]


def _orthogonal(tall: Array, power: float) -> Array:
    """U Σ^power of a tall matrix, strongest column first."""
    squares, axes = np.linalg.eigh((tall.T @ tall).astype(float))
    scales = np.where(squares > 1e-6 * squares[-1], np.abs(squares + 1e-30) ** ((power - 1) / 2), 0)
    result: Array = tall @ (axes * scales)[:, ::-1].astype(np.float32)
    return result


def learn_vectors(corpus: Tokens, seed: int) -> Vectors:
    """A vector for each word that recurs, from the words around it; commonest word first."""
    keys, numbers = np.unique(corpus.lexicon.column(terms), return_inverse=True)
    kept = ~corpus.column(is_symbol)
    words = numbers.astype(np.int32)[corpus.numbers[kept]]
    ranks = commonest(np.bincount(words, minlength=len(keys)), _MOST_WORDS, 2)
    words, texts, size = ranks[words], corpus.owners[kept], int(ranks.max(initial=0)) + 1
    counts = sparse.csr_array((size, size), dtype=np.float32)
    for gap in range(1, _REACH + 1):
        later = np.where(texts[:-gap] == texts[gap:], words[gap:], -1)
        counts += counted(words[:-gap], later, (size, size)) * np.float32(1 - (gap - 1) / _REACH)
    matrix = reduced(ppmi(counts + counts.T), _DIMENSIONS, seed)
    known = np.flatnonzero(ranks >= 0)
    return vectors_of(keys[known[np.argsort(ranks[known])]], matrix[: len(known)])
