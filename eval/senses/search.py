"""Search expansion (Kurokawa et al.), with BM25 over the wiki's articles standing in for the web.

The nouns of a gloss are the query, and the openings of the best hits are added to the gloss. The
articles are read once and never tokenised: a keyword counts wherever its characters stand.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count

import numpy as np
from scipy.sparse import csr_array

from disambig.api import Disambiguator
from disambig.senses.context import is_content
from disambig.senses.inventory import Entry, Headwords, SenseText
from disambig.senses.methods.staged import saturation
from disambig.text.ragged import Array, offsets_of
from disambig.text.strings import find
from disambig.text.tokens import Lexeme
from extract.database import sql_text
from extract.progress import progress_bar

HITS = 10  # a first page of results
SNIPPET = 200  # characters
_CELLS_AT_ONCE = 4_000_000  # articles times queries
_POINTS = 0x110000
# A keyword is not looked for inside a longer run of one of these: タイ is not in タイトル.
_SCRIPTS = ("[ァ-ヺー]", "[A-Za-z]")
_KEYWORD = re.compile(r"(?![ぁ-ヺーA-Za-z]$)\w+")

Hide = Callable[[int, str], str]  # from an article's id and text to the text that may be seen


class Keywords:
    """Counts many strings in many texts, by walking a trie from every character at once."""

    def __init__(self, keywords: Sequence[str]) -> None:
        self._size = len(keywords)
        edges: dict[int, int] = {}  # from (node, character) to node; the root is 0
        ends = []
        for keyword in keywords:
            node = 0
            for character in keyword:
                node = edges.setdefault(node * _POINTS + ord(character), len(edges) + 1)
            ends.append(node)
        self._edges, self._nodes = np.array(sorted(edges.items()), np.int64).reshape(-1, 2).T.copy()
        self._first = np.zeros(_POINTS, np.int32)
        self._first[self._edges[self._edges < _POINTS]] = self._nodes[self._edges < _POINTS]
        self._ending = np.full(len(edges) + 1, -1)
        self._ending[ends] = np.arange(len(ends))
        self._script = np.zeros(_POINTS, np.int8)
        characters = "".join(map(chr, range(0x3100)))
        for number, script in enumerate(_SCRIPTS, 1):
            self._script[list(map(ord, re.findall(script, characters)))] = number

    def count(self, texts: Sequence[str]) -> csr_array:
        """A row for each text, a column for each keyword."""
        points = np.frombuffer("\n".join(["", *texts, ""]).encode("utf-32-le"), np.uint32)
        scripts = self._script[points]
        may_cut = np.append(True, (scripts[1:] != scripts[:-1]) | (scripts[1:] == 0))
        starts = np.flatnonzero((self._first[points] > 0) & may_cut)
        nodes = self._first[points[starts]].astype(np.int64)
        places, keywords = [], []
        for length in count(1):
            whole = (self._ending[nodes] >= 0) & may_cut[starts + length]
            places.append(starts[whole])
            keywords.append(self._ending[nodes[whole]])
            edges = find(self._edges, nodes * _POINTS + points[starts + length])
            starts, nodes = starts[edges >= 0], self._nodes[edges[edges >= 0]]
            if not len(starts):
                break
        bounds = offsets_of([len(text) + 1 for text in texts])
        cells = np.searchsorted(bounds, np.concatenate(places)) - 1, np.concatenate(keywords)
        return csr_array((np.ones(len(cells[0]), np.float32), cells), (len(texts), self._size))


@dataclass
class Search:
    """The best hits of each query so far, among articles that arrive in batches."""

    keywords: Keywords
    queries: csr_array  # a row for each keyword, with its IDF in the queries that hold it
    usual_length: float

    def __post_init__(self) -> None:
        self.scores = np.zeros((self.queries.shape[1], HITS), np.float32)
        self.snippets = np.full(self.scores.shape, "", object)

    def bm25(self, texts: Sequence[str]) -> Array:
        """A row for each text, a column for each query."""
        counts = self.keywords.count(texts)
        lengths = np.repeat([len(text) for text in texts], np.diff(counts.indptr))
        counts.data = saturation(counts.data, lengths, self.usual_length).astype(np.float32)
        scores: Array = (counts @ self.queries).toarray()
        return scores

    def add(self, texts: Sequence[str]) -> None:
        scores = self.bm25(texts)
        changed = np.flatnonzero(scores.max(axis=0) > self.scores[:, -1])
        rivals = np.hstack([self.scores[changed], scores.T[changed]])
        best = np.argsort(-rivals, axis=1, kind="stable")[:, :HITS]  # of equals, the earlier wins
        new = np.array([text[:SNIPPET] for text in texts], object)[np.maximum(best - HITS, 0)]
        old = self.snippets[changed[:, None], np.minimum(best, HITS - 1)]
        self.snippets[changed] = np.where(best < HITS, old, new)
        self.scores[changed] = np.take_along_axis(rivals, best, axis=1)


def _is_noun(lexemes: Sequence[Lexeme]) -> Array:
    nouns = [lexeme.pos[0] == "名詞" and lexeme.pos[1] != "数詞" for lexeme in lexemes]
    return np.logical_and(nouns, is_content(lexemes))


def _queries(wsd: Disambiguator, glosses: Sequence[str]) -> tuple[Keywords, csr_array]:
    tokens = wsd.analyzer.analyze(glosses)
    idf = tokens.column(wsd.resolver.catalog.frequencies.idf)
    numbers: dict[str, int] = {}
    weights = {}
    for token in np.flatnonzero(tokens.column(_is_noun)):
        gloss = tokens.owners[token]
        noun = glosses[gloss][tokens.starts[token] : tokens.ends[token]]
        if _KEYWORD.fullmatch(noun):
            weights[numbers.setdefault(noun, len(numbers)), gloss] = idf[token]
    cells = tuple(np.array(list(weights), np.int64).reshape(-1, 2).T)
    shape = len(numbers), len(glosses)
    return Keywords(list(numbers)), csr_array((list(weights.values()), cells), shape, np.float32)


def expanded(
    wsd: Disambiguator, senses: Mapping[Headwords, Sequence[SenseText]], hide: Hide
) -> Iterator[Entry]:
    """Entries in which the full text of each sense is its gloss and the snippets found for it."""
    glosses = [sense.record["gloss"] for listed in senses.values() for sense in listed]
    cursor = wsd.connection.cursor()
    ((articles, usual_length),) = cursor.execute(sql_text("evaluation/collection")).fetchall()
    search = Search(*_queries(wsd, glosses), usual_length)
    cursor.execute(sql_text("evaluation/articles"))
    with progress_bar("Searching", articles, show=True, unit="articles") as advance:
        while batch := cursor.fetchmany(min(_CELLS_AT_ONCE // len(glosses) + 1, 500)):
            search.add([hide(*article) for article in batch])
            advance(len(batch))
    texts = (
        "\n".join([gloss, *hits]) for gloss, hits in zip(glosses, search.snippets, strict=True)
    )
    for headwords, listed in senses.items():
        yield Entry(headwords, [replace(sense, body=next(texts)) for sense in listed])
