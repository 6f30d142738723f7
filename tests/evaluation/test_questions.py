"""`disambig-eval questions`."""

import csv
import json

import numpy as np
import openpyxl
import pytest
from commands import json_lines, write_json_lines
from wikis import build_database

import disambig
from eval.cli import disambig_eval
from eval.senses.fitting import Evidence, decide, fit_staged
from eval.senses.study import METHODS, Design, cross_validate, deal
from extract.errors import UserError


@pytest.fixture(scope="module")
def study(evaluate, wiki_db, labelled, tmp_path_factory):
    folder = tmp_path_factory.mktemp("study")
    file = write_json_lines(folder / "labelled.jsonl", labelled)
    outputs = ["--predictions", folder / "answers.jsonl", "--save-params", folder / "params.json"]
    result = evaluate(wiki_db, "questions", file, *outputs)
    result.folder, result.file = folder, file
    result.answers = json_lines((folder / "answers.jsonl").read_text("utf-8"))
    return result


def test_table_1_has_both_accuracies_of_every_method(study):
    rows = {row["method"]: row for row in study.tables["table1"]}
    assert list(rows) == list(METHODS)
    assert (rows["first"]["accuracy_1"], rows["first"]["accuracy_2"]) == (4 / 8, 4 / 10)
    # Five glosses share a word with their question, and the other five questions get "none".
    assert (rows["gloss"]["accuracy_1"], rows["gloss"]["accuracy_2"]) == (5 / 8, 7 / 10)
    assert rows["staged"]["accuracy_1"] == 1
    assert "BM25" in rows["search"]["name"]
    assert rows["staged"]["p_2"] is None
    assert rows["first"]["p_2"] == 0.5  # it loses on both words


def test_the_tables_add_up_to_the_predictions(study):
    for row in study.tables["table1"]:
        own = [answer for answer in study.answers if answer["method"] == row["method"]]
        right = [answer["sense"] in (answer["gold"] or [None]) for answer in own]
        assert right == [answer["right"] for answer in own]
        assert row["accuracy_2"] == pytest.approx(np.mean(right))
        assert all(answer["evidence"]["candidates"] for answer in own)
        for word in study.tables["by_word"]:
            of_word = [answer["right"] for answer in own if answer["word"] == word["word"]]
            assert word[row["method"]] == pytest.approx(np.mean(of_word), abs=1e-5)
    staged = [answer for answer in study.answers if answer["method"] == "staged"]
    for row in study.tables["table2"][:-1]:
        stage = (int(row["stage"][0]), "none" in row["stage"])
        right = [a["right"] for a in staged if (a["stage"], a["sense"] is None) == stage]
        assert (row["right"], row["wrong"]) == (right.count(True), right.count(False))


def test_the_default_method_answers_as_resolve_does(study, wiki_db, labelled):
    with disambig.open(wiki_db) as wsd:
        expected = [answer["sense"] for answer in wsd.resolve_many(labelled)]
    assert [a["sense"] for a in study.answers if a["method"] == "default"] == expected


def test_resolve_takes_the_fitted_parameters(study, wiki_db, labelled):
    with disambig.open(wiki_db, study.folder / "params.json") as wsd:
        answers = [answer["sense"] for answer in wsd.resolve_many(labelled, method="staged")]
    assert answers == [(row["gold"] or [None])[0] for row in labelled]


def test_a_workbook_and_excels_csv_with_japanese_headings(evaluate, wiki_db, study, labelled):
    rows = [["多義語", "タイトル", "本文", "正解"]]
    for row in labelled:
        title, _, body = row["text"].partition(row["word"])
        rows.append([row["word"], title, row["word"] + body, ";".join(row["gold"]) or "なし"])
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(study.folder / "book.xlsx")
    with (study.folder / "excel.csv").open("w", encoding="cp932", newline="") as file:
        csv.writer(file).writerows(rows)
    for file, *how in (["book.xlsx"], ["excel.csv", "--encoding", "cp932"]):
        assert evaluate(wiki_db, "questions", study.folder / file, *how).tables == study.tables


def test_rows_that_cannot_be_scored_are_counted_and_reported(evaluate, wiki_db, study, labelled):
    asked = {"word": "ラム", "text": "ラムとは"}
    faulty = [
        asked,
        asked | {"gold": None},
        asked | {"gold": ""},
        asked | {"gold": "ラム#40"},
        asked | {"gold": "ラム#2", "text": "ラムとラム", "start": 1},
        asked | {"gold": "ラム#2", "word": "ウォッカ"},
    ]
    file = write_json_lines(study.folder / "faulty.jsonl", labelled + faulty)
    result = evaluate(wiki_db, "questions", file)
    (summary,) = result.tables["summary"]
    assert (summary["questions"], summary["unlabelled"], summary["unusable"]) == (10, 3, 3)
    assert result.tables["table1"] == study.tables["table1"]
    assert "row 14: ラム: the database has no such sense as 'ラム#40'" in result.stderr
    assert "row 15: ラム: the text does not have the word at 1" in result.stderr
    assert "row 16: ウォッカ: the database has no such word" in result.stderr
    with pytest.raises(UserError, match="no row to score: 3 not labelled yet, 3 unusable"):
        evaluate(wiki_db, "questions", write_json_lines(file, faulty))


