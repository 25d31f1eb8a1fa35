"""The `bl.py` that a sandbox runs."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

import tenu
from tenu import backlog
from tenu.backlog.commands import COMMANDS


def test_bl_has_tenus_version():
    assert backlog.__version__ == tenu.__version__


@pytest.mark.parametrize("python", [sys.executable, "python3.8"], ids=["current", "3.8"])
def test_the_script_needs_only_its_folder_and_a_bare_python(bl, tmp_path, python):
    # A version manager's shim may be there with nothing behind it.
    if not shutil.which(python) or subprocess.run([python, "--version"]).returncode:
        pytest.skip("python3.8 is not on the PATH")
    bl("init", "--owner", "Sam")
    folder = shutil.move(bl.folder, tmp_path / "mounted")
    (queue := tmp_path / "queue").write_text('{"cmd": "add", "args": {"title": "Queued"}}')

    ran = set()

    def run(line, given=""):
        ran.add(line.split()[0])
        command = [python, "-I", "-S", folder / "bl.py", *line.split()]
        done = subprocess.run(command, input=given, capture_output=True, text=True, cwd="/")
        assert done.returncode == 0, done.stderr
        return done.stdout

    assert "T-0001" in run("batch --session a -", '[{"title": "Été", "next": "Go"}]')
    assert "held by a" in run("next --session a") + run("list")
    for line in (
        *("init", "session --id a", "add --session a --title Etes", "order 2", "areas", "board"),
        *("update 1 --session a --status waiting_user", "answer 1 yes", "done 1 --session a"),
        *("schedule 2 --session a --at 2027-01-01", "drop 2 --session a --reason no", "stats"),
        *("search ete", "show 1", "export", "setup codex", f"replay {queue} --session a"),
        *("open --session a", "footer --session a", "claim 3 --session a", "where", "version"),
    ):
        run(line)
    serving = [python, "-I", "-S", folder / "bl.py", "serve", "--port=0", "--json"]
    with subprocess.Popen(serving, stdout=subprocess.PIPE) as server:
        try:
            assert "Queued" in httpx.get(json.loads(server.stdout.readline())["board"]).text
        finally:
            server.kill()
    assert {*ran, "serve"} == COMMANDS.keys()
    assert '"scheduled_for": "2027-01-01T05:00:00Z"' in run("show 2")
    assert "Queued" in run("hook", '{"session_id": "a"}')
    assert "Queued" in (folder / "board.html").read_text()
    assert not os.path.exists(bl.folder)


@pytest.mark.parametrize(("version", "refreshed"), [("0.0.9", True), ("0.10.0", False)])
def test_the_script_is_refreshed_only_when_tenu_is_newer(bl, version, refreshed):
    scripts = [bl.folder / "bl.py", Path(bl("setup", "claude")["skill"]).with_name("hook-bl.py")]
    current = scripts[0].read_text()
    for script in scripts:
        script.write_text(current.replace(f"# bl {backlog.__version__},", f"# bl {version},", 1))
    bl.add("A")
    assert [script.read_text() == current for script in scripts] == [refreshed] * 2
