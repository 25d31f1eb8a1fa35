"""Read one clause: parse it every way, and keep the reading that the person's data bears out."""

from dataclasses import replace
from typing import NamedTuple

from tenu.assistant.gist import names_a_task, read_gist
from tenu.assistant.phrases.telling import find_asked_about
from tenu.calendar.phrases.destination import cut_calendar, is_in_calendar
from tenu.kit.grammar import courtesy
from tenu.kit.grammar.fitting import count_nouns_said, is_only_like, is_vague
from tenu.kit.grammar.matching import Match, Searcher, Sureness
from tenu.kit.grammar.parsing import parse
from tenu.kit.grammar.periods import Period
from tenu.kit.grammar.selection import Kind, Selection
from tenu.kit.grammar.steps import OPERATIONS, TASKS, Step
from tenu.kit.grammar.verbs import starts_with_verb
from tenu.kit.grammar.vocabulary import (
    allow_slips,
    count_leading,
    define,
    has,
    is_one,
    strip_leading,
    without,
)
from tenu.kit.grammar.words import Words, read_words
from tenu.tasks.phrases.adding import is_work_itself
from tenu.workspace import Workspace

define("NO", "no|non|nope|not|pas")
_EVERYTHING = (("everything",), ("all",), ("tout",), ("anything",), ("whatever",))
_QUESTIONS_ON_THINGS = ("list", "describe")


class Reading(NamedTuple):
    step: Step
    match: Match
    """What its selection names. With no selection, it only says how sure the reading is."""

    @property
    def sureness(self) -> Sureness:
        """How far it can be trusted."""
        return self.match.sureness


def read_clause(ws: Workspace, words: Words, searcher: Searcher) -> Reading | None:
    """Return the best reading of a clause that has no greeting or filler left, if it has one."""
    best = _read_in_calendar(ws, words, searcher) or _read_variants(ws, words, searcher)
    if best and _may_be_other_work(words, best):
        return Reading(_after_a_yes(best.step), best.match)
    if best and best.sureness >= Sureness.SEVERAL:
        return best
    mended = allow_slips(words)
    retried = _read_variants(ws, mended, searcher) if mended != words else None
    if retried and retried.sureness > (best.sureness if best else Sureness.NONE):
        best = Reading(_after_a_yes(retried.step), retried.match)
    is_settled = best and best.sureness >= Sureness.LOOSE and best.step.tone != "guess"
    if is_settled or courtesy.is_supposed(words):
        return best
    gist = read_gist(ws, courtesy.drop_polite(words), searcher)
    if reading := gist and resolve(ws, gist, searcher):
        return reading
    is_offered = best and best.step.tone == "guess" and best.step.operation.startswith("add ")
    return None if is_offered and names_a_task(ws, words, searcher) else best


def _may_be_other_work(words: Words, reading: Reading) -> bool:
    """ "Do the plan tomorrow" reads as a new task too, and only looks like "Call the planner"."""
    selection, things = reading.step.selection, reading.match.things
    if not (selection and reading.sureness is Sureness.SURE and is_work_itself(words)):
        return False
    return any(is_only_like(selection, thing) for thing in things)


def _read_in_calendar(ws: Workspace, words: Words, searcher: Searcher) -> Reading | None:
    """Read "move the retro in my Work calendar to Thursday", where only that one's events count."""
    rest, name = cut_calendar(ws, words)
    reading = _read_variants(ws, rest, searcher) if name and rest else None
    if not (name and reading and reading.match.things) or reading.step.tone == "question":
        return None
    step = replace(reading.step, texts={**reading.step.texts, "calendar": read_words(name)})
    named = resolve(ws, step, searcher)
    return named if named and named.match.things else None


def _only_in_calendar(ws: Workspace, match: Match, name: str) -> Match:
    events = [thing for thing in match.things if thing.kind == "event"]
    things = [thing for thing in events if is_in_calendar(ws, thing.item, name)]
    is_settled = match.sureness is Sureness.SEVERAL and len(things) == 1
    return match._replace(things=things, sureness=Sureness.SURE if is_settled else match.sureness)


