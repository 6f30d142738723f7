"""`allwords`."""

from collections.abc import Sequence
from pathlib import Path

import click

import disambig
from disambig.cli import options
from disambig.files.source import Source
from disambig.files.writer import choose_format, write_rows
from eval import report
from eval.allwords.reading import NAMEABLE, read_documents
from eval.cli.options import file_option, seed_option

_TRAINING_CHARACTERS = 8_000_000  # about the paper's 4.7 million words


@click.command()
@click.argument("source", metavar="FILE", type=options.FILE_OR_STDIN)
@click.option(
    "--table",
    "wanted",
    type=click.Choice(["7", "8", "10"]),
    multiple=True,
    help="Also print this table of the paper. May be repeated.",
)
@click.option(
    "--file-only",
    is_flag=True,
    help="Give the kNN and LDAWN no text but FILE's, as the paper does. It suits a large FILE.",
)
@click.option(
    "--corpus",
    type=options.FILE,
    multiple=True,
    help="Plain text for PMFS and Yarowsky to learn from, in place of the model's own.",
)
@seed_option
@file_option("--predictions", "Write every method's concept for each token: .jsonl, .csv or .tsv.")
@options.db_option
@options.output_options(*report.FORMATS)
@options.input_options(*NAMEABLE)
def allwords(
    source: Source,
    wanted: Sequence[str],
    file_only: bool,
    corpus: Sequence[Path],
    seed: int,
    predictions: Path | None,
    db: Path,
    format: str,
    output: Path | None,
) -> None:
    """Score the synonym kNN and its baselines on text labelled with 分類語彙表 numbers.

    FILE has a row for each token, with its surface and concept, as BCCWJ-WLSP has once it is joined
    to its text. Or it has rows of text and tokens, each token with its start and gold. The database
    must be trained with --thesaurus.

    \b
    Examples:
      disambig-eval allwords sentences.jsonl --table 7 --table 10
      disambig-eval allwords bccwj-wlsp.tsv --file-only --corpus bccwj.txt -o tables.tex
    """
    from disambig.training.corpus import sample_lines
    from eval.allwords import tables
    from eval.allwords.study import Study

    rows_format = choose_format(None, predictions)
    documents = read_documents(source)
    with disambig.open(db) as wsd:
        training = sample_lines(corpus, _TRAINING_CHARACTERS, seed)
        study = Study(wsd, documents, file_only=file_only, training=training, seed=seed)
        makers = {"7": tables.table_7, "8": tables.table_8, "10": tables.table_10}
        # These come first, as table 6 can reuse their runs.
        further = [make(study) for number, make in makers.items() if number in wanted]
        answers = tables.answers_of(study)
    if predictions:
        rows = tables.predictions(study, answers)
        write_rows(rows, tables.PREDICTION_COLUMNS, rows_format, predictions)
    main = tables.summary(study), tables.table_6(study, answers)
    report.write_report([*main, *further], format, output)
