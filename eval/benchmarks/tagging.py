"""Time `disambig tag` and `resolve` against Sudachi alone, in turn, on the same texts.

    python -m eval.benchmarks.tagging CORPUS.txt.gz --db DB [--questions 50000] [--pairs 3]

The corpus has a document a line. Each question is one of its sentences with an ambiguous word put
in, drawn in proportion to its number of senses.
"""

import gzip
import random
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

import click
import orjson

from extract.database import connect

SUDACHI_ALONE = """
import sys, sudachipy
tokenizer = sudachipy.Dictionary(dict="core").tokenizer(mode="A")
for line in open(sys.argv[1], encoding="utf-8"):
    [morpheme.normalized_form() for morpheme in tokenizer.tokenize(line)]
"""
# A child's peak memory starts from its parent's, so the parent must be small.
_STOPWATCH = """
import resource, subprocess, sys, time
started = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
print(time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""
MOST_CHARACTERS = 12_000  # of a line, which Sudachi must take whole


def questions(lines: list[str], db: Path, count: int) -> list[dict[str, str]]:
    with connect(db) as connection:
        words = connection.sql("SELECT headword FROM senses ORDER BY ALL").fetchall()
    sentences = [sentence for line in lines for sentence in line.split("。") if sentence]
    draw = random.Random(0)
    return [
        {"word": word, "text": f"{word}について、{sentences[number % len(sentences)]}。"}
        for number, (word,) in enumerate(draw.choices(words, k=count))
    ]


def measure(*command: str | Path) -> tuple[float, float]:
    """Seconds, and peak megabytes with the mapped pages of the model and of the dictionary."""
    output = subprocess.check_output([sys.executable, "-c", _STOPWATCH, *command])
    seconds, kilobytes = map(float, output.split())
    return seconds, kilobytes / 1000


def compare(name: str, command: list[str | Path], texts: list[str], pairs: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "texts.txt")
        file.write_text("\n".join(texts), encoding="utf-8")
        runs = [
            (*measure(*command), measure(sys.executable, "-c", SUDACHI_ALONE, file)[0])
            for _ in range(pairs)
        ]
    seconds, megabytes, peer = map(median, zip(*runs, strict=True))
    ratio = median(ours / theirs for ours, _, theirs in runs)
    print(f"| {name} | {seconds:.2f} | {peer:.2f} | {ratio:.2f} | {megabytes:.0f} |", flush=True)


@click.command(help=__doc__)
@click.argument("corpus", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--db", required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--questions", "count", default=50_000)
@click.option("--pairs", default=3)
def main(corpus: Path, db: Path, count: int, pairs: int) -> None:
    with gzip.open(corpus, "rt", encoding="utf-8") as file:
        lines = [line.strip()[:MOST_CHARACTERS] for line in file]
    asked = questions(lines, db, count)
    word, text = asked[0].values()
    disambig = Path(sys.executable).with_name("disambig")
    print("| | seconds | Sudachi alone | ratio | peak MB |")
    with tempfile.TemporaryDirectory() as folder:
        documents, rows = Path(folder, "documents.txt"), Path(folder, "questions.jsonl")
        documents.write_text("\n".join(lines), encoding="utf-8")
        rows.write_bytes(b"\n".join(map(orjson.dumps, asked)))
        jobs: dict[str, tuple[list[str | Path], list[str]]] = {
            "tag": (["tag", "--input", documents, "--workers", "1"], lines),
            "resolve": (
                ["resolve", "--input", rows, "--workers", "1"],
                [question["text"] for question in asked],
            ),
            "cold tag": (["tag", text], [text]),
            "cold resolve": (["resolve", word, text], [text]),
        }
        for name, (arguments, texts) in jobs.items():
            compare(name, [disambig, *arguments, "--db", db, "--format", "jsonl"], texts, pairs)


if __name__ == "__main__":
    main()
