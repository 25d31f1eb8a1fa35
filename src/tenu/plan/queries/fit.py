"""If I say yes to this, will I keep it, and what else will slip?"""

from dataclasses import dataclass, fields, replace
from datetime import date, datetime
from typing import Any

from tenu.core.errors import Invalid
from tenu.core.saying import Message
from tenu.door.catalogue import Tool, query
from tenu.index.task import Task
from tenu.plan.deadlines import describe_promise
from tenu.plan.gathering import gather_situation, with_odds
from tenu.plan.odds.fitting import (
    Slip,
    Standing,
    assess,
    find_safe_date,
    list_slips,
    own_promise,
    with_task,
)
from tenu.plan.odds.wording import GOOD_ODDS, POOR_ODDS, describe_odds, round_odds
from tenu.plan.redaction import is_public_task, read_shared
from tenu.plan.situation import HORIZON_DAYS, LONGEST_HORIZON_DAYS, Situation
from tenu.tasks.actions.writing import LONGEST_ESTIMATE, AddTask
from tenu.tasks.durations.wording import describe_forecast
from tenu.tasks.phrase import NewTask
from tenu.tasks.projects import find_project
from tenu.tasks.series import is_habit
from tenu.workspace import Workspace

MOST_SLIPS_SAID = 3
MOST_STEPS_IN_ADDING = 10_000
"""Adding must stay quick, so with many deadlines its odds come from fewer trials."""


@dataclass(frozen=True)
class Fit:
    """What taking a task on would mean. With no date, it is judged at its safe date."""

    fits: bool
    """Its work has blocks in time, and no other deadline loses its own."""
    odds: float
    finish: datetime | None
    safe_date: date | None
    """The earliest date that can be promised at four chances in five, hurting no other promise.
    It is null if there is none within 90 days."""
    slips: tuple[Slip, ...]
    """What would suffer if this were kept."""
    title: str
    due: date | None
    """The date that was asked about."""
    short_min: int
    likely_min: int
    length: str | None
    """Where its length comes from, if that is not simply the estimate."""
    text: str = ""
    """The answer in words."""


@query("fit", "GET /fit", Tool("plan_fit"))
def check_fit(ws: Workspace, text: str, keep: tuple[str, ...] = ()) -> Fit:
    """Ask whether a task would fit, before promising it. `text` is a phrase such as "Client audit
    by Friday for 10h"; with no date, it asks when that could be delivered. Words in `keep` are not
    read as dates. Nothing changes."""
    asked = AddTask.from_phrase(ws, text, keep)
    if (asked.estimate_min or 0) > LONGEST_ESTIMATE:
        raise Invalid("tasks.not_a_length", text=text)
    due = asked.due or asked.scheduled
    if due and due < ws.clock.today():
        raise Invalid("plan.fit_past", day=due)
    if due and (due - ws.clock.today()).days >= LONGEST_HORIZON_DAYS:
        raise Invalid("plan.fit_far", day=due, n=LONGEST_HORIZON_DAYS)
    fit = read_shared(ws, lambda ws: _work_out(ws, asked), _redact)
    return replace(fit, text=" ".join(said.text(ws.lang) for said in _describe(fit)))


def warn_of_pressing_task(ws: Workspace, task: Task, former: Task | None = None) -> list[Message]:
    """Return what a task that is being added puts at risk, its own deadline included.

    `former` is the same task before an edit that makes it more pressing.
    """
    if former:  # Its blocks and its subtasks know it by that id.
        task = replace(task, id=former.id)
    day, today = task.due or task.scheduled, ws.clock.today()
    if day is None or not 0 <= (day - today).days < LONGEST_HORIZON_DAYS or task.is_reminder:
        return []

    def read(ws: Workspace) -> list[Slip]:
        # Work that is due much later is too far off to be hurt, and takes time to schedule.
        length = min((day - today).days + HORIZON_DAYS, LONGEST_HORIZON_DAYS)
        situation = with_odds(ws, gather_situation(ws, today, length=length))
        return _list_hurt(situation._replace(length=length), task)

    def redact(ws: Workspace, slips: list[Slip]) -> list[Slip]:
        return [s for s in slips if s.task_id == task.id or is_public_task(ws, s.task_id)]

    slips = read_shared(ws, read, redact)
    return [Message("plan.puts_at_risk", slips=_name_slips(slips))] if slips else []


def _list_hurt(situation: Situation, task: Task) -> list[Slip]:
    rest = situation._replace(tasks=[each for each in situation.tasks if each.id != task.id])
    after = assess(with_task(rest, task), MOST_STEPS_IN_ADDING)
    own = own_promise(after, task)
    slips = []
    if own and (own[0].short_min or own[1] < POOR_ODDS):
        slips.append(Slip(task.id, task.title, own[0].due, own[0].short_min, own[1], own[1]))
    others = (pair for key, pair in after.promises.items() if key[0] != task.id)
    if any(promise.short_min or odds < GOOD_ODDS for promise, odds in others):
        before = assess(situation, MOST_STEPS_IN_ADDING)
        slips += [slip for slip in list_slips(before, after) if slip.task_id != task.id]
    return slips


