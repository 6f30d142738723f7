"""The tables of Ohashi, Kobayashi and Masuyama, and ours beside them."""

from collections.abc import Mapping, Sequence

import numpy as np

from disambig.senses.methods.cascade import STAGES
from disambig.text.ragged import Array
from eval.report import Row, Table, p_value, spaced, with_interval
from eval.senses.study import METHODS, Study
from eval.statistics import estimate, paired_test


def summary(study: Study, counts: Mapping[str, int], notes: Sequence[str] = ()) -> Table:
    design = study.design
    row = {
        "questions": len(study.evidence),
        "with_listed_sense": int(study.evidence.listed.sum()),
        "words": len(study.exam.senses),
        **counts,
        "folds": len(study.runs["staged"].fitted),
        "fold_by": design.fold_by,
        "seed": design.seed,
        "similarity": design.similarity,
    }
    if row["folds"] != design.folds:
        notes = [*notes, f"There are too few {design.fold_by}s for {design.folds} folds."]
    return Table("summary", "Data", [row], notes, spaced)


def _compared(study: Study, subsets: Mapping[str, Array]) -> list[Row]:
    """Each method's accuracy on each subset of the questions, and its test against `staged`."""
    rows = []
    for method, name in METHODS.items():
        row: Row = {"method": method, "name": name}
        for suffix, asked in subsets.items():
            right, staged = study.right(method)[asked], study.right("staged")[asked]
            words = study.words[asked]
            found = estimate(right, words)._asdict()
            tested = method != "staged" and len(set(words)) > 1
            found["p"] = paired_test(right, staged, words, study.design.seed) if tested else None
            row |= {key + suffix: value for key, value in found.items()}
        rows.append(row)
    return rows


def _accuracies(row: Row) -> Row:
    shown = {"method": row["name"]}
    for suffix in (key.removeprefix("accuracy") for key in row if key.startswith("accuracy")):
        figures = (row[key + suffix] for key in ("accuracy", "low", "high"))
        shown[f"accuracy{suffix}"] = with_interval(*figures)
        shown[f"p{suffix}"] = p_value(row[f"p{suffix}"])
    return spaced(shown)


def table_1(study: Study) -> Table:
    listed = study.evidence.listed
    notes = (
        "Accuracy 1 is over the questions whose sense is listed, accuracy 2 over all. In brackets:"
        " the 95% interval. p: a paired test against the staged method. Both cluster by word.",
        "The default method runs as shipped: it is not fitted on these folds.",
    )
    rows = _compared(study, {"_1": listed, "_2": np.ones_like(listed)})
    return Table("table1", "Table 1. Accuracy", rows, notes, _accuracies)


def table_2(study: Study) -> Table:
    run, right = study.runs["staged"], study.right("staged")
    groups = {str(stage): (run.stages == stage) & (run.choices >= 0) for stage in STAGES}
    groups |= {"4, none": run.choices < 0, "total": np.ones_like(right)}
    rows = [
        {
            "stage": stage,
            "right": int(right[asked].sum()),
            "wrong": int((~right[asked]).sum()),
            "accuracy": float(right[asked].mean()) if asked.any() else None,
        }
        for stage, asked in groups.items()
    ]
    return Table("table2", "Table 2. The staged method, by the stage that decided", rows)


def other_senses(study: Study) -> Table:
    asked = study.evidence.listed & ~study.right("most_linked")
    rows = [row | {"questions": int(asked.sum())} for row in _compared(study, {"": asked})]
    title = f"Accuracy on senses other than the most linked ({asked.sum()} questions)"
    return Table("other_senses", title, rows, for_people=_accuracies)


def by_word(study: Study) -> Table:
    counts = np.bincount(study.words)
    accuracy = {name: np.bincount(study.words, study.right(name)) / counts for name in METHODS}
    rows = [
        {"word": "/".join(headwords), "senses": len(senses), "questions": int(counts[number])}
        | {name: float(accuracy[name][number]) for name in METHODS}
        for number, (headwords, senses) in enumerate(study.exam.senses.items())
    ]
    rows.sort(key=lambda row: -row["questions"])  # type: ignore[operator]
    return Table("by_word", "Accuracy 2 by word", rows, for_people=_compact)


def _compact(row: Row) -> Row:
    """Twelve columns that fit a terminal."""
    short = {"questions": "n", "full_text": "text", "most_linked": "linked"}
    return {short.get(key, key): value for key, value in row.items()}
