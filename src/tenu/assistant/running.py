"""Carry out the steps of a message. If one needs an answer, it is asked, and nothing is changed."""

from collections.abc import Generator
from dataclasses import replace

from tenu.assistant.acting import act, act_on_all
from tenu.assistant.choosing import ask_model
from tenu.assistant.clauses import Reading, kinds_of
from tenu.assistant.cutting import cut_message
from tenu.assistant.joining import Understanding
from tenu.assistant.phrases.telling import route_of_question
from tenu.core.saying import Message
from tenu.kit.grammar.courtesy import tidy
from tenu.kit.grammar.matching import Searcher, Sureness
from tenu.kit.grammar.parsing import parse
from tenu.kit.grammar.periods import read_moment, read_whole_period
from tenu.kit.grammar.steps import OPERATIONS, Do, Step, Work
from tenu.kit.grammar.things import Thing
from tenu.kit.grammar.values import Values
from tenu.kit.grammar.words import read_words
from tenu.kit.replying import EVERY_ONE, Ask, Focus, Part, Parts, Request, ask_which
from tenu.workspace import Workspace

LONGEST_QUOTED = 120


def run_steps(request: Request, found: Understanding, first: Do | None = None) -> Parts:
    """Make the changes that a message asks for, as one, and then answer its questions.

    `first` takes back what they replace. It is done only once they are all settled.
    """
    if found.condition and not found.holds:
        key = "chat.condition_unknown" if found.holds is None else "chat.condition_false"
        yield Message(key, condition=found.condition.text[:LONGEST_QUOTED])
        return
    numbered = list(enumerate(found.readings))
    is_whole = not found.unread and all(each.sureness > Sureness.CLOSE for each in found.readings)
    asked, told = list[Do](), list[Part]()
    for number, reading in (each for each in numbered if each[1].step.tone != "question"):
        is_alone = is_whole and len(numbered) == 1 and not found.remarks
        for result in _run_step(request, number, reading, is_alone=is_alone):
            if isinstance(result, Ask):
                yield result._replace(step=number)
                return
            if isinstance(result, Do):
                is_doubtful = not is_whole or bool(found.remarks and reading.step.selection)
                asked.append(result._replace(confirm=result.confirm or is_doubtful))
            elif asked:
                told.append(result)
            else:
                yield result
    if first and asked:
        yield from act(request, first)
    yield from act_on_all(request, asked)
    yield from told
    for number, reading in (each for each in numbered if each[1].step.tone == "question"):
        for result in _run_step(request, number, reading, is_alone=True):
            assert not isinstance(result, Do)
            yield result._replace(step=number) if isinstance(result, Ask) else result
    for words in found.unread:
        yield Message("chat.not_the_rest", text=words.text[:LONGEST_QUOTED])


def route_of(ws: Workspace, reading: Reading) -> str:
    """Return the route under which a step is counted."""
    step, things = reading.step, reading.match.things
    if step.operation in ("list", "describe"):
        return route_of_question(step, things, ws.clock.today())
    route = OPERATIONS[step.operation][0].route
    if not route.endswith(".change") or step.selection is None:
        return route
    kinds = [thing.kind for thing in things] or step.selection.kinds or kinds_of(step)
    return "calendar.change" if kinds[0] == "event" else f"{kinds[0]}.change"


def _run_step(
    request: Request, number: int, reading: Reading, *, is_alone: bool
) -> Generator[Part | Do, None, None]:
    prefix = f"{number} "
    own = {k.removeprefix(prefix): v for k, v in request.answers.items() if k.startswith(prefix)}
    request = replace(request, answers=own)
    step = _with_answers(request, reading.step)
    operations = OPERATIONS[step.operation]
    things, is_guessed = reading.match.things, False
    if operations[0].kinds:
        things, is_guessed = yield from _settle_things(request, reading)
        if not things:
            return
        yield Focus([thing.key for thing in things])
    is_sure = step.tone in ("order", "question") and reading.sureness >= Sureness.SEVERAL
    is_sure = is_sure or ("target" in own and step.tone == "order")
    searcher = Searcher(request.ws, [thing.key for thing in things] or request.focus)
    for operation in operations:
        of_kind = [thing for thing in things if thing.kind in operation.kinds]
        if operation.kinds and not of_kind:
            continue
        work = Work(
            request,
            step,
            searcher,
            of_kind,
            reading.match.is_series,
            is_alone and is_sure and not is_guessed,
        )
        for result in operation.run(work):
            if isinstance(result, Do):
                confirm = result.confirm or (not is_sure and request.origin == "chat")
                result = result._replace(confirm=confirm, by_model=result.by_model or is_guessed)
            yield result


def _settle_things(
    request: Request, reading: Reading
) -> Generator[Part, None, tuple[list[Thing], bool]]:
    """Give the things to work on, and whether a model chose them. Ask if several fit, or none."""
    things, chosen = reading.match.things, request.answers.get("target")
    selection = reading.step.selection
    assert selection
    if chosen:
        things = [thing for thing in things if chosen in (thing.key, EVERY_ONE)]
    if things and (chosen or reading.sureness in (Sureness.SURE, Sureness.LOOSE)):
        return things, False
    options = {thing.key: thing.label() for thing in things[:50]}
    if reading.sureness is Sureness.SEVERAL and things:
        yield ask_which("target", options)
        return [], False
    if selection.is_pronoun:
        yield Message("chat.what_is_it")
        return [], False
    kinds = selection.kinds or kinds_of(reading.step)
    if guess := (yield from ask_model(request, kinds)):
        return [guess], True
    sought = "calendar" if kinds == ["event"] else "thing" if "event" in kinds else kinds[0]
    missing = Message(f"chat.no_such_{sought}", name=selection.said.text[:LONGEST_QUOTED])
    if things:
        question = Message("chat.did_you_mean", missing=missing)
        yield ask_which("target", options)._replace(question=question)
    else:
        yield missing
    return [], False


def _with_answers(request: Request, step: Step) -> Step:
    """Add what the person has said since: answers to questions, and details of their own."""
    for need in ("when", "amount", "detail"):
        for text in request.answers.get(need, "").splitlines():
            words = tidy(read_words(text))
            period = read_whole_period(request.ws, words)
            if step.tone == "question" and step.selection and period:
                step = replace(step, selection=step.selection.during(period))
            else:
                values = read_detail(request.ws, text, is_when=need == "when")
                step = step.with_values(
                    values.for_a_task() if step.operation == "add task" else values
                )
    return step


def read_detail(ws: Workspace, text: str, *, is_when: bool = False) -> Values:
    """Return the values of a message that only adds a detail, such as "make it 3pm"."""
    words = tidy(read_words(text))
    if is_when:
        moment = read_moment(ws, words)
        if moment and moment.hour:
            moment = moment._replace(hour=moment.hour._replace(is_bare=False))
        if moment or not (words.has_comma or parse(ws, words, "values")):
            return Values(when=moment, timing=(text,))
    values = Values()
    for _, reading, _ in cut_message(ws, read_words(text), Searcher(ws).with_pending_focus()):
        if reading and reading.step.selection and reading.step.selection.is_pronoun:
            values = values.updated_by(reading.step.values)
    return values if values.said else Values(timing=(text,))
