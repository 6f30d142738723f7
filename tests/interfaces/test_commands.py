import csv
import io
import os
import re
import shutil
import subprocess

import duckdb
import pyarrow.parquet as pq
import pytest
from commands import QUESTIONS, json_lines, run, write_json_lines

import disambig
from disambig.cli.group import disambig as cli
from eval.benchmarks.server import PROGRAM
from extract.errors import UserError

RUM = QUESTIONS[0]["text"]


@pytest.fixture
def questions(tmp_path):
    return write_json_lines(tmp_path / "questions.jsonl", QUESTIONS)


def test_the_commands_give_what_the_api_gives(sample_db, questions):
    with disambig.open(sample_db) as wsd:
        expected = {
            ("senses", "ラム"): wsd.senses("ラム"),
            ("resolve", "ラム", RUM, "--explain"): [wsd.resolve("ラム", RUM, explain=True)],
            ("resolve", "-i", questions, "--method", "staged"): list(
                wsd.resolve_many(QUESTIONS, method="staged")
            ),
            ("tag", RUM): [wsd.tag(RUM)],
            ("tag", "-i", questions): list(wsd.tag_many(QUESTIONS)),
        }
    for arguments, results in expected.items():
        assert json_lines(run(sample_db, *arguments).stdout) == results


@pytest.mark.parametrize("arguments", [["senses", "ラムー"], ["resolve", "ラムー", "ラムーを飲む"]])
def test_an_unknown_word_gets_near_matches(sample_db, arguments):
    with pytest.raises(UserError, match=r"no senses of ラムー\. Near matches: ラム"):
        run(sample_db, *arguments)


def test_bad_rows_do_not_stop_a_batch(sample_db):
    table = f"word,text\nぬぬ,ぬぬとは\nラム,\nラム,{RUM}\n"
    result = run(sample_db, "resolve", "--input", "-", stdin=table)
    rows = json_lines(result.stdout)
    assert ["error" in row for row in rows] == [True, False, False]
    assert rows[2]["article"] == "ラム酒"
    assert "No answer in 1 of 3 rows. The first is row 2" in result.stderr
    assert "No text in 1 of 3 rows. The first is row 3" in result.stderr


def test_one_word_through_plain_text(sample_db):
    result = run(sample_db, "resolve", "ラム", "--input", "-", stdin=f"{RUM}\n\n子羊の肉のラム\n")
    rows = json_lines(result.stdout)
    assert [(row["id"], row["article"]) for row in rows] == [(1, "ラム酒"), (3, "ラム (子羊)")]


def test_an_untrained_database_says_once_how_to_get_concepts(sample_db):
    result = run(sample_db, "tag", stdin="ラム\nタイ\n")
    assert len(json_lines(result.stdout)) == 2
    assert result.stderr.count("disambig train") == 1


def test_tag_keeps_to_words_and_confidence(sample_db, questions, tmp_path):
    def words(*options):
        result = run(sample_db, "tag", "-i", questions, "--mentions-only", *options)
        rows = json_lines(result.stdout)
        assert not any("tokens" in row for row in rows)
        return [each["word"] for row in rows for each in row["mentions"]], result.stderr

    (listing := tmp_path / "words.txt").write_bytes("ﾀｲ\r\n\r\nぬぬ\r\n".encode())
    found, notes = words("--words", listing, "--word", "ラム")
    assert found == ["ラム", "タイ"]
    assert "1 of the words: ぬぬ" in notes
    assert words("--min-confidence", "1")[0] == []


def test_columns_are_carried_and_stay_text_in_a_spreadsheet(sample_db, tmp_path):
    table = f"word,text,sense,memo\nラム,{RUM},mine,=1+1\n"
    output = tmp_path / "out.CSV"
    run(sample_db, "resolve", "-i", "-", "--keep-all", "--keep", "text", "-o", output, stdin=table)
    content = output.read_bytes().decode()
    assert content.startswith("\ufeffid,word,")
    (row,) = csv.DictReader(io.StringIO(content))
    assert (row["sense"], row["input_sense"]) == ("ラム#3", "mine")
    assert (row["text"], row["memo"]) == (RUM, "'=1+1")


def test_tsv_has_a_row_a_token_or_a_mention(sample_db):
    def rows(*options):
        text = run(sample_db, "tag", RUM, "--format", "tsv", *options).stdout
        return list(csv.DictReader(io.StringIO(text), delimiter="\t"))

    assert "".join(row["surface"] for row in rows()) == RUM
    assert [(row["surface"], row["sense"]) for row in rows() if row["sense"]] == [
        ("ラム", "ラム#3")
    ]
    assert [(row["word"], row["start"]) for row in rows("--mentions-only")] == [("ラム", "9")]


