"""Create a note, and write in one, from the chat. What follows a colon is kept as it was typed."""

from tenu.core.saying import Message
from tenu.core.text import one_line
from tenu.kit.grammar.rules import Said, rule
from tenu.kit.grammar.steps import Do, Results, Step, Work, make_step, operation
from tenu.kit.grammar.vocabulary import define, is_one
from tenu.kit.grammar.words import Words, unquote
from tenu.kit.replying import Ask, ask_which
from tenu.notes.actions.adding import AddNote
from tenu.notes.actions.sections import AddToNote, ReplaceSection
from tenu.notes.queries import find_notes
from tenu.vault.names import LONGEST_NAME

FOLDER = "Notes"

define("APPEND", "add|append|ajout~")
define("NEW_NOTE", "(create/make/write/take/cré~/écris/prends) [a/une] [new/nouvelle] note")
define("NEW_NOTE", "new note|nouvelle note")
define("OWN", "the|my|la|ma")
define("THIS NOTE", "this [note]|cette [note]")


@rule(
    "sentence",
    'NEW_NOTE ("called|named|titled|about|appelée|intitulée|nommée|sur"? name)?'
    ' (":|saying|that says|qui dit|disant" text)?',
)
def a_new_note(said: Said) -> Step | None:
    """ "Create a note called Ideas: …". "Make a note that…" is a fact or a task."""
    if said.of("name")[:1].folded in ("that", "of", "to", "que"):
        return None
    return make_step("new note", said, is_verbatim=True, weight=4)


@rule(
    "section",
    'OWN? ("section" place | place "section") "of|in|de|dans" note',
    'OWN? ("note" name | name "note")',
)
def a_place_in_a_note(said: Said) -> dict[str, Words] | None:
    """ "The Ideas section of Garden", "la note Jardin"."""
    name, section = said.parts.get("note") or said.of("name"), said.of("place")
    if _has_colon(said.words) or is_one(name[:1], "OWN") or is_one(section[:1], "OWN"):
        return None
    return {"name": name, "place": section}


@rule("note", 'OWN? ("note" name | name "note"?)')
def a_note(said: Said) -> Words | None:
    """A note's name, without the word "note"."""
    name = said.of("name")
    return None if "note" in (name[0].text, name[-1].text) else name


@rule(
    "sentence",
    'APPEND INTO section ":" text',
    "APPEND text INTO section",
    '"replace|remplac~" section "with [:]|by [:]|par [:]|:" text',
)
def write_in_a_note(said: Said) -> Step | None:
    """ "Add a bench to the Ideas section of Garden"."""
    texts = {**said.parts["section"], "text": said.of("text")}
    if "APPEND" not in said and not texts["place"]:
        return None
    name = "append" if "APPEND" in said else "replace"
    return Step(name, texts=texts, is_verbatim=True, weight=6)


@operation("new note", "note")
def add_note(work: Work) -> Results:
    """Create a note."""
    body = _as_typed(work.step.texts.get("text"))
    title = work.step.text("name") or work.request.answers.get("title")
    if title := title or one_line(body)[:LONGEST_NAME]:
        yield Do(AddNote(unquote(title), body, FOLDER))
    else:
        yield Ask("title", Message("chat.what_note"))


@operation("append", "note")
@operation("replace", "note")
def write(work: Work) -> Results:
    """Add to a note, or replace one of its sections."""
    step, request = work.step, work.request
    is_this = request.note and is_one(step.texts["name"], "THIS NOTE")
    chosen = request.note if is_this else request.answers.get("target")
    paths = [chosen] if chosen else find_notes(work.ws, step.text("name"))
    if len(paths) == 1:
        shape = AddToNote if step.operation == "append" else ReplaceSection
        yield Do(shape(paths[0], step.text("place"), unquote(_as_typed(step.texts["text"]))))
    elif paths:
        yield ask_which("target", {path: path for path in paths})
    else:
        yield Message("vault.no_such_note", path=step.text("name"))


def _has_colon(words: Words) -> bool:
    return any(word.text == ":" for word in words)


def _as_typed(words: Words | None) -> str:
    if not words:
        return ""
    follows_colon = words.message[: words[0].start].rstrip(" \n<([*_#-").endswith(":")
    return words.to_the_end if follows_colon else words.as_typed
