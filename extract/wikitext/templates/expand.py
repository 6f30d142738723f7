"""The template pass: replace each call by what it shows, and keep the calls that say more."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

from extract.disambiguation.markers import MARKERS
from extract.records import Site
from extract.wikitext.hatnotes import HATNOTES
from extract.wikitext.infobox import INFOBOX_NAME, has_infobox_shape
from extract.wikitext.tags import PIPE
from extract.wikitext.templates import formats
from extract.wikitext.templates.arguments import Arguments, Rule, parse_arguments
from extract.wikitext.templates.rules import POINTERS, find_rule

# A template's text is copied once for each template around it. MediaWiki also limits the depth.
MAX_DEPTH = 16
_MAX_NAME = 255
_PARAMETER = re.compile(r"\{\{\{(?!\{)[^{}|]*+\|?([^{}]*+)\}\}\}")
_UNCLOSED_NAME = re.compile(r"\A[^|\n。]*+(?:\||(?=\n))")
_EMPTY_QUOTES = {"「」", "『』", "【】", "〈〉", "《》"}
_KANA = re.compile("[ぁ-ヺ]")
_NAMESPACE = re.compile(r"^(?:template|テンプレート|(?:safe)?subst):\s*", re.IGNORECASE)

Kind = Literal["text", "function", "title", "pointer", "marker", "hatnote", "infobox", "unknown"]


@dataclass(slots=True)
class Expansion:
    text: str = ""
    infoboxes: list[tuple[str, Arguments]] = field(default_factory=list)
    hatnotes: list[tuple[str, Arguments]] = field(default_factory=list)
    dropped: list[str] = field(default_factory=list)
    is_disambiguation: bool = False
    problem: str | None = None

    def keep(self, kind: Kind, name: str, call: str, in_lead: bool) -> None:
        """Note a call that shows no text."""
        if kind == "marker":
            self.is_disambiguation = True
        elif kind == "hatnote" and in_lead:
            self.hatnotes.append((name.lower(), parse_arguments(call)))
        elif kind == "infobox" or (kind == "unknown" and in_lead and has_infobox_shape(name, call)):
            self.infoboxes.append((name, parse_arguments(call)))
        elif kind == "unknown" and name:
            self.dropped.append(name)


def expand(text: str, title: str, site: Site, *, show_pointers: bool = False) -> Expansion:
    """Apply the template rules, innermost call first."""
    found = Expansion()
    japanese = "ファイル" in site.namespaces or bool(_KANA.search(text))

    def show(call: str, in_lead: bool) -> str:
        kind, name, rule = _classify(call.partition("|")[0][:_MAX_NAME], japanese)
        if kind == "text":
            return rule if isinstance(rule, str) else rule(parse_arguments(call))
        if kind == "function" and not isinstance(rule, str):
            return rule(parse_arguments(call.replace(":", "|", 1)))
        if kind == "pointer" and show_pointers:
            return formats.pointer(parse_arguments(call))
        if kind == "title":
            return title
        if kind == "unknown" and "|\n*" in call:  # it lays out a list
            return formats.lists(parse_arguments(call))
        found.keep(kind, name, call, in_lead)
        return ""

    if "{{{" in text:
        text = _PARAMETER.sub(r"\1", text).replace("{{{!}}", "{{(!}}")
    first, *pieces = text.split("{{")
    first_heading = text.find("\n==") if pieces else 0
    in_lead = text.count("{{", 0, first_heading) if first_heading >= 0 else len(pieces)
    output = [first]
    open_calls: list[int] = []  # where in `output` each one starts
    for number, piece in enumerate(pieces):
        call, closed, rest = piece.partition("}}")
        if not closed:
            open_calls.append(len(output))
            output.append(piece)
            continue
        if not open_calls:
            shown = show(call, number < in_lead)
            if not shown and output[-1][-1:] + rest[:1] in _EMPTY_QUOTES:
                output[-1], rest = output[-1][:-1], rest[1:]
            output += shown, rest
            continue
        for count, following in enumerate(rest.split("}}", len(open_calls))):
            if count:  # a further "}}", which closes the call around the last one
                start = open_calls.pop()
                call = "".join(output[start:])
                del output[start:]
            if len(open_calls) < MAX_DEPTH:
                output.append(show(call, number < in_lead))
            else:
                found.problem = f"templates nested more than {MAX_DEPTH} deep were dropped"
            output.append(following)
    for start in open_calls:
        found.problem = "a template is never closed"
        output[start] = _UNCLOSED_NAME.sub("", output[start])
    found.text = "".join(output).replace(PIPE, "|")
    return found


@lru_cache(maxsize=1 << 16)
def _classify(written: str, japanese: bool) -> tuple[Kind, str, str | Rule]:
    """What a template is, its name in canonical form, and its rule."""
    name = _NAMESPACE.sub("", " ".join(written.partition(PIPE)[0].replace("_", " ").split()))
    function, colon, _ = name.partition(":")
    if colon and (rule := find_rule(function, japanese)) is not None:
        return "function", function, rule
    name = name[:1].upper() + name[1:]
    folded = name.lower()
    if name in ("PAGENAME", "FULLPAGENAME", "BASEPAGENAME"):
        return "title", name, ""
    if MARKERS.fullmatch(folded):
        return "marker", name, ""
    if folded in HATNOTES:
        return "hatnote", name, ""
    if POINTERS.fullmatch(folded):
        return "pointer", name, ""
    if INFOBOX_NAME.fullmatch(folded):
        return "infobox", name, ""
    rule = find_rule(name, japanese)
    return ("unknown", name, "") if rule is None else ("text", name, rule)
