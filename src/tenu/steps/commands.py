"""`tenu steps`."""

import click

from tenu.core.errors import Conflict
from tenu.core.text import printable
from tenu.kit.session import Command, Session
from tenu.steps.queries import find_step_plans, list_step_plans


@click.command(cls=Command)
@click.argument("name", nargs=-1)
@click.pass_obj
def steps(session: Session, name: tuple[str, ...]) -> None:
    """List the step plans, or go on with the one that is named."""
    from tenu.kit.cards import describe_cards
    from tenu.steps.procedures import run_step_plan

    if not name:
        plans = list_step_plans(session.ws)
        lines = [
            session.say("steps.line", **vars(p), done=sum(s.done for s in p.steps), n=len(p.steps))
            for p in plans
        ]
        session.show(plans, lambda: lines or [session.say("steps.no_plan")])
        session.warn_of_problems()
        return
    plans = find_step_plans(session.ws, " ".join(name))
    if len(plans) > 1:
        raise Conflict("steps.several", names=[plan.path for plan in plans])
    why, card = run_step_plan(session.ws, plans[0].path)
    said = why.text(session.lang)
    session.show(
        {"message": said, "card": card},
        lambda: [printable(said), *describe_cards(session, [card] if card else [])],
    )
