"""Every method's answer to every question, with whatever is fitted fitted on the other folds."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, Protocol

import numpy as np

from disambig.api import Disambiguator
from disambig.senses.inventory import Entry, Inventory
from disambig.senses.methods.cascade import STAGES, Method
from disambig.senses.methods.staged import Stage, Staged
from disambig.text.ragged import Array, argmax
from eval.questions.question import Question
from eval.senses import search
from eval.senses.evidence import Exam
from eval.senses.fitting import Evidence, decide, fit_fixed, fit_staged, grid
from extract.errors import UserError

METHODS = {
    "staged": "Staged",
    "fixed": "Fixed weights, no staging",
    "gloss": "Gloss only",
    "lead": "Lead and infobox only",
    "full_text": "Full text only",
    "search": "Search expansion (BM25 over the wiki, not the web)",
    "first": "First sense",
    "most_linked": "Most linked sense",
    "default": "Default method (combined)",
}
SINGLE = {"gloss": "x", "lead": "y", "full_text": "z", "search": "search"}  # the evidence of each


@dataclass(frozen=True)
class Design:
    folds: int = 5
    fold_by: Literal["question", "word"] = "question"
    seed: int = 0
    similarity: Literal["tfidf", "bm25"] = "tfidf"


class Censored(Protocol):
    """A wiki less what would give the answers away."""

    @property
    def inventory(self) -> Inventory: ...

    def hide_in_entry(self, entry: Entry) -> Entry: ...

    def hide_in_article(self, page_id: int, text: str) -> str: ...


@dataclass(frozen=True)
class Run:
    """One method's answers."""

    choices: Array  # for each question: a pair, or -1 for "no listed sense"
    scores: Array | None = None  # for each pair, where one number decides
    stages: Array | None = None
    fitted: Sequence[Staged] = ()  # for each fold


@dataclass(frozen=True)
class Study:
    design: Design
    exam: Exam
    evidence: Evidence
    words: Array  # the number of each question's word
    folds: Array
    runs: dict[str, Run]
    default: Method

    def right(self, method: str) -> Array:
        return self.evidence.right(self.runs[method].choices)

    def fitted_on_all(self) -> Staged:
        return replace(fit_staged(self.evidence), similarity=self.design.similarity)


def conduct(
    wsd: Disambiguator, questions: Sequence[Question], design: Design, wiki: Censored | None = None
) -> Study:
    wanted = {found: n for n, found in enumerate(sorted({q.headwords for q in questions}))}
    words = np.array([wanted[question.headwords] for question in questions])
    folds = deal(words, design)
    if wiki is None:
        exam = Exam.of(wsd, questions, Inventory(wsd.connection).entries(list(wanted)))
        expanded = search.expanded(wsd, exam.senses, lambda _, text: text)
    else:
        entries = wiki.inventory.entries(list(wanted), related=wsd.trained)
        exam = Exam.limited_to(wsd, questions, map(wiki.hide_in_entry, entries))
        expanded = map(wiki.hide_in_entry, search.expanded(wsd, exam.senses, wiki.hide_in_article))
    staged = replace(wsd.params.staged, similarity=design.similarity)
    evidence = exam.evidence(staged)
    evidence.columns["search"] = Exam.limited_to(wsd, questions, expanded).columns(staged)["z"]
    links = np.array([sense.links for sense in exam.pairs])
    default = wsd.method("combined")
    runs = {
        "staged": cross_validate(evidence, folds, fit_staged),
        "fixed": cross_validate(evidence, folds, lambda e: fit_fixed(e, list(grid(STAGES[-1])))),
        **{name: _alone(evidence, column, folds) for name, column in SINGLE.items()},
        "first": Run(exam.offsets[:-1]),
        "most_linked": Run(argmax(links, exam.offsets), links),
        "default": _as_shipped(exam, default),
    }
    return Study(design, exam, evidence, words, folds, runs, default)


def deal(words: Array, design: Design) -> Array:
    """The fold of each question. With fewer questions or words than folds, each is a fold."""
    units = words if design.fold_by == "word" else np.arange(len(words))
    sizes = np.bincount(units)
    if len(sizes) < 2 and design.fold_by == "word":
        raise UserError("Folds by word need two words or more. Use --fold-by question.")
    shuffled = np.random.default_rng(design.seed).permutation(len(sizes))
    folds, filled = np.zeros(len(sizes), int), np.zeros(min(design.folds, len(sizes)), int)
    for unit in shuffled:
        folds[unit] = filled.argmin()
        filled[folds[unit]] += sizes[unit]
    return folds[units]


def cross_validate(evidence: Evidence, folds: Array, fit: Callable[[Evidence], Staged]) -> Run:
    choices, stages = np.zeros((2, len(evidence)), int)
    scores, fitted = np.zeros(len(evidence.gold)), []
    for fold in np.unique(folds):
        method = fit(evidence.take(np.flatnonzero(folds != fold)))
        rows = np.flatnonzero(folds == fold)
        pairs, held_out = evidence.pairs(rows), evidence.take(rows)
        chosen, stages[rows] = decide(method, held_out)
        choices[rows] = np.where(chosen < 0, -1, pairs[chosen])
        scores[pairs] = method.stages[-1].scores(held_out.columns)
        fitted.append(method)
    return Run(choices, scores, stages if len(fitted[0].stages) > 1 else None, fitted)


def _alone(evidence: Evidence, column: str, folds: Array) -> Run:
    """One similarity as the whole score: only the threshold is fitted."""
    alone = replace(evidence, columns={"x": evidence.columns[column]})
    return cross_validate(alone, folds, lambda training: fit_fixed(training, [Stage()]))


def _as_shipped(exam: Exam, method: Method) -> Run:
    answers = exam.resolve(method)
    choices = []
    for question, first, answer in zip(exam.questions, exam.offsets, answers, strict=False):
        ids = [sense.record["sense_id"] for sense in exam.senses[question.headwords]]
        choices.append(first + ids.index(answer["sense"]) if answer["sense"] else -1)
    return Run(np.array(choices), stages=np.array([answer["stage"] or 0 for answer in answers]))
