"""What parsing makes of one page. The store turns these into rows."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple


@dataclass(frozen=True, slots=True)
class Site:
    """What a dump's `<siteinfo>` says about titles."""

    namespaces: dict[str, int] = field(hash=False)  # local name -> number
    first_letter_upper: bool = True


class Links(NamedTuple):
    """Links as character spans of plain text, in parallel lists. Titles are canonical."""

    starts: list[int]
    ends: list[int]
    titles: list[str]


class Heading(NamedTuple):
    title: str
    level: int
    start: int  # of its section in the plain text; a heading over prose is the first line there


class InfoboxField(NamedTuple):
    template: str
    key: str
    value: str


class Spelling(NamedTuple):
    """A bold spelling in a page's lead, with the hiragana reading given beside it."""

    surface: str
    reading: str | None


class Hatnote(NamedTuple):
    """Another article that a note above the lead offers as a sense of `word`."""

    word: str
    gloss: str  # the note's description of that article; may be empty
    title: str
    section: str | None


@dataclass(frozen=True, slots=True)
class Article:
    lead_sentence: str
    lead: str
    text: str
    headings: list[Heading]
    links: Links
    infobox: list[InfoboxField]
    categories: list[str]
    spellings: list[Spelling]
    hatnotes: list[Hatnote]
    dropped_templates: list[str]  # names of the templates that no rule knows, with repeats
    problem: str | None = None  # why the page was read only in part


class Bullet(NamedTuple):
    line: int
    parent_line: int | None
    tag: str
    text: str
    role: str


class Sense(NamedTuple):
    """A sense that a disambiguation page states."""

    line: int
    source: Literal["bullet", "lead"]
    section: str  # headings and group labels above it, outermost first, joined by " > "
    gloss: str
    link_title: str | None
    link_section: str | None
    link_pattern: str | None
    links: list[str]  # the title of every link in the gloss


@dataclass(frozen=True, slots=True)
class Disambiguation:
    bullets: list[Bullet]
    senses: list[Sense]
    categories: list[str]
    spellings: list[Spelling]
    problem: str | None = None
