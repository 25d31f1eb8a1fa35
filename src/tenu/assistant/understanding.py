"""Read a message as a list of steps, and say which of its words were not understood."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import NamedTuple

from tenu.assistant.clauses import Reading, read_clause, resolve
from tenu.kit.grammar import courtesy
from tenu.kit.grammar.courtesy import tidy
from tenu.kit.grammar.matching import Searcher, Sureness
from tenu.kit.grammar.parsing import load_grammar, parse
from tenu.kit.grammar.periods import read_moment
from tenu.kit.grammar.selection import read_selection
from tenu.kit.grammar.steps import Condition, Step
from tenu.kit.grammar.things import Thing
from tenu.kit.grammar.values import Values
from tenu.kit.grammar.verbs import starts_with_verb
from tenu.kit.grammar.vocabulary import count_leading, define, find, has, is_one
from tenu.kit.grammar.words import Words, read_words
from tenu.workspace import Workspace

MOST_PIECES = 9
MOST_JOINED = 6
"""With the one above, it bounds how many times a message is parsed."""

define("STOP", ".|!|?|\n|;")
define(
    "JOINER", ",|and|then|and then|but|so|plus|et|puis|et puis|pis|ensuite|mais|alors|donc|du coup"
)
define(
    "REASON", "because|since|cause|as i|as we|so (that/i/we)|parce que|car|puisque|vu que|comme ça"
)
define("IF", "if|in case|provided|si|s'il|se il|au cas où|à condition que")
define("UNLESS", "unless|sauf si|sauf s'il|à moins que")
define("ELSE", "otherwise|else|if not|or else|sinon|autrement")
define("ASKS WHETHER", "check|see|ask|know|out|voir|demander|vérifier|savoir|me|moi")
define(
    "NOT IN A CONDITION",
    "not|no|never|nothing|yet|already|still|ne|pas|jamais|rien|aucun|aucune|encore|toujours",
)


class Piece(NamedTuple):
    words: Words
    reading: Reading | None
    cost: float
    """How poorly it is explained. The cheapest way to cut a message is taken."""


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
    whole = _read(ws, words, searcher)
    if whole and whole.step.is_verbatim:
        return Understanding([whole])
    return _read_conditional(ws, words, searcher) or _read_clauses(ws, words, searcher)


def _read(ws: Workspace, words: Words, searcher: Searcher) -> Reading | None:
    words = tidy(words)
    if words not in searcher.readings:
        searcher.readings[words] = read_clause(ws, words, searcher) if words else None
    reading: Reading | None = searcher.readings[words]
    return reading


def _read_clauses(ws: Workspace, words: Words, searcher: Searcher) -> Understanding:
    cuts = _find_cuts(words)
    starts, stops = [0, *(stop for _, stop in cuts)], [*(first for first, _ in cuts), len(words)]
    later = searcher.with_pending_focus()

    @cache
    def cheapest(first: int) -> tuple[Piece, ...]:
        ways = []
        last_one = len(stops) if first == 0 else min(first + MOST_JOINED, len(stops))
        for last in range(first, last_one):
            if first == 0 and MOST_JOINED <= last < len(stops) - 1:
                continue
            is_first = not tidy(words[: starts[first]])
            piece = _read_piece(
                ws, words, starts[first], stops[last], searcher if is_first else later
            )
            ways.append((piece, *(cheapest(last + 1) if last + 1 < len(stops) else ())))
        return min(ways, key=lambda pieces: sum(piece.cost for piece in pieces))

    return _join_pieces(ws, cheapest(0), searcher)


def _find_cuts(words: Words) -> list[tuple[int, int]]:
    """Give where a clause may end. What is only supposed or forbidden is not cut at "and"."""
    spans = sorted([*find(words, "STOP"), *find(words, "JOINER")])
    spans = sorted([*spans, *((first, first) for first, _ in find(words, "REASON"))])
    cuts: list[tuple[int, int]] = []
    start = 0
    for first, stop in spans:
        clause = tidy(words[start:first])
        is_stop = has(words[first:stop], "STOP")
        is_unreal = count_leading(clause, "SUPPOSING") or count_leading(clause, "FORBIDDING")
        is_and = is_one(words[first:stop], "AND") or is_one(words[first:stop], "THEN")
        if cuts and first <= cuts[-1][1]:
            cuts[-1] = (cuts[-1][0], max(stop, cuts[-1][1]))
            start = cuts[-1][1]
        elif clause and (is_stop or not (is_unreal and is_and)):
            cuts.append((first, stop))
            start = stop
    cuts = [cut for cut in cuts if tidy(words[cut[1] :])]
    stops = [cut for cut in cuts if has(words[slice(*cut)], "STOP")]
    return cuts if len(cuts) < MOST_PIECES else stops[: MOST_PIECES - 1]


define("FORBIDDING", "do not|never|ne|surtout pas|no need to")


def _read_piece(ws: Workspace, words: Words, first: int, stop: int, searcher: Searcher) -> Piece:
    own = words[first:stop]
    if not tidy(own):
        return Piece(own, None, 0)
    if count_leading(own, "REASON"):
        return Piece(own, None, 0.3 + _cost_of_stops(own) + 3 * has(own, "JOINER"))
    reading = _read(ws, own, searcher)
    cost = _cost_of(reading, own)
    if first and not (reading and reading.sureness >= Sureness.SEVERAL and cost < 0):
        # In "move X to Monday and Y to Tuesday", the second clause has the verb of the first.
        lent = courtesy.drop_polite(tidy(words))
        count = max(
            count_leading(lent, name) for name in ("VERB", "CANCEL", "DELETE", "RENAME", "FINISH")
        )
        is_joined = words[first - 1].text in ("and", "et", ",", "pis", "puis", "then")
        borrowed = _read(ws, lent[:count] + tidy(own), searcher) if count and is_joined else None
        if borrowed and borrowed.sureness is Sureness.SURE and borrowed.match.things and cost > 0.1:
            return Piece(own, borrowed, 0.1)
    return Piece(own, reading, cost)


def _cost_of(reading: Reading | None, words: Words) -> float:
    if reading is None:
        return 2 + len(words) / 100
    step = reading.step
    swallowed = _cost_of_stops(words) + 2 * has(words, "REASON") * (step.selection is not None)
    if step.is_fragment:
        return swallowed + (0.05 if reading.sureness else 1.9)
    if reading.sureness >= Sureness.SEVERAL:
        is_bare_list = step.operation == "list" and step.weight < 0
        return swallowed + (
            1.9 if is_bare_list else -1 + (reading.sureness is Sureness.SEVERAL) / 10
        )
    if reading.sureness is Sureness.LOOSE:
        return swallowed + (0.5 if step.tone == "guess" else -0.2)
    return swallowed + 1.5


def _cost_of_stops(words: Words) -> float:
    """A clause that runs over the end of a sentence is seldom one."""
    inner = tidy(words)
    kept = words.keeping(w for w in words if inner and inner[0].start < w.start < inner[-1].start)
    return 3.5 * sum(word.text in (".", "!", "?") for word in kept)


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
        if reading is None or (has_request and cost >= 1.5 and reading.step.tone != "order"):
            if topic := _note_remark(ws, tidy(words), found, searcher):
                searcher = Searcher(ws, [thing.key for thing in topic])
            continue
        step = reading.step
        if step.is_fragment and not found.readings and pieces[number + 1 :] and step.values.when:
            leading = step.values
            continue
        if found.readings and (merged := _merge(found.readings[-1].step, step)):
            found.readings[-1] = found.readings[-1]._replace(step=merged)
            continue
        if leading:
            step, leading = _with_leading(step, leading), None
        is_pronoun = bool(step.selection and step.selection.is_pronoun)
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
        found.unread if is_request and not count_leading(words, "SUPPOSING") else found.remarks
    ).append(words)
    topic = searcher.mentioned_in(read_selection(ws, words, in_question=True))
    found.topic += topic
    return topic


def _merge(earlier: Step, later: Step) -> Step | None:
    is_detail = later.operation == "edit" and later.selection and later.selection.is_pronoun
    if not is_detail or not (earlier.operation.startswith("add ") or earlier.operation == "edit"):
        return None
    return earlier.with_values(
        later.values.for_a_task() if earlier.operation == "add task" else later.values
    )


def _was_only_context(earlier: Step, later: Step) -> bool:
    """In "I can't make the dentist, move it", the first half cancels nothing."""
    return earlier.tone == "news" and earlier.operation in ("cancel", later.operation)


def _with_leading(step: Step, leading: Values) -> Step:
    """Apply the "tomorrow" of "tomorrow, cancel the standup"."""
    assert leading.when
    if step.selection is None:
        return replace(step, values=leading.updated_by(step.values))
    if step.selection.period or step.selection.is_pronoun:
        return step
    return replace(step, selection=step.selection.during(leading.when.as_period()))


def _read_conditional(ws: Workspace, words: Words, searcher: Searcher) -> Understanding | None:
    """Read "if C, A", "A if C" or "A unless C", with an "otherwise B" or not."""
    words = courtesy.drop_greetings(words)
    fillers = {at for span in find(words, "FILLER") for at in range(*span)}
    marks = [
        span for span in (*find(words, "UNLESS"), *find(words, "IF")) if span[0] not in fillers
    ]
    if not marks or count_leading(words, "SUPPOSING"):
        return None
    first, stop = min(marks)
    is_unless = (first, stop) in find(words, "UNLESS")
    stop -= words[stop - 1].text == "il"
    other = words[:0]
    for start, end in find(words, "ELSE"):
        if start > stop:
            words, other = words[:start], words[end:]
            break
    before, after = words[:first], words[stop:]
    comes_first = not tidy(before) or words[first - 1].text in (".", "!", "?")
    if not comes_first and has(before[-1:], "ASKS WHETHER"):
        return None
    ways = (
        [(after[:at], after[at:]) for at in range(len(after) - 1, 0, -1)]
        if comes_first
        else [(after, before)]
    )
    ways.sort(key=lambda way: way[1][0].text not in (",", "then", "alors"))
    for said, consequence in ways:
        condition = _read_condition(ws, said)
        found = _read_clauses(ws, consequence, searcher) if condition else None
        if (
            condition
            and found
            and found.readings
            and not found.remarks
            and not found.readings[0].step.is_fragment
        ):
            holds = condition.holds(searcher)
            is_negated = has(said, "NEGATION") != is_unless
            holds = holds if holds is None else holds != is_negated
            if holds is False and tidy(other):
                found, holds = _read_clauses(ws, other, searcher), True
            found.readings = [_under(ws, condition, each) for each in found.readings]
            return replace(found, condition=words[first:stop] + tidy(said), holds=holds)
    whole = _read(ws, words, searcher)
    if not comes_first and whole and whole.step.operation in ("add reminder", "add task"):
        return None  # "Remind me to take an umbrella if it rains" has it in its title.
    found = _read_clauses(ws, after if comes_first else before, searcher)
    is_asked = any(each.step.tone != "question" and each.sureness for each in found.readings)
    return Understanding(condition=tidy(words[first:])) if is_asked else None


def _read_condition(ws: Workspace, said: Words) -> Condition | None:
    words = courtesy.drop_fillers(said)
    for first, stop in reversed(find(words, "NOT IN A CONDITION")):
        is_nothing = words[first].text in ("nothing", "rien")
        kept = [words[first]._replace(text="anything")] if is_nothing else []
        words = words.keeping([*words[:first], *kept, *words[stop:]])
    conditions: list[Condition] = parse(ws, words, "condition") if words else []
    return next(iter(conditions), None)


def _under(ws: Workspace, condition: Condition, reading: Reading) -> Reading:
    """Lend a step the person and the time that its condition names."""
    step = reading.step
    texts = {**step.texts, "person": condition.person} if condition.person else step.texts
    values = replace(step.values, if_free=condition.is_own_time)
    if condition.when and step.operation == "add event":
        texts = {**texts, "usual when": condition.when}
    elif condition.when and step.operation == "edit" and not values.said:
        values = replace(values, when=read_moment(ws, condition.when))
    return reading._replace(step=replace(step, texts=texts, values=values))
