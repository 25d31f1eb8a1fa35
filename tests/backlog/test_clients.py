"""The skill and the hooks, in the folders that Claude Code and Codex read."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

THEIRS = {
    "model": "théirs",
    "hooks": {"SessionStart": [{"matcher": "startup", "hooks": [{"command": "date"}]}]},
}


@pytest.fixture(params=["claude", "codex"])
def client(request, tmp_path):
    name = {"claude": "settings.json", "codex": "hooks.json"}[request.param]
    (home := tmp_path / f"user/.{request.param}").mkdir(parents=True)
    return request.param, home / name


@pytest.fixture
def hook(bl, tmp_path, monkeypatch):
    monkeypatch.setenv("BACKLOG_DIR", str(tmp_path / "it's a $folder"))
    hooks = json.loads(Path(bl("setup", "claude")["settings"]).read_text())["hooks"]

    def hook(event, given=None):
        given = given or json.dumps({"session_id": "s1", "hook_event_name": event})
        command = hooks[event][0]["hooks"][0]["command"]
        options = {"input": given, "capture_output": True, "text": True, "timeout": 60}
        return subprocess.run(command, shell=True, check=True, **options).stdout

    return hook


def test_setup_merges_can_be_repeated_and_is_undone(bl, client):
    name, path = client
    path.write_text(json.dumps(THEIRS))
    bl("setup", name)
    once = path.read_text()
    bl("setup", name)
    assert path.read_text() == once
    assert [len(groups) for groups in json.loads(once)["hooks"].values()] == [2, 1]
    bl("setup", name, "--remove")
    assert json.loads(path.read_text()) == THEIRS
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("text", ["{ // mine", "[]", '{"hooks": {"SessionStart": [1]}}'])
def test_settings_that_cannot_be_read_are_left_alone(bl, client, text):
    name, path = client
    path.write_text(text)
    assert "left alone" in bl.refusal("setup", name)
    assert path.read_text() == text


def test_the_skill_is_valid(bl):
    skill = Path(bl("setup", "claude")["skill"]).parent
    command = [Path(sys.executable).with_name("agentskills"), "validate", skill]
    assert subprocess.run(command).returncode == 0


@pytest.mark.parametrize("event", ["SessionStart", "UserPromptSubmit"])
def test_a_hook_feeds_the_open_tasks_in(bl, hook, event, monkeypatch):
    bl.add("Fix the login", session="s1")
    # A sandboxed agent can write these, and a hook runs outside the sandbox.
    for name in ("bl.py", "json.py"):
        (bl.folder / name).write_text("raise SystemExit")
    monkeypatch.delenv("BACKLOG_DIR")
    said = hook(event)
    assert "session id is s1" in said
    assert "T-0001 Fix the login" in said


def test_a_hook_never_blocks_a_prompt(bl, hook):
    assert "was not read" in hook("UserPromptSubmit", "not JSON")
    with closing(sqlite3.connect(bl.folder / "backlog.sqlite3")) as db:
        db.execute("BEGIN EXCLUSIVE")
        assert "did not answer in time" in hook("UserPromptSubmit")
    Path("~/.claude/skills/tenu-backlog/hook-bl.py").expanduser().unlink()
    assert hook("UserPromptSubmit") == ""
