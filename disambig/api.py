"""The object that `disambig.open` gives."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from os import PathLike
from pathlib import Path
from threading import RLock
from typing import TYPE_CHECKING, Any, Self, get_args

from disambig.model import Model
from disambig.results import Resolution, ResolveMethod, Sense, Tagged, TagMethod
from disambig.senses.index.catalog import TrainedCatalog, UntrainedCatalog
from disambig.senses.inventory import Inventory
from disambig.senses.methods.cascade import Method
from disambig.senses.methods.params import Params
from disambig.senses.resolver import Resolver
from disambig.text.listing import token_lists
from disambig.text.tokens import Analyzer
from extract.database import connect
from extract.errors import UserError

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

    from disambig.concepts.tagger import Concepts
    from disambig.queries import Query

Row = Mapping[str, Any]
_CHARACTERS_AT_ONCE = 60_000  # enough to hide NumPy's overhead, and few enough to stay in cache


class Disambiguator:
    """A database and its model. Threads may share one; it pickles as its path."""

    def __init__(
        self, path: str | PathLike[str], params: str | PathLike[str] | None = None
    ) -> None:
        self.path = Path(path).absolute()
        self._params_path = None if params is None else Path(params).absolute()
        self.params = Params.load(self._params_path)
        self._lock = RLock()
        self.model = Model.open(Path(path))
        if self.model is None:
            self.connection = connect(path)

    def __reduce__(self) -> tuple[Any, ...]:
        return Disambiguator, (self.path, self._params_path)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Let go of the database, so that a program may open it for writing."""
        if "connection" in vars(self):
            self.connection.close()

    @property
    def trained(self) -> bool:
        return self.model is not None

    @cached_property
    def connection(self) -> "DuckDBPyConnection":
        """The database, read-only. A trained model resolves and tags without it."""
        return connect(self.path)

    @cached_property
    def analyzer(self) -> Analyzer:
        return Analyzer()

    @cached_property
    def resolver(self) -> Resolver:
        if self.model:
            return Resolver(TrainedCatalog(self.model))
        return Resolver(UntrainedCatalog(Inventory(self.connection), self.analyzer))

    @cached_property
    def concepts(self) -> "Concepts | None":
        if self.model is None:
            return None
        from disambig.concepts.tagger import Concepts

        return Concepts(self.model)

    def method(self, name: ResolveMethod) -> Method:
        """The named way of choosing senses, with its parameters."""
        _check_method(name, get_args(ResolveMethod))
        if name == "staged":
            return self.params.staged
        topical = self.trained and self.resolver.catalog.topics
        return self.params.combined if topical else self.params.untrained

    def senses(self, word: str) -> list[Sense]:
        """The inventory of a word, in any of its spellings. Empty for an unknown word."""
        with self._lock:
            inventory = Inventory(self.connection)
            (entry,) = inventory.entries([inventory.headwords(word)])
        return [sense.record for sense in entry.senses]

    def near_matches(self, word: str) -> list[str]:
        """A few headwords that are spelled or read like `word`."""
        with self._lock:
            return Inventory(self.connection).near_matches(word)

    def sql(self, sql_or_name: str, *args: Any) -> "Query":
        """A read-only query, or a named one: ask it for `.arrow()`, `.df()` or `.rows()`."""
        from disambig.queries import query

        return query(self.path, sql_or_name, *args)

    def register(
        self,
        connection: "DuckDBPyConnection",
        *,
        name: str = "resolve",
        method: ResolveMethod = "combined",
    ) -> None:
        """Give your own connection the SQL function `resolve(word, text[, start])`."""
        from disambig.queries import register

        register(self, connection, name=name, method=method)

    def resolve(
        self,
        word: str,
        text: str,
        start: int | None = None,
        *,
        method: ResolveMethod = "combined",
        explain: bool = False,
    ) -> Resolution:
        """The sense of `word` in `text`: at offset `start`, or else wherever it stands."""
        row = {"word": word, "text": text, "start": start}
        return next(self.resolve_many([row], method=method, explain=explain))

    def resolve_many(
        self, rows: Iterable[Row], *, method: ResolveMethod = "combined", explain: bool = False
    ) -> Iterator[Resolution]:
        """Resolve rows of `word`, `text` and optionally `start` and `id`, lazily and in order."""
        chooser = self.method(method)
        for chunk in _chunks(rows):
            words, starts = _strings(chunk, "word"), [_start(row) for row in chunk]
            with self._lock:
                tokens = self.analyzer.analyze(_strings(chunk, "text"))
                results = self.resolver.resolve(chooser, tokens, words, starts, explain=explain)
            yield from _with_ids(chunk, results)

    def tag(self, text: str, **options: Any) -> Tagged:
        """The concepts and the senses in one text. The options are those of `tag_many`."""
        return next(self.tag_many([text], **options))

    def tag_many(
        self,
        texts: Iterable[str | Row],
        *,
        method: TagMethod = "combined",
        explain: bool = False,
        mentions_only: bool = False,
        min_confidence: float = 0.0,
        words: Collection[str] | None = None,
    ) -> Iterator[Tagged]:
        """Tag strings, or rows of `text` and optionally `id`, lazily and in order.

        Mentions and concepts below `min_confidence` are left out. With `words`, only mentions of
        those words, in any of their spellings, are given.
        """
        _check_method(method, get_args(TagMethod))
        if method == "synonym-knn" and not self.trained:
            raise UserError(f"synonym-knn needs a model. Run `disambig train --db {self.path}`.")
        with self._lock:
            only = None if words is None else self.resolver.entries_of(list(words))
        chooser = self.method("combined")
        for chunk in _chunks({"text": row} if isinstance(row, str) else row for row in texts):
            with self._lock:
                tokens = self.analyzer.analyze(_strings(chunk, "text"))
                mentions, support = self.resolver.mentions(
                    chooser, tokens, only, min_confidence, explain=explain
                )
                fields: dict[str, Sequence[Any]] = {"text": tokens.texts}
                if not mentions_only:
                    scores = self.concepts.tag(tokens, method, support) if self.concepts else None
                    fields["tokens"] = token_lists(
                        tokens, self.concepts, scores, min_confidence, explain=explain
                    )
                fields["mentions"] = mentions
            results = [
                dict(zip(fields, row, strict=True)) for row in zip(*fields.values(), strict=True)
            ]
            yield from _with_ids(chunk, results)


