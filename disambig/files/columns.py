"""Which column holds which field, and which row is the header."""

import re
from collections.abc import Sequence
from functools import cache

from disambig.files.fields import BODY_NAMES, TITLE_NAMES, Field
from disambig.files.source import Source
from extract.errors import UserError
from extract.spelling import normalize

HEADER_ROWS = 100  # how far down a header is looked for


def fold(name: str) -> str:
    """`Question ID`, `question_id` and `ＱｕｅｓｔｉｏｎＩＤ` are one name."""
    return re.sub(r"[\s_.-]", "", normalize(name[:200]))


def is_number(column: str) -> bool:
    return column.strip().isdecimal()


@cache
def _folded(names: str) -> list[str]:
    return [fold(name) for name in names.split()]


def _usual_names(field: Field) -> list[str]:
    return _folded(f"{field.name} {field.aliases}")


def header_score(source: Source, fields: Sequence[Field], cells: Sequence[str]) -> int:
    """How many fields a row names; 0 if it lacks one that is needed."""
    names = set(map(fold, cells))
    score = 0
    for field in fields:
        given = source.columns.get(field.name, ())
        wanted = [fold(column) for column in given if not is_number(column)]
        if names.intersection(wanted or _usual_names(field)):
            score += 1
        elif field.required and (wanted or not given):
            return 0
    return score


def all_numbered(source: Source, fields: Sequence[Field]) -> bool:
    """Whether the file can be read without a header."""
    given = [column for columns in source.columns.values() for column in columns]
    needed = (field.name for field in fields if field.required)
    return all(map(is_number, given)) and all(map(source.columns.get, needed))


def place_of(column: str, names: Sequence[str]) -> int | None:
    """The index of a column that the user gave by name, or by number from 1."""
    if is_number(column):
        return int(column) - 1 if 1 <= int(column) <= len(names) else None
    if column in names:
        return names.index(column)
    return next((n for n, name in enumerate(names) if fold(name) == fold(column)), None)


def places_of(
    source: Source, field: Field, names: Sequence[str], row: int, may_lack: bool
) -> list[int]:
    """The indexes of a field's columns; none if `names` lack it and may."""
    if given := source.columns.get(field.name):
        places = [place_of(column, names) for column in given]
        if None in places and not may_lack:
            raise source.error(row, f"no column {given[places.index(None)]}. {listing(names)}")
        return [place for place in places if place is not None]

    folded = list(map(fold, names))
    found = [n for usual in _usual_names(field) for n, name in enumerate(folded) if name == usual]
    found = [n for n in found if folded[n] == fold(field.name)] or found
    if not field.required or (may_lack and not found):
        return found[:1]
    if not found:
        raise source.error(row, missing(field, names))
    if len(found) > 1:
        choices = " and ".join(f"{n + 1} ({names[n]})" for n in sorted(found))
        problem = f"columns {choices} could each be the {field.name}."
        raise source.error(row, f"{problem} Choose with {option_name(field)}.")
    if field.joins and folded[found[0]] in _folded(BODY_NAMES):
        return [n for n, name in enumerate(folded) if name in _folded(TITLE_NAMES)][:1] + found
    return found


def no_header(source: Source, fields: Sequence[Field], rows: Sequence[Sequence[str]]) -> UserError:
    """The error for a table whose first rows hold no header with all the needed fields."""
    likeliest = max(
        rows,
        key=lambda cells: (
            sum(header_score(source, [field], cells) for field in fields),
            sum(map(bool, cells)),
        ),
    )
    lacking = (
        field
        for field in fields
        if (field.required or source.columns.get(field.name))
        and not all_numbered(source, [field])
        and not header_score(source, [field], likeliest)
    )
    field = next(lacking, fields[0])
    if given := source.columns.get(field.name):
        return UserError(f"{source}: no column {', '.join(given)}. {listing(likeliest)}")
    plain = " If each line is one text, pass --input-format text." * (field.name == "text")
    return UserError(f"{source}: {missing(field, likeliest)}{plain}")


def option_name(field: Field) -> str:
    return f"--{field.name.replace('_', '-')}-column"


def missing(field: Field, names: Sequence[str]) -> str:
    advice = f"Give its name or number with {option_name(field)}."
    return f"no column is named as the {field.name}. {advice} {listing(names)}"


def listing(names: Sequence[str]) -> str:
    shown = (f"{n} {name[:20]!r}" for n, name in enumerate(names[:30], 1))
    return f"The columns are: {', '.join(shown)}."
