"""A seeded sample of the questions that hold an ambiguous word, as a sheet to label."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from hashlib import blake2b
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from disambig.api import Disambiguator
from disambig.files.fields import ID, TEXT
from disambig.files.reader import Row, read_rows
from disambig.files.source import Source
from disambig.results import Sense
from disambig.senses.index.catalog import Spellings
from disambig.senses.inventory import Headwords, Inventory, spelling_of
from disambig.senses.mentions import Finder
from eval.questions.labels import keys_cell
from eval.questions.question import Quota
from eval.questions.words import ambiguous
from extract.errors import UserError
from extract.progress import progress_bar

COLUMNS = ("id", "word", "text", "gold", "candidates", "candidate_keys")
_CELL = 32_000  # characters; Excel holds 32,767
_GLOSS = 80
_ROWS_AT_ONCE = 500
# NTCIR OpenLiveQ has no header: query, rank, question id, title, snippet, status, time, answers,
# views, category, body, best answer.
_OPENLIVEQ = re.compile(r"[^\t]*\t\d+(\t[^\t]*){5}(\t\d+){2}(\t[^\t]*){3}")
_OPENLIVEQ_COLUMNS = {"id": ("3",), "text": ("4", "11")}


class _Use(NamedTuple):
    """A word in a question."""

    lot: bytes  # the lowest are drawn
    headwords: Headwords
    word: str
    row: Row


@dataclass(frozen=True)
class Sheet:
    rows: list[dict[str, Any]]
    counts: Counter[str]  # of the questions read, and of those that hold a word


def draw(source: Source, wsd: Disambiguator, quota: Quota) -> Sheet:
    """In one pass and bounded memory. The order of the file does not affect the draw."""
    counts = Counter[str]()
    drawn: list[_Use] = []
    for uses in _uses(read_rows(_described(source), [ID, TEXT]), wsd, quota, counts):
        drawn += uses
        if len(drawn) > 2 * quota.size:
            drawn = _lowest(drawn, quota)
    drawn = sorted(_lowest(drawn, quota), key=lambda use: use.headwords)
    if not drawn:
        wanted = " or ".join(quota.words) or "a word that is ambiguous in this database"
        raise UserError(f"None of the {counts['read']:,} questions in {source} holds {wanted}.")
    listed = {}
    for entry in Inventory(wsd.connection).entries(sorted({use.headwords for use in drawn})):
        senses = [sense.record for sense in entry.senses]
        listed[entry.headwords] = _candidates(senses), keys_cell(senses)
    cells = (
        (row.values["id"], word, row.values["text"], "", *listed[headwords])
        for _, headwords, word, row in drawn
    )
    return Sheet([dict(zip(COLUMNS, row, strict=True)) for row in cells], counts)


def _described(source: Source) -> Source:
    if (
        source.columns
        or not Path(source.path).is_file()
        or source.stated_format not in (None, "tsv")
    ):
        return source
    with closing(source.lines()) as lines:  # type: ignore[type-var]
        first = next(filter(str.strip, lines), "")
    if _OPENLIVEQ.fullmatch(first):
        return replace(source, format="tsv", columns=_OPENLIVEQ_COLUMNS, header=False)
    return source


def _uses(
    rows: Iterator[Row], wsd: Disambiguator, quota: Quota, counts: Counter[str]
) -> Iterator[list[_Use]]:
    spellings = Inventory(wsd.connection).spellings()
    wanted = ambiguous(wsd, spellings, quota.words)
    table, entries = Spellings.of(spellings)
    finder = Finder(table)
    # Looking for a few chosen words is far quicker than tokenising every question.
    chosen = [spelling for spelling in spellings if quota.words and spellings[spelling] in wanted]
    with progress_bar("Reading", show=True, unit="questions") as advance:
        while batch := list(islice(rows, _ROWS_AT_ONCE)):
            counts["read"] += len(batch)
            advance(len(batch))
            fitting = [row for row in batch if len(row.values["text"]) <= _CELL]
            counts["too long"] += len(batch) - len(fitting)
            batch = [row for row in fitting if not chosen or _may_hold(row, chosen)]
            texts = [row.values["text"] for row in batch]
            found = finder.find(wsd.analyzer.analyze(texts))
            at = found.mentions
            places = (column.tolist() for column in (at.spans.texts, at.starts, at.ends))
            uses = [
                _use(batch[number], entries[entry], texts[number][start:end], quota.seed)
                for entry, number, start, end in zip(found.entries.tolist(), *places, strict=True)
                if entries[entry] in wanted
            ]
            counts["holding"] += len({use.row.number for use in uses})
            yield uses


def _may_hold(row: Row, spellings: Sequence[str]) -> bool:
    return any(map(spelling_of(row.values["text"]).__contains__, spellings))


def _use(row: Row, headwords: Headwords, word: str, seed: int) -> _Use:
    drawn_by = "\t".join([str(seed), *headwords, *row.values["text"].split()])
    return _Use(blake2b(drawn_by.encode(), digest_size=12).digest(), headwords, word, row)


def _lowest(uses: Iterable[_Use], quota: Quota) -> list[_Use]:
    """A word counts once in a question, and so does a question that is posted twice."""
    taken = Counter[Headwords]()
    kept: dict[bytes, _Use] = {}
    for use in sorted(uses, key=lambda use: use.lot):
        if use.lot not in kept and taken[use.headwords] != quota.per_word:
            kept[use.lot] = use
            taken[use.headwords] += 1
    return list(islice(kept.values(), quota.size))


def _candidates(senses: Sequence[Sense]) -> str:
    """A numbered line for each sense, with glosses short enough for the cell."""
    room = (_CELL - sum(len(sense["sense_id"]) + 12 for sense in senses)) // len(senses)
    room = max(min(room, _GLOSS), 0)
    lines = [
        f"{number}. {gloss[:room]}{'…' * (len(gloss) > room)} ({sense['sense_id']})"
        for number, sense in enumerate(senses, 1)
        for gloss in [" ".join(sense["gloss"].split())]
    ]
    return "\n".join([*lines, "0. 該当なし (none)"])
