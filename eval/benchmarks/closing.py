"""Time the closing steps on synthetic rows, as many as the full dump has.

python -m eval.benchmarks.closing SOURCE.duckdb [--keep FILE] [--scale 1.0] [--workers 2]

At scale 1 there are 1.5 million articles with 60 million links, 900,000 redirects, and 100,000
disambiguation pages with a million senses. Hatnotes on one article in six add more. The prose is
sentences drawn from SOURCE, which is any extracted database. --keep leaves the database, for timing
the resolver at full size.
"""

import json
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass
from pathlib import Path

import click
import numpy as np
import psutil

from extract.database import FORMAT, FORMAT_VERSION, connect
from extract.records import Bullet, InfoboxField, Sense
from extract.store.closing import STEPS, build_database, count_rows
from extract.store.rows import Row
from extract.store.staging import Report, write_rows
from extract.workers import process_pool

CHUNKS = 5_000  # the full dump makes about as many
HEADWORDS, ARTICLES, REDIRECTS = 20, 300, 180  # in each chunk
SENSES, SENSES_WITH_ARTICLE = 10, 7  # of each headword
LINKS = 40  # in each article
KANA = "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモラリルレロ"


def spell(number: int) -> str:
    """The number written with kana for digits."""
    return spell(number // len(KANA)) + KANA[number % len(KANA)] if number else ""


@dataclass(frozen=True)
class Wiki:
    """Makes the rows that the workers would stage."""

    chunks: int
    sentences: list[str]

    def stage(self, first: int, step: int, folder: Path) -> None:
        titles = [self.title(number) for number in range(self.chunks * (ARTICLES + REDIRECTS))]
        for chunk in range(first, self.chunks, step):
            random = np.random.default_rng(chunk)
            rows = [*self.disambiguations(chunk, random), *self.others(chunk, titles, random)]
            for page_id, row in enumerate(rows, chunk * len(rows) + 1):
                word = row["title"].partition(" ")[0]
                row.update(page_id=page_id, revision_id=page_id, word=word, normalized=word)
            write_rows(rows, Report(), folder / f"{chunk:06}.parquet")

    def title(self, number: int) -> str:
        """Articles come first, the senses of the headwords leading; then redirects."""
        headword, sense = divmod(number, SENSES_WITH_ARTICLE)
        if headword < self.chunks * HEADWORDS:
            return f"{spell(len(KANA) ** 3 + headword)} (語義{sense})"
        return spell(len(KANA) ** 4 + number)

    def prose(self, count: int, random: np.random.Generator) -> list[str]:
        return [self.sentences[n] for n in random.integers(len(self.sentences), size=count)]

    def disambiguations(self, chunk: int, random: np.random.Generator) -> Iterator[Row]:
        for headword in range(chunk * HEADWORDS, (chunk + 1) * HEADWORDS):
            word = spell(len(KANA) ** 3 + headword)
            senses = []
            for line, sentence in enumerate(self.prose(SENSES, random), 1):
                link = f"{word} (語義{line - 1})"
                gloss = f"{link} - {sentence[-25:]}"
                senses.append(Sense(line, "bullet", "", gloss, link, None, "dash", [link]))
            bullets = [Bullet(sense.line, None, "*", sense.gloss, "sense") for sense in senses]
            yield {"kind": "disambiguation", "title": word, "senses": senses, "bullets": bullets}

    def others(self, chunk: int, titles: list[str], random: np.random.Generator) -> Iterator[Row]:
        articles = self.chunks * ARTICLES
        for title in titles[chunk * ARTICLES : (chunk + 1) * ARTICLES]:
            yield self.article(title, titles, random)
        for title in titles[articles + chunk * REDIRECTS : articles + (chunk + 1) * REDIRECTS]:
            yield {"kind": "redirect", "title": title, "target": titles[random.integers(articles)]}

    def article(self, title: str, titles: list[str], random: np.random.Generator) -> Row:
        prose = self.prose(1 + int(random.exponential(8)), random)
        text, word = "".join(prose), title.partition(" ")[0]
        # A few pages get most of the links, and one link in four has a text of its own.
        ranks = (random.random(LINKS) ** 4 * len(titles)).astype(int)
        linked = [titles[n] for n in (ranks * 7919 % len(titles)).tolist()]
        starts = np.sort(random.integers(len(text) - 2, size=LINKS))
        return {
            "kind": "article",
            "title": title,
            "lead_sentence": prose[0],
            "lead": "".join(prose[:2]),
            "text": text,
            "headings": [],
            "link_starts": starts.tolist(),
            "link_ends": (starts + 2).tolist(),
            "link_titles": linked,
            "link_anchors": [None if n % 4 else name[1:] for n, name in enumerate(linked)],
            "infobox": [InfoboxField("基礎情報", f"項目{n}", s[:12]) for n, s in enumerate(prose)],
            "categories": [sentence[-8:] for sentence in prose[:4]],
            "dropped_templates": [name[-3:] for name in linked[:5]],
            "spellings": [(word, "よみ", word)],
            "hatnotes": [(word, word, "別の意味", linked[0], None)] if len(text) % 6 == 0 else [],
        }


def read_sentences(source: Path) -> list[str]:
    with connect(source) as connection:
        texts = connection.execute("SELECT left(text, 1000) FROM articles LIMIT 20000").fetchall()
    parts = (part.rpartition("\n")[2] for (text,) in texts for part in text.split("。")[:-1])
    return [f"{part}。" for part in parts if len(part) >= 10]


def close(folder: Path, workers: int) -> tuple[Path, dict[str, float]]:
    """The database, the seconds of each step, and the peak of resident memory."""
    metadata = {"format": FORMAT, "format_version": str(FORMAT_VERSION), "complete": "true"}
    metadata["build_id"] = f"synthetic-{folder.name}"
    staged = sorted(folder.glob("*.parquet"))
    times = [time.perf_counter()]
    peak = 0
    with ThreadPoolExecutor(1) as thread:
        building = thread.submit(
            build_database,
            staged,
            metadata,
            folder / "closing",
            workers,
            lambda _: times.append(time.perf_counter()),
        )
        while wait([building], timeout=0.05).not_done:
            peak = max(peak, psutil.Process().memory_info().rss)
    database = building.result()
    figures = dict(zip((step.name for step in STEPS), np.diff(times).tolist(), strict=True))
    figures |= {"seconds": time.perf_counter() - times[0], "peak_megabytes": peak / 1e6}
    return database, figures | {"database_megabytes": database.stat().st_size / 1e6}


@click.command(help=__doc__)
@click.argument("source", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--keep", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--scale", default=1.0)
@click.option("--workers", default=2)
def main(source: Path, keep: Path | None, scale: float, workers: int) -> None:
    wiki = Wiki(max(1, round(CHUNKS * scale)), read_sentences(source))
    with tempfile.TemporaryDirectory(dir=keep and keep.parent) as name:
        with process_pool(workers) as pool:
            for job in [pool.submit(wiki.stage, n, workers, Path(name)) for n in range(workers)]:
                job.result()
        database, figures = close(Path(name), workers)
        rounded = {key: round(value, 1) for key, value in figures.items()}
        click.echo(json.dumps(rounded | count_rows(database)))
        if keep:
            database.replace(keep)


if __name__ == "__main__":
    from eval.benchmarks import closing  # under the name by which workers can import it

    closing.main()
