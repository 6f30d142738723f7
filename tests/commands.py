"""Running `disambig` in tests: in this process, which is quick, or as a user does."""

import json
import subprocess
import sys
from contextlib import contextmanager

from click.testing import CliRunner

from disambig.cli.group import disambig

PROGRAM = [sys.executable, "-c", "from disambig.cli import main; main()"]
QUESTIONS = [
    {"id": "a", "word": "ラム", "text": "サトウキビから作るラムで、カクテルを作りたい"},
    {"id": "b", "word": "タイ", "text": "🍣タイの刺身と塩焼きが食べたい"},
    {"id": "c", "word": "マウス", "text": "パソコンのマウスをクリックしても動かない"},
]


def run(db, *args, stdin=None):
    """The result of a command. A `UserError` is raised, as `pytest.raises` expects."""
    arguments = [*map(str, args), "--db", str(db)]
    return CliRunner().invoke(disambig, arguments, input=stdin, catch_exceptions=False)


def json_lines(text):
    return [json.loads(line) for line in text.split("\n") if line]


def write_json_lines(path, rows):
    path.write_bytes("".join(json.dumps(row) + "\n" for row in rows).encode())
    return path


@contextmanager
def serving(db):
    """The address of `disambig serve` on a free port."""
    command = [*PROGRAM, "serve", "--db", str(db), "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8") as server:
        try:
            line = server.stderr.readline()
            assert line.startswith("Serving"), line + server.stderr.read()
            yield line.split(" at ")[1].split("/ ")[0]
        finally:
            server.terminate()
