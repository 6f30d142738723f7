"""The `disambig-eval` command. Each subcommand imports what it needs when it runs."""

import click

from eval.cli import allwords, senses
from extract.command import run


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="jawiki-wsd")
def disambig_eval() -> None:
    """Run the experiments of both papers on your own files, or on your dump's links.

    \b
    Example:
      disambig-eval links
    """


for command in (senses.sample, senses.questions, senses.links, allwords.allwords):
    disambig_eval.add_command(command)


def main() -> None:
    run(disambig_eval)
