"""The `extract` command."""

import gc
import os
import sys

import click

import extract
from extract.command import run


@click.command(context_settings={"help_option_names": ["-h", "--help"]})
@click.argument("dumps", metavar="DUMP...", nargs=-1, required=True)
@click.option("-o", "--output", default="jawiki.duckdb", show_default=True, metavar="FILE",
              help="The database to write.")  # fmt: skip
@click.option("--workers", type=click.IntRange(min=1), metavar="N",
              help="Processes that parse pages.  [default: one a core, at most 8]")  # fmt: skip
@click.option(
    "--force", is_flag=True, help="Replace an existing database, once the new one is whole."
)
@click.option("--allow-partial", is_flag=True, help="Keep the good pages of a cut or damaged dump.")
@click.version_option(package_name="jawiki-wsd")
def command(
    dumps: tuple[str, ...], output: str, workers: int | None, force: bool, allow_partial: bool
) -> None:
    """Turn a Wikipedia dump into a DuckDB file of articles and senses.

    Each DUMP is a pages-articles file, or one of its numbered parts: bz2, multistream bz2, gz
    or plain XML. A dash reads standard input. After an interruption, the same command
    continues where it stopped.

    \b
    Examples:
      extract jawiki-latest-pages-articles.xml.bz2
      extract jawiki-*-pages-articles[1-9].xml-p*.bz2 -o wiki.duckdb --workers 4
    """
    try:
        summary = extract.extract(
            dumps, output, workers=workers, force=force, allow_partial=allow_partial, progress=True
        )
    except KeyboardInterrupt:
        click.echo("Interrupted. The same command continues where it stopped.", err=True)
        sys.exit(130)
    click.echo(summary, err=True)


def main() -> None:
    # PyArrow and DuckDB import these whenever they are installed, which takes most of a second
    # in each process. Extraction uses neither.
    for name in ("numpy", "pandas"):
        sys.modules.setdefault(name, None)  # type: ignore[arg-type]
    # Chunks need the same few megabytes again and again. Once glibc has freed a block this
    # large, it keeps smaller ones for reuse, where each would cost its page faults anew.
    bytes(30 << 20)
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")
    gc.set_threshold(100_000)  # parsing makes many tuples, and hardly any cycle
    run(command)
