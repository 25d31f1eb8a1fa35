"""Read a message as a list of steps, and say which of its words were not understood."""

from collections.abc import Sequence
from dataclasses import replace

from tenu.assistant.clauses import Reading
from tenu.assistant.conditions import Conditional, find_conditional, put_under, read_condition
from tenu.assistant.cutting import cut_message, read_once
from tenu.assistant.joining import Understanding, join_pieces
from tenu.assistant.referring import name_people, read_add_it
from tenu.kit.grammar import effort
from tenu.kit.grammar.courtesy import tidy
from tenu.kit.grammar.matching import Match, Searcher, Sureness
from tenu.kit.grammar.parsing import load_grammar
from tenu.kit.grammar.vocabulary import has
from tenu.kit.grammar.words import Words, read_words
from tenu.workspace import Workspace

MOST_NUMBERS = 12


def understand(
    ws: Workspace, message: str, focus: Sequence[str] = (), hidden: Sequence[str] = ()
) -> Understanding:
    """Return the steps that a message asks for.

    `focus` has the keys of what "it" stands for, and `hidden` those of things to pass over.
    """
    load_grammar()
    try:
        with effort.bounded():
            return _read_message(ws, read_words(message), Searcher(ws, focus, hidden))
    except effort.Tangled:
        return Understanding(is_tangled=True)


def _read_message(ws: Workspace, words: Words, searcher: Searcher) -> Understanding:
    whole = read_once(ws, words, searcher)
    if whole and whole.step.is_verbatim:
        return Understanding([whole])
    if sum(word.text[0].isdigit() for word in words) > MOST_NUMBERS:
        raise effort.Tangled
    words = name_people(words, searcher)
    conditional = find_conditional(words)
    found = _read_conditional(ws, conditional, searcher) if conditional else None
    if found or not conditional:
        return found or _read_clauses(ws, words, searcher)
    if (
        not conditional.comes_first
        and whole
        and whole.step.operation in ("add reminder", "add task")
    ):
        return Understanding([whole])  # "Take an umbrella if it rains" has it in its title.
    depending = conditional.after if conditional.comes_first else conditional.before
    readings = _read_clauses(ws, depending, searcher).readings
    if any(each.step.tone != "question" and each.sureness for each in readings):
        return Understanding(condition=conditional.mark + tidy(conditional.after))
    return _read_clauses(ws, words, searcher)


def _read_clauses(ws: Workspace, words: Words, searcher: Searcher) -> Understanding:
    if step := read_add_it(words):
        return Understanding([Reading(step, Match([], Sureness.SURE))])
    return join_pieces(ws, cut_message(ws, words, searcher), searcher)


def _read_conditional(
    ws: Workspace, conditional: Conditional, searcher: Searcher
) -> Understanding | None:
    """Check the condition, and read the steps that then apply."""
    for said, consequence in conditional.list_ways():
        condition = read_condition(ws, said)
        if condition is None:
            continue
        holds = condition.holds(searcher)
        is_negated = has(said, "NEGATION") != has(conditional.mark, "UNLESS")
        holds = holds if holds is None else holds != is_negated
        if holds is False and tidy(conditional.otherwise):
            consequence, holds = conditional.otherwise, True
        about = [thing.key for thing in condition.about(searcher)]
        found = _read_clauses(ws, consequence, Searcher(ws, about) if about else searcher)
        if found.readings and not found.readings[0].step.is_fragment:
            found.readings = [put_under(ws, condition, each) for each in found.readings]
            return replace(found, condition=conditional.mark + tidy(said), holds=holds)
    return None
