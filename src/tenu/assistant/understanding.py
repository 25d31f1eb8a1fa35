"""Read a message as a list of steps, and say which of its words were not understood."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from tenu.assistant.clauses import Reading, resolve
from tenu.assistant.conditions import Conditional, find_conditional, put_under, read_condition
from tenu.assistant.cutting import DOUBTFUL, Piece, cut_message, read_once
from tenu.assistant.referring import name_people, take_up_remark
from tenu.kit.grammar import courtesy
from tenu.kit.grammar.courtesy import tidy
from tenu.kit.grammar.matching import Searcher
from tenu.kit.grammar.parsing import load_grammar
from tenu.kit.grammar.selection import read_selection
from tenu.kit.grammar.steps import Step
from tenu.kit.grammar.things import Thing
from tenu.kit.grammar.values import Values
from tenu.kit.grammar.verbs import starts_with_verb
from tenu.kit.grammar.vocabulary import count_leading, has, is_one
from tenu.kit.grammar.words import Words, read_words
from tenu.workspace import Workspace


@dataclass
class Understanding:
    readings: list[Reading] = field(default_factory=list)
    unread: list[Words] = field(default_factory=list)
    """What looked like a request, and was not understood."""
    remarks: list[Words] = field(default_factory=list)
    """What was only said around the requests."""
    topic: list[Thing] = field(default_factory=list)
    """The things that those remarks are about."""
    condition: Words | None = None
    holds: bool | None = None
    """Whether the condition is true, or `None` if it could not be checked."""
    is_retracted: bool = False


def understand(ws: Workspace, message: str, focus: Sequence[str] = ()) -> Understanding:
    """Return the steps that a message asks for. `focus` has the keys of what "it" stands for."""
    load_grammar()
    words, searcher = read_words(message), Searcher(ws, focus)
    whole = read_once(ws, words, searcher)
    if whole and whole.step.is_verbatim:
        return Understanding([whole])
    words = name_people(words, searcher)
    conditional = find_conditional(words)
    found = _read_conditional(ws, conditional, searcher) if conditional else None
    if found or not conditional:
        return found or _read_clauses(ws, words, searcher)
    if not conditional.comes_first and whole and whole.step.operation in ("add reminder", "add task"):
        return Understanding([whole])  # "Take an umbrella if it rains" has it in its title.
    depending = conditional.after if conditional.comes_first else conditional.before
    readings = _read_clauses(ws, depending, searcher).readings
    if any(each.step.tone != "question" and each.sureness for each in readings):
        return Understanding(condition=conditional.mark + tidy(conditional.after))
    return _read_clauses(ws, words, searcher)


def _read_clauses(ws: Workspace, words: Words, searcher: Searcher) -> Understanding:
    pieces = take_up_remark(cut_message(ws, words, searcher))
    return _join_pieces(ws, pieces, searcher)


def _join_pieces(ws: Workspace, pieces: Sequence[Piece], searcher: Searcher) -> Understanding:
    """Settle each "it" from the piece before, and add each detail to the step that it is about."""
    found = Understanding()
    pieces = [piece for piece in pieces if tidy(piece.words) or piece.words.folded]
    has_request = any(p.reading and p.cost < 0 for p in pieces)
    leading = None
    for number, (words, reading, cost) in enumerate(pieces):
        if (
            found.readings
            and is_one(courtesy.drop_fillers(words), "RETRACTION")
            and number == len(pieces) - 1
        ):
            return Understanding(is_retracted=True)
        if reading is None or (has_request and cost >= DOUBTFUL and reading.step.tone != "order"):
            if topic := _note_remark(ws, tidy(words), found, searcher):
                searcher = Searcher(ws, [thing.key for thing in topic])
            continue
        step = reading.step
        if step.is_fragment and not found.readings and pieces[number + 1 :] and step.values.when:
            leading = step.values
            continue
        if found.readings and (merged := _merge(found.readings[-1].step, step)):
            earlier = found.readings[-1]
            is_narrowed = merged.selection != earlier.step.selection
            again = resolve(ws, merged, searcher) if is_narrowed else None
            found.readings[-1] = again or earlier._replace(step=merged)
            continue
        if leading:
            step, leading = _with_leading(step, leading), None
        is_pronoun = bool(step.selection and searcher.points_back(step.selection))
        is_again = is_pronoun and found.readings and not step.values.said
        if is_again and step.tone != "order" and found.readings[-1].step.operation == step.operation:
            continue  # "Tick the quotes, that's done".
        if is_pronoun and found.readings and _was_only_context(found.readings[-1].step, step):
            found.readings.pop()
        reading = resolve(ws, step, searcher) or reading
        found.readings.append(reading)
        if reading.match.things:
            searcher = Searcher(ws, [thing.key for thing in reading.match.things])
    return found


def _note_remark(
    ws: Workspace, words: Words, found: Understanding, searcher: Searcher
) -> list[Thing]:
    if not words:
        return []
    request = courtesy.drop_polite(words)
    is_request = len(request) < len(words) or starts_with_verb(request.text)
    is_request = is_request or any(
        count_leading(request, name) for name in ("VERB", "DELETE", "ASKING", "SHOW")
    )
    (
        found.unread if is_request and not courtesy.is_supposed(words) else found.remarks
    ).append(words)
    topic = searcher.mentioned_in(read_selection(ws, words, in_question=True))
    found.topic += topic
    return topic


def _merge(earlier: Step, later: Step) -> Step | None:
    is_detail = later.operation == "edit" and later.selection and later.selection.is_pronoun
    if not is_detail:
        return None
    if earlier.operation == "ask value":
        earlier = replace(earlier, operation="edit")
    if not (earlier.operation.startswith("add ") or earlier.operation == "edit"):
        when = later.values.when
        if not (later.is_fragment and when and earlier.selection and not earlier.selection.period):
            return None
        return _with_leading(earlier, later.values)  # "Cancel the standup, tomorrow".
    return earlier.with_values(
        later.values.for_a_task() if earlier.operation == "add task" else later.values
    )


def _was_only_context(earlier: Step, later: Step) -> bool:
    """In "I can't make the dentist, move it", the first half cancels nothing."""
    is_absence = earlier.operation == "cancel" or bool(earlier.values.without_people)
    return earlier.tone == "news" and (is_absence or earlier.operation == later.operation)


def _with_leading(step: Step, leading: Values) -> Step:
    """Apply the "tomorrow" of "tomorrow, cancel the standup"."""
    assert leading.when
    if step.selection is None:
        return replace(step, values=leading.updated_by(step.values))
    if step.selection.period or step.selection.is_pronoun:
        return step
    return replace(step, selection=step.selection.during(leading.when.as_period()))


def _read_conditional(
    ws: Workspace, conditional: Conditional, searcher: Searcher
) -> Understanding | None:
    """Check the condition, and read the steps that then apply."""
    for said, consequence in conditional.list_ways():
        condition = read_condition(ws, said)
        if condition is None:
            continue
        holds = condition.holds(searcher)
        is_negated = has(said, "NEGATION") != has(conditional.mark, "UNLESS")
        holds = holds if holds is None else holds != is_negated
        if holds is False and tidy(conditional.otherwise):
            consequence, holds = conditional.otherwise, True
        about = [thing.key for thing in condition.about(searcher)]
        found = _read_clauses(ws, consequence, Searcher(ws, about) if about else searcher)
        if found.readings and not found.readings[0].step.is_fragment:
            found.readings = [put_under(ws, condition, each) for each in found.readings]
            return replace(found, condition=conditional.mark + tidy(said), holds=holds)
    return None
