"""The senses of a disambiguation page: one for each sense line, and one that its lead may state."""

import re
from collections.abc import Sequence

from extract.disambiguation.lines import Line, Link
from extract.disambiguation.patterns import choose_link, fold
from extract.disambiguation.tree import Node, assign_roles, build_tree
from extract.records import Bullet, Sense
from extract.wikitext.tags import CLOSE, OPEN

_TOPIC = re.compile(r"(?:[^（(。]|[（(][^（()）]*+[）)]){1,120}?(?:と?は[、， ]?|(?<=[）)])、)")
_SENTENCE = re.compile(r"[^。]+。?")
# A sentence that is about the list or the name, and so states no sense.
_ABOUT_THE_LIST = re.compile(
    r"以下|次の|下記|曖昧|複数|いくつか|幾つか|様々|さまざま|各地|一覧|同名|多義|[、:：]$"
    r"|(?:[人地]名|姓|名字|苗字|名称|名前|[男女]性名|題名|タイトル|[通略]称|[校社艦寺駅]名)(?:の(?:一つ|ひとつ))?(?:である)?。?$"
)


def read_senses(lines: Sequence[Line], names: Sequence[str]) -> tuple[list[Bullet], list[Sense]]:
    """`names` are the spellings of the page's headword."""
    words = list(dict.fromkeys(filter(None, map(fold, names[:8]))))
    nodes = build_tree(lines)
    assign_roles(nodes, words)
    bullets = [
        Bullet(n.line.number, n.parent and n.parent.line.number, n.line.tag, n.line.text, n.role)
        for n in nodes
    ]
    stated = [_lead_sense(lines, words), *(_sense(n, words) for n in nodes if n.role == "sense")]
    # A list template can make several items of one line, and a line is a sense's id.
    senses: dict[int, Sense] = {}
    for sense in filter(None, stated):
        senses.setdefault(sense.line, sense)
    return bullets, list(senses.values())


def _continuations(node: Node) -> list[Line]:
    return [
        line
        for child in node.children
        if child.role == "continuation"
        for line in (child.line, *_continuations(child))
    ]


def _sense(node: Node, words: Sequence[str]) -> Sense:
    line, more = node.line, _continuations(node)
    choice = choose_link(line.marked, line.links, words)
    links = [link for part in (line, *more) for link in part.links]
    gloss = line.text.lstrip("-–— ")
    if more:
        separator = " " if gloss.endswith("。") or " - " in gloss else " - "
        gloss += separator + " ".join(part.text for part in more)
        if not choice and not line.text.endswith("。"):
            marked = f"{line.marked} - {' '.join(part.marked for part in more)}"
            choice = choose_link(marked, links, words)
    title, section, _ = choice.link if choice else (None, None, None)
    path = " > ".join(filter(None, node.path))
    pattern = choice.pattern if choice else None
    return Sense(line.number, "bullet", path, gloss, title, section, pattern, _titles(links))


def _lead_sense(lines: Sequence[Line], words: Sequence[str]) -> Sense | None:
    """The sense in a lead such as `'''軌道'''は、物が通る道筋のこと。`."""
    line = next((line for line in lines if line.tag or line.text), None)
    topic = _TOPIC.match(line.marked[:1000]) if line and not line.tag else None
    if not line or not topic:
        return None
    marked = ""
    for sentence in _SENTENCE.findall(line.marked[topic.end() : 2000]):
        if _ABOUT_THE_LIST.search(_unmarked(sentence)):
            break
        marked += sentence
    if len(_unmarked(marked)) < 3:
        return None
    links = line.links[topic[0].count(OPEN) :][: marked.count(OPEN)]
    choice = choose_link(marked, links, words)
    title, section, _ = choice.link if choice else (None, None, None)
    pattern = choice.pattern if choice else None
    gloss = _unmarked(topic[0] + marked)
    return Sense(line.number, "lead", "", gloss, title, section, pattern, _titles(links))


def _unmarked(marked: str) -> str:
    return marked.replace(OPEN, "").replace(CLOSE, "").strip()


def _titles(links: Sequence[Link]) -> list[str]:
    return list(dict.fromkeys(link.title for link in links))
