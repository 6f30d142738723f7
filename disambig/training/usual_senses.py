"""Which sense of a common word is its usual one, by the synonyms in `usual_senses.txt`."""

from collections.abc import Iterator, Sequence
from importlib.resources import files

import numpy as np

from disambig.concepts.thesaurus import Family, Thesaurus, family, hiragana, is_base_form
from disambig.text.ragged import Array
from disambig.text.tokens import Lexeme, dictionary

_VOTES = (1.5, 1.0)  # of the first synonym and of the second


def usual_senses(thesaurus: Thesaurus) -> Array:
    """For each sense, the votes of the listed synonyms that share its concept."""
    text = files(__package__).joinpath("usual_senses.txt").read_text(encoding="utf-8")
    lines = [line.split() for line in text.splitlines() if not line.startswith("#")]
    heads, *columns = (_senses(thesaurus, column) for column in zip(*lines, strict=True))
    # 分類語彙表 gives a noun and its verb the same item: 1.3701 所有 and 2.3701 持つ.
    items = thesaurus.branches[:, 3].astype(int)
    kinds = np.where(items > 0, -items, np.arange(len(items)))[thesaurus.sense_concepts]
    votes = np.zeros(len(kinds))
    for senses, *synonyms in zip(heads, *columns, strict=True):
        shared = [np.isin(kinds[senses], kinds[theirs]) for theirs in synonyms]
        votes[senses] = np.maximum(votes[senses], np.dot(_VOTES, shared))
    return votes


def _senses(thesaurus: Thesaurus, spellings: Sequence[str]) -> list[Array]:
    """The senses of all the words that each spelling can stand for."""
    pairs = [(place, x) for place, spelling in enumerate(spellings) for x in _lexemes(spelling)]
    words = thesaurus.words_of([lexeme for _, lexeme in pairs])
    found = thesaurus.candidates(words, np.flatnonzero(words >= 0))
    places = np.array([place for place, _ in pairs])[found.tokens[found.owners]]
    return np.split(found.senses, np.searchsorted(places, np.arange(1, len(spellings))))


def _lexemes(spelling: str) -> Iterator[Lexeme]:
    form, _, wanted = spelling.partition("/")
    for entry in dictionary().lookup(form) or dictionary().lookup(form.removesuffix("する")):
        pos, reading = entry.part_of_speech(), entry.reading_form()
        common = family(pos) in (Family.VERB, Family.OTHER) and is_base_form(pos)
        if common and wanted in ("", hiragana(reading)):
            yield Lexeme(form, form, entry.normalized_form(), reading, pos, ())
