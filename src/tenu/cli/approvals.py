"""`tenu approvals`, `tenu approve`, `tenu reject` and `tenu delegate`."""

import time
from collections.abc import Iterator, Sequence

import click

from tenu.actions.days import follow_note, refresh_notes
from tenu.actions.delegating import Delegate, EndDelegation
from tenu.actions.policy import DELEGABLE_DOMAINS
from tenu.actions.queue import Decision, decide, decide_each
from tenu.cli.arguments import read_clock, read_day, read_minutes
from tenu.cli.session import Command, Session
from tenu.core.errors import TenuError
from tenu.core.messages import Message
from tenu.core.text import printable
from tenu.views.cards import Card, find_card, list_cards, list_delegations
from tenu.views.plans import view_proposal
from tenu.views.runs import find_run

Ids = tuple[str, ...]
_run = click.option("--run", metavar="ID", help="Every card of this run.")
_CORRECTED = ("title", "due", "day", "start", "waiting", "project", "folder")


@click.command(cls=Command)
@click.option("--list", "only_list", is_flag=True, help="Do not walk through them.")
@click.pass_obj
def approvals(session: Session, only_list: bool) -> None:
    """Decide the cards that wait, the oldest first."""
    cards = list_cards(session.ws)
    if only_list or not (cards and session.interactive):
        session.show(
            cards, lambda: [*describe_cards(session, cards)] or [session.say("cards.none")]
        )
        return
    for position, card in enumerate(cards, start=1):
        click.echo("\n" + "\n".join(describe_cards(session, [card])))
        if not _walk(session, card, f"{position}/{len(cards)}"):
            break


@click.command(cls=Command)
@click.argument("ids", nargs=-1)
@_run
@click.option("--set", "fixes", multiple=True, metavar="NAME=VALUE", help="Correct one card first.")
@click.option("--yes", is_flag=True, help="Agree that a plan defers tasks of high priority.")
@click.pass_obj
def approve(session: Session, ids: Ids, run: str | None, fixes: Ids, yes: bool) -> int:
    """Approve cards, each as one decision."""
    if not (fixes or yes):
        return _decide_all(session, ids, run, approve=True)
    if len(ids) != 1 or run or not all("=" in fix for fix in fixes):
        raise click.UsageError(session.say("cards.correct_one"))
    card = find_card(session.ws, ids[0])
    corrections = {
        name: _read(session, card, name, text)
        for name, _, text in (f.partition("=") for f in fixes)
    }
    corrections |= (
        {"confirmed": [id for id, _ in _needing_yes(session, card)]}
        if card.type == "plan" and yes
        else {}
    )
    receipt = decide(session.ws, card.id, approve=True, corrections=corrections)
    return _show(session, [Decision(card.id, "approved", receipt)])


@click.command(cls=Command)
@click.argument("ids", nargs=-1)
@_run
@click.pass_obj
def reject(session: Session, ids: Ids, run: str | None) -> int:
    """Reject cards. Their captures are kept."""
    return _decide_all(session, ids, run, approve=False)


@click.command(cls=Command)
@click.argument("domain", type=click.Choice(DELEGABLE_DOMAINS), required=False)
@click.option("--per-day", type=int, default=10, show_default=True)
@click.option("--until", metavar="DATE", default="in 30 days", show_default=True)
@click.option("--clear", is_flag=True, help="End the delegation.")
@click.pass_obj
def delegate(session: Session, domain: str | None, per_day: int, until: str, clear: bool) -> None:
    """Let triage act in a domain without asking, within bounds.

    With no argument, list the delegations.
    """
    if domain:
        session.act(
            EndDelegation(domain)
            if clear
            else Delegate(domain, per_day, read_day(session.ws, until))
        )
        return
    given = list_delegations(session.ws)
    lines = [session.say("cards.delegation", **vars(each)) for each in given]
    session.show(given, lambda: lines or [session.say("cards.no_delegation")])


def describe_cards(session: Session, cards: Sequence[Card]) -> Iterator[str]:
    run = None
    for card in cards:
        if card.run_id and card.run_id != run and len(cards) > 1:
            yield click.style(card.run_id, bold=True)
        run = card.run_id
        yield f"{click.style(card.id, fg='cyan')}  {printable(card.summary)}"
        for line in (card.quote or "").split("\n") if card.quote else ():
            yield click.style(f"  > {printable(line)}", dim=True)
        if card.error:
            yield click.style(f"  {printable(card.error)}", fg="red")


def _decide_all(session: Session, ids: Ids, run: str | None, *, approve: bool) -> int:
    if not (ids or run):
        raise click.UsageError(session.say("cards.name_some"))
    follow_note(session.ws, session.ws.clock.today(), session.warn)
    of_run = (
        [card.id for card in list_cards(session.ws, find_run(session.ws, run).id)] if run else []
    )
    return _show(session, decide_each(session.ws, [*ids, *of_run], approve=approve))


def _show(session: Session, decisions: list[Decision]) -> int:
    refresh_notes(session.ws, [each.receipt for each in decisions], session.warn)
    done = [line for each in decisions if each.receipt for line in session.describe(each.receipt)]
    session.show(decisions, lambda: done)
    for each in (failed := [each for each in decisions if each.error]):
        session.warn(Message("cards.failed", id=each.id, cause=each.error), "red")
    return (
        0
        if not failed
        else 3
        if all(each.status in ("approved", "rejected") for each in failed)
        else 1
    )


def _walk(session: Session, card: Card, place: str) -> bool:
    """Ask until the card is decided or skipped. Tell whether to go on to the next."""
    yes, no, edit, skip, stop = session.say("cards.keys").split()
    shown = time.monotonic()
    while True:
        click.echo(f"[{place}] {session.say('cards.ask')}")
        while (key := click.getchar().lower()) not in (yes, no, edit, skip, stop, ""):
            continue
        if key in (skip, stop, ""):
            return key == skip
        try:
            fixes = _ask_corrections(session, card) if key == edit else {}
            if key != no and (important := _needing_yes(session, card)):
                agreed = [
                    id
                    for id, text in important
                    if click.confirm(session.say("plan.ask_yes", change=text))
                ]
                fixes |= {
                    "confirmed": agreed,
                    "declined": [id for id, _ in important if id not in agreed],
                }
            spent = time.monotonic() - shown
            receipt = decide(
                session.ws, card.id, approve=key != no, corrections=fixes, seconds=spent
            )
        except TenuError as error:
            session.warn(error.message, "red")
        else:
            return not _show(
                session, [Decision(card.id, "rejected" if key == no else "approved", receipt)]
            )


def _ask_corrections(session: Session, card: Card) -> dict[str, object]:
    fixes = {}
    for name in (name for name in _CORRECTED if name in card.payload):
        former = str(card.payload[name] or "none")
        if (text := click.prompt(name, former)) != former:
            fixes[name] = _read(session, card, name, text)
    return fixes


def _needing_yes(session: Session, card: Card) -> list[tuple[str, str]]:
    proposal = (
        view_proposal(session.ws, read_day(session.ws, card.payload["date"]))
        if card.type == "plan"
        else None
    )
    return [(c.task_id or "", c.text) for c in proposal.changes if c.needs_yes] if proposal else []


def _read(session: Session, card: Card, name: str, text: str) -> object:
    if text.lower() in ("none", "aucun", "aucune"):
        return None
    if name in ("due_time", "end") or (name == "start" and card.type == "event"):
        return read_clock(text)
    if name in ("due", "scheduled", "start", "day", "last_day"):
        return read_day(session.ws, text)
    return read_minutes(text) if name == "estimate_min" else text
