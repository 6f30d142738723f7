"""The senses of a disambiguation page: one for each sense line, and one that its lead may state."""

import re
from collections.abc import Sequence
from itertools import chain, takewhile
from typing import Literal

from extract.disambiguation.lines import (
    MAX_LINES,
    Line,
    Link,
    number_lines,
    read_lines,
    unmarked,
    without_numbers,
)
from extract.disambiguation.patterns import Choice, choose_link
from extract.disambiguation.roles import assign_roles
from extract.disambiguation.shapes import shape_of
from extract.disambiguation.tree import PLAIN_HEADING, Node, build_tree
from extract.disambiguation.words import Words, fold, holds_word
from extract.records import Bullet, Disambiguation, Sense, Site, Spelling
from extract.wikitext.lead import bold_spellings
from extract.wikitext.render import strip_blocks
from extract.wikitext.tags import OPEN, strip_tags
from extract.wikitext.templates.expand import expand
from extract.wikitext.titles import unqualified

_MAX_NAMES = 12
_MAX_LEAD_LINES = 20
_LEAD = re.compile(r"(?:\n(?![*#;=]).*+){0,50}+")
_LATIN = re.compile(r"[A-Za-z][A-Za-zÀ-ž ]+[A-Za-zÀ-ž](?= ?[,;、)）])")
_TOPIC_END = re.compile(r"と?は[、，, ]?|、")
_CLOSERS = ("）", ")", "」", "』")
_EXAMPLES = re.compile(r"例|用例|.*も参照")
_SENTENCE = re.compile(r"[^。]+。?")
# A sentence that is about the list or the name, and so states no sense.
_ABOUT_THE_LIST = re.compile(
    r"以下|次の|下記|曖昧|複数|いくつか|幾つか|様々|さまざま|各地|一覧|同名|多義|[、:：]$"
    r"|地名|(?:人名|名称|名前|題名|タイトル|[品校社艦船寺駅川山股線]名|[諡廟]号|名跡|略[称語]|頭字語)"
    r"(?<!の略[称語])(?:の(?:一つ|ひとつ))?(?:である)?。?$|とも(?:書く|表記|読む)"
)


def read_disambiguation(
    title: str, wikitext: str, site: Site, categories: list[str]
) -> Disambiguation:
    templates = expand(strip_tags(number_lines(wikitext)), title, site, show_pointers=True)
    spellings = _spellings(templates.text, site)
    names = dict.fromkeys([unqualified(title), *(spelling.surface for spelling in spellings)])
    lines = read_lines(templates.text, site)
    bullets, senses = _read_senses(lines, tuple(names)[:_MAX_NAMES])
    problem = templates.problem
    if templates.text.count("\n") > MAX_LINES:
        problem = f"only the first {MAX_LINES:,} lines were read"
    return Disambiguation(bullets, senses, categories, spellings, problem)


def _spellings(text: str, site: Site) -> list[Spelling]:
    """The bold names above the first list, less a bold label over that list."""
    first, *later = strip_blocks(without_numbers(_LEAD.findall(text)[0]), site, [])[1:].split("\n")
    lines = [first, *(line for line in later if not PLAIN_HEADING.fullmatch(line.strip("'")))]
    return list(dict.fromkeys(chain.from_iterable(map(bold_spellings, lines))))


def _words(lines: Sequence[Line], names: tuple[str, ...]) -> Words:
    """The page's names, and the Latin spellings in its first line: リング also lists RING."""
    first = next((line.text for line in lines if line.text and not line.tag), "")
    latin = _LATIN.findall(first, 0, 400) if first.startswith(names) else []
    return list(dict.fromkeys(filter(None, map(fold, [*names, *latin[:_MAX_NAMES]]))))


def _read_senses(lines: Sequence[Line], names: tuple[str, ...]) -> tuple[list[Bullet], list[Sense]]:
    words = _words(lines, names)
    nodes = build_tree(lines, words)
    assign_roles(nodes, words)
    bullets = [
        Bullet(
            n.line.number,
            n.parent.line.number if n.parent else None,
            n.line.tag,
            n.line.text,
            n.role,
        )
        for n in nodes
    ]
    lead = takewhile(lambda line: line.tag in ("", ":"), lines[:_MAX_LEAD_LINES])
    items = {node.line.number for node in nodes}
    defined = (_lead_sense(line, names, words) for line in lead if line.number not in items)
    stated = [
        next(filter(None, defined), None),
        *(_sense(n, words) for n in nodes if n.role == "sense"),
    ]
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


def _sense(node: Node, words: Words) -> Sense:
    line, more = node.line, _continuations(node)
    choice = choose_link(line.marked, line.links, words)
    links = [link for part in (line, *more) for link in part.links]
    marked = line.marked.lstrip("-–— ")
    if more:
        is_complete = line.text.endswith("。") or " - " in line.text
        described = " ".join(part.marked for part in more)
        is_complete = is_complete or described.startswith("→")
        marked = f"{marked}{' ' if is_complete else ' - '}{described}".replace("。 ", "。")
        if not choice and not _EXAMPLES.match(described):
            choice = choose_link(marked, links, words)
    return _record(
        line.number, "bullet", " > ".join(filter(None, node.path)), marked, links, choice
    )


def _lead_sense(line: Line, names: tuple[str, ...], words: Words) -> Sense | None:
    """The sense in a lead such as `'''軌道'''は、物が通る道筋のこと。`."""
    if not (topic := _topic(line.marked, names, words)):
        return None
    sentences = _SENTENCE.findall(line.marked, len(topic), 2000)
    stated = "".join(takewhile(lambda s: not _ABOUT_THE_LIST.search(unmarked(s)), sentences))
    if not any(map(str.isalnum, shape_of(stated))):
        return None
    links = line.links[topic.count(OPEN) :][: stated.count(OPEN)]
    return _record(
        line.number, "lead", "", topic + stated, links, choose_link(stated, links, words)
    )


def _topic(marked: str, names: tuple[str, ...], words: Words) -> str | None:
    """The start of a lead, up to the は or comma that follows its last name."""
    for end in _TOPIC_END.finditer(marked, 0, 400):
        before, after = unmarked(marked[: end.start()]), unmarked(marked[end.end() :][:400])
        in_brackets = sum(map(before.count, "（(")) > sum(map(before.count, "）)"))
        if in_brackets or not before.endswith(names + _CLOSERS) or not holds_word(before, words):
            continue
        if end[0] != "、" or ("。" in after and not any(name in after for name in names)):
            return marked[: end.end()]
    return None


def _record(
    line: int,
    source: Literal["bullet", "lead"],
    path: str,
    marked: str,
    links: Sequence[Link],
    choice: Choice | None,
) -> Sense:
    title, section, _ = choice.link if choice else (None, None, None)
    pattern = choice.pattern if choice else None
    titles = list(dict.fromkeys(link.title for link in links))
    return Sense(line, source, path, unmarked(marked), title, section, pattern, titles)
