"""Say which of Obsidian's settings and plugins were found, and what Tenu took from each."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tenu.index.conventions import MARKS
from tenu.index.task import REMINDER_TIME
from tenu.tasks.plugin_forms import spell_card_day, spell_reminder
from tenu.tasks.tasknotes.describing import describe_tasknotes
from tenu.vault.excluded_files import compile_filter
from tenu.vault.obsidian import DAY_PLANNER, KANBAN, REMINDER, TASKS, DatedNotes
from tenu.workspace import Workspace


@dataclass(frozen=True)
class FoundPlugin:
    name: str
    taken: list[str]
    """One short sentence for each thing that Tenu follows, in the person's language."""


def list_plugins(ws: Workspace) -> list[FoundPlugin]:
    """Return Obsidian's own settings, then each plugin that is on. A plain folder has none."""
    obsidian = ws.conventions.obsidian
    found = [
        FoundPlugin("Obsidian", _from_obsidian(ws)),
        FoundPlugin(ws.say("plugins.daily_name"), _from_dated(ws, obsidian.daily)),
        FoundPlugin(ws.say("plugins.weekly_name"), _from_dated(ws, obsidian.weekly)),
    ]
    for id in obsidian.enabled:
        name, describe = _PLUGINS[id]
        found.append(FoundPlugin(name, describe(ws)))
    found.append(FoundPlugin("TaskNotes", describe_tasknotes(ws) or []))
    # A setting may name a private folder.
    shown = [FoundPlugin(each.name, [*filter(ws.may_quote, each.taken)]) for each in found]
    return [plugin for plugin in shown if plugin.taken]


def _from_obsidian(ws: Workspace) -> list[str]:
    obsidian, taken = ws.conventions.obsidian, []
    if excluded := [*filter(compile_filter, obsidian.excluded_files)]:
        taken.append(ws.say("plugins.excluded", names=excluded))
    if obsidian.templates:
        taken.append(ws.say("plugins.templates", names=[*dict.fromkeys(obsidian.templates)]))
    return taken


def _from_dated(ws: Workspace, periods: Sequence[DatedNotes]) -> list[str]:
    return [
        ws.say("plugins.named_in" if folder else "plugins.named", format=format, folder=folder)
        for folder, format in dict.fromkeys(periods)
    ]


def _from_tasks(ws: Workspace) -> list[str]:
    conventions, taken = ws.conventions, []
    if stated := conventions.obsidian.tasks.global_filter:
        key = "plugins.filter" if conventions.global_filter else "plugins.filter_replaced"
        taken.append(ws.say(key, filter=stated))
    if statuses := _describe_statuses(ws):
        taken.append(ws.say("plugins.statuses", marks=statuses))
    if ws.settings.dialect in (None, conventions.obsidian.dialect):
        today = ws.clock.today()
        example = f"📅 {today}" if conventions.emoji else f"[due:: {today}]"
        taken.append(ws.say("plugins.dates", example=example))
    return taken


def _describe_statuses(ws: Workspace) -> list[str]:
    """Name only the marks that the plugin gives another meaning than they would have had."""
    by_status: dict[str, list[str]] = {}
    for mark, status in ws.conventions.obsidian.tasks.marks:
        if mark not in ws.settings.marks and status != MARKS.get(mark, "open"):
            by_status.setdefault(status, []).append(f"[{mark}]")
    return [ws.say(f"plugins.{name}", marks=" ".join(marks)) for name, marks in by_status.items()]


def _from_day_planner(ws: Workspace) -> list[str]:
    planner = ws.conventions.obsidian.planner
    assert planner
    taken = [ws.say("plugins.fixed"), ws.say("plugins.minutes", minutes=planner.minutes)]
    if planner.heading:
        taken.append(ws.say("plugins.heading", heading=planner.heading))
    return taken


def _from_reminder(ws: Workspace) -> list[str]:
    example = spell_reminder(ws.clock.today(), REMINDER_TIME, ws.conventions.syntax)
    return [ws.say("plugins.rings", example=example)]


def _from_kanban(ws: Workspace) -> list[str]:
    example = spell_card_day(ws.clock.today(), ws.conventions.syntax)
    return [ws.say("plugins.cards", example=example), ws.say("plugins.lanes")]


_PLUGINS: dict[str, tuple[str, Callable[[Workspace], list[str]]]] = {
    TASKS: ("Tasks", _from_tasks),
    DAY_PLANNER: ("Day Planner", _from_day_planner),
    REMINDER: ("Reminder", _from_reminder),
    KANBAN: ("Kanban", _from_kanban),
}
