"""Time each way to get the same answers: formats, workers, the SQL function and the server.

    python -m eval.benchmarks.interfaces CORPUS.txt.gz --db DB [--only WORD] [--copies N]

Each is run once, as a ratio to Sudachi alone on the same texts. The questions are those of
`eval.benchmarks.tagging`.
"""

import gzip
import sys
import tempfile
import time
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import click

from disambig.files.writer import write_rows
from eval.benchmarks.server import PROGRAM, ask, serving
from eval.benchmarks.tagging import MOST_CHARACTERS, SUDACHI_ALONE, measure, questions

SQL_FUNCTION = """
import sys, disambig, duckdb
connection = duckdb.connect()
disambig.open(sys.argv[1]).register(connection)
connection.read_csv(sys.argv[2]).select("unnest(resolve(word, text))").to_arrow_table()
"""
ROWS_A_REQUEST = 1000


def through_server(db: Path, rows: list[dict[str, str]]) -> tuple[float, float]:
    with serving(db) as address, closing(HTTPConnection(urlsplit(address).netloc)) as connection:
        started = time.perf_counter()
        for first in range(0, len(rows), ROWS_A_REQUEST):
            some = rows[first : first + ROWS_A_REQUEST]
            if len(ask(connection, "resolve-many", {"rows": some})) != len(some):
                raise RuntimeError("The server refused the rows.")
        return time.perf_counter() - started, float("nan")


@click.command(help=__doc__)
@click.argument("corpus", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--db", required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--only", default="", help="Run the rows whose name holds this.")
@click.option("--copies", default=1, help="Repeat the input, to see time and memory grow.")
def main(corpus: Path, db: Path, only: str, copies: int) -> None:
    with gzip.open(corpus, "rt", encoding="utf-8") as file:
        lines = [line.strip()[:MOST_CHARACTERS] for line in file] * copies
    rows = questions(lines, db, 50_000) * copies
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        texts = {"tag": folder / "documents.txt", "resolve": folder / "texts.txt"}
        texts["tag"].write_text("\n".join(lines), encoding="utf-8")
        texts["resolve"].write_text("\n".join(row["text"] for row in rows), encoding="utf-8")
        inputs = {"tag": texts["tag"], "resolve": folder / "questions.csv"}
        write_rows(rows, ["word", "text"], "csv", inputs["resolve"])

        def command(verb: str, format: str, workers: str = "1") -> tuple[float, float]:
            with tempfile.TemporaryDirectory() as output:
                options = ["--format", format, "--workers", workers, "-o", f"{output}/results"]
                return measure(*PROGRAM, verb, "--db", db, "--input", inputs[verb], *options)

        runs = {
            f"tag, {f}": partial(command, "tag", f) for f in ("jsonl", "parquet", "csv", "conllu")
        }
        runs["tag, jsonl, 2 workers"] = partial(command, "tag", "jsonl", "2")
        runs |= {
            f"resolve, {f}": partial(command, "resolve", f) for f in ("jsonl", "parquet", "csv")
        }
        runs["resolve, jsonl, 2 workers"] = partial(command, "resolve", "jsonl", "2")
        script = (sys.executable, "-c", SQL_FUNCTION)
        runs["resolve, SQL function"] = partial(measure, *script, db, inputs["resolve"])
        runs["resolve, server"] = partial(through_server, db, rows)

        print("| | seconds | Sudachi alone | ratio | peak MB |")
        peers: dict[str, float] = {}
        for name in (name for name in runs if only in name):
            verb = name.partition(",")[0]
            if verb not in peers:
                peers[verb], _ = measure(sys.executable, "-c", SUDACHI_ALONE, texts[verb])
            seconds, megabytes = runs[name]()
            figures = f"{seconds:.2f} | {peers[verb]:.2f} | {seconds / peers[verb]:.2f}"
            print(f"| {name} | {figures} | {megabytes:.0f} |", flush=True)


if __name__ == "__main__":
    main()
