"""Print the staged method's parameters, fitted on several labelled sets that count the same.

python -m eval.senses.defaults SET... --db jawiki.duckdb
"""

from dataclasses import replace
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
from eval.senses.fitting import fit_staged, with_accuracies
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
    fitted = fit_staged(evidence, weights, _HASTE)
    # Our sets seldom lack their sense, so a free fit never says "none". A link alone must not pass.
    link_alone = float(fitted.stages[-1].scores({"L": np.ones(1)})[0])
    fitted = replace(fitted, threshold=max(fitted.threshold, float(f"{1.1 * link_alone:.2g}")))
    fitted = with_accuracies(fitted, evidence, weights / weights.mean())
    click.echo(to_json(staged=fitted), nl=False)


if __name__ == "__main__":
    run(main)
