"""Read a clause that fits no rule from its parts alone: one thing, one cue, and values.

Its word order is free, so it is strict in all else, and what it finds waits for a yes.
"""

import re

from tenu.core.stems import STOP_WORDS
from tenu.kit.grammar import courtesy, verbs
from tenu.kit.grammar.change_verbs import Verb, settle, verb_of
from tenu.kit.grammar.fitting import count_nouns_said
from tenu.kit.grammar.matching import Match, Searcher, Sureness
from tenu.kit.grammar.parsing import find_parts
from tenu.kit.grammar.selection import Selection, read_selection
from tenu.kit.grammar.steps import Step
from tenu.kit.grammar.things import FINDERS, Thing
from tenu.kit.grammar.value_rules import field_of
from tenu.kit.grammar.values import Values
from tenu.kit.grammar.vocabulary import count_leading, define, find, has, without
from tenu.kit.grammar.words import Word, Words
from tenu.workspace import Workspace

MOST_STRAY_WORDS = 4
_SMALL = STOP_WORDS["en"] | STOP_WORDS["fr"]
_CUES = ("VERB", "FIELD", "DONE", "CANCEL", "CANCELLED", "SMALL", "NEED", "MUST_BE", "ALL")

define("MOVED", "moved|moves|pushed|rescheduled|postponed|shifted|changed|delayed|now|extension")
define(
    "MOVED", "déplacé|déplacée|décalé|décalée|reporté|reportée|repoussé|repoussée|avancé|avancée"
)
define("MOVED", "passe|maintenant|finalement|plutôt|instead|after all|actually")
define("OF ANOTHER", "he|she|they|his|her|their|elle|ils|elles|son|sa|ses|leur|leurs")
define("OF THE PAST", "was|were|had|did|spent|devais|devait|étais|était|avais|j'ai|avons|viens de")
define(
    "IS DONE",
    "(is/are/s) [now] (done/finished/closed/complete)"
    "|(est/sont) (fait/faite/fini/finie/terminé/terminée)",
)
define("UP TO DATE", "à jour")  # Its "jour" is no length of time.
define("INTENDING", "will|going to|want|should|could|devra|vais|va|sera|until|before|avant")


def read_gist(ws: Workspace, words: Words, searcher: Searcher) -> Step | None:
    """Return the change that the words can only be about, if there is one."""
    if courtesy.is_question(words) or (has(words, "NEGATION") and not has(words, "INSTEAD_OF")):
        return None
    values, rest = _cut_values(ws, without(words, "UP TO DATE"))
    if values is None or has(without(rest, "INTENDING") if values.said else rest, "HEDGE"):
        return None
    if has(rest, "NEGATION") or any(word.text[0].isdigit() for word in rest):
        return None
    found = _find_thing(ws, rest, searcher)
    if found is None:
        return None
    selection, match, others = found
    days = values.when.days if values.when and not values.when.hour else None
    is_its_own_day = values.said == {"when"} and days and days.first in match.things[0].days
    if is_its_own_day:
        values = Values()  # It only tells which one is meant.
    may_be_news = not values.said or _is_past(ws, values)
    news = _read_news(ws, selection, match.things[0], others, searcher) if may_be_news else None
    return news or (_read_change(selection, match, others, values) if values.said else None)


def names_a_task(ws: Workspace, words: Words, searcher: Searcher) -> bool:
    """Tell whether the words hold all of an open task's title, its verb too."""
    found = _find_thing(ws, _cut_values(ws, words)[1], searcher)
    thing = found[1].things[0] if found else None
    if thing is None or thing.kind == "event":
        return False
    return any(verbs.is_same_deed(word.text, thing.title_words[0]) for word in words)


def _cut_values(ws: Workspace, words: Words) -> tuple[Values | None, Words]:
    values = Values()
    for first, stop, each in reversed(find_parts(ws, words, "value", _is_plain)):
        if each.when and values.when and each.when.days and values.when.days:
            return None, words
        if (each.said & values.said) - {"when"}:
            return None, words
        values, words = each.updated_by(values), words.without(first, stop)
    return values, words


def _is_plain(values: Values) -> bool:
    """Only values that can be told by their own words, wherever they stand."""
    when = values.when
    if (
        when
        and when.hour
        and when.hour.is_bare
        and not (when.days or when.lead in ("to", "on", "a"))
    ):
        return False
    has_free_words = values.said & {"title", "people", "context", "beside"}
    is_a_room = values.place and re.match(r"(?i)(?:room|salle) \w+$|teams$|zoom$", values.place)
    if (values.project and values.free_words > 0) or (values.place and not is_a_room):
        return False
    return bool(values.said or values.former) and not has_free_words


def _is_past(ws: Workspace, values: Values) -> bool:
    days = values.when.days if values.when else None
    is_past = bool(days and days.last <= ws.clock.today() and values.when and not values.when.lead)
    return values.said == {"when"} and is_past


