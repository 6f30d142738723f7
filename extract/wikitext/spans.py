"""The last pass: plain text, with the place of each link and heading in it."""

import re
from itertools import accumulate, compress

from extract.records import Heading, Links, Site
from extract.wikitext.render import restore_brackets
from extract.wikitext.tags import BREAK, LEFT, RIGHT, SECTION
from extract.wikitext.titles import canonical, unqualified

# Its groups are the title and the label, which is the whole target when there is no pipe.
_LINK = re.compile(
    rf"\[\[(?=([^\]|#\[\n{BREAK}{SECTION}]*+))(?:[^\]|\[\n{BREAK}{SECTION}]*+\|)?+"
    r"([^\]\[]*+(?:\[[^\]\[\n]*+\][^\]\[]*+)*+)\]\]"
)
_HEADING = re.compile(r"\n(={1,6}+)(.*[^=\n])(=++)(?=\n)")
_PROSE = re.compile(r"\n[^。\n]*+(?:。|(?<=[.．:]))")
_APPARATUS = re.compile(r"脚注|[注註]釈|出典|参考(?:文献|資料)|関連項目|外部リンク")
_ODD_FIRST_LETTER = re.compile(r"\n([^0-9A-Z\u3041-\u9fff\n].*)")
_ODD_CHARACTERS = ("_", "%", "&", "\u3000", "\u200e", "\t", "\r", " \n", "  ", LEFT, RIGHT)


def unlink(text: str) -> str:
    """Replace each link by its label."""
    if "[" in text:
        parts = _LINK.split(text)
        del parts[1::3]
        text = "".join(parts)
    return restore_brackets(text)


def plain_text(text: str, site: Site) -> tuple[str, Links, list[Heading]]:
    """`text` is tidy, and has a newline at each end."""
    text, outline = _mark_sections(text)
    parts = _LINK.split(text)
    titles = _canonical_all(parts[1::3], site)
    del parts[1::3]
    if not all(labels := parts[1::2]):  # [[X (qualifier)|]]
        parts[1::2] = [a or unqualified(b) for a, b in zip(labels, titles, strict=True)]
    # The first character, a newline or the mark that took its place, is not kept.
    offsets = list(accumulate(map(len, parts), initial=-1))
    links = Links(offsets[1:-1:2], offsets[2::2], titles)
    if not all(titles):
        links = Links._make(list(compress(column, titles)) for column in links)
    sections = restore_brackets("".join(parts)).split(SECTION)
    text = "\n".join(sections)[1:]
    starts = list(accumulate([len(section) + 1 for section in sections], initial=-1))
    starts[-1] = len(text)
    return text, links, [Heading(title, level, starts[~after]) for title, level, after in outline]


def _mark_sections(text: str) -> tuple[str, list[tuple[str, int, int]]]:
    """Put a mark before each section that has text, and list the headings.

    Each is a title, a level and the number of marks from it on. A heading stays in the text when
    prose follows it, directly or under subheadings; over a bare list or nothing it is only listed.
    """
    parts = _HEADING.split(text)
    parts[-1] = parts[-1].removesuffix("\n")
    sections: list[str] = []
    outline = []
    shown_level = 0  # of the next heading, if that one stays
    for opening, title, closing, body in zip(*(parts[-n:0:-4] for n in (4, 3, 2, 1)), strict=True):
        level, title = min(len(opening), len(closing)), title.strip()
        shown = _PROSE.match(body) if body else shown_level > level
        if shown and title and not _APPARATUS.fullmatch(title):
            sections.append(title + body)
            shown_level = level
        else:
            shown_level = 0
            if body:
                sections.append(body[1:])
        outline.append((unlink(title), level, len(sections)))
    return SECTION.join([parts[0], *reversed(sections)]), outline[::-1]


def _canonical_all(titles: list[str], site: Site) -> list[str]:
    """`canonical` for every title, calling it only on those that it could change."""
    joined = "\n".join(["", *titles, ""])
    odd = _ODD_FIRST_LETTER.findall(joined)
    for character in _ODD_CHARACTERS:
        end = 0
        while (found := joined.find(character, end)) >= 0:
            end = joined.index("\n", found)
            odd.append(joined[joined.rindex("\n", 0, found) + 1 : end])
    mended = {title: canonical(title, site) for title in odd}
    return list(map(mended.get, titles, titles)) if mended else titles
