"""What each step of a job does. Any may be done twice without harm, as after a crash."""

import json
from collections.abc import Callable
from datetime import timedelta

from tenu.core.log import Log
from tenu.core.saying import tell_nobody
from tenu.dav.syncing import catch_up_on_calendars
from tenu.door.cards import WAITING
from tenu.door.queue import request
from tenu.inbox.consolidation import consolidate_ended
from tenu.jobs.conditions import NotFetched
from tenu.jobs.odds_watch import alert_of_falling_odds
from tenu.jobs.queries import list_jobs
from tenu.llm.guard.judging import judge
from tenu.llm.prompts import Prompt
from tenu.llm.sentences import cut_sentences
from tenu.machines.queries import who_runs_shared_jobs
from tenu.memory.queries.gaps import find_gaps
from tenu.nudges.risks import list_risk_nudges
from tenu.plan.days import bring_up_day
from tenu.plan.events import read_plan_agenda
from tenu.plan.situation import HORIZON_DAYS
from tenu.reminders.delivery import post_notice
from tenu.reminders.due import list_due_reminders, list_reminders
from tenu.reminders.held import find_held
from tenu.review.actions.briefing import WriteBriefing
from tenu.review.actions.review import WriteWeekReview
from tenu.review.facts import Period
from tenu.review.promises.odds import record_odds
from tenu.review.queries.briefing import gather_briefing, list_coming_deadlines
from tenu.review.upkeep import keep_up
from tenu.search.upkeep import read_changes
from tenu.workspace import Workspace

RECORDS_KEPT = timedelta(400)
REMINDERS_KEPT = timedelta(30)
SYNC_SECONDS = 10
_UNFETCHED = ("calendar.stale", "calendar.left_out")
_OPENING = (
    "Write one or two calm sentences in {language} to open this briefing."
    " Add no fact, date or time."
)


def write_briefing(ws: Workspace, period: Period) -> None:
    """Write the note of the day's or the week's briefing."""
    request(ws, WriteBriefing(period, _opening(ws, period)), "scheduler")


def _opening(ws: Workspace, period: Period) -> str:
    """The briefing is whole without it, so a model that fails costs nothing."""
    with Log(ws.home, ws.clock).catching("briefing opening"):
        if ws.settings.llm_url and (topics := gather_briefing(ws.for_model, period).topics):
            facts = "\n".join(f"{topic.title}: {'; '.join(topic.lines[:5])}" for topic in topics)
            system = _OPENING.format(language="French" if ws.lang == "fr" else "English")
            said = cut_sentences([ws.models.chat("answer", Prompt(system, facts, most_tokens=100))])
            return "".join([each for each in said if not judge(each)][:2]).strip()
    return ""


def _fetch_calendars(ws: Workspace) -> None:
    catch_up_on_calendars(ws)
    today = ws.clock.today()
    agenda = read_plan_agenda(ws, today, HORIZON_DAYS, fetch=True)
    if causes := [problem for problem in agenda.problems if problem.key in _UNFETCHED]:
        raise NotFetched("schedule.not_fetched", causes=causes)


def _create_plan(ws: Workspace) -> None:
    keep_up(ws)
    bring_up_day(ws, ws.clock.today(), tell_nobody, origin="scheduler")
    record_odds(ws)


def _write_weekly(ws: Workspace) -> None:
    keep_up(ws)
    write_briefing(ws, "week")
    # Woken on a Monday, it is the week just past that wants its review.
    today = ws.clock.today()
    day = today - timedelta(3) if today.weekday() < 3 else today
    request(ws, WriteWeekReview(day), "scheduler")


def _send_deadline_alerts(ws: Workspace) -> None:
    today = ws.clock.today()
    keep_up(ws)
    record_odds(ws)
    if not who_runs_shared_jobs(ws):
        alert_of_falling_odds(ws)
    # One that was told as at risk today is not told again.
    told = [each.task.id for each in list_risk_nudges(ws) if each.tell_from.date() == today]
    lines = list_coming_deadlines(ws, 1, told)
    undecided = _count_undecided_deadlines(ws)
    if lines or undecided:
        title = ws.say("briefing.alert", n=len(lines) + undecided)
        if len(lines) > 5:
            lines[5:] = [ws.say("tasks.and_more", n=len(lines) - 5)]
        if undecided:  # They are only counted, as mail is private.
            lines.append(ws.say("briefing.undecided", n=undecided))
        post_notice(ws, f"deadlines {ws.clock.stamp()[:13]}", title, "\n".join(lines), "/")


def _count_undecided_deadlines(ws: Workspace) -> int:
    """Count the cards that would give the person a deadline today or tomorrow."""
    sql = f"""SELECT count(*) FROM cards WHERE {WAITING} AND action IN ('task.add', 'task.edit')
        AND json_extract(payload, '$.due') BETWEEN :today AND date(:today, '+1 day')
        AND json_extract(payload, '$.waiting') IS NULL"""
    values = {"now": ws.clock.stamp(), "today": str(ws.clock.today())}
    return int(ws.state.execute(sql, values).fetchone()[0])


def _prune(ws: Workspace) -> None:
    ws.vault.backups.prune()
    ws.state.execute(
        "DELETE FROM jobs WHERE repeat IS NULL AND id != kind AND day < date(?, '-7 days')"
        " AND id IN (SELECT job FROM job_runs"
        " WHERE status = 'done' AND day = jobs.day AND since = jobs.since)",
        (str(ws.clock.today()),),
    )
    ws.state.execute("DELETE FROM job_requests WHERE id NOT IN (SELECT id FROM jobs)")
    _prune_pauses(ws)
    for old in (
        # A job's last run is what keeps it from running again.
        "job_runs WHERE due < ?"
        " AND rowid NOT IN (SELECT max(rowid) FROM job_runs GROUP BY job, since)",
        "deliveries WHERE at < ?",
        "notices WHERE at < ?",
        "nudges WHERE at < ?",
        "promises WHERE due < ?",
        "tokens WHERE day < ?",
    ):
        ws.state.execute(f"DELETE FROM {old}", (ws.clock.stamp(-RECORDS_KEPT),))
    still_due = json.dumps([reminder.record.id for reminder in list_due_reminders(ws)])
    for old in ("rung WHERE due < ?", "snoozes WHERE until < ?"):
        sql = f"DELETE FROM {old} AND id NOT IN (SELECT value FROM json_each(?))"
        ws.state.execute(sql, (ws.clock.stamp(-REMINDERS_KEPT), still_due))


def _prune_pauses(ws: Workspace) -> None:
    """The pause of something that is gone must not silence a later one of the same name."""
    kept = {
        "job_pauses": [job.id for job in list_jobs(ws)],
        "reminder_pauses": [each.id for each in find_held(ws, list_reminders(ws)).values()],
    }
    for table, ids in kept.items():
        sql = f"DELETE FROM {table} WHERE id NOT IN (SELECT value FROM json_each(?))"
        ws.state.execute(sql, (json.dumps(ids),))


WORK_OF_STEP: dict[str, Callable[[Workspace], object]] = {
    "fetch_calendars": _fetch_calendars,
    "sync_memory": lambda ws: read_changes(ws, SYNC_SECONDS),
    "assess_gaps": find_gaps,
    "create_plan": _create_plan,
    "write_briefing": lambda ws: write_briefing(ws, "day"),
    "write_weekly": _write_weekly,
    "send_deadline_alerts": _send_deadline_alerts,
    "consolidate": consolidate_ended,
    "prune": _prune,
}
