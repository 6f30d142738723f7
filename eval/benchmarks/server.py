"""Hold `disambig serve` under parallel clients, and check each answer against the commands'.

python -m eval.benchmarks.server CORPUS.txt.gz --db DB [--clients 20] [--seconds 60]
"""

import gzip
import random
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from statistics import quantiles
from typing import Any, NamedTuple
from urllib.parse import urlencode, urlsplit

import click
import orjson

from eval.benchmarks.tagging import questions

PROGRAM = [sys.executable, "-c", "from disambig.cli import main; main()"]


class Case(NamedTuple):
    verb: str
    request: dict[str, str]
    answer: Any  # as the command gives it


class Load(NamedTuple):
    seconds: list[float]  # of each request
    wrong: list[Case]


@contextmanager
def serving(db: Path) -> Iterator[str]:
    """The address of `disambig serve` on a free port."""
    command = [*PROGRAM, "serve", "--db", str(db), "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8") as server:
        assert server.stderr
        try:
            line = server.stderr.readline()
            if not line.startswith("Serving"):
                raise RuntimeError(line + server.stderr.read())
            yield line.rpartition(" at ")[2].partition("/ ")[0]
        finally:
            server.terminate()


def cases_of(db: Path, rows: Sequence[dict[str, str]], look_ups: int) -> list[Case]:
    """`resolve` and `tag` of each row, and `senses` of the first words."""

    def printed(*arguments: str) -> list[Any]:
        command = [*PROGRAM, *arguments, "--db", str(db)]
        lines = b"\n".join(map(orjson.dumps, rows))
        done = subprocess.run(command, input=lines, stdout=subprocess.PIPE, check=True)
        results = map(orjson.loads, done.stdout.splitlines())
        return [{key: value for key, value in each.items() if key != "id"} for each in results]

    cases = []
    for verb, keys in {"resolve": ["word", "text"], "tag": ["text"]}.items():
        answers = zip(rows, printed(verb, "--input", "-"), strict=True)
        cases += [Case(verb, {key: row[key] for key in keys}, answer) for row, answer in answers]
    words = [row["word"] for row in rows[:look_ups]]
    return cases + [Case("senses", {"word": word}, printed("senses", word)) for word in words]


def ask(connection: HTTPConnection, verb: str, request: dict[str, Any]) -> Any:
    if verb == "senses":
        connection.request("GET", f"/api/senses?{urlencode(request)}")
    else:
        headers = {"Content-Type": "application/json"}
        connection.request("POST", f"/api/{verb}", orjson.dumps(request), headers)
    answer = orjson.loads(connection.getresponse().read())
    return answer["senses"] if verb == "senses" else answer


def hold(address: str, cases: Sequence[Case], clients: int, seconds: float) -> Load:
    """Each client asks one random case after another. A lost connection raises its error."""
    load = Load([], [])
    end = time.perf_counter() + seconds

    def client(seed: int) -> None:
        draw = random.Random(seed)
        with closing(HTTPConnection(urlsplit(address).netloc, timeout=60)) as connection:
            while (started := time.perf_counter()) < end:
                case = draw.choice(cases)
                if ask(connection, case.verb, case.request) != case.answer:
                    load.wrong.append(case)
                load.seconds.append(time.perf_counter() - started)

    with ThreadPoolExecutor(clients) as threads:
        list(threads.map(client, range(clients)))
    return load


@click.command(help=__doc__)
@click.argument("corpus", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--db", required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--clients", default=20)
@click.option("--seconds", default=60.0)
def main(corpus: Path, db: Path, clients: int, seconds: float) -> None:
    with gzip.open(corpus, "rt", encoding="utf-8") as file:
        cases = cases_of(db, questions(file.read().splitlines(), db, 500), look_ups=20)
    with serving(db) as address:
        load = hold(address, cases, clients, seconds)
    milliseconds = [1000 * cut for cut in quantiles(load.seconds, n=100)]
    print(f"{len(load.seconds):,} requests, {len(load.seconds) / seconds:,.0f} a second")
    print(f"median {milliseconds[49]:.0f} ms, 99th percentile {milliseconds[98]:.0f} ms")
    print(f"{len(load.wrong)} answers differ from the commands'")
    if load.wrong:
        sys.exit(f"The first is {load.wrong[0].verb} of {load.wrong[0].request}")


if __name__ == "__main__":
    main()
