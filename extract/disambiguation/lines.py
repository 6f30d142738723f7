"""A disambiguation page as rendered lines that know their place in the wikitext."""

import re
from typing import NamedTuple

from extract.records import Site
from extract.wikitext.render import render_fragments, restore_brackets, strip_tables
from extract.wikitext.tags import CLOSE, OPEN
from extract.wikitext.titles import split_target

MAX_LINES = 10_000

# Lines that continue a template or a table are not numbered: a mark would hide what they are.
_NUMBERED = re.compile(r"[*#;:]++(?!\{\|)|(?![\s|!=}]|\{\||$)")
_NUMBER_MARK = re.compile("\x7f([0-9]{1,9})\x7f")
_MAX_DEPTH = 40
_TAG = re.compile(r"[*#;:]+|=+(?=[^=])|-{4,}|")
_TERM = re.compile(r"((?:[^:\[<(（]++|[(（][^()（）]*+[)）]|\[\[[^\[\]]*+\]\])++):(?!//)")
_LINK = re.compile(r"\[\[([^\[\]|]*+)(?:\|([^\[\]]*+))?\]\]")


class Link(NamedTuple):
    title: str
    section: str | None
    label: str


class Line(NamedTuple):
    number: int
    tag: str  # list marks, a heading's equals signs, a rule's hyphens, or nothing
    text: str  # what a reader sees
    marked: str  # the same, with each link's label between OPEN and CLOSE
    links: list[Link]


def number_lines(wikitext: str) -> str:
    """Write its number into each line, since comments, references and templates may span lines."""
    numbered = [""]
    for number, line in enumerate(wikitext.replace("\x7f", "").split("\n"), 1):
        tag = _NUMBERED.match(line)
        numbered.append(f"{tag[0]}\x7f{number}\x7f{line[tag.end() :]}" if tag else line)
    return "\n".join(numbered)


def without_numbers(text: str) -> str:
    return _NUMBER_MARK.sub("", text).replace("\x7f", "")


def read_lines(text: str, site: Site) -> list[Line]:
    """Render numbered text whose templates have been expanded."""
    places, bodies, number = [], [], 1
    for line in strip_tables(text).split("\n")[: MAX_LINES + 1]:
        mark = _NUMBER_MARK.search(line)
        line = without_numbers(line).rstrip()
        marks = _TAG.findall(line[:_MAX_DEPTH])[0]
        if mark:
            number = int(mark[1])
        elif not line:
            continue
        body = line.strip("=") if marks.startswith("=") else line[len(marks) :]
        if marks.endswith(";") and (term := _TERM.match(body)):
            body = f"{term[1]} - {body[term.end() :]}"
        places.append((number, marks))
        bodies.append(" " + body)
    rendered = render_fragments(bodies, site)
    return [_line(*place, body, site) for place, body in zip(places, rendered, strict=True)]


def unmarked(marked: str) -> str:
    return marked.replace(OPEN, "").replace(CLOSE, "").strip()


def _line(number: int, tag: str, body: str, site: Site) -> Line:
    links = []

    def mark(link: re.Match[str]) -> str:
        title, section = split_target(link[1], site)
        label = link[2] or link[1]
        if not title:
            return label
        links.append(Link(title, section, label))
        return OPEN + label + CLOSE

    marked = restore_brackets(_LINK.sub(mark, body.replace("\n", " ")))
    return Line(number, tag, unmarked(marked), marked, links)
