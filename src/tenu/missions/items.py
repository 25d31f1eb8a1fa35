"""What a mission can be given. Listing reads titles and sizes; `read_item` alone reads content."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import get_args
from uuid import NAMESPACE_URL, uuid5

from tenu.conversations.queries import list_conversations
from tenu.conversations.store import StoredTurn, read_turns
from tenu.core.errors import NotFound
from tenu.core.text import count_units, size_and_version
from tenu.index.reading import read_note
from tenu.index.tables import OPEN
from tenu.memory.queries.facts import list_facts
from tenu.notes.queries import read_indexed
from tenu.vault.private import public_text
from tenu.wire.missions import LONGEST_ITEM, ItemType, Skill
from tenu.workspace import Workspace

MOST_OFFERED = 50
_FOLDERS = {"template": "Templates", "session": "Rewrites"}


@dataclass(frozen=True)
class OfferedItem:
    type: ItemType
    key: str
    title: str
    size: int
    version: str

    @property
    def id(self) -> str:
        """An id that tells the hub nothing of the item, unlike its path."""
        return str(uuid5(NAMESPACE_URL, f"tenu:{self.type}:{self.key}"))

    @property
    def folder(self) -> str:
        """The folder of its note, if it is one."""
        return self.key.rpartition("/")[0]

    @property
    def fits(self) -> bool:
        """Whether it is short enough to be sent."""
        return self.size <= LONGEST_ITEM


def list_items(ws: Workspace, skill: Skill) -> list[OfferedItem]:
    """Return the latest public items of each type that a skill takes.

    A type that this version does not know is ignored.
    """
    types = (type for type in get_args(ItemType) if type in skill.declared_input_types)
    return [item for type in types for item in _list(ws.shared, type)]


def takes_items(skill: Skill) -> bool:
    """Tell whether a skill takes any type of item that this version knows."""
    return any(type in skill.declared_input_types for type in get_args(ItemType))


def read_item(ws: Workspace, item: OfferedItem) -> tuple[str, str] | None:
    """Return an item's text and version as they now are, or `None` if it has gone."""
    ws, text = ws.shared, None
    if item.type == "assistantChat":
        text = _transcript(read_turns(ws.state, item.key))
        return (text, str(count_units(text))) if text else None
    if item.type == "memory":
        text = next((f"{f.heading}: {f.text}" for f in list_facts(ws) if f.id == item.key), None)
    elif item.type == "todo":
        for (path,) in ws.index.rows("SELECT path FROM tasks WHERE id = ?", (item.key,)):
            reading = read_note(read_indexed(ws, path), ws.conventions, ws.clock.today())
            titles = {task.id: task.title for task in reading.tasks}
            text = (titles | reading.with_sub_lines).get(item.key)
    else:
        try:
            path = read_indexed(ws, item.key).path
        except NotFound:
            return None
        # As the index measured it: with its private lines left out, and not blank.
        text = public_text(ws.privacy, read_indexed(ws.whole, path))
    return None if text is None else (text, size_and_version(text)[1])


def _list(ws: Workspace, type: ItemType) -> Iterator[OfferedItem]:
    latest = f"DESC LIMIT {MOST_OFFERED}"
    if type == "assistantChat":
        yield from islice(_list_conversations(ws), MOST_OFFERED)
    elif type == "memory":
        facts = sorted(list_facts(ws), key=lambda fact: str(fact.date or ""))
        for fact in reversed(facts[-MOST_OFFERED:]):
            yield OfferedItem(
                type, fact.id, fact.text[:100], *size_and_version(f"{fact.heading}: {fact.text}")
            )
    elif type == "todo":
        sql = f"""SELECT id, title, size, version FROM tasks LEFT JOIN sizes USING (path, id)
            WHERE {OPEN} ORDER BY since DESC, line {latest}"""
        for id, title, size, version in ws.index.rows(sql):
            yield OfferedItem(
                type, id, title, *((size, version) if version else size_and_version(title))
            )
    else:
        folders = {each: f"{ws.settings.folder}/{name}/" for each, name in _FOLDERS.items()}
        among = " AND ".join(
            f"instr(path, :{each}) {'=' if each == type else '!='} 1" for each in folders
        )
        sql = f"""SELECT path, name, size, version FROM notes JOIN sizes USING (path)
            WHERE id IS NULL AND size AND {among} ORDER BY modified {latest}"""
        yield from (OfferedItem(type, *row) for row in ws.index.rows(sql, folders))


def _list_conversations(ws: Workspace) -> Iterator[OfferedItem]:
    for conversation in list_conversations(ws):
        if size := count_units(_transcript(read_turns(ws.state, conversation.id))):
            yield OfferedItem("assistantChat", conversation.id, conversation.title, size, str(size))


def _transcript(turns: Iterable[StoredTurn]) -> str:
    return "\n".join(f"{turn.role}: {turn.text}" for turn in turns)
