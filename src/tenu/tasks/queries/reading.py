"""The query that says which words of a phrase were read as what."""

from collections.abc import Collection
from dataclasses import dataclass

from tenu.core.errors import Invalid, TooLarge
from tenu.core.saying import Message
from tenu.door.catalogue import query
from tenu.door.submitting import rehearse
from tenu.index.task import Task
from tenu.kit.phrases import Cut
from tenu.tasks.actions.writing import LONGEST_TITLE, AddTask, describe_task
from tenu.tasks.phrase import NewTask, Reading, study_phrase
from tenu.workspace import Workspace

_NAMED = {
    "tasks.has_estimate_min": "tasks.read_as_length",
    "tasks.has_context": "tasks.read_as_context",
}


@dataclass(frozen=True)
class PhrasePart:
    words: str
    start: int
    """It and `end` count the code points of the reading's `text`."""
    end: int
    fields: list[str]
    """The task's fields that these words gave."""
    meaning: str


@dataclass(frozen=True)
class PhraseReading:
    text: str
    """The phrase on one line, with single spaces."""
    title: str
    parts: list[PhrasePart]
    problem: str | None
    """Why adding the phrase would be refused."""
    unclear: str | None
    """The words that the problem is about, which `keep` can give to the title."""
    fields: NewTask | None
    """The body that adds just this task. Beside a problem, it is a whole but unlikely reading."""
    task: Task | None


@query("task.reading", "GET /tasks/reading")
def read_parts(ws: Workspace, text: str, keep: tuple[str, ...] = ()) -> PhraseReading:
    """Say which words of a phrase are read as what. The words in `keep`, which may be repeated,
    stay in the title. Nothing is written."""
    if len(text) > LONGEST_TITLE:
        raise TooLarge("tasks.title_too_long", most=LONGEST_TITLE)
    reading = study_phrase(text, ws.clock.wall(), ws.conventions, keep=keep)
    doubt = reading.doubt
    problem = doubt.cause.text(ws.lang) if doubt else None
    fields, task = None, None
    if doubt is None or doubt.may_be_meant:
        try:
            (task,) = rehearse(ws, AddTask(**vars(reading.task))).outcome.details["tasks"]
            fields = reading.task
        except Invalid as error:
            problem = error.message.text(ws.lang)
    # What was guessed of the words in doubt is not shown as a reading.
    cuts = [cut for cut in reading.cuts if fields or not _is_doubted(reading, cut)]
    return PhraseReading(
        text=reading.text,
        title=task.title if task else reading.task.title,
        parts=[_describe_part(ws, reading, cut) for cut in cuts],
        problem=problem,
        unclear=doubt.words if doubt else None,
        fields=fields,
        task=task,
    )


def _is_doubted(reading: Reading, cut: Cut) -> bool:
    if reading.doubt is None:
        return False
    start = reading.text.find(reading.doubt.words)
    return start < cut.end and cut.start < start + len(reading.doubt.words)


def _describe_part(ws: Workspace, reading: Reading, cut: Cut) -> PhrasePart:
    values = {name: value for name, value in vars(reading.task).items() if value}
    values.pop("title", None)
    names: Collection[str] = [name for name in cut.fields if name in values]
    if "repeat" in names or not names:
        # A series' first day comes from its rule, and has no words of its own.
        claimed = {name for each in reading.cuts for name in each.fields}
        names = [*names, *(name for name in values if name not in claimed)]
    said = describe_task(NewTask("", **{name: values[name] for name in names}), ws)
    # Beside its own words, a bare "2h" or "@desk" would explain nothing.
    said = [Message(_NAMED.get(message.key, message.key), **message.values) for message in said]
    meaning = ", ".join(message.text(ws.lang) for message in said)
    return PhrasePart(reading.text[cut.start : cut.end], cut.start, cut.end, list(names), meaning)