def test_conllu(sample_db):
    text = "「子羊の肉のラムだ。」と言う。次の 文\r\n終わり"
    blocks = run(sample_db, "tag", text, "--format", "conllu").stdout.split("\n\n")
    lines = [line for block in blocks for line in block.splitlines()]
    sentences = [line.removeprefix("# text = ") for line in lines if line.startswith("# text")]
    assert sentences == ["「子羊の肉のラムだ。」と言う。", "次の 文", "終わり"]
    words = {cells[1]: cells for line in lines if len(cells := line.split("\t")) > 1}
    assert {len(cells) for cells in words.values()} == {10}
    assert words["ラム"][3] == "NOUN"
    assert "Mention=B|Sense=ラム#4|SenseArticle=ラム%20(子羊)|" in words["ラム"][9]
    assert words["の"][9] == "TokenRange=16:17"


def test_a_terminal_gets_the_explanation_and_no_markup(sample_db):
    text = f"[bold]\x1b[2J{RUM}"
    shown = run(sample_db, "tag", text, "--explain", "--format", "table").stdout
    assert "[bold]\ufffd[2Jサトウキビから作る[ラム]で" in shown
    assert "stage 1" in shown
    assert any("ラム#3" in line and "サトウキビ," in line + "," for line in shown.splitlines())


def test_a_failed_run_keeps_the_old_output(sample_db, tmp_path):
    (output := tmp_path / "out.jsonl").write_text("old")
    with pytest.raises(UserError, match="row 2"):
        run(sample_db, "tag", "-o", output, stdin='{"text": "a"}\n{"text"\n')
    assert output.read_text() == "old"


def test_a_private_output_stays_private(sample_db, tmp_path):
    (output := tmp_path / "out.jsonl").touch(0o600)
    mode = output.stat().st_mode
    run(sample_db, "tag", RUM, "-o", output)
    assert (output.stat().st_mode, RUM in output.read_text("utf-8")) == (mode, True)


def test_mistaken_arguments_are_explained(sample_db, questions):
    for arguments, advice in {
        ("resolve", "ラム"): "Give WORD and TEXT",
        ("tag", "あ", "-i", questions): "Give TEXT or --input",
        ("tag", "-i", questions, "-o", questions): "would overwrite",
        ("tag", "あ", "-o", sample_db): "would overwrite",
        ("tag", "あ", "--format", "parquet"): "needs --output",
        ("tag", "-i", questions, "--encoding", "zip"): "not an encoding",
        ("sql", "summary", "--fromat", "csv"): "No such option",
        ("tag", "\udcff"): "Invalid value",
    }.items():
        result = run(sample_db, *arguments)
        assert (result.exit_code, advice in result.stderr) == (2, True), result.stderr


@pytest.mark.parametrize("name", cli.commands)
def test_every_command_has_an_example(name):
    assert f"  disambig {name}" in cli.commands[name].help.partition("Example")[2]


COMMANDS = [
    "senses ラム",
    "resolve ラム ラム",
    "tag ラム",
    "sql summary",
    "serve --port 0",
    "train",
]


@pytest.mark.parametrize("fault", ["does not exist", "not a jawiki-wsd", "newer format", "locked"])
def test_every_command_says_why_it_cannot_use_a_database(sample_db, tmp_path, fault):
    db = shutil.copy(sample_db, tmp_path)
    with duckdb.connect(db) as writer:
        if fault == "newer format":
            writer.execute("UPDATE metadata SET value = '99' WHERE key = 'format_version'")
        elif fault == "not a jawiki-wsd":
            writer.execute("DROP TABLE metadata")
        if fault != "locked":
            writer.close()
        for command in COMMANDS:
            with pytest.raises(UserError, match=fault):
                run(db + ".gone" * (fault == "does not exist"), *command.split())


def test_the_program_writes_parquet_and_loads_no_slow_library(trained_db, tmp_path):
    """It keeps pandas from PyArrow, which only a process of its own can show."""
    command = [PROGRAM[0], "-X", "importtime", *PROGRAM[1:], "tag", RUM, "--db", trained_db]
    done = subprocess.run([*command, "-o", tmp_path / "out.parquet"], capture_output=True)
    assert pq.read_table(tmp_path / "out.parquet")["text"].to_pylist() == [RUM]
    assert b"numpy" in done.stderr
    assert not re.search(rb"pandas\.|sklearn|gensim|duckdb|rich", done.stderr)


def test_a_closed_pipe_and_a_missing_database_end_without_a_traceback(sample_db, tmp_path):
    reading, writing = os.pipe()
    os.close(reading)
    command = [*PROGRAM, "senses", "ラム", "--db"]
    closed = subprocess.run([*command, sample_db], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (closed.returncode, closed.stderr) == (1, b"")
    missing = subprocess.run([*command, tmp_path / "none"], capture_output=True, text=True)
    assert missing.returncode == 1
    assert missing.stderr.startswith("Error: The database")
