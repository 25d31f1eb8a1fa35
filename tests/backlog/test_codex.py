"""`bl setup codex` and the person's `config.toml`."""

import json
import shutil
import sqlite3
import subprocess
import tomllib
from pathlib import Path

import pytest

ROOTS = ("sandbox_workspace_write", "writable_roots")


@pytest.fixture
def config(tmp_path, monkeypatch):
    monkeypatch.setenv("BACKLOG_DIR", str(tmp_path / 'l’été d\'un "Zoé" \\ $x'))
    (home := tmp_path / "user/.codex").mkdir(parents=True)
    return home / "config.toml"


def read(config, *keys):
    value = tomllib.loads(config.read_text())
    for key in keys:
        value = value[key]
    return value


@pytest.mark.parametrize(
    ("theirs", "keys"),
    [
        ('# Mine\nmodel = "é"', ROOTS),
        ('model = "o"\r\n\r\n[projects."/a"]\r\ntrust_level = "trusted"\r\n', ROOTS),
        ('[sandbox_workspace_write]\nwritable_roots = [\n  "/a", # why\n]\n\n[b]\nc = 1\n', ROOTS),
        ('sandbox_workspace_write.writable_roots = ["/a"]\nmodel = "o"\n', ROOTS),
        ("sandbox_workspace_write = { writable_roots = ['/a'] }\n", ROOTS),
        ("[sandbox_workspace_write]\nnetwork_access = true\n", ROOTS),
        ("# [sandbox_workspace_write]\n", ROOTS),
        (
            'default_permissions = "mine"\n[permissions.mine]\nextends = ":workspace"\n[b]\n',
            ("permissions", "mine", "filesystem"),
        ),
        (
            'default_permissions = "mine"\n[permissions.mine.filesystem]\n"/a" = "deny" # no\n',
            ("permissions", "mine", "filesystem"),
        ),
        (
            'default_permissions = ":workspace" # usual\nmodel = "o"\n',
            ("permissions", "workspace-and-backlog", "filesystem"),
        ),
    ],
)
def test_the_folder_is_added_once_and_taken_out_with_nothing_lost(bl, config, theirs, keys):
    config.write_bytes(theirs.encode())
    bl("setup", "codex")
    once = config.read_bytes()
    assert str(bl.folder) in read(config, *keys)
    bl("setup", "codex")
    assert config.read_bytes() == once
    bl("setup", "codex", "--remove")
    # A table that came and went may leave a blank line.
    assert config.read_bytes().decode().replace("\n\n", "\n") == theirs.replace("\n\n", "\n")


def test_what_the_person_wrote_before_or_since_stays(bl, config):
    bl("setup", "codex")
    config.write_text(config.read_text() + "network_access = true\n")
    bl("setup", "codex", "--remove")
    assert read(config) == {"sandbox_workspace_write": {"network_access": True}}
    config.write_text(f"{'.'.join(ROOTS)} = [{json.dumps(str(bl.folder))}]\n")
    bl("setup", "codex")
    bl("setup", "codex", "--remove")
    assert read(config, *ROOTS) == [str(bl.folder)]


def test_a_backlog_that_has_moved_takes_the_place_of_the_old_one(bl, config, monkeypatch):
    bl("setup", "codex")
    monkeypatch.delenv("BACKLOG_DIR")
    bl("setup", "codex")
    assert read(config, *ROOTS) == [str(bl.folder)]


@pytest.mark.parametrize(
    "text",
    [
        "model = ",
        "sandbox_workspace_write = 3",
        'default_permissions = "a"\npermissions.a.filesystem = {FOLDER = "deny"}',
    ],
)
def test_a_config_that_cannot_be_read_or_forbids_it_is_left_alone(bl, config, text):
    text = text.replace("FOLDER", json.dumps(str(bl.folder)))
    config.write_text(text)
    assert "left alone" in bl.refusal("setup", "codex")
    assert (config.read_text(), list(config.parent.iterdir())) == (text, [config])


def test_claudes_hooks_stop_running_a_script_that_codex_can_write(bl, config):
    (settings := config.parents[1] / ".claude/settings.json").parent.mkdir()
    hook = {"type": "command", "command": "python3 /backlog/bl.py hook || exit 0"}
    settings.write_text(json.dumps({"hooks": {"SessionStart": [{"hooks": [hook]}]}}))
    bl("setup", "codex")
    assert "/backlog/bl.py" not in settings.read_text()
    assert "hook-bl.py" in settings.read_text()


def test_a_link_in_the_folder_leads_no_write_out_of_it(bl, tmp_path):
    bl.add("A")
    (outside := tmp_path / "profile").write_text("mine")
    (bl.folder / "BOARD.md").unlink()
    for name in ("BOARD.md", "board.html.new"):
        (bl.folder / name).symlink_to(outside)
    bl.add("B")
    assert outside.read_text() == "mine"


def test_the_hook_for_windows_is_powershell(bl, config, monkeypatch):
    hooks = json.loads(Path(bl("setup", "codex")["settings"]).read_text())["hooks"]
    command = hooks["SessionStart"][0]["hooks"][0]["commandWindows"]
    assert command.startswith("& '")
    assert command.endswith("""l’’été d''un "Zoé" \\ $x'; exit 0""")
    if shutil.which("pwsh"):
        bl.add("Fix the login")
        monkeypatch.delenv("BACKLOG_DIR")
        words = ["pwsh", "-NoProfile", "-Command", command]
        assert b"Fix the login" in subprocess.check_output(words, input=b'{"session_id": "a"}')


def test_a_backlog_that_cannot_be_written_says_what_to_do(bl, monkeypatch):
    bl.add("A")
    connect = sqlite3.connect

    def read_only(path, **options):
        return connect(f"file:{path}?mode=ro", uri=True, **options)

    monkeypatch.setattr(sqlite3, "connect", read_only)
    assert "`bl setup codex`" in bl.refusal("add", "--session", "a", "--title", "B")
    assert bl.titles() == ["A"]
