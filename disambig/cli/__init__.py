"""The `disambig` command."""


def main() -> None:
    from disambig.cli.group import disambig
    from extract.command import run

    run(disambig)
