"""What a vault's `.obsidian` folder says about its templates and dated notes."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from tenu.vault.tasknotes import TaskNotesSettings, read_tasknotes


class DatedNotes(NamedTuple):
    folder: str
    format: str
    """In the syntax of Moment.js, such as `DD-MM-YYYY`."""


class ObsidianSettings(NamedTuple):
    templates: tuple[str, ...] = ()
    daily: tuple[DatedNotes, ...] = ()
    weekly: tuple[DatedNotes, ...] = ()
    dialect: str | None = None
    unreadable: tuple[str, ...] = ()
    tasknotes: TaskNotesSettings | None = None


def read_obsidian(root: Path) -> ObsidianSettings:
    """Read the settings of Obsidian and its plugins. A broken file is named and skipped."""
    unreadable: list[str] = []

    def load(name: str) -> Any:
        path = root / ".obsidian" / name
        try:
            return json.loads(path.read_bytes()) if path.is_file() else None
        except (ValueError, OSError):
            unreadable.append(f".obsidian/{name}")
            return None

    periodic = load("plugins/periodic-notes/data.json")
    daily = [load("daily-notes.json"), *_periods(periodic, "daily", "day")]
    weekly = _periods(periodic, "weekly", "week")
    templates = [
        _text(load("templates.json"), "folder"),
        _text(load("plugins/templater-obsidian/data.json"), "templates_folder"),
    ]
    for period in daily + weekly:
        if template := _text(period, "template") or _text(period, "templatePath"):
            templates.append(template.removesuffix(".md") + ".md")
    tasks_plugin = load("plugins/obsidian-tasks-plugin/data.json")
    dialect = "dataview" if _text(tasks_plugin, "taskFormat") == "dataview" else "emoji"
    return ObsidianSettings(
        templates=tuple(filter(None, templates)),
        daily=_dated(daily, "YYYY-MM-DD"),
        weekly=_dated(weekly, "gggg-[W]ww"),
        dialect=None if tasks_plugin is None else dialect,
        tasknotes=read_tasknotes(root, load),
        unreadable=tuple(unreadable),
    )


def _periods(periodic: Any, name: str, name_in_sets: str) -> list[Any]:
    """Periodic Notes keeps one setting for each period before version 1, and sets of them since."""
    sets = _get(periodic, "calendarSets")
    found = [_get(each, name_in_sets) for each in sets] if isinstance(sets, list) else []
    return [each for each in (_get(periodic, name), *found) if _get(each, "enabled") is not False]


def _dated(periods: list[Any], default: str) -> tuple[DatedNotes, ...]:
    return tuple(
        DatedNotes(_text(period, "folder"), _text(period, "format") or default)
        for period in periods
        if isinstance(period, dict)
    )


def _get(settings: Any, key: str) -> Any:
    return settings.get(key) if isinstance(settings, dict) else None


def _text(settings: Any, key: str) -> str:
    value = _get(settings, key)
    return value.strip().strip("/") if isinstance(value, str) else ""
