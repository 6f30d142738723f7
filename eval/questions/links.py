"""Editors' links as labelled questions, and the wiki as it would be without them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, fields, replace
from typing import Any, NamedTuple

import duckdb

from disambig.api import Disambiguator
from disambig.senses.inventory import Entry, Headwords, Inventory, SenseText, spelling_of
from eval.questions.question import Question, Quota
from eval.questions.words import ambiguous
from extract.database import sql_text
from extract.errors import UserError

LEAST_CONTEXT = 10  # characters beside the link: a bare list item asks nothing
_SURPLUS = 20  # times the wanted links are read, as most may be bare or past their word's quota
_SENTENCE = re.compile("[^。\n]+")


class Link(NamedTuple):
    page_id: int
    start: int  # in the article
    anchor: str
    target_id: int
    question: Question


def draw(wsd: Disambiguator, quota: Quota) -> list[Link]:
    """A seeded sample of the links whose text is an ambiguous word.

    At most half of a word's links are drawn, rounded up, so that the rest can still be counted.
    """
    cursor = wsd.connection.cursor()
    spellings = Inventory(cursor).spellings()
    wanted = ambiguous(wsd, spellings, quota.words)
    entry_of: dict[str, Headwords] = {}
    totals = Counter[Headwords]()
    for anchor, count in cursor.execute(sql_text("evaluation/anchors")).fetchall():
        if (headwords := spellings.get(spelling_of(anchor), ())) in wanted:
            entry_of[anchor] = headwords
            totals[headwords] += count
    room = {entry: min((n + 1) // 2, quota.per_word or n) for entry, n in totals.items()}
    share = min(_SURPLUS * quota.size / max(totals.total(), 1), 1)
    arguments = {"anchors": "\n".join(entry_of), "share": share, "seed": str(quota.seed)}
    links: dict[tuple[Headwords, str], Link] = {}  # a sentence that recurs is one question
    found = cursor.execute(sql_text("evaluation/links"), arguments).fetchall()
    for page_id, title, start, anchor, target_id, before, after, senses in found:
        headwords, sentence = entry_of[anchor], before + anchor + after
        fresh = len(before + after) >= LEAST_CONTEXT and (headwords, sentence) not in links
        if fresh and room[headwords] and len(links) < quota.size:
            room[headwords] -= 1
            gold = frozenset(sense["id"] for sense in senses if sense["headword"] in headwords)
            question = Question(f"{title}@{start}", anchor, sentence, len(before), headwords, gold)
            links[headwords, sentence] = Link(page_id, start, anchor, target_id, question)
    if not links:
        text = " or ".join(quota.words) or "an ambiguous word"
        raise UserError(f"No sentence in {wsd.path.name} has a link whose text is {text}.")
    return list(links.values())


@contextmanager
def without(links: Sequence[Link], wsd: Disambiguator) -> Iterator["HeldOut"]:
    """The wiki less these links and their sentences.

    The links are hidden by views that stand in for the tables, so no query can count them.
    """
    by_entry, by_page = defaultdict(list), defaultdict(list)
    for link in links:
        by_entry[link.question.headwords].append(link.question.text)
        by_page[link.page_id].append(link.question.text)
    with duckdb.connect() as connection:
        path = str(wsd.path.resolve()).replace("'", "''")
        connection.execute(f"ATTACH '{path}' AS whole (READ_ONLY)")
        for (table,) in wsd.connection.execute(sql_text("evaluation/tables")).fetchall():
            connection.execute(f'CREATE VIEW "{table}" AS FROM whole."{table}"')
        columns = [list(column) for column in zip(*(link[:4] for link in links), strict=True)]
        connection.execute(sql_text("evaluation/held_out"), columns)
        connection.execute(sql_text("evaluation/without_held_out") + sql_text("views"))
        yield HeldOut(Inventory(connection), by_entry, by_page)


@dataclass(frozen=True)
class HeldOut:
    inventory: Inventory
    by_entry: dict[Headwords, list[str]]  # the sentences to hide
    by_page: dict[int, list[str]]

    def hide_in_entry(self, entry: Entry) -> Entry:
        """Out of every text of every sense, whichever page it came from: editors copy."""
        held = self.by_entry[entry.headwords]

        def hidden(sense: SenseText) -> SenseText:
            values = {field.name: getattr(sense, field.name) for field in fields(sense)}
            texts: Any = {k: _hide(v, held) for k, v in values.items() if isinstance(v, str)}
            record = sense.record.copy()
            record["gloss"] = _hide(record["gloss"], held)
            return replace(sense, record=record, **texts)

        return replace(entry, senses=list(map(hidden, entry.senses)))

    def hide_in_article(self, page_id: int, text: str) -> str:
        return _hide(text, self.by_page.get(page_id, ()))


def _hide(text: str, sentences: Sequence[str]) -> str:
    """Without the sentences, and without those parts of them that a lead or a snippet cuts off."""
    if not sentences:
        return text
    for sentence in sentences:
        text = text.replace(sentence.rstrip("。"), "")
    held = "\n".join(sentences)
    return _SENTENCE.sub(
        lambda piece: "" if len(piece[0]) > LEAST_CONTEXT and piece[0] in held else piece[0], text
    )
