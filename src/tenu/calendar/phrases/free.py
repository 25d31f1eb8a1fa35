"""Ask when one is free, and make a step depend on the calendar."""

from datetime import timedelta

from tenu.calendar.agenda import read_agenda
from tenu.calendar.free_time import list_clashes, list_free
from tenu.calendar.phrases.things import name_event
from tenu.core.saying import Message
from tenu.index.routine import Slot
from tenu.kit.grammar.amounts import read_amount, read_minutes
from tenu.kit.grammar.courtesy import is_question
from tenu.kit.grammar.matching import Searcher
from tenu.kit.grammar.periods import Period, read_whole_period
from tenu.kit.grammar.rules import Said, rule
from tenu.kit.grammar.selection import EVENTS, Selection, Term, read_selection
from tenu.kit.grammar.steps import Condition, Results, Step, Work, operation
from tenu.kit.grammar.time_pieces import Days, is_timing
from tenu.kit.grammar.values import Values
from tenu.kit.grammar.vocabulary import count_leading, define, find, has, without
from tenu.kit.grammar.words import Words
from tenu.when.clock_times import DAY_MINUTES, to_minutes
from tenu.workspace import Workspace

MOST_DAYS = 14
USUAL_DAYS = 5
SHORTEST_SAID = 15
ASSUMED_MINUTES = 30

define(
    "SPARE", "gap|gaps|opening|openings|slot|slots|créneau|créneaux|trou|trous|any time|du temps"
)
define(
    "SPARE",
    "plage [horaire]|sans (rendez-vous/réunion)|without (meetings/a meeting)|busy|occupé"
    "|occupée|pris|prise|booked up|some time|have time|de la place|clear",
)
define("FIND", "find [me]|trouv~ [moi]|cherch~ [moi]|show [me]|montr~ [moi]|list|give me|donn~ moi")
define(
    "AROUND FREE", "when|where|time|times|hours|temps|heures|moments|quand|où|long|combien de temps"
)
define(
    "AROUND FREE", "block|stretch|straight|in a row|d'affilée|serai|least|moins|at least|au moins"
)


@rule(
    "sentence",
    "text? (FREE | SPARE) text?",
    '"when|quand" text amount text?',
    '"do i have|have i got|ai-je|est-ce que j\'ai" amount text?',
)
def when_am_i_free(said: Said) -> Step | None:
    """ "When am I free on Wednesday?", "j'ai un créneau d'une heure demain ?"."""
    words = said.words
    is_request = is_question(words) or count_leading(words, "FIND") or has(words[:2], "FREE")
    if not is_request:
        return None
    words, minutes = _cut_length(words)
    words = without(words, "FIND", "FREE", "SPARE", "SLOT", "AROUND FREE")
    selection = read_selection(said.ws, words, in_question=True)
    is_of_others = selection.names and not (has(said.words, "ONESELF") and has(words, "PURPOSE"))
    if is_of_others or ("amount" in said and not minutes):
        return None
    return Step("free", selection, Values(minutes=minutes), tone="question", weight=2)


def _cut_length(words: Words) -> tuple[Words, int | None]:
    for first in range(len(words)):
        is_time = first and words[first - 1].text in (
            "a",
            "at",
            "vers",
            "apres",
            "avant",
            "entre",
            "et",
        )
        for stop in range(min(first + 5, len(words)), first, -1):
            minutes = read_minutes(words[first:stop])
            is_article = first and words[first - 1].text == "a" and has(words[stop:], "SLOT")
            if minutes and minutes < 7 * 60 and (not is_time or is_article):
                return words.without(first, stop), minutes
    return words, None


@operation("free", "calendar.list")
def tell_free_time(work: Work) -> Results:
    """Say whether a time is free, or which stretches of some days are."""
    ws, selection, today = work.ws, work.step.selection, work.ws.clock.today()
    assert selection
    period = selection.period or Period()
    first = max(period.first, today)
    count = min((period.last - first).days + 1, MOST_DAYS if period.days else USUAL_DAYS)
    if period.has_hours and not period.days:
        count = 1
    yield from read_agenda(ws, first, first + timedelta(max(count, 1)), fetch=False).problems[:3]
    days = [day for n in range(count) if period.holds_day(day := first + timedelta(n))]
    if period.hour and days:
        clashes = list_clashes(ws, days[0], _slot_of(period, work.values.minutes))
        names = [name_event(ws, clash) for clash in clashes]
        key = "chat.busy_at" if clashes else "chat.free_at"
        yield Message(key, day=days[0], at=period.hour.at, events=names)
        return
    shortest = work.values.minutes or SHORTEST_SAID
    lines = []
    for day, slots in list_free(ws, days, Slot(period.opens, period.closes), for_work=False):
        spans = [_write(slot) for slot in slots if slot.end - slot.start >= shortest]
        if ws.profile().is_off(day):
            lines.append(Message("plan.is_off", day=day))
        elif spans:
            lines.append(Message("chat.free_on", day=day, spans=spans))
        elif not selection.having("rank"):
            lines.append(Message("chat.not_free_on", day=day))
    if len(days) == 1 and (events := list_clashes(ws, days[0], Slot(period.opens, period.closes))):
        lines.append(Message("chat.taken_by", events=[name_event(ws, each) for each in events]))
    shown = lines[:1] if selection.having("rank") else lines
    yield from shown or [Message("chat.not_free_on", day=first)]


