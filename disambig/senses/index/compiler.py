"""From the texts of senses to their index. This is the only place where articles are tokenised."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING

import numpy as np
import orjson

from disambig.senses.context import Bags, collocations, covering, texts_as_bags
from disambig.senses.index.frequencies import Frequencies
from disambig.senses.index.kinds import homophones_of, kinds_of
from disambig.senses.index.postings import MOST, Postings, tfidf
from disambig.senses.index.senses import SenseIndex
from disambig.senses.index.topics import SHARES, Topics, nearest_texts, to_bytes, unit
from disambig.senses.index.traits import TRAITS, dominance, link_trust, stated_traits
from disambig.senses.inventory import Entry, SenseText
from disambig.text.ragged import Array, offsets_of, owners_of
from disambig.text.tokens import Analyzer, Lexeme, Tokens, terms

if TYPE_CHECKING:
    from disambig.concepts.tagger import Concepts

_MOST_USES = 200  # of the word in one article


def is_name(lexemes: Sequence[Lexeme]) -> Array:
    return np.array([lexeme.pos[1] == "固有名詞" for lexeme in lexemes], bool)


def is_common(lexemes: Sequence[Lexeme]) -> Array:
    """Whether Sudachi's dictionary lists the word, and not as a name."""
    return np.array([lexeme.listed and lexeme.pos[1] != "固有名詞" for lexeme in lexemes], bool)


@dataclass(frozen=True)
class Field:
    """Texts as weighted bags of words: the glosses of some senses, say."""

    tokens: Tokens
    frequencies: Frequencies

    @cached_property
    def bags(self) -> Bags:
        return texts_as_bags(self.tokens)

    @cached_property
    def idf(self) -> Array:
        idf: Array = self.tokens.column(self.frequencies.idf)[self.bags.tokens]
        return idf

    def postings(self, offsets: Array) -> Postings:
        return Postings.of(self.bags, self.idf, offsets)

    def topic(self, topics: Topics, without: Array | None = None) -> Array:
        """Each text's centroid, less one term of each if given."""
        rows = self.tokens.column(topics.rows_of)[self.bags.tokens]
        if without is not None:
            rows[self.bags.terms == without[self.bags.owners]] = -1
        return topics.centroids(self.bags, rows, tfidf(self.bags.counts, self.idf))