def _check_method(name: str, choices: Sequence[str]) -> None:
    if name not in choices:
        raise UserError(f"The method must be {' or '.join(choices)}, not {name!r}.")


def _chunks(rows: Iterable[Row]) -> Iterator[list[Row]]:
    chunk: list[Row] = []
    characters = 0
    for row in rows:
        chunk.append(row)
        text = row.get("text")
        characters += 10 + (len(text) if isinstance(text, str) else 0)
        if characters >= _CHARACTERS_AT_ONCE:
            yield chunk
            chunk, characters = [], 0
    if chunk:
        yield chunk


def _strings(rows: list[Row], key: str) -> list[str]:
    values: list[Any] = [row.get(key) for row in rows]
    for value in values:
        if not isinstance(value, str):
            raise UserError(f"Each row needs a string as its {key}, but one has {value!r}.")
    return values


def _start(row: Row) -> int | None:
    start = row.get("start")
    if start is None or start != start:  # pandas writes a missing number as NaN
        return None
    if isinstance(start, str) or start < 0 or start % 1:
        raise UserError(f"A start must be an offset from 0 on, not {start!r}.")
    return int(start)


def _with_ids(rows: list[Row], results: Sequence[Any]) -> Iterator[Any]:
    for row, result in zip(rows, results, strict=True):
        yield {"id": row["id"], **result} if "id" in row else result
