"""From the texts of senses to their index. This is the only place where articles are tokenised."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING

import numpy as np
import orjson

from disambig.senses.context import Bags, collocations, covering, texts_as_bags
from disambig.senses.index.background import Frequencies, Topics, to_bytes, unit
from disambig.senses.index.postings import MOST, Postings, tfidf
from disambig.senses.index.senses import TRAITS, SenseIndex
from disambig.senses.inventory import Entry, SenseText
from disambig.text.ragged import Array, offsets_of, owners_of
from disambig.text.tokens import Analyzer, Lexeme, Tokens, terms

if TYPE_CHECKING:
    from disambig.concepts.tagger import Concepts

# Kinds of thing that are named after everyday words without meaning them.
_WORK = re.compile(
    "楽曲|収録曲|の曲|[(（]曲[)）]|シングル|アルバム|映画|ドラマ|小説|漫画|アニメ|番組|雑誌|絵本|戯曲|詩集"
    "|作品|ゲームソフト|バンド|ユニット|登場"
)
_YEAR = re.compile(r"\d{4}")
_MOST_USES = 200  # of the word in one article

# How far editors' links speak for a word's uses; see `link_trust`.
_PRIOR_LINKS = 5
_HALF_TRUSTED_LINK_RATE = 0.02
_TRUST_IN_COMMON_WORD, _TRUST_IN_NAME = 0.6, 0.9


def is_name(lexemes: Sequence[Lexeme]) -> Array:
    return np.array([lexeme.pos[1] == "固有名詞" for lexeme in lexemes], bool)


def is_everyday(lexemes: Sequence[Lexeme]) -> Array:
    """Whether Sudachi's dictionary lists the word, and not as a name."""
    return np.array([lexeme.listed and lexeme.pos[1] != "固有名詞" for lexeme in lexemes], bool)


def link_trust(links: Array, uses: Array, common: Array) -> Array:
    """The share of a word's uses for which its links are taken to speak.

    Few links say little. Nor do the links of a word that is seldom linked where it stands:
    editors link a song called 明日, and never tomorrow.
    """
    rate = links / np.maximum(np.maximum(uses, links), 1)
    most = np.where(common, _TRUST_IN_COMMON_WORD, _TRUST_IN_NAME)
    trust: Array = most * links / (links + _PRIOR_LINKS) * rate / (rate + _HALF_TRUSTED_LINK_RATE)
    return trust


