"""A disambiguation page as rendered lines that know their place in the wikitext."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import mwparserfromhell
from mwparserfromhell.nodes import Wikilink

from extract.records import Site
from extract.wikitext.render import render_fragments
from extract.wikitext.spans import unlink
from extract.wikitext.tags import CLOSE, OPEN
from extract.wikitext.titles import split_target, unqualified

MAX_LINES = 10_000

# Lines that continue a template are not numbered: a mark would hide what they are.
_NUMBERED = re.compile(r"[*#;:]++(?!\{\|)| *+(?![\s|!=}]|\{\||$)")
_NUMBER_MARK = re.compile("\x7f([0-9]{1,9})\x7f")
_MAX_DEPTH = 40
_TAG = re.compile(r"[*#;:]+|=+(?=[^=])|-{4,}|")
# Bullets that were typed, and so make no list in MediaWiki.
_TYPED_BULLET = re.compile(r"\A(?:\s*+[・＊●○■◆•]|\s++\*|(?:<[uo]l>)?\s*+<li>)")
_TERM = re.compile(r"((?:[^:\[<(（]++|[(（][^()（）]*+[)）]|\[\[[^\[\]]*+\]\])++):(?!//)")
_TABLE_MARKUP = re.compile(r"[\s:]*+\{\||\s*+(?:\|[-+}]|!)")
_CELL_ATTRIBUTES = re.compile(r"\A[^|\[]*+(?<=[\"'\w ])\|")
# The part of a line that mwparserfromhell gets, from the first link on. Its time grows faster than
# the number of openers, so that is capped. Links past the cap are read as their labels.
_LINKED = re.compile(r"(?=\[\[)((?:(?:\[\[?|[{<])[^\[{<]{0,500}+){1,60}+)")


class Link(NamedTuple):
    title: str
    section: str | None
    label: str


class Line(NamedTuple):
    number: int
    tag: str  # list marks, a heading's equals signs, a rule's hyphens, "|" for a row, or nothing
    text: str  # what a reader sees
    marked: str  # the same, with each link's label between OPEN and CLOSE
    links: list[Link]


def number_lines(wikitext: str) -> str:
    """Write its number into each line, since comments, references and templates may span lines."""
    numbered, in_table = [""], False
    for number, line in enumerate(wikitext.replace("\x7f", "").split("\n"), 1):
        in_table = line.startswith("{|") or (in_table and not line.startswith("|}"))
        if tag := _NUMBERED.match(line):
            line = f"{tag[0]}\x7f{number}\x7f{line[tag.end() :]}"
        elif in_table and line.startswith("|"):
            line = f"{line}\x7f{number}\x7f"
        numbered.append(line)
    return "\n".join(numbered)


def without_numbers(text: str) -> str:
    return _NUMBER_MARK.sub("", text).replace("\x7f", "")


def read_lines(text: str, site: Site) -> list[Line]:
    """Render numbered text whose templates have been expanded."""
    rows: list[tuple[int, str, list[str]]] = []
    in_row = False
    for number, tag, body in _split_lines(text):
        if tag == "|" and in_row:
            rows[-1][2].append(body)
        elif tag is not None:
            rows.append((number, tag, [body]))
        in_row = tag == "|"
    rendered = render_fragments([" " + " - ".join(filter(None, row[2])) for row in rows], site)
    return [_line(*row[:2], body, site) for row, body in zip(rows, rendered, strict=True)]


def _split_lines(text: str) -> Iterator[tuple[int, str | None, str]]:
    """The number, tag and body of each line. Table markup that holds no cell has no tag at all."""
    number = 1
    for line in text.split("\n")[: MAX_LINES + 1]:
        mark = _NUMBER_MARK.search(line)
        line = _TYPED_BULLET.sub("*", without_numbers(line).rstrip())
        if mark:
            number = int(mark[1])
        elif not line:
            continue
        tag = _TAG.findall(line[:_MAX_DEPTH])[0]
        if _TABLE_MARKUP.match(line):
            yield number, None, ""
        elif line.startswith("|"):
            cells = (_CELL_ATTRIBUTES.sub("", cell).strip() for cell in line[1:].split("||"))
            yield number, "|" if mark else None, " - ".join(filter(None, cells))
        elif tag.endswith(";") and (term := _TERM.match(line, len(tag))):
            yield number, tag, f"{term[1]} - {line[term.end() :]}"
        else:
            yield number, tag, line.strip("=") if tag.startswith("=") else line[len(tag) :]


def unmarked(marked: str) -> str:
    return marked.replace(OPEN, "").replace(CLOSE, "").strip()


def _line(number: int, tag: str, body: str, site: Site) -> Line:
    before, *linked = _LINKED.split(body.replace("\n", " "), maxsplit=1)
    links, parts = [], [unlink(before)]
    for node in mwparserfromhell.parse(linked[0], skip_style_tags=True).nodes if linked else ():
        if isinstance(node, Wikilink):
            target = str(node.title)
            title, section = split_target(target, site)
            label = unlink(target if node.text is None else str(node.text) or unqualified(target))
            links += [Link(title, section, label)] if title else []
            parts.append(OPEN + label + CLOSE if title else label)
        else:
            parts.append(unlink(str(node)))
    marked = "".join([*parts, *map(unlink, linked[1:])])
    return Line(number, tag, unmarked(marked), marked, links)
