"""The lead of a page: its bold spellings with their readings, and its first sentence."""

import re
from bisect import bisect_right

from extract.records import Links, Spelling
from extract.spelling import TO_HIRAGANA
from extract.wikitext.render import tidy
from extract.wikitext.spans import unlink

# How far into a lead its definition is looked for.
_REACH = 3000
_BOLD = re.compile(
    r"'''+([^'\n](?:[^'\n]|'(?!'')){0,120}+)('''+)[』」]? ?(?:[（(]([^（()）\n]{1,200}))?"
)
_LETTER = re.compile(r"[a-z一-鿿]")
# What ends the subject of the defining sentence.
_PREDICATE = re.compile(r"。|(?:^|[）)』」]) ?と?は")
_OTHER_NAME = re.compile(
    r"とも|略[しすさ称記]|[別旧][名称]|[通愛俗呼]称|正式名|表記|呼ばれ|称され|[芸筆]名|ペンネーム"
)
_KANA = "[ぁ-ゖァ-ヺー・ゝゞ 　=＝]"
_READINGS = re.compile(rf"({_KANA}+(?:[、,，/／][ぁ-ゖー 　]+)*)(?:[、,，;；/／]|$)")
_BETWEEN_READINGS = re.compile("[、,，/／]|または|もしくは|あるいは")
_ALL_KANA = re.compile(_KANA + "+")
_HIRAGANA = TO_HIRAGANA | dict.fromkeys(map(ord, "・ 　=＝"))
_OPENERS, _CLOSERS = "（(「｢『〈《【〔［“[", "）)」｣』〉》】〕］”]"
_PUNCTUATION = re.compile(rf"[{re.escape(_OPENERS + _CLOSERS)}。．\n]|[.!?](?=\s+[^a-z]|$)")
# A stop before a particle belongs to a name: モーニング娘。の
_PARTICLE = re.compile(r"[のはがをにとでや・、](?![ぁ-ん])")
_ABBREVIATION = re.compile(r"(?:\b[A-Za-z]|\b(?:Mrs?|Dr|St|Mt|Jr|Sr|Co|Inc|Ltd|No|vs|ca))$")
_JAPANESE = re.compile(r"[ぁ-ヺ]")
_STATEMENT = re.compile(r"^(?!この(?:項目|記事)では).[^は。.\n]*+[は。.].*", re.MULTILINE)
_RUNS_ON = tuple("、，,（はのをにがで")


def bold_spellings(text: str) -> list[Spelling]:
    """The bold names in the first line that has any. `text` still has its quote marks and links.

    Past the subject, bold counts only in a sentence that gives another name.
    """
    first = text.find("'''", 0, _REACH)
    if first < 0 or "\n=" in text[:first]:
        return []
    line = text[first : first + _REACH].partition("\n")[0]
    found: dict[str, list[str]] = {}
    position, past_subject = 0, False
    readings: list[str] = []
    while bold := _BOLD.search(line, position):
        past_subject = past_subject or bool(_PREDICATE.search(line[position : bold.start()]))
        position = bold.end(2)
        if past_subject:
            before, after = line[: bold.start()].rpartition("。")[2], line[position:]
            if not _OTHER_NAME.search(before + after.partition("。")[0]):
                continue
        surface = _plain(bold[1])
        is_initial = len(surface) == 1 and _LETTER.match(line, position)
        if surface and surface not in readings and not is_initial:
            readings = _readings(surface, _plain(bold[3])) if bold[3] else []
            found.setdefault(surface, [reading.translate(_HIRAGANA) for reading in readings])
    return [Spelling(name, kana or None) for name in found for kana in found[name] or [""]]


def _readings(surface: str, aside: str) -> list[str]:
    """The kana that open the brackets after a name. A name in kana has no other reading."""
    if not (kana := _READINGS.match(aside)):
        return []
    readings = list(filter(None, map(str.strip, _BETWEEN_READINGS.split(kana[1]))))
    if _ALL_KANA.fullmatch(surface):
        return [r for r in readings if r.translate(_HIRAGANA) == surface.translate(_HIRAGANA)]
    return readings


def _plain(text: str) -> str:
    if "'" in text or "&" in text or "[" in text:
        text = unlink(tidy(text))
    return text.strip()


def lead_sentence(lead: str, title: str, spellings: list[Spelling], links: Links) -> str:
    """The sentence that defines the subject. A stop in brackets, a name or a link ends none."""
    lead = lead[:_REACH]
    start = _defining_line(lead, spellings[0].surface if spellings else None)
    names = [title, *(spelling.surface for spelling in spellings[:8])]
    japanese = bool(_JAPANESE.search(lead))
    depth, fallback = 0, 0
    for found in _PUNCTUATION.finditer(lead, start):
        mark, position = found[0], found.start()
        if mark in _OPENERS:
            depth += 1
        elif mark in _CLOSERS:
            depth = max(depth - 1, 0)
        elif mark == "\n":
            if not lead.endswith(_RUNS_ON, 0, position):
                return lead[start : (depth and fallback) or position]
        elif _is_stop(lead, position, japanese) and not _is_in_name(lead, position, names, links):
            if not depth:
                return lead[start : position + 1].replace("\n", "")
            fallback = fallback or position + 1  # for a bracket that is never closed
    return lead[start : (depth and fallback) or None].replace("\n", "")


def _defining_line(lead: str, name: str | None) -> int:
    """Where the first line starts that says something: of the bold `name`, if there is one."""
    first = None
    for line in _STATEMENT.finditer(lead):
        if name is None or name in line[0]:
            return line.start()
        first = first or line
    if name and name in lead:
        return lead.rfind("\n", 0, lead.index(name)) + 1
    return first.start() if first else 0


def _is_stop(lead: str, position: int, japanese: bool) -> bool:
    if lead[position] == "。":
        return not _PARTICLE.match(lead, position + 1)
    if lead[position] == "．":
        return "。" not in lead and not lead[position - 1].isascii()
    return not japanese and not _ABBREVIATION.search(lead[max(position - 5, 0) : position])


def _is_in_name(lead: str, position: int, names: list[str], links: Links) -> bool:
    link = bisect_right(links.starts, position) - 1
    if link >= 0 and position < links.ends[link] and lead[position + 1 : position + 2] != "\n":
        return True
    return any(
        name in lead[max(position - len(name) + 1, 0) : position + len(name)]
        for name in names
        if lead[position] in name
    )
