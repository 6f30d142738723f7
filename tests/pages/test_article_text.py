import tomllib
from pathlib import Path

import mwparserfromhell
import pytest

from extract.parse import canonical, headword_of, parse_page, redirect_target
from extract.records import Site

SITE = Site({"Wikipedia": 4, "ファイル": 6, "Category": 14})


def cases(name):
    return tomllib.loads((Path(__file__).parent / "cases" / name).read_text(encoding="utf-8"))


def parse(wikitext, title="試験"):
    return parse_page(title, wikitext, SITE)


TEXTS = {f"{kind}.{n}": c for kind, group in cases("text.toml").items() for n, c in group.items()}
SENTENCES = cases("lead_sentences.toml")


@pytest.mark.parametrize(("wikitext", "text"), TEXTS.values(), ids=TEXTS)
def test_text(wikitext, text):
    assert parse(wikitext).text == text


@pytest.mark.parametrize(("wikitext", "sentence"), SENTENCES.values(), ids=SENTENCES)
def test_lead_sentence(wikitext, sentence):
    assert parse(wikitext).lead_sentence == sentence


def test_links_are_spans_of_the_text_with_canonical_titles():
    page = parse("🐟[[iPod_mini#色|小型]]と&amp;\n== [[峠]] ==\n{{JPN}}の[[A%26B]]、[[ 坂　道 ]]。")
    assert [
        (page.text[start:end].strip(), title) for start, end, title in zip(*page.links, strict=True)
    ] == [
        ("小型", "IPod mini"),
        ("峠", "峠"),
        ("日本", "日本"),
        ("A%26B", "A&B"),
        ("坂　道", "坂 道"),
    ]


def test_links_and_infobox_fields_agree_with_mwparserfromhell():
    body = "[[峠]]は[[山 (地形)|山]]の''[[道]]''。\n* [[坂|さか]]\n"
    box = "{{Infobox 峠\n|名=[[峠|とうげ]]\n|式=a=b\n|所在 = [[山]]と[[谷|たに]]\n}}"
    page = parse(box + body)
    assert page.links.titles == [
        str(x.title) for x in mwparserfromhell.parse(body).filter_wikilinks()
    ]
    assert [(field.key, field.value) for field in page.infobox] == [
        (p.name.strip(), p.value.strip_code().strip())
        for p in mwparserfromhell.parse(box).filter_templates()[0].params
    ]


def test_every_heading_is_listed_and_those_over_prose_stay_in_the_text():
    page = parse(
        "峠は道。\n== 歴史 ==\n=== [[中世]] ===\n関所があった。\n== 表 ==\n== 名物 ==\n* 餅\n"
        "== 脚注 ==\n{{Reflist}}"
    )
    assert page.lead == "峠は道。"
    assert page.text == "峠は道。\n歴史\n中世\n関所があった。\n餅"
    assert page.headings == [
        ("歴史", 2, 5),
        ("中世", 3, 8),
        ("表", 2, 19),
        ("名物", 2, 19),
        ("脚注", 2, 20),
    ]


def test_categories_are_canonical_and_listed_once():
    page = parse("[[Category:山_の道|や]][[category: 山 の道]][[カテゴリ:峠]][[:Category:坂]]")
    assert page.categories == ["山 の道", "峠"]


@pytest.mark.parametrize(
    ("wikitext", "spellings"),
    [
        ("'''峠 道'''（とうげ ミチ、pass）は道。", [("峠 道", "とうげみち")]),
        ("『'''[[峠]]'''』（'''とうげ'''）、'''垰'''は道。", [("峠", "とうげ"), ("垰", None)]),
        ("'''峠'''は道。'''茶屋'''がある。'''垰'''とも書く。", [("峠", None), ("垰", None)]),
        ("'''峠道'''（'''峠'''越えの'''道'''路）は道。", [("峠道", None)]),
        ("'''MP'''は'''m'''ountain '''p'''assの略。", [("MP", None)]),
        ("'''峠'''とは'''山道'''（やまみち）の頂。", [("峠", None)]),
        ("'''峠'''（とうげ、たお）は道。", [("峠", "とうげ"), ("峠", "たお")]),
        ("'''峠'''（とうげ または たわ）は道。", [("峠", "とうげ"), ("峠", "たわ")]),
        ("'''トウゲミチ'''（トウゲ）は道。", [("トウゲミチ", None)]),
        ("道。\n== 節 ==\n'''峠'''は道。", []),
    ],
)
def test_bold_spellings(wikitext, spellings):
    assert parse(wikitext).spellings == spellings