def _read_variants(ws: Workspace, words: Words, searcher: Searcher) -> Reading | None:
    if courtesy.is_supposed(words):
        steps = [step for step in parse(ws, words) if step.operation in ("why", "what now")]
        return _choose(ws, steps, searcher)
    request = courtesy.drop_polite(words)
    is_polite = len(request) < len(words) and count_leading(words, "POLITE")
    steps = parse(ws, request) if request else []
    is_an_order = any(
        count_leading(request, name) for name in ("VERB", "CANCEL", "DELETE", "CREATE")
    )
    is_an_order = is_an_order or bool(is_polite and starts_with_verb(request.text))
    if is_an_order and not count_leading(request, "SHOW") and not count_leading(request, "ASKING"):
        steps = [step for step in steps if step.operation not in _QUESTIONS_ON_THINGS]
    if is_polite and not is_an_order:
        steps += [step for step in parse(ws, words) if step.tone != "order"]
    elif not is_polite and courtesy.ends_in_question_mark(words):
        steps = [step if step.is_verbatim else _after_a_yes(step) for step in steps]
    if needed := count_leading(words, "NEED"):
        # "I need to move the dentist" is the order, if the dentist is there to be moved.
        orders = parse(ws, courtesy.put_pronoun_last(words[needed:])) if words[needed:] else []
        orders = [
            replace(step, weight=max(step.weight, 0)) for step in orders if _may_be_needed(step)
        ]
        steps += map(_after_a_yes, orders)
    if count_leading(words, "NO") and words[0].text not in ("not", "pas") and words[1:]:
        steps = [step for step in steps if not step.values.former]
        steps += [step for step in parse(ws, words[1:]) if step.is_fragment]
    return _choose(ws, steps, searcher)


def _may_be_needed(step: Step) -> bool:
    is_change = step.operation in ("edit", "cancel", "delete", "ask value") and not step.is_fragment
    is_booking = step.operation in ("add event", "add reminder", "add task") and step.weight >= 0
    return step.tone == "order" and (is_change or is_booking)


def _after_a_yes(step: Step) -> Step:
    return replace(step, tone="news") if step.tone == "order" else step


def _choose(ws: Workspace, steps: list[Step], searcher: Searcher) -> Reading | None:
    readings: list[Reading] = []
    for step in sorted(steps, key=lambda step: -step.weight):
        if any(r.sureness is Sureness.SURE and r.step.weight > step.weight for r in readings):
            break  # No lighter rule can win, and to match one costs a search.
        if reading := resolve(ws, step, searcher):
            readings.append(reading)
    return max(readings, key=_rank, default=None)


def _rank(reading: Reading) -> tuple[int, ...]:
    """The surest, then the rule that weighs most, then the one that explains the most words."""
    step, selection = reading.step, reading.step.selection
    sureness = int(reading.sureness)
    if reading.sureness is Sureness.SEVERAL and step.weight >= 0:
        sureness = Sureness.SURE
    if reading.sureness is Sureness.LOOSE and reading.match.things and step.weight >= -1:
        sureness = Sureness.SEVERAL  # A near match is likelier than a guess at something new.
    texts = sum(map(len, step.texts.values()))
    named = len(selection.said) if selection else 0
    if reading.sureness < Sureness.SEVERAL:
        named = -named
    free_words = step.values.free_words
    return sureness, step.weight, reading.sureness, -free_words, named, -texts, step.tone == "order"


