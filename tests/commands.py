"""Running `disambig` in tests: in this process, which is quick, or as a user does."""

import json

from click.testing import CliRunner

from disambig.cli.group import disambig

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
