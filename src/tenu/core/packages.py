"""Which package holds what, so that a name can be found without importing the others."""

from collections.abc import Callable, Iterator
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any, Literal

Part = Literal["actions", "messages", "phrases", "procedures", "queries", "tools"]

_NAMES_BY_PACKAGE = {
    "agents": "backlog",
    "api": "server",
    "assistant": "chat",
    "calendar": "calendar",
    "conversations": "conversation",
    "core": "dates home settings web",
    "dav": "dav",
    "decisions": "",
    "documents": "documents",
    "door": "batch card cards delegation fields log private runs",
    "hub": "hub",
    "inbox": "inbox",
    "jobs": "mirror schedule",
    "kit": "cli tools",
    "llm": "llm",
    "machines": "machine",
    "mail": "mail",
    "mcp": "mcp",
    "memory": "memory",
    "missions": "mission missions sync",
    "notes": "note",
    "nudges": "nudges",
    "outside": "outside shell web.search",
    "people": "people",
    "plan": "changes plan profile.days_off reasons task.postpone",
    "profile": "profile",
    "publishing": "publishing",
    "reminders": "task.pause task.resume task.snooze",
    "review": "briefing review",
    "search": "search",
    "setup": "doctor plugins settings.language setup",
    "sources": "sources",
    "steps": "steps",
    "tasks": "goal overdue project projects task tasknotes tasks",
    "today": "today",
    "vault": "notes vault",
    "voice": "settings.voice voice",
    "worklog": "task.spent task.timer_start task.timer_stop time",
}
"""The prefixes of each one's actions and messages. A stored action keeps its name for ever, so
one whose prefix is another package's is given whole."""
PACKAGES = tuple(_NAMES_BY_PACKAGE)
_PACKAGE_BY_NAME = {
    name: package for package, names in _NAMES_BY_PACKAGE.items() for name in names.split()
}

Event = Literal[
    "fact forgotten",
    "fact erased",
    "card retyped",
    "batch drafted",
    "run begun",
    "run ended",
    "state shared",
    "task pressing",
    "notes read",
    "task closing",
    "time left stated",
    "change coming",
    "change made",
    "outgoing drafted",
    "outgoing undone",
    "outgoing waiting",
    "odds seen",
    "notices listed",
    "notices shown",
    "notice closed",
    "receipt read",
    "calendars synced",
    "calendars polled",
]
LISTENERS: dict[Event, tuple[str, ...]] = {
    "fact forgotten": ("review.actions.briefing:blank_briefings", "search.upkeep:scrub"),
    "fact erased": ("search.upkeep:scrub",),
    "card retyped": ("inbox.retyping:approve_as",),
    "batch drafted": ("tasks.targets:follow_reported_tasks",),
    "run begun": ("inbox.triaging:give_step", "setup.procedures:give_step"),
    "run ended": ("inbox.actions.triage:issue_receipt",),
    "state shared": ("conversations.redaction:sql_functions", "plan.redaction:sql_functions"),
    "task pressing": ("plan.queries.fit:warn_of_pressing_task",),
    "notes read": ("worklog.corrections:follow_corrections", "review.upkeep:keep_up"),
    "change coming": ("review.upkeep:keep_up",),
    "change made": ("review.upkeep:after_change",),
    "outgoing drafted": ("calendar.guests:describe_mailing",),
    "outgoing undone": ("calendar.undoing:take_back",),
    "outgoing waiting": ("dav.sending:send_briefly",),
    "odds seen": ("review.promises.odds:record_odds",),
    "notices listed": ("nudges.telling:list_notices",),
    "notices shown": ("nudges.telling:record_told",),
    "notice closed": ("nudges.telling:close",),
    "receipt read": ("dav.waiting:remark_on_receipt",),
    "calendars synced": ("publishing.keeping:keep_up",),
    "calendars polled": ("publishing.keeping:hasten_sync",),
    "task closing": ("worklog.reacting:before_closing",),
    "time left stated": ("worklog.reacting:before_setting_left",),
}
"""They are named here, as a module that was never imported cannot register itself."""


def package_of(name: str) -> str | None:
    """Return the package that holds an action or a message, such as `plan` for `plan.close`."""
    return _PACKAGE_BY_NAME.get(name) or _PACKAGE_BY_NAME.get(name.partition(".")[0])


def load_part(package: str, part: Part) -> list[ModuleType]:
    """Import one part of a package, which is a module, a folder of modules, or absent."""
    name = f"tenu.{package}.{part}"
    if find_spec(name) is None:
        return []
    module = import_module(name)
    if not hasattr(module, "__path__"):
        return [module]
    import pkgutil

    inside = pkgutil.iter_modules(module.__path__, f"{name}.")
    return [module, *(import_module(each.name) for each in inside)]


def load_function(address: str) -> Any:
    """Import the function at an address such as `search.upkeep:scrub`."""
    module, _, name = address.partition(":")
    return getattr(import_module(f"tenu.{module}"), name)


def listeners(event: Event) -> Iterator[Callable[..., Any]]:
    """Import, one at a time, the functions by which other packages react to an event."""
    return map(load_function, LISTENERS[event])
