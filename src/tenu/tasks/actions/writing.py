"""Add a task, or change what its line says."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, time
from typing import Any, Literal, get_args

from tenu.core.clock import YEARS
from tenu.core.errors import Invalid, TooLarge
from tenu.core.heartbeat import is_beating
from tenu.core.packages import listeners
from tenu.core.saying import Message, joined
from tenu.core.text import one_line
from tenu.door.as_seen import Seen, name_field, require_as_seen
from tenu.door.catalogue import AGENTS, Outcome, Tool, handles
from tenu.index.reading import TAG, read_syntax, read_task_at
from tenu.index.task import CLOSED, REMINDER_CONTEXTS, Energy, Priority, Task
from tenu.tasks.durations.history import add_forecasts
from tenu.tasks.finding import follow_task
from tenu.tasks.phrase import NewTask, read_phrase
from tenu.tasks.placing import place_task
from tenu.tasks.projects import find_project, read_projects
from tenu.tasks.read_back import require_as_asked, require_readable, shown_value
from tenu.tasks.repeat_words import settle_typed_rule
from tenu.tasks.rewrite import Pen, start_line
from tenu.tasks.targets import Changed, Target, announce, change_tasks, name_day, report
from tenu.tasks.time_and_day import settle_time
from tenu.tasks.wording import describe_window
from tenu.vault.draft import Draft
from tenu.vault.escape import link_target
from tenu.vault.note import Note
from tenu.when.quotas import parse_quota
from tenu.when.repeat.finding import read_repeat
from tenu.when.windows import read_window
from tenu.workspace import Workspace

LONGEST_TITLE = 2_000
LONGEST_ESTIMATE = 999 * 60
Clearable = Literal[
    "due",
    "due_time",
    "end_by",
    "window",
    "scheduled",
    "start",
    "estimate_min",
    "left_min",
    "priority",
    "context",
    "energy",
    "project",
    "goal",
    "repeat",
    "owed_to",
]
_KEYS = {"estimate_min": "est", "left_min": "left", "context": "ctx"}


@dataclass(frozen=True)
class AddTask(NewTask):
    @classmethod
    def from_phrase(cls, ws: Workspace, text: str, keep: Sequence[str] = ()) -> "AddTask":
        """Return the action that adds the task which a phrase describes, with `keep` unread."""
        _check_title(text)
        return cls(**vars(read_phrase(text, ws.clock.wall(), ws.conventions, keep=keep)))


@dataclass(frozen=True)
class EditTasks:
    """What is `None` stays as it is; what is named in `clear` is removed."""

    ids: tuple[str, ...]
    title: str | None = None
    due: date | None = None
    due_time: time | None = None
    scheduled: date | None = None
    start: date | None = None
    estimate_min: int | None = None
    left_min: int | None = None
    priority: Priority | None = None
    context: str | None = None
    energy: Energy | None = None
    project: str | None = None
    goal: str | None = None
    repeat: str | None = None
    clear: tuple[Clearable, ...] = ()
    keep_id: bool = False
    """Anchor the id first, for a task that a plan refers to."""
    seen: Seen | None = None
    """Values as the caller saw them. If one has changed since, that is a conflict."""
    end_by: time | None = None
    window: str | None = None
    owed_to: str | None = None


@handles(
    AddTask, "task.add", "add", callers=AGENTS, tool=Tool("task_create", "add"), independent=True
)
def add_task(action: AddTask, ws: Workspace, draft: Draft) -> Outcome:
    """Add a task for the person to their notes. Your own work goes in the backlog. The title is
    taken as it is: give dates in their fields. `due` is a deadline, `end_by` its time, and
    `scheduled` the day to do it; `due_time` fixes its start. `window` is morning, afternoon,
    evening or HH:MM-HH:MM. `repeat` needs its first day, unless it is a quota: 3 times a week.
    For a reminder that rings, give `due`, `due_time` and the `context` "reminder", or "rappel" in
    French. `owed_to` is whom it was promised to."""
    _check_title(action.title)
    if not (pen := start_line(action.title, ws.conventions)):
        raise Invalid("tasks.no_title")
    values = {name: value for name, value in vars(action).items() if value and name != "title"}
    if action.repeat:
        values["repeat"] = settle_typed_rule(ws, action.repeat)
    project = find_project(read_projects(ws.index)[0], action.project) if action.project else None
    if project and project.path and not _would_be_hidden(ws, draft.existing(project.path), pen):
        note = draft.existing(project.path)
        del values["project"]
    else:
        heading = f"# {ws.say('notes.tasks_title')}"
        note = draft.open(ws.own_path("notes.tasks_file"), [heading])
        values |= {"project": project.name} if project else {}
    if action.waiting:
        values["since"] = ws.clock.today()
    if action.due_time and not (action.day or parse_quota(action.repeat or "")):
        raise Invalid("tasks.time_without_day")
    if action.end_by and not action.due:
        raise Invalid("tasks.end_without_due")
    pen = start_line(action.title, ws.conventions, read_syntax(note, ws.conventions)) or pen
    pen = _write_new_task(pen, values)
    require_readable(action.title, pen)

    line, lines = place_task(note, pen.text, ws.conventions)
    note = draft.replace(note.path, line, 0, lines)
    task = read_task_at(note, line + lines.index(pen.text), ws.conventions, ws.clock.today())
    assert task  # Its place was chosen by reading it back.
    add_forecasts(ws.index, [task])
    understood = describe_task(task, ws)
    key = "tasks.added_with" if understood else "tasks.added"
    said = [Message(key, title=task.title, path=task.path, what=understood)]
    if task.is_reminder and not is_beating(ws.home):
        said.append(Message("schedule.nobody_delivers"))

    def remarks() -> list[Message]:
        heard = listeners("task pressing") if task.due or task.scheduled else ()
        return [remark for listener in heard for remark in listener(ws, task)]

    return Outcome(joined(*said), {"tasks": [task]}, remarks=remarks)


@handles(
    EditTasks, "task.edit", "change", callers=AGENTS, http=["PATCH /tasks", "PATCH /tasks/{id}"]
)
def edit_tasks(action: EditTasks, ws: Workspace, draft: Draft) -> Outcome:
    """Change some fields of tasks. It is refused unless each line reads back as asked."""
    today = ws.clock.today()
    values: dict[str, object] = dict.fromkeys(action.clear)
    for name in get_args(Clearable):
        if getattr(action, name) is not None:
            values[name] = getattr(action, name)
    if action.window is not None:
        values["window"] = _checked_window(action.window) if action.window else None
    if action.repeat:
        values["repeat"] = settle_typed_rule(ws, action.repeat)
    if action.owed_to:
        values["owed_to"] = link_target(one_line(action.owed_to))
    if "due" in action.clear and not action.due:
        values.setdefault("end_by", None)
    if action.title is not None:
        _check_title(action.title)
    elif not values:
        raise Invalid("tasks.nothing_to_edit")

    def asked_of(task: Task) -> dict[str, object]:
        return {**values, "title": _whole_title(action, task)} if action.title else values

    def edit(target: Target) -> int:
        names = ("title", *get_args(Clearable))
        current = {name: shown_value(target.task, name, today) for name in names}
        require_as_seen(action.seen, current, asked_of(target.task))
        if action.left_min:
            target = announce("time left stated", ws, target)
        pen = target.pen.anchor(target.task.id) if action.keep_id else target.pen
        if action.title:
            pen = pen.title(_whole_title(action, target.task))
        if action.due and action.due_time:
            pen = pen.time_in_date("due", action.due_time)
        settled = settle_time(ws, target.task, values)
        return target.write(_write_values(pen, settled, new=False))

    ids = action.ids
    if action.seen is not None:
        # `seen` guards each field, so a line whose other fields have changed is still the target.
        ids = tuple(follow_task(ws.index, ws.vault, today, id, reworded=False).id for id in ids)
    changes = change_tasks(ws, draft, ids, edit)
    for change in changes:
        if action.title and not change.after.title:
            raise Invalid("tasks.no_title")
        if action.end_by and not change.after.due:
            raise Invalid("tasks.end_without_due")
        require_as_asked(change.after, asked_of(change.before), ws.conventions, today)
    what = _describe_edit(changes[0], action, ws) if len(changes) == 1 else []
    outcome = report("tasks.edited_with" if what else "tasks.edited", changes, what=what)
    if len(changes) != 1 or not _is_more_pressing(changes[0]):
        return outcome

    def remarks() -> list[Message]:
        after, before = changes[0].after, changes[0].before
        return [
            each for listener in listeners("task pressing") for each in listener(ws, after, before)
        ]

    return outcome._replace(remarks=remarks)


def _is_more_pressing(change: Changed) -> bool:
    """Tell whether an edit gives a task a nearer deadline, or a longer estimate for one."""
    before, after = change.before, change.after
    if after.due is None or after.status in CLOSED:
        return False
    is_longer = (after.estimate_min or 0) > (before.estimate_min or 0)
    return before.due is None or after.due < before.due or is_longer


def describe_task(task: Task | NewTask, ws: Workspace) -> list[Message]:
    """Say what a task's fields hold, so that the person sees what was understood."""
    # The time to start goes with the scheduled day, if there is one.
    timing: tuple[str, ...] = ("due", "due_time", "end_by", "window")
    if task.scheduled:
        timing = ("scheduled", "due_time", "window", "due", "end_by")
    others = (
        "start",
        "estimate_min",
        "left_min",
        "context",
        "project",
        "goal",
        "repeat",
        "waiting",
        "owed_to",
    )
    parts = [
        _describe_field(name, value, ws)
        for name in (*timing, *others)
        if (value := getattr(task, name, None))
    ]
    if energy := getattr(task, "energy", None):
        parts.append(Message(f"tasks.energy_{energy}"))
    return [*parts, Message(f"reasons.priority_{task.priority}")] if task.priority else parts


