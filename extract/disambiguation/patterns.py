"""Which link of a line, if any, leads to the article about its sense."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from extract.disambiguation.lines import Link
from extract.spelling import normalize
from extract.wikitext.tags import CLOSE, OPEN
from extract.wikitext.titles import unqualified

# In the order of trust. <LP> is the link to take, <L> any other link, and <MORE> a run of further
# links. Lines are matched without their asides in brackets and the quotes around links, and with
# each dash as "-", each colon as ":" and each arrow as "→".
# A name that starts with "paper" is one of the eleven patterns of Ohashi, Kobayashi and Masuyama.
PATTERNS = {
    "topic-see": r"^<L> ?[-:→] ?<LP><MORE>を参照",
    "topic-arrow": r"^<L> ?→ ?<LP>。?$",
    "paper-alone": r"^<LP>。?$",
    "paper-subject": r"^<LP>(?:と?は|。)",
    "paper-head-dash": r"^<LP> ?[-:]",
    "paper-head-space": r"^<LP>\s(?![のでにをがと]|→)",
    "paper-see": r"<LP><MORE>(?:など)?(?:の(?:項目?|記事|節))?[をも]?参照(?:のこと)?(?:。|$)",
    "paper-about": r"については、?<LP>",
    "arrow": r"→ ?<LP><MORE>(?:。|$)",
    "paper-tail-dash": r"[-:] ?<LP><MORE>。?$",
    "synonyms": r"^<LP>(?:[、,] ?(?:<L>|また\w{1,12}|[^、。のでにをが<]{1,12})){1,6}(?:。|$)",
    "paper-code": r"<LP>(?:の|を表す)(?:(?!の)[^。]){0,40}?(?:コード|記号)",
    "paper-name": r"<LP>の(?:略|こと|[称号名](?=[。、]|$))",
    "other-name": (
        r"<LP>の(?:[^。、の]{1,12}での)?"
        r"(?:[別旧通愛略俗異古改呼名蔑総雅尊]称|[別旧本芸筆異古和英前幼]名|旧\w{1,3}名|名義|[通あ]?だ名"
        r"|ニックネーム|ペンネーム|\w{0,4}(?:表記|名称?(?<=語名)|読み)|[原邦旧]題|頭字語|短縮形|意味?(?:。|$))"
    ),
    "meaning": r"^<LP><MORE>を(?:意味する|指す|表す)",
    "paper-sentence": r"。 ?<LP>(?:。|$)",
    "paper-tail-space": r"\s<LP>。?$",
    "renamed": r"(?:現在の|現在では|現在は|現・|後の)<LP>(?:。|$|と呼|に改)",
    "head-comma": r"^<LP>, ",
}
# These hold only for a link that names the headword, as in `栃木県の[[さくら市]]。`.
NAMED_PATTERNS = {
    "named-head": r"^<LP>(?![のでにをがと、・]|など)",
    "named": r"<LP>(?![のでにをがとやへ、・]|など|から)",
}
# A link after these is an example or an aside.
_EXAMPLE = re.compile(r"(?:例|例えば|対義語|反対語|声|演|作)は?[:、 ]{0,2}$")
_DATE = re.compile(r"(?:紀元前)?\d+(?:年代?|世紀|月(?:\d+日)?)")
_MAX_LENGTH = 1000

_ANY_LINK = f"{OPEN}[^{OPEN}{CLOSE}]*+{CLOSE}"
_ASIDE = re.compile(rf"({_ANY_LINK})| ?[（(][^（()）]*+(?:[（(][^（()）]*+[）)][^（()）]*+)*+[）)]")
_QUOTED = re.compile(rf"[『「〈《“\"]({_ANY_LINK})[』」〉》”\"]")
_SEE_IN_LABEL = re.compile(f"(を参照|のこと){CLOSE}")
_FOLDED = str.maketrans(
    dict.fromkeys("‐‑–—―−－─…", "-")
    | dict.fromkeys("⇒⇨➡⟶", "→")
    | {"：": ":", "　": " ", "．": "。"}
)
_KATAKANA: dict[int, int | None] = {code: code + 0x60 for code in range(0x3041, 0x3097)}
_KATAKANA |= dict.fromkeys(map(ord, " ・.-"))
# Each link's label starts with its number, as a character of a private use plane.
_FIRST_NUMBER = 0xF0000


def _compile(patterns: dict[str, str]) -> dict[str, re.Pattern[str]]:
    parts = {
        "<LP>": f"{OPEN}(.)[^{OPEN}{CLOSE}]*+{CLOSE}",
        "<MORE>": "(?:(?:[、・,/やと]|または|および|及び|あるいは){1,2} ?<L>){0,6}",
        "<L>": _ANY_LINK,
        "<]": f"{OPEN}]",
    }
    for short, long in parts.items():
        patterns = {name: pattern.replace(short, long) for name, pattern in patterns.items()}
    return {name: re.compile(pattern) for name, pattern in patterns.items()}


_PATTERNS, _NAMED_PATTERNS = _compile(PATTERNS), _compile(NAMED_PATTERNS)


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
    return " ".join(_QUOTED.sub(lambda found: found[1], shape).split())


def choose_link(marked: str, links: Sequence[Link], words: Sequence[str]) -> Choice | None:
    """The first pattern that matches decides, unless a later one finds the headword's own title."""
    if not links:
        return None
    shape = shape_of(marked)
    best = None
    for name, pattern in (_PATTERNS | _NAMED_PATTERNS).items():
        for found in pattern.finditer(shape):
            number = ord(found[1]) - _FIRST_NUMBER
            link = links[number]
            named = names_word(link, words)
            if (name in NAMED_PATTERNS and not named) or (
                name.startswith("topic") and _head(links, words)
            ):
                continue
            exact = fold(unqualified(link.title)) in words
            if name == "named" and not exact and "。" in shape[: found.start()]:
                continue
            if not named and _DATE.fullmatch(link.title):
                continue
            if _EXAMPLE.search(shape[max(found.start(1) - 8, 0) : found.start(1) - 1]):
                continue
            at_head = found.start(1) == 1
            if (named and at_head) or exact:
                return Choice(link, name)
            best = best or Choice(link, name)
    return best


def _head(links: Sequence[Link], words: Sequence[str]) -> bool:
    return names_word(links[0], words)
