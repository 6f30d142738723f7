"""Fit the combined method's weights, and measure it on words and sets that the fit has not seen.

    python -m eval.benchmarks.sense_model SET.jsonl... --db A.duckdb [--db B.duckdb] [--write]

A set has rows of `word`, `text`, `start` and `gold` (sense ids; none for "no listed sense").
One model is fitted on all the databases together, which are all trained or all untrained.
"""

import shutil
import tempfile
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from unittest.mock import patch

import click
import numpy as np
import orjson
from scipy.optimize import Bounds, minimize, minimize_scalar

import disambig
from disambig.model import last_settings
from disambig.senses.index.topics import SHARES
from disambig.senses.index.traits import TRAITS
from disambig.senses.mentions import locate
from disambig.senses.methods.cascade import STAGES, Columns, all_evidence
from disambig.senses.methods.combined import FITTED, FIXED, Combined, with_overlap
from disambig.senses.methods.evidence import none_evidence
from disambig.senses.methods.params import DEFAULTS, Params, to_json
from disambig.text.ragged import Array, argmax, offsets_of, owners_of, softmax
from disambig.training import train

FOLDS = 6
PENALTY = 1e-3  # on the squared weights of standardised evidence
SURE = 0.98
# A likeness between context and sense never counts against the sense. The lead keeps a say
# because it brings the infobox, of which our labelled wiki has hardly any.
SIGNED = {*TRAITS, *(name for names in FITTED.values() for name in names if "none" in name)}
LEAST = {"lead_words": 1.0}
ABLATIONS = {
    "word vectors": ("topic", "topic_votes", "like_the_word"),
    "votes of single words": ("topic_votes",),
    "words shared with the gloss": ("gloss_words",),
    "the full name": ("full_name",),
    "words shared with the lead": ("lead_words",),
    "words shared with the article": ("article_words",),
    "collocations": ("collocations",),
    "traits of the sense": TRAITS,
    "link prior": ("link_prior",),
    "dominance of a frequent word": ("dominance",),
    "all but a constant for none": tuple(k for k in chain(*FITTED.values()) if "none:" in k),
}


@dataclass(frozen=True)
class Labelled:
    """Questions with all their evidence."""

    offsets: Array
    columns: Columns
    against: Columns
    gold: Array  # for each pair
    databases: Array
    sets: Array
    words: Array

    @property
    def unlisted(self) -> Array:
        return ~np.logical_or.reduceat(self.gold, self.offsets[:-1])

    def shares(self, used: Array) -> Array:
        """The weight of each used question, such that every set counts the same."""
        shares: Array = 1 / np.bincount(self.sets[used])[self.sets[used]]
        shares /= shares.sum()
        return shares


def load(databases: Sequence[Path], files: Sequence[Path]) -> Labelled:
    sets = [[orjson.loads(line) for line in file.read_bytes().splitlines()] for file in files]
    rows = [row for rows in sets for row in rows]
    words = [row["word"] for row in rows]
    sizes, columns, against, gold = [], [], [], []
    for database in databases:
        wsd = disambig.open(database)
        method, resolver = wsd.method("combined"), wsd.resolver
        tokens = wsd.analyzer.analyze([row["text"] for row in rows])
        mentions = locate(tokens, words, [row["start"] for row in rows])
        entries = resolver.entries_of(words)
        questions = resolver.questions(method, tokens, entries, mentions, mentions.spans.texts)
        sizes.append(np.diff(questions.offsets))
        columns.append(all_evidence(method, questions))
        against.append(none_evidence(questions, columns[-1]))
        pairs = zip(questions.index.read(questions.senses), questions.owners, strict=True)
        gold += [record["sense_id"] in rows[row]["gold"] for record, row in pairs]
    return Labelled(
        offsets=offsets_of(np.concatenate(sizes)),
        columns={name: np.concatenate([part[name] for part in columns]) for name in columns[0]},
        against={name: np.concatenate([part[name] for part in against]) for name in against[0]},
        gold=np.array(gold),
        databases=np.repeat(np.arange(len(databases)), len(rows)),
        sets=np.tile(owners_of(offsets_of(list(map(len, sets)))), len(databases)),
        words=np.tile(words, len(databases)),
    )


def fit_stage(data: Labelled, names: Sequence[str], used: Array) -> dict[str, float]:
    """The weights that make the right answers likeliest."""
    sizes = np.diff(data.offsets)
    pairs = np.repeat(used, sizes)
    ends, offsets = np.cumsum(sizes[used]), offsets_of(sizes[used] + 1)

    def with_none(senses: Array | None, none: Array | None) -> Array:
        values = np.zeros(ends[-1]) if senses is None else senses[pairs].astype(float)
        return np.insert(values, ends, 0 if none is None else none[used])

    evidence = np.stack([with_none(data.columns.get(k), data.against.get(k)) for k in names])
    spread = evidence.std(axis=1) * [2 if name in data.against else 1 for name in names] + 1e-9
    evidence /= spread[:, None]
    gold, owners = with_none(data.gold, data.unlisted), owners_of(offsets)
    shares = data.shares(used)

    traits = np.array([name in TRAITS for name in names])
    listed, nones = with_none(np.ones(len(pairs)), None), offsets[1:] - 1

    def loss(weights: Array) -> tuple[float, Array]:
        scores, priors = weights @ evidence, np.exp(weights * traits @ evidence) * listed
        totals = np.add.reduceat(priors, offsets[:-1])
        scores[nones] += np.log(totals)
        probabilities = softmax(scores, offsets)
        right = np.add.reduceat(probabilities * gold, offsets[:-1]) + 1e-12
        errors = probabilities * (1 - gold / right[owners]) * shares[owners]
        slope = evidence @ errors + traits * (
            evidence @ (priors * (errors[nones] / totals)[owners])
        )
        cost = PENALTY * weights @ weights - shares @ np.log(right)
        return float(cost), slope + 2 * PENALTY * weights

    least = [LEAST.get(name, -np.inf if name in SIGNED else 0) for name in names] * spread
    start = np.zeros(len(names))
    found = minimize(loss, start, jac=True, bounds=Bounds(least), method="L-BFGS-B", tol=1e-6).x
    return dict(zip(names, (found / spread).round(3).tolist(), strict=True))


