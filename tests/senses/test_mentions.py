"""What `tag` marks in running text, before and after training on a wiki of a few pages."""

import shutil

import pytest
from wikis import build_database

import disambig
from disambig.training import train


def page(word, *lines):
    return "\n".join([f"'''{word}'''", *(f"* {line}" for line in lines), "{{Aimai}}"])


PAGES = {
    "国語": "{{Otheruses|国の言語}}\n'''国語'''は、その国で広く話される言語である。",
    "国語 (曖昧さ回避)": page(
        "国語", "[[国語 (教科)]] - 学校の教科。", "[[国語 (歴史書)]] - 中国の春秋時代の歴史書。"
    ),
    "国語 (教科)": "'''国語'''は、学校の教科である。授業では漢字と作文を学び、宿題が出る。",
    "未来 (曖昧さ回避)": page(
        "未来", "[[未来 (曲)]] - 楽団カササギのシングル。", "[[未来 (小説)]] - 2004年の小説。"
    ),
    "未来": "'''未来'''は、現在より後の時である。",
    "未来 (曲)": "'''未来'''は、楽団カササギのシングルである。",
    "約束": page("約束", "[[約束 (映画)]] - 1972年の映画。", "[[約束 (曲)]] - カササギの曲。"),
    "さようなら": page(
        "さようなら", "[[さようなら (曲)]] - カササギの曲。", "[[さようなら (映画)]] - 映画。"
    ),
    "は (曖昧さ回避)": page("は", "[[歯]] - 口の中の器官。", "[[葉]] - 植物の器官。"),
    "7 (曖昧さ回避)": page("7", "[[7 (アルバム)]] - アルバム。", "[[7 (映画)]] - 映画。"),
    "のり": page("のり", "[[海苔]] - 海藻の食品。", "[[糊]] - 紙を貼る接着剤。"),
    "キロ": page("キロ", "[[キロ (単位)]] - 千倍の接頭語。", "[[キロ (潜水艦)]] - 潜水艦。"),
    "パン": page(
        "パン",
        "[[パン (食品)]] - 小麦粉を焼いた食品。",
        "[[パン (撮影技法)]] - カメラを横に振る撮影技法。",
    ),
    "パン (食品)": "'''パン'''は、小麦粉を焼いた食品である。朝食にバターを塗って食べる。",
    "パン (撮影技法)": "'''パン'''は、カメラを横に振る撮影技法である。映画で風景を見せる。",
    "星の広場": page(
        "星の広場",
        "[[星の広場 (長野県)]] - 長野県の公園。",
        "[[星の広場 (岡山県)]] - 岡山県の公園。",
    ),
    "星の広場 (岡山県)": "'''星の広場'''は、岡山県の公園である。",
    "テレビ (曖昧さ回避)": page("テレビ", "[[テレビ]] - 映像の放送。", "[[テレビ (曲)]] - 曲。"),
    "テレビ": "'''テレビ'''は、映像の放送である。",
    "ワード": "{{Otheruses|情報の単位|文書作成ソフト|Microsoft Word}}\n"
    "'''ワード'''は、計算機が一度に扱う情報の単位である。",
    "Microsoft Word": "'''Microsoft Word'''は、マイクロソフトの文書作成ソフトである。"
    "表を挿入し、原稿を印刷できる。",
    "府中市": page(
        "府中市", "[[府中市 (東京都)]] - 東京都の市。", "[[府中市 (広島県)]] - 広島県の市。"
    ),
    "府中市 (東京都)": "'''府中市'''は、東京都の市である。競馬場がある。",
    "府中市 (広島県)": "'''府中市'''は、広島県の市である。家具の産地である。",
}

