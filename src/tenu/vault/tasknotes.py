"""The settings of the TaskNotes plugin, with which one note is one task."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

_FOLDER = "plugins/tasknotes"


class PropertyNames(NamedTuple):
    """What the vault calls each of the plugin's properties."""

    title: str = "title"
    status: str = "status"
    priority: str = "priority"
    due: str = "due"
    scheduled: str = "scheduled"
    contexts: str = "contexts"
    projects: str = "projects"
    time_estimate: str = "timeEstimate"
    time_entries: str = "timeEntries"
    completed_date: str = "completedDate"
    date_created: str = "dateCreated"
    date_modified: str = "dateModified"
    blocked_by: str = "blockedBy"
    recurrence: str = "recurrence"
    recurrence_anchor: str = "recurrence_anchor"
    recurrence_original_date: str = "recurrence_original_date"
    recurrence_parent: str = "recurrence_parent"
    occurrence_date: str = "occurrence_date"
    complete_instances: str = "complete_instances"
    skipped_instances: str = "skipped_instances"


class Choice(NamedTuple):
    """One of the statuses or priorities that the plugin offers."""

    value: str
    label: str
    is_completed: bool = False
    is_skipped: bool = False
    weight: float = 0


class TaskNotesSettings(NamedTuple):
    """The defaults are the plugin's."""

    tag: str | None = "task"
    """What marks a task. It is `None` if a property does."""
    property_name: str = ""
    property_value: str = ""
    """If it is empty, any value marks a task."""
    names: PropertyNames = PropertyNames()
    archive_tag: str = "archived"
    excluded: tuple[str, ...] = ()
    statuses: tuple[Choice, ...] = (
        Choice("none", "None"),
        Choice("open", "Open"),
        Choice("in-progress", "In progress"),
        Choice("done", "Done", is_completed=True),
    )
    priorities: tuple[Choice, ...] = (
        Choice("none", "None", weight=0),
        Choice("low", "Low", weight=1),
        Choice("normal", "Normal", weight=2),
        Choice("high", "High", weight=3),
    )
    default_status: str = "open"
    default_priority: str = "normal"
    keeps_due_offset: bool = False
    resets_checkboxes: bool = False


def read_tasknotes(root: Path, load: Callable[[str], Any]) -> TaskNotesSettings | None:
    """Return the plugin's settings, or `None` if it is absent or they cannot be read.

    `load` gives the JSON of a file of the `.obsidian` folder.
    """
    stored = load(f"{_FOLDER}/data.json")
    if isinstance(stored, dict):
        return _read_stored(stored)
    # The plugin has no file of settings until it first saves them.
    folder = root / ".obsidian" / _FOLDER
    is_untouched = (folder / "manifest.json").is_file() and not (folder / "data.json").exists()
    return TaskNotesSettings() if is_untouched else None


def _read_stored(stored: dict[str, Any]) -> TaskNotesSettings:
    usual, mapping = TaskNotesSettings(), stored.get("fieldMapping")
    names = [
        _text(mapping, _in_camel_case(field)) or name
        for field, name in usual.names._asdict().items()
    ]
    by_property = stored.get("taskIdentificationMethod") == "property"
    return TaskNotesSettings(
        tag=None if by_property else _text(stored, "taskTag").lstrip("#") or usual.tag,
        property_name=_text(stored, "taskPropertyName"),
        property_value=_text(stored, "taskPropertyValue"),
        names=PropertyNames(*names),
        archive_tag=_text(mapping, "archiveTag").lstrip("#") or usual.archive_tag,
        excluded=_read_folders(stored.get("excludedFolders")),
        statuses=_read_choices(stored.get("customStatuses")) or usual.statuses,
        priorities=_read_choices(stored.get("customPriorities")) or usual.priorities,
        default_status=_text(stored, "defaultTaskStatus") or usual.default_status,
        default_priority=_text(stored, "defaultTaskPriority") or usual.default_priority,
        keeps_due_offset=stored.get("maintainDueDateOffsetInRecurring") is True,
        resets_checkboxes=stored.get("resetCheckboxesOnRecurrence") is True,
    )


def _read_choices(stored: Any) -> tuple[Choice, ...]:
    entries = stored if isinstance(stored, list) else []
    named = [entry for entry in entries if _text(entry, "value")]
    return tuple(
        Choice(
            _text(entry, "value"),
            _text(entry, "label"),
            is_completed=entry.get("isCompleted") is True,
            is_skipped=entry.get("isSkipped") is True,
            weight=_number(entry, "weight"),
        )
        for entry in sorted(named, key=lambda entry: _number(entry, "order"))
    )


def _read_folders(stored: Any) -> tuple[str, ...]:
    if isinstance(stored, str):
        stored = stored.split(",")
    if not isinstance(stored, list):
        return ()
    folders = (each.strip().replace("\\", "/") for each in stored if isinstance(each, str))
    return tuple(filter(None, (folder.strip("/") for folder in folders)))


def _in_camel_case(name: str) -> str:
    first, *others = name.split("_")
    return first + "".join(map(str.capitalize, others))


def _text(stored: Any, key: str) -> str:
    value = stored.get(key) if isinstance(stored, dict) else None
    return value.strip() if isinstance(value, str) else ""


def _number(stored: dict[str, Any], key: str) -> float:
    value = stored.get(key)
    return value if isinstance(value, int | float) else 0
