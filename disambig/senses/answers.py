"""From the cascade's steps to answers that callers can read."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from disambig.results import Candidate, Explanation, Resolution
from disambig.senses.index.senses import SenseIndex
from disambig.senses.index.topics import unit
from disambig.senses.methods.cascade import Method, Questions, Step, cascade
from disambig.text.ragged import Array

_WORDS_SHOWN = 5
_RELATED = 0.25  # the cosine from which a word is named as speaking for a sense by its topic

Place = tuple[str, int | None, int | None]  # a word, its start and its end


@dataclass(frozen=True)
class Answers:
    """A sense, a stage and a confidence for each question."""

    index: SenseIndex
    senses: Array  # its number in the index, or -1
    stages: Array
    confidence: Array
    explanations: list[Explanation] | None

    def resolutions(self, numbers: Array, places: Iterable[Place]) -> list[Resolution]:
        """The answers to these questions, each for a word and where it stands."""
        chosen = np.unique(self.senses[self.senses >= 0])
        records = dict(zip(chosen.tolist(), self.index.read(chosen), strict=True))
        columns = (self.senses[numbers], self.stages[numbers], self.confidence[numbers])
        results: list[Resolution] = [
            {
                "word": word,
                "start": start,
                "end": end,
                "sense": (record := records.get(sense)) and record["sense_id"],
                "sense_key": record and record["sense_key"],
                "article": record and record["article"],
                "link_section": record and record["link_section"],
                "link_kind": record and record["link_kind"],
                "gloss": record and record["gloss"],
                "stage": stage,
                "confidence": confidence,
            }
            for (word, start, end), sense, stage, confidence in zip(
                places, *(column.tolist() for column in columns), strict=True
            )
        ]
        if self.explanations:
            for result, number in zip(results, numbers, strict=True):
                result["explanation"] = self.explanations[number]
        return results


def unanswered(word: str, error: str) -> Resolution:
    required = (key for key in Resolution.__annotations__ if key in Resolution.__required_keys__)
    return dict.fromkeys(required) | {"word": word, "error": error}  # type: ignore[return-value]


def answer(method: Method, questions: Questions, *, explain: bool = False) -> Answers:
    senses, stages = np.full(len(questions), -1), np.zeros(len(questions), int)
    confidence = np.zeros(len(questions))
    steps = []
    for step in cascade(method, questions):
        choices = step.verdict.choices  # later stages overwrite what this one is not sure of
        senses[step.rows] = np.where(choices < 0, -1, step.questions.senses[choices])
        stages[step.rows], confidence[step.rows] = step.stage, step.verdict.confidence
        if explain:
            steps.append(step)
    explanations = _explanations(method, steps, len(questions)) if explain else None
    return Answers(questions.index, senses, stages, confidence.round(4), explanations)


def _explanations(method: Method, steps: list[Step], size: int) -> list[Explanation]:
    scores: list[list[list[float]]] = [[] for _ in range(size)]
    explanations: dict[int, Explanation] = {}
    for step in steps:
        questions, verdict = step.questions, step.verdict
        words = _deciding_words(step)
        parts = {
            name: part.astype(float).round(4) + 0.0  # which turns -0.0 into 0.0
            for name, part in method.parts(step.stage, step.columns).items()
        }
        for number, row in enumerate(step.rows.tolist()):
            pairs = range(questions.offsets[number], questions.offsets[number + 1])
            scores[row].append(verdict.scores[pairs].round(4).tolist())
            if not verdict.sure[number]:
                continue
            records = questions.index.read(questions.senses[pairs])
            candidates = [
                Candidate(
                    sense=record["sense_id"],
                    article=record["article"],
                    gloss=record["gloss"],
                    scores=history,
                    words=[word for word, _ in words[pair].most_common(_WORDS_SHOWN)],
                    evidence={name: float(part[pair]) for name, part in parts.items()},
                )
                for pair, record, *history in zip(pairs, records, *scores[row], strict=True)
            ]
            order = np.argsort(-verdict.scores[pairs], kind="stable")
            reason = method.reason(step.stage, bool(verdict.choices[number] >= 0))
            explanations[row] = {"candidates": [candidates[i] for i in order], "reason": reason}
    return [explanations[row] for row in range(size)]


def _deciding_words(step: Step) -> dict[int, Counter[str]]:
    """For each pair, the context's words that the stage found in the sense's texts or topic."""
    questions, index = step.questions, step.questions.index
    tokens, context = questions.tokens, questions.context
    places = zip(tokens.owners[context.tokens], context.tokens, strict=True)
    written = [tokens.texts[text][tokens.starts[at] : tokens.ends[at]] for text, at in places]
    words: dict[int, Counter[str]] = defaultdict(Counter)
    for field in (index.gloss, index.summary, index.body)[: max(step.stage - 1, 1)]:
        hits, pairs = questions.match(field)
        for term, pair in zip(hits.asked.tolist(), pairs.tolist(), strict=True):
            words[pair][written[term]] += questions.idf[term]
    if "topic" in step.columns:
        for number in np.flatnonzero(step.verdict.sure):
            terms = range(context.offsets[number], context.offsets[number + 1])
            first, end = questions.offsets[number : number + 2]
            senses = unit(index.topics[questions.senses[first:end]])
            cosines = senses @ unit(questions.topics.matrix[questions.topic_rows[terms]]).T
            for sense, place in np.argwhere(cosines >= _RELATED).tolist():
                term = terms[place]
                words[first + sense][written[term]] += cosines[sense, place] * questions.idf[term]
    return words
