"""A labelled question, whatever its origin, and the terms on which questions are drawn."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from disambig.senses.inventory import Headwords


@dataclass(frozen=True)
class Question:
    id: Any
    word: str
    text: str
    start: int | None
    headwords: Headwords  # that the word finds; its spellings count as one word
    gold: frozenset[str]  # every acceptable sense id; empty for "no listed sense"


@dataclass(frozen=True)
class Quota:
    """How many questions to draw, and for which words: all, if none are named."""

    size: int
    per_word: int | None = None
    words: Sequence[str] = ()
    seed: int = 0
