"""What a sense is like, whatever the context: the evidence for how often it is meant."""

import re
from collections.abc import Sequence

import numpy as np

from disambig.senses.inventory import SenseText
from disambig.text.ragged import Array

TRAITS = (
    "position",
    "position_in_common_word",
    "primary",
    "qualified_title",
    "in_no_section",
    "defines_a_word",
    "gloss_length",
    "gloss_rarity",
    "name_for_common_word",
    "like_the_word",
)

# Kinds of thing that are named after everyday words without meaning them.
_WORKS = (
    "曲|シングル|アルバム|映画|ドラマ|小説|漫画|アニメ|番組|雑誌|絵本|戯曲|詩集|短編|作品|ゲームソフト"
    "|バンド|ユニット|グループ|登場人物|キャラクター|架空の.{1,4}|競走馬"
)
_WORK_GLOSS = re.compile(
    f"(?:{_WORKS})(?:名|のタイトル|の1つ|の一つ)?(?:である)?(?:[。()（）]|$)|に収録|に登場"
)
_WORK_SECTION = re.compile(f"{_WORKS}|フィクション|架空")
_DEFINITION = re.compile("こと|転じて|の略|意味")

# How far editors' links speak for a word's uses; see `link_trust`.
_PRIOR_LINKS = 5
_HALF_TRUSTED_LINK_RATE = 0.02
_TRUST_IN_COMMON_WORD, _TRUST_IN_NAME = 0.6, 0.95
_FREQUENT = 0.003  # the share of articles from which a word begins to count as frequent
_LEAST_ARTICLES = 500
_OWN_ARTICLES = 2  # a word's own articles hold it, however rare it is


def stated_traits(senses: Sequence[SenseText]) -> dict[str, Array]:
    """The traits that need no tokens."""
    records = [sense.record for sense in senses]
    titles = [(record["article"] or "", record["headword"]) for record in records]
    traits = {
        "has_link": [sense.has_link for sense in senses],
        "primary": [sense.is_primary for sense in senses],
        "qualified_title": [title.startswith(f"{word} (") for title, word in titles],
        "in_no_section": [not record["section"] for record in records],
        "defines_a_word": [bool(_DEFINITION.search(record["gloss"])) for record in records],
        "work": [
            bool(
                _WORK_GLOSS.search(f"{r['article']} {r['gloss']}")
                or _WORK_SECTION.search(r["section"])
            )
            for r in records
        ],
    }
    return {name: np.array(values, bool) for name, values in traits.items()}


def dominance(holding: Array, sampled: int) -> Array:
    """The log of the odds that a word's frequency adds to its primary sense.

    A word that many articles hold owes that to one sense, which turns up whatever the topic.
    """
    others = np.maximum(holding - _OWN_ARTICLES, 0)
    logs: Array = np.log1p(others / max(sampled, _LEAST_ARTICLES) / _FREQUENT)
    return logs


def link_trust(links: Array, uses: Array, common: Array) -> Array:
    """The share of a word's uses for which its links are taken to speak.

    Few links say little. Nor do the links of a word that is seldom linked where it stands:
    editors link a song called 明日, and never tomorrow.
    """
    rate = links / np.maximum(np.maximum(uses, links), 1)
    most = np.where(common, _TRUST_IN_COMMON_WORD, _TRUST_IN_NAME)
    trust: Array = most * links / (links + _PRIOR_LINKS) * rate / (rate + _HALF_TRUSTED_LINK_RATE)
    return trust
