"""Every method's concept for every labelled token of a polysemous word."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from disambig.api import Disambiguator
from disambig.concepts.knn import KnnSettings, SynonymKnn
from disambig.concepts.thesaurus import ConceptScores
from disambig.senses.context import covering
from disambig.text.arrays import concatenate
from disambig.text.ragged import Array, argmax, offsets_of, owners_of
from disambig.text.strings import find
from disambig.text.tokens import Lexeme
from disambig.training.corpus import tokenize
from eval.allwords import baselines, ldawn
from eval.allwords.reading import Document
from extract.errors import UserError
from extract.progress import progress_bar

_FUNCTION_WORDS = {"助詞", "助動詞", "補助記号", "記号", "空白", "接頭辞", "接尾辞"}


def _is_independent(lexemes: Sequence[Lexeme]) -> Array:
    """The paper's 自立語."""
    return np.array([lexeme.pos[0] not in _FUNCTION_WORDS for lexeme in lexemes], bool)


class Study:
    """A method's answers are concept numbers, one for each of `labels`, or -1 for no answer.

    All methods start from raw text. A label belongs to the token that covers its first character,
    and one that the thesaurus look-up misses is wrong for all of them.
    """

    def __init__(
        self,
        wsd: Disambiguator,
        documents: Sequence[Document],
        *,
        file_only: bool = False,
        training: Sequence[str] = (),
        seed: int = 0,
    ) -> None:
        """With `file_only`, the kNN and LDAWN see no text but the documents, as in the paper.

        PMFS and Yarowsky's method learn from the `training` texts, or else from the model's.
        """
        concepts = wsd.concepts
        if concepts is None or not concepts.thesaurus.branches.any():
            raise UserError(
                "These tables need 分類語彙表. Run `disambig train --thesaurus bunruidb.txt` first."
            )
        self.documents, self.seed, self.thesaurus = documents, seed, concepts.thesaurus
        self._wsd, self._concepts = wsd, concepts
        self.tokens = wsd.analyzer.analyze([document.text for document in documents])
        self.text = concepts.text(self.tokens)
        self.examples = self.text if file_only else concatenate([self.text, concepts.corpus])
        self.training = concepts.corpus
        if training:
            self.training = concepts.text(tokenize(training))

        labels = [(n, label) for n, document in enumerate(documents) for label in document.labels]
        owners, starts = np.array([(n, label.start) for n, label in labels], int).reshape(-1, 2).T
        places = covering(self.tokens, owners, starts, starts + 1).first
        polysemy = self.thesaurus.polysemy(self.text.words[places])
        scored = [
            count > 1 if label.polysemous is None else label.polysemous
            for (_, label), count in zip(labels, polysemy, strict=True)
        ]
        if not any(scored):
            raise UserError(f"None of the {len(labels):,} labels is on a polysemous word.")
        self.unscored = len(labels) - int(sum(scored))
        self.labels = [label for (_, label), kept in zip(labels, scored, strict=True) if kept]
        self.places, self.polysemy = places[scored], polysemy[scored]
        self._asked = self.thesaurus.candidates(self.text.words, self.places[self.polysemy > 0])
        self._passes: dict[KnnSettings, list[Array]] = {}

    @property
    def words(self) -> Array:
        """The cluster of each label."""
        words: Array = self.text.terms[self.places]
        return words

    def right(self, answers: Array) -> Array:
        names = [*self._concepts.names, None]
        pairs = zip(answers.tolist(), self.labels, strict=True)
        return np.array([names[answer] in label.gold for answer, label in pairs])

    @cached_property
    def chance(self) -> Array:
        """For each label, the probability that a candidate drawn at random is right."""
        owners, names = np.flatnonzero(self.polysemy)[self._asked.owners], self._concepts.names
        pairs = zip(owners.tolist(), self._asked.concepts.tolist(), strict=True)
        hits = [names[concept] in self.labels[owner].gold for owner, concept in pairs]
        shares: Array = np.bincount(owners, hits, len(self.labels)) / np.maximum(self.polysemy, 1)
        return shares

    def pmfs(self) -> Array:
        frequencies = baselines.pseudo_frequencies(self.training, self.thesaurus)
        return self._best(frequencies[self._asked.concepts])

    def yarowsky(self) -> Array:
        content = self.tokens.column(_is_independent)
        scores = baselines.yarowsky(self.training, self.thesaurus, self.text, content, self._asked)
        return self._best(scores)

    def ldawn(self) -> Array:
        settings = ldawn.Settings(seed=self.seed)
        corpus, found = ldawn.corpus_of(self.examples, self.thesaurus)
        with progress_bar("LDAWN", settings.sweeps, show=True, unit="sweeps") as advance:
            probabilities = ldawn.posterior(corpus, settings, advance)
        return self._chosen(
            ConceptScores(found.tokens, found.offsets, found.concepts, probabilities)
        )

    def knn(self, settings: KnnSettings) -> list[Array]:
        """The answers after each pass. A run is reused for every setting that it also settles."""
        settings = replace(settings, seed=self.seed)
        if settings.k == 1:
            settings = replace(settings, weights="uniform")
        key, wanted = replace(settings, repeats=0), settings.repeats + 1
        if len(self._passes.get(key, ())) < wanted:
            self._passes[key] = list(map(self._chosen, self._fit(settings).each_pass(self.text)))
        return self._passes[key][:wanted]

    def examples_per_sense(self, settings: KnnSettings) -> tuple[Array, Array]:
        """For each candidate of each label: that label, and its examples in the first pass."""
        counts = self._fit(replace(settings, repeats=0)).example_counts(self._asked.senses)
        return np.flatnonzero(self.polysemy)[self._asked.owners], counts

    def default(self) -> Array:
        """What `disambig tag` answers."""
        numbers = {name: number for number, name in enumerate(self._concepts.names)}
        counts, starts, answers = [], [], []
        for tagged in self._wsd.tag_many(document.text for document in self.documents):
            counts.append(len(tagged["tokens"]))
            starts += [token["start"] for token in tagged["tokens"]]
            answers += [numbers.get(token["concept"] or "", -1) for token in tagged["tokens"]]
        listed = owners_of(offsets_of(counts)) << 32 | np.array(starts, int)
        asked = self.tokens.owners[self.places] << 32 | self.tokens.starts[self.places]
        return np.array([*answers, -1])[find(listed, asked)]

    def _fit(self, settings: KnnSettings) -> SynonymKnn:
        return SynonymKnn.fit(self.examples, self.thesaurus, self._concepts.knn.vectors, settings)

    def _best(self, scores: Array) -> Array:
        answers = np.full(len(self.labels), -1)
        answers[self.polysemy > 0] = self._asked.concepts[argmax(scores, self._asked.offsets)]
        return answers

    def _chosen(self, scores: ConceptScores) -> Array:
        answers: Array = np.append(scores.concepts[scores.best], -1)
        return answers[find(scores.tokens, self.places)]
