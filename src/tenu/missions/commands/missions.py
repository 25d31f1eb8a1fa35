"""`tenu mission`."""

from collections.abc import Iterator

import click

from tenu.core.errors import Conflict, Invalid, TenuError
from tenu.core.saying import format_duration, joined
from tenu.core.text import one_line, printable
from tenu.kit.session import Group, Session
from tenu.missions import sending
from tenu.missions.client import read_offer
from tenu.missions.consent import Pickable, fill_picker, word_terms
from tenu.missions.listing import Mission, cancel_mission, list_missions
from tenu.missions.polling import poll_hub
from tenu.wire.missions import Skill


@click.group(cls=Group, invoke_without_command=True)
@click.pass_context
def mission(ctx: click.Context) -> None:
    """List missions, and collect those that have ended."""
    if not ctx.invoked_subcommand:
        session = _after_polling(ctx.obj)
        found = list_missions(session.ws)
        lines = [line for each in found.missions for line in _describe(session, each)]
        if not (session.settings.hub_url or lines):
            raise TenuError("missions.absent")
        session.show(
            found, lambda: [*(lines or [session.say("missions.none")]), found.problem or ""]
        )


@mission.command()
@click.argument("request", nargs=-1)
@click.pass_obj
def send(session: Session, request: tuple[str, ...]) -> int:
    """Hand a request and chosen items to your hub, after your consent."""
    ws = _after_polling(session).ws
    offer = read_offer(ws.settings)
    if not offer.skills:
        raise TenuError(joined(offer.problem) if offer.problem else "missions.absent")
    if not session.interactive:
        raise TenuError("missions.only_in_person")
    for number, each in enumerate(offer.skills, 1):
        click.echo(f"{number}. {session.say('missions.skill', **vars(each))}")
    numbers = click.IntRange(1, len(offer.skills))
    skill = offer.skills[click.prompt(session.say("missions.ask_skill"), 1, type=numbers) - 1]
    text = " ".join(request) or click.prompt(session.say("missions.ask_request"))
    while True:
        items = _pick(session, skill)
        click.echo(f"\n{session.say('missions.skill', **vars(skill))}\n> {one_line(text)}")
        click.echo("".join(f"- {one_line(item.title)} ({item.size})\n" for item in items), nl=False)
        click.echo(
            session.say("missions.totals", n=len(items), size=sum(item.size for item in items))
        )
        click.secho("\n".join(["", *word_terms(ws, offer)]), fg="yellow")
        if not click.confirm(session.say("missions.ask_consent")):
            raise TenuError("missions.declined")
        try:
            ws.index.refresh()
            sent = sending.send(
                ws, sending.give_consent(ws, skill, text, {i.id: i.version for i in items})
            )
        except (Conflict, Invalid) as error:
            if "prompt" in error.message.key:
                raise
            session.warn(error.message)
        else:
            click.echo(printable(sent.message))
            return int(sent.outcome != "started")


@mission.command()
@click.argument("id")
@click.pass_obj
def cancel(session: Session, id: str) -> int:
    """Ask the hub to stop a mission."""
    ws = _after_polling(session).ws
    begun = [each.id for each in list_missions(ws).missions if each.id.startswith(id)]
    outcome = cancel_mission(ws, begun[0] if len(begun) == 1 else id)
    session.show({"outcome": outcome}, lambda: [session.say(f"missions.cancel_{outcome}")])
    return int(outcome == "failed")


def _after_polling(session: Session) -> Session:
    for problem in poll_hub(session.ws):
        session.warn(problem)
    return session


def _pick(session: Session, skill: Skill) -> list[Pickable]:
    session.ws.index.refresh()
    picker = fill_picker(session.ws, skill)
    if picker.message:
        click.echo(printable(picker.message))
        return []
    numbered = {str(number): item for number, item in enumerate(picker.items, 1)}
    for number, item in numbered.items():
        facts = filter(None, (item.type, one_line(item.folder), item.refusal or str(item.size)))
        about = click.style(", ".join(facts), dim=True)
        click.echo(f"{number:>3}. {one_line(item.title)[:70]}  {about}")
    while True:
        typed = click.prompt(session.say("missions.ask_items"), "", show_default=False)
        chosen = typed.replace(",", " ").split()
        if {*chosen} <= numbered.keys():
            return [numbered[number] for number in dict.fromkeys(chosen)]


def _describe(session: Session, each: Mission) -> Iterator[str]:
    title = printable(each.title or session.say("missions.elsewhere"))
    elapsed = "" if each.seconds is None else f", {format_duration(each.seconds // 60)}"
    progress = session.say("missions.line", **vars(each))
    yield f"{click.style(each.id[:8], fg='cyan')}  {title}  {progress}{elapsed}"
    to_read = each.conversation_id and f"tenu conversations {each.conversation_id}"
    if more := each.cause or to_read:
        yield click.style(f"{'':10}{printable(more)}", dim=True)
