"""Cut a message into clauses, in the way that leaves the least unexplained.

People part their clauses with "and" or a comma, and also use both inside one. So each way to cut is
given a cost, and the cheapest is taken. If that leaves words unread, cuts with no mark are tried.
"""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

from tenu.assistant.clauses import Reading, read_clause, resolve
from tenu.kit.grammar import courtesy
from tenu.kit.grammar.courtesy import tidy
from tenu.kit.grammar.matching import Searcher, Sureness
from tenu.kit.grammar.selection import read_selection
from tenu.kit.grammar.steps import Step
from tenu.kit.grammar.verbs import starts_with_verb
from tenu.kit.grammar.vocabulary import Span, count_leading, define, find, has, is_one
from tenu.kit.grammar.words import Words
from tenu.when.words import WEEKDAYS
from tenu.workspace import Workspace

LONGEST_CLAUSE = 30
MOST_PIECES = 9
MOST_JOINED = 6
"""With the one above, it bounds how many times a message is parsed."""

UNDERSTOOD = -1.0
DETAIL = -0.05
BORROWED = 0.1
BARE = 0.28
REASON = 0.3
TOPIC = 0.4
OVER_A_COMMA = 0.6
UNMARKED_CUT = 0.6
GUESSED = 0.5
HALF_SAID = 0.6
DOUBTFUL = 1.5
UNREAD = 2.0
OVER_A_STOP = 3.5
BARRED = 9.0

_ORDERS = ("VERB", "CANCEL", "DELETE", "RENAME", "FINISH")
_OPENINGS = (*_ORDERS, "REMIND", "CREATE", "BOOK", "POLITE", "NEED", "SUBJECT")

define("HAS DONE", "j'ai|on a|i have|j'avais")
define("STOP", ".|!|?|\n|;")
define("JOINER", ",|and|then|and then|but|so|et|puis|et puis|pis|ensuite|mais|alors|donc")
define("JOINER", "lol|mdr|haha")
define("JOINER", "du coup|fait que|:|whereas|tandis que|et là")
define("REASON", "because|since (i/we/it/he/she/they)|cause|as (i/we/it/he/she/they)")
define("REASON", "so that|parce que|car (je/il/elle/on/nous/ce)|puisque|vu que|comme ça")
define("FORBIDDING", "do not|never|ne|surtout pas|no need to")
define("SUBJECT", "i|we|je|on a|it is|that is|c'est")
define(
    "LEADS ON", "the|a|an|my|to|of|for|that|le|la|les|un|une|mon|ma|mes|de|du|à|que|pour|i|je|me"
)
define("ALL IS WELL", "c'est (bon/fait)|ça y est|done|all good|that|que")


class Piece(NamedTuple):
    words: Words
    reading: Reading | None
    cost: float
    """How poorly it is explained."""


def read_once(ws: Workspace, words: Words, searcher: Searcher) -> Reading | None:
    """Return the best reading of a clause, which the searcher keeps for the next time."""
    words = tidy(words)
    if words not in searcher.readings:
        searcher.readings[words] = _read_of_any_length(ws, words, searcher) if words else None
    reading: Reading | None = searcher.readings[words]
    return reading


