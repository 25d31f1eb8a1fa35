"""What a vault's `.obsidian` folder says about its notes, and which plugins are on."""

import json
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from tenu.core.text import fold
from tenu.vault.plugin_settings import (
    ISO_DAY,
    ISO_TIME,
    DayPlanner,
    KanbanPlugin,
    ReminderPlugin,
    TasksPlugin,
    get,
    get_list,
    get_text,
    read_day_planner,
    read_kanban_plugin,
    read_reminder_plugin,
    read_tasks_plugin,
)
from tenu.vault.tasknotes import TaskNotesSettings, read_tasknotes

TASKS = "obsidian-tasks-plugin"
DAY_PLANNER = "obsidian-day-planner"
REMINDER = "obsidian-reminder-plugin"
KANBAN = "obsidian-kanban"
_NATURAL_DATES = "nldates-obsidian"
SETTINGS_FILES = ("app.json", "daily-notes.json", "templates.json", "-plugins.json", "data.json")
"""How the names end of the files that are read here."""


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
    excluded_files: tuple[str, ...] = ()
    enabled: tuple[str, ...] = ()
    """The ids of the plugins that are on, among those that Tenu follows."""
    tasks: TasksPlugin = TasksPlugin()
    planner: DayPlanner | None = None
    reminder: ReminderPlugin = ReminderPlugin()
    kanban: KanbanPlugin = KanbanPlugin()


class SettingsFolder:
    """The JSON files of `.obsidian`, each read once."""

    def __init__(self, root: Path) -> None:
        self._folder = root / ".obsidian"
        self._loaded: dict[str, Any] = {}
        self.unreadable: list[str] = []

    def load(self, name: str) -> Any:
        """Return what a file holds, or `None`. One that is broken is named in `unreadable`."""
        if name not in self._loaded:
            path = self._folder / name
            try:
                self._loaded[name] = json.loads(path.read_bytes()) if path.is_file() else None
            except (ValueError, OSError, RecursionError):
                self._loaded[name] = None
                self.unreadable.append(f".obsidian/{name}")
        return self._loaded[name]

    def is_enabled(self, plugin: str) -> bool:
        """Tell whether a community plugin is on. With no list of those, an installed one is."""
        if isinstance(self._community_plugins, list):
            return plugin in self._community_plugins
        return (self._folder / "plugins" / plugin).is_dir()

    def load_enabled(self, plugin: str) -> Any:
        """Return the settings of a community plugin, if it is on."""
        return self.load(f"plugins/{plugin}/data.json") if self.is_enabled(plugin) else None

    def load_core(self, plugin: str) -> Any:
        """Return the settings of a core plugin, unless it is off."""
        # Obsidian once listed those that are on, and now says of each whether it is.
        listed = self.load("core-plugins.json")
        is_off = plugin not in listed if isinstance(listed, list) else get(listed, plugin) is False
        return None if is_off else self.load(f"{plugin}.json")

    @cached_property
    def _community_plugins(self) -> Any:
        return self.load("community-plugins.json")


def read_obsidian(root: Path) -> ObsidianSettings:
    """Read the settings of Obsidian and its plugins. A broken file is named and skipped.

    Templates and dated notes stay what they are when their plugin is switched off, so those
    settings always count. The others count only while their plugin is on.
    """
    folder = SettingsFolder(root)
    periodic = folder.load("plugins/periodic-notes/data.json")
    daily = [folder.load("daily-notes.json"), *_periods(periodic, "daily", "day")]
    weekly = _periods(periodic, "weekly", "week")
    enabled = tuple(filter(folder.is_enabled, (TASKS, DAY_PLANNER, REMINDER, KANBAN)))
    settings = ObsidianSettings(
        templates=_read_templates(folder, daily + weekly),
        daily=_dated(daily, ISO_DAY),
        weekly=_dated(weekly, "gggg-[W]ww"),
        dialect=_read_dialect(folder),
        excluded_files=_read_excluded_files(folder),
        enabled=enabled,
        tasks=read_tasks_plugin(folder.load_enabled(TASKS)),
        tasknotes=read_tasknotes(root, folder.load) if folder.is_enabled("tasknotes") else None,
    )
    if DAY_PLANNER in enabled:
        settings = settings._replace(planner=read_day_planner(folder.load_enabled(DAY_PLANNER)))
    if REMINDER in enabled:
        settings = settings._replace(reminder=read_reminder_plugin(folder.load_enabled(REMINDER)))
    if KANBAN in enabled:
        kanban = read_kanban_plugin(folder.load_enabled(KANBAN), _kanban_defaults(folder))
        settings = settings._replace(kanban=kanban)
    return settings._replace(unreadable=tuple(folder.unreadable))


def _read_templates(folder: SettingsFolder, periods: list[Any]) -> tuple[str, ...]:
    templates = [
        _path(folder.load("templates.json"), "folder"),
        _path(folder.load("plugins/templater-obsidian/data.json"), "templates_folder"),
    ]
    for period in periods:
        if template := _path(period, "template") or _path(period, "templatePath"):
            templates.append(template.removesuffix(".md") + ".md")
    return tuple(filter(None, templates))


def _read_dialect(folder: SettingsFolder) -> str | None:
    settings = folder.load(f"plugins/{TASKS}/data.json")
    if settings is None and not folder.is_enabled(TASKS):
        return None
    is_dataview = fold(get_text(settings, "taskFormat")).startswith("dataview")
    return "dataview" if is_dataview else "emoji"


def _read_excluded_files(folder: SettingsFolder) -> tuple[str, ...]:
    entries = get_list(folder.load("app.json"), "userIgnoreFilters")
    return tuple(entry.strip() for entry in entries if isinstance(entry, str) and entry.strip())


def _kanban_defaults(folder: SettingsFolder) -> KanbanPlugin:
    """Kanban borrows the formats that it is not given from other plugins, in this order."""
    natural, templates = folder.load_enabled(_NATURAL_DATES), folder.load_core("templates")
    day_format = (
        get_text(folder.load_core("daily-notes"), "format")
        or get_text(natural, "format")
        or get_text(templates, "dateFormat")
    )
    time_format = get_text(natural, "timeFormat") or get_text(templates, "timeFormat")
    return KanbanPlugin(day_format=day_format or ISO_DAY, time_format=time_format or ISO_TIME)


def _periods(periodic: Any, name: str, name_in_sets: str) -> list[Any]:
    """Periodic Notes keeps one setting for each period before version 1, and sets of them since."""
    found = [get(each, name_in_sets) for each in get_list(periodic, "calendarSets")]
    return [each for each in (get(periodic, name), *found) if get(each, "enabled") is not False]


def _dated(periods: list[Any], default: str) -> tuple[DatedNotes, ...]:
    return tuple(
        DatedNotes(_path(period, "folder"), _path(period, "format") or default)
        for period in periods
        if isinstance(period, dict)
    )


def _path(settings: Any, key: str) -> str:
    return get_text(settings, key).strip("/")
