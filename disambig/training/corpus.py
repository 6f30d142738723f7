"""The text that training learns from: bounded, seeded samples, tokenised once."""

import gzip
import heapq
import random
import zlib
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path

import numpy as np

from disambig.text.ragged import Array, expand, offsets_of
from disambig.text.tokens import Analyzer, Lexeme, Lexicon, Tokens
from extract.database import connect, sql_text
from extract.errors import UserError
from extract.progress import progress_bar
from extract.workers import ordered_map, process_pool

_MOST_EACH = 20_000  # characters of one article, or of a line before it is cut
_CHUNK = 1_000_000  # characters of one task


def sample_articles(db: Path, characters: int, seed: int) -> list[str]:
    parameters = {"characters": characters, "most_each": _MOST_EACH, "seed": seed}
    with connect(db) as connection:
        rows = connection.execute(sql_text("training/sample"), parameters).fetchall()
    return [text for (text,) in rows]


def sample_lines(paths: Sequence[Path], characters: int, seed: int) -> list[str]:
    """A uniform sample of the lines of text files, in their order."""
    draw = random.Random(seed).random
    kept: list[tuple[float, int, str]] = []
    size = 0
    for number, line in enumerate(line for path in paths for line in _lines(path)):
        heapq.heappush(kept, (draw(), number, line))
        size += len(line)
        while size - len(kept[0][2]) >= characters:
            size -= len(heapq.heappop(kept)[2])
    return [line for _, _, line in sorted(kept, key=lambda drawn: drawn[1])]


def tokenize(texts: Sequence[str], workers: int = 1, progress: bool = False) -> Tokens:
    """The tokens of many texts, without the texts or their places in them."""
    sizes = offsets_of([len(text) for text in texts])
    cuts = [0, *(np.flatnonzero(np.diff(sizes[:-1] // _CHUNK)) + 1).tolist(), len(texts)]
    chunks = [texts[start:end] for start, end in pairwise(cuts)]
    known: dict[Lexeme, int] = {}
    numbers, counts = [], []
    with (
        process_pool(min(workers, len(chunks))) as pool,
        progress_bar("Tokenising", len(texts), show=progress, unit="texts") as advance,
    ):
        for lexemes, own_numbers, own_counts in ordered_map(pool, _analyze, chunks, 2 * workers):
            shared = [known.setdefault(lexeme, len(known)) for lexeme in lexemes]
            numbers.append(np.array(shared, np.int32)[own_numbers])
            counts.append(own_counts)
            advance(len(own_counts))
    return _placeless(np.concatenate(counts), np.concatenate(numbers), Lexicon(list(known)))


def excerpt(tokens: Tokens, first_texts: int, most: int, seed: int) -> Tokens:
    """Random texts of about `most` tokens. So many first ones, the user's, get at least half."""
    sizes, random_order = np.diff(tokens.offsets), np.random.default_rng(seed).permutation
    theirs, articles = (
        random_order(first_texts),
        first_texts + random_order(len(sizes) - first_texts),
    )
    parts = []
    for part, room in ((theirs, max(most // 2, most - sizes[articles].sum())), (articles, most)):
        parts.append(part[offsets_of(sizes[part])[:-1] < min(room, most)])
        most -= sizes[parts[-1]].sum()
    texts = np.sort(np.concatenate(parts))
    _, places = expand(tokens.offsets[texts], tokens.offsets[texts + 1])
    return _placeless(sizes[texts], tokens.numbers[places], tokens.lexicon)


def _placeless(sizes: Array, numbers: Array, lexicon: Lexicon) -> Tokens:
    nowhere = np.broadcast_to(0, len(numbers))
    return Tokens([""] * len(sizes), offsets_of(sizes), nowhere, nowhere, numbers, lexicon)


def _analyze(texts: Sequence[str]) -> tuple[list[Lexeme], Array, Array]:
    tokens = Analyzer().analyze(texts)
    return tokens.lexicon.lexemes, tokens.numbers.astype(np.int32), np.diff(tokens.offsets)


def _lines(path: Path) -> Iterator[str]:
    opener = gzip.open if path.suffix.lower() == ".gz" else open
    try:
        with opener(path, "rt", encoding="utf-8-sig") as file:
            yield from filter(None, map(str.strip, iter(partial(file.readline, _MOST_EACH), "")))
    except (UnicodeDecodeError, OSError, EOFError, zlib.error) as error:
        raise UserError(
            f"Cannot read {path}: {error}. A corpus is plain text in UTF-8, or that in a .gz file."
        ) from error