def resolve(ws: Workspace, step: Step, searcher: Searcher) -> Reading | None:
    """Return a step with the things that it names, or `None` if it cannot be what was meant."""
    selection, kinds = step.selection, kinds_of(step)
    if step.operation in _QUESTIONS_ON_THINGS:
        things, sureness = find_asked_about(searcher, step)
        is_named = selection and (selection.kinds or selection.is_pronoun)
        is_ours = sureness or (is_named and step.weight >= 0 and len(selection.names) < 4)  # type: ignore[union-attr]
        return Reading(step, Match(things, sureness)) if is_ours else None
    if step.operation == "again":
        return Reading(step, Match([], Sureness.SURE))
    if step.operation == "outlook" and selection and selection.names:
        match = searcher.match(Selection(selection.said, tuple(selection.names)), TASKS)
        return Reading(step, Match([], Sureness.SURE)) if match.sureness >= Sureness.LOOSE else None
    if selection is None and step.operation.startswith("add ") and not _has_a_title(step):
        return None
    if selection is None or not OPERATIONS[step.operation][0].kinds:
        return Reading(step, Match([], Sureness.LOOSE if step.tone == "guess" else Sureness.SURE))
    is_empty = not (selection.terms or selection.is_pronoun or selection.beside)
    if not kinds or _is_unsaid(selection) or is_empty:
        return None
    is_pointing = selection.is_pronoun or (selection.names and searcher.points_back(selection))
    if is_pointing and searcher.focus_is_pending:
        return Reading(step, Match([], Sureness.SURE))
    if step.tone == "news" and not _is_named_enough(step, selection):
        return None
    is_only_a_day = len(selection.having("period")) == len(selection.terms) > 0
    if is_only_a_day and (
        count_leading(selection.said, "OF") or step.values.said - {"when", "shift"}
    ):
        return None
    selection = _narrowed(ws, step, selection)
    if len(selection.having("all")) == len(selection.terms) > 0:
        return None  # "All of them" or "both" never stands for all that there is.
    match = _match(step, selection, kinds, searcher)
    if (
        match.sureness <= Sureness.CLOSE
        and step.tone == "order"
        and selection.having("person", "name")
    ):
        known = searcher.without_unknown(selection, 1)
        loose = (
            _match(step, known, kinds, searcher) if known != selection and known.names else match
        )
        if loose.sureness is Sureness.SURE and any(term.is_firm for term in known.names):
            match = loose._replace(sureness=Sureness.LOOSE)
    for likelier in _narrower(ws, step, selection):
        if (narrow := _match(step, likelier, kinds, searcher)).sureness is Sureness.SURE:
            match = narrow
    if "calendar" in step.texts:
        match = _only_in_calendar(ws, match, step.texts["calendar"].text)
    if step.is_bare and not _is_all_of_one(step, match):
        return None
    if step.may_be_new and not (match.sureness is Sureness.SURE and _is_most_of_a_task(match)):
        return None
    is_only_a_remark = step.is_quiet or (step.tone != "order" and not _names_plainly(step))
    if match.sureness <= Sureness.CLOSE and is_only_a_remark and not selection.is_pronoun:
        return None if step.is_quiet or not match.things else Reading(step, match)
    return Reading(step, match)


def kinds_of(step: Step) -> list[Kind]:
    """Return the kinds of thing that a step can be about."""
    kinds = dict.fromkeys(kind for each in OPERATIONS[step.operation] for kind in each.kinds)
    selection, wanted = step.selection, step.values.kinds
    period = (
        selection.period if selection and not selection.having("name", "kind", "state") else None
    )
    if period and (step.operation in ("cancel", "delete") or period.has_hours):
        wanted = wanted & {"event"} or wanted  # "Clear Thursday" is about its events.
    return [kind for kind in kinds if kind in wanted]


def _match(step: Step, selection: Selection, kinds: list[Kind], searcher: Searcher) -> Match:
    closed = OPERATIONS[step.operation][0].closed
    among_open = searcher.match(selection, kinds)
    if closed == "never" or (closed == "too" and among_open.sureness >= Sureness.SEVERAL):
        return among_open
    among_closed = searcher.match(selection, kinds, closed=True)
    if closed == "too" and (selection.is_plural or among_closed.sureness is not Sureness.SURE):
        return among_open
    return among_closed if among_closed.sureness >= among_open.sureness else among_open


def _narrowed(ws: Workspace, step: Step, selection: Selection) -> Selection:
    """ "Everything" is all of today, and so are the things "after 3"."""
    period = selection.period
    is_everything = bool(selection.terms) and all(t.words in _EVERYTHING for t in selection.terms)
    is_of_today = period and not period.days and selection.is_plural and not selection.names
    if is_everything or is_of_today:
        days = Period.of_day(ws.clock.today()).days
        return selection.during((period or Period())._replace(days=days))
    return selection


