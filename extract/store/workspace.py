"""The folder beside the output where a run keeps its work until the database is whole."""

import hashlib
import re
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from extract.database import LockedError, connect, sql_folder
from extract.dump.chunks import Chunk
from extract.errors import UserError

_UNDECODABLE = re.compile("[\udc80-\udcff]")  # how Python keeps such bytes of a path


class Workspace:
    """Names each staged chunk after its content, so that only unchanged work is ever reused."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.scratch = folder / "closing"
        self._program = _program_digest()
        self._earlier = {path.name.partition("-")[0]: path for path in folder.glob("*.parquet")}
        self._count = 0
        self.input_changed = False

    def next_path(self, chunk: Chunk) -> Path:
        digest = hashlib.sha256(self._program + repr(chunk.header).encode())
        digest.update(chunk.xml)
        number = f"{self._count:06}"
        self._count += 1
        path = self.folder / f"{number}-{digest.hexdigest()[:32]}.parquet"
        earlier = self._earlier.get(number, path)
        if earlier != path:
            self.input_changed = True
            earlier.unlink()
        return path


@contextmanager
def open_workspace(output: Path) -> Iterator[Workspace]:
    """Hold the workspace of `output` against other runs. It stays if there is work to continue."""
    folder = output.with_name(f"{output.name}.unfinished")
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(f"Cannot write {output}: {error.strerror}. Give -o another path.") from None
    # SQLite gives a lock that works on every system, and that dies with the process.
    with closing(sqlite3.connect(folder / "lock", timeout=0)) as lock:
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise OSError(f"{folder}: {error}") from error
            raise UserError(f"Another `extract` is writing {output}. Wait for it.") from None
        workspace = Workspace(folder)
        shutil.rmtree(workspace.scratch, ignore_errors=True)
        try:
            yield workspace
        except BaseException:
            shutil.rmtree(workspace.scratch, ignore_errors=True)
            if not any(folder.glob("*.parquet")):
                lock.close()
                shutil.rmtree(folder, ignore_errors=True)
            raise
    shutil.rmtree(folder, ignore_errors=True)


def check_output(output: Path, force: bool) -> None:
    if output.is_dir():
        raise UserError(f"{output} is a folder. Give -o the name of a file.")
    if str(output) == "-" or (output.exists() and not output.is_file()):
        raise UserError(f"A database cannot go to the stream {output}. Give -o the name of a file.")
    if _UNDECODABLE.search(str(output.resolve())):
        raise UserError(f"DuckDB cannot open {output}, whose path is not UTF-8. Give -o another.")
    if not output.exists():
        return
    try:
        connect(output).close()
    except LockedError:
        raise
    except UserError as error:
        if not force:
            raise UserError(f"{error} To replace it, pass --force.") from None
    if not force:
        raise UserError(f"{output} exists. Pass --force to replace it, or -o to name another file.")


def publish(database: Path, output: Path, force: bool) -> None:
    """Put the finished `database` in place by one rename."""
    check_output(output, force)
    # DuckDB would replay the old file's log into the new one.
    output.with_name(f"{output.name}.wal").unlink(missing_ok=True)
    database.replace(output)


def _program_digest() -> bytes:
    """Changes with the code and the rule tables, which users may edit between two runs."""
    sources = [
        *sorted(Path(__file__).parent.parent.rglob("*.py")),
        *sorted(sql_folder().glob("*.sql")),
        *sorted(sql_folder().glob("closing/*.sql")),
    ]
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).digest()
