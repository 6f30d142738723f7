"""Which link of a line, if any, leads to the article about its sense."""

import re
from collections.abc import Iterator, Sequence
from functools import reduce
from typing import NamedTuple

from extract.disambiguation.lines import Link
from extract.spelling import normalize
from extract.wikitext.tags import CLOSE, OPEN
from extract.wikitext.titles import unqualified

# In the order of trust. <LP> is the link to take, <L> any other link, <MORE> a run of further
# links, <WORD> a bare word and <TEXT> a phrase with no link. Lines are matched without their asides
# in brackets and the quotes around links, and with dashes as "-", colons as ":" and arrows as "→".
# A "topic" is a head link that does not name the headword; a "named" link is one that does.
# A name that starts with "paper" is one of the eleven patterns of Ohashi, Kobayashi and Masuyama.
PATTERNS = {
    "topic-see": r"^<L> ?[-:→] ?<LP><MORE>を参照",
    "topic-arrow": r"^<L> ?→ ?<LP>。?$",
    "paper-alone": r"^<LP>。?$",
    "paper-subject": r"^<LP>(?:と?は|。)",
    "paper-head-dash": r"^<LP> ?[-:]",
    "paper-head-space": r"^<LP>\s(?![のでにをがと→]|<L>)",
    "head-comma": r"^<LP>, ",
    "head-prefixed": r"^(?:\w{1,4}(?:会社|法人)|[旧元現]・?) ?<LP>(?: ?[-:]|。|$)",
    "paper-see": r"<LP><MORE>(?:など)?(?:の(?:項目?|記事|節))?を?参照(?:のこと)?(?:。|$)",
    "paper-about": r"については、?<LP>",
    "arrow": r"→ ?<LP><MORE>(?:。|$)",
    "head-arrow": r"^<LP> ?→",
    "synonyms": r"^<LP>(?:[、・/] ?<L>|、また\w{1,12}|[、・]<WORD>){1,6}(?:。|$| ?[-:])",
    "paper-tail-dash": r"[-:] ?<LP><MORE>。?$",
    "paper-code": (
        r"<LP>(?:の|を[表示]す)[^。の]{0,40}?(?:コード|[記略番符]号|TLD|ドメイン|コールサイン)"
        r".?(?:[。、]|$|及び|および|である)"
    ),
    "paper-name": r"<LP>の(?:略|(?:こと|[称号名])(?:[。、]|$|を[指さい言]|である))",
    "other-name": (
        r"<LP>の(?:[^。、の]{1,12}での名称|(?:[^。、の]{1,12}での|かつての)?"
        r"(?:[別旧通愛略俗異古改呼蔑雅尊]称|[別旧本芸筆異古和英前幼]名|(?:旧\w{1,3}|\w{1,7}語)名|\w{0,2}名義"
        r"|あだ名|ニックネーム|ペンネーム|\w{0,7}(?:表記|読み)|[原邦旧]題|頭字語|短縮形|意味?(?:。|$)))"
    ),
    "abbreviation": r"<LP>の<TEXT>(?:の|における)(?:略|頭字語|頭文字)",
    "meaning": r"<LP><MORE>(?:を(?:意味する|指す|さす|表す)|に同じ|と同義)",
    "paper-sentence": r"。 ?<LP>(?:。|$)",
    # Not where the link merely ends an English phrase.
    "paper-tail-space": r"(?:(?<![a-z,])\s|\s(?=..[^ -~]))<LP>。?$",
    "renamed": r"(?:現在の|現在では|現在は|現・|後の)<LP>(?:。|$|と呼|に改)",
    "named-head": r"^<LP>(?![のでにをがと、・]|など)",
    "named": r"<LP>(?![のでにをがとやへ、・]|など|から)",
}
# Patterns that send the reader on. Their link beats one at the head, if only it names the headword.
_REFERRING = {"paper-see", "arrow", "paper-tail-dash"}
# Patterns that as often catch the kind of thing that a sense is: `山田太郎 - [[俳優]]。`.
_LOOSE = {"paper-tail-dash", "paper-sentence", "paper-tail-space"}
_KIND = re.compile(
    r"(?:[俳女声]優|歌手|\w{0,5}[作画説曲治業築論]家|\w{1,4}学者|\w{1,6}(?:選手|監督)|軍人|武将|力士"
    r"|\w{0,4}(?:タレント|芸人|アイドル|アナウンサー)"
    r"|シングル|アルバム|楽曲|映画|漫画|小説|テレビドラマ|競走馬)"
)
# A link after these is an example or an aside.
_EXAMPLE = re.compile(r"(?:例|例えば|対義語|反対語|声|演|作)は?[:、 ]{1,2}$")
_DATE = re.compile(r"(?:紀元前)?\d+(?:年代?|世紀|月(?:\d+日)?)")
_MAX_LENGTH = 1000

