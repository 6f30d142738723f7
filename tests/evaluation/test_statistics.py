"""Intervals, paired tests, and the escaping of words in reports."""

import numpy as np
import pytest
from scipy.stats import binomtest

from eval.report import Table, write_report
from eval.statistics import estimate, paired_test


def test_independent_answers_get_wilsons_interval():
    found = estimate(np.arange(1000) < 300, np.arange(1000))
    wilson = binomtest(300, 1000).proportion_ci(method="wilson")
    assert found == pytest.approx((0.3, *wilson), abs=1e-4)


def test_the_interval_holds_the_truth_when_words_differ():
    random, words = np.random.default_rng(0), np.repeat(np.arange(15), 20)
    draws = (random.random(300) < random.random(15)[words] for _ in range(400))
    covered = [found.low < 0.5 < found.high for found in (estimate(d, words) for d in draws)]
    assert 0.93 < np.mean(covered) < 0.99


def test_one_word_gives_no_interval():
    assert estimate(np.array([True, False]), np.zeros(2)) == (0.5, None, None)


@pytest.mark.parametrize(("wins", "words"), [(8, 10), (40, 60), (5, 10)])
def test_the_paired_test_counts_words_and_not_questions(wins, words):
    clusters = np.repeat(np.arange(words), 7)
    p = paired_test(clusters < wins, clusters >= wins, clusters, seed=0)
    assert p == pytest.approx(binomtest(wins, words).pvalue, abs=0.003)


@pytest.mark.parametrize(
    ("format", "line"),
    [
        ("markdown", r"| C#\|\<b>\_\& |"),
        ("latex", r"C\#\textbar{}\textless{}b\textgreater{}\_\& \\"),
    ],
)
def test_a_word_stays_text(format, line, tmp_path):
    write_report([Table("words", "Words", [{"word": "C#|<b>_&"}])], format, tmp_path / "out")
    assert line in (tmp_path / "out").read_text("utf-8").split("\n")
