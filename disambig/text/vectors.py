"""Word vectors, found by the hash of a word's normalised form."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from disambig.text.ragged import Array
from disambig.text.strings import find, hashes
from disambig.text.tokens import Lexeme


@dataclass(frozen=True, eq=False)
class Vectors:
    keys: Array  # sorted hashes of the words
    rows: Array  # the row of `matrix` for each key
    matrix: Array  # float32 rows of unit length; the last is zero, and stands for any other word

    def rows_of(self, lexemes: Sequence[Lexeme]) -> Array:
        """The row of each lexeme, by its normalised form or else its lemma; -1 if it has none."""
        places = find(self.keys, hashes([lexeme.normalized for lexeme in lexemes]))
        others = find(self.keys, hashes([lexeme.lemma for lexeme in lexemes]))
        places = np.where(places < 0, others, places)
        rows = np.full(len(lexemes), -1)
        rows[places >= 0] = self.rows[places[places >= 0]]
        return rows
