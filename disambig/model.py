"""What `train` builds: arrays in a folder beside the database, mapped into memory.

`<database>.model/` holds one file of arrays and `model.json`, which names that file. Training
writes a new file and then renames a new `model.json` into place, so a reader sees the old model
or the new one, and never a mixture.
"""

import json
import math
import mmap
import os
import shlex
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import IO, Any, TypeVar

import numpy as np

from disambig.text.arrays import flatten, restore
from disambig.text.ragged import Array
from disambig.text.vectors import Vectors
from extract.errors import UserError

FORMAT = 1  # goes up whenever a release changes the arrays
_MANIFEST = "model.json"
_LOCK = "lock"
_ALIGNMENT = 64

T = TypeVar("T")


def model_folder(db: str | Path) -> Path:
    return Path(f"{db}.model")


class Model:
    """One generation of trained arrays. It pickles as the name of its file."""

    def __init__(self, file: Path, manifest: dict[str, Any]) -> None:
        self.file, self._manifest = file, manifest
        self.settings: dict[str, Any] = manifest["settings"]
        with file.open("rb") as stream:
            self._bytes = mmap.mmap(stream.fileno(), manifest["bytes"], access=mmap.ACCESS_READ)

    def __reduce__(self) -> tuple[Any, ...]:
        return Model, (self.file, self._manifest)

    @classmethod
    def open(cls, db: str | Path) -> "Model | None":
        """The model of a database, or None if it has not been trained."""
        while manifest := _read_manifest(db):
            if reason := _why_stale(db, manifest):
                raise _train_again(db, reason)
            try:
                return cls(model_folder(db).absolute() / manifest["file"], manifest)
            except (FileNotFoundError, ValueError):
                if _read_manifest(db) == manifest:  # or else a new model has just landed
                    raise _train_again(db, "has lost part of its arrays") from None
        return None

    def __contains__(self, name: str) -> bool:
        return name in self._manifest["arrays"]

    def array(self, name: str) -> Array:
        """A saved array, read-only. Its pages are read when they are first used."""
        dtype, shape, offset = self._manifest["arrays"][name]
        return np.frombuffer(self._bytes, dtype, math.prod(shape), offset).reshape(shape)

    def load(self, name: str, kind: type[T]) -> T:
        """A dataclass of arrays that `ModelWriter.store` saved."""
        return restore(kind, name, self.array)

    @cached_property
    def vectors(self) -> Vectors:
        return self.load("vectors", Vectors)


class ModelWriter:
    """Collects the arrays of a new model; see `write_model`."""

    def __init__(self, stream: IO[bytes]) -> None:
        self.settings: dict[str, Any] = {}
        self.folder = Path(stream.name).parent  # scratch files put here are cleaned up
        self._stream = stream
        self._arrays: dict[str, tuple[str, tuple[int, ...], int]] = {}
        self._growing: dict[str, tuple[IO[bytes], Array, int]] = {}
        stream.write(b"jawiki-wsd model")

    def save(self, name: str, array: Array) -> None:
        """Store an array of numbers or fixed-width strings."""
        self._begin(name, array.dtype, array.shape)
        self._stream.write(np.ascontiguousarray(array).reshape(-1).view(np.uint8).data)

    def append(self, name: str, chunk: Array) -> None:
        """Add rows to an array too big for memory. The first chunk sets its type."""
        if name not in self._growing:
            spool = tempfile.TemporaryFile(dir=self.folder)  # noqa: SIM115 (`model` closes it)
            self._growing[name] = spool, chunk[:0].copy(), 0
        file, empty, rows = self._growing[name]
        file.write(chunk.astype(empty.dtype, copy=False).tobytes())
        self._growing[name] = file, empty, rows + len(chunk)

    def store(self, name: str, arrays: Any) -> None:
        """Save each field of a dataclass of arrays."""
        for part, array in flatten(arrays, name):
            self.save(part, array)

    def reopen(self, name: str) -> Array:
        """A finished array, to be changed in place."""
        dtype, shape, offset = self._arrays[name]
        return np.ndarray(shape, dtype, np.memmap(self._stream.name), offset)

    def model(self) -> Model:
        """All that has been stored so far. This ends the arrays that were being appended to."""
        while self._growing:
            name, (file, empty, rows) = self._growing.popitem()
            self._begin(name, empty.dtype, (rows, *empty.shape[1:]))
            with file:
                file.seek(0)
                shutil.copyfileobj(file, self._stream)
        self._stream.flush()
        return Model(Path(self._stream.name), self._contents())

    def _begin(self, name: str, dtype: np.dtype[Any], shape: tuple[int, ...]) -> None:
        self._stream.write(bytes(-self._stream.tell() % _ALIGNMENT))
        self._arrays[name] = dtype.str, shape, self._stream.tell()

    def _contents(self) -> dict[str, Any]:
        return {
            "file": Path(self._stream.name).name,
            "bytes": self._stream.tell(),
            "settings": self.settings,
            "arrays": dict(self._arrays),
        }


