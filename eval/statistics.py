"""Intervals and tests for answers that come in clusters: those about one word are alike."""

from typing import NamedTuple

import numpy as np
from scipy.special import stdtrit

from disambig.text.ragged import Array

_FLIPS = 1 << 14


class Estimate(NamedTuple):
    accuracy: float | None
    low: float | None = None
    high: float | None = None


def estimate(right: Array, clusters: Array) -> Estimate:
    """Accuracy with its 95% interval, which needs two clusters or more.

    This is Wilson's interval, at the number of independent answers that would give the
    cluster-robust variance, and with Student's t for the number of clusters.
    """
    if not len(right):
        return Estimate(None)
    accuracy = float(right.mean())
    residuals = _totals(right - accuracy, clusters)
    if len(residuals) < 2:
        return Estimate(accuracy)
    variance = (residuals**2).sum() / len(right) ** 2 * len(residuals) / (len(residuals) - 1)
    if accuracy in (0, 1):  # no sign of how alike the answers are, so assume the worst
        size = float(len(residuals))
    else:
        size = min(accuracy * (1 - accuracy) / max(variance, 1e-12), len(right))
    pull = stdtrit(len(residuals) - 1, 0.975) ** 2 / size
    centre = (accuracy + pull / 2) / (1 + pull)
    reach = np.sqrt(pull * (accuracy * (1 - accuracy) + pull / 4)) / (1 + pull)
    return Estimate(accuracy, max(float(centre - reach), 0.0), min(float(centre + reach), 1.0))


def paired_test(ours: Array, theirs: Array, clusters: Array, seed: int) -> float:
    """The two-sided p-value of swapping two methods' answers at random, a cluster at a time.

    It is exact where the methods differ on at most 14 clusters.
    """
    gains = _totals(ours.astype(float) - theirs, clusters)
    gains = gains[gains != 0]
    observed = abs(gains.sum()) - 1e-9
    if 1 << len(gains) <= _FLIPS:
        kept = np.arange(1 << len(gains))[:, None] >> np.arange(len(gains)) & 1
        return float(np.mean(np.abs((2 * kept - 1) @ gains) >= observed))
    # The clusters that gain the same need only a count of how many of them are swapped.
    sizes, counts = np.unique(np.abs(gains), return_counts=True)
    kept = np.random.default_rng(seed).binomial(counts, 0.5, (_FLIPS, len(counts)))
    extreme = np.abs((2 * kept - counts) @ sizes) >= observed
    return float((extreme.sum() + 1) / (_FLIPS + 1))


def _totals(values: Array, clusters: Array) -> Array:
    return np.bincount(np.unique(clusters, return_inverse=True)[1], values)
