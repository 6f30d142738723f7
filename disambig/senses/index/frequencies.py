"""How rare each word is, by a sample of the wiki."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from disambig.senses.context import texts_as_bags
from disambig.text.ragged import Array
from disambig.text.strings import find
from disambig.text.tokens import Lexeme, Tokens, terms


@dataclass(frozen=True, eq=False)
class Frequencies:
    terms: Array  # sorted
    documents: Array  # how many of the sampled articles hold each term
    sizes: Array  # articles in the sample, and in the wiki

    @classmethod
    def of(cls, sample: Tokens, articles: int) -> "Frequencies":
        found, documents = np.unique(texts_as_bags(sample).terms, return_counts=True)
        return cls(found, documents, np.array([len(sample.texts), articles]))

    def holding(self, lexemes: Sequence[Lexeme]) -> Array:
        """How many of the sampled articles hold each lexeme's term."""
        counts: Array = np.append(self.documents, 0)[find(self.terms, terms(lexemes))]
        return counts

    def idf(self, lexemes: Sequence[Lexeme]) -> Array:
        """Inverse document frequency, from near 0 (everywhere) to 1 (not in the sample)."""
        most = self.sizes[0] + 1
        idf: Array = np.log(most / (self.holding(lexemes) + 0.5)) / np.log(most / 0.5)
        return idf
