"""What the subcommands share."""

import functools
from pathlib import Path
from typing import Any

import click

from disambig.cli.options import Command, Decorator, check_output, stacked
from disambig.files.terminal import plain

seed_option = click.option(
    "--seed",
    type=click.IntRange(0, 2**32 - 1),
    metavar="N",
    default=0,
    help="Of everything random. Default: 0.",
)


def file_option(name: str, help: str) -> Decorator:
    """A further file to write, checked before the work starts."""

    def check(command: Command) -> Command:
        @functools.wraps(command)
        def checked(**values: Any) -> Any:
            if path := values[name.removeprefix("--").replace("-", "_")]:
                check_output(path, name)
            return command(**values)

        return checked

    path = click.Path(dir_okay=False, path_type=Path)
    return stacked(click.option(name, type=path, help=help), check)


def note(message: str) -> None:
    click.echo(plain(message), err=True)
