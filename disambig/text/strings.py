"""Strings as arrays, so that a large table opens at once and is searched a batch at a time."""

from collections.abc import Sequence

import numpy as np

from disambig.text.ragged import Array, expand, offsets_of

_BASE = np.uint64(0x9E3779B97F4A7C15)


def shifts(lengths: Array) -> Array:
    """What a hash is multiplied by when so many characters precede its string.

    `hashes(a + b) == hashes(a) + shifts(len(a)) * hashes(b)`, which lets runs of tokens be
    looked up without joining their text.
    """
    powers = np.cumprod(np.full(int(lengths.max(initial=0)) + 1, _BASE))
    return np.concatenate([[np.uint64(1)], powers])[lengths]


def hashes(strings: Sequence[str]) -> Array:
    """A 64-bit polynomial hash of each string, the same in every process."""
    lengths = np.fromiter(map(len, strings), np.int64, len(strings))
    points = np.frombuffer("".join(strings).encode("utf-32-le", "surrogatepass"), np.uint32)
    _, places = expand(np.zeros_like(lengths), lengths)
    sums = np.concatenate([[np.uint64(0)], np.cumsum(points * shifts(places + 1))])
    return np.diff(sums[offsets_of(lengths)])


def find(table: Array, keys: Array) -> Array:
    """The place of each key in the sorted `table`, or -1."""
    if not len(table):
        return np.full(len(keys), -1)
    order = np.argsort(keys)  # searches in order share their way through a large table
    keys, found = keys[order], np.empty(len(keys), np.int64)
    places = np.minimum(np.searchsorted(table, keys), len(table) - 1)
    found[order] = np.where(table[places] == keys, places, -1)
    return found


def short(keys: Array) -> Array:
    """The upper half of each hash: enough to tell apart the terms of a few dozen articles."""
    return (keys >> np.uint64(32)).astype(np.uint32)
