"""Choosing senses for a batch of tokenised texts."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import compress, pairwise
from typing import NamedTuple

import numpy as np

from disambig.results import Resolution
from disambig.senses.answers import answer, unanswered
from disambig.senses.index.catalog import Catalog
from disambig.senses.inventory import spelling_of
from disambig.senses.mentions import Finder, Mentions, locate
from disambig.senses.methods.cascade import Method, Questions
from disambig.senses.support import Support
from disambig.text.ragged import Array
from disambig.text.strings import hashes
from disambig.text.tokens import Tokens


class Asked(NamedTuple):
    mentions: Mentions
    owners: Array  # the question of each mention
    questions: Questions


class Resolver:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self._finder = Finder(catalog.spellings)

    def entries_of(self, words: Sequence[str]) -> Array:
        """The entry of each word, or -1."""
        return self.catalog.spellings.entries_of(hashes([spelling_of(word) for word in words]))

    def questions(
        self, method: Method, tokens: Tokens, entries: Array, mentions: Mentions, owners: Array
    ) -> Questions:
        """One question for each of `entries`, asked of the mentions that it owns."""
        index, numbers = self.catalog.load(entries)
        known = (index, self.catalog.frequencies, self.catalog.topics)
        return Questions.of(known, tokens, numbers, mentions.spans, owners, method.reach)

    def resolve(
        self,
        method: Method,
        tokens: Tokens,
        words: Sequence[str],
        starts: Sequence[int | None],
        *,
        explain: bool,
    ) -> list[Resolution]:
        """The sense of each text's word."""
        entries = self.entries_of(words)
        mentions = locate(tokens, words, starts)
        leading = np.searchsorted(mentions.spans.texts, np.arange(len(words)))
        misplaced = (mentions.starts[leading] < 0) & np.array([s is not None for s in starts], bool)
        asked = (entries >= 0) & ~misplaced
        numbers = np.where(asked, np.cumsum(asked) - 1, -1)
        used = mentions.take(asked[mentions.spans.texts])
        questions = self.questions(method, tokens, entries[asked], used, numbers[used.spans.texts])
        answers = answer(method, questions, explain=explain)
        firsts = (column[leading[asked]].tolist() for column in (mentions.starts, mentions.ends))
        places = (
            (word, start, end) if start >= 0 else (word, None, None)
            for word, start, end in zip(compress(words, asked), *firsts, strict=True)
        )
        results = answers.resolutions(np.arange(len(questions)), places)
        for row in np.flatnonzero(~asked).tolist():
            word = words[row]
            if not word.strip():
                error = "the row has no word"
            elif entries[row] < 0:
                error = f"{word} has no senses in this database"
            else:
                error = f"the text does not have {word} at {starts[row]}"
            results.insert(row, unanswered(word, error))
        return results

    def running_text(self, method: Method, tokens: Tokens, only: Array | None = None) -> Asked:
        """The mentions in some texts, of the entries `only` if given, and their questions.

        Where a word recurs in a text, all its places are one question and get one sense. A word
        in quotes is a question of its own: it is often a title.
        """
        found = self._finder.find(tokens)
        kept = found.entries >= 0 if only is None else np.isin(found.entries, only)
        mentions, entries = found.mentions.take(kept), found.entries[kept]
        keys = entries << 33 | mentions.spans.texts << 1 | found.quoted[kept]
        _, leading, owners = np.unique(keys, return_index=True, return_inverse=True)
        questions = self.questions(method, tokens, entries[leading], mentions, owners)
        return Asked(mentions, owners, replace(questions, everyday=found.everyday[kept][leading]))

    def mentions(
        self,
        method: Method,
        tokens: Tokens,
        only: Array | None,
        min_confidence: float,
        *,
        explain: bool,
    ) -> tuple[list[list[Resolution]], Support]:
        """The mentions of each text. An everyday word with no listed sense is no mention."""
        mentions, owners, questions = self.running_text(method, tokens, only)
        answers = answer(method, questions, explain=explain)
        senses, confidence = answers.senses[owners], answers.confidence[owners]
        kept = ((senses >= 0) | ~questions.everyday[owners]) & (confidence >= min_confidence)
        shown = mentions.take(kept)
        columns = (shown.spans.texts.tolist(), shown.starts.tolist(), shown.ends.tolist())
        places = ((tokens.texts[n][a:b], a, b) for n, a, b in zip(*columns, strict=True))
        results = answers.resolutions(owners[kept], places)
        bounds = np.searchsorted(shown.spans.texts, np.arange(len(tokens.texts) + 1)).tolist()
        index, found = questions.index, senses >= 0
        facts = index.kinds[senses[found]], index.homophones[senses[found]]
        support = Support(mentions.spans.end[found] - 1, *facts, confidence[found])
        return [results[first:end] for first, end in pairwise(bounds)], support
