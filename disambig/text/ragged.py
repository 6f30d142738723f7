"""Lists of lists as flat arrays: `offsets[i]:offsets[i + 1]` is the i-th list."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[Any]


def offsets_of(counts: ArrayLike) -> Array:
    """The offsets of lists with these lengths."""
    return np.concatenate([[0], np.cumsum(counts, dtype=np.int64)])


def owners_of(offsets: Array) -> Array:
    """For each element, the number of its list."""
    return np.repeat(np.arange(len(offsets) - 1), np.diff(offsets))


def expand(starts: Array, ends: Array) -> tuple[Array, Array]:
    """Every index of every range `start:end`, as (number of the range, index)."""
    offsets = offsets_of(ends - starts)
    owners = owners_of(offsets)
    indices = (starts - offsets[:-1]).take(owners)
    indices += np.arange(len(owners))
    return owners, indices


def argmax(values: Array, offsets: Array) -> Array:
    """The index of the first greatest element of each list. No list may be empty."""
    if not len(values):
        return np.zeros(0, np.int64)
    greatest = np.repeat(np.maximum.reduceat(values, offsets[:-1]), np.diff(offsets))
    hits = np.flatnonzero(values == greatest)
    return hits[np.searchsorted(hits, offsets[:-1])]


def softmax(values: Array, offsets: Array) -> Array:
    """The softmax of each list. No list may be empty."""
    if not len(values):
        return values
    counts = np.diff(offsets)
    powers: Array = np.exp(values - np.repeat(np.maximum.reduceat(values, offsets[:-1]), counts))
    powers /= np.repeat(np.add.reduceat(powers, offsets[:-1]), counts)
    return powers