@dataclass(frozen=True)
class Compiler:
    analyzer: Analyzer
    frequencies: Frequencies
    topics: Topics
    concepts: "Concepts | None" = None

    def compile(self, entries: Sequence[Entry]) -> SenseIndex:
        senses = [sense for entry in entries for sense in entry.senses[:MOST]]
        offsets = offsets_of([min(len(entry.senses), MOST) for entry in entries])
        owners = owners_of(offsets)
        analyze = self.analyzer.analyze
        words = analyze([entry.headwords[0] for entry in entries])
        single = np.diff(words.offsets) == 1
        heads = words.offsets[:-1]
        fields = {
            "gloss": analyze([sense.record["gloss"] for sense in senses]),
            "summary": analyze([sense.summary for sense in senses]),
            "body": analyze([sense.body for sense in senses]),
            "labels": analyze([_labels(sense) for sense in senses]),
            "related": analyze([sense.related for sense in senses]),
        }
        bags = {name: texts_as_bags(tokens) for name, tokens in fields.items()}
        idf = {name: fields[name].column(self.frequencies.idf)[bags[name].tokens] for name in bags}

        own_terms = (words.column(terms)[heads] * single)[owners]
        rows, centroids = {}, {}
        for name, bag in bags.items():
            found = fields[name].column(self.topics.rows_of)[bag.tokens]
            rows[name] = np.where(bag.terms == own_terms[bag.owners], -1, found)
            centroids[name] = self.topics.centroids(bag, rows[name], tfidf(bag.counts, idf[name]))
        line = centroids["gloss"] + 0.5 * (centroids["labels"] + centroids["related"])
        topics, scales = to_bytes(np.stack([line, line + centroids["body"]], axis=1))

        own_rows = np.where(single, words.column(self.topics.rows_of)[heads], -1)
        own_vectors = unit(self.topics.matrix[own_rows].astype(np.float32))[owners]
        common = single & words.column(is_everyday)[heads]
        sampled, articles = self.frequencies.sizes
        uses = single * words.column(self.frequencies.holding)[heads] * articles / max(sampled, 1)
        links = np.array([sense.links for sense in senses], float)
        entry_links = np.bincount(owners, links, len(entries))
        gloss = fields["gloss"]
        names = np.bincount(gloss.owners, gloss.column(is_name), len(senses)) > 0
        traits = {
            **_stated_traits(senses),
            "position": np.log1p(np.arange(len(senses)) - offsets[owners]),
            "name_for_common_word": names & common[owners],
            "like_the_word": np.einsum("ij,ij->i", own_vectors, centroids["gloss"]),
            "link_share": links / np.maximum(entry_links, 1)[owners],
        }
        records = [orjson.dumps(sense.record) for sense in senses]
        known = rows["gloss"] >= 0
        return SenseIndex(
            sizes=np.diff(offsets).astype(np.int32),
            link_trust=link_trust(entry_links, uses, common).astype(np.float32),
            record_sizes=np.array([len(record) for record in records], np.int32),
            traits=np.stack([traits[name] for name in TRAITS], axis=1).astype(np.float32),
            topics=topics,
            topic_scales=scales,
            kinds=np.full(len(senses), -1, np.int32),
            gloss_sizes=bags["gloss"].sums(known).astype(np.int32),
            records=np.frombuffer(b"".join(records), np.uint8),
            gloss_rows=rows["gloss"][known].astype(np.int32),
            gloss=Postings.of(bags["gloss"], idf["gloss"], offsets),
            summary=Postings.of(bags["summary"], idf["summary"], offsets),
            body=Postings.of(bags["body"], idf["body"], offsets),
            labels=Postings.of(bags["labels"], idf["labels"], offsets),
            names=_beside_the_word(gloss, senses, offsets),
            usage=_beside_the_word(fields["body"], senses, offsets),
        )


def _labels(sense: SenseText) -> str:
    record = sense.record
    return "\n".join([record["section"], record["article"] or "", sense.categories]).strip()


def _stated_traits(senses: Sequence[SenseText]) -> dict[str, Array]:
    pairs = [(sense.record["article"] or "", sense.record["headword"]) for sense in senses]
    lines = [f"{s.record['section']} {s.record['article']} {s.record['gloss']}" for s in senses]
    return {
        "has_link": np.array([sense.has_link for sense in senses]),
        "has_article": np.array([bool(sense.body) for sense in senses]),
        "bare_title": np.array([title == word for title, word in pairs]),
        "qualified_title": np.array([title.startswith(f"{word} (") for title, word in pairs]),
        "work": np.array([bool(_WORK.search(line)) for line in lines]),
    }


def _beside_the_word(tokens: Tokens, senses: Sequence[SenseText], offsets: Array) -> Postings:
    """The collocations of each sense's headword in one of its texts."""
    uses = [
        (number, *use.span())
        for number, (sense, text) in enumerate(zip(senses, tokens.texts, strict=True))
        for use in islice(re.finditer(re.escape(sense.record["headword"]), text), _MOST_USES)
    ]
    spans = covering(tokens, *np.array(uses, np.int64).reshape(-1, 3).T)
    owners, found, marked = collocations(tokens, spans)
    bags = Bags.of(len(senses), spans.texts[owners], marked, found, np.zeros_like(found))
    return Postings.of(bags, np.ones(len(bags.terms)), offsets)
