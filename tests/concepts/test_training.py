"""`train`: its files, its model folder, and what happens when either is wrong."""

import gzip
import pickle
import shutil
from pathlib import Path

import numpy as np
import pytest
from gensim.models import KeyedVectors
from wikis import build_database

import disambig
from disambig.model import model_folder, write_model
from disambig.text.strings import hashes
from disambig.training import steps, train
from disambig.training.corpus import sample_lines, tokenize
from disambig.training.vector_files import read_vectors
from disambig.training.word_vectors import learn_vectors, rows_of_terms
from extract.errors import UserError

TEXT = "彼は警察の犬だ。タイの刺身を食べた。"


def tagged(db):
    with disambig.open(db) as wsd:
        return wsd.tag(TEXT)


@pytest.fixture
def db(concept_db, tmp_path):
    copy = Path(shutil.copy(concept_db, tmp_path))
    shutil.copytree(model_folder(concept_db), model_folder(copy))
    return copy


@pytest.mark.parametrize("name", ["v.txt", "v.bin", "v.bin.gz", "v.kv", "parts.kv"])
def test_every_format_of_vectors_reads_the_same(tmp_path, name):
    given, path = KeyedVectors(2), tmp_path / name
    given.add_vectors(["犬", "猫"], np.array([[3, 4], [0, -2]], np.float32))
    if name.endswith(".kv"):
        given.save(str(path), separately=["vectors"] if name == "parts.kv" else [])
    else:
        given.save_word2vec_format(str(path), binary=".bin" in name)
    vectors = read_vectors(path)
    rows = rows_of_terms(vectors, hashes(["猫", "犬", "馬"]))
    assert vectors.matrix[rows] == pytest.approx(np.array([[0, -1], [0.6, 0.8], [0, 0]]))


@pytest.mark.parametrize(
    "data", [b"", b"<html>", "3 2\n犬 1 0\n".encode(), "1 2\n犬 nan 0\n".encode()]
)
def test_broken_vectors_are_refused(tmp_path, data):
    (path := tmp_path / "v.txt").write_bytes(data)
    with pytest.raises(UserError, match=r"v\.txt"):
        read_vectors(path)


def test_a_gensim_file_runs_no_code(tmp_path):
    class Trap:
        def __reduce__(self):
            return open, (str(tmp_path / "ran"), "w")

    (path := tmp_path / "v.kv").write_bytes(pickle.dumps(Trap()))
    with pytest.raises(UserError):
        read_vectors(path)
    assert not (tmp_path / "ran").exists()


def test_learnt_vectors_put_words_of_like_contexts_together():
    texts = [f"{pet}に餌をやる。" for pet in "犬猫"] + [
        f"{x}で駅へ行く。" for x in ("バス", "電車")
    ]
    vectors = learn_vectors(tokenize(texts * 5), seed=0)
    dog, cat, bus = vectors.matrix[rows_of_terms(vectors, hashes(["犬", "猫", "バス"]))]
    assert dog @ cat > 0.9 > 0.3 > dog @ bus


def test_the_sample_of_a_corpus_is_bounded_seeded_and_spread(tmp_path):
    path = tmp_path / "corpus.txt.gz"
    path.write_bytes(gzip.compress("".join(f"{n:04}\n" for n in range(1000)).encode()))
    lines = sample_lines([path], 400, seed=0)
    assert lines == sorted(lines) == sample_lines([path], 400, seed=0)
    assert len(lines) == 100
    assert lines[0] < "0100" < "0900" < lines[-1]


def test_the_default_thesaurus_needs_no_file(trained_db):
    with disambig.open(trained_db) as wsd:
        (token,) = wsd.tag("カクテル")["tokens"]
    assert token["concept"].startswith("sudachi:")
    assert token["concept_label"] == "カクテル"


def test_a_new_extraction_makes_the_model_stale_until_it_is_trained_again(training_files, tmp_path):
    db = build_database(tmp_path, {"犬": "'''犬'''は動物である。"})
    train(db, **training_files, workers=1)
    build_database(tmp_path, {"猫": "'''猫'''は動物である。"})
    with pytest.raises(UserError, match="train --again"):
        disambig.open(db)
    assert train(db, again=True, workers=1).thesaurus == training_files["thesaurus"]
    assert {t["concept"] for t in tagged(db)["tokens"]} >= {"2.3331"}


def test_a_failed_training_leaves_the_old_model(db, monkeypatch):
    before, files = tagged(db), set(model_folder(db).iterdir())

    def full_disk(*_, **__):
        raise OSError("No space left on device")

    monkeypatch.setattr(steps, "write_index", full_disk)
    with pytest.raises(UserError, match="No space left"):
        train(db, again=True, workers=1)
    assert (tagged(db), set(model_folder(db).iterdir())) == (before, files)


def test_the_model_is_the_same_from_two_workers(db):
    def arrays():
        (file,) = model_folder(db).glob("*.arrays")
        return file.read_bytes()

    before = arrays()
    train(db, again=True, workers=2)
    assert arrays() == before


def test_two_trainings_do_not_meet(db):
    with pytest.raises(UserError, match="Another"), write_model(db):
        train(db, again=True, workers=1)
