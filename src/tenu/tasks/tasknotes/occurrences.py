"""Complete, skip, move and reopen the occurrences of a task note that repeats, and set its rule."""

from dataclasses import replace
from datetime import date, timedelta

from tenu.core.errors import Invalid, TenuError
from tenu.core.text import one_line
from tenu.index.line import read_line
from tenu.index.reading import read_note
from tenu.index.task import Task
from tenu.index.tasknotes import own_fields
from tenu.index.tasknotes.as_line import OPEN_LINE
from tenu.index.tasknotes.reading import occurrence_id
from tenu.index.tasknotes.series import DTSTART, Series, read_series
from tenu.index.tasknotes.task_note import Moment, TaskNote, read_task_note
from tenu.tasks.rewrite import Pen
from tenu.tasks.tasknotes.editing import edit_task_note, write_status
from tenu.vault.draft import Draft
from tenu.vault.outline import read_outline
from tenu.vault.property_editor import PropertyEditor
from tenu.when.repeat.finding import read_repeat
from tenu.when.repeat.rrule import pin_rule, write_rrule
from tenu.workspace import Workspace

_ONE_DAY = timedelta(1)


def repeats(ws: Workspace, draft: Draft, task: Task) -> bool:
    """Tell whether a task is the open occurrence of a task note that has a rule."""
    task_note = read_task_note(draft.existing(task.path), ws.conventions)
    if task_note is None or task.line != OPEN_LINE:
        return False
    return bool(task_note.properties.items(task_note.names.recurrence))


def close_occurrence(
    ws: Workspace, draft: Draft, task: Task, day: date, *, skipped: bool, day_is_over: bool
) -> Task | None:
    """List the open occurrence as completed or as skipped, and return the next one, if any.

    A habit that was missed is closed for its latest day, which is before `day` unless that is over.
    """
    with edit_task_note(ws, draft, task.path) as (task_note, editor):
        series = _require_series(task_note)
        occurrence = series.pending
        if series.rule.when_done and not skipped:
            occurrence = day
        elif task.habit:
            occurrence = series.latest(day if day_is_over else day - _ONE_DAY)
        if occurrence in series.completed and not skipped:
            raise TenuError("tasknotes.already_completed", title=task.title, day=occurrence)
        list_occurrence(ws, task_note, editor, occurrence, skipped=skipped)
    tasks = read_note(draft.existing(task.path), ws.conventions, day).tasks
    return next((each for each in tasks if each.line == OPEN_LINE), None)


def list_occurrence(
    ws: Workspace, task_note: TaskNote, editor: PropertyEditor, day: date, *, skipped: bool
) -> None:
    """Add a day to the completed or the skipped ones, and move the note on if it was open."""
    names, series = task_note.names, _require_series(task_note)
    listed, other = names.complete_instances, names.skipped_instances
    if skipped:
        listed, other = other, listed
    editor.remove_item(other, str(day))
    if day not in task_note.days(listed):
        editor.add_item(listed, str(day))
    if series.rule.when_done and not skipped:
        series = replace(series, start=day)
    elif day < series.pending:
        return
    _write_start(task_note, editor, series)

    # The plugin lets go of what was missed. Only a series that is over still owes it.
    yesterday = ws.clock.today() - _ONE_DAY
    following = series.next_after(max(day, yesterday)) or series.next_after(day)
    _move_dates(task_note, editor, series, following or day)
    if following:
        _start_afresh(ws, task_note, editor)


def reopen_occurrence(task_note: TaskNote, editor: PropertyEditor, task: Task) -> None:
    """Take back the last completion, and put the note on its day again."""
    names = task_note.names
    completed = task_note.days(names.complete_instances)
    if task.id != occurrence_id(task_note, len(completed) - 1):
        raise TenuError("tasknotes.not_the_last", title=task.title, day=completed[-1])
    editor.remove_item(names.complete_instances, str(completed[-1]))
    if series := read_series(task_note):
        _move_dates(task_note, editor, series, completed[-1])


