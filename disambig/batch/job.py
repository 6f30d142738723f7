"""The work on one chunk of rows, wherever it runs."""

import gc
import uuid
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

import disambig
from disambig.batch.formats import Layout
from disambig.files.reader import Row
from extract.database import read_metadata

if TYPE_CHECKING:
    from disambig.api import Disambiguator

_opened: dict[str, "Disambiguator"] = {}  # by run, so that a cluster never uses an old model


class Done(NamedTuple):
    output: Any  # bytes, or an Arrow table for Parquet
    rows: int
    errors: list[tuple[int, str]]  # the number of each row that got no answer, and why
    blanks: list[int]  # the number of each row with no text


@dataclass(frozen=True)
class Job:
    verb: Literal["resolve", "tag"]
    db: Path
    params: Path | None
    options: Mapping[str, Any]  # of `resolve_many` or `tag_many`
    layout: Layout
    run: str = field(default_factory=lambda: uuid.uuid4().hex)

    def open(self) -> "Disambiguator":
        """This process's handle, opened once a run."""
        wsd = _opened.get(self.run)
        if wsd is None:
            _opened.clear()
            wsd = _opened[self.run] = disambig.open(self.db, params=self.params)
        return wsd

    def close(self) -> None:
        if wsd := _opened.pop(self.run, None):
            wsd.close()

    def fingerprint(self) -> str:
        """Differs whenever the database's content or its model does."""
        wsd = self.open()
        return wsd.model.file.name if wsd.model else read_metadata(wsd.connection)["build_id"]

    def __call__(self, rows: Sequence[Row]) -> Done:
        # Results are many small dictionaries with no cycles: collecting them is wasted time.
        gc.disable()
        try:
            return self._work(rows)
        finally:
            gc.enable()

    def _work(self, rows: Sequence[Row]) -> Done:
        many = self.open().resolve_many if self.verb == "resolve" else self.open().tag_many
        answers: Iterator[Any] = many([row.values for row in rows], **self.options)
        results = list(answers)
        pairs = zip(rows, results, strict=True)
        errors = [(row.number, result["error"]) for row, result in pairs if "error" in result]
        blanks = [row.number for row in rows if not row.values["text"].strip()]
        return Done(self.layout.encode(rows, results), len(rows), errors, blanks)
