"""What a name is to a disambiguation page: its headword, or only a region, a date or a kind."""

import re
from collections.abc import Sequence
from functools import lru_cache

from extract.disambiguation.lines import Link
from extract.spelling import normalize
from extract.wikitext.templates.names import COUNTRIES
from extract.wikitext.titles import unqualified

Words = Sequence[str]  # the page's headword and bold spellings, folded

REGION = re.compile(
    "|".join(
        [r"東京都|北海道|京都府|大阪府|\w{2,3}県|[ァ-ヺー・]+州|\w{2,5}地方", *COUNTRIES.values()]
    )
    + "|アメリカ|中国|大韓民国|アジア|ヨーロッパ|アフリカ|オセアニア|[北南]アメリカ"
)
DATE = re.compile(r"(?:紀元前)?\d+(?:年代?|世紀|月(?:\d+日)?)")
# What a gloss says that its sense is one of.
KIND = re.compile(
    r"[俳男女声]優|歌手|軍人|武将|力士|棋士|騎手|医師|官僚|[詩歌俳]人|僧|姓|[人地]名|企業"
    r"|\w{0,5}[作画説曲治業築論優訳真本出語刻]家|\w{1,4}学者|\w{1,8}(?:選手|監督)"
    r"|\w{0,6}(?:タレント|芸人|アイドル|アナウンサー|レスラー|ミュージシャン|ライター|レーター|番組)"
    r"|(?:ロック|音楽|お笑い|\w{0,4}アイドル)?・?(?:バンド|ユニット|グループ|コンビ)"
    r"|(?:日本|テレビ|\w{1,8}の)?(?:映画|ドラマ|アニメ)|\w{0,10}ゲーム|パズル"
    r"|シングル|アルバム|楽曲|漫画|小説|雑誌|競走馬"
)
_KATAKANA: dict[int, int | None] = {code: code + 0x60 for code in range(0x3041, 0x3097)}
_KATAKANA |= dict.fromkeys(map(ord, " ・.-"))


@lru_cache(maxsize=256)
def fold(text: str) -> str:
    """Fold width, case, kana and the marks between words, to compare a name with a headword."""
    return normalize(text).translate(_KATAKANA)


def holds_word(text: str, words: Words) -> bool:
    return any(map(fold(text).__contains__, words))


def names_word(link: Link, words: Words) -> bool:
    """Whether a link's title, section or label holds the word."""
    names = f"{unqualified(link.title)}|{link.section or ''}|{unqualified(link.label)}"
    return holds_word(names, words)


def is_word(link: Link, words: Words) -> bool:
    """Whether a link's title is the word itself, with or without a qualifier."""
    return fold(unqualified(link.title)) in words
