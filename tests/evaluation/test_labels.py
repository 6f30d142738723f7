"""What a label in the gold column means."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from eval.questions.labels import Labels, as_keys, keys_cell, parts_of


def sense(sense_id, key, article=None, section=None):
    return {"sense_id": sense_id, "sense_key": key, "article": article, "link_section": section}


SENSES = [
    sense("ラム#2", "ラム酒", "ラム酒"),
    sense("ラム#3", "子羊", "子羊"),
    sense("ラム#4", "船首、体当たり用の武装。"),
    sense("ラム#5", "記憶装置#主記憶", "記憶装置", "主記憶"),
    sense("ラム (曖昧さ回避)#6", "RAM", "RAM"),
    sense("ラム (曖昧さ回避)#7", "Ram", "Ram"),
]
LABELS = Labels(SENSES, {"ラム#2": ["ラム酒", "ラム・リキュール"]})


def read(cell, keys=None):
    gold, problems = LABELS.read(parts_of(cell), keys)
    return gold and {int(sense_id.split("#")[1]) for sense_id in gold}, problems


@pytest.mark.parametrize(
    ("cell", "lines"),
    [
        ("ラム#2", {2}),
        (" ﾗﾑ＃２ ", {2}),
        ("ラム酒", {2}),
        ("ラム・リキュール", {2}),
        ("船首、体当たり用の武装。", {4}),
        ("記憶装置#主記憶", {5}),
        ("記憶装置", {5}),
        ("Ram", {7}),
        ("ラム_(曖昧さ回避)#6", {6}),
        (["ラム#2", "子羊"], {2, 3}),
        ('["ラム#2", "ラム#3"]', {2, 3}),
        ("['ラム#2', 'ラム#3']", {2, 3}),
        ("ラム酒; 船首、体当たり用の武装。", {2, 4}),
        ("ラム酒、子羊", {2, 3}),
        ("ラム#2|ラム#3", {2, 3}),
        ("ラム#2 | ラム#3", {2, 3}),
        ("ラム (曖昧さ回避)#6 ラム#3", {3, 6}),
        ("ラム#2\r\nラム#3", {2, 3}),
        *((mark, set()) for mark in ([], "[]", "none", "NONE", "なし", "該当なし")),
    ],
)
def test_a_label_as_people_type_it(cell, lines):
    assert read(cell) == (lines, [])


@pytest.mark.parametrize("cell", [None, "", "　", "NA", "nan", [""], [None]])
def test_an_empty_cell_is_not_yet_labelled(cell):
    assert parts_of(cell) is None


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ("ラム#99", "no such sense"),
        ("2", "no such sense"),  # without a sheet, a line or a place in the list?
        ("-", "no such sense"),
        ("ram", "could be any of"),
        ("none; ラム#2", "both none"),
        ("ラム酒、その銘柄のこと", "no such sense"),  # a lost key that starts with a title
        ("ラム酒 | 子羊", "no such sense"),  # a lost key made of two titles
    ],
)
def test_a_doubtful_label_is_never_read_as_a_sense(cell, cause):
    gold, (problem,) = read(cell)
    assert gold is None
    assert cause in problem


def test_one_lost_sense_of_several_is_reported():
    assert read("ラム#2, ラム#99") == ({2}, ["the database has no such sense as 'ラム#99'"])


OLD = {"ラム#2": "子羊", "ラム#3": "消えた語義", "ラム#9": "ラム酒"}


@pytest.mark.parametrize(
    ("cell", "lines"),
    [("1", {3}), ("１", {3}), (3.0, {2}), ("1,3", {2, 3}), ("1 3", {2, 3}), (0, set())],
)
def test_numbers_count_the_sheets_own_candidates(cell, lines):
    assert read(cell, OLD) == (lines, [])


def test_ids_of_an_older_dump_follow_their_keys():
    assert read("ラム#2", OLD) == ({3}, [])
    assert read("ラム#9", OLD) == ({2}, [])
    for lost in ("ラム#3", "2", "ラム#4", "4"):  # each id is some other sense today
        assert read(lost, OLD)[0] is None


def test_a_number_that_is_also_a_title_is_refused():
    labels = Labels([sense("数#2", "整数", "整数"), sense("数#3", "1", "1")], {})
    assert labels.read(["1"], {"数#2": "整数", "数#3": "1"}).gold is None


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text(st.characters(exclude_categories=["Cs"])) | st.text('〜−𠮷é\\"ラム'))
def test_keys_survive_being_saved_as_cp932(key):
    saved = keys_cell([sense("語#1", key)]).encode("cp932").decode("cp932")
    assert as_keys(saved) == {"語#1": key}


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from([*"[]'\",;|、 \n#0123\0{", "ラム#", "none", "子羊"])).map("".join))
def test_any_cell_gives_known_senses_or_a_problem(cell):
    if (parts := parts_of(cell)) is not None:
        gold, problems = LABELS.read(parts, OLD)
        assert problems if gold is None else gold <= {each["sense_id"] for each in SENSES}
