"""The part of `train` that compiles the whole sense inventory."""

from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

from disambig.model import Model, ModelWriter
from disambig.senses.index.background import Frequencies, Topics
from disambig.senses.index.catalog import Spellings, frequencies_of, runs_of
from disambig.senses.index.compiler import Compiler
from disambig.senses.index.senses import SenseIndex
from disambig.senses.inventory import Entry, Inventory
from disambig.text.arrays import flatten, restore
from disambig.text.tokens import Analyzer
from extract.database import connect
from extract.progress import progress_bar
from extract.workers import ordered_map, process_pool

_compiler: dict[Any, Compiler] = {}  # each worker's, for the model that it is working on


def write_index(
    db: str | Path,
    writer: ModelWriter,
    *,
    workers: int = 1,
    progress: bool = False,
) -> None:
    """Add every entry of the database to a model that already holds its vectors and concepts."""
    with process_pool(workers) as pool, connect(db) as connection:
        inventory = Inventory(connection)
        spellings, headwords = Spellings.of(inventory.spellings())
        tables = {
            "spellings": spellings,
            "frequencies": frequencies_of(inventory, Analyzer()),
            "topics": Topics.of(writer.model().vectors),
        }
        for table, holder in tables.items():
            for name, array in flatten(holder, table):
                writer.save(name, array)
        runs = chain([[]], runs_of(inventory.entries(headwords, related=True)))
        compiled = ordered_map(pool, partial(_compile, writer.model()), runs, 2 * workers)
        with progress_bar(
            "Indexing senses", len(headwords), show=progress, unit="words"
        ) as advance:
            for index in compiled:
                for name, array in flatten(index, "senses"):
                    writer.append(name, array)
                advance(len(index.sizes))
    _compiler.clear()


def compiler_of(model: Model) -> Compiler:
    frequencies = restore(Frequencies, "frequencies", model.array)
    return Compiler(Analyzer(), frequencies, restore(Topics, "topics", model.array))


def _compile(model: Model, entries: list[Entry]) -> SenseIndex:
    file = model.__reduce__()[1][0]
    if file not in _compiler:
        _compiler[file] = compiler_of(model)
    return _compiler[file].compile(entries)
