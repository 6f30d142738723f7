"""The default method, and the Python API around it."""

import pickle
import shutil

import numpy as np
import pytest
from commands import QUESTIONS
from wikis import build_database

import disambig
from disambig.training import train
from extract.errors import UserError

PAGE = "* [[青葉山 (宮城県)]] - 宮城県の山。\n* [[青葉山 (福井県)]] - 福井県の山。\n{{Aimai}}"
MOUNTAINS = {"青葉山": PAGE, "青葉山 (宮城県)": "山である。", "青葉山 (福井県)": "山である。"}


@pytest.fixture(scope="module", params=["sample_db", "trained_db"])
def wsd(request):
    with disambig.open(request.getfixturevalue(request.param)) as opened:
        yield opened


@pytest.mark.parametrize("linked", ["青葉山 (宮城県)", "青葉山 (福井県)"])
def test_editors_links_decide_until_the_context_speaks(tmp_path, linked):
    linking = {f"記事{n}": f"[[{linked}|青葉山]]が見える。" for n in range(30)}
    with disambig.open(build_database(tmp_path, MOUNTAINS | linking)) as wsd:
        assert wsd.resolve("青葉山", "青葉山に登った。")["article"] == linked
        assert wsd.resolve("青葉山", "福井県の青葉山に登った。")["article"] == "青葉山 (福井県)"


def test_word_vectors_find_a_sense_that_shares_no_word(tmp_path):
    pages = {"ラム": "* 羊の肉。\n* 軍艦の武器。\n{{Aimai}}"}
    groups = [["羊", "肉", "牧場", "料理"], ["軍艦", "武器", "海軍", "大砲"], ["星", "月", "空"]]
    noise = np.random.default_rng(0)
    lines = [
        f"{word} {' '.join(map(str, np.eye(8)[axis] + noise.normal(0, 0.02, 8)))}"
        for axis, group in enumerate(groups)
        for word in group
    ]
    (vectors := tmp_path / "v.txt").write_bytes("\n".join([f"{len(lines)} 8", *lines]).encode())
    (book := tmp_path / "b.txt").write_bytes(
        "1,1,A,体,,,星,1.5210,1,1,1,星,星,ほし,".encode("cp932")
    )
    db = build_database(tmp_path, pages)
    train(db, thesaurus=book, vectors=vectors, workers=1)
    with disambig.open(db) as wsd:
        assert wsd.resolve("ラム", "牧場のラムの料理")["sense"] == "ラム#1"
        result = wsd.resolve("ラム", "海軍のラムと大砲", explain=True)
    assert result["sense"] == "ラム#2"
    assert set(result["explanation"]["candidates"][0]["words"]) == {"海軍", "大砲"}


def test_a_clear_gloss_stops_early_and_a_foreign_topic_fits_nothing(wsd):
    clear = wsd.resolve("ラム", "サトウキビを原料とする蒸留酒のラムを買った。")
    assert (clear["article"], clear["stage"]) == ("ラム酒", 1)
    foreign = "裁判所のコートで、判事と検察官と弁護士が憲法の条文について議論した。"
    assert wsd.resolve("コート", foreign)["sense"] is None


@pytest.mark.parametrize("method", ["combined", "staged"])
def test_an_answer_does_not_depend_on_its_batch(wsd, method):
    alone = [next(wsd.resolve_many([row], method=method)) for row in QUESTIONS]
    assert list(wsd.resolve_many(QUESTIONS[::-1] * 3, method=method)) == alone[::-1] * 3


def test_rows_without_an_answer_do_not_stop_the_others(wsd):
    rows = [
        {"word": "ウォッカ", "text": "ウォッカ"},
        {"word": " ", "text": "ラム"},
        {"word": "ラム", "text": "ラム", "start": 1},
        {"word": "ラム", "text": ""},
        QUESTIONS[1],
    ]
    results = list(wsd.resolve_many(rows))
    assert ["error" in result for result in results] == [True, True, True, False, False]
    assert (results[-1]["id"], results[-1]["start"], results[-1]["article"]) == ("b", 1, "鯛")


def test_the_word_is_found_as_a_whole_word_in_any_width(wsd):
    assert wsd.resolve("タイ", "タイトルはタイの刺身")["start"] == 5
    found = wsd.resolve("サンバ", "踊るｻﾝﾊﾞ")
    assert (found["start"], found["end"]) == (2, 6)


def test_a_handle_pickles_as_its_path(wsd):
    data = pickle.dumps(wsd)
    assert len(data) < 1000
    with pickle.loads(data) as copy:
        assert list(copy.resolve_many(QUESTIONS)) == list(wsd.resolve_many(QUESTIONS))


def test_wrong_arguments_are_named(wsd):
    with pytest.raises(UserError, match="combined or staged"):
        wsd.resolve("ラム", "ラム", method="best")
    with pytest.raises(UserError, match="string as its text"):
        wsd.resolve("ラム", None)


def test_a_copied_database_keeps_its_model(trained_db, tmp_path):
    shutil.copytree(trained_db.parent, tmp_path / "copy", copy_function=shutil.copy)
    with disambig.open(tmp_path / "copy" / trained_db.name) as wsd:
        assert wsd.trained
