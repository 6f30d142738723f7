"""The concepts of a trained model, and the choice between the two methods of tagging."""

from collections.abc import Sequence
from functools import cached_property

from disambig.concepts.combined import Combined, Evidence, probabilities
from disambig.concepts.knn import KnnSettings, Pass, SynonymKnn
from disambig.concepts.thesaurus import ConceptScores, Thesaurus
from disambig.concepts.windows import Text
from disambig.model import Model
from disambig.results import TagMethod
from disambig.senses.support import Support
from disambig.text.tokens import Lexeme, Tokens

__all__ = ["ConceptScores", "Concepts"]


class Concepts:
    def __init__(self, model: Model) -> None:
        self._model = model
        self.thesaurus = model.load("thesaurus", Thesaurus)
        self.names: list[str] = self.thesaurus.names.tolist()
        self.labels: list[str] = self.thesaurus.labels.tolist()
        self.centroids = model.array("centroids")  # a unit vector for each concept
        self.combined = Combined(self.thesaurus, model.vectors, model.load("evidence", Evidence))

    @cached_property
    def knn(self) -> SynonymKnn:
        """The paper's method at its best setting."""
        settings = KnnSettings()
        passes = [self._model.load(f"knn.{n}", Pass) for n in range(settings.repeats + 1)]
        return SynonymKnn(self.thesaurus, self._model.vectors, settings, passes)

    @cached_property
    def corpus(self) -> Text:
        """The text that `knn` took its examples from, for fitting other settings."""
        return self._model.load("corpus", Text)

    def text(self, tokens: Tokens) -> Text:
        return Text.of(tokens, self.thesaurus, self._model.vectors)

    def tag(
        self, tokens: Tokens, method: TagMethod = "combined", support: Support | None = None
    ) -> ConceptScores:
        """The candidates of each token that has any, with their probabilities."""
        if method == "synonym-knn":
            return self.knn.tag(self.text(tokens))
        words = self.combined.words(tokens, support)
        asked = self.thesaurus.polysemous(words)
        features = self.combined.features(tokens, asked, support)
        return self.thesaurus.scores(words, probabilities(features, asked.offsets))

    def priors(self, lexemes: Sequence[Lexeme]) -> ConceptScores:
        """The candidates of each lexeme out of context. `tokens` are places in `lexemes`."""
        words = self.thesaurus.words_of(lexemes)
        asked = self.thesaurus.polysemous(words)
        features = self.combined.priors(asked)
        return self.thesaurus.scores(words, probabilities(features, asked.offsets))
