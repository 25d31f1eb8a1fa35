"""`tenu plan`. The commands that negotiate are loaded only when one is asked for."""

from dataclasses import replace

import click

from tenu.core.errors import NotFound
from tenu.core.packages import load_function
from tenu.core.saying import Message
from tenu.kit.arguments import date_option, read_day, read_minutes
from tenu.kit.session import Group, Session
from tenu.plan.commands.timeline import draw_plan
from tenu.plan.day_states import request_as_it_stands
from tenu.plan.day_view import plan_day
from tenu.plan.days import bring_up_day
from tenu.plan.gathering import gather_situation
from tenu.plan.plan import Plan
from tenu.plan.queries.day import current_plan
from tenu.plan.queries.repair import Repair, check_day
from tenu.plan.scheduler.scheduling import make_schedule
from tenu.plan.stored import read_proposal
from tenu.when.clock_times import DAY_MINUTES

STEPS = (
    *("validate", "repair", "replan", "move", "pin", "drop", "defer"),
    *("add", "left", "only", "discard", "close"),
)


class _Plan(Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(STEPS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        module = "deciding" if cmd_name in ("validate", "repair", "close") else "negotiating"
        return load_function(f"plan.commands.{module}:{cmd_name}") if cmd_name in STEPS else None


@click.group(cls=_Plan, invoke_without_command=True)
@date_option
@click.option("--capacity", metavar="LENGTH", help="The day's capacity, such as 4h.")
@click.option("--all", "name_all", is_flag=True, help="Name every task that is left out.")
@click.option("--ics", is_flag=True, help="Print the blocks as a calendar file.")
@click.pass_context
def plan(ctx: click.Context, capacity: str | None, name_all: bool, ics: bool) -> None:
    """Plan the day in time blocks; negotiate, validate and close it."""
    if ctx.invoked_subcommand:
        return
    session: Session = ctx.obj
    ws, day = session.ws, read_day(session.ws, session.day)
    minutes = None if capacity is None else read_minutes(capacity, DAY_MINUTES)
    bring_up_day(ws, day, session.warn, minutes)
    if not (shown := current_plan(ws, day)):
        raise NotFound("plan.past", day=day)
    if minutes is not None and shown.status != "proposed":
        load_function("plan.commands.negotiating:propose")(
            session, kind="capacity", minutes=minutes
        )
        return
    if name_all and day >= ws.clock.today():
        situation = gather_situation(ws, day, {day: request_as_it_stands(ws, day)}, load_all=True)
        everything = plan_day(make_schedule(situation), day, lambda id: True)
        shown = replace(shown, left_out=everything.left_out)
    repair = None
    if shown.status in ("validated", "in_progress") and day >= ws.clock.today():
        risks, repair, _ = check_day(ws, day)
        shown = replace(shown, risks=risks)
    if ics:
        _export(session, shown)
    else:
        session.show(shown, lambda: draw_plan(shown, session.lang, name_all=name_all))
    warn_if_outdated(session, shown, repair)
    session.warn_of_problems()


def _export(session: Session, shown: Plan) -> None:
    from tenu.plan.ics import export_plan

    text = export_plan(shown, session.ws.clock.now())
    if session.json:
        session.show({"ics": text}, list)
    else:
        click.echo(text.encode(), nl=False)


def warn_if_outdated(session: Session, shown: Plan, repair: Repair | None) -> None:
    """Warn if changes wait on a validated plan, or if the day has made it wrong."""
    waiting = read_proposal(session.ws.state, shown.date) if shown.status != "proposed" else None
    if waiting and waiting.changes:
        session.warn(Message("plan.proposal_waits", n=len(waiting.changes)))
    else:
        warn_of_repair(session, repair)


def warn_of_repair(session: Session, repair: Repair | None) -> None:
    """Say what has made a validated plan wrong, and what its repair would change."""
    if repair is None:
        return
    day = repair.plan.date
    session.warn(Message("plan.outdated", day=day, causes=[each.text for each in repair.causes]))
    for change in repair.changes:
        session.warn(Message("plan.listed", text=change.text))
    flags = "" if day == session.ws.clock.today() else f" --date {day}"
    session.warn(Message("plan.to_repair", flags=flags))
