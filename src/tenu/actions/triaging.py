"""Turn inbox items into cards."""

from functools import cached_property

from tenu.actions.door import submit
from tenu.actions.events import USUAL_MINUTES, AddEvent
from tenu.actions.inbox import DiscardItem, MarkTriaged
from tenu.actions.memory import Remember
from tenu.actions.notes import LONGEST_NAME, AddNote
from tenu.actions.policy import Origin
from tenu.actions.queue import request
from tenu.actions.remembering import offer_fact
from tenu.actions.targets import name_day
from tenu.actions.task_writing import AddTask, describe_task
from tenu.core.errors import TenuError, TooLarge
from tenu.core.files import digest
from tenu.core.messages import Message
from tenu.inbox.likeness import Titles, propose_folder
from tenu.inbox.triage import Suggestion, triage
from tenu.tasks.tables import OPEN
from tenu.views.cards import WAITING
from tenu.views.inbox import Item, find_item
from tenu.workspace import Workspace


class Triager:
    """It keeps what one run needs for all of its items."""

    def __init__(self, ws: Workspace, run: str) -> None:
        self._ws, self._run, self._with_model = ws, run, bool(ws.settings.llm_url)

    def triage_item(self, id: str) -> None:
        """Doing this again makes no second card for a sentence that waits, or was approved."""
        ws = self._ws
        item = find_item(ws, id)
        captured = item.captured_at.replace(tzinfo=None)
        by_rule = triage(item.text, captured, ws.conventions)
        suggestions: list[tuple[Suggestion, Origin]] = [(each, "triage") for each in by_rule]
        suggestions += [(each, "model") for each in self._ask_model(item, by_rule)]
        with ws.lock():
            sql = f"SELECT id FROM cards WHERE item = :id AND (status = 'approved' OR {WAITING})"
            live = {
                row[0][:7] for row in ws.state.execute(sql, {"id": id, "now": ws.clock.stamp()})
            }
            for found, origin in suggestions:
                stem = (
                    "c" + digest(f"{id} {found.type} {found.quote} {found.task.title}".encode())[:6]
                )
                if stem not in live:
                    self._queue(item, found, stem + digest(self._run.encode())[:3], origin)
            submit(ws, MarkTriaged(id), "triage")

    def _ask_model(self, item: Item, found: list[Suggestion]) -> list[Suggestion]:
        """If it fails, the run says so, and goes on by rules."""
        ws = self._ws
        if not self._with_model or found[0].type == "discard":
            return []
        from tenu.inbox.suggesting import suggest_more

        captured = item.captured_at.replace(tzinfo=None)
        try:
            return [*suggest_more(ws.models, item.text, captured, ws.conventions, found)]
        except TenuError as error:
            self._with_model = isinstance(error, TooLarge)
            said = ws.say("inbox.rules_only", cause=error.message)
            sql = "UPDATE runs SET error = ? WHERE number = ?"
            ws.state.execute(sql, (said, self._run.removeprefix("run")))
            return []

    def _queue(self, item: Item, found: Suggestion, id: str, origin: Origin) -> None:
        about = {"id": id, "run": self._run, "item": item.id, "quote": found.quote}
        if found.type == "fact":
            offer_fact(self._ws, Remember(found.task.title, source="capture"), origin, **about)
            return
        action, summary = self._action_for(item, found)
        parts = [summary]
        twin = self._titles.likely_twin(found.task.title) if isinstance(action, AddTask) else None
        parts += [Message("cards.likely_twin", id=twin[0], title=twin[1])] if twin else []
        request(
            self._ws,
            action,
            origin,
            type=found.type,
            summary=self._ws.say("log.sentences", parts=parts),
            duplicate_of=twin[0] if twin else None,
            **about,
        )

    def _action_for(self, item: Item, found: Suggestion) -> tuple[object, Message]:
        task = found.task
        if found.type == "discard":
            return DiscardItem(item.id), Message("cards.discard", title=task.title)
        if found.type == "note":
            title = (
                task.title
                if len(task.title) <= LONGEST_NAME
                else task.title[:LONGEST_NAME].rpartition(" ")[0]
            )
            note = AddNote(
                title or task.title[:LONGEST_NAME],
                item.text,
                propose_folder(item.text, self._folders),
            )
            return note, Message("cards.note", title=note.title, folder=note.folder)
        what = describe_task(task, self._ws)
        if found.type == "event" and task.due:
            minutes = task.estimate_min or USUAL_MINUTES
            event = AddEvent(
                task.title, task.due, task.due_time, minutes=minutes, repeat=task.repeat
            )
            what[0] = Message("calendar.on_day", day=name_day(task.due, self._ws))
            return event, Message("cards.event", title=task.title, what=what)
        key = (
            "cards.reminder"
            if found.type == "reminder"
            else "cards.task"
            if what
            else "cards.bare_task"
        )
        return AddTask(**vars(task)), Message(key, title=task.title, what=what)

    @cached_property
    def _titles(self) -> Titles:
        return Titles(self._ws.index.rows(f"SELECT id, title FROM tasks WHERE {OPEN}"))

    @cached_property
    def _folders(self) -> list[str]:
        paths = (
            path.rpartition("/")[0] for (path,) in self._ws.index.rows("SELECT path FROM notes")
        )
        own = self._ws.settings.folder
        return sorted({folder for folder in paths if folder and not folder.startswith(own)})
