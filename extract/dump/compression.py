"""The XML inside a bz2, gz or plain file."""

import gzip
import io
import os
import zlib
from collections.abc import Callable, Iterator

import indexed_bzip2

READ_BYTES = 1 << 16

Pieces = Iterator[bytes | bytearray]


class Damage(Exception):
    """The input is not a whole dump. The text completes a sentence that starts with its name."""

    def __init__(self, what: str, advice: str = "Download it again", taints: bool = False) -> None:
        super().__init__(what)
        self.advice = advice
        self.taints = taints  # whether the pages read before it may be wrong too


def read_xml(file: io.BufferedReader, advance: Callable[[int], None]) -> Pieces:
    """Decompress by content, not by name. `advance` is told of the input bytes that are used."""
    source = _Peeked(file)
    if source.head.startswith(b"BZh"):
        yield from _read_bzip2(file, source, advance)
        return
    pieces = _read_gzip(source) if source.head.startswith(b"\x1f\x8b") else source.pieces()
    position = 0
    for piece in pieces:
        advance(source.position - position)
        position = source.position
        yield piece


class _Peeked(io.RawIOBase):
    """A stream whose first bytes are known, which a pipe alone cannot promise."""

    def __init__(self, file: io.BufferedReader) -> None:
        self.file = file
        self.head = file.read(3)
        self.position = 0

    def read(self, size: int = -1) -> bytes:
        unread = self.head[self.position :][:size]
        data = unread + self.file.read(size - len(unread))
        self.position += len(data)
        return data

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        return self.position

    def pieces(self) -> Iterator[bytes]:
        return iter(lambda: self.read(READ_BYTES), b"")


def _read_gzip(source: _Peeked) -> Iterator[bytes]:
    reader = gzip.GzipFile(fileobj=source)
    try:
        yield from iter(lambda: reader.read1(READ_BYTES), b"")
    except EOFError:
        raise Damage("ends early") from None
    except (gzip.BadGzipFile, zlib.error):
        # The only checksum covers the whole file.
        raise Damage("fails its gzip check", taints=True) from None


def _read_bzip2(file: io.BufferedReader, source: _Peeked, advance: Callable[[int], None]) -> Pieces:
    """Hold each block back until the reader has moved on, which means that its checksum passed."""
    if file.seekable():
        os.lseek(file.fileno(), file.tell() - len(source.head), os.SEEK_SET)
    # On more threads than one, a damaged block header drops its pages without an error.
    reader = indexed_bzip2.IndexedBzip2FileRaw(
        file.fileno() if file.seekable() else source, parallelization=1
    )
    with reader:
        blocks = reader.bz2reader
        held = bytearray()
        released = bits = 0
        while True:
            piece = bytearray(READ_BYTES)
            try:
                size = reader.readinto(piece)
            except (RuntimeError, ValueError) as error:
                _raise_if_from_pipe(error)
                written = held + piece.rstrip(b"\0")
                if "End of file" in str(error):  # met between blocks, so all so far is checked
                    yield bytes(written)
                    raise Damage("ends early") from None
                checked = max(blocks.available_block_offsets().values(), default=0) - released
                moved_on = blocks.tell_compressed() != bits
                yield bytes(written[: max(checked, len(held) if moved_on else 0)])
                raise Damage("is damaged") from None
            if not size or blocks.tell_compressed() != bits:
                advance(blocks.tell_compressed() // 8 - bits // 8)
                bits = blocks.tell_compressed()
                released += len(held)
                yield held
                held = bytearray()
            if not size:
                break
            held += memoryview(piece)[:size]
        if bits > max(blocks.available_block_offsets()):  # a later stream has lost its header
            raise Damage("is damaged")


def _raise_if_from_pipe(error: Exception) -> None:
    """Of an exception in `_Peeked.read`, the reader keeps only the text. Ctrl-C has none."""
    if str(error).startswith("Python call failed"):
        cause = str(error).partition(": ")[2]
        raise (OSError(cause) if cause else KeyboardInterrupt) from None
