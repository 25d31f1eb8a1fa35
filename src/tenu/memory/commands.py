"""`tenu remember`, `tenu forget` and `tenu memory`."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from typing import get_args

import click

from tenu.core.errors import TenuError
from tenu.core.text import printable
from tenu.door.receipts import Receipt
from tenu.kit.session import Command, Group, Session
from tenu.memory.actions.facts import Remember, ResetWeights
from tenu.memory.actions.forgetting import Forget
from tenu.memory.actions.gaps import AnswerGap, DeclineGap
from tenu.memory.facts import Fact, Section
from tenu.memory.queries.facts import list_facts, view_memory
from tenu.memory.queries.gaps import GapId, find_gaps

_gap = click.argument("id", type=click.Choice(get_args(GapId)), metavar="ID")


@click.command(cls=Command)
@click.argument("text", nargs=-1, required=True)
@click.option("--section", type=click.Choice(get_args(Section)), help="By default, guessed.")
@click.option("--source", default="", help="Where it comes from. By default, you.")
@click.option("--keep-both", is_flag=True, help="Write it even if it conflicts with a fact.")
@click.pass_obj
def remember(
    session: Session, text: tuple[str, ...], section: Section | None, source: str, keep_both: bool
) -> None:
    """Write a fact in the memory note."""
    from tenu.memory.procedures import offer_fact

    fact = Remember(" ".join(text), section, source)
    if keep_both:
        session.act(fact)
    elif isinstance(result := offer_fact(session.ws, fact, "person"), Receipt):
        session.show(result, lambda: session.describe(result))
    else:
        lines = [printable(result.summary), session.say("memory.not_yet", id=result.id)]
        session.show(result, lambda: lines)


@click.command(cls=Command)
@click.argument("fact", nargs=-1, required=True)
@click.option("--erase", is_flag=True, help="Also from all of Tenu's copies. It cannot be undone.")
@click.pass_obj
def forget(session: Session, fact: tuple[str, ...], erase: bool) -> None:
    """Take a fact out of memory, by its id or by words of it."""
    from tenu.memory.procedures import forget_fact

    receipt = forget_fact(session.ws, Forget(" ".join(fact)), erase=erase)
    session.show(receipt, lambda: session.describe(receipt))


@click.group(cls=Group, invoke_without_command=True)
@click.pass_context
def memory(ctx: click.Context) -> None:
    """List what Tenu remembers."""
    if not ctx.invoked_subcommand:
        facts = list_facts(ctx.obj.ws)
        ctx.obj.show(facts, lambda: [*_describe(facts)] or [ctx.obj.say("memory.empty")])


@memory.command()
@click.pass_obj
def gaps(session: Session) -> None:
    """Show what Tenu would like to know."""
    report = find_gaps(session.ws)
    lines = [session.say("memory.completeness", n=report.completeness)]
    for gap in report.questions:
        needed = f" ({session.say('memory.blocking')})" if gap.blocking else ""
        lines.append(f"{click.style(f'{gap.id:10}', fg='cyan')} {gap.question}{needed}")
    if report.questions:
        lines.append(click.style(session.say("memory.to_answer"), dim=True))
    session.show(report, lambda: lines)


@memory.command()
@_gap
@click.argument("text", nargs=-1, required=True)
@click.pass_obj
def answer(session: Session, id: GapId, text: tuple[str, ...]) -> None:
    """Answer one of those questions."""
    session.act(AnswerGap(id, " ".join(text)))


@memory.command()
@_gap
@click.pass_obj
def decline(session: Session, id: GapId) -> None:
    """Never be asked one of them again."""
    session.act(DeclineGap(id))


@memory.command()
@click.option("--reset", is_flag=True, help="Forget what they have learned.")
@click.pass_obj
def weights(session: Session, reset: bool) -> None:
    """Show how much each section counts in a search."""
    if reset:
        session.act(ResetWeights())
        return
    found = view_memory(session.ws).weights
    lines = [" " * 14 + "".join(f"{profile:>8}" for profile in found)]
    for section in get_args(Section):
        title = session.say(f"memory.section_{section}")
        lines.append(f"{title:14}" + "".join(f"{each[section]:8.2f}" for each in found.values()))
    session.show(found, lambda: lines)


def _describe(facts: list[Fact]) -> Iterator[str]:
    for heading, own in groupby(facts, lambda fact: fact.heading):
        yield click.style(printable(heading), bold=True)
        for fact in own:
            about = printable(", ".join(str(each) for each in (fact.date, fact.source) if each))
            id = click.style(fact.id, fg="cyan")
            yield f"  {id}  {fact.text}  {click.style(about, dim=True)}"


def ask_gaps(session: Session, *, blocking: bool = False) -> None:
    """Ask Tenu's questions at the terminal, or only the `blocking` ones, and store the answers."""
    questions = [gap for gap in find_gaps(session.ws).questions if gap.blocking or not blocking]
    if questions:
        click.secho(session.say("chat.skip_or_never"), dim=True)
    with suppress(click.Abort):
        for gap in questions:
            typed = click.prompt(gap.question, "", show_default=False, prompt_suffix=" ")
            if said := typed.strip():
                try:
                    session.act(DeclineGap(gap.id) if said == "-" else AnswerGap(gap.id, said))
                except TenuError as error:
                    session.warn(error.message, color="red")
