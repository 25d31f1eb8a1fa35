"""Move tasks and reminders to another day or time, and take days off."""

from datetime import date, datetime, time, timedelta

from tenu.calendar.phrases.values import look_up_start
from tenu.core.saying import Message
from tenu.index.task import REMINDER_TIME, Task
from tenu.kit.grammar.amounts import read_amount
from tenu.kit.grammar.periods import Moment, Period, read_whole_period, usual_hour
from tenu.kit.grammar.rules import Said, rule
from tenu.kit.grammar.selection import Selection
from tenu.kit.grammar.steps import TASKS, Do, Results, Step, Work, make_step, operation
from tenu.kit.grammar.time_pieces import Days
from tenu.kit.grammar.values import Values
from tenu.kit.grammar.vocabulary import define
from tenu.kit.replying import Ask
from tenu.plan.actions.days_off import SetDaysOff
from tenu.plan.actions.postponing import PostponeTasks
from tenu.plan.adjustments import Adjustment
from tenu.plan.phrases.day import propose
from tenu.plan.queries.day import current_plan
from tenu.reminders.phrases.adding import snooze_instead
from tenu.tasks.actions.writing import EditTasks
from tenu.workspace import Workspace

LONGEST_ABSENCE_DAYS = 90
_MOVES = {"when", "shift", "slot", "beside"}


@operation("edit", "task.change", TASKS)
def move_tasks(work: Work) -> Results:
    """Schedule tasks for a day. One that is in today's plan is moved by a new proposal."""
    ws, values, today = work.ws, work.values.for_a_task(), work.ws.clock.today()
    if values.start and values.start.hour and not values.when:
        values = values.updated_by(Values(when=values.start))
    if values.said and not values.said & _MOVES:
        return
    for task in (thing.item for thing in work.things):
        if task.is_reminder and (snooze := snooze_instead(work, task)):
            yield snooze
            continue
        is_only_move = work.is_alone and len(work.things) == 1 and values.said <= _MOVES
        planned = _planned_start(ws, task) if is_only_move else None
        if planned and values.shift and _own_day(ws, task) > today:
            planned = None
        place = _find_place(ws, task, values, planned)
        if place is None:
            yield Ask("when", Message("chat.to_when", title=task.title))
            return
        day, at, part = place
        if planned and day != today:
            yield from propose(ws, today, Adjustment("defer", task.id, to=day))
        elif planned and at:
            yield from propose(ws, today, Adjustment("move", task.id, at))
        elif task.is_reminder and day == task.due and at and not (task.scheduled or task.repeat):
            yield Do(EditTasks((task.id,), due_time=at))
        else:
            # The line of a reminder that repeats sets every time to come, which may not be meant.
            is_put_off = bool(values.shift) or "snooze" in work.step.texts
            confirm = task.is_reminder and bool(task.repeat) and is_put_off
            yield Do(PostponeTasks((task.id,), day, at, task.is_reminder, part), confirm)


def _find_place(
    ws: Workspace, task: Task, values: Values, planned: datetime | None
) -> tuple[date, time | None, str | None] | None:
    """Give the day, the time and the part of the day, or `None` if they have to be asked."""
    moment, now = values.when or Moment(), ws.clock.wall()
    own = planned.date() if planned else _own_day(ws, task)
    present = planned.time() if planned else task.due_time
    present = present or (REMINDER_TIME if task.is_reminder else None)
    if values.slot or values.beside:
        start = look_up_start(ws, values, task.minutes, moment.days and moment.days.first)
        return start.date(), start.time(), None
    if values.shift:
        if values.shift.minutes and present is None:
            return None  # It has no time to count hours from.
        moved = values.shift.add_to(datetime.combine(own, present or time()))
        return moved.date(), moved.time() if values.shift.minutes else None, None
    is_bare = moment.hour and moment.hour.is_bare and moment.lead == "to" and not moment.days
    if values.when is None or (is_bare and present is None):
        return None  # "To 9" may be an hour, or a day of the month.
    at, day = moment.time_near(present), own
    if moment.days:
        is_put_off = values.direction == 1 and task.scheduled
        day = max(moment.day_after(own) if is_put_off else moment.days.first, now.date())
    elif at and not (planned or task.scheduled or task.due_time):
        day = now.date() + timedelta(at <= now.time())
    elif at and datetime.combine(day, at) <= now:
        day += timedelta(1)
    if task.is_reminder and moment.part:
        return day, at or usual_hour(moment.part), None
    return day, at, moment.part


