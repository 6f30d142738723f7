"""The template pass: replace each call by what it shows, and keep the calls that say more."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

from extract.disambiguation.markers import MARKERS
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
_NAMESPACE = re.compile(r"^(?:template|テンプレート|(?:safe)?subst):\s*", re.IGNORECASE)

Kind = Literal["text", "function", "pointer", "marker", "hatnote", "infobox", "unknown"]


@dataclass(slots=True)
class Expansion:
    text: str = ""
    infoboxes: list[tuple[str, Arguments]] = field(default_factory=list)
    hatnotes: list[tuple[str, Arguments]] = field(default_factory=list)
    dropped: list[str] = field(default_factory=list)
    is_disambiguation: bool = False
    problem: str | None = None


def expand(text: str, *, show_pointers: bool = False) -> Expansion:
    """Apply the template rules, innermost call first."""
    found = Expansion()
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
        after = rest.split("}}", len(open_calls)) if open_calls else (rest,)
        for following in after:
            if call is None:
                start = open_calls.pop()
                call = "".join(output[start:])
                del output[start:]
            if len(open_calls) < MAX_DEPTH:
                output.append(_show(call, found, number < in_lead, show_pointers))
            else:
                found.problem = f"templates nested more than {MAX_DEPTH} deep were dropped"
            output.append(following)
            call = None  # type: ignore[assignment]
    if open_calls:
        found.problem = "a template is never closed"
        for start in open_calls:
            output[start] = "\n" + output[start].partition("\n")[2]
    found.text = "".join(output).replace(PIPE, "|")
    return found


def _show(call: str, found: Expansion, in_lead: bool, show_pointers: bool) -> str:
    kind, name, rule = _classify(call.partition("|")[0][:_MAX_NAME])
    if kind == "text":
        return rule if isinstance(rule, str) else rule(parse_arguments(call))
    if kind == "function":
        return rule if isinstance(rule, str) else rule(parse_arguments(call.replace(":", "|", 1)))
    if kind == "pointer":
        return formats.pointer(parse_arguments(call)) if show_pointers else ""
    if kind == "marker":
        found.is_disambiguation = True
    elif kind == "hatnote":
        if in_lead:
            found.hatnotes.append((name.lower(), parse_arguments(call)))
    elif kind == "infobox" or (in_lead and has_infobox_shape(name, call)):
        found.infoboxes.append((name, parse_arguments(call)))
    elif name:
        found.dropped.append(name)
    return ""


@lru_cache(maxsize=1 << 16)
def _classify(written: str) -> tuple[Kind, str, str | Rule]:
    """What a template is, its name in canonical form, and its rule."""
    name = _NAMESPACE.sub("", " ".join(written.replace("_", " ").split()))
    function, colon, _ = name.partition(":")
    if colon and (rule := find_rule(function)) is not None:
        return "function", function, rule
    name = name[:1].upper() + name[1:]
    folded = name.lower()
    if MARKERS.fullmatch(folded):
        return "marker", name, ""
    if folded in HATNOTES:
        return "hatnote", name, ""
    if POINTERS.fullmatch(folded):
        return "pointer", name, ""
    if INFOBOX_NAME.fullmatch(folded):
        return "infobox", name, ""
    rule = find_rule(name)
    return ("unknown", name, "") if rule is None else ("text", name, rule)
