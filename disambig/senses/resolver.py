"""Choosing senses for a batch of tokenised texts."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from disambig.results import Resolution
from disambig.senses.answers import answer, unanswered
from disambig.senses.index.catalog import Catalog
from disambig.senses.inventory import spelling_of
from disambig.senses.mentions import Finder, Mentions, locate
from disambig.senses.methods.cascade import Method, Questions
from disambig.text.ragged import Array
from disambig.text.strings import hashes
from disambig.text.tokens import Tokens

Support = tuple[Array, Array, Array]  # token, the concept of its sense's kind, confidence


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
        results = []
        places = mentions.starts[leading].tolist(), mentions.ends[leading].tolist()
        for row, (word, number, start, end) in enumerate(
            zip(words, numbers.tolist(), *places, strict=True)
        ):
            if number >= 0:
                place = (start, end) if start >= 0 else (None, None)
                results.append(answers.resolution(number, word, *place))
            elif entries[row] < 0:
                results.append(unanswered(word, f"{word} has no senses in this database"))
            else:
                results.append(unanswered(word, f"the text does not have {word} at {starts[row]}"))
        return results

    def mentions(
        self,
        method: Method,
        tokens: Tokens,
        only: Array | None,
        min_confidence: float,
        *,
        explain: bool,
    ) -> tuple[list[list[Resolution]], Support]:
        """The mentions of each text, of the entries `only` if given.

        Where a word recurs in a text, all its places are one question and get one sense. A word
        in quotes is a question of its own: it is often a title.
        """
        found = self._finder.find(tokens)
        kept = found.entries >= 0 if only is None else np.isin(found.entries, only)
        mentions, entries = found.mentions.take(kept), found.entries[kept]
        keys = mentions.spans.texts << 33 | entries << 1 | found.quoted[kept]
        _, leading, owners = np.unique(keys, return_index=True, return_inverse=True)
        questions = self.questions(method, tokens, entries[leading], mentions, owners)
        questions = replace(questions, everyday=found.everyday[kept][leading])
        answers = answer(method, questions, explain=explain)
        results: list[list[Resolution]] = [[] for _ in tokens.texts]
        confidence = np.array(answers.confidence)[owners]
        columns = np.stack([owners, mentions.spans.texts, mentions.starts, mentions.ends], axis=1)
        for number, text, start, end in columns[confidence >= min_confidence].tolist():
            results[text].append(
                answers.resolution(number, tokens.texts[text][start:end], start, end)
            )
        senses = answers.senses[owners]
        kinds = np.full(len(senses), -1)
        kinds[senses >= 0] = questions.index.kinds[senses[senses >= 0]]
        return results, (
            mentions.spans.end[kinds >= 0] - 1,
            kinds[kinds >= 0],
            confidence[kinds >= 0],
        )
