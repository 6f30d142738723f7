"""Time `extract` against WikiExtractor, in turn, on the same dump with as many processes.

python -m eval.benchmarks.extraction DUMP [--workers 2] [--pairs 5] [--short-pages] [--alone]
"""

import bz2
import itertools
import json
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from statistics import median

import click
import psutil

SHORT_PAGE = """  <page>
    <title>{title}</title>
    <ns>0</ns>
    <id>{id}</id>{redirect}
    <revision>
      <id>{id}</id>
      <parentid>{id}</parentid>
      <timestamp>2025-08-01T00:00:00Z</timestamp>
      <contributor>
        <username>Example</username>
        <id>{id}</id>
      </contributor>
      <comment>/* 概要 */ 加筆</comment>
      <origin>{id}</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{text}</text>
      <sha1>{id:031}</sha1>
    </revision>
  </page>
"""


def short_pages(xml: str, copies: int) -> Iterator[str]:
    """A dump in which each section of `xml` is an article, and has a redirect."""
    yield xml[: xml.index("  <page>")]
    texts = re.findall(r"<ns>0</ns>.*?<text[^>]*(?<!/)>([^<]*)", xml, re.DOTALL)
    sections = [part for text in texts for part in re.split(r"\n==[^=\n]+==\n", text)]
    ids = itertools.count(1)
    for number, section in enumerate(sections * copies):
        title = f"項目{number}"
        yield SHORT_PAGE.format(title=title, id=next(ids), redirect="", text=section)
        yield SHORT_PAGE.format(
            title=f"別名{number}",
            id=next(ids),
            redirect=f'\n    <redirect title="{title}" />',
            text=f"#転送 [[{title}]]",
        )
    yield "</mediawiki>\n"


def wall_time(command: list[str]) -> float:
    started = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - started


def watch(command: list[str]) -> dict[str, float]:
    """Wall time, and the peak of the resident memory of all the processes together."""
    started = time.perf_counter()
    peak = 0
    with psutil.Popen(command, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(member.memory_info().rss for member in family))
            time.sleep(0.1)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return {"seconds": time.perf_counter() - started, "peak_megabytes": peak / 1e6}


def run_extract(dump: Path, workers: int, alone: bool) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        database = Path(folder, "wiki.duckdb")
        command = [sys.executable, "-c", "from extract.cli import main; main()", str(dump)]
        command += ["-o", str(database), "--workers", str(workers)]
        figures = watch(command) if alone else {"seconds": wall_time(command)}
        return figures | {"database_megabytes": database.stat().st_size / 1e6}


def run_wikiextractor(dump: Path, workers: int) -> float:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "wikiextractor.WikiExtractor", str(dump), "-o", folder]
        return wall_time([*command, "--no-templates", "--json", "-q", "--processes", str(workers)])


def report(figures: dict[str, float]) -> None:
    click.echo(json.dumps({name: round(value, 2) for name, value in figures.items()}))


@click.command(help=__doc__)
@click.argument("dump", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--workers", default=2)
@click.option("--pairs", default=5, type=click.IntRange(min=1))
@click.option(
    "--short-pages", "short", is_flag=True, help="First cut a small bz2 dump into sections."
)
@click.option("--alone", is_flag=True, help="Run only `extract`, once, and watch its memory.")
def main(dump: Path, workers: int, pairs: int, short: bool, alone: bool) -> None:
    with tempfile.TemporaryDirectory() as folder:
        if short:
            xml = bz2.decompress(dump.read_bytes()).decode()
            dump = Path(folder, "short.xml.bz2")
            with bz2.open(dump, "wt", encoding="utf-8") as file:
                file.writelines(short_pages(xml, copies=8))
        if alone:
            report(run_extract(dump, workers, alone))
            return
        ratios = []
        for _ in range(pairs):
            ours = run_extract(dump, workers, alone)
            theirs = run_wikiextractor(dump, workers)
            ratios.append(theirs / ours["seconds"])
            report(ours | {"wikiextractor_seconds": theirs, "ratio": ratios[-1]})
        report({"median_ratio": median(ratios)})


if __name__ == "__main__":
    main()
