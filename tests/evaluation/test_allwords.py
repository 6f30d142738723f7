"""`disambig-eval allwords`."""

import shutil
from collections import Counter
from math import log

import numpy as np
import pytest
from commands import json_lines, write_json_lines
from hypothesis import given, settings
from hypothesis import strategies as st

import disambig
from disambig.files.source import Source
from disambig.training import train
from eval.allwords import baselines
from eval.allwords.reading import Label, concepts_in, read_documents
from extract.errors import UserError

SPY, ANIMAL = "1.2410", "1.5501"
WORDS = [
    (SPY, "犬", "いぬ"),
    (SPY, "スパイ", "すぱい"),
    (ANIMAL, "犬", "いぬ"),
    (ANIMAL, "猫", "ねこ"),
    ("1.2720", "警察", "けいさつ"),
]
CORPUS = ["警察のスパイだ。"] * 2 + ["猫に餌をやる。"] * 3 + ["犬がいる。"]
SENTENCES = [("警察の犬だ。", SPY), ("犬に餌をやる。", ANIMAL), ("庭で犬に餌をやる。", ANIMAL)]


@pytest.fixture(scope="module")
def thesaurus_db(wiki_db, tmp_path_factory):
    folder = tmp_path_factory.mktemp("allwords")
    records = (
        f"{n},{n},A,体,部門,中項目,項目,{concept},01,01,{n:02},{word},{word},{reading},{reading}\r\n"
        for n, (concept, word, reading) in enumerate(WORDS, 1)
    )
    (folder / "bunruidb.txt").write_bytes("".join(records).encode("cp932"))
    (folder / "corpus.txt").write_bytes("\n".join(CORPUS).encode())
    vectors = zip(["警察", "の", "だ", "に", "餌", "庭", "で"], np.eye(7), strict=True)
    lines = ["7 7", *(f"{word} {' '.join(map(str, vector))}" for word, vector in vectors)]
    (folder / "vectors.txt").write_bytes("\n".join(lines).encode())
    db = shutil.copy(wiki_db, folder / "wiki.duckdb")
    given = {"thesaurus": folder / "bunruidb.txt", "vectors": folder / "vectors.txt"}
    train(db, **given, corpus=[folder / "corpus.txt"], workers=1)
    return db


@pytest.fixture(scope="module")
def sentences(thesaurus_db):
    rows = [
        {"text": text, "tokens": [{"start": text.index("犬"), "surface": "犬", "gold": [concept]}]}
        for text, concept in SENTENCES
    ]
    return write_json_lines(thesaurus_db.with_name("sentences.jsonl"), rows)


@pytest.fixture(scope="module")
def result(evaluate, thesaurus_db, sentences):
    tables = [f"--table={number}" for number in (7, 8, 10)]
    answers = sentences.with_name("answers.jsonl")
    found = evaluate(thesaurus_db, "allwords", sentences, *tables, "--predictions", answers)
    found.answers = json_lines(answers.read_text("utf-8"))
    return found


def test_table_6(result, thesaurus_db):
    accuracy = {row["method"]: row["accuracy"] for row in result.tables["table6"]}
    assert list(accuracy) == [
        "random",
        "PMFS",
        "Yarowsky",
        "LDAWN",
        "w2v",
        "c2v",
        "w2v+c2v",
        "default",
    ]
    assert accuracy["random"] == 0.5
    assert accuracy["PMFS"] == pytest.approx(2 / 3, abs=1e-4)  # more cats than spies
    assert accuracy["Yarowsky"] == accuracy["w2v"] == accuracy["w2v+c2v"] == 1
    with disambig.open(thesaurus_db) as wsd:
        tokens = [token for text, _ in SENTENCES for token in wsd.tag(text)["tokens"]]
    tagged = [token["concept"] for token in tokens if token["surface"] == "犬"]
    assert [row["default"] for row in result.answers] == tagged


def test_tables_7_8_and_10(result):
    assert [row["repeats"] for row in result.tables["table7"]] == [0, 1, 2, 3, 4, 5]
    settings = {(row["features"], row["scope"], row["weights"]) for row in result.tables["table8"]}
    assert len(settings) == 12
    assert {row["K=1"] for row in result.tables["table8"] if row["features"] == "w2v"} == {1}
    examples = {"all": 2.5, "when_right": 2.5, "when_wrong": None}  # two spies and three cats
    assert result.tables["table10"][0] == {"scope": "break", **examples}


