import mwparserfromhell
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from extract.parse import parse_page
from extract.records import Article, Site
from extract.wikitext.tags import MARKS
from extract.wikitext.templates.arguments import parse_arguments

SITE = Site({"ファイル": 6, "Category": 14})
quick = settings(derandomize=True, deadline=None, max_examples=200, database=None)

PIECES = (
    "{{ }} {{{ [[ ]] [ ] | = == \n \n* \n** \n; \n: \n== ==\n \n{| \n|} ''' <ref> </ref> <!-- --> "
    "<nowiki> </nowiki> <br> &#91; &#2; %03 # : ( ) （ ） 、 。 - → a 峠 は を参照 {{lang|en| "
    "{{仮リンク| {{ubl| {{convert| {{For| {{Infobox| |a= {{!}} [[File: [[Category: [[峠]] [[a|b]] "
    "{{謎|\n* {{#if: \n| \n|- \n! || \n・ 「 」 &#1; &#127; \x7f"
)
soup = st.lists(st.sampled_from([*PIECES.split(" "), " ", *MARKS]), max_size=40).map("".join)
words = st.text("峠坂道やまカワ🐟", min_size=1, max_size=5)
links = st.one_of(words.map("[[{}]]".format), st.builds("[[{}|{}]]".format, words, words))
phrases = st.lists(words | links, max_size=5).map("".join)
WRAPPERS = ["{{{{lang|en|{}}}}}", "<small>{}</small>", "{}<ref>注</ref>", "{}{{{{謎|[[a|b]]}}}}"]


@quick
@given(soup)
@example("{{謎{{!}}}}[[峠{{!(}}]]{{Infobox|a{{!}}b=c}}")
def test_any_markup_gives_an_article_whose_offsets_hold(wikitext):
    page = parse_page("峠", wikitext, SITE)
    assert isinstance(page, Article)
    edges = [edge for span in zip(page.links.starts, page.links.ends, strict=True) for edge in span]
    for offsets in (edges, [heading.start for heading in page.headings]):
        assert [0, *offsets, len(page.text)] == sorted([0, *offsets, len(page.text)])
    assert page.text.startswith(page.lead)
    shown = [page.text, *page.links.titles, *page.categories, *page.dropped_templates]
    shown += [text for field in page.infobox for text in field]
    assert not set("".join(shown)) & set(MARKS)


@quick
@given(
    st.lists(st.tuples(words, st.none() | words, st.lists(st.sampled_from(WRAPPERS), max_size=4)))
)
def test_words_and_links_survive_any_wrapping(items):
    wikitext = ""
    for label, title, wrappers in items:
        piece = f"[[{title}|{label}]]" if title else label
        for wrapper in wrappers:
            piece = wrapper.format(piece)
        wikitext += piece
    page = parse_page("峠", wikitext, SITE)
    assert page.text == "".join(label for label, _, _ in items)
    spans = [(page.text[start:end], title) for start, end, title in zip(*page.links, strict=True)]
    assert spans == [(label, title) for label, title, _ in items if title]


@quick
@given(st.lists(st.tuples(st.sampled_from(["", "\n", "\n* ", "、", "''"]), phrases)))
def test_links_are_those_that_mwparserfromhell_finds(pieces):
    wikitext = "".join(map("".join, pieces))
    page = parse_page("峠", wikitext, SITE)
    assert [(title, page.text[a:b]) for a, b, title in zip(*page.links, strict=True)] == [
        (link.title, link.text or link.title)
        for link in mwparserfromhell.parse(wikitext, skip_style_tags=True).filter_wikilinks()
    ]


@quick
@given(
    st.lists(st.lists(phrases | st.sampled_from([" ", "\n", "名=", "2="]), max_size=4), max_size=6)
)
def test_template_arguments_are_those_that_mwparserfromhell_finds(arguments):
    call = "|".join(["型", *map("".join, arguments)])
    (template,) = mwparserfromhell.parse("{{" + call + "}}").filter_templates()
    expected = {p.name.strip(): p.value.strip() for p in template.params}
    assume(not any("[" in key for key in expected))  # an "=" after a link stays text here
    assert parse_arguments(call) == expected


@quick
@given(soup)
def test_any_markup_gives_senses_with_distinct_lines(wikitext):
    page = parse_page("峠", "{{Aimai}}\n*" + wikitext, SITE)
    lines = [sense.line for sense in page.senses]
    assert len(set(lines)) == len(lines)
    assert all(1 <= line <= wikitext.count("\n") + 2 for line in lines)
    for sense in page.senses:
        assert sense.link_title in (None, *sense.links)
        assert not set(sense.gloss) & set(MARKS)


@quick
@given(st.lists(st.tuples(st.text("*#;:", min_size=1, max_size=4), words), max_size=15))
def test_every_item_is_a_node_under_an_earlier_and_shallower_one(items):
    wikitext = "".join(f"{tag} [[{word}]]\n" for tag, word in items) + "{{Aimai}}"
    page = parse_page("峠", wikitext, SITE)
    assert [(b.line, b.tag, b.text) for b in page.bullets] == [
        (n, *item) for n, item in enumerate(items, 1)
    ]
    for bullet in page.bullets:
        if bullet.parent_line:
            assert bullet.parent_line < bullet.line
            assert len(page.bullets[bullet.parent_line - 1].tag) <= len(bullet.tag)
    assert [s.line for s in page.senses] == [b.line for b in page.bullets if b.role == "sense"]
