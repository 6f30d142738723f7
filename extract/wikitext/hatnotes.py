"""The notes above an article that send the reader to other senses of a word."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from extract.records import Hatnote, Site
from extract.wikitext.render import render_fragments
from extract.wikitext.spans import unlink
from extract.wikitext.tags import PIPE
from extract.wikitext.templates.arguments import Arguments
from extract.wikitext.titles import headword_of, prefix_kind, split_target, unqualified


class Layout(NamedTuple):
    """How a note's unnamed arguments run."""

    words: int = 0  # first, this many redirects that the note is about; else it is about the title
    skipped: int = 0  # then this many that describe the page itself
    described: bool = True  # then pairs of description and title; else titles alone


HATNOTES = {
    name: layout
    for names, layout in {
        "otheruses, other uses, otheruseslist, about, other people, 他の用法": Layout(skipped=1),
        "redirect, redirectlist, 転送": Layout(words=1),
        "redirect2": Layout(words=2),
        "for, dablink, hatnote": Layout(),
        "otheruses2, 同名の人物": Layout(described=False),
    }.items()
    for name in names.split(", ")
}
# Where these lead is a list of further senses, and not one itself.
_REST = re.compile(r"その他.{0,12}|他の(?:用法|用例|意味)|other uses")
_TITLE = re.compile(r"(?:\[\[)?([^\[\]|\x01]*)")
_OFFER = re.compile(r"([^。、]{1,80})については、?[「『]?'*(\[\[[^\[\]]++\]\])")  # in free text
_MAX_NOTES = 20
_NUMBERS = [str(number) for number in range(1, 40)]


def read_hatnotes(title: str, calls: list[tuple[str, Arguments]], site: Site) -> list[Hatnote]:
    notes = [
        note for name, arguments in calls[:_MAX_NOTES] for note in _offers(title, name, arguments)
    ]
    glosses = render_fragments([gloss.replace(PIPE, "|") for _, gloss, _ in notes], site)
    hatnotes = []
    for (word, _, written), rendered in zip(notes, glosses, strict=True):
        target, section = split_target(_TITLE.findall(written)[0], site)
        gloss = unlink(rendered).replace("\n", " ")
        elsewhere = ":" in target and prefix_kind(target.partition(":")[0], site)
        is_list = headword_of(target) != target or _REST.fullmatch(gloss)
        if word and target and not elsewhere and not is_list:
            hatnotes.append(Hatnote(word, "" if gloss == "and" else gloss, target, section))
    return hatnotes


def _offers(title: str, name: str, arguments: Arguments) -> Iterator[tuple[str, str, str]]:
    """Each word, description and title of one note, as written."""
    layout = HATNOTES[name]
    values = [arguments.get(number, "") for number in _NUMBERS]
    words = [word for word in values[: layout.words] if len(word) < 256] or [unqualified(title)]
    values = values[layout.words + layout.skipped :]
    if name == "for":
        pairs = [(values[0][:1000], value) for value in values[1:]]
    elif name in ("dablink", "hatnote"):
        pairs = [] if "転送" in values[0] else _OFFER.findall(values[0][:1000])
    elif layout.described:
        pairs = list(zip(values[::2], values[1::2], strict=False))
    else:
        pairs = [
            (arguments.get(f"x{number}", "").removesuffix("の"), value)
            for number, value in enumerate(values, 1)
        ]
    for word in words:
        for gloss, target in pairs:
            if target:
                yield word, gloss, target