def _narrower(ws: Workspace, step: Step, selection: Selection) -> list[Selection]:
    """ "My 2pm" is today's if today has one, and "instead of Thursday" tells which one moves."""
    period, former = selection.period, step.values.former
    if period and period.hour and not period.days:
        return [selection.during(period.joined_with(Period.of_day(ws.clock.today())))]
    return [selection.during(former)] if former and former.days and not period else []


define(
    "OF A REQUEST",
    "add|create|crée|remind me|rappelle moi|ajoute|ajoutez|mets|has to"
    "|(put/stick/pop/write/log) (it/that)|a task|une tâche"
    "|(au/dans le/dans l') (calendrier/agenda)",
)
define("OF A SENTENCE", "i|je|we|you|tu|vous|is|are|was|were|est|sont|était|will|sera|not|pas|ne")
define(
    "OF A SENTENCE",
    "they|he|she|me|nous|elle|ils|quoi|devais|must|should|doit|dois|has been|a été|doivent"
    "|cancelled|annule|décale|déplace|(bloque/réserve/cale) moi|need|needs",
)


def _has_a_title(step: Step) -> bool:
    """What no word asked to add is not offered if its title would still be a sentence."""
    text = step.texts["text"]
    if step.tone == "order":
        return True
    if step.tone == "guess" and count_leading(text, "CREATE") and not is_work_itself(text):
        return False
    return not (has(text[1:], "OF A REQUEST") or (step.tone == "guess" and is_a_sentence(text)))


def is_a_sentence(text: Words) -> bool:
    """Tell that some words have a subject or a verb of their own, which no title has."""
    text = without(text, "DUE", "MEETING")
    return has(text, "OF A SENTENCE") or bool(
        count_leading(text, "REMARK") and text[0].text != "on"
    )


def _is_unsaid(selection: Selection) -> bool:
    """A selection does not begin with a verb or a negation, nor end in a word that leads on."""
    said = selection.said
    ends_in_a_field = is_one(
        strip_leading((selection.listed or (selection,))[-1].said, "THE"), "FIELD"
    )
    if said[-1:].folded == "that" and selection.having("name", "kind"):
        return True
    if said[-1:].folded in ("in", "dans") and has(
        read_words(said.message[said[-1].stop :])[:1], "AMOUNT_WORD"
    ):
        return True
    return has(said[:1], "NEGATION") or has(said[-1:], "DANGLING") or ends_in_a_field


define(
    "DANGLING",
    "to|by|à|au|de|du|with|avec|and|et|the|is|est|are|sont|as|for|pour|at|en|not|pas|every"
    "|chaque|until|which|qui",
)


def _names_plainly(step: Step) -> bool:
    """News that names nothing is worth an answer if it is surely about a task or an event."""
    assert step.selection
    is_plain = not any(
        term.is_firm and term.words[0].islower() and has(step.selection.said, "UNSAYS")
        for term in step.selection.names
    )
    return is_plain and (bool(step.selection.kinds) or step.operation in ("done", "wait"))


def _is_named_enough(step: Step, selection: Selection) -> bool:
    """News changes nothing of which only a day, a state or a word such as "the file" was said."""
    if step.operation in ("wait", "block") and selection.is_plural and not selection.is_pronoun:
        return False
    if selection.is_pronoun or selection.kinds or selection.having("all"):
        return True
    if selection.names:
        return step.operation != "done" or not is_vague(selection)
    return step.operation == "cancel" or bool(
        selection.period
        and selection.period.hour
        and step.values.said
        and has(selection.said[:1], "DEFINITE")
    )


def _is_all_of_one(step: Step, match: Match) -> bool:
    assert step.selection
    if step.selection.is_pronoun:
        return step.operation != "topic"
    if step.operation == "topic":
        is_named = step.selection.having("name", "person", "kind", "state", "period")
        return bool(is_named) and match.sureness >= Sureness.SEVERAL
    if match.sureness is not Sureness.SURE or len(match.things) > 1:
        return False
    said = [word for term in step.selection.names for word in term.words]
    met, nouns = count_nouns_said(match.things[0], said)
    return met > 0 and (met == nouns or not has(step.selection.said, "FIELD"))


def _is_most_of_a_task(match: Match) -> bool:
    return match.covers_title and all(thing.kind != "event" for thing in match.things)
