"""Fit the weights of the default concept tagger, and measure it on words that the fit has not seen.

    python -m eval.benchmarks.concept_model LABELS --db A.duckdb [--db B.duckdb] [--write]

LABELS is a file as `disambig-eval allwords` reads it. One set of weights is fitted on all the
databases together, each trained with 分類語彙表.
"""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

import click
import numpy as np
from scipy.optimize import minimize

import disambig
from disambig.concepts.combined import WEIGHTS_FILE, weights
from disambig.files.source import Source
from disambig.senses.context import covering
from disambig.text.ragged import Array, argmax, owners_of, softmax
from disambig.text.tokens import terms
from eval.allwords.reading import Document, read_documents
from eval.statistics import estimate

FOLDS = 10
PENALTY = 0.01  # on the squared weights of standardised features
# Labelled tokens are seldom mentions, so this weight is set and not fitted: a sure Wikipedia sense
# multiplies the odds of its kind by e², about 7.
FIXED = {"wikipedia": 2.0}
ABLATIONS = {
    "nothing": (),
    "the list of usual senses": ("usual_sense",),
    "the word's own vector": ("like_concept", "like_line"),
    "the paragraph's number": ("late_paragraph",),
    "the counter rule": ("counter", "counter_after_numeral"),
    "the part of speech": ("part_of_speech",),
    "the sentence's topic": ("topic",),
    "the neighbours": ("neighbours",),
    "the Wikipedia sense": ("wikipedia",),
    "all context": ("counter_after_numeral", "part_of_speech", "topic", "neighbours", "wikipedia"),
}


@dataclass(frozen=True)
class Labelled:
    """The labelled tokens that have candidates under one model, and the words of all of them."""

    words: Array  # numbered from 0
    asked: Array  # places in `words`
    offsets: Array
    features: dict[str, Array]
    gold: Array  # for each candidate

    @classmethod
    def of(cls, db: Path, documents: Sequence[Document]) -> "Labelled":
        labels = [(n, label) for n, document in enumerate(documents) for label in document.labels]
        owners, starts = np.array([(n, label.start) for n, label in labels]).T
        with disambig.open(db) as wsd:
            concepts = wsd.concepts
            if concepts is None:
                raise click.UsageError(f"{db} has not been trained.")
            tokens = wsd.analyzer.analyze([document.text for document in documents])
            _, support = wsd.resolver.mentions(
                wsd.method("combined"), tokens, None, 0, explain=False
            )
        places = covering(tokens, owners, starts, starts + 1).first
        words = concepts.combined.words(tokens, support)
        asked = np.flatnonzero(words[places] >= 0)
        asked = asked[np.argsort(places[asked])]
        found = concepts.thesaurus.candidates(words, places[asked])
        pairs = zip(found.concepts, asked[found.owners], strict=True)
        gold = np.array([concepts.names[concept] in labels[n][1].gold for concept, n in pairs])
        _, numbers = np.unique(tokens.column(terms)[places], return_inverse=True)
        features = concepts.combined.features(tokens, found, support)
        return cls(numbers, asked, found.offsets, features, gold)

    def matrix(self, names: Collection[str]) -> Array:
        """The named features, less their mean over each token's candidates."""
        matrix = np.stack([self.features[name] for name in names], axis=1, dtype=float)
        means = np.add.reduceat(matrix, self.offsets[:-1]) / np.diff(self.offsets)[:, None]
        matrix -= means[owners_of(self.offsets)]
        return matrix

    def probabilities(self, fitted: dict[str, float]) -> Array:
        return softmax(self.matrix(fitted) @ list(fitted.values()), self.offsets)


def fit(
    sets: Sequence[Labelled], names: Sequence[str], fold: int | None = None
) -> dict[str, float]:
    """Maximum likelihood, without one fold's words. A word of n tokens counts for √n."""
    matrices = [each.matrix(names) for each in sets]
    spreads = np.concatenate(matrices).std(axis=0) + 1e-9
    counts = []
    for each in sets:
        words = each.words[each.asked]
        kept = np.logical_or.reduceat(each.gold, each.offsets[:-1]) & (words % FOLDS != fold)
        count = kept / np.sqrt(np.bincount(words)[words])
        counts.append(count / count.sum() / len(sets))

    def loss(scaled: Array) -> tuple[float, Array]:
        total, slope = PENALTY * scaled @ scaled / 2, PENALTY * scaled
        for each, matrix, count in zip(sets, matrices, counts, strict=True):
            owners = owners_of(each.offsets)
            chances = softmax(matrix @ (scaled / spreads), each.offsets)
            right = np.bincount(owners, chances * each.gold) + 1e-12
            total -= count @ np.log(right)
            slope += (count[owners] * chances * (1 - each.gold / right[owners])) @ matrix / spreads
        return float(total), slope

    start = np.array([FIXED.get(name, 0) for name in names]) * spreads
    bounds = [
        (x, x) if name in FIXED else (None, None) for name, x in zip(names, start, strict=True)
    ]
    best = minimize(loss, start, jac=True, bounds=bounds, method="L-BFGS-B").x / spreads
    return {name: round(float(weight), 3) for name, weight in zip(names, best, strict=True)}


def held_out(sets: Sequence[Labelled], names: Sequence[str]) -> list[Array]:
    """For each set, every candidate's probability under weights fitted without its word."""
    results = [np.zeros(len(each.gold)) for each in sets]
    for fold in range(FOLDS):
        fitted = fit(sets, names, fold)
        for each, result in zip(sets, results, strict=True):
            unseen = (each.words[each.asked] % FOLDS == fold)[owners_of(each.offsets)]
            result[unseen] = each.probabilities(fitted)[unseen]
    return results


def report(labelled: Labelled, chances: Array) -> str:
    """Accuracy, with a token that has no candidate wrong; log loss; and calibration error."""
    best, right = argmax(chances, labelled.offsets), np.zeros(len(labelled.words), bool)
    right[labelled.asked] = labelled.gold[best]
    accuracy, low, high = estimate(right, labelled.words)
    golden = np.add.reduceat(chances * labelled.gold, labelled.offsets[:-1])
    loss = -np.log(golden[golden > 0]).mean()
    gaps = np.bincount(
        (chances[best] * 10).astype(int).clip(0, 9), chances[best] - labelled.gold[best]
    )
    return f"{accuracy:.3f} ({low:.2f}–{high:.2f}) | {loss:.3f} | {abs(gaps).sum() / len(best):.3f}"


@click.command(help=__doc__)
@click.argument("labels", type=click.Path(exists=True, dir_okay=False))
@click.option("--db", "dbs", type=Path, multiple=True, required=True)
@click.option("--write", is_flag=True, help="Make the fitted weights the shipped ones.")
def main(labels: str, dbs: Sequence[Path], write: bool) -> None:
    documents = read_documents(Source(labels))
    sets = [Labelled.of(db, documents) for db in dbs]
    print("| Without |", *(f"{db.stem}: accuracy | log loss | calibration error |" for db in dbs))
    print("|---|" + "---|" * 3 * len(dbs))
    for title, dropped in ABLATIONS.items():
        chances = held_out(sets, [name for name in weights() if name not in dropped])
        print(f"| {title} |", " | ".join(map(report, sets, chances)), "|")
    fitted = json.dumps(fit(sets, list(weights())), indent=2)
    print(fitted)
    if write:
        WEIGHTS_FILE.write_text(f"{fitted}\n")


if __name__ == "__main__":
    main()
