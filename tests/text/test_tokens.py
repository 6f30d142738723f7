"""The tokeniser's fast path, against Sudachi asked plainly."""

from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from disambig.text.tokens import Analyzer, dictionary

ANALYZER = Analyzer()
PIECES = [
    "日本経済新聞",
    "食べ",
    "ました",
    "ﾊﾟﾝ",
    "㍿",
    "…",
    "🍣",
    "\r\n",
    " ",
    "ＡＢＣ",
    "abc",
    "12",
    "。",
    "\0",
]
TEXTS = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=12).map("".join)


def spans(tokens, number):
    rows = slice(*tokens.offsets[number : number + 2])
    return list(zip(tokens.starts[rows].tolist(), tokens.ends[rows].tolist(), strict=True))


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(TEXTS, max_size=3))
def test_tokens_tile_each_text_whatever_was_met_before(texts):
    tokens, fresh = ANALYZER.analyze(texts), Analyzer().analyze(texts)
    for number, text in enumerate(texts):
        found = spans(tokens, number)
        assert "".join(text[start:end] for start, end in found) == text
        assert all(start < end for start, end in found)
        assert found == spans(fresh, number)


def test_the_tokens_are_sudachis_short_units():
    text = "国家公務員が東京都庁でｺｰﾋｰを飲みながら、附属図書館の本を3冊読んでいた。"
    tokens = ANALYZER.analyze([text])
    forms = [tokens.lexicon.lexemes[number].normalized for number in tokens.numbers]
    plain = dictionary().tokenizer(mode="A").tokenize(text)
    assert spans(tokens, 0) == [(each.begin(), each.end()) for each in plain]
    assert forms == [each.normalized_form() for each in plain]


def test_a_text_past_sudachis_limit_keeps_its_offsets():
    for text in ("犬が走る。" * 10_000, "㍿" * 30_000, "\ud800" + "あ" * 20_000):
        found = spans(ANALYZER.analyze([text]), 0)
        assert (found[0][0], found[-1][1]) == (0, len(text))
        assert all(a[1] == b[0] for a, b in pairwise(found))
