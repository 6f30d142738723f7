import tomllib
from pathlib import Path

import pytest

from extract.disambiguation.lines import MAX_LINES
from extract.disambiguation.patterns import PATTERNS
from extract.parse import parse_page
from extract.records import Disambiguation, Site

SITE = Site({"Wikipedia": 4, "ファイル": 6, "Category": 14})
LINES = tomllib.loads((Path(__file__).parent / "cases/link_patterns.toml").read_text("utf-8"))


def parse(*lines):
    return parse_page("ハシ (曖昧さ回避)", "\n".join([*lines, "{{Aimai}}"]), SITE)


def roles(page):
    return [(bullet.line, bullet.parent_line, bullet.role) for bullet in page.bullets]


def senses(page):
    return [(sense.line, sense.section, sense.gloss, sense.link_title) for sense in page.senses]


@pytest.mark.parametrize(
    "marker",
    [
        "{{ aimai }}",
        "{{曖昧さ回避}}",
        "{{山の曖昧さ回避}}",
        "{{Template:Disambig|geo}}",
        "{{Dab}}",
        "{{Hndis}}",
        "{{People-dab}}",
        "{{Geodis}}",
        "{{ChemAimai}}",
        "{{Mathdab}}",
        "__DISAMBIG__",
    ],
)
def test_markers(marker):
    assert isinstance(parse_page("ハシ", f"* [[箸]]\n{marker}", SITE), Disambiguation)


@pytest.mark.parametrize(
    "other", ["{{要曖昧さ回避}}", "<!--{{Aimai}}-->", "<nowiki>{{Aimai}} __DISAMBIG__</nowiki>"]
)
def test_what_only_looks_like_a_marker(other):
    assert not isinstance(parse_page("ハシ", f"* [[箸]]\n{other}", SITE), Disambiguation)


@pytest.mark.parametrize(
    ("pattern", "line", "title"), [(name, *case) for name, cases in LINES.items() for case in cases]
)
def test_link_patterns(pattern, line, title):
    (sense,) = parse(f"* {line}").senses
    assert (sense.link_title or "", sense.link_pattern or "none") == (title, pattern)


def test_every_pattern_has_a_case_and_eleven_are_the_papers():
    assert set(LINES) == {*PATTERNS, "none"}
    assert sum(name.startswith("paper-") for name in PATTERNS) == 11


def test_nesting_groups_senses_under_labels():
    page = parse("== 地名 ==", "* [[山形県]]", "** [[ハシ町]]", "; 道具", "* [[箸]]", "* [[梯子]]")
    assert roles(page) == [
        (2, None, "group"),
        (3, 2, "sense"),
        (4, None, "group"),
        (5, 4, "sense"),
        (6, 4, "sense"),
    ]
    assert [sense.section for sense in page.senses] == [
        "地名 > 山形県",
        "地名 > 道具",
        "地名 > 道具",
    ]


def test_nesting_derives_one_sense_from_another():
    page = parse("* [[ハシ (小説)]] - 小説。", "** [[ハシ (映画)]] - その映画化。")
    assert roles(page) == [(1, None, "sense"), (2, 1, "sense")]


def test_a_bare_link_over_its_varieties_is_a_sense():
    page = parse("* [[箸]]", "** [[割り箸]]", "* [[力学]]", "** [[ハシ力学]]")
    assert [bullet.role for bullet in page.bullets] == ["sense", "sense", "group", "sense"]


def test_a_phrase_is_a_sense_unless_the_lines_under_it_carry_the_name():
    page = parse("* [[台所]]の道具", "** [[菜箸]]", "* [[海軍]]の船", "** [[ハシ (駆逐艦)]]")
    assert [bullet.role for bullet in page.bullets] == ["sense", "sense", "group", "sense"]


def test_a_short_sentence_over_several_namesakes_is_a_label():
    page = parse("* かつてあった村。", "** [[ハシ村 (山形県)]]", "** [[ハシ村 (京都府)]]")
    assert [sense.section for sense in page.senses] == ["かつてあった村"] * 2


def test_a_latin_spelling_in_the_lead_names_the_word():
    page = parse("'''ハシ'''（英: hashi）", "* 2001年に出た[[HASHI (雑誌)]]")
    assert [sense.link_title for sense in page.senses] == ["HASHI (雑誌)"]


def test_a_pointer_or_an_example_under_a_sense_continues_it():
    page = parse("* 鳥の口", "** → [[くちばし]]", "* 物の終わり。", "** 「ハシを歩く」")
    assert senses(page) == [
        (1, "", "鳥の口 → くちばし", "くちばし"),
        (3, "", "物の終わり。「ハシを歩く」", None),
    ]


def test_a_term_over_one_entry_that_names_the_word_is_a_label():
    page = parse("; 漫画", ": [[ハシ (漫画)]]", "; ハシ（食器）", ": [[箸]]")
    assert senses(page) == [
        (2, "漫画", "ハシ (漫画)", "ハシ (漫画)"),
        (3, "", "ハシ（食器） - 箸", "箸"),
    ]


@pytest.mark.parametrize(
    "lines",
    [
        ["・[[箸]] - 食器。", " * [[橋]]"],
        ["<ul><li>[[箸]]</li>", "<li>[[橋]]</li></ul>"],
        ["[[箸]] - 食器。", "[[橋]] - 道。", "[[日本]]では広く使う。"],
        [": [[箸]]の別名。", ": 川を渡る道。[[橋]]を参照。"],
        ["{{謎の段組|", "* [[箸]]", "* [[橋]]", "}}"],
    ],
)
def test_lists_written_in_other_ways(lines):
    assert [sense.link_title for sense in parse(*lines).senses] == ["箸", "橋"]


