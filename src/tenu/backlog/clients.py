"""`bl setup`: give Claude Code or Codex the skill and its hooks, or take them back."""

from __future__ import annotations

import json
import os
import re
import shlex
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from .folder import SCRIPT, read_resource, replace_file
from .hook import DEADLINE_SECONDS
from .replies import Refusal, Reply
from .standalone import write_script
from .store import open_backlog

SKILL = "tenu-backlog"
# With no matcher, SessionStart also runs on resuming, on clearing and after compaction.
EVENTS = ("SessionStart", "UserPromptSubmit")
_CLIENTS = {
    "claude": ("CLAUDE_CONFIG_DIR", "~/.claude", "settings.json", "Start a new session."),
    "codex": ("CODEX_HOME", "~/.codex", "hooks.json", "In Codex, trust the hooks with /hooks."),
}
_OURS = re.compile(r"bl\.py'? hook \|\| exit 0$")


def set_up(folder: str, client: str, remove: bool = False) -> Reply:
    """Install the skill and its hooks for a client, or remove them."""
    variable, default, name, then = _CLIENTS[client]
    home = Path(os.environ.get(variable) or default).expanduser()
    path, skill = home / name, home / "skills" / SKILL / "SKILL.md"
    before = _read_settings(path)
    settings = _without_hooks(before)
    if remove:
        skill.unlink(missing_ok=True)
        with suppress(OSError):
            skill.parent.rmdir()
            skill.parent.parent.rmdir()
    else:
        with open_backlog(folder, writing=True):
            write_script(folder)
        settings = _with_hooks(settings, os.path.join(folder, SCRIPT))
        skill.parent.mkdir(parents=True, exist_ok=True)
        replace_file(str(skill), read_resource("SKILL.md"), sync=True)
    if settings != before and (settings or path.is_symlink()):
        text = json.dumps(settings, ensure_ascii=False, indent=2)
        replace_file(str(path), f"{text}\n", sync=True)
    elif settings != before:
        path.unlink()
    did = "Removed" if remove else "Installed"
    text = f"{did} the skill {skill} and the hooks in {path}. {'' if remove else then}"
    value = {"skill": str(skill), "settings": str(path), "installed": not remove}
    return Reply(text.strip(), value)


def _read_settings(path: Path) -> dict[str, Any]:
    text = path.read_text("utf-8-sig") if path.exists() else ""
    try:
        settings: dict[str, Any] = json.loads(text.strip() or "{}")
        _without_hooks(settings)
    except (ValueError, TypeError, AttributeError) as error:
        raise Refusal(f"{path} cannot be read as settings ({error}). It was left alone.") from error
    return settings


def _with_hooks(settings: dict[str, Any], script: str) -> dict[str, Any]:
    # Python itself exits 2 if the script has gone. The base interpreter outlives a reinstall.
    command = f"{shlex.join([os.path.realpath(sys.executable), script])} hook || exit 0"
    group = {"hooks": [{"type": "command", "command": command, "timeout": DEADLINE_SECONDS + 7}]}
    hooks = settings.get("hooks", {})
    return {**settings, "hooks": {**hooks, **{e: [*hooks.get(e, ()), group] for e in EVENTS}}}


def _without_hooks(settings: dict[str, Any]) -> dict[str, Any]:
    """What only held Tenu's hooks goes with them. All else stays as it is."""
    hooks = dict(settings.get("hooks", {}))
    for event in (event for event in EVENTS if hooks.get(event)):
        groups = []
        for group in hooks[event]:
            listed = group.get("hooks", [])
            kept = [hook for hook in listed if not _OURS.search(hook.get("command", ""))]
            if kept == listed:
                groups.append(group)
            elif kept:
                groups.append({**group, "hooks": kept})
        hooks[event] = groups
        if not groups:
            del hooks[event]
    if hooks == settings.get("hooks", {}):
        return settings
    return {k: hooks if k == "hooks" else v for k, v in settings.items() if hooks or k != "hooks"}
