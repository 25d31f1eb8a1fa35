"""Capture, remember, and write in notes."""

import re

from tenu.assistant import grammar as g
from tenu.assistant.acting import act, tell_result
from tenu.assistant.parts import Ask, Parts, Progress, Request, ask_which
from tenu.assistant.phrases import bare, first_match, fits, match, unquote
from tenu.core.saying import Message, joined
from tenu.core.text import fold, one_line
from tenu.door.cards import list_cards
from tenu.inbox.actions.captures import Capture
from tenu.inbox.procedures import triage_inbox
from tenu.llm.prompts import Prompt
from tenu.memory.actions.facts import Remember
from tenu.memory.actions.forgetting import Forget
from tenu.memory.procedures import offer_fact
from tenu.memory.statements import asked_to_remember, find_fact
from tenu.notes.actions.adding import AddNote
from tenu.notes.actions.sections import AddToNote, ReplaceSection
from tenu.notes.queries import find_notes, list_passages
from tenu.vault.names import LONGEST_NAME
from tenu.vault.note import note_name

FOLDER = "Notes"


def answer(request: Request) -> Parts:
    """Capture, triage, remember, forget or write in a note, as the message asks.

    What is to be written keeps its own lines and punctuation.
    """
    whole, text = request.text.strip(), bare(request.text)
    start = re.search(re.escape(text.split()[0]), whole)
    typed = whole[start.start() :] if start else whole

    def read(patterns: tuple[str, ...]) -> dict[str, str] | None:
        found = first_match(patterns, typed) if ":" in text else None
        return found if found is not None else first_match(patterns, text)

    if whole.startswith("+"):
        yield from act(request, Capture(whole[1:].strip(), channel="chat"))
    elif fits("/(?:triage|trier)", text):
        yield from _triage(request)
    elif fact := asked_to_remember(text):
        yield from remember(request, fact)
    elif found := match(g.NOTE_THAT, text):
        yield from remember(request, found["fact"])
    elif found := read(g.FORGET):
        yield from act(request, Forget(found["fact"]))
    elif found := read(g.REWRITE):
        yield from _rewrite(request, found["text"], found.get("template", ""))
    elif found := read(g.REPLACE):
        yield from _write(request, ReplaceSection, found)
    elif found := read(g.APPEND):
        yield from _write(request, AddToNote, found)
    elif (found := read(g.NEW_NOTE)) is not None:
        body = found.get("text", "")
        title = found.get("title") or request.answers.get("title") or one_line(body)[:LONGEST_NAME]
        if title:
            yield from act(request, AddNote(unquote(title), body, FOLDER))
        else:
            yield Ask("title", Message("chat.what_note"))
    elif fact := find_fact(text):
        yield from remember(request, fact)
    else:
        yield from act(request, AddNote(text[:LONGEST_NAME], whole, FOLDER))


def remember(request: Request, fact: str) -> Parts:
    """Remember a fact, with the chat as its source."""
    action = Remember(fact[:1].upper() + fact[1:], source=request.ws.say("chat.source"))
    result = offer_fact(request.ws, action, request.origin, conversation=request.conversation)
    yield from tell_result(result)


def _triage(request: Request) -> Parts:
    yield Progress(Message("chat.triaging"))
    if not (run := triage_inbox(request.ws, origin="chat")):
        yield Message("inbox.nothing_to_triage")
        return
    if run.error:
        yield joined(run.error)
    yield from list_cards(request.ws, run.id)


def _write(
    request: Request, shape: type[AddToNote | ReplaceSection], found: dict[str, str]
) -> Parts:
    name = unquote(found.get("note") or found["note_en"])
    this = request.note and fits("this|cette note|this note", name)
    chosen = request.note if this else request.answers.get("target")
    paths = [chosen] if chosen else find_notes(request.ws, name)
    if len(paths) == 1:
        section = unquote(found.get("section") or found.get("section_en") or "")
        yield from act(request, shape(paths[0], section, unquote(found["text"])))
    elif paths:
        yield ask_which("target", {path: path for path in paths})
    else:
        yield Message("vault.no_such_note", path=name)


def _rewrite(request: Request, text: str, name: str) -> Parts:
    """The model's version is never said as Tenu's words: it waits in a card, with the original."""
    ws = request.ws
    folder = f"{ws.settings.folder}/Templates/"
    sql = "SELECT path FROM notes WHERE substr(path, 1, length(?1)) = ?1 ORDER BY path"
    templates = {path: note_name(path) for (path,) in ws.for_model.index.rows(sql, (folder,))}
    named = (path for path, title in templates.items() if fold(title) == fold(unquote(name)))
    if not (path := request.answers.get("target") or next(named, None)):
        question = Message(
            "chat.which_template" if templates else "chat.no_template", folder=folder
        )
        yield Ask("target", question, templates) if templates else question
        return
    yield Progress(Message("chat.writing"))
    instructions = "\n".join(passage.text for passage in list_passages(ws.for_model, path))
    prompt = Prompt(
        f"{instructions}\n\nAnswer with the rewritten text alone.", text, most_tokens=1000
    )
    written = ws.models.chat("write", prompt)
    body = ws.say("chat.both_versions", new=written, old=text, name=note_name(path))
    note = AddNote(one_line(text)[:40], body, f"{ws.settings.folder}/Rewrites")
    yield from act(Request(ws, request.conversation, text, origin="model"), note, quote=written)
