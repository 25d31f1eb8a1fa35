"""`tenu review` and `tenu briefing`."""

from collections.abc import Iterator
from typing import Literal

import click

from tenu.core.saying import Message
from tenu.core.text import printable
from tenu.kit.arguments import date_option, read_past_day
from tenu.kit.cards import describe_cards
from tenu.kit.session import Command, Session
from tenu.plan.days import catch_up
from tenu.review.actions.review import write_week
from tenu.review.queries.briefing import gather_briefing
from tenu.review.queries.review import Review, review_period
from tenu.review.wording import FIGURES, WEEK_FIGURES, title_review, word_review

MOST_LINES = 10


@click.command(cls=Command)
@click.argument("period", type=click.Choice(["day", "week"]), default="day")
@click.option(
    "--open",
    "figure",
    type=click.Choice(WEEK_FIGURES + FIGURES),
    help="List all behind one figure.",
)
@date_option
@click.pass_obj
def review(session: Session, period: Literal["day", "week"], figure: str | None) -> None:
    """Review a day or a week. The week's review is also a note."""
    if period == "day" and figure in WEEK_FIGURES:
        raise click.UsageError(session.say("review.only_of_week", figure=figure))
    ws, day = session.ws, read_past_day(session.ws, session.day)
    catch_up(ws, ws.clock.today(), session.warn)
    written = write_week(ws, day) if period == "week" else None
    facts = review_period(ws, period, day)
    session.show(facts, lambda: _describe_review(session, facts, figure))
    if written:
        session.warn(Message("review.written", path=written.details["path"]), "reset")


def _describe_review(session: Session, facts: Review, opened: str | None) -> Iterator[str]:
    yield click.style(title_review(facts, session.lang), bold=True)
    for figure, (heading, lines) in word_review(facts, session.lang).items():
        if opened in (None, figure):
            yield "\n" + click.style(heading, bold=True)
            yield from (f"  {printable(line)}" for line in lines[: None if opened else MOST_LINES])
            if not opened and (more := len(lines[MOST_LINES:])):
                yield f"  {session.say('review.more', n=more, command=f'--open {figure}')}"
    if facts.cards and not opened:
        yield "\n" + click.style(session.say("review.cards", n=len(facts.cards)), bold=True)
        yield from describe_cards(session, facts.cards)
        yield session.say("review.how_to_decide")
        if any(card.action == "review.postponed" for card in facts.cards):
            yield session.say("review.how_to_drop")


@click.command(cls=Command)
@click.option("--week", is_flag=True, help="For the next seven days.")
@click.option("--speak", is_flag=True, help="Also read it out.")
@click.pass_obj
def briefing(session: Session, week: bool, speak: bool) -> None:
    """Show the briefing as it would be written now."""
    found = gather_briefing(session.ws, "week" if week else "day")
    lines = [click.style(found.title, bold=True)]
    for topic in found.topics:
        lines += ["", click.style(topic.title, bold=True)]
        lines += [f"  {printable(text)}" for text in topic.lines]
    if not found.topics:
        lines.append(session.say("briefing.nothing"))
    session.show(found, lambda: lines)
    if speak:
        from tenu.voice.commands import read_out

        read_out(session, click.unstyle("\n".join(lines)), session.lang)