def _describe_field(name: str, value: Any, ws: Workspace) -> Message:
    if name == "window":
        return describe_window(_checked_window(value))
    return Message(f"tasks.has_{name}", value=name_day(value, ws) if type(value) is date else value)


def _checked_window(text: str) -> str:
    window = read_window(text)
    if window is None:
        raise Invalid("tasks.not_a_window", text=text)
    return window


def _whole_title(action: EditTasks, task: Task) -> str:
    """Return the new title. Only new words that come with no tag leave the old tags in place.

    A caller that saw the title, or that gives the same words again, has left its tags out on
    purpose.
    """
    title = one_line(action.title or "")
    saw_title = "title" in (action.seen or {})
    same_words = title == one_line(TAG.sub("", task.title))
    if saw_title or same_words or TAG.search(title):
        return title
    return " ".join([title, *(f"#{tag}" for tag in TAG.findall(task.title))])


def _describe_edit(change: Changed, action: EditTasks, ws: Workspace) -> list[Message]:
    # The time goes unasked with the last day.
    cleared = dict.fromkeys((*action.clear, "due_time"))
    removed = [
        Message("fields.removed", field=name_field(name))
        for name in cleared
        if getattr(change.before, name) and not getattr(change.after, name)
    ]
    former = {part.text(ws.lang) for part in describe_task(change.before, ws)}
    changed = [part for part in describe_task(change.after, ws) if part.text(ws.lang) not in former]
    if change.after.title != change.before.title:
        changed.insert(0, Message("tasks.was_titled", title=change.before.title))
    return [*changed, *removed]


