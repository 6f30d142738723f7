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


class Row(NamedTuple):
    number: int  # as a spreadsheet or an editor shows it, for `Source.error`
    values: dict[str, Any]  # by field name; None for an optional field that has no column
    kept: dict[str, Any]  # by column name


def read_rows(
    source: Source, fields: Sequence[Field], keep: Sequence[str] = (), keep_others: bool = False
) -> Iterator[Row]:
    """Stream the rows that are not empty.

    `keep` names or numbers columns to pass on untouched; `keep_others` adds all that no field
    uses. Where there is no `id` column, the id counts the rows from 1, or plain text's lines.
    """
    layouts: dict[tuple[str, ...], tuple[list[tuple[Field, list[int]]], dict[str, int]]] = {}
    for count, (number, names, cells) in enumerate(read_records(source, fields), 1):
        if names not in layouts:
            if len(layouts) > 1000:  # JSON objects may each have keys of their own
                layouts.clear()
            found = [(field, columns.places_of(source, field, names, number)) for field in fields]
            used = {place for _, places in found for place in places}
            others = [n for n, name in enumerate(names) if keep_others and name and n not in used]
            asked = [columns.place_of(column, names) for column in keep]
            if count == 1 and None in asked:
                problem = f"no column {keep[asked.index(None)]} to keep."
                raise source.error(number, f"{problem} {columns.listing(names)}")
            layouts[names] = found, _by_name(names, [n for n in asked if n is not None] + others)
        found, kept = layouts[names]
        values = {}
        for field, places in found:
            try:
                if len(places) == 1:
                    values[field.name] = field.convert(cells[places[0]])
                elif places:
                    parts = (field.convert(cells[place]) for place in places)
                    values[field.name] = "\n".join(filter(None, parts))
                else:
                    values[field.name] = count if field.name == "id" else None
            except ValueError as error:
                value = repr(cells[places[0]])[:40]
                raise source.error(number, f"the {field.name}, {value}, {error}.") from None
        yield Row(number, values, {name: cells[n] for name, n in kept.items()} if kept else {})


def _by_name(names: Sequence[str], places: Sequence[int]) -> dict[str, int]:
    """Columns by a name of their own, even where the header repeats one or leaves it out."""
    named: dict[str, int] = {}
    for place in dict.fromkeys(places):
        name = names[place]
        named[name if name and name not in named else f"{name or 'column'}{place + 1}"] = place
    return named
