"""`tenu today`."""

from collections.abc import Iterator

import click

from tenu.core.text import printable, printable_lines
from tenu.door.submitting import submit
from tenu.kit.session import Command, Session
from tenu.people.wording import describe_preparation, name_preparation
from tenu.plan.commands.day import warn_of_repair
from tenu.plan.commands.timeline import draw_plan
from tenu.plan.days import bring_up_day, follow_note
from tenu.today.actions import ComeBack
from tenu.today.coming_back import ComingBack
from tenu.today.queries import Today, gather_today
from tenu.worklog.commands import describe_timers


@click.command(cls=Command)
@click.pass_obj
def today(session: Session) -> None:
    """Show the plan, what is due, and what waits for you."""
    follow_note(session.ws, session.ws.clock.today(), session.warn)
    view = gather_today(session.ws)
    if view.wants_a_plan:
        bring_up_day(session.ws, view.date, session.warn)
        view = gather_today(session.ws)
    session.show(view, lambda: _describe(session, view))
    warn_of_repair(session, view.repair)
    if view.coming_back and not session.json:
        submit(session.ws, ComeBack(closed=False))


def _describe(session: Session, view: Today) -> Iterator[str]:
    if view.coming_back:
        yield from _describe_coming_back(session, view.coming_back)
    if view.plan:
        yield from draw_plan(view.plan, session.lang, brief=True)
    elif "plan" not in view.errors:
        yield session.say("today.no_plan")
    if view.priorities:
        yield "\n" + click.style(session.say("today.priorities"), bold=True)
        yield from (
            f"  {click.style(t.id, fg='cyan')} {printable(t.title)}" for t in view.priorities
        )
    for meeting in view.meetings or ():
        yield "\n" + click.style(printable(name_preparation(session.ws, meeting)), bold=True)
        yield from (f"  {printable(line)}" for line in describe_preparation(session.ws, meeting))
    yield ""
    if view.due and view.overdue:
        yield session.say("today.due", due=view.due.count, overdue=view.overdue.count)
    if view.timers:
        yield from describe_timers(session, view.timers)
    if view.decisions:
        yield session.say("today.decisions", n=view.decisions)
    if view.inbox and view.inbox.oldest:
        yield session.say(
            "today.inbox", n=view.inbox.count, day=view.inbox.oldest.captured_at.date()
        )
    if view.agents and view.agents.count:
        yield session.say("backlog.questions", n=view.agents.count)
        for each in view.agents.first[:5]:
            yield "  " + session.say("backlog.question", **vars(each)).rstrip(": ")
    for plan in view.step_plans or ():
        yield session.say("today.step_plan", title=plan.title)
    if view.activity:
        yield "\n" + click.style(session.say("today.activity"), bold=True)
        for receipt in view.activity[:5]:
            yield f"  {receipt.at:%H:%M} {printable_lines(receipt.summary, indent=8)}"
    yield from (click.style(printable(alert.message), fg="yellow") for alert in view.alerts or ())
    yield from (click.style(printable(f"{n}: {why}"), fg="red") for n, why in view.errors.items())


def _describe_coming_back(session: Session, back: ComingBack) -> Iterator[str]:
    def part(key: str, rows: list[tuple[str, str]], count: int) -> Iterator[str]:
        if rows:
            yield session.say(key)
        for id, text in rows:
            yield f"  {click.style(id, fg='cyan')} {printable_lines(text, indent=len(id) + 3)}"
        if count > len(rows):
            yield "  " + session.say("tasks.and_more", n=count - len(rows))

    yield click.style(session.say("today.welcome", day=back.since), bold=True)
    missed = [(t.id, session.say("today.was_due", title=t.title, due=t.due)) for t in back.missed]
    yield from part("today.missed", missed, back.missed_count)
    cards = [(card.id, card.summary) for card in back.cards]
    yield from part("today.came_in", cards, back.cards_count)
    work = []
    for each in back.long_work:
        about = {"title": each.task.title, "due": each.task.due, "minutes": each.left_min}
        work.append((each.task.id, session.say("today.has_left", **about)))
    yield from part("today.went_on", work, len(work))
    yield ""
