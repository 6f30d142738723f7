"""A line in the regular form that patterns are matched against, and their shorthands."""

import re
from functools import lru_cache

from extract.wikitext.tags import CLOSE, OPEN

_MAX_LENGTH = 1000
# Each link's label starts with its number, as a character of a private use plane.
FIRST_NUMBER = 0xF0000

_SHORTHANDS = {
    "<LP>": f"{OPEN}(.)[^{OPEN}{CLOSE}]*+{CLOSE}",  # the link to take
    "<MORE>": "(?:(?:[、・,/やと]|または|および|及び|あるいは|もしくは){1,2} ?<L>){0,6}",
    "<L>": f"{OPEN}[^{OPEN}{CLOSE}]*+{CLOSE}",  # any other link
    "<TEXT>": f"[^。{OPEN}]{{1,40}}",  # a phrase with no link
    "<WORD>": f"[^、。のでにをが{OPEN}]{{1,12}}",
    "<END>": " ?(?:。|$)",
    "<DASH>": " ?[-:] ?",
}


def compile_shape(pattern: str) -> re.Pattern[str]:
    for shorthand, meaning in _SHORTHANDS.items():
        pattern = pattern.replace(shorthand, meaning)
    return re.compile(pattern)


_FOLDED = (
    dict.fromkeys([*"‐‑–—―−－─…‥＝；", "・・・", "･･･"], "-")
    | dict.fromkeys([*"⇒⇨➡⟶☞＞", "->", "=>"], "→")
    | dict.fromkeys("（【〔［", "(")
    | dict.fromkeys("）】〕］", ")")
    | {"：": ":", "．": "。", "｡": "。", "，": "、", "／": "/"}
    | {CLOSE + dash: CLOSE + "-" for dash in "ー～〜=;"}
    | {f"{words}{CLOSE}": f"{CLOSE}{words}" for words in ("を参照", "のこと")}
)
_IRREGULAR = re.compile("|".join(map(re.escape, _FOLDED)))
_QUOTED = compile_shape('[『「｢〈《“"](<L>)[』」｣〉》”"]')
_LINKED_KIND_OF_NAME = re.compile(
    f"の{OPEN}.([別旧通愛略俗]称|[略俗隠]語|頭字語|[別本芸]名){CLOSE}"
)
# A link is matched too, so that the brackets in its label stay.
_ASIDE = compile_shape(r"(<L>)| ?\([^()]*+(?:\([^()]*+\)[^()]*+)*+\)")
_SPACE_BEFORE_PARTICLE = re.compile(f"{CLOSE} (?=[のとをはにが。、])")


@lru_cache(maxsize=64)
def full_shape(marked: str) -> str:
    """Dashes become "-", colons ":", arrows "→" and brackets "()". Quotes around links go."""
    first, *pieces = marked[:_MAX_LENGTH].split(OPEN)
    shape = first + "".join(OPEN + chr(FIRST_NUMBER + n) + text for n, text in enumerate(pieces))
    shape = _IRREGULAR.sub(lambda found: _FOLDED[found[0]], shape)
    shape = _LINKED_KIND_OF_NAME.sub(lambda found: "の" + found[1], shape)
    return " ".join("".join(_QUOTED.split(shape)).split())


@lru_cache(maxsize=64)
def shape_of(marked: str) -> str:
    """The full shape without its asides in brackets."""
    shape = full_shape(marked)
    if "(" in shape:
        shape = "".join(filter(None, _ASIDE.split(shape))).strip()
    return _SPACE_BEFORE_PARTICLE.sub(CLOSE, shape)
