"""Reading words and their senses from the database."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import groupby
from operator import itemgetter
from typing import TYPE_CHECKING, Any

from disambig.results import Sense
from extract.database import sql_text
from extract.spelling import TO_HIRAGANA, normalize

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

Headwords = tuple[str, ...]  # all that one spelling finds; nearly always one

# Each query may read all articles, but DuckDB must hold the infoboxes of its senses in memory.
_ENTRIES_AT_ONCE = 10_000
_SAMPLE_RUNS, _RUN_LENGTH, _SAMPLE_CHARACTERS = 125, 8, 650


@dataclass(frozen=True, slots=True)
class SenseText:
    """A sense and all the text that speaks for it."""

    record: Sense
    has_link: bool
    article_id: int | None
    is_primary: bool  # its article has the bare word as its title, or the word redirects to it
    links: int  # how often editors link the word to this sense's article
    all_links: int  # and to any page
    summary: str  # the paper's y: lead sentence and infobox
    body: str  # the paper's z: full text
    categories: str
    related: str  # for a sense with no article: lead sentences of the gloss's other links


@dataclass(frozen=True, slots=True)
class Entry:
    """The senses among which one spelling is decided."""

    headwords: Headwords
    senses: list[SenseText]


def spelling_of(word: str) -> str:
    """The form in which a word is looked up: width and case folded, with no spaces."""
    return "".join(normalize(word).split()).encode(errors="replace").decode()


class Inventory:
    def __init__(self, connection: "DuckDBPyConnection") -> None:
        self._connection = connection

    def _query(self, name: str, **arguments: Any) -> "DuckDBPyConnection":
        return self._connection.cursor().execute(sql_text(f"inventory/{name}"), arguments or None)

    def spellings(self) -> dict[str, Headwords]:
        rows = self._query("spellings", only=None).fetchall()
        return {spelling: tuple(headwords) for spelling, headwords in rows}

    def headwords(self, word: str) -> Headwords:
        row = self._query("spellings", only=spelling_of(word)).fetchone()
        return tuple(row[1]) if row else ()

    def near_matches(self, word: str) -> list[str]:
        spelling = spelling_of(word)[:100]
        reading = spelling.translate(TO_HIRAGANA)
        forms = dict(self._query("near_matches", spelling=spelling, reading=reading).fetchall())
        near = [reading] * (reading in forms) + get_close_matches(spelling, forms, 5)
        return list(dict.fromkeys(forms[form] for form in near))

    def entries(self, wanted: Sequence[Headwords], *, related: bool = False) -> Iterator[Entry]:
        """An entry for each of `wanted`, in order, streamed."""
        for first in range(0, len(wanted), _ENTRIES_AT_ONCE):
            yield from self._entries(wanted[first : first + _ENTRIES_AT_ONCE], related)

    def _entries(self, wanted: Sequence[Headwords], related: bool) -> Iterator[Entry]:
        lines = "\n".join("\t".join(headwords) for headwords in wanted)
        cursor = self._query("senses", entries=lines, related=related)
        rows = (row for batch in iter(lambda: cursor.fetchmany(256), []) for row in batch)
        groups = groupby(rows, itemgetter(0))
        number, group = next(groups, (0, iter(())))
        for wanted_number, headwords in enumerate(wanted, 1):
            senses = []
            if number == wanted_number:
                senses = [_sense_text(row) for row in group]
                number, group = next(groups, (0, iter(())))
            yield Entry(headwords, _distinct(senses))

    def article_count(self) -> int:
        return int(self._connection.cursor().table("articles").count("*").fetchall()[0][0])

    def sample(self) -> list[str]:
        """The openings of about a thousand articles: always the same ones for one database."""
        runs = self._query("sample_runs", runs=_SAMPLE_RUNS, length=_RUN_LENGTH).fetchall()
        return [
            text
            for first, last in runs
            for (text,) in self._query(
                "sample_texts", first=first, last=last, characters=_SAMPLE_CHARACTERS
            ).fetchall()
        ]


def _sense_text(row: tuple[Any, ...]) -> SenseText:
    record = Sense(**dict(zip(Sense.__annotations__, row[1:10], strict=True)))  # type: ignore[typeddict-item]
    has_link, article_id, is_primary, links, all_links = row[10:15]
    lead_sentence, infobox, text, headings, categories, related = row[15:]
    if record["link_section"] is None:
        summary = f"{lead_sentence}\n{infobox}".strip()
    else:
        # Links, infobox and categories are about the whole article, not about this part of it.
        text = _section(text, headings or [], record["link_section"])
        summary = "".join(text.partition("\n")[2].strip().partition("。")[:2])
        links, categories = 0, ""
    link_facts = has_link, article_id, is_primary, links, all_links
    return SenseText(record, *link_facts, summary, text, categories, related)


def _section(text: str, headings: list[dict[str, Any]], title: str) -> str:
    """A section with its heading and subsections; nothing if the article has no such section."""
    for number, heading in enumerate(headings):
        if spelling_of(heading["title"]) == spelling_of(title):
            later = (h["start"] for h in headings[number + 1 :] if h["level"] <= heading["level"])
            return text[heading["start"] : next(later, len(text))]
    return ""


def _distinct(senses: list[SenseText]) -> list[SenseText]:
    """Where two headwords list the same article, keep the first headword's line."""
    first_headword: dict[Any, str] = {}
    kept = []
    for sense in senses:
        record = sense.record
        target = (
            sense.article_id or record["article"] or record["sense_id"],
            record["link_section"],
        )
        if first_headword.setdefault(target, record["headword"]) == record["headword"]:
            kept.append(sense)
    return kept
