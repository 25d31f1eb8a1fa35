import re
import runpy
import shlex
from pathlib import Path

import pytest

from tenu.core.settings import SETTINGS

DOCS = Path(__file__).parent.parent / "docs"


def examples(page):
    blocks = re.findall(r"^```sh\n(.*?)^```", page.read_text("utf-8"), re.MULTILINE | re.DOTALL)
    lines = (shlex.split(line, comments=True) for block in blocks for line in block.splitlines())
    return [words[1:] for words in lines if words[:1] == ["tenu"]]


def test_the_command_reference_is_up_to_date():
    written = runpy.run_path(str(DOCS / "reference.py"))["write_reference"]()
    assert (DOCS / "commands.md").read_text("utf-8") == written


def test_every_setting_is_documented():
    page = (DOCS / "settings.md").read_text("utf-8")
    assert [name for name in SETTINGS if f"`{name}`" not in page] == []


@pytest.mark.parametrize("page", sorted(filter(examples, DOCS.glob("*.md"))), ids=lambda p: p.name)
def test_the_commands_of_a_page_run_in_order(tenu, page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for arguments in examples(page):
        result = tenu.run(*arguments)
        assert result.code == 0, (arguments, result.err)
