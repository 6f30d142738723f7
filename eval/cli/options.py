"""What the subcommands share."""

from pathlib import Path

import click

from disambig.cli.options import Decorator
from disambig.files.terminal import plain

seed_option = click.option(
    "--seed",
    type=click.IntRange(0, 2**32 - 1),
    metavar="N",
    default=0,
    help="Of everything random. Default: 0.",
)


def file_option(name: str, help: str) -> Decorator:
    return click.option(name, type=click.Path(dir_okay=False, path_type=Path), help=help)


def note(message: str) -> None:
    click.echo(plain(message), err=True)