def _work_out(ws: Workspace, asked: NewTask) -> Fit:
    today = ws.clock.today()
    situation = with_odds(ws, gather_situation(ws, today, length=LONGEST_HORIZON_DAYS))
    task = _as_task(asked, situation)
    before = assess(situation)
    safe_date = None if task.repeat else find_safe_date(before, task)
    forecast = situation.durations.forecast(task)
    length = describe_forecast(task, forecast)
    fit = Fit(
        fits=False,
        odds=0.0,
        finish=None,
        safe_date=safe_date,
        slips=(),
        title=task.title,
        due=asked.due or asked.scheduled,
        short_min=0,
        likely_min=forecast.likely_min,
        length=length.text(ws.lang) if length else None,
    )
    if not task.repeat:
        task = replace(task, due=fit.due or safe_date)
    return _judge(fit, before, task) if task.due or task.repeat else fit


def _judge(fit: Fit, before: Standing, task: Task) -> Fit:
    situation = before.schedule.situation
    after = assess(with_task(situation, task))
    own = own_promise(after, task)
    if own:
        deadline = describe_promise(own[0], own[1], after.schedule)
        fit = replace(fit, odds=own[1], finish=deadline.finish, short_min=deadline.short_min)
    else:  # A habit has no deadline, and only needs its first sitting.
        work = after.schedule.load.work.get(task.id, ())
        fit = replace(fit, odds=float(any(each.sittings for each in work)))
    if fit.short_min:
        after = assess(with_task(situation, task, insisted=True))
    slips = tuple(list_slips(before, after))
    fits = bool(fit.odds) and not fit.short_min and not any(slip.short_min for slip in slips)
    return replace(fit, fits=fits, slips=slips)


def _as_task(asked: NewTask, situation: Situation) -> Task:
    values: dict[str, Any] = {each.name: getattr(asked, each.name) for each in fields(NewTask)}
    project = asked.project and find_project(situation.projects, asked.project)
    task = Task("new", "~", 0, since=situation.first, **values)
    task.project = project.name if project else task.project
    task.habit = is_habit(task)
    return task


def _redact(ws: Workspace, fit: Fit) -> Fit:
    """A private deadline that would suffer is still counted, with no name."""
    private = ws.say("plan.private")
    slips = (
        slip if is_public_task(ws, slip.task_id) else replace(slip, task_id="", title=private)
        for slip in fit.slips
    )
    return replace(fit, slips=tuple(slips))


def _describe(fit: Fit) -> list[Message]:
    odds = describe_odds(fit.odds)
    when = fit.finish and Message("plan.day_and_time", day=fit.finish.date(), at=fit.finish)
    said = []
    if fit.short_min:
        said.append(Message("plan.fit_short", due=fit.due, minutes=fit.short_min))
    elif not fit.finish and fit.odds:
        said.append(Message("plan.fit_habit"))
    elif fit.due and fit.finish:
        key = "plan.fit_at_a_cost" if fit.slips else "plan.fit_yes"
        if fit.odds < GOOD_ODDS:
            key = "plan.fit_barely"
        said.append(Message(key, due=fit.due, when=when, odds=odds))
    if fit.slips:
        said.append(Message("plan.fit_slips", slips=_name_slips(list(fit.slips))))
    if fit.safe_date and fit.due is None:
        said.append(Message("plan.fit_when", day=fit.safe_date, when=when, odds=odds))
    elif fit.safe_date and fit.due and fit.safe_date != fit.due:
        key = "plan.fit_later" if fit.safe_date > fit.due else "plan.fit_sooner"
        said.append(Message(key, day=fit.safe_date))
    elif not fit.safe_date and not (fit.fits and fit.odds >= GOOD_ODDS):
        said.append(Message("plan.fit_never", n=LONGEST_HORIZON_DAYS))
    if fit.length:
        said.append(Message("plan.fit_length", length=fit.length))
    return said


def _name_slips(slips: list[Slip]) -> list[Message]:
    worst = sorted(slips, key=lambda slip: not slip.short_min)[:MOST_SLIPS_SAID]
    names = [
        Message(
            "plan.slip_short" if slip.short_min else "plan.slip_odds",
            title=slip.title,
            due=slip.due,
            minutes=slip.short_min,
            percent=round_odds(slip.odds),
        )
        for slip in worst
    ]
    if more := len(slips) - len(worst):
        names.append(Message("tasks.and_more", n=more))
    return names