def _read_of_any_length(ws: Workspace, words: Words, searcher: Searcher) -> Reading | None:
    """A long clause can only be a text to keep, of which the first words tell what to do."""
    if len(words) <= LONGEST_CLAUSE:
        return read_clause(ws, words, searcher)
    digits = [at for at, word in enumerate(words) if word.text[0].isdigit()]
    lead = min([LONGEST_CLAUSE // 2, *digits[2:]])
    rest = words[lead]._replace(text="…", stop=words[-1].stop, mended=None, is_quoted=True)
    reading = read_clause(ws, words.keeping([*words[:lead], rest]), searcher)
    return reading if reading and reading.step.is_verbatim else None


def cut_message(ws: Workspace, words: Words, searcher: Searcher) -> list[Piece]:
    """Return the clauses of a message, each with its reading."""
    later = searcher.with_pending_focus()
    marked = _find_cuts(words)
    pieces = _cheapest(ws, words, marked, searcher, later)
    doubtful = [piece.words for piece in pieces if piece.cost >= GUESSED]
    unmarked = [
        (at, at) for at in _find_unmarked_cuts(words) if any(words[at] in w for w in doubtful)
    ]
    if not unmarked or len(marked) >= MOST_PIECES - 1:
        return pieces
    cuts = sorted([*marked, *unmarked[: MOST_PIECES - 1 - len(marked)]])
    return min(pieces, _cheapest(ws, words, cuts, searcher, later), key=_total)


def _total(pieces: list[Piece]) -> float:
    return sum(piece.cost for piece in pieces)


def _cheapest(
    ws: Workspace, words: Words, cuts: list[Span], searcher: Searcher, later: Searcher
) -> list[Piece]:
    starts, stops = [0, *(stop for _, stop in cuts)], [*(first for first, _ in cuts), len(words)]
    unmarked = {a for a, b in cuts if a == b and not count_leading(words[a:], "REASON")}

    def read(first: int, last: int) -> Piece:
        start = starts[first]
        return _read_piece(
            ws, words, start, stops[last], later if tidy(words[:start]) else searcher
        )

    def is_parted(last: int) -> bool:
        """Two orders that are each understood are never tried as one."""
        pair = (read(last - 1, last - 1), read(last, last))
        if _refers_back([pair[1]]):
            return False
        return all(
            p.cost == UNDERSTOOD and p.reading and p.reading.step.tone == "order" for p in pair
        )

    @cache
    def from_cut(first: int) -> list[Piece]:
        ways = []
        for last in range(first, len(stops)):
            if last > first and is_parted(last):
                break
            is_whole = first == 0 and last == len(stops) - 1
            if last - first >= MOST_JOINED and not is_whole:
                continue
            start, stop = starts[first], stops[last]
            piece = read(first, last)
            if last > first and _hides_an_order(piece, read(first, first)):
                continue
            if {start, stop} & unmarked:
                piece = _beside_unmarked_cut(piece, opens=start in unmarked)
            rest = from_cut(last + 1) if last + 1 < len(stops) else []
            if piece.reading and piece.reading.step.operation == "topic" and not _refers_back(rest):
                piece = Piece(piece.words, None, UNREAD)
            ways.append([piece, *rest])
        return min(ways, key=_total)

    return from_cut(0)


def _hides_an_order(whole: Piece, opening: Piece) -> bool:
    """In "clear Thursday and find the work a place", "clear" is no title of a new task."""
    if not (whole.reading and opening.reading and opening.reading.match.things):
        return False
    is_an_order = opening.cost == UNDERSTOOD and opening.reading.step.tone == "order"
    return is_an_order and whole.reading.step.tone == "guess"


def _refers_back(pieces: list[Piece]) -> bool:
    """Tell that the next clause is about "it", which is what makes a topic of bare words."""
    step = pieces[0].reading.step if pieces and pieces[0].reading else None
    return bool(step and step.selection and step.selection.is_pronoun)


def _beside_unmarked_cut(piece: Piece, *, opens: bool) -> Piece:
    """What is read waits for a yes. What is not may hold nothing that could turn the sense."""
    words, reading, cost = piece
    is_asked = reading and (reading.step.tone in ("order", "question") or reading.step.selection)
    if reading and reading.step.operation == "topic" and not opens:
        return piece
    if reading and reading.step.is_fragment and reading.step.values.project and not opens:
        return piece  # "Dans Maison ajoute…"
    if reading and is_asked and cost < BORROWED and not reading.step.is_fragment:
        step = reading.step
        step = replace(step, tone="news") if step.tone == "order" else step
        return Piece(words, reading._replace(step=step), cost + UNMARKED_CUT * opens)
    words = tidy(words)
    is_telling = has(words, "HEDGE") or has(words, "NEGATION") or count_leading(words, "ASKING")
    has_digits = any(word.text[0].isdigit() for word in words)
    return Piece(piece.words, None, BARRED if is_telling or has_digits or opens else UNREAD)


def _find_cuts(words: Words) -> list[Span]:
    """Give where a clause may end. What is only supposed or forbidden is not cut at "and"."""
    spans = sorted([*find(words, "STOP"), *find(words, "JOINER")])
    spans = sorted([*spans, *((first, first) for first, _ in find(words, "REASON"))])
    cuts: list[Span] = []
    start = 0
    for first, stop in spans:
        clause = tidy(words[start:first])
        is_stop = has(words[first:stop], "STOP")
        is_unreal = courtesy.is_supposed(clause) or count_leading(clause, "FORBIDDING")
        is_and = is_one(words[first:stop], "AND") or is_one(words[first:stop], "THEN")
        if (
            is_and
            and _is_a_weekday(words[first - 1 : first])
            and _is_a_weekday(words[stop : stop + 1])
        ):
            continue
        if cuts and first <= cuts[-1][1]:
            cuts[-1] = (cuts[-1][0], max(stop, cuts[-1][1]))
            start = cuts[-1][1]
        elif clause and (is_stop or not (is_unreal and is_and)):
            cuts.append((first, stop))
            start = stop
    cuts = [cut for cut in cuts if tidy(words[cut[1] :])]
    stops = [cut for cut in cuts if has(words[slice(*cut)], "STOP")]
    return cuts if len(cuts) < MOST_PIECES else stops[: MOST_PIECES - 1]


def _is_a_weekday(words: Words) -> bool:
    return len(words.folded) > 4 and words.folded.removesuffix("s") in WEEKDAYS


def _find_unmarked_cuts(words: Words) -> list[int]:
    """Give the words with which a clause may begin, as in dictation."""
    found = {first for name in _OPENINGS for first, _ in find(words, name) if first}
    found = {at for at in found if not has(words[at - 1 : at], "LEADS ON")}
    # What follows "j'ai" is no order, though "oublié" is spelled as one once it is folded.
    found = {at for at in found if not words.typed(words[at]).endswith("é")}
    found = {
        at
        for at in found
        if not (has(words[:at][-3:], "HAS DONE") and has(words[at : at + 1], "DELETE"))
    }
    found |= {stop for _, stop in find(words, "ALL IS WELL") if words[stop:]}
    marks = {at for name in ("STOP", "JOINER") for span in find(words, name) for at in span}
    return sorted(at for at in found - marks if tidy(words[:at]))


def _read_piece(ws: Workspace, words: Words, first: int, stop: int, searcher: Searcher) -> Piece:
    own = words[first:stop]
    if not tidy(own):
        return Piece(own, None, 0)
    if first and count_leading(own, "REASON"):
        return Piece(own, None, REASON + _cost_of_stops(own) + OVER_A_STOP * has(own, "JOINER"))
    reading = read_once(ws, own, searcher)
    if reading and reading.step.operation == "list" and words[stop : stop + 1].folded in (",", ":"):
        # "The overdue tasks, move them to Friday" asks for no list.
        is_asked = has(own, "SHOW") or (count_leading(own, "ASKING") and not has(own[:1], "ALL"))
        topic = Step("topic", read_selection(ws, tidy(own)), is_bare=True, tone="question")
        reading = reading if is_asked else resolve(ws, topic, searcher) or reading
    cost = _cost_of(reading, own)
    if first and cost > BORROWED and not has(own, "SUBJECT"):
        # In "move X to Monday and Y to Tuesday", the second clause has the verb of the first.
        lent = courtesy.drop_polite(tidy(words))
        count = max(count_leading(lent, name) for name in _ORDERS)
        count = count or count_leading(lent, "I")
        is_joined = words[first - 1].text in ("and", "et", ",", "pis", "puis", "then")
        is_joined = is_joined and not count_leading(own, "OF")
        borrowed = (
            read_once(ws, lent[:count] + tidy(own), searcher) if count and is_joined else None
        )
        if borrowed and borrowed.match.things and _cost_of(borrowed, own) == UNDERSTOOD:
            return Piece(own, borrowed, BORROWED)
    return Piece(own, reading, cost)


def _cost_of(reading: Reading | None, words: Words) -> float:
    if reading is None:
        return UNREAD + len(words) / 100
    step = reading.step
    swallowed = _cost_of_stops(words)
    if has(words, "REASON") and step.selection is not None:
        swallowed += UNREAD
    if step.operation.startswith("add ") and _holds_a_remark(step.texts["text"]):
        swallowed += OVER_A_STOP
    if step.operation.startswith("add ") and not says_what(step.texts["text"]):
        return swallowed + HALF_SAID
    is_undated = (
        step.operation == "add event"
        and not has(step.texts["text"], "CLOCK")
        and not step.values.said
    )
    if (
        is_undated
        and starts_with_verb(words.text)
        and words.typed(words[0]).lower().endswith(("er", "re"))
        and words[0].start
    ):
        return swallowed + HALF_SAID  # "… et prendre rendez-vous" is one more thing to do.
    if step.operation == "topic":
        return swallowed + TOPIC + DOUBTFUL * words.has_comma
    if reading.sureness < Sureness.LOOSE or step.tone == "guess":
        swallowed += OVER_A_COMMA * tidy(words).has_comma
    if step.is_fragment and not (
        words.message[: words[0].start].rstrip()[-1:] in ("", *",.;:!?")
        or has(words, "SUBJECT")
        or len(tidy(words)) > 2
    ):
        return swallowed + BORROWED + 0.05  # The "Sunday" of "Saturday and Sunday".
    if step.is_fragment:
        return swallowed + (DETAIL if reading.sureness else UNREAD - 0.1)
    if step.operation == "list" and step.weight < 0:
        return swallowed + UNREAD - 0.1
    if step.tone == "question" and words.has_comma and has(words, "VERB"):
        swallowed += UNREAD
    if step.operation in ("edit", "ask value") and not step.values.said:
        return swallowed + (HALF_SAID if reading.sureness >= Sureness.LOOSE else DOUBTFUL)
    if (step.is_bare or step.weight == -3) and tidy(words).has_comma and step.tone == "news":
        swallowed += UNREAD
    if step.is_bare or (step.weight < -2 and step.tone == "news"):
        return swallowed + BARE
    if step.operation == "stop timer" and step.values.minutes:
        return swallowed + 2.1 * UNDERSTOOD  # Its "it took an hour" is no second record.
    if reading.sureness >= Sureness.SEVERAL:
        return swallowed + UNDERSTOOD + (reading.sureness is Sureness.SEVERAL) / 10
    if reading.sureness is Sureness.LOOSE:
        return swallowed + (GUESSED if step.tone == "guess" else UNDERSTOOD / 5)
    return swallowed + DOUBTFUL


define(
    "REMARK",
    "i|we|he|she|they|it|that is|there|je|on|il|elle|ils|elles|nous|ça|c'est|sinon|otherwise",
)
define("REMARK", "but|mais")


def says_what(text: Words) -> bool:
    """Tell that the words of an addition say more than when."""
    return not all(has(text[at : at + 1], "TIME_WORD") for at in range(len(text)))


def _holds_a_remark(text: Words) -> bool:
    """Tell that a title would run on into another sentence: "buy milk, we have none left"."""
    starts = (first for first, _ in find(text, "REMARK") if first > 1)
    follows_comma = any(map(text.follows_comma, starts))
    return follows_comma or any(first > 1 for first, _ in find(text, "REASON"))


def _cost_of_stops(words: Words) -> float:
    """A clause that runs over the end of a sentence is seldom one."""
    inner = tidy(words)
    kept = [word for word in words if inner and inner[0].start < word.start < inner[-1].start]
    return OVER_A_STOP * sum(word.text in (".", "!", "?") for word in kept)