def _would_be_hidden(ws: Workspace, note: Note, pen: Pen) -> bool:
    return ws.is_shared and not ws.may_see(note, place_task(note, pen.text, ws.conventions)[0] - 1)


def _write_new_task(pen: Pen, values: dict[str, Any]) -> Pen:
    """Write a reminder in the Reminder plugin's form, if that is on and can say all of it."""
    is_reminder = str(values.get("context")).lower() in REMINDER_CONTEXTS.values()
    says_more = values.keys() & {"scheduled", "repeat", "end_by"}
    due = values.get("due")
    fits = is_reminder and due and due.year in YEARS and not says_more
    if not (fits and pen.line.syntax.reminder.reads_parentheses):
        return _write_values(pen, values, new=True)
    rest = {name: v for name, v in values.items() if name not in ("context", "due", "due_time")}
    return _write_values(pen, rest, new=True).add_reminder(values["due"], values.get("due_time"))


def _write_values(pen: Pen, values: dict[str, object], *, new: bool) -> Pen:
    due, at = values.get("due"), values.get("due_time")
    is_on_due_date = due and isinstance(at, time) and not values.get("scheduled")
    if new and is_on_due_date and not (pen.conventions.emoji or pen.line.syntax.is_card):
        pen = pen.put("due", f"{due}T{at:%H:%M}")
    # The time goes last, as it joins a date that may only now be written.
    for name, value in sorted(values.items(), key=lambda item: item[0] == "due_time"):
        pen = _write_value(pen, name, value)
    return pen


def _write_value(pen: Pen, name: str, value: Any) -> Pen:
    match name:
        case "due" | "scheduled" | "start" | "since":
            if value and value.year not in YEARS:
                raise Invalid("tasks.not_a_date", text=str(value))
            return pen.day(name, value)
        case "due_time":
            return pen.time(value)
        case "end_by":
            return pen.end_by(value)
        case "window":
            return pen.window(value and _checked_window(value))
        case "estimate_min" | "left_min":
            if value is not None and not 0 < value <= LONGEST_ESTIMATE:
                raise Invalid("tasks.not_a_length", text=str(value))
            return pen.length(_KEYS[name], value)
        case "priority":
            return pen.priority(value)
        case "repeat":
            if value is not None and not (parse_quota(value) or read_repeat(value)):
                raise Invalid("tasks.not_a_repeat", text=value)
            return pen.repeat(value and " ".join(value.split()))
        case "owed_to":
            # After a digit, the field would be read as a length.
            name = link_target(one_line(value or ""))
            if name[:1].isdigit():
                raise Invalid("tasks.not_a_name", text=value)
            return pen.owed_to(name)
    return pen.name(_KEYS.get(name, name), value)


def _check_title(title: str) -> None:
    if len(title) > LONGEST_TITLE:
        raise TooLarge("tasks.title_too_long", most=LONGEST_TITLE)
    if not one_line(title):
        raise Invalid("tasks.no_title")
