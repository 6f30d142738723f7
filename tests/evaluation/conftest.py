import json

import pytest
from click.testing import CliRunner

from eval.cli import disambig_eval


@pytest.fixture(scope="session")
def evaluate():
    """Runs `disambig-eval`. The result also has `.tables`: the JSON Lines, by table."""

    def run(db, *args, stdin=None):
        arguments = [*map(str, args), "--db", str(db)]
        result = CliRunner().invoke(disambig_eval, arguments, stdin, catch_exceptions=False)
        result.tables = {}
        for line in result.stdout.split("\n"):
            if line.startswith('{"table"'):
                row = json.loads(line)
                result.tables.setdefault(row.pop("table"), []).append(row)
        return result

    return run
