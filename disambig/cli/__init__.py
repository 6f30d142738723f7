"""The `disambig` command."""

import sys


class _WithoutPandas:
    """DuckDB and PyArrow import pandas whenever they can, which takes half a second."""

    def find_spec(self, name: str, *_: object, **__: object) -> None:
        if name == "pandas":
            raise ModuleNotFoundError("The commands do not use pandas.", name=name)


def main() -> None:
    from disambig.cli.group import disambig
    from extract.command import run

    if sys.argv[1:2] not in (["train"], ["demo"]) and not any("--scheduler" in a for a in sys.argv):
        sys.meta_path.insert(0, _WithoutPandas())
    run(disambig)
