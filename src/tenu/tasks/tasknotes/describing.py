"""Tell the person what Tenu took from the settings of the TaskNotes plugin."""

from tenu.core.saying import Message
from tenu.index.tasknotes.meanings import priority_meaning, status_meaning
from tenu.vault.tasknotes import TaskNotesSettings
from tenu.workspace import Workspace


def describe_tasknotes(ws: Workspace) -> list[str] | None:
    """Return short lines in the person's language, or `None` if the plugin is absent.

    Beyond what marks a task, only what differs from the plugin's defaults is told.
    """
    settings, usual = ws.conventions.obsidian.tasknotes, TaskNotesSettings()
    if settings is None:
        return None
    said = [_describe_mark(settings), Message("tasknotes.took_archive", tag=settings.archive_tag)]
    if settings.excluded:
        said.append(Message("tasknotes.took_excluded", folders=settings.excluded))
    pairs = zip(usual.names, settings.names, strict=True)
    if renamed := [f"{default} → {name}" for default, name in pairs if name != default]:
        said.append(Message("tasknotes.took_names", names=renamed))
    if settings.statuses != usual.statuses:
        statuses = [
            _pair(choice.value, Message(f"tasknotes.status_{status_meaning(choice)}"))
            for choice in settings.statuses
        ]
        said.append(Message("tasknotes.took_statuses", statuses=statuses))
    if settings.priorities != usual.priorities:
        priorities = [
            _pair(choice.value, Message(f"reasons.priority_{meaning}"))
            for choice in settings.priorities
            if (meaning := priority_meaning(settings, choice))
        ]
        if priorities:
            said.append(Message("tasknotes.took_priorities", priorities=priorities))
    if settings.keeps_due_offset:
        said.append(Message("tasknotes.took_due_offset"))
    if settings.resets_checkboxes:
        said.append(Message("tasknotes.took_reset"))
    return [message.text(ws.lang) for message in said]


def _describe_mark(settings: TaskNotesSettings) -> Message:
    if settings.tag is not None:
        return Message("tasknotes.took_tag", tag=settings.tag)
    if not settings.property_name:
        return Message("tasknotes.took_no_mark")
    mark = ": ".join(filter(None, (settings.property_name, settings.property_value)))
    return Message("tasknotes.took_property", mark=mark)


def _pair(name: str, meaning: Message) -> Message:
    return Message("tasknotes.means", name=name, meaning=meaning)
