"""Check a task's new line before it is written: it must read back as what was asked."""

from collections.abc import Mapping
from datetime import date, time

from tenu.core.errors import Invalid
from tenu.core.text import fold, one_line
from tenu.door.as_seen import name_field, quote_value
from tenu.index.conventions import Conventions
from tenu.index.fields import read_facts
from tenu.index.reading import SOMEDAY_TAGS, TAG
from tenu.index.task import Task
from tenu.tasks.rewrite import Pen

_BRACKETS = str.maketrans("", "", "[]()")


def require_readable(title: str, new: Pen, old: Pen | None = None) -> None:
    """Refuse a line with a field that cannot be read, unless the old line already had it."""
    day_first = new.conventions.day_first
    already_there = read_facts(old.line, day_first)[1] if old else []
    for field in read_facts(new.line, day_first)[1]:
        if field not in already_there:
            raise Invalid("fields.unreadable", title=title, value=field)


def require_as_asked(
    task: Task, asked: Mapping[str, object], conventions: Conventions, today: date
) -> None:
    """Refuse unless the task, as read from its new line, has the values that were asked."""
    for name, value in asked.items():
        read = shown_value(task, name, today)
        if name == "repeat" and isinstance(value, str) and _is_same_rule(value, task):
            continue
        if _comparable(name, read, conventions) == _comparable(name, value, conventions):
            continue
        if value is None and task.rings_at and read == task.rings_at.date():
            continue  # The date is gone, and the line's reminder stands in for it.
        field = name_field(name)
        if value is None and name in ("project", "goal", "scheduled"):
            raise Invalid("fields.from_note", title=task.title, field=field, path=task.path)
        raise Invalid(
            "fields.not_as_asked",
            title=task.title,
            field=field,
            read=quote_value(read),
            asked=quote_value(value),
            source=task.source,
        )


def shown_value(task: Task, name: str, today: date) -> object:
    """Return a field of a task that was read from its note, as the lists of tasks show it."""
    if name == "scheduled":
        return scheduled_day(task, today)
    return getattr(task, name)


def scheduled_day(task: Task, today: date) -> date | None:
    """Return the line's scheduled date, else the day of its daily note if that is not past."""
    if task.scheduled is None and task.place == "daily" and (task.note_date or date.min) >= today:
        return task.note_date
    return task.scheduled


def _is_same_rule(text: str, task: Task) -> bool:
    from tenu.when.repeat.finding import read_repeat
    from tenu.when.repeat.rrule import pin_rule
    from tenu.when.repeat.spelling import spell_rule

    written = spell_rule(one_line(text), task.due or task.scheduled or task.start)
    if task.repeat == written:
        return True
    # A task note keeps no words, only the days that they stand for.
    asked, read = read_repeat(written), read_repeat(task.repeat or "")
    start = task.scheduled or task.due
    return bool(asked and read and start and pin_rule(asked, start) == pin_rule(read, start))


def _comparable(name: str, value: object, conventions: Conventions) -> object:
    """Set aside the differences that writing makes on purpose."""
    if isinstance(value, time):
        return value.replace(second=0, microsecond=0)
    if not isinstance(value, str):
        return value
    if name == "title":
        required = conventions.task_tag or conventions.global_filter.removeprefix("#")
        hidden = (fold(required), *SOMEDAY_TAGS)
        return one_line(TAG.sub(lambda tag: "" if fold(tag[1]) in hidden else tag[0], value))
    # A name loses the brackets that would close its field, and a leading "@".
    return one_line(value.translate(_BRACKETS)).lstrip("@") or None
