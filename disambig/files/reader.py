"""The reader of every file of rows.

for row in read_rows(Source("questions.csv"), [ID, WORD, TEXT]):
    print(row.number, row.values["word"])
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from disambig.files import columns
from disambig.files.fields import Field
from disambig.files.records import read_records
from disambig.files.source import Source
from extract.errors import UserError

_KNOWN_KEY_SETS = 1000  # JSON objects may each have keys of their own


class Row(NamedTuple):
    number: int  # as a spreadsheet or an editor shows it, for `Source.error`
    values: dict[str, Any]  # by field name; None for an optional field that has no column
    kept: dict[str, Any]  # by column name


class _Places(NamedTuple):
    """Where the wanted values are among one set of column names."""

    fields: list[tuple[Field, list[int]]]
    kept: dict[str, int]
    lacking: dict[str, None]  # the columns to keep that these names lack


def read_rows(
    source: Source, fields: Sequence[Field], keep: Sequence[str] = (), keep_others: bool = False
) -> Iterator[Row]:
    """Stream the rows that are not empty.

    `keep` names or numbers columns to pass on untouched; `keep_others` adds all that no field
    uses. Where there is no `id` column, the id counts the rows from 1, or plain text's lines.
    """
    records, keys_vary = read_records(source, fields)
    known: dict[tuple[str, ...], _Places] = {}
    unseen, names = set(keep), None
    sparse = {field for field in fields if field.sparse and keys_vary}
    absent = set(sparse)
    for count, (number, names, cells) in enumerate(records, 1):
        places = known.get(names)
        if places is None:
            if len(known) > _KNOWN_KEY_SETS:
                known.clear()
            found = [(f, columns.places_of(source, f, names, number, f in sparse)) for f in fields]
            absent -= {field for field, at in found if at}
            places = known[names] = _with_kept(found, names, keep, keep_others)
            unseen.intersection_update(places.lacking)
            if unseen and not keys_vary:
                break
        values = {}
        for field, at in places.fields:
            try:
                if len(at) == 1:
                    values[field.name] = field.convert(cells[at[0]])
                elif at:
                    parts = (field.convert(cells[place]) for place in at)
                    values[field.name] = "\n".join(filter(None, parts))
                else:
                    values[field.name] = count if field.name == "id" else None
            except ValueError as error:
                value = repr(cells[at[0]])[:40]
                raise source.error(number, f"the {field.name}, {value}, {error}.") from None
        kept = {name: cells[n] for name, n in places.kept.items()} if places.kept else {}
        yield Row(number, values, kept | places.lacking if places.lacking else kept)
    if absent and names:
        raise UserError(f"{source}: {columns.missing(absent.pop(), names)}")
    if unseen and names:
        raise UserError(f"{source}: no column {min(unseen)} to keep. {columns.listing(names)}")


def _with_kept(
    found: list[tuple[Field, list[int]]], names: Sequence[str], keep: Sequence[str], others: bool
) -> _Places:
    """Each kept column gets a name of its own, even where the header repeats or omits one."""
    asked = {column: columns.place_of(column, names) for column in keep}
    places = [place for place in asked.values() if place is not None]
    if others:
        used = {place for _, at in found for place in at}
        places += (place for place, name in enumerate(names) if name and place not in used)
    kept: dict[str, int] = {}
    for place in dict.fromkeys(places):
        name = names[place]
        kept[name if name and name not in kept else f"{name or 'column'}{place + 1}"] = place
    return _Places(found, kept, {column: None for column in keep if asked[column] is None})
