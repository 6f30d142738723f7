"""What the default method knows of each sense, from the thesaurus, the vectors and the corpus.

No labelled text is used. A sense is known by the other words of its concept, its paragraph and
its line (小段落) in the thesaurus.
"""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

from disambig.concepts.combined import COUNTERS, NEIGHBOUR_STEP, PRIORS, Content, Evidence
from disambig.concepts.sources import Record
from disambig.concepts.thesaurus import Thesaurus, key
from disambig.senses.index.topics import unit
from disambig.text.ragged import Array, owners_of
from disambig.text.strings import hashes
from disambig.text.tokens import Tokens
from disambig.text.vectors import Vectors
from disambig.training.usual_senses import usual_senses
from disambig.training.word_vectors import counted, rows_of_terms

_TOPIC_DIMENSIONS = 48
_CENTRED_ON = 20_000  # rows: the commonest words
_MOST_NEIGHBOUR_CELLS = 16_000_000
_SMOOTHING = 0.3


def concept_centroids(thesaurus: Thesaurus, vectors: Vectors) -> Array:
    """The direction of each concept among the word vectors."""
    rows = rows_of_terms(vectors, thesaurus.word_terms)[thesaurus.sense_words]
    shape = len(thesaurus.names), len(vectors.matrix)
    return unit(counted(thesaurus.sense_concepts, rows, shape) @ vectors.matrix)


def learn_evidence(
    thesaurus: Thesaurus, records: Sequence[Record], vectors: Vectors, corpus: Tokens
) -> Evidence:
    senses = np.flatnonzero(thesaurus.polysemy(thesaurus.sense_words) > 1)
    content = Content(corpus, vectors)
    uses = np.bincount(content.rows % len(vectors.matrix), minlength=len(vectors.matrix))
    neighbours = _neighbours(thesaurus, senses, content, thesaurus.words(corpus)[content.tokens])
    del content  # the steps below need the memory
    members = _Members(thesaurus, records, vectors, uses, senses)

    # Each circle of synonyms falls back on the wider one, where it has few words with vectors.
    paragraphs = np.array([record.paragraph for record in records])
    lines = key(thesaurus.record_paragraphs, np.array([record.line for record in records]))
    concept = unit(members.others(thesaurus.record_concepts))
    paragraph = unit(members.others(thesaurus.record_paragraphs) + concept)
    line = unit(members.others(lines) + paragraph)
    own = members.centred(
        rows_of_terms(vectors, thesaurus.word_terms)[thesaurus.sense_words[senses]]
    )
    priors = {
        "usual_sense": usual_senses(thesaurus)[senses],
        "like_concept": np.einsum("ij,ij->i", own, concept),
        "like_line": np.einsum("ij,ij->i", own, line),
        "late_paragraph": members.mean @ np.log(np.maximum(paragraphs, 1)),
        "counter": thesaurus.branches[thesaurus.sense_concepts[senses], 3] == COUNTERS,
    }

    # Topics keep the directions in which paragraphs differ most.
    axes = np.linalg.eigh(paragraph.T @ paragraph)[1][:, -_TOPIC_DIMENSIONS:]
    blocks = np.array_split(np.arange(len(uses)), len(uses) // _CENTRED_ON + 1)
    word_topics = np.concatenate([members.centred(rows) @ axes for rows in blocks])
    word_topics *= np.log((uses.sum() + 2) / (uses + 1))[:, None]

    def of_all_senses(values: Array) -> Array:
        table = np.zeros((len(thesaurus.sense_words), values.shape[1]), np.float32)
        table[senses] = values
        return table

    return Evidence(
        of_all_senses(np.stack([priors[name] for name in PRIORS], axis=1)),
        word_topics,
        of_all_senses(paragraph @ axes),
        *neighbours,
    )


class _Members:
    """The vectors of the thesaurus's records, as witnesses for some of its senses."""

    def __init__(
        self,
        thesaurus: Thesaurus,
        records: Sequence[Record],
        vectors: Vectors,
        uses: Array,
        senses: Array,
    ) -> None:
        self._matrix = vectors.matrix
        common = vectors.matrix[:-1][:_CENTRED_ON]
        self._centre = common.sum(axis=0) / max(len(common), 1)
        self._terms = hashes([record.forms[0] for record in records])
        rows = rows_of_terms(vectors, self._terms)
        self._vectors = self.centred(rows)

        # A word's vector says more of a concept if the word is common and has few concepts.
        _, forms = np.unique(self._terms, return_inverse=True)
        shape = forms.max() + 1, len(thesaurus.names)
        polysemy = np.diff(counted(forms, thesaurus.record_concepts, shape).indptr)[forms]
        self._weights = (np.log(2 + uses[rows]) / 3 / polysemy**1.5).astype(np.float32)

        shape = len(thesaurus.sense_words), len(records)
        listed = counted(owners_of(thesaurus.sense_offsets), thesaurus.sense_records, shape)[senses]
        self.mean = sparse.diags_array(1 / listed.sum(axis=1)) @ listed  # over a sense's records

    def centred(self, rows: Array) -> Array:
        """Word vectors less what all words share. A word with no vector stays zero."""
        vectors = self._matrix[rows]
        return unit(vectors - self._centre * vectors.any(axis=1, keepdims=True))

    def others(self, groups: Array) -> Array:
        """For each sense, the weighted sum of its group's vectors, with its own word left out."""
        sums = []
        for labels in (groups, key(groups, self._terms)):
            _, numbers = np.unique(labels, return_inverse=True)
            member = counted(numbers, np.arange(len(numbers)), (numbers.max() + 1, len(numbers)))
            sums.append(self.mean @ member.T @ (member * self._weights).tocsr().dot(self._vectors))
        rest: Array = sums[0] - sums[1]
        rest[np.linalg.norm(rest, axis=1) < 1e-4] = 0  # nothing but rounding is left
        return rest


def _neighbours(
    thesaurus: Thesaurus, senses: Array, content: Content, words: Array
) -> tuple[Array, Array]:
    """How much likelier each common word is beside a concept's monosemous words than anywhere."""
    wanted = np.unique(thesaurus.sense_concepts[senses])
    columns = np.full(len(thesaurus.names), -1, np.int32)
    columns[wanted] = np.arange(len(wanted))
    columns = columns[thesaurus.sense_concepts]
    every = np.arange(len(thesaurus.word_terms))
    only = np.where(thesaurus.polysemy(every) == 1, columns[thesaurus.word_offsets[:-1]], -1)
    concepts = counted(every, only, (len(every), len(wanted)))
    size = min(content.rows.max(initial=-1) + 1, _MOST_NEIGHBOUR_CELLS // max(len(wanted), 1))
    tables = np.zeros((2, size + 1, len(wanted)), np.int8)
    for table, rows in zip(tables, content.beside(), strict=True):
        pairs = counted(np.where(rows < size, rows, -1), words, (size, len(every)))
        pairs.data = np.log1p(pairs.data)  # one set phrase must not speak for a whole concept
        seen = (pairs @ concepts).toarray()
        expected = np.outer(pairs.sum(axis=1) / max(pairs.sum(), 1), seen.sum(axis=0))
        ratios = np.log((seen + _SMOOTHING) / (expected + _SMOOTHING))
        table[:-1] = np.rint(ratios / NEIGHBOUR_STEP).clip(-127, 127)
    return columns, tables
