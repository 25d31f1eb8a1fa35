"""Answer a message that the grammar could not read, from its route alone. Any change is a card."""

from dataclasses import replace

from tenu.assistant import conversation
from tenu.assistant.acting import act
from tenu.assistant.clauses import Reading, is_a_sentence
from tenu.assistant.gist import names_a_task
from tenu.assistant.joining import Understanding
from tenu.assistant.running import run_steps
from tenu.assistant.the_day import tell_today
from tenu.conversations.queries import Route
from tenu.core.saying import Message
from tenu.kit.grammar import courtesy
from tenu.kit.grammar.courtesy import tidy
from tenu.kit.grammar.matching import Match, Searcher, Sureness
from tenu.kit.grammar.selection import Kind, Term, read_selection
from tenu.kit.grammar.steps import Do, Step
from tenu.kit.grammar.values import Values
from tenu.kit.grammar.verbs import starts_with_verb
from tenu.kit.grammar.vocabulary import count_leading, define, has, strip_leading
from tenu.kit.grammar.words import Words, read_words
from tenu.kit.replying import Parts, Request
from tenu.memory.phrases import remember_fact
from tenu.memory.statements import find_fact
from tenu.notes.actions.adding import AddNote
from tenu.notes.phrases import FOLDER
from tenu.tasks.phrases.adding import is_work_itself
from tenu.tasks.phrases.new_things import read_new
from tenu.vault.names import LONGEST_NAME

LONGEST_TITLE_WORDS = 9
LONGEST_LEAD = 5
LONGEST_NAME_WORDS = 3
_KINDS: dict[str, Kind] = {"task": "task", "reminder": "reminder", "calendar": "event"}
_STEPS: dict[Route, str] = {
    "briefing": "briefing",
    "schedule": "list jobs",
    "time": "timer help",
    "step_plan": "plan in steps",
    "web_search": "web search",
}

define("NOTING", "note|write|jot|save|keep|idea|memo|not~|écris|écrire|gard~|idée|mémo|enregistr~")
define("NOT IN A TITLE", "it|ça|ce|me|moi|if|si|no")


def answer_by_route(request: Request, route: Route) -> Parts:
    """Do what can safely be done for a message of which only the subject is known."""
    words = courtesy.drop_polite(tidy(read_words(request.text)))
    domain, _, kind = route.partition(".")
    if kind == "add":
        yield from _offer_to_add(request, words, _KINDS[domain])
    elif kind == "list":
        yield from _list(request, words, _KINDS[domain])
    elif kind == "change":
        yield Message("chat.how_to_change")
    elif route == "day_plan":
        yield from tell_today(request)
    elif route == "shell":
        yield Message("outside.how_to_run" if request.terminal else "outside.terminal_only")
    elif route == "note" and (fact := find_fact(words.text)):
        yield from remember_fact(request, fact)
    elif route == "note" and has(words[:LONGEST_LEAD], "NOTING"):
        yield from act(
            request, Do(AddNote(words.text[:LONGEST_NAME], request.text.strip(), FOLDER))
        )
    elif route in _STEPS:
        yield from _run(request, Step(_STEPS[route], texts={"text": words}))
    else:
        yield from conversation.answer(request)


def _offer_to_add(request: Request, words: Words, kind: Kind) -> Parts:
    """A title that is still a sentence would be wrong, so Tenu then says how to ask."""
    words = strip_leading(words, "NEED")
    if not (kind == "task" and is_work_itself(words)):
        words = strip_leading(strip_leading(words, "CREATE"), "BOOK")
    if not 0 < len(words) <= 2 * LONGEST_TITLE_WORDS:
        yield Message("chat.how_to_add")
        return
    title = read_words(read_new(request.ws, words, kind, Values()).task.title)
    is_junk = count_leading(title, "SMALL") or has(title, "REMINDER") or has(title, "TASK")
    is_junk = (
        is_junk or has(title, "CALENDAR") or names_a_task(request.ws, words, Searcher(request.ws))
    )
    is_junk = (
        is_junk
        or title.has_comma
        or any(has(title, name) for name in ("NOT IN A TITLE", "OF A REQUEST"))
    )
    is_junk = is_junk or is_a_sentence(title)
    is_an_order = any(count_leading(title, name) for name in ("VERB", "CANCEL", "DELETE", "INVITE"))
    is_junk = (
        is_junk
        or is_an_order
        or not (starts_with_verb(title.text) or len(title) <= LONGEST_NAME_WORDS)
    )
    is_a_title = 0 < len(title) <= LONGEST_TITLE_WORDS and not is_junk
    if is_a_title and not courtesy.is_question(words):
        yield from _run(request, Step(f"add {kind}", texts={"text": words}))
    else:
        yield Message("chat.how_to_add")


def _list(request: Request, words: Words, kind: Kind) -> Parts:
    selection = read_selection(request.ws, words, in_question=True)
    terms = selection.having("period", "state")
    if kind != "event" or not terms:
        terms.append(Term("kind", (), kind))
    known = replace(selection, terms=tuple(terms), is_pronoun=False, excepted=None, listed=())
    yield from _run(request, Step("list", known, tone="question"))


def _run(request: Request, step: Step) -> Parts:
    return run_steps(request, Understanding([Reading(step, Match([], Sureness.SURE))]))
