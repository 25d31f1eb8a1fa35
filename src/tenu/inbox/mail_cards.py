"""Make the cards of a mail."""

import json
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from tenu.core.saying import Message
from tenu.door.cards import find_card
from tenu.door.payloads import load_action
from tenu.inbox.duplicates import Titles
from tenu.inbox.follow_ups import FollowUp, follow_up
from tenu.inbox.letters.changes import find_changes
from tenu.inbox.letters.direction import Role, find_addressees, find_writer
from tenu.inbox.letters.reading import Mail
from tenu.inbox.mail_accounts import own_addresses
from tenu.inbox.offers import Offer, offer_event, offer_task
from tenu.inbox.parties import Identity, Party
from tenu.inbox.queries import Item
from tenu.inbox.reading import Envelope
from tenu.inbox.suggestion import Suggestion
from tenu.inbox.threads import has_later_mail, list_pending
from tenu.memory.actions.facts import Remember
from tenu.memory.procedures import check_fact
from tenu.people.directory import read_directory
from tenu.tasks.actions.status import CancelTasks, CompleteTasks
from tenu.tasks.actions.writing import AddTask, EditTasks
from tenu.tasks.targets import name_day
from tenu.workspace import Workspace

QUESTION_TYPE = "direction"
_ANSWERED = f"type = '{QUESTION_TYPE}' AND status IN ('approved', 'rejected')"


class MailOffers(NamedTuple):
    offers: list[Offer]
    outdated: list[str]
    """The waiting cards that this mail has overtaken."""
    is_known: bool
    """Something that it says is already a task or a card."""


def read_identity(ws: Workspace) -> Identity:
    """Return the person's `names` or else those that their answers gave, and their addresses."""
    answers = ws.state.execute(f"SELECT status, payload FROM cards WHERE {_ANSWERED}")
    learned = (
        json.loads(payload)["reader" if status == "approved" else "writer"]
        for status, payload in answers
    )
    names = ws.conventions.own_names or filter(None, learned)
    return Identity(tuple(dict.fromkeys(names)), tuple(own_addresses(ws)))


def read_envelope(ws: Workspace, item: Item) -> Envelope:
    """Return how a capture came, and what the person has answered about it."""
    sql = "SELECT sent, fetched, bulk FROM mails WHERE id = ?"
    is_sent, is_fetched, is_bulk = map(
        bool, ws.state.execute(sql, (item.id,)).fetchone() or (0, 0, 0)
    )
    role = Role.WRITER if is_sent else None
    sql = f"SELECT status FROM cards WHERE {_ANSWERED} AND item = ?"
    for (status,) in ws.state.execute(sql, (item.id,)):
        role = Role.READER if status == "approved" else Role.WRITER
    return Envelope(role, is_fetched, is_bulk and not is_sent)


def name_parties(ws: Workspace, found: list[Suggestion]) -> list[Suggestion]:
    """Call each person as their note does, where that needs no guess."""
    if not any(each.party for each in found):
        return found
    directory, named = read_directory(ws), []
    for each in found:
        if each.party:
            name = directory.name_for(each.party.name, each.party.address or None)
            task = each.task
            task = replace(task, waiting=task.waiting and name, owed_to=task.owed_to and name)
            each = each._replace(task=task)
        named.append(each)
    return named


def offer_for_mail(
    ws: Workspace, item: Item, mail: Mail, role: Role, found: list[Suggestion], titles: Titles
) -> MailOffers:
    """Return the cards of a mail: its new tasks, and its changes to those that are open."""
    parties = _list_parties(ws, mail, role, found)
    pending = [] if mail.is_for_many else list_pending(ws, item, parties)
    new, follow_ups = follow_up(found, [*find_changes(mail)], pending, role, parties)
    is_known = len(new) < len(found) or bool(follow_ups)
    if has_later_mail(ws, item):
        follow_ups = [each for each in follow_ups if each.kind != "moved"]
    offers = [_offer_new(ws, each, titles) for each in name_parties(ws, new)]
    offers += (offer for each in follow_ups for offer in _offer_change(ws, each))
    outdated = [each.pending.id for each in follow_ups if each.pending.is_card]
    return MailOffers(offers, outdated, is_known)


def _list_parties(ws: Workspace, mail: Mail, role: Role, found: list[Suggestion]) -> list[Party]:
    writer = find_writer(mail.letter)
    others = find_addressees(mail.letter) if role is Role.WRITER else [writer] if writer else []
    parties = [*(each.party for each in others), *(each.party for each in found if each.party)]
    directory = read_directory(ws)
    return [Party(directory.name_for(each.name, each.address or None)) for each in parties]


def _offer_new(ws: Workspace, found: Suggestion, titles: Titles) -> Offer:
    identity = f"{found.type} {found.quote} {found.task.title}"
    if found.type == "event":
        return offer_event(ws, found.task, identity, found.quote)
    if found.type == "decision":
        fact, columns = check_fact(ws, Remember(found.task.title, "decisions", source="capture"))
        return Offer(fact, identity, columns | {"quote": found.quote})
    return offer_task(ws, found.task, identity, found.quote, titles)


def _offer_change(ws: Workspace, change: FollowUp) -> Iterator[Offer]:
    pending = change.pending
    identity = f"{change.kind} {change.quote} {pending.title}"
    if pending.is_card and change.day:
        task = load_action(AddTask, find_card(ws, pending.id).payload)
        moved = replace(task, due=change.day, end_by=None)
        yield offer_task(ws, moved, identity, change.quote, Titles([]))
    if pending.is_card:
        return
    ids = (pending.id,)
    if change.day:
        action: object = EditTasks(ids, due=change.day, clear=("end_by",))
        said = Message("inbox.move_task", title=pending.title, day=name_day(change.day, ws))
    elif change.kind == "done":
        action, said = CompleteTasks(ids), Message("inbox.close_task", title=pending.title)
    else:
        action, said = CancelTasks(ids), Message("inbox.drop_task", title=pending.title)
    yield Offer(
        action,
        identity,
        {"type": "follow_up", "summary": said.text(ws.lang), "quote": change.quote},
    )