def fit(data: Labelled, used: Array, without: Collection[str] = ()) -> Combined:
    names: list[str] = []
    stages = []
    for stage in STAGES:
        names += [
            k for k in FITTED[stage] if k.removeprefix("none:") not in without and k not in without
        ]
        known = [k for k in names if (data.columns | data.against).get(k, np.zeros(1)).any()]
        fixed = {k: v for k, v in FIXED.items() if k.removeprefix("none:") not in without}
        stages.append(fit_stage(data, known, used) | fixed)
    model = Combined(tuple(stages), SURE)
    return replace(model, overlap=fit_overlap(data, model, used))


def fit_overlap(data: Labelled, model: Combined, used: Array) -> float:
    probabilities = model.verdict(STAGES[-1], data.offsets, data.columns, data.against).scores
    best = argmax(probabilities, data.offsets)[used]

    def loss(overlap: float) -> float:
        chances = with_overlap(probabilities[best], overlap, data.against["none:articles"][used])
        likelihoods = np.where(data.gold[best], chances, 1 - chances)
        return float(-data.shares(used) @ np.log(likelihoods + 1e-12))

    return round(float(minimize_scalar(loss, bounds=(0, 2)).x), 3)


def cross_validate(data: Labelled, folds: Array, without: Collection[str] = ()) -> Array:
    """For each question, answered without its fold: whether right, the confidence, the stage."""
    results = np.zeros((3, len(folds)))
    for fold in np.unique(folds):
        model = fit(data, folds != fold, without)
        for stage in reversed(STAGES):  # the earliest sure stage has the last word
            verdict = model.verdict(stage, data.offsets, data.columns, data.against)
            right = np.where(verdict.choices < 0, data.unlisted, data.gold[verdict.choices])
            rows = verdict.sure & (folds == fold)
            results[:, rows] = right[rows], verdict.confidence[rows], np.full(rows.sum(), stage)
    return results


def calibration_error(right: Array, confidence: Array) -> float:
    bins = np.minimum(confidence * 10, 9).astype(int)
    return float(np.abs(np.bincount(bins, confidence - right)).sum() / len(right))


def report(title: str, data: Labelled, results: Array) -> None:
    right, confidence, stages = results
    for database in np.unique(data.databases):
        sets = [(data.sets == n) & (data.databases == database) for n in np.unique(data.sets)]
        accuracy = [right[rows].mean() for rows in sets]
        error = np.mean([calibration_error(right[rows], confidence[rows]) for rows in sets])
        early = np.mean([(stages[rows] < STAGES[-1]).mean() for rows in sets])
        figures = " | ".join(f"{x:.3f}" for x in (*accuracy, np.mean(accuracy), error, early))
        print(f"| {title} | {database + 1} | {figures} |", flush=True)


def word_folds(data: Labelled) -> Array:
    """Words dealt out in turn, those that share a set together, so that folds stay balanced."""
    _, first, numbers = np.unique(data.words, return_index=True, return_inverse=True)
    shuffled = np.random.default_rng(0).permutation(len(first))
    folds: Array = np.argsort(np.lexsort((shuffled, data.sets[first])))[numbers] % FOLDS
    return folds


def trained_without(part: str, databases: Sequence[Path], folder: Path) -> Iterator[Path]:
    """Copies of the databases, trained as they were, but with one part left out of the topics."""
    for number, database in enumerate(databases):
        copy = Path(shutil.copy(database, folder / f"{number}.duckdb"))
        with patch.dict(SHARES, {part: 0}):
            train(copy, workers=1, **last_settings(database) or {})
        yield copy


@click.command(help=__doc__)
@click.argument("files", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--db", "databases", multiple=True, required=True, type=click.Path(path_type=Path))
@click.option("--ablate", is_flag=True, help="Also leave out each kind of evidence in turn.")
@click.option("--retrain", "parts", multiple=True, type=click.Choice(SHARES), help="Ablate a part.")
@click.option("--write", is_flag=True, help="Fit on everything and replace the shipped weights.")
def main(
    files: list[Path], databases: list[Path], ablate: bool, parts: list[str], write: bool
) -> None:
    data = load(databases, files)
    names = " | ".join(file.stem for file in files)
    print(f"| | database | {names} | mean | calibration error | stopped early |")
    report("unseen words", data, cross_validate(data, word_folds(data)))
    if len(files) > 1:
        report("unseen set", data, cross_validate(data, data.sets))
    for title, without in ABLATIONS.items() if ablate else ():
        report(f"without {title}", data, cross_validate(data, word_folds(data), without))
    for part in parts:
        with tempfile.TemporaryDirectory() as folder:
            other = load(list(trained_without(part, databases, Path(folder))), files)
        report(f"topics without {part}", other, cross_validate(other, word_folds(other)))
    if write:
        model = fit(data, data.sets >= 0)
        name = "combined" if disambig.open(databases[0]).trained else "untrained"
        DEFAULTS.write_text(to_json(**vars(Params.load()) | {name: model}), encoding="utf-8")


if __name__ == "__main__":
    main()
