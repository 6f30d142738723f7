"""What the closing SQL makes of pages that refer to one another."""

import pytest
from wikis import build_database, query

RAM = """'''ラム'''、'''RUM'''
== 飲食 ==
* [[ラム酒]] - 蒸留酒。
* [[子羊肉]] - 肉。
* [[ヒツジ#子]] - 幼い羊。
== その他 ==
* [[衝角]] - 船首の武器。
* [[ラン]] - 別の曖昧さ回避。
* [[幻のラム]] - 記事がない。
* 架空の人物の名。[[漫画]]や[[ヒツジ]]の絵本に登場する。
{{Aimai}}"""
WIKI = {
    "ラム (曖昧さ回避)": RAM,
    "ラム": "'''ラム'''（らむ）は、単位である。",
    "ラム酒": "'''ラム酒'''は、酒である。[[子羊肉|羊]]や[[羊]]、[[ない記事]]、[[甲]]とは別。",
    "ラム (肉)": "'''ラム'''は、𠮷兆の[[ヒツジ|羊]]の肉である。\n[[Category:食肉]]",
    "ラム (歌手)": "'''ラム'''は、歌手である。",
    "ヒツジ": "'''ヒツジ'''は、動物である。\n== 子 ==\n子はラムという。",
    "軍艦": "'''軍艦'''は、船である。\n== 武装 ==\n衝角がある。",
    "ラン": "* [[蘭]] - 花。\n* [[走行]] - 走ること。\n{{Aimai}}",
    "子羊肉": "#転送 [[ラム (肉)]]",
    "羊": "#転送 [[ひつじ]]",
    "ひつじ": "#転送 [[ヒツジ]]",
    "衝角": "#転送 [[軍艦#武装]]",
    "甲": "#転送 [[乙]]",
    "乙": "#転送 [[甲]]",
    "ＲＡＭ": "#転送 [[ラム (曖昧さ回避)]]",
    "ラムの歴史": "#転送 [[ラム#歴史]]",
    "絵師": "{{Otheruses|職業|ソフトウェア|絵師ソフト}}{{混同|ヒツジ}}\n'''絵師'''は、職業である。",
    "絵師ソフト": "'''絵師ソフト'''は、描画用である。",
    "日本放送": "{{Redirect|日放|鉄道|日放線}}\n'''日本放送'''は、放送局である。",
    "日放": "#転送 [[日本放送]]",
    "泉 (映画)": "『'''泉'''』（いずみ）は、映画である。",
    "蘭 (花)": "'''蘭'''は、花である。",
    "蘭": "#転送 [[ラン]]",
    "森": "{{Otheruses|樹木||ラン}}\n'''森'''は、木が多い所である。",
}


@pytest.fixture(scope="module")
def db(tmp_path_factory):
    return build_database(tmp_path_factory.mktemp("inventory"), WIKI)


def senses(db, word, columns="sense_id, source"):
    return query(db, f"SELECT {columns} FROM inventory WHERE headword = ? ORDER BY position", word)


def test_unlisted_articles_join_the_lines_unless_a_line_leads_to_them(db):
    lines = [(f"ラム (曖昧さ回避)#{line}", "bullet") for line in (3, 4, 5, 7, 8, 9, 10)]
    assert senses(db, "ラム") == [("ラム#0", "primary"), *lines, ("ラム (歌手)#0", "title")]


def test_link_kinds(db):
    assert senses(db, "ラム", "link_title, link_section, link_kind, article")[1:-1] == [
        ("ラム酒", None, "article", "ラム酒"),
        ("子羊肉", None, "article", "ラム (肉)"),
        ("ヒツジ", "子", "section", "ヒツジ"),
        ("衝角", "武装", "section", "軍艦"),
        ("ラン", None, "disambiguation", None),
        ("幻のラム", None, "missing", None),
        (None, None, None, None),
    ]


