"""Decide what a message is: an answer, a yes, a detail for the last request, or a new request."""

from dataclasses import replace
from functools import partial
from typing import Any

from tenu.assistant.answering import read_answer, read_verdict, refuses, settle
from tenu.assistant.clauses import Reading, resolve
from tenu.assistant.courses import TALK, Course, read_request, saying
from tenu.assistant.joining import Understanding
from tenu.assistant.phrases.talk import list_receipts, list_standing
from tenu.assistant.router import Routing
from tenu.assistant.running import run_steps
from tenu.assistant.understanding import understand
from tenu.conversations.queries import load_cards
from tenu.core.saying import Message
from tenu.door.actions.undo import Undo
from tenu.door.cards import Card
from tenu.door.queue import decide
from tenu.kit.grammar.courtesy import tidy
from tenu.kit.grammar.matching import Match, Searcher, Sureness
from tenu.kit.grammar.parsing import load_grammar
from tenu.kit.grammar.periods import read_whole_period
from tenu.kit.grammar.selection import read_selection
from tenu.kit.grammar.steps import Do, Step
from tenu.kit.grammar.things import FINDERS
from tenu.kit.grammar.vocabulary import (
    count_leading,
    define,
    has,
    is_one,
    strip_leading,
    strip_trailing,
)
from tenu.kit.grammar.words import read_words
from tenu.kit.replying import Parts, Request
from tenu.tasks.phrases.things import present_id
from tenu.workspace import Workspace

LONGEST_NAME = 6

define("OF A DEADLINE", "due|deadline|pour quand|échéance|date limite|à rendre")
define("ALSO", "too|also|as well|aussi|également")
define("WHAT ABOUT", "(what/how) about|pour|for|on|sinon")


def decide_course(request: Request, last: dict[str, Any]) -> Course:
    """Return what answers a message. `last` are the details of the reply before it."""
    load_grammar()
    ws, asked = request.ws, last.get("asked")
    is_next = last.get("route") == "task.add" and bool(last.get("receipts"))
    request = replace(request, focus=_read_focus(ws, last), follows_an_addition=is_next)
    verdict, words = read_verdict(request.text), tidy(read_words(request.text))
    if asked:
        is_dropped = is_one(words, "NEITHER") or is_one(words, "UNDO")
        if is_dropped or (verdict is False and asked["need"] != "card"):
            return Course(Routing(last["route"], "rule"), request, saying(Message("chat.left")))
        if answered := _take_answer(request, asked, verdict):
            request, verdict = answered, read_verdict(answered.text)
            if verdict is None:
                return read_request(request)
    if verdict is not None:
        waiting = [c for c in load_cards(ws, last.get("proposals", ())) if c.status == "open"]
        if not waiting and words.folded in ("cancel", "annule"):
            return read_request(replace(request, text="undo"))
        routing = Routing(last["route"], "rule") if waiting else TALK
        if len(waiting) == 1 and last.get("read"):
            request = _take_up(request, last["read"])  # A later detail is about that request.
        return Course(routing, request, partial(settle, waiting=waiting, approve=verdict))
    found = understand(ws, request.text, request.focus)
    return _take_detail(request, found, last) or read_request(request, found)


def _read_focus(ws: Workspace, last: dict[str, Any]) -> list[str]:
    """Give what the last reply changed or added, else what it spoke of."""
    keys = [present_id(ws, key) for key in last.get("focus", ())]
    added = []
    for receipt in list_receipts(ws, last):
        details = receipt.details
        added += [task["id"] for task in details.get("tasks", ())]
        added += details.get("event_ids") or filter(None, [details.get("event_id")])
    is_known = all(any(key.startswith(id) for key in keys) for id in added)
    return keys if is_known else added


def _take_answer(request: Request, asked: dict[str, Any], verdict: bool | None) -> Request | None:
    """Give the request that was asked about, with the answer. Without one, it asks again."""
    ws, need, options = request.ws, asked["need"], asked["options"]
    if verdict and len(options) == 1 and need == "target":
        answer: str | None = next(iter(options))
    elif verdict is not None or (not options and _is_a_new_request(request, need)):
        return None
    else:
        answer = read_answer(ws, request.text, need, options)
    if not (answer or refuses(ws, request.text, need, options)):
        return None
    earlier = _take_up(request, asked)
    if need == "value":
        link = "" if count_leading(read_words(answer or ""), "AMOUNT_LEAD") else "→ "
        return replace(earlier, text=f"{earlier.text.rstrip('.!? ')} {link}{answer}")
    return earlier.with_answer(f"{asked.get('step', 0)} {need}", answer) if answer else earlier


