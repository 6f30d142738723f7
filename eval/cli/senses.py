"""`sample`, `questions` and `links`."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

import disambig
from disambig.cli import options
from disambig.files.fields import ID, TEXT
from disambig.files.source import Source
from disambig.files.writer import BYTE_ORDER_MARK, choose_format, open_output, write_rows
from eval import report
from eval.cli.options import file_option, note, seed_option
from eval.questions.columns import NAMEABLE
from extract.errors import UserError

if TYPE_CHECKING:
    from eval.senses.study import Study

_LINKS_ARE_NOT_EVERYDAY = (
    "Links hold almost no everyday uses of a word, and only senses that have an article."
    " These figures are for names and terms in encyclopedic prose, not for questions or the web."
)


def _quota_options(size: int, per_word: int | None) -> options.Decorator:
    count: dict[str, Any] = {"type": click.IntRange(1, 10**9), "metavar": "N"}
    return options.stacked(
        click.option("-n", "--size", default=size, help=f"How many. Default: {size}.", **count),
        click.option(
            "--per-word",
            default=per_word,
            help=f"At most so many for one word. Default: {per_word or 'no limit'}.",
            **count,
        ),
        click.option(
            "--word",
            "words",
            type=options.text,
            multiple=True,
            help="Keep to this word, in any of its spellings. May be repeated.",
        ),
    )


_study_options = options.stacked(
    click.option(
        "--folds", type=click.IntRange(2, 100), metavar="N", default=5, help="Default: 5."
    ),
    click.option(
        "--fold-by",
        type=click.Choice(["question", "word"]),
        default="question",
        help="Default: question, as in the paper. By word, no word is both fitted on and tested.",
    ),
    click.option(
        "--similarity",
        type=click.Choice(["tfidf", "bm25"]),
        default="tfidf",
        help="The paper's Sim. Default: tfidf.",
    ),
    seed_option,
    file_option("--predictions", "Write every answer with its evidence: .jsonl, .csv or .tsv."),
    file_option("--save-params", "Write the staged method, fitted on all, for `--params`."),
    options.db_option,
    options.output_options(*report.FORMATS),
)


@click.command()
@click.argument("source", metavar="FILE", type=options.FILE_OR_STDIN)
@_quota_options(size=300, per_word=None)
@seed_option
@options.db_option
@options.output_options(default="csv")
@click.option("--force", is_flag=True, help="Replace --output, and any labels in it.")
@options.input_options(TEXT, ID)
def sample(
    source: Source, db: Path, format: str, output: Path | None, force: bool, **quota: Any
) -> None:
    """Draw questions that hold an ambiguous word, as a sheet to label.

    In the column gold, type the number of the right candidate, several with commas, or 0 for none.
    NTCIR's OpenLiveQ file is read as it comes.

    \b
    Examples:
      disambig-eval sample chiebukuro.tsv --size 300 --per-word 10 -o sheet.csv
      disambig-eval sample export.csv --text-column 件名 --text-column 本文 --word ラム -o ram.csv
    """
    from eval.questions import sampling
    from eval.questions.question import Quota

    if output and output.is_file() and not force:
        raise UserError(f"{output} exists, and may hold labels. Name another file, or add --force.")
    with disambig.open(db) as wsd:
        sheet = sampling.draw(source, wsd, Quota(**quota))
    if format == "csv" and output is None and not sys.stdout.isatty():
        sys.stdout.buffer.write(BYTE_ORDER_MARK)  # `> sheet.csv` is opened in Excel too
    write_rows(sheet.rows, sampling.COLUMNS, format, output)
    counts = sheet.counts
    holding = f"{counts['holding']:,} of {counts['read']:,} questions hold a word"
    note(f"{holding}. The sheet has {len(sheet.rows):,} rows.")
    if counts["too long"]:
        note(f"Left out {counts['too long']:,} that are too long for a spreadsheet's cell.")


@click.command()
@click.argument("source", metavar="FILE", type=options.FILE_OR_STDIN)
@_study_options
@options.input_options(*NAMEABLE)
def questions(source: Source, db: Path, **settings: Any) -> None:
    """Cross-validate the staged method and its rivals on labelled questions.

    FILE is a sheet from `sample`, or any rows with the columns word, text and gold. A gold label is
    one or several sense ids, sense keys or article titles, or none (なし) if no listed sense fits.
    Rows with an empty label are skipped and counted.

    \b
    Examples:
      disambig-eval questions sheet.csv --encoding cp932
      disambig-eval questions labelled.jsonl -o tables.tex --save-params params.json
    """
    from eval.questions.reading import read_questions
    from eval.senses import tables
    from eval.senses.study import Design, conduct

    outputs = _Outputs(settings)
    with disambig.open(db) as wsd:
        labelled = read_questions(source, wsd, note)
        study = conduct(wsd, labelled.questions, Design(**settings))
        main = tables.summary(study, labelled.skipped), tables.table_1(study), tables.table_2(study)
        outputs.write(study, [*main, tables.by_word(study)])


@click.command()
@_quota_options(size=2000, per_word=20)
@_study_options
def links(db: Path, size: int, per_word: int, words: Sequence[str], **settings: Any) -> None:
    """Run the same study with editors' links as the labels.

    Each question is a sentence with a link whose text is an ambiguous word. The drawn links are
    taken out of the link counts, and their sentences out of the candidates' texts.

    \b
    Example:
      disambig-eval links --size 2000 --format markdown
    """
    from eval.questions.links import draw, without
    from eval.questions.question import Quota
    from eval.senses import tables
    from eval.senses.study import Design, conduct

    outputs = _Outputs(settings)
    design = Design(**settings)
    with disambig.open(db) as wsd:
        drawn = draw(wsd, Quota(size, per_word, words, design.seed))
        with without(drawn, wsd) as wiki:
            study = conduct(wsd, [link.question for link in drawn], design, wiki)
        summary = tables.summary(study, {}, [_LINKS_ARE_NOT_EVERYDAY])
        views = tables.table_1, tables.table_2, tables.other_senses, tables.by_word
        outputs.write(study, [summary, *(view(study) for view in views)])


class _Outputs:
    """Where a study's results go. It takes its options out of `settings`."""

    def __init__(self, settings: dict[str, Any]) -> None:
        self._format, self._tables, self._predictions, self._params = map(
            settings.pop, ("format", "output", "predictions", "save_params")
        )
        self._rows_format = choose_format(None, self._predictions)

    def write(self, study: "Study", tables: Sequence[report.Table]) -> None:
        from disambig.senses.methods.params import to_json
        from eval.senses.predictions import COLUMNS, predictions

        if self._predictions:
            write_rows(predictions(study), COLUMNS, self._rows_format, self._predictions)
        if self._params:
            with open_output(self._params) as stream:
                stream.write(to_json(staged=study.fitted_on_all()).encode())
        report.write_report(tables, self._format, self._tables)
