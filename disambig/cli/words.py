"""`senses`, `resolve` and `tag`."""

import os
import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import click

import disambig
from disambig.batch.formats import Layout
from disambig.batch.job import Job
from disambig.cli.options import (
    FILE,
    FILE_OR_STDIN,
    db_option,
    input_options,
    output_options,
    params_option,
    stacked,
    text,
    workers_option,
)
from disambig.files.fields import ID, START, TEXT, WORD, Field
from disambig.files.reader import Row, read_rows
from disambig.files.source import Source
from disambig.files.terminal import Screen, plain
from disambig.files.writer import open_output, write_rows
from extract.errors import UserError

_input_option = click.option(
    "-i", "--input", "source", type=FILE_OR_STDIN, help="A file of rows; - is standard input."
)
_batch_options = stacked(
    click.option(
        "--keep",
        type=text,
        metavar="COLUMN",
        multiple=True,
        help="Carry this input column into the output. May be repeated.",
    ),
    click.option("--keep-all", is_flag=True, help="Carry all the input's other columns."),
    workers_option,
    click.option("--scheduler", metavar="ADDRESS", help="Work on this Dask cluster."),
)


@click.command()
@click.argument("word", type=text)
@db_option
@output_options()
def senses(word: str, db: Path, format: str, output: Path | None) -> None:
    """List the senses of WORD.

    \b
    Example:
      disambig senses ラム
    """
    with disambig.open(db) as wsd:
        found = wsd.senses(word)
        if not found:
            raise UserError(_unknown(word, wsd.near_matches(word)))
    columns = ["sense_id", "section", "article", "gloss"] if format == "table" else list(found[0])
    write_rows(found, columns, format, output)


@click.command()
@click.argument("word", type=text, required=False)
@click.argument("text", type=text, required=False)
@click.option(
    "--start",
    type=click.IntRange(0, 2**53),
    metavar="N",
    help="The offset of WORD in TEXT, from 0, if it stands there more than once.",
)
@_input_option
@click.option(
    "--method", type=click.Choice(["combined", "staged"]), default="combined", show_default=True
)
@params_option
@click.option("--explain", is_flag=True, help="Add each stage's scores and the deciding words.")
@db_option
@output_options("parquet")
@input_options(ID, WORD, TEXT, START)
@_batch_options
def resolve(
    word: str | None,
    text: str | None,
    start: int | None,
    source: Source | None,
    params: Path | None,
    db: Path,
    format: str,
    output: Path | None,
    keep: Sequence[str],
    keep_all: bool,
    workers: int | None,
    scheduler: str | None,
    **options: Any,
) -> None:
    """Pick the sense of WORD in TEXT, or in each row of a file.

    Rows have the columns word and text, and may have id and start. With both WORD and --input,
    they need only text.

    \b
    Examples:
      disambig resolve ラム "ラムを使ったカクテルを教えて" --explain
      disambig resolve --input questions.csv --output senses.csv
    """
    if (source is None) == (text is None):
        raise click.UsageError("Give WORD and TEXT, or --input FILE.")
    if source and start is not None:
        raise click.UsageError("--start goes with TEXT. For a file, give --start-column.")
    layout = Layout(format, "resolution", options["explain"], Screen.of(output))
    job = _job("resolve", db, params, options, layout)
    if source:
        fields = [ID, TEXT, START] if word else [ID, WORD, TEXT, START]
        rows = read_rows(source, fields, keep, keep_all)
        if word:
            rows = (row._replace(values=row.values | {"word": word}) for row in rows)
        _write_many(job, rows, workers, scheduler, output)
    else:
        _write_one(job, {"word": word, "text": text, "start": start}, output)


