"""Ask for help, take a change back, and have a text rewritten."""

from tenu.conversations.store import read_turns
from tenu.core.saying import Message
from tenu.core.text import fold, one_line
from tenu.door.actions.undo import Undo
from tenu.door.receipts import Receipt, read_receipt
from tenu.kit.grammar.steps import Do, Results, Work, operation, phrase
from tenu.kit.grammar.vocabulary import define
from tenu.kit.replying import Ask, Progress
from tenu.llm.prompts import Prompt
from tenu.notes.actions.adding import AddNote
from tenu.notes.queries import list_passages
from tenu.vault.note import note_name
from tenu.workspace import Workspace

define(
    "UNDO",
    """(undo/revert/reverse) [that/it/this/the last change/the last one/the last action/the
    last thing]|take (that/it) back|put it back|(défais/défaire/défaites) [ça/le]
    |reviens en arrière|retour en arrière
    |annul~ (la dernière action/la dernière modification/ce que tu viens de faire)""",
)

phrase("help", '"[/] (help/aide) [me/moi]|what can you do|que (sais/peux)-tu faire"', weight=9)
phrase("undo", "UNDO", weight=9)
phrase(
    "rewrite",
    '"(rewrite/réécris/réécrire/reformul~) [this/ceci/ce texte]"'
    ' ("(with/using/as/avec/selon) [the/my/le/mon] [template/modèle]" name "template"?)? ":" text',
    is_verbatim=True,
    weight=6,
)


@operation("help", "conversation")
def give_help(work: Work) -> Results:
    """Give examples."""
    yield Message("chat.help")


@operation("undo", "conversation")
def undo(work: Work) -> Results:
    """Undo the changes of this conversation's latest reply that still stands."""
    for turn in reversed(read_turns(work.ws.state, work.request.conversation)):
        if standing := list_standing(work.ws, turn.details):
            yield from (Do(Undo(receipt.id), is_alone=True) for receipt in reversed(standing))
            return
    yield Message("chat.nothing_to_undo")


def list_receipts(ws: Workspace, details: dict[str, list[str]]) -> list[Receipt]:
    """Return the receipts of a stored reply, and of its cards wherever they were approved."""
    ids = [*details.get("receipts", ())]
    sql = """SELECT 'r' || number FROM receipts WHERE finished AND action = 'card.approve'
        AND json_extract(details, '$.card') = ? ORDER BY number DESC LIMIT 1"""
    for card in details.get("proposals", ()):
        ids += [id for (id,) in ws.state.execute(sql, (card,)) if id not in ids]
    return [read_receipt(ws, id) for id in ids]


def list_standing(ws: Workspace, details: dict[str, list[str]]) -> list[Receipt]:
    """Return those of them that can still be undone."""
    receipts = list_receipts(ws, details)
    return [r for r in receipts if r.undoable and r.action not in ("log.undo", "card.reject")]


@operation("again", "conversation")
@operation("topic", "conversation", ("task", "reminder", "event"))
def ask_what_to_do(work: Work) -> Results:
    """Say that a thing was named, and nothing that should become of it."""
    yield Message("chat.how_to_change")


@operation("ask value", "task.change", ("task", "reminder", "event"))
def ask_value(work: Work) -> Results:
    """Ask what a field should become."""
    yield Ask("value", Message("chat.to_what", title=work.things[0].title))


@operation("rewrite", "note")
def rewrite(work: Work) -> Results:
    """The model's version is never said as Tenu's words: it waits in a card, with the original."""
    ws, text = work.ws, work.step.texts["text"].to_the_end
    folder = f"{ws.settings.folder}/Templates/"
    sql = "SELECT path FROM notes WHERE substr(path, 1, length(?1)) = ?1 ORDER BY path"
    templates = {path: note_name(path) for (path,) in ws.for_model.index.rows(sql, (folder,))}
    name = fold(work.step.text("name")).removesuffix(" template")
    named = (path for path, title in templates.items() if fold(title) == name)
    if not (path := work.request.answers.get("target") or next(named, None)):
        question = Message(
            "chat.which_template" if templates else "chat.no_template", folder=folder
        )
        yield Ask("target", question, templates) if templates else question
        return
    yield Progress(Message("chat.writing"))
    instructions = "\n".join(passage.text for passage in list_passages(ws.for_model, path))
    prompt = Prompt(
        f"{instructions}\n\nAnswer with the rewritten text alone.", text, most_tokens=1000
    )
    written = ws.models.chat("write", prompt)
    body = ws.say("chat.both_versions", new=written, old=text, name=note_name(path))
    note = AddNote(one_line(text)[:40], body, f"{ws.settings.folder}/Rewrites")
    yield Do(note, about={"quote": written}, by_model=True)
