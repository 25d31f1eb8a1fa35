"""Join the clauses of a message into steps: settle each "it", and place each detail."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from tenu.assistant.clauses import Reading, resolve
from tenu.assistant.cutting import DOUBTFUL, Piece
from tenu.assistant.lending import (
    with_days_of,
    with_leading,
    with_period_of,
    with_time_of,
    with_words_of,
)
from tenu.kit.grammar import courtesy
from tenu.kit.grammar.courtesy import tidy
from tenu.kit.grammar.matching import NOTHING, Match, Searcher, Sureness
from tenu.kit.grammar.selection import Term, read_selection
from tenu.kit.grammar.steps import Step
from tenu.kit.grammar.things import FINDERS, Thing
from tenu.kit.grammar.values import Values
from tenu.kit.grammar.verbs import starts_with_verb
from tenu.kit.grammar.vocabulary import count_leading, has, is_one, strip_leading, without
from tenu.kit.grammar.words import Words, read_words
from tenu.workspace import Workspace

MOST_STRAY_WORDS = 2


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
    is_tangled: bool = False


def join_pieces(ws: Workspace, pieces: Sequence[Piece], searcher: Searcher) -> Understanding:
    """Settle each "it" from the piece before, and add each detail to the step that it is about."""
    pieces = [piece for piece in pieces if piece.words]
    last = courtesy.drop_fillers(pieces[-1].words) if pieces[1:] else Words()
    is_retracted = (
        bool(last)
        and has(strip_leading(last, "JOINER"), "RETRACTION")
        and not without(last, "RETRACTION", "JOINER")
    )
    if is_retracted and any(piece.reading for piece in pieces[:-1]):
        return Understanding(is_retracted=True)
    found, leading, remark = Understanding(), Values(), None
    for number, piece in enumerate(pieces):
        if not tidy(piece.words):
            continue
        if piece.reading is None or _is_only_a_remark(piece, pieces):
            remark = tidy(piece.words)
            if topic := _note_remark(ws, remark, found, searcher):
                searcher = Searcher(ws, [thing.key for thing in topic])
            continue
        step = piece.reading.step
        is_last = not any(each.reading for each in pieces[number + 1 :])
        is_only_details = all(each.reading and each.reading.step.is_fragment for each in pieces)
        if step.is_fragment and not (found.readings or found.topic or is_last or is_only_details):
            leading = leading.updated_by(step.values)
            continue
        if step.is_fragment and remark and not found.readings and not _has_a_verb(piece.words):
            found.unread.append(tidy(piece.words))  # "Jules's jab! Saturday" moves nothing of his.
            continue
        step = with_days_of(ws, remark, with_leading(step, leading))
        step = with_words_of(ws, remark, with_time_of(ws, remark, step))
        leading = Values()
        reading = _add_step(ws, found, step, piece.reading, searcher)
        if reading and reading.match.things:
            searcher = Searcher(ws, [thing.key for thing in reading.match.things])
    found.readings = [each for each in found.readings if each.step.operation != "topic"]
    return found


def _add_step(
    ws: Workspace, found: Understanding, step: Step, read: Reading, searcher: Searcher
) -> Reading | None:
    """Add a step, or join it to the one before. Give it if it stands by itself."""
    earlier = found.readings[-1] if found.readings else None
    points_back = bool(step.selection and searcher.points_back(step.selection))
    points_back = points_back or bool(step.selection and is_one(step.selection.said, "ALL"))
    if earlier and earlier.step.operation == "topic" and points_back:
        step = replace(step, selection=earlier.step.selection, is_fragment=False, tone="news")
        found.readings.pop()
        found.readings.append(
            _like_the_last(found, resolve(ws, step, searcher) or Reading(step, NOTHING))
        )
        return found.readings[-1]
    step = with_period_of(earlier.step, step) if earlier else step
    if earlier and (merged := _merge(earlier.step, step)):
        is_narrowed = merged.selection != earlier.step.selection
        again = resolve(ws, merged, searcher) if is_narrowed else None
        found.readings[-1] = again or earlier._replace(step=merged)
        return None
    if earlier and points_back:
        is_repeated = earlier.step.operation == step.operation and not step.values.said
        if (
            is_repeated
            and earlier.step.selection
            and (step.tone != "order" or earlier.step.tone == "order")
        ):
            # "Tick the quotes, that's done" says one thing, and "all of them" only widens it.
            if step.selection and has(step.selection.said, "ALL"):
                own = earlier.step.selection
                whole = replace(own, terms=(*own.terms, Term("all", ())))
                found.readings[-1] = earlier._replace(step=replace(earlier.step, selection=whole))
            return None
        if earlier.step.values.cleared and step.operation == "delete":
            return None  # In "no date for it, remove it", the date goes.
        if _was_only_context(earlier.step, step):
            found.readings.pop()
    if step.selection and step.selection.is_pronoun and len(found.topic) > 1 and not earlier:
        step = replace(
            step,
            selection=replace(
                step.selection,
                is_plural=step.selection.is_plural
                or any(has(each, "ALL") for each in found.remarks + found.unread),
            ),
        )
    found.readings.append(_like_the_last(found, resolve(ws, step, searcher) or read))
    return found.readings[-1]


def _like_the_last(found: Understanding, reading: Reading) -> Reading:
    """In "the Norcap invoice is sent, the Halden one can wait", that one is a task too."""
    kinds = {thing.kind for each in found.readings[-1:] for thing in each.match.things}
    alike = [thing for thing in reading.match.things if thing.kind in kinds]
    if reading.sureness is Sureness.SEVERAL and len(alike) == 1:
        return reading._replace(match=Match(alike, Sureness.LOOSE))
    return reading


def _is_only_a_remark(piece: Piece, pieces: Sequence[Piece]) -> bool:
    """Beside a clause that was understood, what is doubtful or only guessed is not acted on."""
    assert piece.reading
    step = piece.reading.step
    others = [each for each in pieces if each is not piece and tidy(each.words)]
    if step.tone == "guess" and step.operation == "add event":
        return any(not (each.reading and each.reading.step.is_fragment) for each in others)
    if step.tone == "guess" and any(each.reading and each.reading.match.things for each in others):
        # Beside a change, "update the estimate" and a verb that Tenu does not know are changes too.
        text = step.texts["text"]
        return has(text, "FIELD") or not starts_with_verb(text[:1].text)
    before = [each for each in pieces[: pieces.index(piece)] if each.reading]
    if step.operation == "add task" and step.tone == "news" and before and before[-1].reading:
        gap = piece.words.message[before[-1].words[-1].stop : piece.words[-1].stop]
        is_joined = has(read_words(gap), "AND") or has(read_words(gap), "ALSO")
        if before[-1].reading.step.operation in ("cancel", "delete", "edit") and not is_joined:
            return True  # "Cancel Thursday, I have to look after Jules" gives a reason.
    has_request = any(each.reading and each.cost < 0 for each in pieces)
    is_vague_news = step.operation == "done" and any(has(each.words, "STILL") for each in others)
    return is_vague_news or (has_request and piece.cost >= DOUBTFUL and step.tone != "order")


def _has_a_verb(words: Words) -> bool:
    return any(has(words, name) for name in ("VERB", "BECAME", "CANCEL", "DELETE", "FIELD"))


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
    (found.unread if is_request and not courtesy.is_supposed(words) else found.remarks).append(
        words
    )
    topic = _find_topic(ws, words, searcher)
    found.topic += topic
    return topic


def _find_topic(ws: Workspace, words: Words, searcher: Searcher) -> list[Thing]:
    """Give what a remark is about: by most of a title, else as a selection among other words."""
    selection = read_selection(ws, without(words, "NEGATION", "POLITE"), in_question=True)
    if named := searcher.mentioned_in(selection):
        return named
    selection = searcher.without_unknown(selection, MOST_STRAY_WORDS)
    is_telling = selection.kinds or selection.having("state", "person") or has(words, "ALL")
    is_telling = is_telling and selection.having("name", "person", "period", "state", "rank")
    match = searcher.match(selection, FINDERS) if is_telling else NOTHING
    return match.things if match.sureness is Sureness.SURE else []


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
        return with_leading(earlier, later.values)  # "Cancel the standup, tomorrow".
    is_a_task = earlier.operation == "add task"
    return earlier.with_values(later.values.for_a_task() if is_a_task else later.values)


def _was_only_context(earlier: Step, later: Step) -> bool:
    """In "I can't make the dentist, move it", the first half cancels nothing."""
    is_absence = earlier.operation == "cancel" or bool(earlier.values.without_people)
    return earlier.tone == "news" and (is_absence or earlier.operation == later.operation)
