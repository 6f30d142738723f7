"""Opening a database that `extract` wrote, and finding the SQL that ships with it."""

import os
import tempfile
from contextlib import ExitStack
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from extract.errors import UserError

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

FORMAT = "jawiki-wsd"
FORMAT_VERSION = 1


class LockedError(UserError):
    """Another program has the database open for writing."""


def sql_folder() -> Path:
    spec = find_spec("jawiki_wsd_sql")
    assert spec and spec.submodule_search_locations, "jawiki-wsd is not installed"
    return Path(next(iter(spec.submodule_search_locations)))


def sql_text(name: str) -> str:
    """The text of `sql/<name>.sql`."""
    return (sql_folder() / f"{name}.sql").read_text(encoding="utf-8")


def quote(path: Path) -> str:
    """The path as an SQL string, for ATTACH, which takes no parameters."""
    return "'" + str(path.resolve()).replace("'", "''") + "'"


def connect(path: str | os.PathLike[str]) -> "DuckDBPyConnection":
    """Open a finished database for reading, or raise a `UserError` that says why it cannot be."""
    import duckdb

    path = Path(path)
    _check_file(path)
    # `duckdb.connect(path)` would share the instance of any open connection to that path, and so
    # go on reading the old file after `extract(force=True)` has replaced it.
    spill = Path(tempfile.gettempdir(), f"jawiki-wsd-{os.urandom(8).hex()}")
    with ExitStack() as on_error:
        connection = on_error.enter_context(duckdb.connect(config={"temp_directory": str(spill)}))
        try:
            connection.execute(f"ATTACH {quote(path)} AS wiki (READ_ONLY); USE wiki; DETACH memory")
            _check_format(path, read_metadata(connection))
        except duckdb.Error as error:
            reason = str(error).splitlines()[0]
            if isinstance(error, duckdb.ResourceInUseException) or "set lock" in reason:
                raise _locked(path) from error
            raise UserError(
                f"{path} is damaged, or was written by a newer DuckDB ({reason}). "
                "Upgrade jawiki-wsd, or build it again with `extract --force`."
            ) from error
        on_error.pop_all()
    return connection


def read_metadata(connection: "DuckDBPyConnection") -> dict[str, str]:
    """The `metadata` table; empty if the database has none like ours."""
    import duckdb

    try:
        return dict(connection.execute("SELECT key, value FROM metadata").fetchall())
    except (duckdb.CatalogException, duckdb.BinderException):
        return {}


def _check_file(path: Path) -> None:
    if not path.exists():
        advice = "Build it with `extract DUMP`, or name another with --db."
        if path.with_name(f"{path.name}.unfinished").exists():
            advice = "Its extraction is unfinished: run the same `extract` command again."
        raise UserError(f"The database {path} does not exist. {advice}")
    if not _is_duckdb(path):
        raise _not_ours(path)


def _is_duckdb(path: Path) -> bool:
    """DuckDB itself would also open a CSV file, or download an extension for an SQLite one."""
    if not path.is_file():
        return False
    try:
        with path.open("rb") as file:
            return file.read(12)[8:] == b"DUCK"
    except PermissionError as error:
        if os.access(path, os.R_OK):  # how Windows reports a writer
            raise _locked(path) from error
        raise


def _check_format(path: Path, metadata: dict[str, str]) -> None:
    version = str(metadata.get("format_version"))
    if metadata.get("format") != FORMAT or not version.isdecimal():
        raise _not_ours(path)
    if int(version) > FORMAT_VERSION:
        raise UserError(
            f"{path} has the newer format {version}; this release reads format {FORMAT_VERSION}. "
            "Upgrade jawiki-wsd."
        )
    if "complete" not in metadata:
        raise UserError(f"{path} is unfinished. Run the same `extract` command again.")


def _not_ours(path: Path) -> UserError:
    return UserError(f"{path} is not a jawiki-wsd database. Build one with `extract DUMP`.")


def _locked(path: Path) -> UserError:
    return LockedError(
        f"{path} is locked by a program that has it open for writing. "
        "Close that connection, or open it read-only."
    )
