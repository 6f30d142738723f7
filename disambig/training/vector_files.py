"""Word vectors from a user's file: word2vec's text or binary format, or gensim's own."""

import bz2
import codecs
import gzip
import pickle
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from disambig.text.ragged import Array
from disambig.text.strings import hashes
from disambig.text.vectors import Vectors
from extract.errors import UserError

# These files list words from the most frequent down, and the rest are compounds and rare names.
MOST_WORDS = 500_000
_OPENERS = {".gz": gzip.open, ".bz2": bz2.open}
_HEADER = re.compile(rb"\s*\d+ +\d+\s*")
_TEXT_ROW = re.compile(rb"[^ ]*( [-+\d.eE]+){2,}\s*")
_PICKLE = b"\x80"
_ARRAY_PARTS = {"ndarray", "dtype", "_reconstruct", "_frombuffer", "scalar"}


def read_vectors(path: Path) -> Vectors:
    try:
        words, matrix = _read(path)
    except Exception as error:  # gensim and pickle raise whatever their parsers run into
        raise UserError(
            f"Cannot read word vectors from {path}: {error}. Give a whole word2vec text or binary "
            "file, or a gensim file with its .npy files beside it; unpack a .tar.gz first."
        ) from error
    if not len(words) or not np.isfinite(matrix).all():
        raise UserError(f"{path} holds no word vectors, or some that are not numbers.")
    return vectors_of(hashes(words), matrix)


def vectors_of(terms: Array, matrix: Array) -> Vectors:
    """Scale rows to unit length, and keep one of those that are equal, as in pruned vectors."""
    shared: dict[int, int] = {}
    firsts = [shared.setdefault(hash(row.tobytes()), number) for number, row in enumerate(matrix)]
    kept, rows = np.unique(np.array(firsts, int), return_inverse=True)
    unit = np.zeros((len(kept) + 1, matrix.shape[1]), np.float32)
    np.take(matrix.astype(np.float32, copy=False), kept, axis=0, out=unit[:-1], mode="clip")
    unit /= np.maximum(np.sqrt(np.einsum("ij,ij->i", unit, unit)), 1e-12)[:, None]
    keys, places = np.unique(terms, return_index=True)
    return Vectors(keys, rows[places].astype(np.int32), unit)


def _read(path: Path) -> tuple[Sequence[str], Array]:
    opener: Any = _OPENERS.get(path.suffix, open)
    with opener(path, "rb") as file:
        first, second = file.readline(1 << 16), file.readline(1 << 16)
        if first.startswith(_PICKLE):
            file.seek(0)
            return _from_gensim(_DataOnly(file, encoding="latin1").load(), path)
    from gensim.models import KeyedVectors

    if not _HEADER.fullmatch(first):
        raise ValueError("its first line is not the number of words and of dimensions")
    vectors = KeyedVectors.load_word2vec_format(
        str(path),
        binary=not _TEXT_ROW.fullmatch(second),
        limit=MOST_WORDS,
        unicode_errors="replace",
    )
    words = [word for word in vectors.index_to_key if word is not None]  # None: a repeated word
    return words, vectors.vectors[: len(words)]


def _from_gensim(saved: Any, path: Path) -> tuple[Sequence[str], Array]:
    """The vectors of a `KeyedVectors`, or of a whole `Word2Vec` model."""
    stem = f"{path}.wv" if hasattr(saved, "wv") else str(path)
    fields = vars(getattr(saved, "wv", saved))
    words = (fields.get("index_to_key") or fields["index2word"])[:MOST_WORDS]
    matrix = fields.get("vectors")
    if matrix is None and path.suffix in _OPENERS:
        matrix = np.load(f"{stem}.vectors.npz")["val"]
    elif matrix is None:
        matrix = np.load(f"{stem}.vectors.npy", mmap_mode="r")
    return [str(word) for word in words], matrix[: len(words)]


class _Inert:
    """Takes the place of any class or function that a pickle names, and only keeps its fields."""

    def __init__(self, *_: object, **__: object) -> None:
        pass

    def __setstate__(self, state: object) -> None:
        vars(self).update(state if isinstance(state, dict) else {})

    def __setitem__(self, *_: object) -> None:
        pass


class _DataOnly(pickle.Unpickler):
    """gensim's files are pickles, and its own loader would run any code that a download holds."""

    def find_class(self, module: str, name: str) -> Any:
        if module.partition(".")[0] == "numpy" and name in _ARRAY_PARTS:
            return super().find_class(module.replace(".core.", "._core."), name)
        return codecs.encode if (module, name) == ("_codecs", "encode") else _Inert
