"""The passes after templates: tables, HTML, lists, quotes and links, down to plain text.

Each pass is one regular expression over the whole page. Its quantifiers are possessive and stop at
the next opener of the same kind, which keeps it linear on any input.
"""

import html
import re
from itertools import accumulate

from extract.records import Heading, Links, Site
from extract.wikitext.tags import BREAK, HEADING, LEFT, RIGHT
from extract.wikitext.titles import canonical, prefix_kind

# A line of table markup, with the lines that continue its cell. List items in cells are kept.
_TABLE_LINE = re.compile(r"\n[ \t:]*+(?:\|\}|(?:[|!]|\{\|).*+(?:\n(?![*#;=]|[ \t]*+\|\}).++)*+)")
_UNNESTED = r"[^\[\]]++|\[(?!\[)[^\[\]\n]*+\](?=\]\]|[^\]])|\[(?!\[)|\](?!\])"
_INNER_LINK = rf"\[\[(?:{_UNNESTED}|\[\[[^\[\]]*+\]\])*+\]\]"
_PREFIXED_LINK = re.compile(
    rf"\[\[(?=[^\]|:\[]{{0,24}}+:|#)(?:((?:{_UNNESTED}|{_INNER_LINK})*+)\]\]|([^\[\n]*+))"
)
_LINE_TAG = re.compile(r"<(?ai:/?(?:br|p|div|li|dd|dt|tr|blockquote|hr|h[1-6]|center))\b[^<>]*+>")
_CELL_TAG = re.compile(r"</(?ai:td|th)>")
_RUBY_TEXT = re.compile(r"<rt\b[^<>]*+>([^<]*+)(?:</rt>)?")
_INLINE_TAGS = """span small big sup sub b i u s em strong code tt var samp kbd cite q abbr dfn ins
    del strike font mark bdi bdo wbr time data ruby rb rt rtc ul ol dl table tbody thead td th
    caption poem ref references nowiki noinclude onlyinclude includeonly section templatestyles
    math pre gallery"""
_INLINE_TAG = re.compile(rf"</?(?ai:{'|'.join(_INLINE_TAGS.split())})(?=[\s/>])[^<>]*+>")
_EXTERNAL_LINK = re.compile(
    r"\[(?:(?:https?|ftp):)?//[^\s\[\]]*+\s?((?:[^\[\]\n]++|\[\[[^\[\]]*+\]\])*+)\]"
)
_SWITCH = re.compile(r"__(?:[A-Z]{3,20}(?:_[A-Z]{3,20})?|目次\w{0,3}?|[節新]\w{2,14}?)__")
_LINE_START = re.compile(r"\n(?=[\s*#:;-])(?:[*#:;]*+[^\S\n]*+\n|-{4,}+\n?)*+[*#:;]*+[^\S\n]*+")
_QUOTES = re.compile(r"''(?:'''|'(?!'))?")
_ENTITY = re.compile(r"&(?:#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|[a-zA-Z][a-zA-Z0-9]{1,30});")
_DECODED = {"[": LEFT, "]": RIGHT, "\n": " ", "\r": " ", "\xa0": " ", "\u200e": "", "\u200f": ""}
# What dropped templates leave behind. `f()` is code, and stays.
_LEFTOVERS = [
    (re.compile(r"（(?:[ 　、,;:：；/・]*+）|(?:[ 　]*+[、,;；])++ *+())"), "（"),
    (re.compile(r"\((?:(?<![A-Za-z0-9_]\()[ 、,;:/]*+\)|(?: *+[、,;])++(?: ++|(?![ -~]))())"), "("),
]
_SPACE_RUN = re.compile(r" (?: ++|(?=[\n。、）]))")
_HEADING = re.compile(r"\n(=.*=)(?=\n)")
_BLANK_LINES = re.compile(r"\n[ \n]++")
# Its groups are the title and the label, which is the whole target when there is no pipe.
_LINK = re.compile(r"\[\[(?=([^\]|#\[\n]*+))(?:[^\]|\[\n]*+\|)?+([^\]\[\n]*+)\]\]")
_ODD_TITLE = re.compile(r"\n[^0-9A-Z\u3041-\u9fff\n].*")
_ODD_CHARACTERS = ("%", "\u3000", "\u200e", "\t", " \n", "  ")


def strip_tables(text: str) -> str:
    return _TABLE_LINE.sub("", text) if "\n|" in text or "{|" in text else text


