import re

import pytest
from click.testing import CliRunner

from disambig.cli.group import disambig
from extract.errors import UserError


def demo(*arguments):
    return (
        CliRunner().invoke(disambig, ["demo", *map(str, arguments)], catch_exceptions=False).stdout
    )


def test_the_demo_shows_what_its_headings_say(tmp_path):
    output = demo("--keep", tmp_path / "sample")
    shown = re.findall(r"^Stage (\d):.*\n.*\n.*\n.*\n.*#\d.* 0\.\d{3} +(\d) ", output, re.MULTILINE)
    assert shown == [(stage, stage) for stage in "1234"]
    assert "(none)" in output
    assert "[ラム]" in output
    assert "sudachi:" in output
    assert (tmp_path / "sample" / "jawiki.duckdb.model").is_dir()


def test_the_demo_overwrites_nothing(tmp_path):
    (tmp_path / "wiki.xml").write_text("mine")
    with pytest.raises(UserError, match="not empty"):
        demo("--keep", tmp_path)
    assert (tmp_path / "wiki.xml").read_text() == "mine"
