"""Token arrays as the lists that `tag` gives."""

from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, Any

import numpy as np

from disambig.results import ConceptCandidate, Token
from disambig.text.ragged import Array, argmax
from disambig.text.tokens import Lexeme, Tokens

if TYPE_CHECKING:
    from disambig.concepts.tagger import Concepts, ConceptScores


def _descriptions(lexemes: Sequence[Lexeme]) -> Array:
    """The lemma, and the part of speech as Universal Dependencies' Japanese treebanks join it."""
    rows = [(x.lemma, "-".join(level for level in x.pos[:4] if level != "*")) for x in lexemes]
    return np.array(rows, object).reshape(-1, 2)


def token_lists(
    tokens: Tokens,
    concepts: "Concepts | None",
    scores: "ConceptScores | None",
    min_confidence: float,
    *,
    explain: bool,
) -> list[list[Token]]:
    """The tokens of each text, each with its likeliest concept."""
    names, labels, confidence = np.full((3, len(tokens)), None, object)
    if concepts and scores:
        best = argmax(scores.probabilities, scores.offsets)
        probabilities = scores.probabilities[best].astype(float).round(4)
        kept = probabilities >= min_confidence
        places, chosen = scores.tokens[kept], scores.concepts[best[kept]].tolist()
        names[places] = [concepts.names[concept] for concept in chosen]
        labels[places] = [concepts.labels[concept] for concept in chosen]
        confidence[places] = probabilities[kept]
    texts = np.array(tokens.texts, object)[tokens.owners]
    lemmas, parts_of_speech = tokens.column(_descriptions).T
    columns = (
        texts,
        tokens.starts,
        tokens.ends,
        lemmas,
        parts_of_speech,
        names,
        labels,
        confidence,
    )
    rows: list[Any] = [
        {
            "start": start,
            "end": end,
            "surface": text[start:end],
            "lemma": lemma,
            "pos": pos,
            "concept": name,
            "concept_label": label,
            "confidence": probability,
        }
        for text, start, end, lemma, pos, name, label, probability in zip(
            *(column.tolist() for column in columns), strict=True
        )
    ]
    if explain and concepts and scores:
        for number, token in enumerate(scores.tokens):
            rows[token]["candidates"] = _candidates(concepts, scores, number)
    bounds = tokens.offsets.tolist()
    return [rows[first:end] for first, end in pairwise(bounds)]


def _candidates(
    concepts: "Concepts", scores: "ConceptScores", number: int
) -> list[ConceptCandidate]:
    places = range(scores.offsets[number], scores.offsets[number + 1])
    return [
        ConceptCandidate(
            concept=concepts.names[scores.concepts[place]],
            concept_label=concepts.labels[scores.concepts[place]],
            score=round(float(scores.probabilities[place]), 4),
        )
        for place in sorted(places, key=lambda place: -scores.probabilities[place])
    ]
