"""The options that `disambig` and `disambig-eval` commands share."""

import functools
import io
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from disambig.files.columns import option_name
from disambig.files.fields import Field
from disambig.files.source import INPUT_FORMATS, Source
from disambig.files.writer import FORMATS, choose_format

Command = Callable[..., Any]
Decorator = Callable[[Command], Command]

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
FILE_OR_STDIN = click.Path(exists=True, dir_okay=False, allow_dash=True)


def text(argument: str) -> str:
    """The type of an argument that is text. Bytes that the locale cannot decode must be UTF-8."""
    return argument.encode(errors="surrogateescape").decode()


def stacked(*decorators: Decorator) -> Decorator:
    return lambda command: functools.reduce(lambda c, d: d(c), reversed(decorators), command)


db_option = click.option(
    "--db",
    type=click.Path(path_type=Path),
    default="jawiki.duckdb",
    show_default=True,
    help="The database that `extract` made.",
)
params_option = click.option(
    "--params", type=FILE, help="Parameters that `disambig-eval questions` fitted."
)
workers_option = click.option(
    "--workers",
    type=click.IntRange(1, 256),
    metavar="N",
    help="Processes. Default: one a core, at most 8.",
)


def output_options(*more_formats: str, default: str | None = None) -> Decorator:
    """`--format` and `--output`. The command gets `format`, always settled, and `output`."""
    formats = (*FORMATS, *more_formats)

    def settle(command: Command) -> Command:
        @functools.wraps(command)
        def settled(format: str | None, output: Path | None, **others: Any) -> Any:
            output = None if output == Path("-") else output
            format = choose_format(format, output, formats, default)
            if output:
                check_output(output, "--output", folder=format == "parquet")
            elif format == "parquet":
                raise click.UsageError("--format parquet needs --output.")
            return command(format=format, output=output, **others)

        return settled

    return stacked(
        click.option(
            "--format",
            type=click.Choice(formats, case_sensitive=False),
            help="Default: by the name of --output,"
            f" else {default or 'table on a terminal, else jsonl'}.",
        ),
        click.option(
            "-o",
            "--output",
            type=click.Path(path_type=Path),
            help="Write here, not to standard output.",
        ),
        settle,
    )


def check_output(path: Path, option: str, *, folder: bool = False) -> None:
    """Refuse, before the work, a path that cannot be written or that the command uses otherwise."""
    if path.is_dir() and not folder:
        raise click.UsageError(f"{option}: {path} is a folder, and this output is a file.")
    if not path.parent.is_dir():
        raise click.UsageError(f"{option}: there is no folder {path.parent}.")
    context = click.get_current_context()
    for parameter in context.command.params:
        value = context.params.get(parameter.name or "")
        is_other = isinstance(parameter.type, click.Path) and option not in parameter.opts
        if is_other and isinstance(value, str | Path) and Path(value).resolve() == path.resolve():
            raise click.UsageError(f"{option} would overwrite {value}, which this command uses.")


def input_options(*fields: Field, piped_unless: str | None = None) -> Decorator:
    """How to read a file with these fields.

    The command declares its own argument or option called `source`, of type FILE_OR_STDIN,
    and gets it as a `Source`, or None. With `piped_unless`, what is piped in is the source
    when neither it nor that other argument is given.
    """

    def gather(command: Command) -> Command:
        @functools.wraps(command)
        def gathered(source: str | None, **others: Any) -> Any:
            if piped_unless and others[piped_unless] is None and not sys.stdin.isatty():
                source = source or "-"
            given = {field: others.pop(f"{field.name}_column") for field in fields}
            columns = {
                field.name: value if field.joins else (value,)
                for field, value in given.items()
                if value
            }
            how = {name: others.pop(name) for name in ("encoding", "header", "sheet")}
            format = others.pop("input_format")
            described = Source(source, format, columns=columns, **how) if source else None
            return command(source=described, **others)

        return gathered

    return stacked(
        click.option(
            "--input-format",
            type=click.Choice(INPUT_FORMATS, case_sensitive=False),
            help="Default: by the file's name, else by its first lines.",
        ),
        click.option(
            "--encoding",
            type=_encoding,
            metavar="NAME",
            default="utf-8",
            help="Default: utf-8. Japanese Excel saves CSV as cp932.",
        ),
        *(
            click.option(
                option_name(field),
                type=text,
                metavar="COLUMN",
                multiple=field.joins,
                help=f"The name, or number from 1, of the {field.name} column."
                + (" Repeat it to join several." if field.joins else ""),
            )
            for field in fields
        ),
        click.option(
            "--header/--no-header",
            default=None,
            help="Whether a row names the columns. Needed only if they are given by number.",
        ),
        click.option("--sheet", type=text, metavar="NAME", help="The sheet of a workbook."),
        gather,
    )


def _encoding(name: str) -> str:
    try:
        io.TextIOWrapper(io.BytesIO(), name)
    except LookupError:
        raise ValueError(f"{name} is not an encoding. Try utf-8, cp932 or utf-16.") from None
    return name