def test_a_token_table_gives_the_same_table(evaluate, thesaurus_db, result, tmp_path):
    rows = []
    for number, (text, concept) in enumerate(SENTENCES):
        labels = {"犬": concept.rstrip("0"), "の": "-", "に": "--"}  # as a spreadsheet leaves it
        rows += [
            f"PN\tPN{number}\t{10 + 10 * place}\t{labels.get(character, '')}\t{character}\r\n"
            for place, character in enumerate(text)
        ][::-1]
    header = "サブコーパス\tサンプル\t開始位置\t短単位分類語彙表\t書字形\r\n"
    (tmp_path / "joined.tsv").write_bytes("".join([header, *rows]).encode())
    found = evaluate(thesaurus_db, "allwords", tmp_path / "joined.tsv")
    assert found.tables["table6"] == result.tables["table6"]


def documents_of(tmp_path, text):
    (tmp_path / "labels.txt").write_bytes(text.encode())
    return read_documents(Source(tmp_path / "labels.txt"))


def test_sentence_marks_and_several_concepts(tmp_path):
    table = "文境界,書字形出現形,分類番号\nB,見出し,\nB,犬,1.2410&1.5501\nI,だ,\n"
    (document,) = documents_of(tmp_path, table)
    assert (document.text, document.labels) == ("見出し\n犬だ", [Label(4, {SPY, ANIMAL})])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("サンプル\t開始位置\t短単位分類語彙表\nPN1\t10\t1.2301\n", "no column of text"),
        ("surface,concept\n犬,動物\n", "row 2: the concept, '動物', is not a 分類語彙表 number"),
        ("surface,concept\n,1.2410\n", "row 2: a label has no text"),
        ('{"text": "犬", "tokens": [{"start": 0}]}', "row 1: in token 1, gold is missing"),
        ('{"text": "犬", "tokens": [{"start": 3, "gold": []}]}', "does not have a character at 3"),
    ],
)
def test_a_faulty_file_is_refused_with_its_row(tmp_path, text, message):
    with pytest.raises(UserError, match=message):
        documents_of(tmp_path, text)


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.sets(st.integers(10000, 49999), max_size=3), st.sampled_from(["&", "; ", ",", " "]))
def test_concept_numbers_survive_a_spreadsheet(numbers, separator):
    cell = separator.join(str(number / 10000) for number in numbers)
    assert concepts_in(cell) == {f"{number / 10000:.4f}" for number in numbers}


def test_the_tables_need_the_thesaurus(evaluate, wiki_db, trained_db, sentences):
    for db in (wiki_db, trained_db):
        with pytest.raises(UserError, match="need 分類語彙表"):
            evaluate(db, "allwords", sentences)


def test_pmfs_and_yarowsky_against_counts_made_by_hand(thesaurus_db):
    with disambig.open(thesaurus_db) as wsd:
        concepts = wsd.concepts
        corpus, text = (concepts.text(wsd.analyzer.analyze(t)) for t in (CORPUS, ["警察の犬に餌"]))
    frequencies = baselines.pseudo_frequencies(corpus, concepts.thesaurus)
    assert dict(zip(concepts.names, frequencies, strict=True)) == {
        SPY: 2.5,
        ANIMAL: 3.5,
        "1.2720": 2,
    }

    near = {
        SPY: Counter(["警察", "の", "だ"] * 2 + ["が", "いる"]),
        ANIMAL: Counter(["に", "餌", "を", "やる"] * 3 + ["が", "いる"]),
    }
    pr_f = {"警察": 2 / 26, "餌": 3 / 26}
    expected = {
        concept: sum(log((counts[f] / counts.total() + pr) / 2 / pr) for f, pr in pr_f.items())
        for concept, counts in near.items()
    }
    asked = concepts.thesaurus.candidates(text.words, np.array([2]))
    content = np.array([True, False, True, False, True])
    scores = baselines.yarowsky(corpus, concepts.thesaurus, text, content, asked)
    names = [concepts.names[concept] for concept in asked.concepts]
    assert dict(zip(names, scores, strict=True)) == pytest.approx(expected)


def test_padding_around_a_token_does_not_take_its_label(tmp_path):
    (path := tmp_path / "tokens.csv").write_bytes("surface,concept\n 犬 ,1.2410\nだ,\n".encode())
    (document,) = read_documents(Source(path))
    assert (document.text, document.labels) == ("犬だ", [Label(0, frozenset([SPY]))])
