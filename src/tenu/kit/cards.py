"""Show cards and decisions in the terminal, and read corrections to a card."""

from collections.abc import Iterator, Sequence

import click

from tenu.core.text import printable
from tenu.door.cards import Card
from tenu.door.queue import Decision
from tenu.kit.arguments import read_clock, read_day, read_minutes
from tenu.kit.session import Session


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


def show_decisions(session: Session, decisions: list[Decision]) -> int:
    done = [line for each in decisions if each.receipt for line in session.describe(each.receipt)]
    session.show(decisions, lambda: done if decisions else [session.say("cards.none")])
    for each in (failed := [each for each in decisions if each.error]):
        named = each.id in (each.error or "")
        click.secho(printable(f"{each.id}: " * (not named) + str(each.error)), fg="red", err=True)
    if not failed:
        return 0
    return 3 if all(each.status in ("approved", "rejected") for each in failed) else 1


def read_correction(session: Session, card: Card, name: str, text: str) -> object:
    if text.lower() in ("none", "aucun", "aucune"):
        return None
    if name in ("due_time", "end") or (name == "start" and card.type == "event"):
        return read_clock(text)
    if name in ("due", "scheduled", "start", "day", "last_day"):
        return read_day(session.ws, text)
    return read_minutes(text) if name in ("estimate_min", "minutes") else text
