"""The lead of a page: its bold spellings with their readings, and its first sentence."""

import re
from bisect import bisect_right

from extract.records import Links, Spelling
from extract.wikitext.render import tidy
from extract.wikitext.spans import unlink

# How far into a lead its definition is looked for.
_REACH = 3000
_BOLD = re.compile(
    r"'''+([^'\n](?:[^'\n]|'(?!'')){0,120}+)'''+[』」]? ?(?:[（(]([^（()）\n]{1,200}))?"
)
_READING = re.compile(r"([ぁ-ゖァ-ヺー・ゝゞ 　=＝]+)(?:[、,，;；/／]|$)")
_HIRAGANA: dict[int, int | None] = {code: code - 0x60 for code in range(0x30A1, 0x30F7)}
_HIRAGANA |= dict.fromkeys(map(ord, "・ 　=＝"))
_PUNCTUATION = re.compile(r"[（(「『〈《【“\[）)」』〉》】”\]。．\n]|[.!?](?=\s+[^a-z]|$)")
_OPENERS, _CLOSERS = "（(「『〈《【“[", "）)」』〉》】”]"
_ABBREVIATION = re.compile(r"(?:\b[A-Za-z]|\b(?:Mrs?|Dr|St|Mt|Jr|Sr|Co|Inc|Ltd|No|vs|ca))$")
_JAPANESE = re.compile(r"[ぁ-ヺ]")
_RUNS_ON = ("、", "，", ",", "は")


def bold_spellings(text: str) -> list[Spelling]:
    """The bold words of the first line that has any. `text` still has its quote marks and links."""
    first = text.find("'''", 0, _REACH)
    if first < 0 or "\n=" in text[:first]:
        return []
    line = text[first : first + _REACH].partition("\n")[0]
    spellings: dict[str, Spelling] = {}
    position, has_reading = 0, None
    while bold := _BOLD.search(line, position):
        position = bold.end(1) + 3
        surface = _plain(bold[1])
        reading = _READING.match(_plain(bold[2])) if bold[2] else None
        if surface and surface not in spellings and surface != has_reading:
            kana = reading[1].translate(_HIRAGANA) if reading else ""
            spellings[surface] = Spelling(surface, kana or None)
        has_reading = reading and reading[1]
    return list(spellings.values())


def _plain(text: str) -> str:
    if "'" in text or "&" in text or "[" in text:
        text = unlink(tidy(text))
    return text.strip()


def lead_sentence(lead: str, names: list[str], links: Links) -> str:
    """The first sentence that names the subject. A stop in brackets, a name or a link ends none."""
    lead = lead[:_REACH]
    at = lead.find(names[0]) if names else -1
    start = lead.rfind("\n", 0, at) + 1 if at > 0 else 0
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


def _is_stop(lead: str, position: int, japanese: bool) -> bool:
    if lead[position] == "。":
        return True
    if lead[position] == "．":
        return "。" not in lead and not lead[position - 1].isascii()
    return not japanese and not _ABBREVIATION.search(lead[max(position - 5, 0) : position])


def _is_in_name(lead: str, position: int, names: list[str], links: Links) -> bool:
    link = bisect_right(links.starts, position) - 1
    if link >= 0 and position < links.ends[link] and lead[position + 1 : position + 2] != "\n":
        return True
    return any(
        name in lead[max(position - len(name) + 1, 0) : position + len(name)]
        for name in names[:8]
        if lead[position] in name
    )