@dataclass(frozen=True)
class Compiler:
    analyzer: Analyzer
    frequencies: Frequencies
    topics: Topics
    text_topics: Array | None = None  # of a sample of the corpus
    concepts: "Concepts | None" = None

    def compile(self, entries: Sequence[Entry]) -> SenseIndex:
        senses = [sense for entry in entries for sense in entry.senses[:MOST]]
        offsets = offsets_of([min(len(entry.senses), MOST) for entry in entries])
        owners = owners_of(offsets)
        gloss, summary, body, labels, title, related = (
            Field(self.analyzer.analyze(texts), self.frequencies)
            for texts in (
                [sense.record["gloss"] for sense in senses],
                [sense.summary for sense in senses],
                [sense.body for sense in senses],
                [_labels(sense) for sense in senses],
                [_title(sense) for sense in senses],
                [sense.related for sense in senses],
            )
        )
        own_terms, own_vectors, common, holding = self._headwords(entries)
        own = own_terms[owners]  # the word itself is in every sense's texts, and tells none apart
        kinds = kinds_of(senses, self.analyzer, self.concepts)
        gloss_topic = gloss.topic(self.topics, own)
        topics = unit(
            gloss_topic
            + SHARES["labels"] * labels.topic(self.topics, own)
            + SHARES["other links"] * related.topic(self.topics, own)
            + SHARES["kind"] * unit(self.topics.concepts[kinds])
            + SHARES["article"] * body.topic(self.topics, own)
        )
        if self.text_topics is not None:
            topics += SHARES["nearest texts"] * nearest_texts(topics, self.text_topics)
        topics, scales = to_bytes(topics)

        traits = stated_traits(senses)
        named = np.bincount(gloss.tokens.owners, gloss.tokens.column(is_name), len(senses)) > 0
        position = np.log1p(np.arange(len(senses)) - offsets[owners])
        words = np.diff(gloss.bags.offsets)
        traits |= {
            "position": position,
            "position_in_common_word": position * common[owners],
            "gloss_length": np.log1p(words),
            "gloss_rarity": gloss.bags.sums(gloss.idf) / np.maximum(words, 1),
            "name_for_common_word": named & common[owners],
            "like_the_word": np.einsum("ij,ij->i", own_vectors[owners], gloss_topic),
        }
        links = np.array([sense.links for sense in senses], float)
        listed_links = np.bincount(owners, links, len(entries))
        all_links = np.zeros(len(entries))
        all_links[owners] = [sense.all_links for sense in senses]
        sampled, articles = self.frequencies.sizes
        trust = link_trust(listed_links, holding * articles / max(sampled, 1), common)
        trust *= listed_links / np.maximum(np.maximum(all_links, listed_links), 1)
        records = [orjson.dumps(sense.record) for sense in senses]
        return SenseIndex(
            sizes=np.diff(offsets).astype(np.int32),
            link_trust=trust.astype(np.float32),
            record_sizes=np.array([len(record) for record in records], np.int32),
            has_link=traits["has_link"],
            link_shares=(links / np.maximum(listed_links, 1)[owners]).astype(np.float32),
            dominance=(traits["primary"] * dominance(holding, sampled)[owners]).astype(np.float32),
            traits=np.stack([traits[name] for name in TRAITS], axis=1).astype(np.float32),
            namesakes=np.stack([traits["work"], named], axis=1) & ~traits["primary"][:, None],
            topics=topics,
            topic_scales=scales,
            kinds=kinds,
            homophones=homophones_of(senses, self.analyzer, self.concepts),
            records=np.frombuffer(b"".join(records), np.uint8),
            gloss=gloss.postings(offsets),
            summary=summary.postings(offsets),
            body=body.postings(offsets),
            title=title.postings(offsets),
            usage=_beside_the_word(body.tokens, senses, offsets),
        )

    def _headwords(self, entries: Sequence[Entry]) -> tuple[Array, Array, Array, Array]:
        """Each headword's term, vector, commonness and number of sampled articles that hold it.

        All are zero for a headword of several tokens.
        """
        words = self.analyzer.analyze([entry.headwords[0] for entry in entries])
        heads, single = words.offsets[:-1], np.diff(words.offsets) == 1
        rows = np.where(single, words.column(self.topics.rows_of)[heads], -1)
        return (
            single * words.column(terms)[heads],
            unit(self.topics.matrix[rows]),
            single & words.column(is_common)[heads],
            single * words.column(self.frequencies.holding)[heads],
        )


def _labels(sense: SenseText) -> str:
    record = sense.record
    return "\n".join([record["section"], record["article"] or "", sense.categories]).strip()


def _title(sense: SenseText) -> str:
    return (sense.record["article"] or "").replace(sense.record["headword"], " ").strip()


def _beside_the_word(tokens: Tokens, senses: Sequence[SenseText], offsets: Array) -> Postings:
    """The collocations of each sense's headword in its article."""
    uses = [
        (number, *use.span())
        for number, (sense, text) in enumerate(zip(senses, tokens.texts, strict=True))
        for use in islice(re.finditer(re.escape(sense.record["headword"]), text), _MOST_USES)
    ]
    spans = covering(tokens, *np.array(uses, np.int64).reshape(-1, 3).T)
    owners, found, marked = collocations(tokens, spans)
    bags = Bags.of(len(senses), spans.texts[owners], marked, found, np.zeros_like(found))
    return Postings.of(bags, np.ones(len(bags.terms)), offsets)