def test_sense_links_hold_every_link_of_a_gloss(db):
    sql = "SELECT title FROM sense_links WHERE sense_id = 'ラム (曖昧さ回避)#10'"
    assert query(db, sql) == [("ヒツジ",), ("漫画",)]


def test_a_hatnote_alone_makes_an_inventory(db):
    assert senses(db, "絵師", "sense_id, source, gloss") == [
        ("絵師#0", "primary", "絵師は、職業である。"),
        ("絵師ソフト#0", "hatnote", "ソフトウェア。絵師ソフトは、描画用である。"),
    ]


def test_a_redirect_note_gives_the_senses_to_the_redirected_word(db):
    assert senses(db, "日放", "sense_id, source, link_kind") == [
        ("日本放送#0", "primary", "article"),
        ("日放線#0", "hatnote", "missing"),
    ]


def test_only_words_with_a_rival_or_a_qualifier_are_headwords(db):
    found = {word for (word,) in query(db, "SELECT headword FROM headwords")}
    assert found == {"ラム", "ラン", "絵師", "日放", "泉"}


def test_a_word_that_redirects_to_a_disambiguation_page_adds_its_articles_there(db):
    assert senses(db, "ラン")[-1] == ("蘭 (花)#0", "title")


def test_surface_forms(db):
    sql = "SELECT surface, normalized, reading, source FROM surface_forms WHERE headword = ?"
    assert query(db, sql, "ラム") == [
        ("ＲＡＭ", "ram", None, "redirect"),
        ("RUM", "rum", None, "bold"),
        ("ラム", "ラム", "らむ", "title"),
    ]
    assert query(db, sql, "泉") == [("泉", "泉", "いずみ", "title")]
    assert ("蘭", "蘭", None, "redirect") in query(db, sql, "ラン")


def test_redirects_resolve_through_chains_and_not_through_loops(db):
    sql = """SELECT target, pages.title, target_section
        FROM redirects LEFT JOIN pages ON pages.page_id = target_id WHERE redirects.title = ?"""
    assert query(db, sql, "羊") == [("ひつじ", "ヒツジ", None)]
    assert query(db, sql, "衝角") == [("軍艦", "軍艦", "武装")]
    assert query(db, sql, "甲") == [("乙", None, None)]


def test_links_are_spans_of_the_text_and_anchors_count_them(db):
    sql = """SELECT a.title, text[start + 1 : "end"], target.title FROM links
        JOIN articles a USING (page_id) JOIN pages target ON target.page_id = target_id
        ORDER BY links.page_id, start"""
    assert query(db, sql) == [
        ("ラム酒", "羊", "ラム (肉)"),
        ("ラム酒", "羊", "ヒツジ"),
        ("ラム (肉)", "羊", "ヒツジ"),
    ]
    assert query(db, "SELECT anchor, target, links FROM anchor_shares ORDER BY links") == [
        ("羊", "ラム (肉)", 1),
        ("羊", "ヒツジ", 2),
    ]


def test_sense_keys_survive_edits_elsewhere_on_the_page(db, tmp_path):
    edited = RAM.replace("== 飲食 ==", "== 食品 ==\n* [[ラムネ]] - 飲料。").replace("蒸留酒", "酒")
    other = build_database(tmp_path, WIKI | {"ラム (曖昧さ回避)": edited})
    before, after = (set(senses(each, "ラム", "sense_key, article")) for each in (db, other))
    assert after == before | {("ラムネ", None)}


def test_senses_that_share_a_link_or_a_gloss_get_keys_of_their_own(tmp_path):
    page = """* [[甲]] - 歌手。
* 乙の曲。[[甲]]を参照。
== 東 ==
* 駅の名。
== 西 ==
* 駅の名。
* 駅の名。
{{Aimai}}"""
    assert senses(build_database(tmp_path, {"乙": page}), "乙", "sense_key") == [
        ("甲",),
        ("甲 | 乙の曲。甲を参照。",),
        ("駅の名。 | 東",),
        ("駅の名。 | 西",),
        ("駅の名。 | 西 | 2",),
    ]
