"""The search that stands in for the web."""

import re

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from rank_bm25 import BM25Okapi
from scipy.sparse import csr_array

import disambig
from disambig.senses.inventory import Inventory
from eval.senses.search import HITS, Keywords, Search, expanded

KEYWORDS = ["タイ", "タイトル", "東京", "京都", "東京都", "ab", "都"]


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.lists(st.sampled_from([*KEYWORDS, *"のa😀\nー"])).map("".join), min_size=1))
def test_keywords_are_counted_wherever_they_do_not_split_a_word(texts):
    def count(keyword, text):
        script = "[a-z]" if keyword.isascii() else "[ァ-ー]" if keyword < "一" else "[\0]"
        return len(re.findall(f"(?<!{script}){keyword}(?!{script})", text))

    expected = [[count(keyword, text) for keyword in KEYWORDS] for text in texts]
    assert Keywords(KEYWORDS).count(texts).toarray().tolist() == expected


def test_hits_are_those_of_rank_bm25_however_the_articles_are_batched():
    random = np.random.default_rng(0)
    words = list("山川海空森林星月")
    texts = ["".join(random.choice([*words, *"の" * 150], size)) for size in range(20, 120)]
    reference = BM25Okapi([list(text) for text in texts])
    queries = ["山川", "海空森", "月"]
    weights = [[reference.idf[word] * (word in query) for query in queries] for word in words]
    search = Search(Keywords(words), csr_array(np.float32(weights)), reference.avgdl)
    for first in range(0, len(texts), 7):
        search.add(texts[first : first + 7])
    for query, snippets in zip(queries, search.snippets, strict=True):
        assert snippets.tolist() == reference.get_top_n(list(query), texts, HITS)


def test_a_gloss_grows_by_the_articles_that_hold_its_nouns(wiki_db):
    with disambig.open(wiki_db) as wsd:
        (entry,) = Inventory(wsd.connection).entries([("バス",)])
        (grown,) = expanded(wsd, {entry.headwords: entry.senses}, lambda _, text: text)
    vehicle, voice = (sense.body for sense in grown.senses)
    assert "運賃" in vehicle and "オペラ" not in vehicle
    assert "オペラ" in voice and "合唱" in voice
