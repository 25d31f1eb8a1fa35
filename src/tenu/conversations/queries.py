"""Conversations as the person reads them. Receipts and cards are read afresh, as they now stand."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from tenu.conversations.store import StoredTurn, read_turns
from tenu.core.errors import NotFound
from tenu.core.rows import read_row
from tenu.door.cards import STATUS, Card, find_card
from tenu.door.catalogue import query
from tenu.door.receipts import OUTGOING, Receipt, read_receipt
from tenu.kit.calling import Page
from tenu.kit.sources import Source
from tenu.workspace import Workspace

Route = Literal[
    "task.add",
    "task.list",
    "task.change",
    "calendar.add",
    "calendar.list",
    "calendar.change",
    "reminder.add",
    "reminder.list",
    "reminder.change",
    "day_plan",
    "briefing",
    "schedule",
    "note",
    "step_plan",
    "time",
    "shell",
    "web_search",
    "conversation",
]
_WRITING_A_NOTE = ("review.write", "briefing.write")
"""Their receipts are routine, and so keep no edits."""
_OUTSIDE = ("shell.run", "web.search")
"""Approving these changes nothing."""
RoutedBy = Literal["rule", "classifier", "model", "default"]
Author = Literal["code", "note", "model"]


@dataclass(frozen=True)
class Segment:
    """Whole lines of a reply: written by code, quoted from a note, or written by the model."""

    by: Author
    text: str


@dataclass(frozen=True)
class Reply:
    conversation_id: str
    text: str
    route: Route
    routed_by: RoutedBy
    receipts: list[Receipt]
    proposals: list[Card]
    sources: list[Source]
    changed: bool
    status: str
    """Whether it changed anything, and what waits, in words that no model had a part in."""
    withheld: int
    asks: bool
    """It ends in a question, which the next message may answer."""
    segments: list[Segment]
    """The text again, by whose words it is. It is empty for a reply that did not record that."""


@dataclass(frozen=True)
class Conversation:
    id: str
    title: str
    note: str | None
    last_at: datetime


@dataclass(frozen=True)
class Said:
    text: str
    reply: Reply | None
    """`None` for what the person said."""


@dataclass(frozen=True)
class Transcript:
    conversation: Conversation
    turns: list[Said]
    cards: list[Card]
    """Those that wait, and came of it outside any reply."""


@dataclass(frozen=True)
class Honesty:
    withheld: int
    undecided: int
    """Cards of conversations that still wait, or that expired."""
    routed_by: dict[str, int]


def list_conversations(ws: Workspace, id: str | None = None) -> list[Conversation]:
    """Return the conversations, the latest first, or only the one with this id."""
    last = "coalesce((SELECT max(at) FROM turns WHERE conversation = own.id), started_at)"
    sql = f"SELECT id, title, note, {last} FROM conversations AS own"
    order = "ORDER BY 4 DESC, rowid DESC"
    rows = ws.state.execute(f"{sql} {'WHERE id = :id' if id else order}", {"id": id})
    return [Conversation(id, title, note, ws.clock.read(at)) for id, title, note, at in rows]


def find_conversation(ws: Workspace, id: str) -> Conversation:
    """Return the conversation with this id, or raise `NotFound`."""
    found = list_conversations(ws, id) if id else []
    if not found:
        raise NotFound("chat.unknown", id=id)
    return found[0]


@query("conversation", "GET /conversations/{id}")
def read_transcript(ws: Workspace, id: str) -> Transcript:
    """Give a conversation with its turns, and their receipts and cards as they now stand."""
    conversation, turns = find_conversation(ws, id), read_turns(ws.state, id)
    replies = [load_reply(ws, id, t) if t.role == "assistant" else None for t in turns]
    said = [Said((reply or t).text, reply) for t, reply in zip(turns, replies, strict=True)]
    shown = {card for turn in turns for card in turn.details.get("proposals", ())}
    own = ws.state.execute("SELECT id FROM cards WHERE conversation = ? ORDER BY rowid", (id,))
    cards = load_cards(ws, [card for (card,) in own if card not in shown])
    return Transcript(conversation, said, [card for card in cards if card.status == "open"])


def load_reply(ws: Workspace, conversation: str, turn: StoredTurn) -> Reply:
    """Rebuild a reply from its stored turn, with its receipts and cards as they now stand."""
    details = turn.details
    receipts = [read_receipt(ws, id) for id in details.get("receipts", ())]
    outgoing = [receipt for receipt in receipts if OUTGOING in receipt.details]
    if outgoing and not any(receipt.waiting for receipt in outgoing):
        turn = turn._replace(text=turn.text.replace(f" {ws.say('dav.waiting')}", ""))
    cards = load_cards(ws, details.get("proposals", ()))
    changed, status = _sum_up(ws, receipts, cards)
    if place := details.get("from"):
        status = ws.say(f"chat.from_{place}")
    return Reply(
        conversation,
        turn.text,
        details.get("route", "conversation"),
        details.get("routed_by", "default"),
        receipts,
        cards,
        [Source(**source) for source in details.get("sources", ())],
        changed,
        status,
        len(details.get("withheld", ())),
        "asked" in details,
        _cut_segments(turn),
    )


def _cut_segments(turn: StoredTurn) -> list[Segment]:
    """Only line numbers are stored, so that forgetting has no second copy of the words to blank."""
    authors: list[tuple[int, Author]] = turn.details.get("authors", [])
    if turn.details.get("from") == "hub":
        authors = [(0, "model")]
    lines = turn.text.split("\n")
    stops = [*(first for first, _ in authors[1:]), len(lines)]
    spans = zip(authors, stops, strict=False)
    segments = [Segment(by, "\n".join(lines[first:stop])) for (first, by), stop in spans]
    return [segment for segment in segments if segment.text]


def _sum_up(ws: Workspace, receipts: list[Receipt], cards: list[Card]) -> tuple[bool, str]:
    """Tell whether a reply changed anything, and say so in words, with what still waits."""
    changes = sum(bool(e.undoable or e.undone_by or "erased" in e.details) for e in receipts)
    changes -= sum(each.action == "card.reject" and not each.edits for each in receipts)
    generated = any(each.edits or each.action in _WRITING_A_NOTE for each in receipts)
    told = {each.details.get("card") for each in receipts}
    decided = [card for card in cards if card.id not in told and card.action not in _OUTSIDE]
    approved = sum(card.status == "approved" for card in decided)
    status = [ws.say("chat.changed", n=changes)] if changes else []
    if approved:
        status.append(ws.say("chat.approved", n=approved))
    if not status:
        status.append(ws.say("chat.generated" if generated else "chat.unchanged"))
    if waiting := sum(card.status == "open" for card in cards):
        status.append(ws.say("chat.waiting", n=waiting))
    return bool(changes or generated or approved), " ".join(status)


def load_cards(ws: Workspace, ids: Iterable[str]) -> list[Card]:
    """Return those of these cards that still exist.

    A plan's card goes when another proposal replaces it.
    """
    return [find_card(ws, id) for id in ids if read_row(ws.state, "cards", id)]


@query("chat.honesty", "GET /chat/honesty")
def count_honesty(ws: Workspace) -> Honesty:
    """Count the sentences that were withheld, and how messages were routed."""
    rows = ws.state.execute(
        """SELECT json_extract(details, '$.routed_by') AS source,
            count(*), total(json_array_length(details, '$.withheld'))
        FROM turns WHERE source NOT NULL GROUP BY 1"""
    ).fetchall()
    sql = f"""SELECT count(*) FROM cards
        WHERE type != 'mission' AND conversation NOT NULL AND {STATUS} IN ('open', 'expired')"""
    undecided = ws.state.execute(sql, {"now": ws.clock.stamp()}).fetchone()[0]
    return Honesty(int(sum(row[2] for row in rows)), undecided, {row[0]: row[1] for row in rows})


@query("conversations", "GET /conversations")
def page_of_conversations(ws: Workspace, page: Page) -> list[Conversation]:
    """List the conversations, the latest first."""
    return page.cut(list_conversations(ws))
