"""The passes after templates: tables, HTML, lists, quotes and links, down to plain text.

Each pass is one regular expression over the whole page. Its quantifiers are possessive and stop at
the next opener of the same kind, which keeps it linear on any input.
"""

import html
import re
from itertools import repeat

from extract.records import Site
from extract.wikitext.tags import BREAK, LEFT, RIGHT
from extract.wikitext.titles import canonical, prefix_kind

# A line of table markup, with the lines that continue its cell. List items in cells are kept.
_TABLE_LINE = re.compile(
    r"\n[ \t:]*+(?:\|\}|(?:\||\{\||!(?=.*(?:\||!!|\n[ \t]*+[|!]))).*+"
    r"(?:\n(?![*#;=]|'{3}|[ \t]*+\|\}).++)*+)"
)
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
    r"\[[hHfm/](?ai:ttps?://|tp://|ailto:|(?<=/)/)[^\s\[\]]*+\s?((?:[^\[\]\n]++|\[\[[^\[\]]*+\]\])*+)\]"
)
_SWITCH = re.compile(r"__(?:[A-Z]{3,20}(?:_[A-Z]{3,20})?|目次\w{0,3}?|[節新]\w{2,14}?)__")
_RULE = re.compile(r"\n----+")
_QUOTES = re.compile(r"''(?:'''|'(?!'))?")
_ENTITY = re.compile(r"&(?:#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|[a-zA-Z][a-zA-Z0-9]{1,30});")
_DECODED = (
    {"[": LEFT, "]": RIGHT}
    | dict.fromkeys("\n\r\t\xa0\u2002\u2003\u2009", " ")
    | dict.fromkeys("\xad\u200b\u200e\u200f\u2060", "")
)
# What dropped templates leave behind. `f()` is code, and stays.
_FILLERS = " 　、,;；/・"
_UNFINISHED_BRACKET = re.compile(rf"）(?<=[（:：{_FILLERS}]）)(?<![-–~〜～] ）)")
_LABEL_ALONE = re.compile(r"(?<=[（、,;])(?:\[\[[^\[\]]*+\]\]|[^（、,;\[\]\n]){0,16}[:：]\Z")
_EMPTY_PARENTHESES = re.compile(r"\((?<![A-Za-z0-9_]\()[ 、,;:/]*+\)")
_STRAY_OPENING_COMMA = re.compile(r"（(?:[ 　]*+[、,;；])++ *+")
_STRAY_COMMA = re.compile(r"、(?=、|。\n)")
# A full stop that a note or a comment pushed to the next line.
_STRAY_STOP = re.compile(r"\n(?:(?<=[。=]\n)。(?=\n)|(?<=[^=]\n)(?=。))")
_SPACE_RUN = re.compile(r" (?: ++|(?=[\n。、）])(?<![-–] ))")
_BLANK_LINES = re.compile(r"\n[ \n]++")


def strip_tables(text: str) -> str:
    return _TABLE_LINE.sub("", text) if "|" in text else text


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
        text = "".join(_EXTERNAL_LINK.split(text))
    if "<" in text:
        text = _LINE_TAG.sub("\n", text)
        if "</" in text:
            text = _RUBY_TEXT.sub(r"（\1）", _CELL_TAG.sub(" ", text))
        text = _INLINE_TAG.sub("", text)
    if "_" in text:
        text = _SWITCH.sub("", text)
    if "----" in text:
        text = _RULE.sub("\n", text)
    lines = map(str.strip, map(str.lstrip, text.split("\n"), repeat("*#:;")))
    return "\n".join(["", *filter(None, lines), ""])


def tidy(text: str) -> str:
    """Remove quote marks, empty brackets and spare spaces, and decode entities."""
    text = _QUOTES.sub("", text)
    if "&" in text:
        text = _ENTITY.sub(_decoded, text)
    *unfinished, rest = _UNFINISHED_BRACKET.split(_EMPTY_PARENTHESES.sub("", text))
    text = "".join([*map(_closed, unfinished), rest])
    text = _STRAY_OPENING_COMMA.sub("（", _STRAY_COMMA.sub("", text))
    text = _SPACE_RUN.sub(_one_space, text)
    return _STRAY_STOP.sub("", _BLANK_LINES.sub("\n", text))


def _closed(text: str) -> str:
    """Close the bracket that `text` ends in, without `英:` and the like. An empty one goes."""
    text = text.rstrip(_FILLERS)
    if label := _LABEL_ALONE.search(text, max(len(text) - 80, 0)):
        text = text[: label.start()].rstrip(_FILLERS)
    return text[:-1] if text.endswith("（") else text + "）"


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
