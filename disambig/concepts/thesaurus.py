"""A thesaurus as arrays, and the look-up from tokens to their candidate concepts.

A *record* is a line of the thesaurus. A *word* is what a token is looked up as: the records that
share a form, a reading and a family of parts of speech. A *sense* is one concept of one word.
"""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, cached_property

import numpy as np

from disambig.text.ragged import Array, argmax, expand, offsets_of, owners_of
from disambig.text.strings import find, hashes
from disambig.text.tokens import Lexeme, Tokens, terms
from extract.spelling import TO_HIRAGANA


class Family(IntEnum):
    """Parts of speech that may share a record."""

    NONE = 0  # function words and symbols have no concept
    VERB = 1
    OTHER = 2  # nouns, adjectives and adverbs pass into one another: 必要, 今
    NAME = 3  # 森 as a surname is no forest
    NUMERAL = 4
    ANY = 5  # in keys only: a verb or another word, when the family itself finds nothing


_FAMILIES = {
    ("助詞",): Family.NONE,
    ("助動詞",): Family.NONE,
    ("補助記号",): Family.NONE,
    ("記号",): Family.NONE,
    ("空白",): Family.NONE,
    ("動詞",): Family.VERB,
    ("接尾辞", "動詞的"): Family.VERB,
    ("名詞", "固有名詞"): Family.NAME,
    ("名詞", "数詞"): Family.NUMERAL,
}
_HIRAGANA = re.compile("[ぁ-ゖー]+")
_KATAKANA = re.compile("[ァ-ヶ]{3,}")  # shorter ones, and those with ー, are mostly loanwords
_VOWELS = {
    "あ": "あかさたなはまやらわがざだばぱぁゃ",
    "い": "いきしちにひみりぎじぢびぴぃ",
    "う": "うくすつぬふむゆるぐずづぶぷぅゅゔ",
    "え": "えけせてねへめれげぜでべぺぇ",
    "お": "おこそとのほもよろをごぞどぼぽぉょ",
}
_VOWEL_OF = {kana: vowel for vowel, row in _VOWELS.items() for kana in row}
_LONG_VOWEL = re.compile("(.)ー")
_MIX = np.uint64(0xD6E8FEB86659FD93)
UNSTATED = np.uint64(0)  # in a key, stands for any form or any reading
ANY_NUMBER = hashes(["一"])[0]  # the form that a number with no record is looked up as


@cache
def family(pos: tuple[str, ...]) -> Family:
    return _FAMILIES.get(pos[:2], _FAMILIES.get(pos[:1], Family.OTHER))


def is_base_form(pos: tuple[str, ...]) -> bool:
    return pos[5].startswith(("*", "終止形"))


def hiragana(reading: str) -> str:
    """A reading as 分類語彙表 writes it, with ー spelled out as a vowel."""
    reading = reading.translate(TO_HIRAGANA)
    if "ー" not in reading:
        return reading
    return _LONG_VOWEL.sub(lambda m: m[1] + _VOWEL_OF.get(m[1], "ー"), reading)


def key(*parts: Array | np.uint64 | int) -> Array:
    """One hash made of several, in order."""
    mixed = np.zeros(1, np.uint64)
    for part in parts:
        mixed = (mixed + np.asarray(part).astype(np.uint64)) * _MIX
        mixed ^= mixed >> np.uint64(32)
    return mixed


def families(lexemes: Sequence[Lexeme]) -> Array:
    return np.array([family(lexeme.pos) for lexeme in lexemes], np.int8)


@dataclass(frozen=True)
class Candidates:
    """The senses that tokens may have: `senses[offsets[i]:offsets[i + 1]]` for `tokens[i]`."""

    tokens: Array
    words: Array
    offsets: Array
    senses: Array
    concepts: Array  # of each of `senses`

    @cached_property
    def owners(self) -> Array:
        """For each sense, the place of its token in `tokens`."""
        return owners_of(self.offsets)


@dataclass(frozen=True)
class ConceptScores:
    """Token `tokens[i]` has the candidates `offsets[i]:offsets[i + 1]`, by concept number."""

    tokens: Array
    offsets: Array
    concepts: Array
    probabilities: Array

    @cached_property
    def best(self) -> Array:
        """The place in `concepts` of each token's likeliest candidate."""
        return argmax(self.probabilities, self.offsets)


