"""Choose what answers a new request: the grammar, the model with its tools, or a guess."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple, cast

from tenu.assistant import conversation
from tenu.assistant.acting import act
from tenu.assistant.guessing import answer_by_route
from tenu.assistant.joining import Understanding
from tenu.assistant.questions import only_asks
from tenu.assistant.router import Routing, route_message
from tenu.assistant.running import route_of, run_steps
from tenu.assistant.second_look import may_be_about_notes, with_notes
from tenu.assistant.trusting import has_a_word_of_ours, is_trusted
from tenu.assistant.understanding import understand
from tenu.conversations.queries import Route
from tenu.core.saying import Message
from tenu.door.catalogue import Origin
from tenu.jobs.phrases.orders import offer_job
from tenu.jobs.wording import JobRequest, find_standing_request
from tenu.kit.grammar.courtesy import is_question, is_supposed, tidy
from tenu.kit.grammar.steps import Do
from tenu.kit.grammar.vocabulary import count_leading, define, has
from tenu.kit.grammar.words import Words, read_words
from tenu.kit.replying import Focus, Parts, Request, Routed

LONGEST_BARE_TITLE = 6
TALK = Routing("conversation", "rule")
_ORIGINS: dict[str, Origin] = {"rule": "chat", "classifier": "classifier"}

define("AND THEN", "and|then|et|puis|ensuite")


class Course(NamedTuple):
    """What will answer a message."""

    routing: Routing
    request: Request
    run: Callable[[Request], Parts]
    is_open_talk: bool = False
    """Neither the grammar nor the classifier sees anything in it that Tenu can do."""
    is_read: bool = False
    """The grammar has a reading of it that may be carried out."""


def read_request(request: Request, found: Understanding | None = None) -> Course:
    """Give the grammar's course if it understood, and else the model's, if there is one."""
    found = found or understand(request.ws, request.text, request.focus)
    is_built_in = any(each.step.operation.endswith(" job") for each in found.readings)
    if not is_built_in and (job := find_standing_request(request.ws, request.text)):
        return Course(Routing("schedule", "rule"), request, partial(_offer_job, asked=job))
    plain = _read_without_tools(replace(request, may_ask_model=False), found)
    if not (request.has_model and _needs_tools(plain, found)):
        return plain._replace(request=replace(plain.request, may_ask_model=request.has_model))

    def otherwise(request: Request) -> Parts:
        course = _read_without_tools(request, found)
        yield Routed(*course.routing)
        yield from course.run(course.request)

    # Imported late: a message that the grammar understands needs none of the model's client.
    from tenu.assistant.tool_use import use_tools

    route = plain.routing.route
    has_an_order = plain.is_read and any(each.step.tone != "question" for each in found.readings)
    is_a_question = not (has_an_order or request.answers) and only_asks(request.text)
    is_kept = route.endswith((".add", ".change")) and not is_a_question
    routing = Routing(route if is_kept else "conversation", "model")
    run = partial(use_tools, otherwise=otherwise, is_a_question=is_a_question)
    return Course(routing, replace(request, origin="model"), run, plain.is_open_talk)


def _needs_tools(plain: Course, found: Understanding) -> bool:
    """Tell whether the grammar understood none of a message, only part, or merely guessed."""
    route, text = plain.routing.route, plain.request.text
    if found.is_retracted or route in ("shell", "web_search", "step_plan"):
        return False
    if found.is_tangled or found.unread or (found.condition and found.holds is None):
        return True
    if any(_is_another_request(remark) for remark in found.remarks):
        return True
    if not plain.is_read:
        return route not in ("briefing", "day_plan", "schedule", "time") or not only_asks(text)
    is_guessed = any(each.step.tone == "guess" for each in found.readings)
    return is_guessed and len(read_words(text)) > LONGEST_BARE_TITLE


def _is_another_request(remark: Words) -> bool:
    before = read_words(remark.message[: remark[0].start])[-1:]
    return has(before + remark[:1], "AND THEN")


def _read_without_tools(request: Request, found: Understanding) -> Course:
    ws = request.ws
    if found.is_retracted:
        return Course(TALK, request, saying(Message("chat.left")))
    if found.is_tangled and not (request.has_model and only_asks(request.text)):
        return Course(TALK, request, saying(Message("chat.tangled")))
    if found.is_tangled:
        return Course(
            Routing("conversation", "default"), request, conversation.answer, is_open_talk=True
        )
    run = partial(run_steps, found=found)
    if found.condition and not found.readings:
        return Course(TALK, request, run, is_read=True)
    is_whole = not (found.unread or found.remarks)
    sure = [each for each in found.readings if is_trusted(request, each, is_whole=is_whole)]
    if sure:
        route = cast(Route, route_of(ws, sure[0]))
        if all(
            each.step.tone != "order" and each.step.selection is None and route.endswith(".add")
            for each in sure
        ):
            guessed = replace(request, origin="classifier")
            return Course(Routing(route, "classifier"), guessed, run, is_read=True)
        if may_be_about_notes(request, found):
            run = partial(with_notes, run=run, found=found)
        return Course(Routing(route, "rule"), replace(request, origin="chat"), run, is_read=True)
    words = tidy(read_words(request.text))
    is_unreal = is_supposed(words) or has(words, "NEGATION")
    is_answered = request.has_model and only_asks(request.text)
    if is_unreal and found.topic and not is_answered:
        return Course(TALK, request, partial(_leave, found=found))
    routing = route_message(ws, request.text, may_ask_model=request.has_model)
    missed = [each for each in found.readings if each.step.selection is not None]
    kind = routing.route.partition(".")[2]
    is_plain_talk = routing.route == "conversation" and not is_answered
    if missed and (kind == "change" or (is_plain_talk and missed[0].step.tone != "question")):
        # It was an order or news about something that is not there.
        return Course(routing, request, partial(run_steps, found=Understanding(missed)))
    asks = (is_question(words) or is_supposed(words)) and not count_leading(words, "POLITE")
    is_foreign = kind == "add" and len(words) > LONGEST_BARE_TITLE and not has(words, "TIME_WORD")
    is_foreign = (
        (is_foreign or kind in ("list", "change"))
        and routing.by == "classifier"
        and not has_a_word_of_ours(request)
    )
    if (kind == "add" and asks) or (is_foreign and not count_leading(words, "VERB")):
        routing, kind = Routing("conversation", "default"), ""
    if is_unreal and kind in ("add", "change"):
        return Course(routing, request, partial(_leave, found=found))
    request = replace(request, origin=_ORIGINS.get(routing.by, "model"))
    if routing.route == "conversation":
        return Course(routing, request, conversation.answer, is_open_talk=True)
    run = partial(answer_by_route, route=routing.route)
    if kind == "list" and may_be_about_notes(request, found):
        run = partial(with_notes, run=run, found=found)
    return Course(routing, request, run)


def _offer_job(request: Request, asked: JobRequest) -> Parts:
    offered = offer_job(request, asked)
    yield from act(request, offered) if isinstance(offered, Do) else [offered]


def _leave(request: Request, found: Understanding) -> Parts:
    """Say that what is only denied or supposed changes nothing."""
    if not found.topic:
        yield Message("chat.left")
    for thing in found.topic[:3]:
        yield Message("chat.stays", thing=thing.label())
    yield Focus([thing.key for thing in found.topic])


def saying(message: Message) -> Callable[[Request], Parts]:
    """Return a course's `run` that only says this."""
    return lambda _: (each for each in [message])
