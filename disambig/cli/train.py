"""`train`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from disambig.cli.options import FILE, db_option, workers_option


@click.command()
@db_option
@click.option(
    "--thesaurus", type=FILE, help="分類語彙表's bunruidb.txt. Default: Sudachi's synonym groups."
)
@click.option(
    "--vectors",
    type=FILE,
    help="A word2vec or gensim file, such as chiVe. Default: learn them from the articles.",
)
@click.option(
    "--corpus",
    type=FILE,
    multiple=True,
    help="Plain text in UTF-8 to learn from, beside the articles. More files may follow it.",
)
@click.argument("more", metavar="", type=FILE, nargs=-1)
@click.option("--again", is_flag=True, help="Use the files of the last training, unless given.")
@workers_option
def train(db: Path, corpus: Sequence[Path], more: Sequence[Path], **options: Any) -> None:
    """Prepare concepts, word vectors and the sense index, in a folder beside the database.

    \b
    Examples:
      disambig train
      disambig train --thesaurus bunruidb.txt --vectors chive-1.2-mc90.kv --corpus news/*.txt
      disambig train --again
    """
    if more and not corpus:
        raise click.UsageError(f"Say what {more[0]} is: --db, --thesaurus, --vectors or --corpus.")
    from disambig import training

    click.echo(training.train(db, corpus=[*corpus, *more], progress=True, **options), err=True)
