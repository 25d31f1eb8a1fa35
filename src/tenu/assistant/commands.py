"""`tenu chat` and `tenu conversations`."""

from collections.abc import Iterator
from contextlib import closing, suppress

import click

from tenu.assistant.chat import chat as reply_to
from tenu.assistant.chat import converse
from tenu.assistant.printing import ReplyPrinter, clean, draw_reply
from tenu.conversations.actions import DeleteConversation
from tenu.conversations.queries import Reply, list_conversations, read_transcript
from tenu.core.errors import TenuError
from tenu.core.saying import Message
from tenu.core.text import printable
from tenu.decisions.commands.one_by_one import ask_about
from tenu.documents.places import show_place
from tenu.inbox.consolidation import consolidate, consolidate_ended
from tenu.kit.cards import describe_cards
from tenu.kit.session import Command, Session
from tenu.memory.commands import ask_gaps
from tenu.steps.queries import list_step_plans


@click.command(cls=Command)
@click.argument("message", nargs=-1)
@click.option("-c", "--conversation", "id", metavar="ID", help='Go on with this one, or "last".')
@click.option("--note", metavar="PATH", help="Talk about this note.")
@click.pass_obj
def chat(session: Session, message: tuple[str, ...], id: str | None, note: str | None) -> None:
    """Send one message, or with none, hold a conversation."""
    ws = session.ws
    if id == "last":
        id = next((each.id for each in list_conversations(ws)), None)
    if session.json and not message:
        raise click.UsageError(session.say("chat.blank"))
    if session.json:
        session.show(reply_to(ws, " ".join(message), id, note=note, terminal=True), list)
    elif message:
        reply = _exchange(session, " ".join(message), id, note)
        if reply.proposals or reply.asks:
            click.secho(session.say("chat.go_on", id=reply.conversation_id), dim=True)
    else:
        consolidate_ended(ws, starting=True)
        _hold(session, id, note)
    consolidate_ended(ws)


@click.command(cls=Command)
@click.argument("id", required=False)
@click.option("--delete", is_flag=True, help="Delete it, here and on synced devices.")
@click.pass_obj
def conversations(session: Session, id: str | None, delete: bool) -> None:
    """List past conversations, or show one."""
    if delete:
        session.act(DeleteConversation(id or ""))
        return
    if id:
        transcript = read_transcript(session.ws, id)
        lines = []
        for turn in transcript.turns:
            if turn.reply:
                lines += [draw_reply(session, turn.reply), *_describe(session, turn.reply)]
            else:
                lines.append(click.style(f"> {clean(turn.text)}", bold=True))
        session.show(transcript, lambda: [*lines, *describe_cards(session, transcript.cards)])
        return
    found = list_conversations(session.ws)
    lines = [
        f"{click.style(c.id, fg='cyan')}  {c.last_at:%Y-%m-%d %H:%M}  {c.title}" for c in found
    ]
    session.show(found, lambda: lines or [session.say("chat.none")])


def _hold(session: Session, id: str | None, note: str | None) -> None:
    if session.interactive:
        with suppress(ImportError):
            import readline  # noqa: F401  It gives `input` its history and editing.
    click.secho(session.say("chat.welcome"), dim=True)
    for plan in (plan for plan in list_step_plans(session.ws) if plan.active):
        click.echo(session.say("steps.resumable", title=plan.title))
    while True:
        try:
            line = input("> ")
        except (EOFError, KeyboardInterrupt):
            break
        if line.strip() in ("/quit", "/exit", "/quitter"):
            break
        try:
            if line.strip():
                session.ws.index.refresh()
                reply = _exchange(session, line, id, note)
                id = reply.conversation_id
                if reply.proposals:
                    click.secho(session.say("chat.say_yes"), dim=True)
        except TenuError as error:
            session.warn(error.message, color="red")
        except KeyboardInterrupt:
            id = id or next((each.id for each in list_conversations(session.ws)), None)
            session.warn(Message("chat.stopped"))
    click.echo()
    if id:
        _end(session, id)


def _exchange(session: Session, message: str, id: str | None, note: str | None) -> Reply:
    printer = ReplyPrinter(session)
    with closing(converse(session.ws, message, id, note=note, terminal=True)) as events:
        for event in events:
            if event.kind == "step" and session.interactive:
                printer.print_step(event.text)
            elif event.kind == "text":
                click.echo(printer.draw(event.text, event.by), nl=False)
    assert event.reply
    click.echo("\n".join(["", *_describe(session, event.reply)]))
    return event.reply


def _describe(session: Session, reply: Reply) -> Iterator[str]:
    root = session.ws.vault.root
    if "[" in reply.text:
        for number, source in enumerate(reply.sources, 1):
            is_web = source.kind == "web"
            place = printable(source.path) if is_web else show_place(root, source.path, source.line)
            yield click.style(f"[{number}] {place}", dim=True)
    elif reply.sources:
        places = dict.fromkeys(show_place(root, each.path, each.line) for each in reply.sources)
        yield click.style(" · ".join(places), dim=True)
    for card in (card for card in reply.proposals if card.status == "open"):
        for line in (card.quote or "").splitlines():
            yield click.style(f"  > {printable(line)}", dim=True)
        yield click.style(f"tenu approve {card.id}", fg="cyan")
    undo = [session.say("cli.to_undo", id=each.id) for each in reply.receipts if each.undoable]
    color = "green" if reply.changed else "yellow"
    yield click.style(" · ".join([reply.status, *undo[:3]]), fg=color)


def _end(session: Session, id: str) -> None:
    for card in consolidate(session.ws, id):
        click.echo("\n".join(describe_cards(session, [card])))
        if session.interactive and not ask_about(session, card, ""):
            return
    if session.interactive:
        ask_gaps(session)