@contextmanager
def write_model(db: str | Path) -> Iterator[ModelWriter]:
    """A writer whose arrays become the database's model if the block ends without an error."""
    stamp = {"format": FORMAT, "dictionary": _dictionary_version(), "file_state": _file_state(db)}
    stamp["build_id"] = _build_id(db)
    folder = model_folder(db).absolute()
    try:
        folder.mkdir(exist_ok=True)
        with _only_writer(folder):
            _remove_leftovers(db)
            try:
                with (folder / f"{os.urandom(8).hex()}.arrays").open("xb") as stream:
                    writer = ModelWriter(stream)
                    yield writer
                    manifest = stamp | writer.model()._manifest
                    os.fsync(stream.fileno())
                with (folder / "new.json").open("w", encoding="utf-8") as new:
                    json.dump(manifest, new, ensure_ascii=False)
                    new.flush()
                    os.fsync(new.fileno())
                (folder / "new.json").replace(folder / _MANIFEST)
            finally:
                _remove_leftovers(db)
    except OSError as error:
        raise UserError(f"Training stopped, and {folder} is as it was: {error}.") from error


def last_settings(db: str | Path) -> dict[str, Any] | None:
    """The settings of the database's model, even of a stale one."""
    manifest = _read_manifest(db)
    return manifest["settings"] if manifest else None


def _read_manifest(db: str | Path) -> dict[str, Any] | None:
    path = model_folder(db) / _MANIFEST
    try:
        manifest: dict[str, Any] = json.loads(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (OSError, ValueError) as error:
        raise UserError(f"Cannot read {path}: {error}. Run `disambig train` anew.") from error
    return manifest


def _why_stale(db: str | Path, manifest: dict[str, Any]) -> str | None:
    if manifest["format"] != FORMAT:
        return "was trained by another version of jawiki-wsd"
    if manifest["dictionary"] != _dictionary_version():
        return "was trained with another version of Sudachi's dictionary"
    if manifest["file_state"] != _file_state(db) and manifest["build_id"] != _build_id(db):
        return f"was trained on another extraction than the present {Path(db).name}"
    return None


def _train_again(db: str | Path, reason: str) -> UserError:
    command = f"disambig train --again --db {shlex.quote(str(db))}"
    return UserError(f"{model_folder(db)} {reason}. Run `{command}` to train it as before.")


def _file_state(db: str | Path) -> list[int] | None:
    """While this is unchanged, so is the database, and DuckDB need not be loaded to ask."""
    with suppress(OSError):
        state = Path(db).stat()
        return [state.st_size, state.st_mtime_ns]
    return None


def _build_id(db: str | Path) -> str:
    from extract.database import connect

    with connect(db) as connection:
        return str(dict(connection.table("metadata").fetchall())["build_id"])


def _dictionary_version() -> str:
    """The size of the dictionary's file: `importlib.metadata` takes 40 ms to tell its version."""
    import sudachidict_core

    return str((Path(sudachidict_core.__file__).parent / "resources/system.dic").stat().st_size)


@contextmanager
def _only_writer(folder: Path) -> Iterator[None]:
    """SQLite's file lock works on every system, and ends with the process that holds it."""
    import sqlite3

    with closing(sqlite3.connect(folder / _LOCK, timeout=0)) as lock:
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            raise UserError(
                f"Another `disambig train` is writing {folder}. Wait for it."
            ) from error
        yield


def _remove_leftovers(db: str | Path) -> None:
    kept = {_LOCK, _MANIFEST}
    with suppress(UserError):
        kept.add((_read_manifest(db) or {}).get("file", _MANIFEST))
    for path in model_folder(db).iterdir():
        if path.name not in kept:
            with suppress(OSError):  # Windows keeps a file that a reader has mapped
                shutil.rmtree(path) if path.is_dir() else path.unlink()
