"""SQL over a database: named queries, users' own, and `resolve` as a SQL function."""

import copy
import re
import uuid
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from itertools import compress
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from disambig.results import ResolveMethod
from extract.database import connect, quote, sql_folder
from extract.errors import UserError, on_ctrl_c
from extract.spelling import normalize

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

    from disambig.api import Disambiguator

_BATCH_ROWS = 10_000
_PARAMETER = re.compile(r"^-- (\$|attach )(\w+)(?: = (\S+))?: ", re.MULTILINE)
_NOT_JSON = re.compile("date|time|interval|blob|bit|uuid|bignum")
_READING_STATEMENTS = {"SELECT", "EXPLAIN", "PRAGMA", "CALL", "MULTI"}  # PIVOT is a MULTI


class Parameter(NamedTuple):
    name: str
    default: str | None
    is_database: bool  # attached under its name, not bound


@dataclass(frozen=True)
class NamedQuery:
    """A file of sql/queries. Its first line describes it; the next ones list its parameters."""

    name: str
    description: str
    parameters: list[Parameter]
    sql: str

    @property
    def usage(self) -> str:
        return " ".join(
            name.upper() if default is None else f"[{name.upper()}={default}]"
            for name, default, _ in self.parameters
        )


@cache
def named_queries() -> dict[str, NamedQuery]:
    found = {}
    for path in sorted((sql_folder() / "queries").glob("*.sql")):
        sql = path.read_text(encoding="utf-8")
        parameters = [
            Parameter(name, default or None, mark != "$")
            for mark, name, default in _PARAMETER.findall(sql)
        ]
        description = sql.splitlines()[0].removeprefix("-- ")
        found[path.stem] = NamedQuery(path.stem, description, parameters, sql)
    return found


@dataclass(frozen=True)
class Query:
    """A query that runs when its result is asked for, and holds no lock in between."""

    sql: str
    arguments: Sequence[Any] | Mapping[str, Any]
    database: Path
    attached: Mapping[str, Path]  # other databases, by the name that the query uses

    def arrow(self) -> Any:
        """The result as a `pyarrow.Table`."""
        with self.batches() as batches:
            return batches.read_all()

    def df(self) -> Any:
        """The result as a `pandas.DataFrame`."""
        with self._run() as relation:
            return relation.df()

    def rows(self) -> list[dict[str, Any]]:
        return list(self.arrow().to_pylist())

    @contextmanager
    def batches(self, *, as_text: bool = False) -> Iterator[Any]:
        """The result as a `pyarrow.RecordBatchReader`, for more than fits in memory.

        With `as_text`, dates, intervals and whatever else JSON has no type for come as text.
        """
        import pyarrow as pa

        with self._run() as relation:
            names = _distinct(relation.columns)
            reader = (_as_text(relation) if as_text else relation).to_arrow_reader(_BATCH_ROWS)
            fields = zip(reader.schema, names, strict=True)
            schema = pa.schema([field.with_name(name) for field, name in fields])

            def renamed() -> Iterator[Any]:
                try:
                    yield from (batch.rename_columns(names) for batch in reader)
                except (OSError, pa.ArrowException) as error:
                    raise UserError(str(error)) from None

            yield pa.RecordBatchReader.from_batches(schema, renamed())

    @contextmanager
    def _run(self) -> Iterator[Any]:
        import duckdb

        with connect(self.database) as connection, on_ctrl_c(connection.interrupt):
            try:
                _confine(connection, self.attached)
                _check_statements(connection, self.sql)
                relation = connection.sql(self.sql, params=self.arguments or None)
                if relation is None:
                    raise UserError("The query gives no rows: end it with a SELECT.")
                yield relation
            except duckdb.PermissionException:
                raise UserError(
                    "A query may not reach other files. To join them, open the database in DuckDB."
                ) from None
            except duckdb.Error as error:
                raise UserError(str(error)) from None


