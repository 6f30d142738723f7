"""The bullet tree of section 3.2 of the paper."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from extract.disambiguation.lines import Line
from extract.disambiguation.shapes import compile_shape, shape_of
from extract.disambiguation.words import Words, fold, holds_word, names_word

Role = Literal["sense", "group", "continuation", "see_also", "note", "empty"]

SEE_ALSO = re.compile(
    r"(?:その他の)?関連.{0,10}|(?:脚注|注釈|出典|参考|参照|外部リンク|類似|似た|混同|姉妹プロ).*|注"
    r"|(?i:see also|references|notes|external links|further reading)"
)
# Kinds of thing that head a list, even when the list is not indented under them.
CATEGORY = re.compile(
    r"[^\Wの]{0,6}(?:[人地品ド社体設有般]名[称詞]?|用語)"
    r"|架空の\w{1,8}|人物|姓|名字|苗字|地理|作品|楽曲|音楽|映画|企業|その他"
)
# At equal depth, the second of these marks is indented under the first.
_NESTS = {";*", ";#", ";:", "*:", "#:", "*#"}
PLAIN_HEADING = re.compile(f"(?:{SEE_ALSO.pattern}|{CATEGORY.pattern})[:：]?")
_SHORT_LABEL = re.compile(r"\w{1,12}[:：]?")
_PLAIN_LEVEL = 7  # of a label that is neither a heading nor a list item
_ENTRY = compile_shape(r"<L>(?:。?$|<DASH>)")


@dataclass(slots=True)
class Node:
    line: Line
    parent: "Node | None"
    path: tuple[str, ...]  # the headings above it; `assign_roles` adds the group labels
    children: list["Node"] = field(default_factory=list)
    role: Role = "sense"


def build_tree(lines: Sequence[Line], words: Words) -> list[Node]:
    """The items in page order, each with its parent and children."""
    nodes: list[Node] = []
    open_nodes: list[Node] = []
    headings: dict[int, str] = {}
    for line in lines:
        if line.tag.startswith("=") or _is_plain_heading(line, words, bool(nodes)):
            level = min(len(line.tag), 6) or _PLAIN_LEVEL
            headings = {above: title for above, title in headings.items() if above < level}
            headings[level] = line.text[:80].rstrip(":：")
            open_nodes.clear()
        elif line.tag.startswith("-"):
            headings.pop(_PLAIN_LEVEL, None)
            open_nodes.clear()
        elif _is_item(line, words):
            while open_nodes and not _nests(open_nodes[-1].line.tag, line.tag):
                open_nodes.pop()
            node = Node(line, open_nodes[-1] if open_nodes else None, tuple(headings.values()))
            if node.parent:
                node.parent.children.append(node)
            nodes.append(node)
            open_nodes.append(node)
        elif line.text:
            open_nodes = [node for node in open_nodes[:1] if node.line.tag == ";"]
    return nodes


def is_entry(line: Line, words: Words) -> bool:
    """Whether a line stands alone: it opens with a link or the headword, then describes it."""
    shape = shape_of(line.marked)
    name, dash, _ = shape.partition(" - ")
    return bool(_ENTRY.match(shape) or (dash and holds_word(name, words)))


def links_word(line: Line, words: Words) -> bool:
    return any(names_word(link, words) for link in line.links)


def _is_plain_heading(line: Line, words: Words, after_items: bool) -> bool:
    if line.tag or line.links or fold(line.text) in words:
        return False
    is_label = after_items and _SHORT_LABEL.fullmatch(line.text)
    return bool(is_label or PLAIN_HEADING.fullmatch(line.text))


def _is_item(line: Line, words: Words) -> bool:
    """A list item; or a table row or a paragraph that reads like one."""
    if line.tag == "|":
        return holds_word(line.text, words) or links_word(line, words)
    if line.tag or not line.links:
        return bool(line.tag)
    return is_entry(line, words) and (" - " in shape_of(line.marked) or links_word(line, words))


def _nests(outer: str, inner: str) -> bool:
    outer, inner = outer or "*", inner or "*"
    if len(outer) == len(inner):
        return outer[-1] + inner[-1] in _NESTS
    return len(outer) < len(inner)
