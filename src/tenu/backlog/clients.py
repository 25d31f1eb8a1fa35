"""`bl setup`: give Claude Code or Codex the skill and its hooks, or take them back."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path

from . import codex
from .folder import HOOK_SCRIPT, SCRIPT, find_client, find_skill, read_resource, replace_file
from .hook_settings import make_hook, read_settings, with_hook, without_hooks, write_settings
from .replies import Reply
from .standalone import write_script
from .store import open_backlog

_SETTINGS = {"claude": "settings.json", "codex": "hooks.json"}
_THEN = {"claude": "Start a new session.", "codex": "In Codex, trust the hooks with /hooks."}
_ALLOWED = "allowed-folder.txt"
"""Beside the skill, it names the folder that setup added, so that the person's own are kept."""


def set_up(folder: str, client: str, remove: bool = False) -> Reply:
    """Install the skill and its hooks for a client, or remove them."""
    path = Path(find_client(client), _SETTINGS[client])
    skill = Path(find_skill(client), "SKILL.md")
    before = read_settings(path)
    settings = without_hooks(before)
    value = {"skill": str(skill), "settings": str(path), "installed": not remove}
    said = _set_up_sandbox(folder, remove) if client == "codex" else []
    if remove:
        _remove_skill(skill.parent)
    else:
        script = _install_skill(skill, folder)
        settings = with_hook(settings, make_hook(client, script, folder))
    if settings != before:
        write_settings(path, settings)
    did = "Removed" if remove else "Installed"
    lines = [f"{did} the skill {skill} and the hooks in {path}.", *said]
    return Reply("\n".join(lines if remove else [*lines, _THEN[client]]), value)


def _install_skill(skill: Path, folder: str) -> str:
    """Return the script for the hooks.

    They run outside any sandbox, so theirs is a copy that a sandboxed agent cannot rewrite.
    """
    skill.parent.mkdir(parents=True, exist_ok=True)
    script = str(skill.with_name(HOOK_SCRIPT))
    with open_backlog(folder, writing=True):
        write_script(os.path.join(folder, SCRIPT))
    write_script(script)
    replace_file(str(skill), read_resource("SKILL.md"), sync=True)
    return script


def _remove_skill(skill_folder: Path) -> None:
    for name in ("SKILL.md", HOOK_SCRIPT):
        (skill_folder / name).unlink(missing_ok=True)
    with suppress(OSError):
        skill_folder.rmdir()
        skill_folder.parent.rmdir()


def _set_up_sandbox(folder: str, remove: bool) -> list[str]:
    """Make the folder writable in Codex's sandbox, or undo that. Return what to tell the person."""
    path = Path(find_client("codex"), "config.toml")
    record = Path(find_skill("codex"), _ALLOWED)
    allowed = record.read_text("utf-8") if record.exists() else None
    before = config = path.read_bytes().decode() if path.exists() else ""
    if allowed and (remove or allowed != folder):
        config = codex.disallow(config, allowed, path)
        allowed = None
    if not remove:
        without, config = config, codex.allow(config, folder, path)
        allowed = folder if config != without else allowed
        _move_former_hooks(folder)
    if allowed:
        record.parent.mkdir(parents=True, exist_ok=True)
        replace_file(str(record), allowed, sync=True)
    if config != before and (config or path.is_symlink()):
        replace_file(str(path), config, sync=True)
    elif config != before:
        path.unlink()
    if not allowed:
        record.unlink(missing_ok=True)
    if remove:
        return [f"Took {folder} out of {path}."] if config != before else []
    return [f"By {path}, Codex may write in {folder}, except in a read-only session."]


def _move_former_hooks(folder: str) -> None:
    """Claude Code's hooks once ran the folder's `bl.py`, which Codex can now edit."""
    path = Path(find_client("claude"), _SETTINGS["claude"])
    has_copy = Path(find_skill("claude"), HOOK_SCRIPT).exists()
    if path.exists() and not has_copy and b" hook || exit 0" in path.read_bytes():
        set_up(folder, "claude")
