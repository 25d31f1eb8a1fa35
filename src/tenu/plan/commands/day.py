"""`tenu plan`. The commands that negotiate are loaded only when one is asked for."""

from dataclasses import replace

import click

from tenu.core.errors import NotFound
from tenu.core.packages import load_function
from tenu.core.saying import Message
from tenu.kit.arguments import date_option, read_day, read_minutes
from tenu.kit.session import Group, Session
from tenu.plan.commands.timeline import draw_plan
from tenu.plan.days import bring_up_day
from tenu.plan.gathering import situation_as_it_stands
from tenu.plan.plan import Plan
from tenu.plan.planner import plan_day
from tenu.plan.queries.day import current_plan, make_proposal
from tenu.plan.stored import read_agreed, read_proposal
from tenu.when.clock_times import DAY_MINUTES

STEPS = (
    *("validate", "replan", "move", "pin", "drop", "defer"),
    *("add", "left", "only", "discard", "close"),
)


class _Plan(Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(STEPS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        module = "deciding" if cmd_name in ("validate", "close") else "negotiating"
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
        everything = plan_day(situation_as_it_stands(ws, day), lambda id: True)
        shown = replace(shown, left_out=everything.left_out)
    if ics:
        _export(session, shown)
    else:
        session.show(shown, lambda: draw_plan(shown, session.lang, name_all=name_all))
    warn_if_outdated(session, shown)
    session.warn_of_problems()


def _export(session: Session, shown: Plan) -> None:
    from tenu.plan.ics import export_plan

    text = export_plan(shown, session.ws.clock.now())
    if session.json:
        session.show({"ics": text}, list)
    else:
        click.echo(text.encode(), nl=False)


def warn_if_outdated(session: Session, shown: Plan) -> None:
    """Warn if the day has changed since its plan was validated."""
    ws, day = session.ws, shown.date
    if shown.status in ("proposed", "closed") or not (agreed := read_agreed(ws.state, day)):
        return
    if (waiting := read_proposal(ws.state, day)) and waiting.changes:
        session.warn(Message("plan.proposal_waits", n=len(waiting.changes)))
    elif day >= ws.clock.today():
        changes = make_proposal(ws, day, agreed.terms, adjusted=True, against=agreed.plan).changes
        known = {deferral.task_id for deferral in agreed.plan.overload.deferrals}
        if news := [change for change in changes if change.task_id not in known]:
            session.warn(Message("plan.outdated", n=len(news)))