def test_a_table_row_that_names_the_word_is_a_sense():
    page = parse(
        '{| class="wikitable"',
        "! 名 !! 場所",
        "|-",
        "| [[ハシ神社]] || [[山形県]]",
        "|-",
        '| style="x" | [[端寺|ハシ寺]]',
        "| 京都府",
        "|-",
        "| 計 || 2",
        "|}",
    )
    assert senses(page) == [
        (4, "", "ハシ神社 - 山形県", "ハシ神社"),
        (6, "", "ハシ寺 - 京都府", "端寺"),
    ]


def test_a_bold_line_between_lists_is_a_heading_and_no_spelling():
    page = parse("'''ハシ'''", "'''地名'''", "* [[ハシ町]]", "'''道具'''", "* [[箸]]")
    assert [sense.section for sense in page.senses] == ["地名", "道具"]
    assert page.spellings == [("ハシ", None)]


@pytest.mark.parametrize(
    "line",
    ["[[ハジ]]も参照。", "[[Special:Prefixindex/ハシ]]", "[[wikt:はし]]", "ハシで始まる記事"],
)
def test_a_pointer_to_other_words_is_no_sense_in_any_section(line):
    assert roles(parse(f"* {line}")) == [(1, None, "see_also")]


def test_nesting_spreads_a_gloss_over_lines():
    page = parse(
        "; 食器",
        ": 二本で使う。[[箸]]を参照。",
        "* [[橋]] - 道。",
        "*: 川に架ける。",
        "** 例：[[丸木橋]]",
    )
    assert senses(page) == [
        (1, "", "食器 - 二本で使う。箸を参照。", "箸"),
        (3, "", "橋 - 道。川に架ける。例：丸木橋", "橋"),
    ]
    assert page.senses[1].links == ["橋", "丸木橋"]


def test_a_term_over_several_entries_is_a_label():
    page = parse("; 道具", ": [[箸]] - 食器。", ": 高い所へ登るもの。", "; [[橋]] : 川を渡る道。")
    assert senses(page) == [
        (2, "道具", "箸 - 食器。", "箸"),
        (3, "道具", "高い所へ登るもの。", None),
        (4, "", "橋 - 川を渡る道。", "橋"),
    ]


def test_a_label_needs_no_indent_under_it_and_a_short_sense_is_no_label():
    page = parse("* [[端]]", "* へり。", "* 人名", "* [[ジョン・ハシ]]")
    assert [bullet.role for bullet in page.bullets] == ["sense", "sense", "group", "sense"]


def test_lines_that_state_no_sense():
    page = parse(
        ": 五十音順に並べる。",
        "* {{Prefix}}",
        "* [[箸]]",
        "== 関連項目 ==",
        "=== 道具 ===",
        "* [[匙]]",
    )
    assert [bullet.role for bullet in page.bullets] == ["note", "empty", "sense", "see_also"]


def test_line_numbers_survive_markup_that_spans_lines():
    page = parse(
        "<!--",
        "* [[消]]",
        "-->",
        "* [[箸]]<ref>",
        "* 注</ref>",
        "{{columns-list|2|",
        "* [[橋]]",
        "}}",
        "{|",
        "|",
        "* [[端]]",
        "|}",
    )
    assert [(s.line, s.gloss) for s in page.senses] == [(4, "箸"), (7, "橋"), (11, "端")]


def test_a_link_to_a_section_keeps_it():
    (sense,) = parse("* [[鳥#口の_形|ハシ]] - 鳥の口。").senses
    assert (sense.link_title, sense.link_section, sense.gloss) == (
        "鳥",
        "口の 形",
        "ハシ - 鳥の口。",
    )


@pytest.mark.parametrize(
    ("lead", "stated"),
    [
        (
            "'''ハシ'''（はし）は、物の終わりの部分。以下にも使う。",
            [("ハシ（はし）は、物の終わりの部分。", None)],
        ),
        ("'''ハシ'''とは[[梯子]]の略。", [("ハシとは梯子の略。", "梯子")]),
        ("'''ハシ''' (hashi)、'''はし''' (hasi)", []),
        ("'''ハシ'''、'''おはし'''", []),
        ("'''ハシ'''は、日本各地の地名。", []),
        ("'''ハシ'''とは、", []),
        ("'''ハシ''' (hashi, hasi)、'''エイチ''' (H)。", []),
        ("'''ハシ'''は、皇帝の諡号の一つ。", []),
        ("'''ハシ'''は、'''端'''とも書く。", []),
    ],
)
def test_a_lead_is_a_sense_only_when_it_defines_something(lead, stated):
    page = parse("{{Wiktionary}}", lead, "* [[箸]]")
    assert [(s.gloss, s.link_title) for s in page.senses if s.source == "lead"] == stated
    assert [s.line for s in page.senses] == [2] * len(stated) + [3]


def test_spellings_come_from_the_lead_alone():
    page = parse("'''ハシ'''", "", "'''端'''（はし）", "* '''[[箸]]'''")
    assert page.spellings == [("ハシ", None), ("端", "はし")]
    assert parse("* '''[[箸]]'''").spellings == []


def test_an_endless_list_is_cut_and_says_so():
    page = parse(*["* 端。"] * (MAX_LINES + 5))
    assert len(page.senses) == MAX_LINES
    assert "lines" in page.problem
