"""The commands under `disambig`. Each imports what it needs when it runs."""

from pathlib import Path

import click

from disambig.cli import database, train, words


class _InOrderOfUse(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


@click.group(
    cls=_InOrderOfUse,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="jawiki-wsd")
def disambig() -> None:
    """Pick the senses of Japanese words, from a database that `extract` made.

    \b
    Example:
      disambig demo
    """


@disambig.command()
@click.option(
    "--keep",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="FOLDER",
    help="Leave the sample wiki, its database and its model in this new folder.",
)
def demo(keep: Path | None) -> None:
    """Show the whole product on a small sample wiki.

    \b
    Examples:
      disambig demo
      disambig demo --keep sample
    """
    from disambig.demo import demo
    from disambig.files.terminal import Screen

    for line in demo(Screen.of(None), keep):
        click.echo(line)


for command in (train.train, words.senses, words.resolve, words.tag, database.sql, database.serve):
    disambig.add_command(command)
