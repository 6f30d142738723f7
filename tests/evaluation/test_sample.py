"""`disambig-eval sample`, and the way back through `questions`."""

import csv
import io
from collections import Counter

import pytest
from commands import json_lines, write_json_lines
from wikis import build_database

from extract.errors import UserError

TEXTS = [f"{n}番の{word}について" for n in range(30) for word in ("ラム", "バス", "プログラム")]


def rows_of(sheet):
    return list(csv.DictReader(io.StringIO(sheet.decode("utf-8-sig"), newline="")))


@pytest.fixture
def draw(evaluate, wiki_db, tmp_path):
    def run(texts, *options):
        file = write_json_lines(tmp_path / "posts.jsonl", [{"text": text} for text in texts])
        return rows_of(evaluate(wiki_db, "sample", file, *options).stdout_bytes)

    return run


def test_a_sheet_is_labelled_in_excel_and_scored_on_a_newer_dump(
    evaluate, wiki_db, pages, tmp_path
):
    typed = {
        "=1+1はラムの肉の値段": "2",
        "歌手のラムが好き": "ラム#5",
        "猫のラム": "0",
        "停留所のバス": "乗合自動車",
        "バスとは": "",
    }
    posts = write_json_lines(
        tmp_path / "posts.jsonl", [{"質問": text} for text in [*typed, "無関係"]]
    )
    sheet = tmp_path / "sheet.csv"
    evaluate(wiki_db, "sample", posts, "-o", sheet)
    assert sheet.read_bytes().startswith(b"\xef\xbb\xbf")
    rows = rows_of(sheet.read_bytes())
    (formula,) = (row for row in rows if "1+1" in row["text"])
    assert formula["text"] == "'=1+1はラムの肉の値段"
    assert "2. 子羊 - 若い羊の肉。 (ラム#3)" in formula["candidates"].split("\n")

    with sheet.open("w", encoding="cp932", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(row | {"gold": typed[row["text"].lstrip("'")]} for row in rows)
    newer = build_database(tmp_path, pages | {"ラム": "\n" + pages["ラム"]})
    answers = tmp_path / "answers.jsonl"
    result = evaluate(newer, "questions", sheet, "--encoding", "cp932", "--predictions", answers)
    assert result.tables["summary"][0]["unlabelled"] == 1
    assert {row["text"]: row["gold"] for row in json_lines(answers.read_text("utf-8"))} == {
        "=1+1はラムの肉の値段": ["ラム#4"],
        "歌手のラムが好き": ["ラム#6"],
        "猫のラム": [],
        "停留所のバス": ["バス#2"],
    }

    labels = sheet.read_bytes()
    with pytest.raises(UserError, match="may hold labels"):
        evaluate(wiki_db, "sample", posts, "-o", sheet)
    assert sheet.read_bytes() == labels


def test_the_draw_depends_on_the_seed_and_not_on_order_or_repeats(draw):
    def texts(*arguments):
        return [row["text"] for row in draw(*arguments, "--size", 8)]

    assert len(set(texts(TEXTS))) == 8
    assert texts(TEXTS) == texts(TEXTS[::-1] * 7) != texts(TEXTS, "--seed", 1)


def test_chosen_words_and_a_quota_for_each(draw):
    assert Counter(row["word"] for row in draw(TEXTS)) == {"ラム": 30, "バス": 30}
    assert Counter(row["word"] for row in draw(TEXTS, "--per-word", 4)) == {"ラム": 4, "バス": 4}
    assert [row["word"] for row in draw(["ﾗﾑ肉", "バス停"], "--word", "ラム")] == ["ﾗﾑ"]
    with pytest.raises(UserError, match="Did you mean ラム"):
        draw(TEXTS, "--word", "ラムー")
    with pytest.raises(UserError, match="None of the 1 questions"):
        draw(["無関係"])


def test_openliveq_is_read_as_it_comes(evaluate, wiki_db, tmp_path):
    cells = ["OLQ-0001", "1", "q123", "お酒の質問", "抜粋", "解決済み", "2016/11/1 1:00", "2", "30"]
    cells += ["料理 > 酒", '"ラムは甘いですか', "バスに乗ると酔います"]
    (tmp_path / "data.tsv").write_bytes("\t".join(cells).encode() + b"\n")
    (row,) = rows_of(evaluate(wiki_db, "sample", tmp_path / "data.tsv").stdout_bytes)
    assert (row["id"], row["word"], row["text"]) == (
        "q123",
        "ラム",
        'お酒の質問\n"ラムは甘いですか',
    )
