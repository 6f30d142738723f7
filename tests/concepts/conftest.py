"""A small thesaurus in the real format of 分類語彙表, and a model trained with it."""

import shutil

import numpy as np
import pytest

from disambig.training import train

# 分類項目, 分類番号, 段落番号, レコード種別, 見出し, 見出し本体, 読み
RECORDS = [
    ("専門的職業", "1.2410", 1, "A", "犬（いぬ）", "犬", "いぬ"),
    ("専門的職業", "1.2410", 1, "A", "スパイ", "スパイ", "すぱい"),
    ("専門的職業", "1.2410", 2, "A", "探偵", "探偵", "たんてい"),
    ("専門的職業", "1.2410", 99, "A", "＊", "＊", "＊"),
    ("専門的職業", "1.2410", 3, "A", "医者", "医者", "いしゃ"),
    ("人物", "1.2340", 1, "A", "－屋（や）", "－屋", "や"),
    (
        "成立",
        "1.1220",
        1,
        "B",
        "市立（しりつ・いちりつ）",
        "市立",
        "しりつ・いちりつ",
    ),
    ("成立", "1.1220", 1, "1", "市立（しりつ）", "市立", "しりつ"),
    ("成立", "1.1220", 1, "2", "市立（いちりつ）", "市立", "いちりつ"),
    ("固有地名", "1.2590", 1, "A", "タイ", "タイ", "たい"),
    ("哺乳類", "1.5501", 1, "A", "いぬ", "いぬ", "いぬ"),
    ("哺乳類", "1.5501", 1, "A", "猫", "猫", "ねこ"),
    ("哺乳類", "1.5501", 2, "A", "馬", "馬", "うま"),
    ("魚類", "1.5504", 1, "A", "鯛", "鯛", "たい"),
    ("行為", "2.3430", 1, "A", "する", "する", "する"),
    ("食生活", "2.3331", 1, "A", "食べる", "食べる", "たべる"),
    ("安全", "1.1346", 1, "A", "安全", "安全", "あんぜん"),
    ("安全", "3.1346", 1, "A", "安全", "安全", "あんぜん"),
]
WORDS = ["警察", "の", "だ", "に", "餌", "を", "庭", "で", "が", "走る", "敵", "は"]
CORPUS = [
    "彼は警察のスパイだ。",
    "敵の探偵が走る。",
    "庭で猫に餌をやる。",
    "馬に餌をやる。",
    "庭の医者だ。",
]


@pytest.fixture(scope="session")
def bunruidb(tmp_path_factory):
    lines = (
        f"{n:06},{n:05},{kind},体,部門,中項目,{label},{number},{paragraph:02},01,{n:02},"
        f"{heading},{bare},{reading},{reading[::-1]}\r\n"
        for n, (label, number, paragraph, kind, heading, bare, reading) in enumerate(RECORDS, 1)
    )
    path = tmp_path_factory.mktemp("thesaurus") / "bunruidb.txt"
    path.write_bytes("".join(lines).encode("cp932"))
    return path


@pytest.fixture(scope="session")
def training_files(bunruidb):
    vectors, corpus = bunruidb.with_name("vectors.txt"), bunruidb.with_name("corpus.txt")
    rows = zip(WORDS, np.random.default_rng(0).normal(size=(len(WORDS), 8)), strict=True)
    lines = [f"{len(WORDS)} 8", *(f"{word} {' '.join(map(str, row))}" for word, row in rows)]
    vectors.write_bytes("\n".join(lines).encode())
    corpus.write_bytes("\n".join(CORPUS * 3).encode())
    return {"thesaurus": bunruidb, "vectors": vectors, "corpus": [corpus]}


@pytest.fixture(scope="session")
def concept_db(sample_db, training_files, tmp_path_factory):
    db = shutil.copy(sample_db, tmp_path_factory.mktemp("concepts"))
    train(db, **training_files, workers=1)
    return db
