"""List where the open checkboxes come from."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date

from tenu.door.catalogue import query
from tenu.index.sources import Role, find_source, source_key
from tenu.index.tables import OPEN
from tenu.index.task import Task
from tenu.sources.grouping import group_notes
from tenu.sources.guessing import Guess, guess_role
from tenu.tasks.finding import select_bare_tasks
from tenu.workspace import Workspace

MOST_EXAMPLES = 3
_ORDER = ("tasks", "checklist", "archive")


@dataclass(frozen=True)
class TaskSource:
    """A folder or a note. A folder leaves out the sources that are listed inside it."""

    path: str
    notes: int
    count: int
    """Its open checkboxes."""
    dated: int
    """How many of those have a date."""
    latest: date
    """When its newest was written: by its own date of creation, its note's date, or the file's."""
    examples: list[str]
    guess: Role
    why: str
    """The reason for the guess, in words."""
    choice: Role | None
    """What the person has said."""


@query("sources", "GET /sources")
def list_sources(ws: Workspace) -> list[TaskSource]:
    """List the folders and notes that hold open checkboxes: likely tasks first, then by size."""
    by_note, choices = read_boxes(ws), read_choices(ws)
    guesses = {path: guess_role(path, own, ws.clock.today()) for path, own in by_note.items()}
    found = [
        _describe(ws, path, [t for note in notes for t in by_note[note]], guesses, choices)
        for path, notes in assign_notes(guesses, choices).items()
    ]
    return sorted(found, key=lambda each: (_ORDER.index(each.guess), -each.count, each.path))


def read_boxes(ws: Workspace) -> dict[str, list[Task]]:
    """Return the open checkboxes of each of the person's notes. Tenu's own are always tasks."""
    by_note, own_folder = defaultdict(list), f"{ws.settings.folder}/"
    for task in select_bare_tasks(ws.index, ws.clock.today(), f"{OPEN} ORDER BY path, line"):
        if not task.path.startswith(own_folder):
            by_note[task.path].append(task)
    return dict(by_note)


def read_choices(ws: Workspace) -> dict[str, Role]:
    """Return what the person has chosen. What is ignored is an archive, with all that it holds."""
    profile = ws.profile()
    archives: dict[str, Role] = dict.fromkeys(map(source_key, profile.ignored), "archive")
    others = {key: role for key, role in profile.sources.items() if not find_source(archives, key)}
    return others | archives


def assign_notes(guesses: dict[str, Guess], choices: dict[str, Role]) -> dict[str, list[str]]:
    """Return the notes of each source: those that were chosen, then the others by their guess."""
    groups, unchosen = defaultdict[str, list[str]](list), dict[str, Role]()
    for path, guess in guesses.items():
        if key := find_source(choices, path):
            groups["/".join(path.split("/")[: key.count("/") + 1])].append(path)
        else:
            unchosen[path] = guess.role
    return group_notes(unchosen) | groups


def _describe(
    ws: Workspace, path: str, tasks: list[Task], guesses: dict[str, Guess], choices: dict[str, Role]
) -> TaskSource:
    ((guess, _),) = Counter(guesses[task.path] for task in tasks).most_common(1)
    newest = sorted(tasks, key=lambda task: task.since, reverse=True)
    # The first box of each note says more of a folder than three of one note.
    openings = {task.path: task.title for task in reversed(newest)}
    titles = dict.fromkeys([*reversed(openings.values()), *(task.title for task in newest)])
    return TaskSource(
        path,
        notes=len(openings),
        count=len(tasks),
        dated=sum(bool(task.due or task.scheduled or task.start) for task in tasks),
        latest=min(newest[0].since, ws.clock.today()),
        examples=[title[:80] for title in titles][:MOST_EXAMPLES],
        guess=guess.role,
        why=ws.say(f"sources.why_{guess.why}"),
        choice=choices.get(source_key(path)),
    )
