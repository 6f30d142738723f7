"""`sql` and `serve`."""

import re
from collections.abc import Sequence
from pathlib import Path

import click

import disambig
from disambig.cli.options import db_option, output_options, params_option, text
from disambig.files.writer import write_rows
from extract.errors import UserError


@click.command(context_settings={"ignore_unknown_options": True})  # SQL may open with `--`
@click.argument("query", type=text, required=False)
@click.argument("args", metavar="[ARG]...", type=text, nargs=-1)
@db_option
@output_options("parquet", "solr")
def sql(query: str | None, args: Sequence[str], db: Path, format: str, output: Path | None) -> None:
    """Run a named query or any SQL, read-only. With no QUERY, list the named ones.

    Each ARG is bound to a parameter of the query, in order.

    \b
    Examples:
      disambig sql
      disambig sql inventory ラム
      disambig sql "SELECT title, lead_sentence FROM articles WHERE title LIKE ?" "ラム%"
    """
    from disambig import queries
    from disambig.cli.query_output import write_result

    for argument in (query or "", *args):
        if re.fullmatch(r"--[a-z][\w-]*(=\S*)?", argument):
            raise click.NoSuchOption(argument)
    if query is not None:
        write_result(queries.query(db, query, *args), format, output)
        return
    if format in ("parquet", "solr"):
        raise click.UsageError(f"--format {format} needs a QUERY.")
    listing = [
        {"name": each.name, "arguments": each.usage, "description": each.description}
        for each in queries.named_queries().values()
    ]
    write_rows(listing, list(listing[0]), format, output)


@click.command()
@db_option
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    default=8000,
    help="Default: 8000. With 0, any free port.",
)
@params_option
def serve(db: Path, port: int, params: Path | None) -> None:
    """Serve a page and a JSON API on this machine, until Ctrl-C.

    \b
    Example:
      disambig serve --port 8000
    """
    try:
        from disambig.server.app import serve
    except ModuleNotFoundError as error:
        advice = "pip install 'jawiki-wsd[serve]'"
        raise UserError(f"`disambig serve` needs {error.name}: {advice}") from None
    with disambig.open(db, params) as wsd:
        serve(wsd, port)
