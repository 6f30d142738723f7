"""The first pass: comments, and the tags whose content is not ordinary wikitext."""

import re

# Characters that the passes use as marks. XML cannot hold them, so no dump does.
MARKS = PIPE, SECTION, BREAK, OPEN, CLOSE, LEFT, RIGHT = tuple("\1\2\3\4\5\16\17")

_HIDDEN = """ref references gallery imagemap timeline score graph mapframe maplink templatedata
    includeonly inputbox categorytree indicator hiero rp style script"""
_LITERAL = "nowiki pre syntaxhighlight source"
_FORMULA = "math chem ce"


def _element(name: str) -> str:
    # The content stops at the next tag of the same name, so unclosed tags cost linear time.
    return rf"{name}\b[^<>]*+>(?:(?<=/>)|[^<]*+(?:<(?!/?{name}\b)[^<]*+)*+</{name}\s*+>)"


def _any(names: str) -> str:
    return "|".join(map(_element, names.split()))


_TAG = re.compile(
    r"<(?:!--[^-]*+(?:-(?!->)[^-]*+)*+(?:-->)?"
    rf"|(?ai:{_any(_HIDDEN)}|({_any(_LITERAL)})|({_any(_FORMULA)})))"
)
_ESCAPES = {ord(character): f"&#{ord(character)};" for character in "[]{}|<>'=*:_"}
_LIST_MARK = re.compile("^[#;!]", re.MULTILINE)
_PLAIN_FORMULA = re.compile(r"[^\\{}]{1,60}")


def strip_tags(wikitext: str) -> str:
    """Drop comments, references and the like, and escape the markup inside `<nowiki>`."""
    for mark in MARKS:
        if mark in wikitext:
            wikitext = wikitext.replace(mark, "")
    return _TAG.sub(_shown, wikitext)


def _shown(tag: re.Match[str]) -> str:
    if not tag.lastindex:
        return ""
    content = tag[0].partition(">")[2].rpartition("<")[0]
    if tag.lastindex == 2 and not _PLAIN_FORMULA.fullmatch(content):
        return ""
    return _LIST_MARK.sub(lambda mark: f"&#{ord(mark[0])};", content.translate(_ESCAPES))