def _find_thing(
    ws: Workspace, words: Words, searcher: Searcher
) -> tuple[Selection, Match, Words] | None:
    """Give the one thing that whole runs of the words name, and the other words.

    A run counts only whole, so that "the gas bill" does not name "Pay the water bill".
    """
    runs = _list_runs(words)
    named: dict[str, list[Words]] = {}
    for run in runs:
        selection = read_selection(ws, run)
        things = searcher.list_all(selection, FINDERS) if selection.names else []
        for key in {thing.series or thing.key for thing in things}:
            named.setdefault(key, []).append(run)
    own = max(named.values(), key=lambda own: sum(map(len, own)), default=None)
    if own is None or any(each != own and len(each) >= len(own) for each in named.values()):
        return None
    said = sum(own, words[:0])
    selection = read_selection(ws, said)
    match = searcher.match(selection, FINDERS)
    stray = [word for run in runs if run not in own for word in run]
    if match.sureness is not Sureness.SURE or len(match.things) > 1:
        return None
    met, nouns = count_nouns_said(match.things[0], [word.text for word in said])
    if not met or len(stray) > (MOST_STRAY_WORDS if met == nouns else 0):
        return None
    taken = {word.start for word in said}
    return selection, match, words.keeping(word for word in words if word.start not in taken)


def _list_runs(words: Words) -> list[Words]:
    """Give the stretches of words between the small words, the cues and the past verbs."""
    parting = {at for name in _CUES for span in find(words, name) for at in range(*span)}
    runs: list[list[Word]] = [[]]
    for at, word in enumerate(words):
        is_parting = at in parting or word.text in _SMALL or _is_past_verb(words, word)
        if is_parting or word.follows_cut:
            runs.append([])
        if not is_parting:
            runs[-1].append(word)
    return [words.keeping(run) for run in runs if run]


def _is_past_verb(words: Words, word: Word) -> bool:
    is_french = words.typed(word).lower().endswith(("é", "ée", "és", "ées"))
    return (is_french or verbs.is_english_past(word.text)) and verbs.is_known_deed(word.text)


def _read_change(selection: Selection, match: Match, others: Words, values: Values) -> Step | None:
    """A task needs its own verb or a cue. An event needs a cue, or another would be meant."""
    thing, when = match.things[0], values.when
    if has(others, "OF THE PAST") or (has(others, "DONE") and not has(others, "NEED")):
        return None
    fields = [field_of(others[first:stop]) for first, stop in find(others, "FIELD")]
    said_verbs = [verb_of(others[first:stop]) for first, stop in find(others, "VERB")]
    verb = next((each for each in said_verbs if not each.may_add), None)
    first_word = thing.title_words[0]
    has_own_verb = thing.kind != "event" and any(
        verbs.is_same_deed(word.text, first_word) for word in (*others, *selection.said)
    )
    is_led = bool(when and when.lead in ("to", "a") and count_leading(others[1:], "DEFINITE"))
    is_moved = any(
        (
            verb or fields or has(others, "MOVED") or values.former,
            values.said - {"when", "offset", "repeat"},
            values.offset and values.offset.aspect,
            is_led and len(others) == 2 and not verbs.is_known_deed(others[0].text),
            said_verbs and thing.kind != "event",
        )
    )
    is_of_its_day = bool(when and when.hour and not when.days and not others and thing.at)
    has_other_verb = verbs.starts_with_verb(others.text) and not count_leading(others, "VERB")
    is_of_a_field = bool(values.said & {"priority", "project"})
    if (has_other_verb and not (has_own_verb or is_led or is_of_a_field)) or (
        has(others, "INDEFINITE") and not fields
    ):
        return None
    if not (is_moved or has_own_verb or is_of_its_day) or has(others, "CANCEL"):
        return None
    if any(_is_past_verb(others, word) for word in others) and not has(others, "MUST_BE"):
        return None
    is_due = (
        when and thing.kind == "task" and (has(others, "MUST_BE") or when.lead in ("for", "until"))
    )
    field = next(iter(fields), "deadline" if is_due else None)
    settled = settle(values, verb or Verb(), field)
    if not (settled and settled.said and thing.kind in settled.kinds):
        return None
    return Step("edit", selection, settled, tone="news", weight=-3)


def _read_news(
    ws: Workspace, selection: Selection, thing: Thing, others: Words, searcher: Searcher
) -> Step | None:
    if has(others, "MUST_BE") or has(others, "NEED") or has(others, "OF ANOTHER"):
        return None
    if thing.kind != "event" and has(others, "IS DONE"):
        return Step("done", selection, tone="news")
    if has(others, "CANCELLED"):
        return Step("cancel", selection, tone="news")
    for word in others if thing.kind != "event" else ():
        is_heard = (
            ws.lang == "en" and verbs.is_same_deed(word.text, "call") and not has(others, "I")
        )
        if _is_past_verb(others, word) and not is_heard:
            done = selection.done_by(word.text)
            if searcher.match(done, FINDERS).sureness is Sureness.SURE:
                return Step("done", done, tone="news")
    return None
