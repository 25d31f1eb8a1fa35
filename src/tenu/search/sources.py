"""What is searched: the notes of the task index, the memory note, conversations and documents."""

import sqlite3
from dataclasses import dataclass

from tenu.conversations.store import CONVERSATION, list_stamps, read_searchable
from tenu.core.errors import TenuError
from tenu.documents.passages import DocumentSource
from tenu.index.database import Index
from tenu.memory.facts import read_fact
from tenu.search.dating import Days
from tenu.search.entries import About, describe
from tenu.search.index import Entry
from tenu.vault.folder import Vault
from tenu.vault.note import Note, note_name
from tenu.vault.passages import Passage, read_passages
from tenu.vault.private import Privacy, find_private
from tenu.vault.scan import is_document
from tenu.vault.time_notes import is_log


@dataclass(frozen=True)
class Sources:
    index: Index
    vault: Vault
    state: sqlite3.Connection
    memory_path: str
    privacy: Privacy
    documents: DocumentSource

    def revision(self) -> str:
        """Return a text that changes whenever any source may have."""
        turns = self.state.execute("SELECT count(*), max(rowid) FROM turns").fetchone()
        # Forgetting changes turns in place, and has a receipt.
        receipt = self.state.execute("SELECT max(number) FROM receipts").fetchone()[0]
        files = f"{self.index.revision()} {self.documents.revision()}"
        return f"{files} {turns[0]} {turns[1]} {receipt} {self.memory_path}"

    def stamps(self) -> dict[str, str]:
        """Return, by the path of each source, a text that changes when that source does."""
        stamp = "stamp || coalesce(digest, '') || (path = ?)"
        sql = f"SELECT path, {stamp} FROM notes WHERE name NOT NULL"
        stamps = dict(self.index.rows(sql, (self.memory_path,))) | self.documents.stamps()
        return stamps | {k: f"{v} {self.privacy}" for k, v in list_stamps(self.state).items()}

    def read(self, path: str) -> list[Entry]:
        """Return the passages of a note or a conversation, with the private ones marked."""
        if is_document(path):
            return self._read_document(path)
        if not path.lower().endswith(".md"):
            return self._read_conversation(path)
        try:
            note = self.vault.read(path)
        except (TenuError, OSError):
            note = None  # The task index names it among the problems.
        # Each row of the time log repeats a task's title, and would come before the task itself.
        return self._read_note(note) if note and not is_log(note) else []

    def _read_document(self, path: str) -> list[Entry]:
        return [
            Entry(passage.page, "document", "", passage.text, passage.title, passage.private)
            for passage in self.documents.read(path)
        ]

    def _read_conversation(self, path: str) -> list[Entry]:
        title, turns = read_searchable(self.state, path.removeprefix(CONVERSATION))
        entries = []
        for number, text in turns:
            private = self.privacy.may_be_in(f"{title} {text}")  # It may quote any note.
            for passage in read_passages(Note.decode(path, text.encode())):
                entries.append(Entry(number, "conversation", title, passage.written, "", private))
        return entries

    def _read_note(self, note: Note) -> list[Entry]:
        passages = read_passages(note) or [Passage(1, 1, (), note_name(note.path))]
        known = self.index.rows("SELECT day, project FROM notes WHERE path = ?", (note.path,))
        about = About(*known[0]) if known else About()
        entries = describe(note, passages, about, find_private(self.privacy, note))
        if note.path == self.memory_path:
            return [*map(_as_fact, entries, passages)]
        return entries


def _as_fact(entry: Entry, passage: Passage) -> Entry:
    """A fact stands alone: it is no part of a list, and its note's name says nothing of it."""
    if not (fact := read_fact(passage)):
        return entry
    days = Days(fact.date, fact.date) if fact.date else None
    alone = Entry(entry.line, "memory", entry.heading, fact.text, entry.heading, entry.private)
    return alone._replace(section=fact.section, days=days, names=entry.names)