@dataclass(frozen=True, eq=False)
class Thesaurus:
    names: Array  # of each concept, sorted: 1.2410
    labels: Array  # 専門的・技術的職業
    branches: Array  # each concept's class, division, section and item (1, 2, 24, 2410); else 0
    keys: Array  # sorted; see `words_of` and `phrases_of`
    key_words: Array
    word_terms: Array  # the hash of each word's normalised form
    word_offsets: Array  # word i has the senses word_offsets[i]:word_offsets[i + 1]
    sense_words: Array
    sense_concepts: Array
    sense_offsets: Array  # and sense i the records sense_records[sense_offsets[i]:...]
    sense_records: Array
    record_concepts: Array
    record_breaks: Array  # the part of a concept between semantic breaks, numbered throughout
    record_paragraphs: Array  # numbered throughout

    def words(self, tokens: Tokens) -> Array:
        """The word of each token, or -1. Both halves of a compound verb are that verb."""
        words = tokens.column(self.words_of)
        verbs = tokens.column(families) == Family.VERB
        firsts = np.flatnonzero(verbs[:-1] & verbs[1:])
        compounds = self.phrases_of(tokens, firsts)
        firsts, compounds = firsts[compounds >= 0], compounds[compounds >= 0]
        words[firsts + 1] = compounds
        words[firsts] = compounds
        return words

    def words_of(self, lexemes: Sequence[Lexeme]) -> Array:
        """The word of each lexeme, by the first of its keys that finds one."""
        kinds, forms = families(lexemes), terms(lexemes)
        spoken = [hiragana(lexeme.reading) for lexeme in lexemes]
        readings = hashes(spoken)
        # Sudachi leaves a form in hiragana when it cannot tell which word is meant: よる, とも.
        in_hiragana, in_katakana = (
            np.array([bool(script.fullmatch(lexeme.normalized)) for lexeme in lexemes], bool)
            for script in (_HIRAGANA, _KATAKANA)
        )
        common = (kinds == Family.VERB) | (kinds == Family.OTHER)
        attempts = (
            (in_hiragana & common, key(UNSTATED, readings, kinds)),
            (True, key(forms, readings, kinds)),
            (True, key(forms, hashes([_unvoiced(reading) for reading in spoken]), kinds)),
            (True, key(forms, UNSTATED, kinds)),
            (True, key(hashes([lexeme.lemma for lexeme in lexemes]), UNSTATED, kinds)),
            (common, key(forms, UNSTATED, Family.ANY)),
            (common, key(readings, readings, kinds)),  # 蜘蛛, listed as くも
            (kinds == Family.VERB, key(UNSTATED, readings, kinds)),  # 務める, listed as 勤める
            (in_katakana & common, key(UNSTATED, readings, kinds)),  # オタク
            (kinds == Family.NUMERAL, key(ANY_NUMBER, UNSTATED, kinds)),
        )
        words = np.full(len(lexemes), -1, np.int32)
        for applies, keys in attempts:
            wanted = np.flatnonzero((words < 0) & applies)
            words[wanted] = self._find(keys[wanted])
        return words

    def phrases_of(self, tokens: Tokens, firsts: Array) -> Array:
        """The word that each of these tokens makes with the next one, or -1."""
        forms = tokens.lexicon.column(terms)
        words = self._find(key(forms[tokens.numbers[firsts]], forms[tokens.numbers[firsts + 1]]))
        return np.where(tokens.owners[firsts] == tokens.owners[firsts + 1], words, -1)

    def candidates(self, words: Array, tokens: Array) -> Candidates:
        """The senses of some tokens, given the `words` of all. Each must have a word."""
        words = words[tokens]
        starts, ends = self.word_offsets[words], self.word_offsets[words + 1]
        _, senses = expand(starts, ends)
        offsets = offsets_of(ends - starts)
        return Candidates(tokens, words, offsets, senses, self.sense_concepts[senses])

    def polysemous(self, words: Array) -> Candidates:
        """The senses of the tokens that have more than one."""
        return self.candidates(words, np.flatnonzero(self.polysemy(words) > 1))

    def polysemy(self, words: Array) -> Array:
        """The number of senses of each word; 0 for -1."""
        return np.where(words < 0, 0, self.word_offsets[words + 1] - self.word_offsets[words])

    def scores(self, words: Array, polysemous: Array) -> ConceptScores:
        """The scores of all tokens, given those of the candidates of the polysemous ones."""
        found = self.candidates(words, np.flatnonzero(words >= 0))
        counts = np.diff(found.offsets)
        probabilities = np.ones(len(found.senses))
        probabilities[np.repeat(counts > 1, counts)] = polysemous
        return ConceptScores(found.tokens, found.offsets, found.concepts, probabilities)

    def records_of(self, words: Array) -> tuple[Array, Array]:
        """Every record of every word, as (place in `words`, record)."""
        starts, ends = self.sense_offsets[self.word_offsets[np.stack([words, words + 1])]]
        owners, places = expand(starts, ends)
        return owners, self.sense_records[places]

    def _find(self, keys: Array) -> Array:
        places = find(self.keys, keys)
        return np.where(places < 0, -1, self.key_words[places])


def _unvoiced(reading: str) -> str:
    """ひ for the び of 誕生日."""
    return unicodedata.normalize("NFD", reading[:1])[:1] + reading[1:]
