"""The work on one chunk of rows, wherever it runs."""

import gc
import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

import disambig
from disambig.batch.formats import Layout
from disambig.files.reader import Row
from extract.database import read_metadata
from extract.errors import UserError

if TYPE_CHECKING:
    from disambig.api import Disambiguator

_opened: dict[str, "Disambiguator"] = {}  # by run, so that a cluster never uses an old model


class Done(NamedTuple):
    output: Any  # bytes, or an Arrow table for Parquet
    rows: int
    errors: list[tuple[int, str]]  # the number of each row that got no answer, and why
    blanks: list[int]  # the number of each row with no text


def fingerprint(wsd: "Disambiguator") -> str:
    """Differs whenever the database's content or its model does."""
    return wsd.model.file.name if wsd.model else read_metadata(wsd.connection)["build_id"]


@dataclass(frozen=True)
class Job:
    verb: Literal["resolve", "tag"]
    db: Path
    params: Path | None
    options: Mapping[str, Any]  # of `resolve_many` or `tag_many`
    layout: Layout
    stamp: str | None = None  # the `fingerprint` that workers must find
    run: str = field(default_factory=lambda: os.urandom(8).hex())

    def open(self) -> "Disambiguator":
        """This process's handle, opened once a run."""
        wsd = _opened.get(self.run)
        if wsd is None:
            wsd = disambig.open(self.db, params=self.params)
            if self.stamp and self.stamp != fingerprint(wsd):
                raise UserError(
                    f"A worker found another database or model at {self.db}. It has been"
                    " replaced during this run, or the workers do not share that path."
                )
            _opened.clear()
            _opened[self.run] = wsd
        return wsd

    def close(self) -> None:
        if wsd := _opened.pop(self.run, None):
            wsd.close()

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
