"""Finding words in text: one that the caller names, or every one that has an entry."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from disambig.senses.context import Spans, covering
from disambig.senses.index.catalog import Spellings
from disambig.senses.inventory import spelling_of
from disambig.text.ragged import Array
from disambig.text.strings import find, hashes, shifts
from disambig.text.tokens import Lexeme, Tokens

_READING = re.compile(r"[(（][ぁ-ヿ]+[)）]$")


class Mentions(NamedTuple):
    """Places where words stand, in the order of the texts."""

    spans: Spans
    starts: Array  # in characters; -1 where the text does not hold the word
    ends: Array

    def take(self, rows: Array) -> "Mentions":
        return Mentions(self.spans.take(rows), self.starts[rows], self.ends[rows])


def locate(tokens: Tokens, words: Sequence[str], starts: Sequence[int | None]) -> Mentions:
    """Where each text has its word: at `start`, or else wherever it stands as a whole word.

    Every text gets at least one mention, which is empty if the word is not there.
    """
    found = [
        (number, *place)
        for number, (word, text, start) in enumerate(zip(words, tokens.texts, starts, strict=True))
        for place in list(_places(word, text, start)) or [(-1, -1)]
    ]
    texts, begins, ends = np.array(found, np.int64).reshape(-1, 3).T
    spans = covering(tokens, texts, np.maximum(begins, 0), np.maximum(ends, 0))
    whole = np.append(tokens.starts, 0)[spans.first] == begins
    whole &= np.append(tokens.ends, 0)[spans.end - 1] == ends
    any_whole = np.bincount(texts, whole, len(words)) > 0
    return Mentions(spans, begins, ends).take(whole | ~any_whole[texts])


def _places(word: str, text: str, start: int | None) -> Iterator[tuple[int, int]]:
    if not word.strip():
        return
    if start is not None and text.startswith(word, start):
        yield start, start + len(word)
    elif start is None and (place := text.find(word)) >= 0:
        while place >= 0:
            yield place, place + len(word)
            place = text.find(word, place + len(word))
    elif (spelling := spelling_of(word)) in spelling_of(text):  # in another width or case
        for place in range(len(text))[slice(start, None if start is None else start + 1)]:
            if spelling_of(text[place]) and spelling_of(text[place : place + 2])[:1] == spelling[0]:
                ends = range(place + 1, min(place + 2 * len(spelling) + 2, len(text)) + 1)
                matches = (end for end in ends if spelling_of(text[place:end]) == spelling)
                yield from [(place, end) for end in matches][:1]


class Role(IntEnum):
    """What a token can be in a mention."""

    NAME = 0
    NOUN = 1
    COUNTABLE = 2  # a noun that is a counter after a numeral: 円, キロ
    SUFFIX = 3
    PREFIX = 4
    NUMERAL = 5
    LETTER = 6  # a single kana or Latin letter
    OPENING = 7
    CLOSING = 8
    SPACE = 9
    OTHER = 10


def _role(lexeme: Lexeme) -> Role:
    pos, spelling = lexeme.pos, lexeme.spelling
    if pos[0] == "名詞":
        if pos[1] == "数詞":
            return Role.NUMERAL
        if len(spelling) == 1 and spelling < "\u3100":
            return Role.LETTER
        if pos[2] == "助数詞可能":
            return Role.COUNTABLE
        return Role.NAME if pos[1] == "固有名詞" or not lexeme.listed else Role.NOUN
    if pos[0] == "形状詞" and "ァ" <= spelling <= "ヺ":  # ホット, フリー
        return Role.NOUN
    by_spelling = {"「": Role.OPENING, "『": Role.OPENING, "」": Role.CLOSING, "』": Role.CLOSING}
    by_pos = {"接尾辞": Role.SUFFIX, "接頭辞": Role.PREFIX, "空白": Role.SPACE}
    return by_spelling.get(spelling, by_pos.get(pos[0], Role.OTHER))


def _roles(lexemes: Sequence[Lexeme]) -> Array:
    return np.array([_role(lexeme) for lexeme in lexemes], np.int8)


def _continues_name(lexemes: Sequence[Lexeme]) -> Array:
    return np.array([lexeme.continues_name for lexeme in lexemes], bool)


def _spellings(lexemes: Sequence[Lexeme]) -> Array:
    """The hash and the length of each spelling."""
    spellings = [lexeme.spelling.replace(" ", "") for lexeme in lexemes]
    return np.stack([hashes(spellings), np.array(list(map(len, spellings)), np.uint64)], axis=1)


class Found(NamedTuple):
    mentions: Mentions
    entries: Array
    quoted: Array
    everyday: Array  # written with everyday words alone, and not in quotes


class Finder:
    """Finds the longest spellings, on token boundaries, that stand as nouns or in quotes."""

    def __init__(self, spellings: Spellings) -> None:
        self._table = spellings

    def _alone(self, lexemes: Sequence[Lexeme]) -> Array:
        """The entry of each lexeme's own spelling, and whether a longer spelling begins with it."""
        keys = _spellings(lexemes)[:, 0]
        return np.stack([self._table.entries_of(keys), find(self._table.prefixes, keys) >= 0], 1)

    def _matches(self, tokens: Tokens) -> tuple[Spans, Array]:
        """Every run of tokens that spells an entry, grown a token at a time."""
        keys, lengths = tokens.column(_spellings).T
        lengths = lengths.astype(np.int64)
        entries, begins = tokens.column(self._alone).T
        first = np.flatnonzero(entries >= 0)
        found = [(first, first + 1, entries[first])]
        first = np.flatnonzero(begins)
        end, key, length = first + 1, keys[first], lengths[first]
        limit = tokens.offsets[tokens.owners[first] + 1]
        going = end < limit
        while going.any():
            first, end, key, length, limit = (a[going] for a in (first, end, key, length, limit))
            added = lengths[end]
            key, length, end = key + shifts(length) * keys[end], length + added, end + 1
            entries = np.where(added > 0, self._table.entries_of(key), -1)
            found.append((first[entries >= 0], end[entries >= 0], entries[entries >= 0]))
            going = (end < limit) & (find(self._table.prefixes, key) >= 0)
            going &= (added > 0) | (lengths[end - 2] > 0)  # at most one space between words
        first, end, entries = map(np.concatenate, zip(*found, strict=True))
        return Spans(tokens.owners[first], first, end), entries

    def find(self, tokens: Tokens) -> Found:
        spans, entries = self._matches(tokens)
        roles = np.append(tokens.column(_roles), Role.OTHER)
        opens_text = spans.first == tokens.offsets[spans.texts]
        closes_text = spans.end == tokens.offsets[spans.texts + 1]
        before = np.where(opens_text, Role.OTHER, roles[spans.first - 1])
        after = np.where(closes_text, Role.OTHER, roles[spans.end])
        head, tail = roles[spans.first], roles[spans.end - 1]
        quoted = (before == Role.OPENING) & (after == Role.CLOSING)
        counts = (tail == Role.COUNTABLE) | (tail == Role.SUFFIX)
        alone = spans.end - spans.first == 1
        noun = np.where(
            alone,
            (head <= Role.COUNTABLE) & ~(counts & (before == Role.NUMERAL)),
            (tail <= Role.LETTER) & ~(counts & (head == Role.NUMERAL)) & (head != Role.SUFFIX),
        )
        names = np.concatenate([[0], np.cumsum(roles == Role.NAME)])
        everyday = (names[spans.end] == names[spans.first]) & ~quoted
        inside = np.append(tokens.column(_continues_name), False)
        whole = ~inside[spans.first] & ~inside[spans.end]  # テレビ is no word of テレビ朝日
        kept = _longest(spans, np.flatnonzero((noun | quoted) & whole))
        spans = spans.take(kept)
        mentions = Mentions(spans, tokens.starts[spans.first], _ends(tokens, spans.end - 1))
        return Found(mentions, entries[kept], quoted[kept], everyday[kept])


def _ends(tokens: Tokens, lasts: Array) -> Array:
    """Where these tokens end, less the reading that Sudachi keeps in the token 竈（かまど）."""
    starts, ends = tokens.starts[lasts], tokens.ends[lasts]
    lengths = tokens.lexicon.column(_spellings)[tokens.numbers[lasts], 1].astype(np.int64)
    for row in np.flatnonzero(ends - starts > lengths).tolist():
        text = tokens.texts[tokens.owners[lasts[row]]]
        if reading := _READING.search(text, starts[row] + 1, ends[row]):
            ends[row] = reading.start()
    return ends


def _longest(spans: Spans, rows: Array) -> Array:
    """Of these rows, from left to right, the longest at each place that overlaps none before."""
    rows = rows[np.lexsort((-spans.end[rows], spans.first[rows]))]
    kept, reached = [], 0
    places = zip(rows.tolist(), spans.first[rows].tolist(), spans.end[rows].tolist(), strict=True)
    for row, first, end in places:
        if first >= reached:
            kept.append(row)
            reached = end
    return np.array(kept, np.int64)