def _planned_start(ws: Workspace, task: Task) -> datetime | None:
    plan = current_plan(ws, ws.clock.today())
    blocks = plan.work if plan and plan.status != "closed" else ()
    return next((block.start for block in blocks if block.task_id == task.id), None)


def _own_day(ws: Workspace, task: Task) -> date:
    """Give the day from which a task is moved: today, if it is overdue or has no date."""
    return max(task.scheduled or task.due or date.min, ws.clock.today())


define(
    "I_AM_OFF",
    """[i am/i will be/we are/i am feeling/i feel/i am staying/staying/i am calling in/i am
    going/i am going to be] [home/off/out] (sick/ill/unwell)
    |[i am/i will be/we are/i am going/i am going to be] (off/off work/away/out of office/out
    of the office/ooo/on holiday/on vacation/on leave/on pto/on sick leave)
    |[i am/i will be] not (working/at work/in the office)|i (will/can/do) not work
    |i have (the flu/covid/a fever)|i am out
    |(mark/put/set) me [down] [as] (off/sick/away/out/on holiday/on vacation/on leave)
    |no work|[i am taking/i will take/take/taking/i have/add/book] [a/the] (day off/sick day
    /days off/holiday/leave)|[je suis/je serai/je me sens/je reste] (malade/souffrant
    /souffrante/grippé/grippée/off/absent/absente)
    |[je suis/je serai/je pars/on est/mets moi/note moi/note que je suis] en (congé/congés
    /vacances/arrêt/rtt/repos/arrêt maladie)
    |je [ne] (travaille/travaillerai/bosse/bosserai) pas
    |j'ai (la grippe/la crève/le covid/de la fièvre)
    |(je prends/je pose/j'ai posé/je prendrai/pose/pose moi) [un/une/ma/des] (congé/congés
    /journée/rtt/jour de congé/journée de congé)|je reste (au lit/couché/couchée)
    |[i am] (staying/stuck) in bed|je suis (arrêté/arrêtée/cloué au lit/clouée au lit)
    |annual leave|holiday|vacation|pto|repos|congé|congés|jour (de congé/off)
    |(mets/note/marque) moi (absent/absente/malade)""",
)


@rule(
    "sentence",
    'I_AM_OFF "all|toute"? when?',
    "when I_AM_OFF",
    'I_AM_OFF "for|pendant|pour" amount',
    '"[i am] taking|[i will] take|i have|mark|make|set|block|book|give me'
    '|put" when "[as] [a] [day/days] off|as (holiday/leave/vacation)"',
    '"je (prends/pose)|j\'ai posé|pos~|marqu~|mets|not~" "mon'
    '|ma"? when "(en/de/comme) [jour de] (congé/congés/repos/rtt)|off"',
    "\"je (prends/pose) mon|j'ai posé mon|pose mon|je pose|j'ai posé\" when",
    'when "is a (day off/holiday)|off|est férié|c\'est férié"',
)
def i_am_off(said: Said) -> Step | None:
    """ "I'm sick today", "je suis en congé du 20 au 24"."""
    today = said.ws.clock.today()
    period = read_whole_period(said.ws, said.of("when")) if "when" in said else Period.of_day(today)
    if "amount" in said:
        amount = read_amount(said.of("amount"))
        last = amount.step.add_to(today) - timedelta(1) if amount and amount.step else None
        period = Period((Days(today, last),)) if last else None
    is_unwell = {
        "sick",
        "ill",
        "unwell",
        "malade",
        "flu",
        "grippe",
        "creve",
        "souffrant",
        "souffrante",
    }
    if not (
        {"when", "amount"} & said.parts.keys() or is_unwell & {word.text for word in said.words}
    ):
        return None
    if period is None or period.has_hours or not period.days or period.last < today:
        return None
    if (period.last - today).days > LONGEST_ABSENCE_DAYS * 4:
        return None
    return make_step(
        "days off", said, selection=Selection(said.words).during(period), tone="news", weight=3
    )


@operation("days off", "day_plan")
def take_days_off(work: Work) -> Results:
    """Add the days to the profile."""
    assert work.step.selection
    assert work.step.selection.period
    spans: list[tuple[date, date]] = []
    for first, last, _ in sorted(work.step.selection.period.days):
        if spans and first <= spans[-1][1] + timedelta(1):
            first = spans.pop()[0]
        spans.append((max(first, work.ws.clock.today()), last))
    yield from (Do(SetDaysOff(first, last)) for first, last in spans)