@pytest.mark.parametrize(
    ("wikitext", "hatnotes"),
    [
        (
            "{{Otheruses|道|[[小説]]|峠 (小説)|曲|歌集#峠}}",
            [("峠", "小説", "峠 (小説)", None), ("峠", "曲", "歌集", "峠")],
        ),
        ("{{Otheruses|2=駅|3=峠駅}}", [("峠", "駅", "峠駅", None)]),
        ("{{Redirect|たわ|山の鞍部|コル}}", [("たわ", "山の鞍部", "コル", None)]),
        ("{{Dablink|駅については「[[峠駅]]」をご覧ください。}}", [("峠", "駅", "峠駅", None)]),
        ("{{Otheruses|道|その他の峠|トウゲ}}{{別人|峠太郎}}", []),
        ("{{For|駅|峠駅|上峠駅}}", [("峠", "駅", "峠駅", None), ("峠", "駅", "上峠駅", None)]),
        ("{{Otheruses|道|その他|峠 (曖昧さ回避)}}{{混同|岬}}{{For|方針|Wikipedia:峠}}", []),
        ("道。\n== 節 ==\n{{For|駅|峠駅}}", []),
    ],
)
def test_hatnotes(wikitext, hatnotes):
    assert parse(wikitext, "峠 (地形)").hatnotes == hatnotes


@pytest.mark.parametrize(
    ("wikitext", "fields"),
    [
        ("{{駅情報|駅名=峠|画像=a.jpg|幅=250px|社色=#f00|備考=}}", [("駅情報", "駅名", "峠")]),
        (
            "{{峠の表\n|標高={{convert|900|m}}<ref>注</ref>\n|道={{ubl|甲|乙}}\n}}",
            [("峠の表", "標高", "900 m"), ("峠の表", "道", "甲\n乙")],
        ),
        ("{{Infobox|label1=[[標高]]|data1=900 m}}", [("Infobox", "標高", "900 m")]),
        (
            "{{基礎情報 峠|名=[[峠|道=甲}}",
            [("基礎情報 峠", "名", "[[峠"), ("基礎情報 峠", "道", "甲")],
        ),
        ("道。\n== 節 ==\n{{試合\n|日=1日\n|点=2\n}}", []),
        ("{{Navbox\n|title=峠\n|list1=坂\n}}", []),
    ],
)
def test_infoboxes(wikitext, fields):
    assert parse(wikitext).infobox == fields


def test_only_templates_that_no_rule_knows_are_counted_as_dropped():
    assert (
        parse("{{謎_の型}}{{謎 の型|a}}{{Reflist}}{{lang|en|a}}").dropped_templates
        == ["謎 の型"] * 2
    )


def test_a_page_read_in_part_says_why():
    assert parse("峠。{{lang|en|a}}").problem is None
    assert "never closed" in parse("峠。{{lang|en|a").problem
    deep = parse("峠。" + "{{small|" * 5000 + "a" + "}}" * 5000 + "坂。")
    assert deep.text == "峠。坂。"
    assert "nested" in deep.problem


def test_another_wiki_gets_its_own_namespaces_and_no_japanese_wording():
    site = Site({"Αρχείο": 6, "Κατηγορία": 14})
    wikitext = "[[αρχείο:a.png|x]]A ({{lang-la|b}}), {{birth date|1950|3|7}}.[[Κατηγορία:Γ]]"
    page = parse_page("A", wikitext, site)
    assert (page.text, page.categories) == ("A (b), 1950-03-07.", ["Γ"])


@pytest.mark.parametrize(
    ("wikitext", "target"),
    [
        ("#REDIRECT [[pass_road]]", ("Pass road", None)),
        ("\n＃転送:[[峠#古い_道|x]]\n[[Category:道]]", ("峠", "古い 道")),
        ("#redirect[[:峠]]", ("峠", None)),
        ("# [[峠]]", None),
        ("峠。\n#REDIRECT [[坂]]", None),
    ],
)
def test_redirects(wikitext, target):
    assert redirect_target(wikitext, SITE) == target


def test_titles():
    assert canonical("ßa", SITE) == "ßa"
    assert canonical("pass", Site({}, first_letter_upper=False)) == "pass"
    titles = ["峠 (曖昧さ回避)", "Pass (disambiguation)", "峠 (地形)"]
    assert list(map(headword_of, titles)) == ["峠", "Pass", "峠 (地形)"]