def strip_blocks(text: str, site: Site, categories: list[str]) -> str:
    """Remove images, HTML tags and list marks, and collect categories. Bold and links stay."""

    def prefixed_link(link: re.Match[str]) -> str:
        target, _, label = (link[1] or link[2] or "").partition("|")
        target = target.strip()
        prefix, _, name = target.lstrip(":").partition(":")
        kind = prefix_kind(prefix, site) if name else None
        if kind is None and not target.startswith("#"):
            return link[0].replace("[[:", "[[", 1)
        if kind == "other" or target[0] in ":#" or (kind == "language" and label):
            return label or target.lstrip(":#")
        if kind == "category" and (category := canonical(name, site)):
            categories.append(category)
        return ""

    if "[" in text:
        text = _PREFIXED_LINK.sub(prefixed_link, text)
        if "//" in text:
            text = "".join(_EXTERNAL_LINK.split(text))
    if "<" in text:
        text = _LINE_TAG.sub("\n", text)
        if "</" in text:
            text = _RUBY_TEXT.sub(r"（\1）", _CELL_TAG.sub(" ", text))
        text = _INLINE_TAG.sub("", text)
    if "_" in text:
        text = _SWITCH.sub("", text)
    return _LINE_START.sub("\n", text)


def tidy(text: str) -> str:
    """Remove quote marks, empty brackets and spare spaces, and decode entities."""
    text = _QUOTES.sub("", text)
    for pattern, bracket in _LEFTOVERS:
        text = pattern.sub(lambda found, kept=bracket: kept if found.lastindex else "", text)  # type: ignore[misc]
    text = text.replace("、）", "）").replace("、、", "、")
    if "&" in text:
        text = _ENTITY.sub(_decoded, text)
    text = _SPACE_RUN.sub(_one_space, text)
    return _BLANK_LINES.sub("\n", text)


def _decoded(entity: re.Match[str]) -> str:
    character = html.unescape(entity[0])
    return _DECODED.get(character, character)


def _one_space(run: re.Match[str]) -> str:
    return "" if run.string.startswith(("\n", "。", "、", "）"), run.end()) else " "


def restore_brackets(text: str) -> str:
    """Bring back the brackets that were escaped, once links have been read."""
    return text.replace(LEFT, "[").replace(RIGHT, "]")


def render_fragments(fragments: list[str], site: Site) -> list[str]:
    """Render many short pieces in one run of the passes. Their `[[links]]` stay."""
    text = strip_tables(f"\n\n{BREAK}\n".join(["", *fragments]))
    text = tidy(strip_blocks(text, site, []))
    pieces = text.split(BREAK)[1:]
    if len(pieces) == len(fragments):
        return list(map(str.strip, pieces))
    # An unclosed link or tag ran on into the next piece.
    return [tidy(strip_blocks(strip_tables("\n" + piece), site, [])).strip() for piece in fragments]


def unlink(text: str) -> str:
    """Replace each link by its label."""
    parts = _LINK.split(text)
    del parts[1::3]
    return restore_brackets("".join(parts))


def finish(text: str, site: Site) -> tuple[str, Links, list[Heading]]:
    """Plain text with its links and headings, from tidy text that has a newline at each end."""
    levels = []

    def mark_heading(heading: re.Match[str]) -> str:
        line = heading[1]
        title = line.strip("=")
        if not title.strip():
            return ""
        levels.append(min(line.index(title[0]), len(line) - len(line.rstrip("=")), 6))
        return HEADING + title.strip()

    parts = _LINK.split(_HEADING.sub(mark_heading, text) if "=" in text else text)
    titles = _canonical_all(parts[1::3], site)
    del parts[1::3]
    # The first character is the leading newline, or the mark that took its place.
    offsets = list(accumulate(map(len, parts), initial=-1))
    links = Links(offsets[1:-1:2], offsets[2::2], titles)
    if "" in titles or "" in parts[1::2]:
        rows = [row for row in zip(*links, strict=True) if row[0] < row[1] and row[2]]
        links = Links(*([row[column] for row in rows] for column in range(3)))
    sections = restore_brackets("".join(parts)).split(HEADING)
    headings, start = [], len(sections[0])
    for level, section in zip(levels, sections[1:], strict=True):
        headings.append(Heading(section.partition("\n")[0], level, start))
        start += len(section) + 1
    return "\n".join(sections)[1:-1], links, headings


def _canonical_all(titles: list[str], site: Site) -> list[str]:
    """`canonical` for every title, calling it only on those that it could change."""
    joined = "\n".join(["", *titles, ""]).replace("_", " ")
    joined = _ODD_TITLE.sub(lambda title: "\n" + canonical(title[0], site), joined)
    titles = joined.split("\n")[1:-1]
    for odd in _ODD_CHARACTERS:
        position = line = 0
        while (found := joined.find(odd, position)) >= 0:
            line += joined.count("\n", position, found)
            titles[line - 1] = canonical(titles[line - 1], site)
            position = joined.index("\n", found)
    return titles
