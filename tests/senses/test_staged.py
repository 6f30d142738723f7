"""The paper's score, worked out here with plain arithmetic on a wiki of four pages."""

import json
from collections import Counter
from math import log, sqrt

import pytest
from commands import QUESTIONS
from rank_bm25 import BM25Okapi
from wikis import build_database

import disambig
from extract.errors import UserError

# Every word is one token, and commas keep them apart.
GLOSSES = ["酒、砂糖", "羊、肉、肉", "船、武器"]
LEADS = ["砂糖、島。", "牧場、草。", ""]
INFOBOXES = ["海", "", ""]
BODIES = ["樽、樽、氷、島。", "鍋、氷、草。", ""]
PAGES = {
    "ラム": f"* [[酒]]。砂糖\n* [[羊]]。肉、肉\n* {GLOSSES[2]}\n{{{{Aimai}}}}",
    "酒": f"{{{{Infobox 酒|産地=海}}}}\n{LEADS[0]}\n\n{BODIES[0]}",
    "羊": f"{LEADS[1]}\n\n{BODIES[1]}",
    "山": "草、石。",
}
STAGES = [
    {"margin": 0.3},
    {"alpha": 0.5, "margin": 0.3},
    {"alpha": 2, "beta": 3, "margin": 0.1},
    {"alpha": 4, "beta": 2, "gamma": 5},
]


def words(text):
    return [word for word in text.replace("。", "、").split("、") if word]


TEXTS = [words(lead + body) for lead, body in zip(LEADS, BODIES, strict=True)]
ARTICLES = [*TEXTS[:2], words(PAGES["山"])]
X = [words(gloss) for gloss in GLOSSES]
Y = [words(lead + box) for lead, box in zip(LEADS, INFOBOXES, strict=True)]


def idf(word):
    most = len(ARTICLES) + 1
    return log(most / (sum(word in article for article in ARTICLES) + 0.5)) / log(2 * most)


def cosine(one, other):
    a, b = ({w: (1 + log(n)) * idf(w) for w, n in Counter(x).items()} for x in (one, other))
    lengths = sqrt(sum(v * v for v in a.values()) * sum(v * v for v in b.values()))
    return sum(a[w] * b.get(w, 0) for w in a) / lengths if lengths else 0


def expected(w, sense, alpha=0, beta=0, gamma=0, margin=None):
    x, y, z = (cosine(w, field[sense]) for field in (X, Y, TEXTS))
    link = [1, 1, 0][sense]
    return (x + alpha / (1 + beta + gamma) * (link + beta * y + gamma * z)) / (1 + alpha)


@pytest.fixture(scope="module")
def resolve(tmp_path_factory):
    folder = tmp_path_factory.mktemp("staged")
    db = build_database(folder, PAGES)

    def run(context, stages=STAGES, **more):
        params = {"staged": {"stages": stages, "threshold": 0.12, **more}}
        (folder / "params.json").write_text(json.dumps(params))
        with disambig.open(db, folder / "params.json") as wsd:
            return wsd.resolve("ラム", f"ラム、{context}", method="staged", explain=True)

    return run


def scores(result):
    return [
        c["scores"] for c in sorted(result["explanation"]["candidates"], key=lambda c: c["sense"])
    ]


@pytest.mark.parametrize(
    ("context", "stage", "sense"),
    [
        ("船、武器、氷", 1, "ラム#3"),
        ("肉、船、武器、羊、砂糖、星、月、雲、雨、風、空、花、雪", 4, "ラム#2"),
        ("牧場、氷", 3, "ラム#2"),
        ("海", 3, "ラム#1"),
        ("樽、樽、氷", 4, "ラム#1"),
        ("星、月", 4, None),
    ],
)
def test_each_stage_scores_by_the_formula(resolve, context, stage, sense):
    result = resolve(context)
    assert (result["stage"], result["sense"]) == (stage, sense)
    for number, found in enumerate(scores(result)):
        worked = [expected(words(context), number, **each) for each in STAGES[:stage]]
        assert found == pytest.approx(worked, abs=1e-4)


def test_the_link_flag_breaks_a_near_tie(resolve):
    result = resolve("酒、船")
    assert (result["stage"], result["sense"]) == (2, "ラム#1")
    assert scores(result)[0] == pytest.approx(
        [expected(["酒", "船"], 0, **each) for each in STAGES[:2]], abs=1e-4
    )


def test_bm25_is_that_of_rank_bm25_with_the_wikis_idf(resolve):
    context = ["肉", "砂糖", "星"]
    reference = BM25Okapi(X)
    reference.idf = {word: idf(word) for word in context}
    most = (reference.k1 + 1) * sum(map(idf, context))
    found = [each[0] for each in scores(resolve("、".join(context), similarity="bm25"))]
    assert found == pytest.approx(reference.get_scores(context) / most, abs=1e-4)


@pytest.mark.parametrize(
    ("stages", "message"),
    [
        (STAGES[:3], "4 stages"),
        ([{"alpha": 1}, *STAGES[1:]], "alpha must be 0 at stage 1"),
        ([{"margin": "wide"}, *STAGES[1:]], "must be a number"),
        ([{"margin": -1}, *STAGES[1:]], "negative"),
    ],
)
def test_wrong_parameters_are_refused(resolve, stages, message):
    with pytest.raises(UserError, match=message):
        resolve("海", stages)


def test_training_does_not_change_the_answers(sample_db, trained_db):
    def answers(db):
        with disambig.open(db) as wsd:
            return list(wsd.resolve_many(QUESTIONS, method="staged", explain=True))

    assert answers(sample_db) == answers(trained_db)


def test_by_default_a_link_alone_is_no_answer(sample_db):
    with disambig.open(sample_db) as wsd:
        assert wsd.resolve("ラム", "ラムと惑星", method="staged")["sense"] is None
