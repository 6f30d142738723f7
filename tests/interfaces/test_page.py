"""The page of `disambig serve`, in Chromium."""

import shutil

import pytest
from wikis import build_database

from eval.benchmarks.server import serving

playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
MARKUP = "<img src=x onerror=document.title=1>"
PAGES = {
    "ラム": f"== 酒 ==\n* [[ラム酒]] - サトウキビの酒。<nowiki>{MARKUP}</nowiki>\n"
    "== 他 ==\n* 作品\n** [[ラム (映画)]] - 映画。\n** ラム - 漫画の人物。\n{{Aimai}}",
    "ラム酒": "'''ラム酒'''は、サトウキビから作る酒である。",
}

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs chromium on the PATH")


@pytest.fixture(scope="module")
def browser():
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=CHROMIUM, args=QUIET)


@pytest.fixture(scope="module")
def trained(trained_db):
    with serving(trained_db) as address:
        yield address


@pytest.fixture
def visit(browser):
    """Open an address. The page may log no error, and load nothing from elsewhere."""
    problems, pages = [], []

    def visit(address, path="/", **options):
        pages.append(page := browser.new_page(**options))
        page.on("pageerror", problems.append)
        page.on("console", problems.append)
        page.on("request", lambda sent: sent.url.startswith(address) or problems.append(sent))
        page.goto(address + path)
        return page

    yield visit
    for page in pages:
        page.close()
    assert not problems


def test_a_click_on_a_word_shows_why_it_has_its_sense(visit, trained):
    page = visit(trained, locale="en")
    text = "🍣𠮷パソコンのマウスをクリックする。\n子羊の肉のラムを焼く。"
    page.get_by_placeholder("Paste a Japanese text").fill(text)
    page.get_by_role("button", name="Tag the text").click()
    expect(page.locator("#marked .sense")).to_have_text(["マウス", "ラム"])
    expect(page.locator("#marked rt")).to_have_text(["マウス (コンピュータ)", "ラム (子羊)"])

    page.locator("#marked .sense").last.click()
    expect(page.locator("#detail h2")).to_have_text("ラム→ラム (子羊)")
    expect(page.locator("#detail th").nth(1)).to_contain_text("Stage 1")
    expect(page.locator(".chosen .words")).to_contain_text("肉")
    assert "肉" in page.evaluate("[...CSS.highlights.get('clue')].map(String)")
    link = page.get_by_role("link", name="Read the article").get_attribute("href")
    assert link == "https://ja.wikipedia.org/wiki/%E3%83%A9%E3%83%A0_(%E5%AD%90%E7%BE%8A)"

    page.get_by_role("button", name="日本語").click()
    expect(page.locator("#detail th").first).to_have_text("候補")
    page.locator("#marked .concept", has_text="パソコン").press("Enter")
    expect(page.locator("#detail .chosen")).to_contain_text("sudachi:")


def test_wiki_text_and_user_text_are_shown_as_text(visit, tmp_path):
    with serving(build_database(tmp_path, PAGES)) as address:
        page = visit(address, locale="ja")
        expect(page.locator("#untrained")).to_be_visible()
        page.fill("#text", f"{MARKUP}サトウキビの酒のラム")
        page.get_by_role("button", name="語義を付ける").click()
        expect(page.locator("#marked")).to_contain_text(MARKUP)
        expect(page.locator("#detail")).to_contain_text(MARKUP)

        page.fill("#word", "ラムー")
        page.press("#word", "Enter")
        page.locator("#detail").get_by_role("button", name="ラム", exact=True).click()
        expect(page.locator("#detail h3")).to_have_text(["ラム > 酒", "ラム > 他"])
        expect(page.locator(".role-group li")).to_have_count(2)
        expect(page.locator(".tree").first).to_contain_text(MARKUP)
        assert (page.locator("main img").count(), page.title()) == (0, "jawiki-wsd")


def test_every_operation_of_the_api_page_runs_its_example(visit, trained):
    page = visit(trained, "/docs")
    expect(page.locator(".operation")).to_have_count(6)
    for operation in page.locator(".operation").all():
        operation.get_by_role("button", name="Send").click()
        expect(operation.locator("pre")).to_contain_text("200")
