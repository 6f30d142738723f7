"""The words that a sample is drawn for."""

from collections.abc import Mapping, Sequence

from disambig.api import Disambiguator
from disambig.senses.inventory import Headwords, spelling_of
from extract.database import sql_text
from extract.errors import UserError


def ambiguous(
    wsd: Disambiguator, spellings: Mapping[str, Headwords], chosen: Sequence[str]
) -> set[Headwords]:
    """The entries of the `chosen` words or, if there are none, all with two senses or more."""
    for word in chosen:
        if spelling_of(word) not in spellings:
            near = ", ".join(wsd.near_matches(word))
            advice = f" Did you mean {near}?" if near else ""
            raise UserError(f"{word} has no senses in this database.{advice}")
    if chosen:
        return {spellings[spelling_of(word)] for word in chosen}
    sizes = dict(wsd.connection.execute(sql_text("evaluation/sizes")).fetchall())
    return {entry for entry in spellings.values() if sum(map(sizes.__getitem__, entry)) > 1}
