"""Look in the notes too, when the grammar takes a question for one about tasks or events.

"When does my passport expire?" finds the task "Passport photos", and the answer is in a note.
"""

from collections.abc import Callable

from tenu.assistant.joining import Understanding
from tenu.assistant.quoting import choose_quotes, fits_well, quote_hits
from tenu.core.saying import Message
from tenu.core.stems import count_words_in
from tenu.index.line import read_line
from tenu.kit.grammar.matching import Sureness
from tenu.kit.grammar.vocabulary import define, has
from tenu.kit.grammar.words import read_words
from tenu.kit.replying import Ask, Part, Parts, Request
from tenu.search.queries import search
from tenu.search.question import FRAMING_WORDS
from tenu.search.scoring import Hit

SEARCH_SECONDS = 2
"""An answer about tasks does not wait for a whole vault to be read."""
_PLAINLY_OURS = ("TASK", "TASK_LIST", "REMINDER", "CALENDAR", "LIST", "OF OURS")
_NOT_FOUND = "chat.nothing_fits"

define("OF THE PAST", "did|was|were|had|ai-je|a-t-on|j'ai|on a|était|étaient|avait")


def may_be_about_notes(request: Request, found: Understanding) -> bool:
    """Tell whether a message only asks, and names no list, no calendar and no day to come."""
    words = read_words(request.text)
    if (found.readings and found.unread) or any(has(words, name) for name in _PLAINLY_OURS):
        return False
    for step in (reading.step for reading in found.readings):
        if step.operation not in ("list", "describe") or step.selection is None:
            return False
        if step.selection.is_pronoun or (step.selection.period and not has(words, "OF THE PAST")):
            return False
    return True


def with_notes(request: Request, run: Callable[[Request], Parts], found: Understanding) -> Parts:
    """Give the answer of `run`, after any passage that accounts for more of the question."""
    parts = [*run(request)]
    if any(isinstance(part, Ask) for part in parts):
        yield from parts
        return
    ws = request.ws
    told = [part for part in parts if not _is_not_found(part)]
    said = " ".join(part.text(ws.lang) for part in told if isinstance(part, Message))
    hits = search(ws.for_model, request.text, 10, "chat", patience=SEARCH_SECONDS).hits
    if said:
        hits = [hit for hit in hits if not _is_only_tasks(hit)]
    if said and _is_plainly_read(found):
        hits = [hit for hit in hits if fits_well(hit) and _adds_to(said, hit)]
    chosen = choose_quotes(hits)
    if any(map(fits_well, chosen)):
        yield from quote_hits(ws, chosen)
        yield from told
        return
    # With only a near miss in the notes, it still matters that no task or event fits.
    yield from parts
    if chosen:
        yield from quote_hits(ws, chosen)


def _is_plainly_read(found: Understanding) -> bool:
    """Tell whether the grammar accounted for every word, and is sure of what they name."""
    is_loose = any(each.step.selection and each.step.selection.is_loose for each in found.readings)
    return not is_loose and all(each.sureness > Sureness.LOOSE for each in found.readings)


def _is_not_found(part: Part) -> bool:
    return isinstance(part, Message) and part.key == _NOT_FOUND


def _is_only_tasks(hit: Hit) -> bool:
    return all(read_line(line) for line in hit.text.split("\n"))


def _adds_to(said: str, hit: Hit) -> bool:
    """Tell whether a passage has a word of the question that the answer lacks."""
    matched = [each.word for each in hit.reasons if each.place not in ("date", "project", "answer")]
    words = [word for word in matched if word not in FRAMING_WORDS]
    return count_words_in(words, said) < len(words)