_ANY_LINK = f"{OPEN}[^{OPEN}{CLOSE}]*+{CLOSE}"
_NO_BRACKET = "[^（()）]*+"
_ASIDE = re.compile(
    f"({_ANY_LINK})"  # matched so that the brackets in a link's label stay
    f"| ?[（(]{_NO_BRACKET}(?:[（(]{_NO_BRACKET}[）)]{_NO_BRACKET})*+[）)](?: (?=[のとをは。]))?"
)
_QUOTED = re.compile(rf"[『「〈《“\"]({_ANY_LINK})[』」〉》”\"]")
_SEE_IN_LABEL = re.compile(f"(を参照|のこと){CLOSE}")
_LINKED_KIND_OF_NAME = re.compile(f"の{OPEN}.([別旧通愛略俗]称|略語|頭字語|[別本芸]名){CLOSE}")
_FOLDED = str.maketrans(
    dict.fromkeys("‐‑–—―−－─…", "-")
    | dict.fromkeys("⇒⇨➡⟶", "→")
    | {"：": ":", "　": " ", "．": "。"}
)
_KATAKANA: dict[int, int | None] = {code: code + 0x60 for code in range(0x3041, 0x3097)}
_KATAKANA |= dict.fromkeys(map(ord, " ・.-"))
# Each link's label starts with its number, as a character of a private use plane.
_FIRST_NUMBER = 0xF0000


_SHORTHANDS = {
    "<LP>": f"{OPEN}(.)[^{OPEN}{CLOSE}]*+{CLOSE}",
    "<MORE>": "(?:(?:[、・,/やと]|または|および|及び|あるいは){1,2} ?<L>){0,6}",
    "<L>": _ANY_LINK,
    "<TEXT>": f"[^。{OPEN}]{{1,40}}",
    "<WORD>": f"[^、。のでにをが{OPEN}]{{1,12}}",
}
_COMPILED = {
    name: re.compile(reduce(lambda text, pair: text.replace(*pair), _SHORTHANDS.items(), pattern))
    for name, pattern in PATTERNS.items()
}


class Choice(NamedTuple):
    link: Link
    pattern: str


def fold(text: str) -> str:
    """Fold width, case, kana and the marks between words, to compare a name with a headword."""
    return normalize(text).translate(_KATAKANA)


def names_word(link: Link, words: Sequence[str]) -> bool:
    """Whether a link's title or label holds one of the page's folded spellings."""
    names = fold(f"{unqualified(link.title)}|{link.section or ''}|{unqualified(link.label)}")
    return any(word in names for word in words)


def shape_of(marked: str) -> str:
    """A line as the patterns see it."""
    first, *pieces = marked[:_MAX_LENGTH].split(OPEN)
    shape = first + "".join(OPEN + chr(_FIRST_NUMBER + n) + text for n, text in enumerate(pieces))
    shape = _ASIDE.sub(lambda found: found[1] or "", shape).translate(_FOLDED)
    shape = _SEE_IN_LABEL.sub(lambda found: CLOSE + found[1], shape)
    shape = _LINKED_KIND_OF_NAME.sub(lambda found: "の" + found[1], shape)
    return " ".join(_QUOTED.sub(lambda found: found[1], shape).split())


def choose_link(marked: str, links: Sequence[Link], words: Sequence[str]) -> Choice | None:
    """The first pattern that matches decides, unless a later one finds the headword's own link."""
    first = None
    for choice in _matches(shape_of(marked), links, words) if links else ():
        link, pattern = choice
        trusted = link is links[0] or pattern in _REFERRING
        if _is_word(link, words) or (trusted and names_word(link, words)):
            return choice
        first = first or choice
    return first


def _is_word(link: Link, words: Sequence[str]) -> bool:
    return fold(unqualified(link.title)) in words


def _matches(shape: str, links: Sequence[Link], words: Sequence[str]) -> Iterator[Choice]:
    for name, pattern in _COMPILED.items():
        for found in pattern.finditer(shape):
            link, before = links[ord(found[1]) - _FIRST_NUMBER], shape[: found.start(1) - 1]
            if _EXAMPLE.search(before[-8:]):
                continue
            if name.startswith("topic"):
                holds = not names_word(links[0], words)
            elif name.startswith("named"):
                holds = _is_word(link, words) if "。" in before else names_word(link, words)
            else:
                vague = _DATE.fullmatch(link.title) or (
                    name in _LOOSE and _KIND.fullmatch(link.title)
                )
                holds = not vague or names_word(link, words)
            if holds:
                yield Choice(link, name)
