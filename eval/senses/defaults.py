"""Print the staged method's parameters, fitted on several labelled sets that count the same.

python -m eval.senses.defaults SET... --db jawiki.duckdb
"""

from pathlib import Path

import click
import numpy as np

import disambig
from disambig.cli.options import FILE, db_option
from disambig.files.source import Source
from disambig.senses.inventory import Inventory
from disambig.senses.methods.params import to_json
from eval.cli.options import note
from eval.questions.reading import read_questions
from eval.senses.evidence import Exam
from eval.senses.fitting import fit_staged
from extract.command import run

_HASTE = 1  # each stage keeps only the answers that it is good at, so its accuracy means something


@click.command(help=__doc__)
@click.argument("files", nargs=-1, required=True, type=FILE)
@db_option
def main(files: list[Path], db: Path) -> None:
    with disambig.open(db) as wsd:
        sets = [read_questions(Source(file), wsd, note).questions for file in files]
        questions = [question for each in sets for question in each]
        entries = Inventory(wsd.connection).entries(sorted({q.headwords for q in questions}))
        evidence = Exam.of(wsd, questions, entries).evidence(wsd.params.staged)
    weights = np.array([1 / len(each) for each in sets for _ in each])
    click.echo(to_json(staged=fit_staged(evidence, weights, _HASTE)), nl=False)


if __name__ == "__main__":
    run(main)
