"""`disambig-eval links`, and above all that the links it asks about give nothing away."""

import shutil

import pytest
from commands import json_lines
from wikis import build_database

import disambig
from disambig.senses.inventory import Inventory
from disambig.training import train
from eval.questions.links import draw, without
from eval.questions.question import Quota
from extract.errors import UserError

# The only link of each word goes to its second sense, and shares words with nothing but itself.
LAMB = "羅針盤と望遠鏡と地球儀を積んだ[[子羊|ラム]]が氷山に着いた。"
BASS = "[[低音|バス]]は顕微鏡や試験管、温度計とともに砂漠に埋まる。"
OTHERS = {"航海": f"若い羊の肉の話。{LAMB}", "発掘": f"合唱の男声の話。{BASS}", "写し": "。"}


def plain(wikitext):
    return wikitext.replace("[[子羊|", "").replace("[[低音|", "").replace("]]", "")


def answers_of(evaluate, db, *options):
    result = evaluate(db, "links", "--predictions", db.with_suffix(".jsonl"), *options)
    return result, json_lines(db.with_suffix(".jsonl").read_text("utf-8"))


@pytest.fixture(scope="module")
def leaky_db(pages, tmp_path_factory):
    """Each sentence is also in the article that it links to, as a lead and in an infobox."""
    copies = {
        "子羊": pages["子羊"] + plain(LAMB) + f"{{{{Infobox animal|備考={plain(LAMB)}}}}}",
        "低音": plain(BASS) + pages["低音"],
    }
    return build_database(tmp_path_factory.mktemp("leaky"), pages | copies | OTHERS)


@pytest.mark.parametrize("trained", [False, True])
def test_a_held_out_link_and_its_sentence_count_for_nothing(evaluate, leaky_db, tmp_path, trained):
    db = leaky_db
    if trained:
        db = tmp_path / db.name
        shutil.copy(leaky_db, db)
        train(db, workers=1)
    _, answers = answers_of(evaluate, db)
    assert {(a["text"], *a["gold"]) for a in answers} == {
        (plain(LAMB), "ラム#3"),
        (plain(BASS), "バス#3"),
    }
    with disambig.open(db) as wsd:  # with the whole wiki, the answers are there for the taking
        assert wsd.resolve("ラム", plain(LAMB), method="staged")["sense"] == "ラム#3"
    for answer in answers:
        candidates = answer["evidence"]["candidates"]
        if answer["method"] in ("gloss", "lead", "full_text", "search", "most_linked"):
            assert {candidate["scores"][0] for candidate in candidates} == {0}, answer["method"]
        elif answer["method"] == "staged" or (answer["method"] == "default" and not trained):
            assert not any(candidate["words"] for candidate in candidates)


def test_the_default_method_sees_what_it_would_had_the_link_never_been_written(
    evaluate, leaky_db, pages, tmp_path
):
    _, answers = answers_of(evaluate, leaky_db)
    (held_out,) = (a for a in answers if a["method"] == "default" and a["word"] == "ラム")
    # The copies move to an article that is no sense, so every word stays as rare as it was.
    unlinked = {title: plain(text) for title, text in OTHERS.items()} | {"写し": plain(LAMB + BASS)}
    with disambig.open(build_database(tmp_path, pages | unlinked)) as wsd:
        unwritten = wsd.resolve("ラム", plain(LAMB), explain=True)
    ours, theirs = (
        {candidate["sense"]: candidate["scores"][-1] for candidate in each["candidates"]}
        for each in (held_out["evidence"], unwritten["explanation"])
    )
    assert ours == pytest.approx(theirs, abs=0.005)


@pytest.fixture(scope="module")
def linked_db(pages, tmp_path_factory):
    uses = {"子羊": 9, "ラム酒": 3, "低音": 2, "ラム": 2}
    sentence = "これは{}番目の例文で[[{}|ラム]]が出てくる。"
    lines = [sentence.format(f"{n}の{m}", to) for n, to in enumerate(uses) for m in range(uses[to])]
    more = {"例文": "前置き😀。" + "\n".join(lines), "一覧": "* [[低音|バス]]"}
    return build_database(tmp_path_factory.mktemp("linked"), pages | more)


def test_exactly_the_drawn_links_leave_the_counts(linked_db):
    with disambig.open(linked_db) as wsd:
        links = draw(wsd, Quota(100))
        with without(links, wsd) as wiki:
            (rest,) = wiki.inventory.entries([("ラム",)])
        (whole,) = Inventory(wsd.connection).entries([("ラム",)])
    assert len(links) == 7  # half of the 14 to articles; a bare list item asks nothing
    assert [sense.links for sense in whole.senses] == [3, 9, 0, 0]
    for before, after in zip(whole.senses, rest.senses, strict=True):
        drawn = sum(before.record["sense_id"] in link.question.gold for link in links)
        assert before.links - after.links == drawn
    for question in (link.question for link in links):
        target = int(question.text[3])
        assert (
            question.text.startswith("これは")
            and question.text[question.start :] == "ラムが出てくる。"
        )
        assert question.gold == [{"ラム#3"}, {"ラム#2"}, set()][target]


def test_the_draw_is_seeded_and_bounded(linked_db):
    with disambig.open(linked_db) as wsd:
        assert draw(wsd, Quota(5)) == draw(wsd, Quota(5)) != draw(wsd, Quota(5, seed=1))
        assert len(draw(wsd, Quota(5))) == 5
        assert len(draw(wsd, Quota(5, per_word=2))) == 2
        with pytest.raises(UserError, match="has a link whose text is バス"):
            draw(wsd, Quota(5, words=["バス"]))


def test_senses_other_than_the_most_linked_have_a_table(evaluate, linked_db):
    result, answers = answers_of(evaluate, linked_db)
    others = [a for a in answers if a["method"] == "first" and a["gold"] == ["ラム#2"]]
    rows = {row["method"]: row for row in result.tables["other_senses"]}
    assert rows["first"]["questions"] == len(others) > 0
    assert (rows["first"]["accuracy"], rows["most_linked"]["accuracy"]) == (1, 0)
    assert any("almost no everyday uses" in row["note"] for row in result.tables["notes"])


def test_the_sentence_leaves_a_gloss_a_cut_snippet_and_the_searched_article(tmp_path):
    """An article that no line lists has its lead sentence as its gloss."""
    lead = "ラム号は、[[ラム (酒)|ラム]]を運んで大西洋を何度も渡った帆船である。"
    titles = {"ラム (船)": f"{lead}後に沈んだ。", "ラム (酒)": "甘い蒸留酒。"}
    with disambig.open(build_database(tmp_path, titles)) as wsd:
        (link,) = draw(wsd, Quota(1))
        with without([link], wsd) as wiki:
            (entry,) = wiki.inventory.entries([("ラム",)])
    assert "大西洋" in entry.senses[0].record["gloss"]
    assert "大西洋" not in repr(wiki.hide_in_entry(entry))
    assert wiki.hide_in_article(link.page_id, f"序。{link.question.text[:20]}") == "序。"