def keep_pattern(task_note: TaskNote, editor: PropertyEditor, day: date | None) -> None:
    """Record which occurrence is about to move to this day, so that the others stay."""
    series = read_series(task_note)
    if series is None or series.rule.when_done:
        return
    _write_start(task_note, editor, series)
    is_moved = day not in (None, series.pending)
    is_by_rule = series.next_after(series.pending - _ONE_DAY) == series.pending
    original = str(series.pending) if is_moved and is_by_rule else None
    editor.set(task_note.names.recurrence_original_date, original)


def write_rule(
    task_note: TaskNote, editor: PropertyEditor, text: str | None, start: Moment | None, today: date
) -> None:
    """Give a note a rule that counts from `start`, or remove its rule."""
    names = task_note.names
    editor.set(names.recurrence_original_date, None)
    if text is None:
        editor.set(names.recurrence, None)
        return
    rule = read_repeat(text)
    if rule is None:
        raise Invalid("tasknotes.no_quota", title=task_note.title, rule=text)
    if start is None:
        first = rule.first(today)
        if first is None:
            raise Invalid("tasks.repeat_over", rule=text)
        start = Moment(first)
        editor.set(names.scheduled, str(start))
    editor.set(names.recurrence, _spell_start(start) + write_rrule(pin_rule(rule, start.day)))
    if rule.when_done:
        editor.set(names.recurrence_anchor, "completion")
    elif task_note.properties.text(names.recurrence_anchor) == "completion":
        editor.set(names.recurrence_anchor, "scheduled")


def _require_series(task_note: TaskNote) -> Series:
    series = read_series(task_note)
    if series is None:
        found = task_note.properties.find(task_note.names.recurrence)[0]
        rule = one_line(found.text[found.value_start :])
        raise TenuError("tasknotes.unknown_rule", title=task_note.title, rule=rule)
    return series


def _write_start(task_note: TaskNote, editor: PropertyEditor, series: Series) -> None:
    """With no start of its own, a rule would count from wherever the note is scheduled."""
    name = task_note.names.recurrence
    text = task_note.properties.text(name)
    stated = DTSTART.search(text)
    if stated is None:
        at = series.planned.at if series.planned else None
        editor.set(name, _spell_start(Moment(series.start, at)) + text)
    elif stated["day"] != f"{series.start:%Y%m%d}":
        before, after = text[: stated.start("day")], text[stated.end("day") :]
        editor.set(name, f"{before}{series.start:%Y%m%d}{after}")


def _spell_start(start: Moment) -> str:
    at = f"T{start.at:%H%M}00Z" if start.at else ""
    return f"DTSTART:{start.day:%Y%m%d}{at};"


def _move_dates(task_note: TaskNote, editor: PropertyEditor, series: Series, day: date) -> None:
    names, planned = task_note.names, series.planned or Moment(series.pending)
    editor.set(names.scheduled, str(planned._replace(day=day)))
    editor.set(names.recurrence_original_date, None)
    due = task_note.moment(names.due)
    if due and _moves_along(task_note, series, due.day, day):
        # An occurrence that was postponed past its deadline says nothing of the next one's.
        margin = max(due.day - planned.day, timedelta())
        editor.set(names.due, str(due._replace(day=day + margin)))
    if start := task_note.day(own_fields.START):
        editor.set(own_fields.START, str(start + (day - series.pending)))


def _moves_along(task_note: TaskNote, series: Series, due: date, day: date) -> bool:
    """Tell whether a due date is that of one occurrence, and not of the whole series."""
    following = series.next_after(series.pending) or date.max
    return task_note.settings.keeps_due_offset or due < max(day, following)


def _start_afresh(ws: Workspace, task_note: TaskNote, editor: PropertyEditor) -> None:
    """Clear what belonged to the occurrence that is over."""
    write_status(task_note, editor, "open")
    for name in (own_fields.SPENT, own_fields.LEFT, own_fields.BLOCKED):
        editor.set(name, None)
    if not task_note.settings.resets_checkboxes:
        return
    note = editor.draft.existing(editor.path)
    for item in read_outline(note.lines).items:
        line = read_line(note.lines[item.line - 1])
        if line and line.mark in "xX" and ws.may_see(note, item.line):
            unticked = Pen(line, ws.conventions).mark(" ").put("completion", None)
            editor.draft.replace(note.path, item.line, 1, [unticked.text])
