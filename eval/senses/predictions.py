"""Every answer of a study with its evidence, for error analysis."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from disambig.results import Resolution
from eval.report import Row
from eval.senses.study import Run, Study

COLUMNS = (
    *("id", "word", "text", "start", "gold", "gold_key", "fold", "method", "right"),
    *("sense", "sense_key", "article", "gloss", "stage", "confidence", "evidence"),
)
_CANDIDATES = 5  # the best so many are shown, and the gold ones


def predictions(study: Study) -> Iterator[Row]:
    """A row for each question and method."""
    exam = study.exam
    explained: dict[str, Any] = {
        "staged": _staged(study),
        "default": exam.resolve(study.default, explain=True),
    }
    right = {method: study.right(method).tolist() for method in study.runs}
    for number, question in enumerate(exam.questions):
        records = (sense.record for sense in exam.senses[question.headwords])
        gold = {r["sense_id"]: r["sense_key"] for r in records if r["sense_id"] in question.gold}
        asked = {name: getattr(question, name) for name in ("id", "word", "text", "start")}
        asked |= {"gold": [*gold], "gold_key": [*gold.values()], "fold": int(study.folds[number])}
        for method, run in study.runs.items():
            choice = run.choices[number]
            answer = explained[method][number] if method in explained else {}
            record: Any = exam.pairs[choice].record if choice >= 0 else {}
            evidence = answer.get("explanation") or {"candidates": _scored(study, run, number)}
            shown = [
                candidate
                for rank, candidate in enumerate(evidence["candidates"])
                if rank < _CANDIDATES or candidate["sense"] in gold
            ]
            yield {
                **asked,
                "method": method,
                "right": right[method][number],
                "sense": record.get("sense_id"),
                **{name: record.get(name) for name in ("sense_key", "article", "gloss")},
                **{name: answer.get(name) for name in ("stage", "confidence")},
                "evidence": evidence | {"candidates": shown},
            }


def _staged(study: Study) -> dict[int, Resolution]:
    """Each question's answer under the parameters of its fold."""
    answers: dict[int, Resolution] = {}
    for fold, fitted in enumerate(study.runs["staged"].fitted):
        rows = np.flatnonzero(study.folds == fold).tolist()
        method = replace(fitted, similarity=study.design.similarity)
        answers |= dict(zip(rows, study.exam.take(rows).resolve(method, explain=True), strict=True))
    return answers


def _scored(study: Study, run: Run, number: int) -> list[Row]:
    """The candidates of a method that ranks them by one number, best first."""
    pairs = np.arange(*study.exam.offsets[number : number + 2])
    scores = np.zeros(len(pairs)) if run.scores is None else run.scores[pairs]
    return [
        {
            "sense": study.exam.pairs[pairs[place]].record["sense_id"],
            "gloss": study.exam.pairs[pairs[place]].record["gloss"],
            "scores": [round(float(scores[place]), 5)],
        }
        for place in np.argsort(-scores, kind="stable")
    ]