def _is_a_new_request(request: Request, need: str) -> bool:
    for step, match in understand(request.ws, request.text, request.focus).readings:
        is_detail = step.selection is not None and step.selection.is_pronoun
        is_plain = step.tone in ("order", "question") and step.weight >= 0
        if is_plain and not is_detail and match.sureness >= Sureness.SEVERAL:
            return not (need == "title" and step.operation == "add event")
    return False


def _take_up(request: Request, read: dict[str, Any]) -> Request:
    earlier = {name: read[name] for name in ("text", "origin", "answers")}
    return replace(request, **earlier, focus=read.get("focus", ()))


def _take_detail(request: Request, found: Understanding, last: dict[str, Any]) -> Course | None:
    """Do the last request again with one more detail, such as "plutôt à 15h"."""
    ws, read = request.ws, last.get("read")
    if not read:
        return None
    if last["route"].endswith(".list") or (last["route"] == "day_plan" and not last["proposals"]):
        words = strip_leading(tidy(read_words(request.text)), "WHAT ABOUT")
        if words and read_whole_period(ws, words):
            return read_request(_take_up(request, read).with_answer("0 detail", words.text))
        if has(read_words(read["text"]), "OF A DEADLINE"):
            found.readings = [*map(_as_of_the_deadline, found.readings)]
        return None
    step = found.readings[0].step if len(found.readings) == 1 and not found.unread else None
    if step is None and (also := _read_and_also(request)):
        step = also
    if step and step.operation == "again":
        return _do_the_same(request, step, understand(ws, read["text"], read.get("focus", ())))
    if not (step and step.operation == "edit" and step.selection and step.selection.is_pronoun):
        return None
    cards = [card for card in load_cards(ws, last["proposals"]) if card.status == "open"]
    done = list_standing(ws, {"receipts": last["receipts"]})
    is_added = last["route"].endswith(".add") and len(done) == 1 and not step.values.shift
    is_timing = step.values.said <= {"when", "repeat"}
    is_redone = is_added and (last["route"] == "calendar.add" or is_timing)
    earlier = _take_up(request, read).with_answer("0 detail", request.text)
    if len(cards) == 1:
        return _replace_card(earlier, cards[0])
    again = understand(ws, earlier.text, earlier.focus, hidden=request.focus) if is_redone else None
    if not (again and again.readings):
        return None
    # What stands was ordered or approved, so what replaces it does not wait again.
    again.readings = [r._replace(step=replace(r.step, tone="order")) for r in again.readings]
    run = partial(run_steps, found=again, first=Do(Undo(done[0].id)))
    return Course(Routing(last["route"], "rule"), replace(earlier, origin="chat"), run)


def _replace_card(earlier: Request, card: Card) -> Course:
    course = read_request(earlier)

    def redo(request: Request) -> Parts:
        if card.type != "plan":  # The next proposal replaces a plan's.
            decide(request.ws, card.id, approve=False)
        yield from course.run(request)

    return course._replace(run=redo)


def _as_of_the_deadline(reading: Reading) -> Reading:
    """After "when is it due?", "push it back a week" moves the deadline."""
    step, values = reading.step, reading.step.values
    is_of_tasks = all(thing.kind == "task" for thing in reading.match.things)
    if not (
        step.operation == "edit" and step.selection and step.selection.is_pronoun and is_of_tasks
    ):
        return reading
    moved = replace(
        values, when=None, shift=None, deadline_shift=values.shift or values.deadline_shift
    )
    return reading._replace(
        step=replace(step, values=replace(moved, deadline=values.when or values.deadline))
    )


def _read_and_also(request: Request) -> Step | None:
    """Read "and the retro too", whose only cue is a word that is elsewhere a filler."""
    words = read_words(request.text)
    if not has(words, "ALSO") or len(tidy(words)) > LONGEST_NAME:
        return None
    selection = read_selection(request.ws, strip_trailing(tidy(words), "ALSO"))
    is_named = Searcher(request.ws).match(selection, FINDERS).sureness is Sureness.SURE
    return Step("again", selection) if is_named else None


def _do_the_same(request: Request, step: Step, before: Understanding) -> Course | None:
    """Do to another thing what the last message did: "same for the electrician"."""
    changes = [each.step for each in before.readings if each.step.selection]
    added = [each.step for each in before.readings if each.step.operation == "add task"]
    if added and step.selection and not changes:
        new = replace(added[-1], texts={"text": step.selection.said}, tone="news")
        return read_request(request, Understanding([Reading(new, Match([], Sureness.SURE))]))
    again = replace(changes[-1], selection=step.selection) if changes else None
    reading = resolve(request.ws, again, Searcher(request.ws)) if again else None
    return read_request(request, Understanding([reading])) if reading else None