def _write(slot: Slot) -> str:
    return "-".join(f"{minute // 60:02}:{minute % 60:02}" for minute in slot[:2])


def _slot_of(period: Period, minutes: int | None) -> Slot:
    if not period.hour:
        return Slot(period.opens, period.closes)
    start = to_minutes(period.hour.at)
    return Slot(start, min(start + (minutes or ASSUMED_MINUTES), DAY_MINUTES))


@rule(
    "condition",
    '"i am|we are|je suis|on est|it is|c\'est|there is room"? (FREE | "busy|pris|prise|occupé'
    '|occupée") when?',
    'name "is|s|est|be|soit" FREE',
    '"je sois" FREE when?',
)
def i_am_free(said: Said) -> Condition | None:
    """ "If I'm free on Thursday at 3", "if Friday afternoon is free"."""
    words = said.of("when") or said.of("name")
    if not words or has(words, "THAT SLOT"):
        return Condition(lambda searcher: True, is_own_time=True) if "FREE" in said else None
    period = read_whole_period(
        said.ws,
        words[count_leading(words, "MY") :] if words[0].text in ("my", "mon", "ma") else words,
    )
    if period is None:
        return None
    return Condition(lambda searcher: _is_free(said.ws, period) == ("FREE" in said), when=words)


define("FOR SO LONG", "for|in|within|depuis|il y a moins de")
define("AT THAT TIME", "then|at that time|à ce moment-là|à cette heure-là")
define("THAT SLOT", "(that/the) (slot/time)|(le/ce) créneau")


def _is_free(ws: Workspace, period: Period) -> bool:
    first = max(period.first, ws.clock.today())
    count = min((period.last - first).days + 1, MOST_DAYS) if period.days else 1
    slot = _slot_of(period, None)
    return not any(list_clashes(ws, first + timedelta(n), slot) for n in range(count))


@rule(
    "condition",
    '"i|we|je|on|nous"? "have|had|did|ai|a|avons"? "met [with]|meet [with]|seen|saw|see'
    "|(talked/spoken/spoke) (to/with)|had [a/any] (meeting/meetings/call) with|vu|vue"
    '|rencontré|parlé (à/avec)|eu [de/un/une] (réunion/rdv/rendez-vous/point) avec" what',
)
def i_have_met(said: Said) -> Condition | None:
    """ "If I haven't met Omar in the last week"."""
    what, since = said.of("what"), None
    for first, stop in find(what, "FOR SO LONG"):
        if (amount := read_amount(what[stop:])) and amount.step:
            what, since = what[:first], (amount.step * -1).add_to(said.ws.clock.today())
    selection = read_selection(said.ws, what, in_question=True)
    names = selection.said.keeping(
        w for w in selection.said if any(w.text in t.words for t in selection.names)
    )
    if not names:
        return None
    today, now = said.ws.clock.today(), said.ws.clock.wall()
    past = Selection(selection.said, tuple(selection.names), looks_back=True)
    if since:
        past = past.during(Period((Days(since, today),)))
    elif selection.period:
        past = past.during(selection.period.looking_back(today))

    def holds(searcher: Searcher) -> bool:
        return any(thing.starts < now for thing in searcher.list_all(past, EVENTS))

    return Condition(holds, person=names)


@rule(
    "condition",
    '"i have [got]|i do have|we have|there (is/are)|j\'ai|il y a|y a|on a|il [me] reste" what',
    '"anything" when',
    'what "is [still]|est" when',
    '"i am (meeting/seeing)|je vois" what',
    'what "is (planned/scheduled/booked)|est (prévu/prévue)"',
)
def i_have(said: Said) -> Condition | None:
    """ "If I have no meeting on Friday", "s'il n'y a rien demain matin"."""
    if not is_timing(said.ws, said.of("when")):
        return None
    selection = read_selection(said.ws, said.of("what") + said.of("when"), in_question=True)
    if has(said.words, "AT THAT TIME"):
        return None
    if count_leading(said.of("what"), "SEEING"):
        return None
    people = [term for term in selection.names if term.role == "person" or term.is_firm]
    if not selection.terms or (
        selection.names and not (people or selection.kinds or selection.period)
    ):
        return None
    is_of_tasks = "task" in selection.kinds or selection.having("state")
    kinds = ("task", "reminder") if is_of_tasks else tuple(selection.kinds) or EVENTS
    known = Selection(selection.said, tuple(selection.names))

    def holds(searcher: Searcher) -> bool | None:
        if selection.names and not (people or searcher.list_all(known, kinds)):
            return None  # "If I have time tomorrow" is about nothing in the calendar.
        return bool(searcher.list_all(selection, kinds))

    return Condition(
        holds,
        person=_words_of(selection, people),
        when=_words_of(selection, selection.having("period")),
        about=lambda searcher: searcher.list_all(selection, kinds),
    )


def _words_of(selection: Selection, terms: list[Term]) -> Words:
    own = {word for term in terms for word in term.words}
    return selection.said.keeping(
        word for word in selection.said if own.issuperset(word.text.replace(":", " ").split())
    )
