"""The role of each line in the bullet tree.

Nesting has three uses: to group senses under a label, to derive one sense from another, and to
spread one gloss over several lines.
"""

import re
from collections.abc import Sequence

from extract.disambiguation.lines import Line
from extract.disambiguation.patterns import choose_link
from extract.disambiguation.shapes import compile_shape, shape_of
from extract.disambiguation.tree import CATEGORY, SEE_ALSO, Node, Role, is_entry, links_word
from extract.disambiguation.words import KIND, REGION, Words, holds_word
from extract.wikitext.tags import OPEN

_MAX_LABEL = 24
_MAX_PATH = 8
_ELSEWHERE = compile_shape(
    r"(?:で始まる|を含む)(?:記事|ページ|項目)|^索引$|^(?:その他|なお|また)?、?<L><MORE>(?:など)?も参照"
    r"|^(?i:Wikipedia|Special|特別|wikt|Wiktionary|Category|Portal):"
)
_CATEGORY_OF = re.compile(rf"(?:\w{{0,8}}の)?(?:{CATEGORY.pattern})[。:：]?")
_FOREIGN_WORD = re.compile(r"[A-Za-zÀ-ž']+")
_FIELD = re.compile(r".*(?:学|分野|関[連係]|産業|スポーツ|コンピュータ|鉄道|軍事?|[市区町村郡国])")
_INTRODUCES = re.compile(r"以下の|以下は|以下に|次の(?:よう|もの|通り|とおり)|下記")
_REMARK = re.compile(r"例[:：え)）]|[(（]例|用例|※|注[:：]|なお、|語源は|詳(?:細|しく)は")
_QUOTATION = re.compile(
    r"「[^」をがに]++[をがに][^」]*[るたうくすむぶつい。]」(?:など|、?「.*)?。?"
)
_POINTER = compile_shape(r"→ ?<L><MORE>(?:を参照)?。?$|<L><MORE>を参照")
_PARTICLE = compile_shape("<L>(?:など)?[のでに]")
_DESCRIBED = compile_shape(r"。|→|[^ ]<DASH>[^ ]|<L>、|で、|(?:こと|の略称?)$")


def assign_roles(nodes: Sequence[Node], words: Words) -> None:
    """Give each node its role and its path."""
    for previous, node, following in zip([None, *nodes], nodes, [*nodes[1:], None], strict=False):
        if parent := node.parent:
            label = (parent.line.text[:80].rstrip("。:："),) if parent.role == "group" else ()
            node.path = (parent.path + label)[:_MAX_PATH]
        node.role = _role(previous, node, following, words)


def _role(previous: Node | None, node: Node, following: Node | None, words: Words) -> Role:
    line = node.line
    if not any(map(str.isalnum, line.text)) and not line.links:
        return "empty"
    if any(map(SEE_ALSO.fullmatch, node.path)) or _ELSEWHERE.search(shape_of(line.marked)):
        return "see_also"
    if node.parent and node.parent.role in ("sense", "continuation") and _continues(node, words):
        return "continuation"
    if not node.children and (_REMARK.match(line.text) or _is_prose(previous, node, words)):
        return "note"
    if line.tag.endswith(";"):
        return "sense" if _is_term(node, words) else "group"
    labels = _is_label(node, words) if node.children else _heads_flat_list(node, following, words)
    return "group" if labels else "sense"


def _is_prose(previous: Node | None, node: Node, words: Words) -> bool:
    """Whether a `:` only indents a remark, and is no part of a list of senses written with `:`."""
    line = node.line
    if line.tag != ":" or node.parent:
        return False
    if previous and previous.line.tag == ":" and previous.role == "sense":
        return False
    return not (is_entry(line, words) or choose_link(line.marked, line.links, words))


def _continues(node: Node, words: Words) -> bool:
    """Whether a line under a sense goes on with its gloss, instead of deriving another."""
    assert node.parent
    line, parent = node.line, node.parent
    if _REMARK.match(line.text) or _only_points(parent):
        return True
    if line.tag.endswith(":"):
        if parent.line.tag.endswith(";") and len(parent.children) == 1:
            return True
        return not (is_entry(line, words) and (links_word(line, words) or " - " in line.text))
    if ":" in line.tag:
        return not (choose_link(line.marked, line.links, words) or holds_word(line.text, words))
    return not line.links and bool(_QUOTATION.fullmatch(line.text))


def _only_points(node: Node) -> bool:
    """Whether all there is under a line is `→ [[X]]` or the like."""
    return len(node.children) == 1 and bool(_POINTER.match(shape_of(node.children[0].line.marked)))


def _has_aside(line: Line) -> bool:
    """A link with a spelling in brackets, `[[引き分け]] (tie)`, is a sense and not a label."""
    has_aside = line.marked.startswith(OPEN) and line.text.endswith((")", "）"))
    return has_aside and not REGION.fullmatch(line.links[0].title)


def _is_term(node: Node, words: Words) -> bool:
    """Whether a `;` line names one sense, which its `:` lines describe, or labels several."""
    line = node.line
    described = [child.line for child in node.children if child.line.tag.endswith(":")]
    if links_word(line, words) or " - " in line.text:
        return True
    if not described:
        return bool(line.links) and (not node.children or _has_aside(line))
    if len(described) > 1:
        has_entries = any(is_entry(child, words) for child in described)
        return not has_entries and (bool(line.links) or holds_word(line.text, words))
    if not is_entry(child := described[0], words):
        return len(node.children) == 1 or not _CATEGORY_OF.fullmatch(line.text)
    names_more = links_word(child, words) and not holds_word(line.text, words)
    return not (names_more or " - " in child.text or _CATEGORY_OF.fullmatch(line.text))


def _heads_flat_list(node: Node, following: Node | None, words: Words) -> bool:
    """Whether a `*` line labels the lines after it, although they are not indented."""
    line = node.line
    if line.links or not (following and following.line.links and following.path == node.path):
        return False
    name = shape_of(line.marked)
    is_kind = KIND.fullmatch(name) and links_word(following.line, words)
    return bool(is_kind or CATEGORY.fullmatch(name) or _FOREIGN_WORD.fullmatch(line.text))


def _is_label(node: Node, words: Words) -> bool:
    """Whether a `*` line only sorts the lines under it."""
    line, shape = node.line, shape_of(node.line.marked)
    children = [child.line for child in node.children]
    if links_word(line, words) or _only_points(node):
        return False
    if all(child.tag.endswith(":") and not is_entry(child, words) for child in children):
        return False
    if _INTRODUCES.search(line.text) or _CATEGORY_OF.fullmatch(line.text):
        return True
    if line.links and _has_varieties(line, children, words):
        return False
    if len(children) > 1 and all(links_word(child, words) for child in children):
        shape = shape.removesuffix("。")  # `イギリス海軍の艦船。` over the ships of that name
    is_short = len(shape) - 3 * len(line.links) <= _MAX_LABEL
    return is_short and not _has_aside(line) and not _DESCRIBED.search(shape)


def _has_varieties(line: Line, children: Sequence[Line], words: Words) -> bool:
    """Whether a short line with a link is a sense, and the lines under it are kinds of it."""
    if any(general.fullmatch(line.text) for general in (REGION, KIND, _FIELD)):
        return False
    others = [child for child in children if not holds_word(child.text, words)]
    if line.text == line.links[0].label:  # 箸 over 割り箸
        return any(child.links[0].label.endswith(line.text) for child in others if child.links)
    is_phrase = _PARTICLE.search(line.marked) and not REGION.fullmatch(line.links[0].title)
    return bool(is_phrase) and len(others) == len(children)
