"""The bullet tree of section 3.2 of the paper, and the role of each line in it.

Nesting has three uses: to group senses under a label, to derive one sense from another, and to
spread one gloss over several lines.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from extract.disambiguation.lines import Line
from extract.disambiguation.patterns import choose_link, fold, names_word, shape_of
from extract.wikitext.tags import CLOSE, OPEN

Role = Literal["sense", "group", "continuation", "see_also", "note", "empty"]

# At equal depth, the second of these marks is indented under the first.
_NESTS = {";*", ";#", ";:", "*:", "#:", "*#"}
_MAX_LABEL = 24
_PLAIN_LEVEL = 7  # of a label that is neither a heading nor a list item
_MAX_PATH = 8
_SEE_ALSO = re.compile(
    r"(?i)(?:その他の)?関連.{0,10}|脚注.*|注釈?|出典|参考.*|参照.*"
    r"|外部リンク|類似.*|似た.*|see also|references|notes|external links|further reading"
)
_INDEX = re.compile(r"で始まる(?:記事|ページ|項目)|を含む(?:記事|ページ|項目)|^(?:Wikipedia|特別):")
# Kinds of thing that head a list, even when the list is not indented under them.
_KIND = re.compile(
    r"(?:\w{0,8}の)?(?:\w{0,6}[人地品ド社体設有般]名(?:称|詞)?|人物|姓|名字|苗字|地理|作品|楽曲|音楽|映画|企業|その他|\w{0,8}用語)"
)
_PLAIN_HEADING = re.compile(f"{_SEE_ALSO.pattern}|{_KIND.pattern}")
_FOREIGN_WORD = re.compile(r"[A-Za-zÀ-ž']+")
_INTRODUCES = re.compile(r"以下の|以下は|以下に|次の(?:よう|もの|通り|とおり)|下記")
_REMARK = re.compile(r"例[:：え]|用例|※|注[:：]|なお、")
_ENTRY = re.compile(rf"{OPEN}[^{CLOSE}]*+{CLOSE}(?:。?$| ?[-:])")
_DESCRIBED = re.compile(rf"。|→|[^ ] ?[-:] ?[^ ]|{CLOSE}、")


@dataclass(slots=True)
class Node:
    line: Line
    parent: "Node | None"
    path: tuple[str, ...]  # the headings above it; `assign_roles` adds the group labels
    children: list["Node"] = field(default_factory=list)
    role: Role = "sense"


def build_tree(lines: Sequence[Line]) -> list[Node]:
    """The list items in page order, each with its parent and children."""
    nodes: list[Node] = []
    open_nodes: list[Node] = []
    headings: dict[int, str] = {}
    for line in lines:
        if line.tag.startswith("=") or (not line.tag and _PLAIN_HEADING.fullmatch(line.text)):
            level = min(len(line.tag), 6) or _PLAIN_LEVEL
            headings = {above: title for above, title in headings.items() if above < level}
            headings[level] = line.text[:80]
            open_nodes.clear()
        elif line.tag.startswith("-"):
            headings.pop(_PLAIN_LEVEL, None)
            open_nodes.clear()
        elif line.tag:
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


def _nests(outer: str, inner: str) -> bool:
    if len(outer) == len(inner):
        return outer[-1] + inner[-1] in _NESTS
    return len(outer) < len(inner)


def assign_roles(nodes: Sequence[Node], words: Sequence[str]) -> None:
    """Give each node its role and its path. `words` are the page's folded spellings."""
    for node, following in zip(nodes, [*nodes[1:], None], strict=False):
        if parent := node.parent:
            label = (parent.line.text[:80].rstrip("。:："),) if parent.role == "group" else ()
            node.path = (parent.path + label)[:_MAX_PATH]
        node.role = _role(node, following, words)


def _role(node: Node, following: Node | None, words: Sequence[str]) -> Role:
    text = node.line.text
    if not any(map(str.isalnum, text)) and not node.line.links:
        return "empty"
    if any(map(_SEE_ALSO.fullmatch, node.path)) or _INDEX.search(text):
        return "see_also"
    if node.parent and node.parent.role in ("sense", "continuation") and _continues(node, words):
        return "continuation"
    indented_prose = node.line.tag == ":" and not node.parent and not _is_entry(node.line, words)
    if (_REMARK.match(text) or indented_prose) and not node.children:
        return "note"
    if node.line.tag.endswith(";"):
        return "sense" if _is_term(node, words) else "group"
    return "group" if _is_label(node, following, words) else "sense"


def _names_word(line: Line, words: Sequence[str]) -> bool:
    return any(names_word(link, words) for link in line.links[:20])


def _is_entry(line: Line, words: Sequence[str]) -> bool:
    """Whether a line stands alone: it opens with a link or the headword, then describes it."""
    shape = shape_of(line.marked)
    name, dash, _ = shape.partition(" - ")
    return bool(_ENTRY.match(shape)) or (bool(dash) and any(word in fold(name) for word in words))


def _has_aside(line: Line) -> bool:
    """A link with a spelling in brackets, `[[引き分け]] (tie)`, is a sense and not a label."""
    return line.marked.startswith(OPEN) and line.text.endswith((")", "）"))


def _continues(node: Node, words: Sequence[str]) -> bool:
    assert node.parent
    line, parent = node.line, node.parent
    if _REMARK.match(line.text):
        return True
    if line.tag.endswith(":"):
        if parent.line.tag.endswith(";") and len(parent.children) == 1:
            return True
        return not (_is_entry(line, words) and (_names_word(line, words) or " - " in line.text))
    return ":" in line.tag and not (
        choose_link(line.marked, line.links, words) or any(w in fold(line.text) for w in words)
    )


def _is_term(node: Node, words: Sequence[str]) -> bool:
    """Whether a `;` line names one sense, which its `:` lines describe, or labels several."""
    line = node.line
    described = [child.line for child in node.children if child.line.tag.endswith(":")]
    if _names_word(line, words) or " - " in line.text:
        return True
    if not described:
        return bool(line.links) and (not node.children or _has_aside(line))
    if len(described) == 1:
        stands_alone = _is_entry(described[0], words) and " - " in described[0].text
        labels_more = len(node.children) > 1 or _is_entry(described[0], words)
        return not (stands_alone or (labels_more and _KIND.fullmatch(line.text)))
    if any(_is_entry(child, words) for child in described):
        return False
    return bool(line.links) or any(word in fold(line.text) for word in words)


def _is_label(node: Node, following: Node | None, words: Sequence[str]) -> bool:
    """Whether a `*` line only sorts the lines under it."""
    line, shape = node.line, shape_of(node.line.marked)
    if not node.children:
        heads_list = following and following.line.links and following.path == node.path
        is_kind = _KIND.fullmatch(shape) or _FOREIGN_WORD.fullmatch(line.text)
        return bool(heads_list and is_kind and not line.links)
    described = (c.line.tag.endswith(":") and not _is_entry(c.line, words) for c in node.children)
    if all(described) or _names_word(line, words):
        return False
    if _INTRODUCES.search(line.text) or _KIND.fullmatch(line.text.rstrip("。:：")):
        return True
    is_short = len(shape) - 3 * len(line.links) <= _MAX_LABEL
    return is_short and not _has_aside(line) and not _DESCRIBED.search(shape)
