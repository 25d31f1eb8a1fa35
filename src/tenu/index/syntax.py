"""What a task line may hold besides its usual fields, by the plugins of its vault and its note."""

from typing import NamedTuple

from tenu.core.saying import Lang
from tenu.vault.plugin_settings import DayPlanner, KanbanPlugin, ReminderPlugin


class Syntax(NamedTuple):
    lang: Lang = "en"
    """The language of the names of months, in a plugin's format."""
    is_daily: bool = False
    """The line is in a daily note, where any time may lead it."""
    is_card: bool = False
    """The line is on a Kanban board."""
    global_filter: str = ""
    planner: DayPlanner | None = None
    reminder: ReminderPlugin = ReminderPlugin()
    kanban: KanbanPlugin = KanbanPlugin()


PLAIN = Syntax()