def test_a_shifted_offset_is_mended_where_the_word_stands_once(evaluate, wiki_db, study, labelled):
    rows = [row | {"start": row["text"].index(row["word"]) + 1} for row in labelled]
    file = write_json_lines(study.folder / "shifted.jsonl", rows)
    assert evaluate(wiki_db, "questions", file).tables == study.tables


def test_labels_follow_their_keys_to_a_newer_dump(evaluate, study, pages, tmp_path):
    edited = pages["ラム"].replace("* [[ラム酒]]", "* [[新語]] - 追加。\n* [[ラム酒]]")
    newer = build_database(tmp_path, pages | {"ラム": edited.replace("軍艦", "戦艦")})
    columns = ("word", "text", "gold", "gold_key")
    rows = [{c: a[c] for c in columns} for a in study.answers if a["method"] == "first"]
    file = write_json_lines(tmp_path / "old.jsonl", rows)
    result = evaluate(newer, "questions", file, "--predictions", tmp_path / "new.jsonl")
    gold = {a["text"]: a["gold"] for a in json_lines((tmp_path / "new.jsonl").read_text("utf-8"))}
    assert gold["サトウキビのラムを飲んだ"] == ["ラム#3"]
    assert "軍艦のラムとは" not in gold
    assert "row 5" in result.stderr


def test_folds_are_seeded_even_and_keep_words_whole_on_request():
    words = np.repeat(np.arange(20), 5)
    folds = deal(words, Design())
    assert np.bincount(folds).tolist() == [20] * 5
    assert (folds == deal(words, Design())).all()
    assert (folds != deal(words, Design(seed=1))).any()
    by_word = deal(words, Design(fold_by="word")).reshape(20, 5)
    assert (by_word == by_word[:, :1]).all()
    assert len(set(by_word[:, 0])) == 5


def random_evidence(size):
    random = np.random.default_rng(0)
    gold = np.eye(4, 3, dtype=bool)[random.integers(4, size=size)].ravel()
    columns = {name: random.random(len(gold)) * 0.1 for name in "xyz"}
    columns["z"] += 0.3 * gold
    return Evidence(np.arange(size + 1) * 3, columns | {"L": np.ones(len(gold))}, gold)


def test_fitting_finds_the_telling_text_and_a_threshold_for_none():
    training, test = np.split(np.arange(400), 2)
    evidence = random_evidence(400)
    method, unseen = fit_staged(evidence.take(training)), evidence.take(test)
    assert unseen.right(decide(method, unseen).choices).mean() > 0.95


def test_a_folds_own_labels_do_not_affect_its_answers():
    evidence, folds = random_evidence(40), np.arange(40) % 2
    inside = np.repeat(folds == 0, 3)
    changed = Evidence(evidence.offsets, evidence.columns, evidence.gold & ~inside)
    before, after = (
        cross_validate(each, folds, fit_staged).choices for each in (evidence, changed)
    )
    assert (before == after)[folds == 0].all()
    assert (before != after)[folds == 1].any()


def test_tables_as_markdown_latex_and_json(evaluate, wiki_db, study):
    for name in ("tables.md", "tables.tex", "tables.json"):
        evaluate(wiki_db, "questions", study.file, "-o", study.folder / name)
    assert "| First sense | 0.500 (" in (study.folder / "tables.md").read_text("utf-8")
    assert "First sense & 0.500 (" in (study.folder / "tables.tex").read_text("utf-8")
    whole = json.loads((study.folder / "tables.json").read_bytes())
    assert whole["table1"]["rows"] == study.tables["table1"]


@pytest.mark.parametrize("option", ["--output", "--predictions", "--save-params"])
def test_no_output_replaces_the_labels(evaluate, wiki_db, study, option):
    before = study.file.read_bytes()
    assert evaluate(wiki_db, "questions", study.file, option, study.file).exit_code == 2
    assert study.file.read_bytes() == before


def test_every_help_has_an_example():
    assert list(disambig_eval.commands) == ["sample", "questions", "links", "allwords"]
    for name, command in disambig_eval.commands.items():
        assert f"  disambig-eval {name}" in command.help
