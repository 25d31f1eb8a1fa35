"""Part "if C, A", "A if C" or "A unless C" into a condition and what depends on it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from tenu.assistant.clauses import Reading
from tenu.kit.grammar import courtesy
from tenu.kit.grammar.courtesy import tidy
from tenu.kit.grammar.parsing import parse
from tenu.kit.grammar.periods import read_moment
from tenu.kit.grammar.steps import Condition
from tenu.kit.grammar.time_pieces import when_in
from tenu.kit.grammar.vocabulary import (
    count_leading,
    define,
    find,
    has,
    is_one,
    strip_leading,
    without,
)
from tenu.kit.grammar.words import Words, read_words
from tenu.workspace import Workspace

_OPENINGS = ("VERB", "CANCEL", "DELETE", "RENAME", "FINISH", "REMIND", "CREATE", "BOOK", "BLOCK")

define(
    "IF",
    "if|in case|provided [that]|as long as|assuming|si|s'il|se il|au cas où|à condition que"
    "|sous réserve que|pourvu que",
)
define("IF SO", "if (so/yes)|si oui")
define("ASKS IF I AM", "am i|est-ce que|suis-je")
define("THEN AND THERE", "[on] that day|at that time|ce jour-là|à ce moment-là|à cette heure-là")
define("UNLESS", "unless|sauf si|sauf s'il|à moins que")
define("ELSE", "otherwise|else|if not ,|or else|sinon|autrement")
define("ASKS WHETHER", "check|see|ask|know|out|voir|demander|vérifier|savoir|me|moi")
define("NOT IN A CONDITION", "not|no|never|nothing|yet|already|still|ne|pas|jamais|rien|aucun")
define("NOT IN A CONDITION", "aucune|encore|toujours|déjà")


class Conditional(NamedTuple):
    before: Words
    mark: Words
    """The "if" or the "unless"."""
    after: Words
    otherwise: Words

    @property
    def comes_first(self) -> bool:
        """Whether the condition opens its sentence."""
        return not tidy(self.before) or self.before[-1].text in (".", "!", "?")

    def list_ways(self) -> Iterator[tuple[Words, Words]]:
        """Yield the words that may be the condition, with those that then depend on it."""
        if not self.comes_first:
            yield self.after, self.before
            return
        after = self.after
        cuts = [at for at in range(1, len(after)) if after[at].text in (",", "then", "alors")]
        for at in range(1, len(after)):
            is_polite = count_leading(after[at:], "POLITE") > 1
            if is_polite or any(count_leading(after[at:], name) for name in _OPENINGS):
                cuts.append(at)
        yield from ((after[:at], after[at:]) for at in cuts)


def find_conditional(words: Words) -> Conditional | None:
    """Return a message parted at its "if", unless that is a courtesy or a supposition."""
    words = courtesy.drop_greetings(words)
    kept = {
        at for name in ("FILLER", "POLITE") for span in find(words, name) for at in range(*span)
    }
    marks = [span for span in (*find(words, "UNLESS"), *find(words, "IF")) if span[0] not in kept]
    if words[:1].folded == "should" and has(words[1:2], "TIME_WORD"):
        marks = [(0, 1)]  # "Should Friday be free, …"
    if not marks or courtesy.is_supposed(words):
        return None
    first, stop = min(marks)
    if is_one(words[first : stop + 1], "IF SO"):  # The question before it is the condition.
        asked = strip_leading(tidy(words[:first]), "ASKS IF I AM")
        return Conditional(words[:0], words[first:stop], asked + words[stop + 1 :], words[:0])
    stop -= words[stop - 1].text == "il"
    end, rest = next((span for span in find(words, "ELSE") if span[0] > stop), (len(words),) * 2)
    found = Conditional(words[:first], words[first:stop], words[stop:end], words[rest:])
    return None if has(found.before[-1:], "ASKS WHETHER") else found


def read_condition(ws: Workspace, said: Words) -> Condition | None:
    """Return the condition that some words state, less their negation."""
    words = courtesy.drop_fillers(said)
    for first, stop in reversed(find(words, "NOT IN A CONDITION")):
        is_nothing = words[first].text in ("nothing", "rien")
        kept = [words[first]._replace(text="anything")] if is_nothing else []
        words = words.keeping([*words[:first], *kept, *words[stop:]])
    conditions: list[Condition] = parse(ws, words, "condition") if words else []
    return next(iter(conditions), None)


def put_under(ws: Workspace, condition: Condition, reading: Reading) -> Reading:
    """Lend a step the person and the time that its condition names."""
    step = reading.step
    if condition.when and step.operation == "add task" and step.tone == "guess":
        text = step.texts["text"]
        if count := count_leading(text, "BOOK"):  # What is booked at a free time is an event.
            step = replace(step, operation="add event", texts={"text": text[count:]})
    texts = {**step.texts, "person": condition.person} if condition.person else step.texts
    values = replace(step.values, if_free=condition.is_own_time)
    if (condition.when and step.operation in ("add event", "add task")) or (
        condition.when and step.operation == "add reminder" and has(texts["text"], "THEN AND THERE")
    ):
        texts = {
            **texts,
            "text": _with_when(ws, without(texts["text"], "THEN AND THERE"), condition.when),
        }
    elif condition.when and step.operation == "edit" and not values.said:
        values = replace(values, when=read_moment(ws, condition.when))
    return reading._replace(step=replace(step, texts=texts, values=values))


def _with_when(ws: Workspace, text: Words, lent: Words) -> Words:
    own, usual = when_in(ws, text.text), when_in(ws, lent.text)
    if not own:
        return text + lent
    return (
        read_words(f"{usual.date} {text.text}") if usual and usual.dated and not own.dated else text
    )
