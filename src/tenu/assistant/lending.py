"""Let one clause lend another what it leaves unsaid: a day, a time or a title."""

from dataclasses import replace

from tenu.assistant.clauses import is_a_sentence
from tenu.assistant.cutting import says_what
from tenu.kit.grammar.parsing import find_parts
from tenu.kit.grammar.selection import Selection, read_selection
from tenu.kit.grammar.steps import Step
from tenu.kit.grammar.time_pieces import when_in
from tenu.kit.grammar.values import Values
from tenu.kit.grammar.vocabulary import has, is_one
from tenu.kit.grammar.words import Words
from tenu.workspace import Workspace


def with_period_of(earlier: Step, step: Step) -> Step:
    """In "clear Thursday, cancel whatever is in the calendar", both are Thursday's."""
    own, period = step.selection, earlier.selection.period if earlier.selection else None
    if (
        not (own and period and own.is_plural)
        or own.is_pronoun
        or own.having("name", "person", "period", "state")
    ):
        return step
    return replace(step, selection=own.during(period))


def with_words_of(ws: Workspace, remark: Words | None, step: Step) -> Step:
    """In "Ann's wedding on the 31st: block 9 to 1", what to add and its day come first."""
    if remark is None or not step.operation.startswith("add "):
        return step
    text, told = step.texts["text"], when_in(ws, remark.text)
    own = when_in(ws, text.text)
    if not (says_what(text) or is_a_sentence(remark)):
        return replace(step, texts={**step.texts, "text": remark + text}, tone="news")
    is_undated = told and told.dated and not (own and own.dated)
    return replace(step, tone="news") if is_undated and step.tone == "order" else step


def with_time_of(ws: Workspace, remark: Words | None, step: Step) -> Step:
    """In "Yann prefers tomorrow at 10, move the call", the call moves to then."""
    if remark is None or step.operation != "edit" or step.values.said or has(remark, "NEGATION"):
        return step
    whens = find_parts(ws, remark, "value", lambda values: bool(values.when and values.when.hour))
    return replace(step, values=whens[0].meaning, tone="news") if len(whens) == 1 else step


def with_days_of(ws: Workspace, remark: Words | None, step: Step) -> Step:
    """In "I'm out on Thursday, cancel my meetings", the meetings are Thursday's."""
    selection = step.selection
    if remark is None or selection is None or selection.names or step.tone == "question":
        return step
    period = read_selection(ws, remark, in_question=True).period
    if not (period and period.days) or (selection.period and selection.period.days):
        return step
    if selection.is_pronoun:
        everything = Selection(remark, is_plural=True).during(period)
        return replace(step, selection=everything) if is_one(selection.said, "ALL THERE") else step
    whole = period.joined_with(selection.period) if selection.period else period
    return replace(step, selection=selection.during(whole))


def with_leading(step: Step, leading: Values) -> Step:
    """Apply the "tomorrow" of "tomorrow, cancel the standup"."""
    if step.selection is None:
        return replace(step, values=leading.updated_by(step.values)) if leading.said else step
    if not leading.when or step.selection.period or step.selection.is_pronoun:
        return step
    return replace(step, selection=step.selection.during(leading.when.as_period()))
