"""The paper's tables 6, 7, 8 and 10."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import product

import numpy as np

from disambig.concepts.knn import KnnSettings
from disambig.text.ragged import Array
from eval.allwords.study import Study
from eval.report import Row, Table, p_value, spaced
from eval.statistics import estimate, paired_test
from extract.progress import progress_bar

# The best setting of each variant in the paper's table 8, with its one repeat.
BEST = KnnSettings("w2v+c2v", "break", 3, "distance", repeats=1)
BEST_C2V = replace(BEST, features="c2v", k=5)
PAPER = {
    "random": 0.336,
    "PMFS": 0.521,
    "Yarowsky": 0.440,
    "LDAWN": 0.395,
    "w2v": 0.513,
    "c2v": 0.535,
    "w2v+c2v": 0.541,
}
PREDICTION_COLUMNS = ("id", "start", "surface", "context", "gold", *list(PAPER)[1:], "default")
_SCOPES = ("break", "paragraph")
_CONTEXT = 20  # characters on either side


def answers_of(study: Study) -> dict[str, Array]:
    """Of the methods of table 6, less `random`."""
    answers = {"PMFS": study.pmfs(), "Yarowsky": study.yarowsky(), "LDAWN": study.ldawn()}
    with progress_bar("Synonym kNN", 2, show=True, unit="runs") as advance:
        w2v, both = study.knn(BEST)
        advance(1)
        answers |= {"w2v": w2v, "c2v": study.knn(BEST_C2V)[-1], "w2v+c2v": both}
    return answers | {"default": study.default()}


def summary(study: Study) -> Table:
    row = {
        "scored_tokens": len(study.labels),
        "words": len(set(study.words)),
        "monosemous_labels": study.unscored,
        "mean_senses": float(study.polysemy.mean()),
        "reachable": float(np.mean(study.chance > 0)),
        "example_tokens": len(study.examples.words),
        "training_tokens": len(study.training.words),
    }
    note = "Reachable: the share of scored tokens for which the look-up offers a gold concept."
    return Table("summary", "Data", [row], [note], spaced)


def _percent(share: float | None) -> float | str:
    return "" if share is None else f"{100 * share:.1f}"


def table_6(study: Study, answers: Mapping[str, Array]) -> Table:
    right = {"random": study.chance} | {name: study.right(each) for name, each in answers.items()}
    rows = [
        {
            "method": name,
            **estimate(scores, study.words)._asdict(),
            "p": paired_test(scores, right["w2v+c2v"], study.words, study.seed)
            if name != "w2v+c2v"
            else None,
            "paper": PAPER.get(name),
        }
        for name, scores in right.items()
    ]
    notes = (
        "The interval and p, a paired test against w2v+c2v, cluster by word. The paper's figures"
        " are for BCCWJ-WLSP with nwjc2vec.",
        "Random is the expected accuracy of a guess. The paper gives 1 / mean senses, which here is"
        f" {_percent(1 / max(study.polysemy.mean(), 1))}.",
        "The default method runs as shipped: it is not fitted on this file by this command.",
    )

    def printed(row: Row) -> Row:
        interval = "–".join(str(_percent(row[end])) for end in ("low", "high")).strip("–")
        figures = {"accuracy": _percent(row["accuracy"]), "95% interval": interval}
        last = {"p": p_value(row["p"]), "paper": _percent(row["paper"])}
        return {"method": row["method"], **figures, **last}

    return Table("table6", "Table 6. Accuracy (%)", rows, notes, printed)


def _percents(row: Row) -> Row:
    return spaced({k: _percent(v) if isinstance(v, float) else v for k, v in row.items()})


def table_7(study: Study) -> Table:
    rows = [
        {
            "repeats": repeats,
            "features": BEST.features if repeats else "w2v",
            "accuracy": float(study.right(answers).mean()),
        }
        for repeats, answers in enumerate(study.knn(replace(BEST, repeats=5)))
    ]
    return Table("table7", "Table 7. Accuracy (%) by repeats", rows, for_people=_percents)


def table_8(study: Study) -> Table:
    settings = list(product(_SCOPES, ("w2v", "w2v+c2v", "c2v"), ("uniform", "distance")))
    rows = []
    with progress_bar("Table 8", 3 * len(settings), show=True, unit="settings") as advance:
        for scope, features, weights in settings:
            row: Row = {"features": features, "scope": scope, "weights": weights}
            for k in (1, 3, 5):
                tried = KnnSettings(features, scope, k, weights, int(features != "w2v"))  # type: ignore[arg-type]
                row[f"K={k}"] = float(study.right(study.knn(tried)[-1]).mean())
                advance(1)
            rows.append(row)
    return Table("table8", "Table 8. Accuracy (%) by setting", rows, for_people=_percents)


def table_10(study: Study) -> Table:
    rows = []
    for scope in _SCOPES:
        settings = replace(BEST, scope=scope, repeats=0)  # type: ignore[arg-type]
        labels, counts = study.examples_per_sense(settings)
        right = study.right(study.knn(settings)[0])[labels]
        groups = {"all": counts, "when_right": counts[right], "when_wrong": counts[~right]}
        means = {k: round(float(v.mean()), 1) if len(v) else None for k, v in groups.items()}
        rows.append({"scope": scope, **means})

    def printed(row: Row) -> Row:
        return spaced({key: "" if value is None else str(value) for key, value in row.items()})

    return Table("table10", "Table 10. Examples for one sense, with w2v", rows, for_people=printed)


def predictions(study: Study, answers: Mapping[str, Array]) -> Iterator[Row]:
    """A row for each scored token, with every method's concept."""
    tokens, names = study.tokens, [*study.thesaurus.names.tolist(), None]
    for number, (place, label) in enumerate(zip(study.places, study.labels, strict=True)):
        document = study.documents[tokens.owners[place]]
        start, end = int(tokens.starts[place]), int(tokens.ends[place])
        yield {
            "id": document.id,
            "start": start,
            "surface": document.text[start:end],
            "context": document.text[max(start - _CONTEXT, 0) : end + _CONTEXT],
            "gold": sorted(label.gold),
            **{method: names[each[number]] for method, each in answers.items()},
        }
