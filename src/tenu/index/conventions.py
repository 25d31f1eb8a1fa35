"""How one vault writes its tasks: all that a note is read with, besides its own text."""

from collections.abc import Mapping
from typing import NamedTuple, cast
from zoneinfo import ZoneInfo

from tenu.core.errors import TenuError
from tenu.core.saying import Lang
from tenu.core.settings import Settings
from tenu.core.text import fold
from tenu.index.syntax import Syntax
from tenu.index.task import Status
from tenu.vault.excluded_files import matches_any
from tenu.vault.obsidian import ObsidianSettings
from tenu.vault.private import Privacy

MARKS = {
    " ": "open",
    "/": "doing",
    "!": "blocked",
    "x": "done",
    "X": "done",
    "-": "cancelled",
    ">": "cancelled",
}


NO_TAG = "none"
"""As `task_tag`, it turns the Tasks plugin's global filter off."""


class Conventions(NamedTuple):
    """The settings, Tenu's and Obsidian's, by which task lines are read and written."""

    zone: ZoneInfo
    lang: Lang = "en"
    day_first: bool = False
    marks: Mapping[str, str] = MARKS
    task_tag: str | None = None
    own_names: tuple[str, ...] = ()
    projects_folder: str | None = None
    excluded: tuple[str, ...] = ()
    privacy: Privacy = Privacy()
    emoji: bool = False
    """The dialect of a line that has no field yet."""
    obsidian: ObsidianSettings = ObsidianSettings()
    own_folder: str = ""
    """The folder of Tenu's own notes."""
    global_filter: str = ""
    """The Tasks plugin's, unless `task_tag` is set."""

    @property
    def syntax(self) -> Syntax:
        """What a task line may hold in an ordinary note."""
        return Syntax(
            lang=self.lang,
            global_filter=self.global_filter,
            planner=self.obsidian.planner,
            reminder=self.obsidian.reminder,
            kanban=self.obsidian.kanban,
        )

    def is_own(self, path: str) -> bool:
        """Tell whether a path lies in the folder of Tenu's own notes."""
        return bool(self.own_folder) and fold(path).startswith(fold(self.own_folder) + "/")

    def is_excluded(self, path: str) -> bool:
        """Tell whether a file is left out: by `exclude`, as a template, or by Obsidian's settings.

        For a folder, whose path ends in `/`, tell whether all that it holds is.
        """
        within = fold(path) + "/"
        if any(within.startswith(fold(name).strip("/") + "/") for name in self.excluded):
            return True
        return self.is_excluded_in_obsidian(path)

    def is_excluded_in_obsidian(self, path: str) -> bool:
        """Tell whether Obsidian's "Excluded files" leave out a file, or a whole folder."""
        if not self.obsidian.excluded_files:
            return False
        # People hide Tenu's folder from Obsidian's search, and still want what it holds.
        leads_to_own = path.endswith("/") and fold(self.own_folder).startswith(fold(path))
        if leads_to_own or self.is_own(path):
            return False
        return matches_any(self.obsidian.excluded_files, path)

    def status_of(self, mark: str) -> Status | None:
        """Return the status that a box's character means, or `None` if it marks no task."""
        status = self.marks.get(mark, "open")
        return None if status == "none" else cast(Status, status)

    def mark_for(self, status: Status) -> str:
        """Return the character that writes a status in a box."""
        for mark, meaning in self.marks.items():
            if meaning == status:
                return mark
        raise TenuError("tasks.no_mark", status=status)


def make_conventions(
    settings: Settings, zone: ZoneInfo, obsidian: ObsidianSettings, privacy: Privacy
) -> Conventions:
    """Combine Tenu's settings with those of the vault's Obsidian plugins."""
    has_tag = settings.task_tag != NO_TAG
    return Conventions(
        zone=zone,
        lang=settings.lang,
        day_first=settings.day_first,
        marks={**_merge_marks(dict(obsidian.tasks.marks)), **settings.marks},
        task_tag=settings.task_tag.lstrip("#") if settings.task_tag and has_tag else None,
        own_names=tuple(map(fold, settings.names)),
        projects_folder=settings.projects_folder,
        excluded=settings.exclude + obsidian.templates,
        privacy=privacy,
        emoji=(settings.dialect or obsidian.dialect) == "emoji",
        obsidian=obsidian,
        own_folder=settings.folder,
        global_filter="" if settings.task_tag else obsidian.tasks.global_filter,
    )


def _merge_marks(of_plugin: Mapping[str, str]) -> dict[str, str]:
    """Order them for writing: those that both know, the plugin's own, then the rest of Tenu's."""
    of_plugin = {" ": "open", "x": "done", **of_plugin}  # It always has these two.
    shared = {mark: status for mark, status in MARKS.items() if of_plugin.get(mark) == status}
    rest = {mark: status for mark, status in MARKS.items() if mark not in of_plugin}
    return {**shared, **of_plugin, **rest}
