"""Tenu's hooks within the JSON settings of Claude Code or Codex."""

from __future__ import annotations

import json
import os
import re
import shlex
import sys
from pathlib import Path
from typing import Any

from .folder import replace_file
from .hook import DEADLINE_SECONDS
from .replies import Refusal

# With no matcher, SessionStart also runs on resuming, on clearing and after compaction.
EVENTS = ("SessionStart", "UserPromptSubmit")
_OURS = re.compile(r"bl\.py'? hook (.* )?\|\| exit 0$")
# PowerShell takes each of these for a single quote.
_QUOTES = re.compile("['‘’‚‛]")


def read_settings(path: Path) -> dict[str, Any]:
    """Return a client's settings. Refuse a file whose hooks cannot be read."""
    text = path.read_text("utf-8-sig") if path.exists() else ""
    try:
        settings: dict[str, Any] = json.loads(text.strip() or "{}")
        without_hooks(settings)
    except (ValueError, TypeError, AttributeError) as error:
        raise Refusal(f"{path} cannot be read as settings ({error}). It was left alone.") from error
    return settings


def write_settings(path: Path, settings: dict[str, Any]) -> None:
    """Write a client's settings. A file that would hold none is removed."""
    if settings or path.is_symlink():
        text = json.dumps(settings, ensure_ascii=False, indent=2)
        replace_file(str(path), f"{text}\n", sync=True)
    else:
        path.unlink()


def make_hook(client: str, script: str, folder: str) -> dict[str, Any]:
    """Return the hook that runs a script on the backlog in a folder."""
    # The base interpreter outlives a reinstall. It exits 2 if the script has gone.
    python = os.path.realpath(sys.executable)
    # Claude Code gives a hook to bash, also on Windows. There, Codex gives it to PowerShell.
    command = f"{shlex.join([python, script, 'hook', folder])} || exit 0"
    hook = {"type": "command", "command": command, "timeout": DEADLINE_SECONDS + 7}
    if client == "codex":
        words = [_for_powershell(python), _for_powershell(script), "hook", _for_powershell(folder)]
        hook["commandWindows"] = f"& {' '.join(words)}; exit 0"
    return hook


def with_hook(settings: dict[str, Any], hook: dict[str, Any]) -> dict[str, Any]:
    """Return settings that also run this hook at each of the events."""
    hooks = settings.get("hooks", {})
    added = {event: [*hooks.get(event, ()), {"hooks": [hook]}] for event in EVENTS}
    return {**settings, "hooks": {**hooks, **added}}


def _for_powershell(word: str) -> str:
    doubled = _QUOTES.sub(r"\g<0>\g<0>", word)
    return f"'{doubled}'"


def without_hooks(settings: dict[str, Any]) -> dict[str, Any]:
    """Return settings without Tenu's hooks, or what only held them. All else stays as it is."""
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
