"""Reading 分類語彙表, and finding a token's concepts in it."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import disambig
from disambig.concepts.sources import read_bunruidb
from extract.errors import UserError


@pytest.fixture(scope="module")
def wsd(concept_db):
    with disambig.open(concept_db) as opened:
        yield opened


def token(wsd, text, surface, **options):
    (found,) = (
        t for t in wsd.tag(text, explain=True, **options)["tokens"] if t["surface"] == surface
    )
    return found


def test_breaks_split_headings_and_affix_marks(bunruidb):
    records = read_bunruidb(bunruidb)
    assert [(r.forms, r.part) for r in records if r.concept == "1.2410"] == [
        (("犬",), 0),
        (("スパイ",), 0),
        (("探偵",), 0),
        (("医者",), 1),
    ]
    assert [r.reading for r in records if r.concept == "1.1220"] == ["しりつ", "いちりつ"]
    assert [(r.forms, r.reading) for r in records if r.affix] == [(("屋",), "や")]


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.replace("\r\n", "\n"),
        lambda text: text.replace(",", "\t"),
        lambda text: "分類語彙表\r\n\r\n" + text + ",,,\r\n\x1a",
        lambda text: text.replace("1.2410", "1.241"),
    ],
)
def test_a_copy_that_was_saved_again_reads_the_same(bunruidb, tmp_path, change):
    copy = tmp_path / "copy.txt"
    copy.write_bytes(change(bunruidb.read_bytes().decode("cp932")).encode("cp932"))
    assert read_bunruidb(copy) == read_bunruidb(bunruidb)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda data: b"", "holds no record"),
        (lambda data: data.decode("cp932").encode(), "Shift_JIS"),
        (lambda data: data.replace(b"1.2410", b"n/a", 1), "line 1,"),
        (lambda data: data.replace(b",", b";"), "separated by commas"),
        (lambda data: data + b"000099,00099,A", "line 19"),
    ],
)
def test_a_wrong_file_is_refused_with_the_cause(bunruidb, tmp_path, change, message):
    (copy := tmp_path / "copy.txt").write_bytes(change(bunruidb.read_bytes()))
    with pytest.raises(UserError, match=message):
        read_bunruidb(copy)


@settings(derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.integers(0, 1500), st.integers(0, 20), st.binary(max_size=6))
def test_damage_gives_records_or_a_plain_error(bunruidb, tmp_path, start, cut, noise):
    data = bunruidb.read_bytes()
    (copy := tmp_path / "copy.txt").write_bytes(data[:start] + noise + data[start + cut :])
    try:
        records = read_bunruidb(copy)
    except UserError as error:
        assert str(copy) in str(error)
    else:
        assert len(records) >= 14


@pytest.mark.parametrize("method", ["combined", "synonym-knn"])
@pytest.mark.parametrize(
    ("text", "surface", "concepts"),
    [
        ("彼は警察の犬だ。", "犬", {"1.2410", "1.5501"}),
        ("そのいぬが走る。", "いぬ", {"1.2410", "1.5501"}),
        ("パンを食べた。", "食べ", {"2.3331"}),
        ("宿題をした。", "し", {"2.3430"}),
        ("猫を飼う。", "を", set()),
    ],
)
def test_the_candidates_of_a_token(wsd, method, text, surface, concepts):
    found = token(wsd, text, surface, method=method)
    assert {each["concept"] for each in found.get("candidates", ())} == concepts
    assert found["concept"] in (concepts or {None})


def test_the_part_of_speech_chooses_the_class(wsd):
    assert token(wsd, "安全を守る。", "安全")["concept"] == "1.1346"
    assert token(wsd, "安全な道を歩く。", "安全")["concept"] == "3.1346"


def test_a_wikipedia_sense_tells_which_word_the_kana_stand_for(wsd):
    assert token(wsd, "タイの刺身や塩焼きを食べた。", "タイ")["concept"] == "1.5504"
    assert token(wsd, "東南アジアの国、タイへ行く。", "タイ")["concept"] == "1.2590"
