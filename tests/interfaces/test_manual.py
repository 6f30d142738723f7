"""docs/commands.md against the commands themselves."""

import re
from pathlib import Path

import pytest

from disambig.cli.group import disambig
from disambig.results import Resolution, Sense, Token
from extract.cli import command as extract

MANUAL = (Path(__file__).parents[2] / "docs" / "commands.md").read_text(encoding="utf-8")
SECTIONS = dict(section.split("\n", 1) for section in MANUAL.split("\n## ")[1:])
SHARED = {"#input-files": "Input files", "#output": "Output", "#large-inputs": "Large inputs"}
COMMANDS = {"extract": extract} | {f"disambig {n}": each for n, each in disambig.commands.items()}


@pytest.mark.parametrize("name", COMMANDS)
def test_the_manual_lists_exactly_the_options(name):
    own = SECTIONS[name]
    text = own + "".join(SECTIONS[title] for link, title in SHARED.items() if f"({link})" in own)
    first_cells = " ".join(re.findall(r"^\| (`-.*?) \|", text, re.MULTILINE))
    options = {flag for each in COMMANDS[name].params for flag in each.opts + each.secondary_opts}
    assert set(re.findall(r"`(-[\w-]+)", first_cells)) == {f for f in options if f[0] == "-"}
    for option in COMMANDS[name].params:
        for choice in getattr(option.type, "choices", ()):
            assert choice in text


@pytest.mark.parametrize(
    ("name", "record"), [("senses", Sense), ("resolve", Resolution), ("tag", Token)]
)
def test_the_manual_names_every_field(name, record):
    named = set(re.findall(r"`(\w+)`", SECTIONS[f"disambig {name}"]))
    assert set(record.__annotations__) <= named
