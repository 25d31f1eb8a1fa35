"""Check a reading against the classifier, the more strictly the less it rests on.

The grammar finds a task in "play some jazz" and a list in "what's on in Milan?". Words that name
one of the person's things, or that ask for a task or a reminder, need no such check.
"""

from tenu.assistant.clauses import Reading
from tenu.assistant.router import chance_of
from tenu.kit.grammar.courtesy import drop_polite, tidy
from tenu.kit.grammar.fitting import count_nouns_said
from tenu.kit.grammar.matching import Sureness
from tenu.kit.grammar.steps import Step
from tenu.kit.grammar.time_pieces import when_in
from tenu.kit.grammar.vocabulary import count_leading, define, has
from tenu.kit.grammar.words import Words, read_words
from tenu.kit.replying import Request
from tenu.when.quotas import find_quota
from tenu.when.repeat.finding import find_repeat
from tenu.when.schedule_words import spell_repeat

# The least chance that a message asks to add something, by how the grammar came to think so.
IF_ASKED = 0.14
IF_GUESSED_WITH_A_DATE = 0.2
IF_GUESSED = 0.5
# The most chance that a message is only talk, by how plainly it names something.
IF_NOTHING_FITS = 0.5
IF_LOOSE = 0.8
IF_PLAIN = 0.98

_ASKS_FOR_ONE = ("TASK", "TASK_LIST", "REMIND", "REMINDER", "WAKE", "CALENDAR", "MEETING", "ADD")
_OURS = (
    *_ASKS_FOR_ONE,
    "LIST",
    "EVENT",
    "OCCASION",
    "OF OURS",
    "HAVING",
    "NEED",
    "CANCEL",
    "DELETE",
)

define("OF OURS", "reminders|alarms|events|meetings|appointments|plans|busy|free|due|scheduled")
define("OF OURS", "rappels|alarmes|réveils|événements|réunions|programme|libre|occupé|prévus")
define("ERRAND", "buy|pay|renew|fix|repair|pick up|collect|return|prepare|acheter|racheter|payer")
define("ERRAND", "renouveler|réparer|récupérer|rendre|relancer")


def is_trusted(request: Request, reading: Reading, *, is_whole: bool) -> bool:
    """Tell whether a reading may be carried out. `is_whole` says that no words were left."""
    step, selection = reading.step, reading.step.selection
    words = read_words(request.text)
    if selection is None:
        return not step.operation.startswith("add ") or _may_add(request, step, words)
    if selection.is_pronoun and request.focus:
        return True
    talk = chance_of(request.text, "conversation")
    if reading.sureness <= Sureness.CLOSE:
        is_ticking = step.operation == "done" and step.tone == "order" and has(words, "DONE")
        return is_ticking or (bool(selection.kinds) and talk < IF_NOTHING_FITS)
    if step.operation not in ("list", "describe"):
        return (
            reading.sureness > Sureness.LOOSE
            or step.tone == "order"
            or talk < IF_LOOSE
            or bool(reading.match.covers_title)
        )
    said = [word for term in selection.names for word in term.words]
    counts = (count_nouns_said(thing, said) for thing in reading.match.things)
    if any(met and met * 2 >= nouns for met, nouns in counts) and talk < IF_PLAIN:
        return True
    if selection.is_loose or reading.sureness is Sureness.LOOSE or not is_whole:
        return talk < IF_LOOSE
    return bool(selection.having("name", "person", "state")) or talk < IF_PLAIN


def has_a_word_of_ours(request: Request) -> bool:
    """Tell whether a message speaks of tasks, events or one's own days at all."""
    words = read_words(request.text)
    is_of_own_days = has(words, "ONESELF") and when_in(request.ws, request.text) is not None
    return is_of_own_days or any(has(words, name) for name in _OURS)


def _may_add(request: Request, step: Step, words: Words) -> bool:
    is_named = any(has(words, name) for name in (*_ASKS_FOR_ONE, "EVENT"))
    if is_named and step.tone == "order":
        return True
    if step.operation == "add task" and request.follows_an_addition:
        return True
    if step.operation == "add task" and count_leading(step.texts["text"], "ERRAND"):
        return chance_of(request.text, "conversation") < IF_PLAIN
    text = words.text
    if step.operation == "add task" and find_quota(text):
        return True  # Nothing but a routine is said with "3 times a week", and it is only offered.
    is_dated = when_in(request.ws, text) or find_repeat(spell_repeat(text))
    asked = tidy(words)
    if drop_polite(asked)[:1].folded in ("add", "ajoute") or (
        is_dated and count_leading(asked, "NEED")
    ):
        return chance_of(request.text, "conversation") < IF_PLAIN
    least = IF_ASKED
    if step.tone == "guess":
        least = IF_GUESSED_WITH_A_DATE if is_dated else IF_GUESSED
    return chance_of(request.text, "add") >= least
