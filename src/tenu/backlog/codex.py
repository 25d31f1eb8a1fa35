"""Let the commands in Codex's sandbox write in the backlog's folder, by its `config.toml`.

Codex has two ways to name a folder. The usual sandbox reads `writable_roots`. Once the person has
set `default_permissions`, only the profile that it names counts.
"""

from __future__ import annotations

import json
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from .replies import Refusal

SANDBOX = "sandbox_workspace_write"
ROOTS = "writable_roots"
CHOICE = "default_permissions"
WORKSPACE = ":workspace"
OWN_PROFILE = "workspace-and-backlog"


def allow(config: str, folder: str, path: Path) -> str:
    """Return the text of a config in which the folder is writable, with all else as it was."""
    if SANDBOX in config or CHOICE in config:
        return _edit(config, folder, path, _add)
    if find_spec("tomlkit"):
        _parse(config, path)
    return config + _own_table(config, folder)


def disallow(config: str, folder: str, path: Path) -> str:
    """Return the text of a config without what `allow` added."""
    before, table, after = config.partition(_own_table(config, folder))
    # A key that the person has added below it would otherwise join the table above.
    if table and after.lstrip()[:1] in ("", "["):
        return before + after
    return _edit(config, folder, path, _remove)


def _own_table(config: str, folder: str) -> str:
    table = f"\n[{SANDBOX}]\n{ROOTS} = [{_quote(folder)}]  # from `bl setup codex`\n"
    return table.replace("\n", "\r\n") if "\r\n" in config else table


def _quote(folder: str) -> str:
    """A string of JSON is also one of TOML."""
    return json.dumps(folder, ensure_ascii=False)


def _edit(config: str, folder: str, path: Path, change: Callable[[Any, str], None]) -> str:
    if not find_spec("tomlkit"):
        if change is _add and _own_table(config, folder) in config:
            return config
        raise Refusal(f"bl.py alone cannot edit {path}. Run this with the `bl` that Tenu installs.")
    document = _parse(config, path)
    expected = document.unwrap()
    try:
        change(document, folder)
        change(expected, folder)
    except (AttributeError, TypeError) as error:
        raise _left_alone(path, folder, "its sandbox settings have an unknown form") from error
    edited: str = document.as_string()
    # The same change was made to plain values, so any other difference would be a loss.
    if _without_empty(_parse(edited, path).unwrap()) != _without_empty(expected):
        raise _left_alone(path, folder, "it could not be edited safely")
    return edited


def _add(config: Any, folder: str) -> None:
    chosen = config.get(CHOICE)
    # With both settings, the version of Codex decides which counts.
    if chosen is None or "sandbox_mode" in config:
        roots = config.setdefault(SANDBOX, {}).setdefault(ROOTS, [])
        if folder not in roots:
            roots.append(folder)
    if chosen == WORKSPACE:
        # A built-in profile takes no folder, so one that extends it is chosen instead.
        chosen = config[CHOICE] = OWN_PROFILE
        _set(config, ["permissions", OWN_PROFILE, "extends"], WORKSPACE)
    if chosen and not chosen.startswith(":"):
        rules = config.get("permissions", {}).get(chosen, {}).get("filesystem", {})
        if rules.get(folder, "write") != "write":
            raise Refusal(f"The profile {chosen} forbids writing in {folder}. It was left alone.")
        _set(config, ["permissions", str(chosen), "filesystem", folder], "write")


def _remove(config: Any, folder: str) -> None:
    roots = config.get(SANDBOX, {}).get(ROOTS, [])
    if folder in roots:
        roots.remove(folder)
        if not roots:
            del config[SANDBOX][ROOTS]
        if not config.get(SANDBOX, True):
            del config[SANDBOX]
    profiles = config.get("permissions", {})
    for name in (config.get(CHOICE), OWN_PROFILE):
        profile = profiles.get(name, {})
        if profile.get("filesystem", {}).get(folder) == "write":
            del profile["filesystem"][folder]
            if not profile["filesystem"]:
                del profile["filesystem"]
    if profiles.get(OWN_PROFILE) == {"extends": WORKSPACE}:
        del profiles[OWN_PROFILE]
        if not profiles:
            del config["permissions"]
        if config.get(CHOICE) == OWN_PROFILE:
            config[CHOICE] = WORKSPACE


def _set(table: Any, keys: list[str], value: str) -> None:
    """Set a key at any depth. Missing tables are made in one step, so that none is left empty."""
    key, *rest = keys
    if key in table and rest:
        _set(table[key], rest, value)
        return
    nested: object = value
    for inner in reversed(rest):
        nested = {inner: nested}
    table[key] = nested


def _without_empty(value: Any) -> Any:
    """A table that was only implied by its keys goes when they do."""
    if not isinstance(value, dict):
        return value
    kept = {key: _without_empty(each) for key, each in value.items()}
    return {key: each for key, each in kept.items() if each != {}}


def _parse(config: str, path: Path) -> Any:
    import tomlkit

    try:
        return tomlkit.parse(config)
    except tomlkit.exceptions.TOMLKitError as error:
        raise Refusal(f"{path} cannot be read as TOML ({error}). It was left alone.") from error


def _left_alone(path: Path, folder: str, cause: str) -> Refusal:
    return Refusal(
        f"{path} was left alone: {cause}. Add {_quote(folder)} to its {ROOTS}, and run this again."
    )
