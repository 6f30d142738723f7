"""The synonym kNN, against scikit-learn and against the paper's rules."""

import random

import numpy as np
import pytest
from sklearn.neighbors import KNeighborsClassifier

import disambig
from disambig.concepts.knn import KnnSettings, SynonymKnn
from disambig.concepts.windows import Text
from disambig.text.strings import hashes
from disambig.training.vector_files import vectors_of

SPY, ANIMAL = "1.2410", "1.5501"
AROUND = ["山", "川", "空", "海", "森", "星", "雲", "雨", "風", "花", "石", "島"]
MATRIX = np.random.default_rng(1).normal(size=(len(AROUND), 16))


@pytest.fixture(scope="module")
def wsd(concept_db):
    with disambig.open(concept_db) as opened:
        yield opened


def answers(wsd, corpus, asked, **settings):
    """For each asked text, the share of the votes of each concept of 犬."""
    thesaurus, vectors = wsd.concepts.thesaurus, vectors_of(hashes(AROUND), MATRIX)
    known, new = (Text.of(wsd.analyzer.analyze(x), thesaurus, vectors) for x in (corpus, asked))
    scores = SynonymKnn.fit(known, thesaurus, vectors, KnnSettings(**settings)).tag(new)
    shares = [
        {wsd.concepts.names[c]: p for c, p in zip(cs, ps, strict=True)}
        for cs, ps in zip(
            np.split(scores.concepts, scores.offsets[1:-1]),
            np.split(scores.probabilities, scores.offsets[1:-1]),
            strict=True,
        )
    ]
    return [each for each in shares if len(each) > 1]


def sentence(word, before, after):
    return "、".join([*before, word, *after]) + "。"


def features(before, after):
    """Two words on either side, padded with zeros, at the precision that the kNN keeps."""
    unit = np.rint(MATRIX / np.linalg.norm(MATRIX, axis=1, keepdims=True) * 512)
    slots = [None, None, *before][-2:] + [*after, None, None][:2]
    return np.concatenate([unit[AROUND.index(w)] if w else np.zeros(16) for w in slots])


@pytest.mark.parametrize("weights", ["uniform", "distance"])
@pytest.mark.parametrize("k", [1, 3, 5])
def test_the_same_answers_as_scikit_learn(wsd, k, weights):
    draw = random.Random(k)

    def context():
        return draw.sample(AROUND, draw.randint(1, 3)), draw.sample(AROUND, draw.randint(2, 3))

    labels = {"スパイ": SPY, "探偵": SPY, "猫": ANIMAL, "馬": ANIMAL}
    examples = [(draw.choice(list(labels)), *context()) for _ in range(60)]
    asked = [context() for _ in range(40)] + [examples[0][1:]]
    reference = KNeighborsClassifier(k, weights=weights, algorithm="kd_tree")
    reference.fit([features(*x[1:]) for x in examples], [labels[x[0]] for x in examples])
    rows = [features(*x) for x in asked]
    distances, _ = reference.kneighbors(rows, k + 1)
    untied = distances[:, -2] < distances[:, -1]

    corpus, texts = [sentence(*x) for x in examples], [sentence("犬", *x) for x in asked]
    ours = answers(wsd, corpus, texts, k=k, weights=weights, repeats=0)
    shares = np.array([[each[SPY], each[ANIMAL]] for each in ours])
    assert untied.sum() > 30
    assert shares[untied] == pytest.approx(reference.predict_proba(rows)[untied], abs=1e-5)


@pytest.mark.parametrize(
    ("synonym", "scope", "concept"),
    [
        ("スパイ", "paragraph", SPY),
        ("探偵", "paragraph", ANIMAL),
        ("探偵", "break", SPY),
        ("医者", "break", ANIMAL),
    ],
)
def test_synonyms_reach_as_far_as_their_scope(wsd, synonym, scope, concept):
    corpus = [sentence(synonym, ["山"], ["川"]), sentence("猫", ["空"], ["海"])]
    (shares,) = answers(wsd, corpus, [sentence("犬", ["山"], ["川"])], scope=scope, k=1, repeats=0)
    assert shares[concept] == 1


def test_later_passes_add_the_predicted_uses_of_polysemous_words(wsd):
    corpus = ["山のスパイだ。", "川の猫だ。", "山の犬だ。", "川の犬だ。"]
    concepts = wsd.concepts
    text = concepts.text(wsd.analyzer.analyze(corpus))
    knn = SynonymKnn.fit(text, concepts.thesaurus, wsd.model.vectors, KnnSettings())
    assert [len(each.places) for each in knn.passes] == [2, 4, 4]
    assert [each.c2v.shape[1] for each in knn.passes] == [0, 50, 50]


def test_tag_follows_the_examples_of_the_corpus(wsd):
    for text, concept in [("彼は警察の犬だ。", SPY), ("庭で犬に餌をやる。", ANIMAL)]:
        tokens = wsd.tag(text, method="synonym-knn")["tokens"]
        assert [t["concept"] for t in tokens if t["surface"] == "犬"] == [concept]