def query(db: str | PathLike[str], sql_or_name: str, *args: Any) -> Query:
    """A named query, or any SQL that only reads, with `args` bound to its parameters in order."""
    if not re.fullmatch(r"[\w-]+", sql_or_name):
        return Query(sql_or_name, args, Path(db), {})
    named = named_queries().get(sql_or_name.lower().replace("_", "-"))
    if named is None:
        names = get_close_matches(sql_or_name, named_queries()) or named_queries()
        raise UserError(f"No query is named {sql_or_name}. Try: {', '.join(names)}.")
    values = [*args, *(parameter.default for parameter in named.parameters[len(args) :])]
    if None in values or len(values) > len(named.parameters):
        raise UserError(f"{named.name} takes {named.usage or 'no arguments'}.")
    arguments, attached = {}, {}
    for parameter, value in zip(named.parameters, values, strict=True):
        if parameter.is_database:
            attached[parameter.name] = Path(str(value))
        else:  # SQL has no NFKC
            arguments[parameter.name] = normalize(str(value)) if parameter.name == "word" else value
    return Query(named.sql, arguments, Path(db), attached)


def _confine(connection: "DuckDBPyConnection", attached: Mapping[str, Path]) -> None:
    """Attach the other databases read-only, then shut the connection off from all else."""
    for name, path in attached.items():
        connect(path).close()  # for its plain errors
        connection.execute(f'ATTACH {quote(path)} AS "{name}" (READ_ONLY)')
    connection.execute(
        "SET enable_progress_bar = false; SET autoinstall_known_extensions = false;"
        "SET enable_external_access = false; SET lock_configuration = true"
    )


def _check_statements(connection: "DuckDBPyConnection", sql: str) -> None:
    """Say plainly what the confined connection would refuse in DuckDB's words."""
    statements = connection.extract_statements(sql)
    if not statements:
        raise UserError("The query is empty.")
    for statement in statements:
        if statement.type.name not in _READING_STATEMENTS:
            raise UserError(
                f"{statement.type.name} is not allowed: a query may only read the database."
                " To save a result, use --output."
            )


def _as_text(relation: Any) -> Any:
    casts = ["::VARCHAR" if _NOT_JSON.match(each.id) else "" for each in relation.types]
    if not any(casts):
        return relation
    return relation.project(", ".join(f"#{n}{cast}" for n, cast in enumerate(casts, 1)))


def _distinct(names: Sequence[str]) -> list[str]:
    """A join may give two columns one name, and a JSON object would keep only one of them."""
    result: list[str] = []
    for name in names:
        while name in result:
            name += "_"
        result.append(name)
    return result


def register(
    wsd: "Disambiguator",
    connection: "DuckDBPyConnection",
    *,
    name: str = "resolve",
    method: ResolveMethod = "combined",
) -> None:
    """Give `connection` the function `resolve(word, text[, start])`, which returns a struct."""
    import pyarrow as pa
    from duckdb.func import FunctionNullHandling, PythonUDFType

    from disambig.batch.arrow import resolution_type

    if not name.isidentifier():
        raise UserError(f"A function's name must be letters, digits and _, not {name!r}.")
    wsd.method(method)
    if connection is vars(wsd).get("connection"):
        wsd = copy.copy(wsd)  # a connection cannot answer look-ups while it runs the query
    record = resolution_type(explain=False)

    def resolve_batch(words: Any, texts: Any, starts: Any) -> Any:
        columns = zip(words.to_pylist(), texts.to_pylist(), starts.to_pylist(), strict=True)
        rows = [{"word": word, "text": text, "start": start} for word, text, start in columns]
        given = [row["word"] is not None and row["text"] is not None for row in rows]
        results = wsd.resolve_many(compress(rows, given), method=method)
        return pa.array([next(results) if each else None for each in given], record)

    batch_name = f"{name}_batch_{uuid.uuid4().hex[:8]}"  # DuckDB cannot replace a function
    connection.create_function(
        batch_name,
        resolve_batch,
        [connection.sqltype(each) for each in ("VARCHAR", "VARCHAR", "BIGINT")],
        connection.from_arrow(pa.table({"result": pa.array([], record)})).types[0],
        type=PythonUDFType.ARROW,
        null_handling=FunctionNullHandling.SPECIAL,
    )
    connection.execute(
        f'CREATE OR REPLACE TEMP MACRO "{name}"(word, text, start := NULL) AS'
        f' "{batch_name}"(word::VARCHAR, text::VARCHAR, start::BIGINT)'
    )