@click.command()
@click.argument("text", type=text, required=False)
@_input_option
@click.option(
    "--method",
    type=click.Choice(["combined", "synonym-knn"]),
    default="combined",
    show_default=True,
)
@params_option
@click.option("--explain", is_flag=True, help="Add the candidates of each mention and token.")
@click.option("--mentions-only", is_flag=True, help="Leave out the tokens and their concepts.")
@click.option(
    "--min-confidence",
    type=click.FloatRange(0, 1),
    metavar="P",
    default=0.0,
    help="Leave out mentions and concepts less sure than this, from 0 to 1.",
)
@click.option(
    "--word", type=text, multiple=True, help="Keep to mentions of this word. May be repeated."
)
@click.option("--words", type=FILE, help="Keep to the words in this file, one a line.")
@db_option
@output_options("conllu", "parquet")
@input_options(ID, TEXT, piped_unless="text")
@_batch_options
def tag(
    text: str | None,
    source: Source | None,
    params: Path | None,
    word: Sequence[str],
    words: Path | None,
    db: Path,
    format: str,
    output: Path | None,
    keep: Sequence[str],
    keep_all: bool,
    workers: int | None,
    scheduler: str | None,
    **options: Any,
) -> None:
    """Give the words of TEXT their concepts and Wikipedia senses.

    With no TEXT and no --input, it reads what is piped in.

    \b
    Examples:
      disambig tag "タイの刺身を食べて、ラムのカクテルを飲んだ。"
      disambig tag --input news.txt --mentions-only --format parquet --output tagged
    """
    if (source is None) == (text is None):
        raise click.UsageError("Give TEXT or --input FILE.")
    if format == "conllu" and options["mentions_only"]:
        raise click.UsageError("CoNLL-U lists tokens, which --mentions-only leaves out.")
    listed = list(dict.fromkeys([*word, *_listed_words(words)]))
    options["words"] = sorted(listed) or None
    unit: Any = "mention" if options["mentions_only"] else "token"
    job = _job(
        "tag", db, params, options, Layout(format, unit, options["explain"], Screen.of(output))
    )
    if listed:
        _check_words(job, listed)
    if not (job.open().trained or options["mentions_only"] or options["method"] != "combined"):
        train = f"disambig train --db {shlex.quote(str(db))}"
        click.echo(f"{db} is not trained, so tokens get no concepts. Run `{train}`.", err=True)
    if source:
        _write_many(job, read_rows(source, [ID, TEXT], keep, keep_all), workers, scheduler, output)
    else:
        _write_one(job, {"text": text}, output)


def _listed_words(path: Path | None) -> list[str]:
    if path is None:
        return []
    listing = Source(path, "text", click.get_current_context().params["encoding"])
    words = [row.values["text"] for row in read_rows(listing, [Field("text")])]
    if not words:
        raise UserError(f"{path} lists no words.")
    return words


def _check_words(job: Job, words: Sequence[str]) -> None:
    entries = job.open().resolver.entries_of(words)
    unknown = [word for word, entry in zip(words, entries, strict=True) if entry < 0]
    shown = plain(unknown[:10])
    if len(unknown) == len(words):
        raise UserError(f"The database lists no senses of any word to keep to: {shown}")
    if unknown:
        click.echo(f"No senses are listed for {len(unknown)} of the words: {shown}", err=True)


def _job(verb: Any, db: Path, params: Path | None, options: dict[str, Any], layout: Layout) -> Job:
    # Set before NumPy loads: BLAS threads only compete with the workers, and are slow to start.
    for library in ("OMP", "OPENBLAS", "MKL"):
        os.environ.setdefault(f"{library}_NUM_THREADS", "1")
    job = Job(verb, db.absolute(), params and params.absolute(), options, layout)
    click.get_current_context().call_on_close(job.close)
    job.open()
    return job


def _write_many(
    job: Job, rows: Iterator[Row], workers: int | None, scheduler: str | None, output: Path | None
) -> None:
    from disambig.batch.stream import Workers, run_batch

    run_batch(job, rows, Workers(workers, scheduler), output)


def _write_one(job: Job, values: dict[str, Any], output: Path | None) -> None:
    row = Row(1, values, {})
    if job.layout.format == "parquet":
        _write_many(job, iter([row]), 1, None, output)
        return
    done = job([row])
    if not (done.errors and job.layout.format == "table"):
        with open_output(output, job.layout.format) as stream:
            stream.write(job.layout.header() + done.output)
    if done.errors:
        wsd, word = job.open(), values["word"]
        known = wsd.senses(word)
        raise UserError(done.errors[0][1] if known else _unknown(word, wsd.near_matches(word)))


def _unknown(word: str, near: Sequence[str]) -> str:
    advice = f"Near matches: {', '.join(near)}" if near else "It has no near matches."
    return f"The database lists no senses of {word}. {advice}"
