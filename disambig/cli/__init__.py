"""The `disambig` command."""

import sys


def main() -> None:
    from disambig.cli.group import disambig
    from extract.command import run

    if sys.argv[1:2] not in (["train"], ["demo"]):
        # DuckDB and PyArrow import pandas whenever it is installed, which takes half a second.
        sys.modules.setdefault("pandas", None)  # type: ignore[arg-type]
    run(disambig)