MARKED = [
    ("国語の授業で漢字を習った。", "国語", "国語 (教科)"),
    ("明日は学校で国語のテストがある。", "国語", "国語 (教科)"),
    ("春秋時代を記した国語を読む。", "国語", "国語 (歴史書)"),
    ("カササギのシングル「未来」を聴いた。", "未来", "未来 (曲)"),
    ("映画『約束』を見た。", "約束", "約束 (映画)"),
    ("朝食にパンを食べた。", "パン", "パン (食品)"),
    ("🥐ﾊﾟﾝを焼いた。", "ﾊﾟﾝ", "パン (食品)"),
    ("カメラのパンが速すぎる。", "パン", "パン (撮影技法)"),
    ("岡山で星の広場に寄った。", "星の広場", "星の広場 (岡山県)"),
    ("長野で星の広場に寄った。", "星の広場", "星の広場 (長野県)"),
    ("マイクロソフトのワードで原稿を書く。", "ワード", "Microsoft Word"),
    ("ワードで作った文書を印刷したい。", "ワード", "Microsoft Word"),
    ("広島の府中市に住んでいる。", "府中市", "府中市 (広島県)"),
    ("府中市の競馬場へ行った。", "府中市", "府中市 (東京都)"),
    ("広島の府中市（ふちゅう）に住む。", "府中市", "府中市 (広島県)"),
    ("のりで紙を貼る。", "のり", "糊"),
]
LEFT_ALONE = [
    ("彼は学生だ。", "は"),
    ("卵を7個買った。", "7"),
    ("毎朝5キロ走る。", "キロ"),
    ("では、さようなら。", "さようなら"),
    ("バスにのります。", "のり"),
    ("パンダを見た。", "パン"),
    ("テレビ朝日の番組を見た。", "テレビ"),
    ("友達と会う約束をした。", "約束"),
    ("約束は守らなければならない。", "約束"),
]


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    return build_database(tmp_path_factory.mktemp("mentions"), PAGES)


@pytest.fixture(scope="module", params=["untrained", "trained"])
def wsd(request, database, tmp_path_factory):
    if request.param == "trained":
        database = shutil.copy(database, tmp_path_factory.mktemp("trained"))
        train(database, workers=1)
    with disambig.open(database) as opened:
        yield opened


def marks(wsd, text, **options):
    return [(m["word"], m["article"]) for m in wsd.tag(text, **options)["mentions"]]


@pytest.mark.parametrize(("text", "word", "article"), MARKED)
def test_a_mention_gets_its_sense(wsd, text, word, article):
    (mention,) = (m for m in wsd.tag(text)["mentions"] if m["word"] == word)
    assert mention["article"] == article
    assert text[mention["start"] : mention["end"]] == word


@pytest.mark.parametrize(("text", "word"), LEFT_ALONE)
def test_what_only_looks_like_a_headword_is_left_alone(wsd, text, word):
    assert word not in dict(marks(wsd, text))


@pytest.mark.parametrize("text", ["子どもの未来を考える。", "未来のことは誰にも分からない。"])
def test_an_everyday_word_is_not_its_namesake(wsd, text):
    assert marks(wsd, text) in ([], [("未来", "未来")])


def test_a_word_that_recurs_has_one_sense(wsd):
    text = "カメラのパンについて。" + "それから、" * 40 + "パンはむずかしい。"
    assert marks(wsd, text) == [("パン", "パン (撮影技法)")] * 2


def test_a_word_in_quotes_is_decided_apart(wsd):
    found = marks(wsd, "約束の日に、映画『約束』を見た。")
    assert found[-1] == ("約束", "約束 (映画)")


def test_mentions_can_be_kept_to_some_words(wsd):
    text = "広島の府中市でパンを食べた。"
    assert [word for word, _ in marks(wsd, text)] == ["府中市", "パン"]
    assert [word for word, _ in marks(wsd, text, words=["ﾊﾟﾝ"])] == ["パン"]


def test_mentions_can_be_kept_to_the_confident(wsd):
    text = "広島の府中市でパンを食べた。"
    low, high = sorted(m["confidence"] for m in wsd.tag(text)["mentions"])
    kept = wsd.tag(text, min_confidence=(low + high) / 2)["mentions"]
    assert [m["confidence"] for m in kept] == [high]
