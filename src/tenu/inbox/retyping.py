"""Approve a capture's card as the other type: triage may have taken a task for a note."""

from typing import Any

from tenu.core.errors import Invalid
from tenu.core.saying import joined
from tenu.door.cards import Card
from tenu.door.catalogue import Outcome
from tenu.door.payloads import load_action
from tenu.inbox.leftovers import meaningful_words, without_open_boxes
from tenu.inbox.queries import find_item
from tenu.notes.actions.adding import AddNote, add_note
from tenu.tasks.actions.writing import AddTask, add_task
from tenu.vault.draft import Draft
from tenu.workspace import Workspace


def approve_as(
    card: Card, type: object, corrections: dict[str, Any], ws: Workspace, draft: Draft
) -> tuple[str, Outcome]:
    """Make a task of a note's card, or the reverse. Return the action's name and its outcome."""
    if not card.item_id or type not in ("task", "note"):
        raise Invalid("cards.other_type")
    title = card.payload.get("title") or card.quote
    if type == "note":
        text = without_open_boxes(find_item(ws, card.item_id).text)
        note = load_action(AddNote, {"title": title, "text": text, "folder": "Notes"} | corrections)
        return "note.add", add_note(note, ws, draft)
    days = {name: card.payload.get(name) for name in ("due", "scheduled")}
    days["scheduled"] = card.payload.get("day") or days["scheduled"]
    task = load_action(AddTask, {"title": title} | days | corrections)
    outcome = add_task(task, ws, draft)
    if card.action == "note.add" and _says_more(card, task.title):
        kept = add_note(load_action(AddNote, card.payload), ws, draft)
        outcome = outcome._replace(summary=joined(outcome.summary, kept.summary))
    return "task.add", outcome


def _says_more(card: Card, title: str) -> bool:
    """Tell whether a note's card holds words that a task with this title would lose."""
    titles = f"{card.payload['title']} {title}"
    return bool(meaningful_words(card.quote or "") - meaningful_words(titles))
