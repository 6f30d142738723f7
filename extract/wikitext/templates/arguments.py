"""A template call's arguments, and the little pattern language that rules are written in."""

import re
from collections.abc import Callable

from extract.wikitext.tags import PIPE

Arguments = dict[str, str]  # unnamed arguments are under "1", "2", ...
Rule = Callable[[Arguments], str]

_INSIDE_LINK = r"[^\[\]]++|\[(?!\[)|\](?!\])"
_LINK = rf"\[\[(?:{_INSIDE_LINK}|\[\[[^\[\]]*+\]\])*+\]\]"
_ARGUMENT = re.compile(rf"\|(?:([^=|\[<{PIPE}]{{0,60}}+)=)?+([^|\[]*+(?:(?:{_LINK}|\[)[^|\[]*+)*+)")
_SLOT = re.compile(r"<([^<>{}]*)\{([^{}]+)\}([^<>{}]*)>|\{([^{}]+)\}|([^<{]+)")


def parse_arguments(call: str) -> Arguments:
    """The arguments in `name|a|key=b`. Pipes inside links do not separate."""
    arguments, number = {}, 0
    for key, value in _ARGUMENT.findall(call):
        if key:
            arguments[key.strip()] = value.strip()
        else:
            number += 1
            arguments[str(number)] = value.strip()
    return arguments


def unnamed(arguments: Arguments) -> list[str]:
    """The unnamed arguments, in order, empty ones included."""
    return [value for key, value in arguments.items() if key.isdigit()]


def compile_pattern(pattern: str) -> Rule:
    """`{a|b}` shows the first of these arguments that is given; `<x{a}y>` only if it is given."""
    slots = [
        (before or literal, (optional or plain).split("|"), after, literal)
        for before, optional, after, plain, literal in _SLOT.findall(pattern)
    ]

    def show(arguments: Arguments) -> str:
        shown = ""
        for before, keys, after, literal in slots:
            for key in keys:
                if value := arguments.get(key):
                    shown += before + value + after
                    break
            else:
                shown += literal
        return shown

    return show
