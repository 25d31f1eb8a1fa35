"""Follow one workspace live: its notes, its plans' notes, and what other Tenus do to its state."""

import os
import re
import threading
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path

from watchfiles import watch

from tenu.agents.queries import backlog_folder
from tenu.api.document_reader import DocumentReader
from tenu.api.scheduler import Scheduler
from tenu.api.search_indexer import SearchIndexer
from tenu.backlog.folder import DATABASE
from tenu.calendar.agenda import read_agenda
from tenu.core.errors import FAILURES, describe_failure
from tenu.core.log import Log
from tenu.core.saying import Message, tell_nobody
from tenu.door.running import resume_interrupted
from tenu.door.tidying import tidy_up
from tenu.inbox.consolidation import consolidate_ended
from tenu.index.database import MOST_READ_ALONE
from tenu.plan.days import follow_note
from tenu.plan.situation import HORIZON_DAYS
from tenu.vault.obsidian import SETTINGS_FILES
from tenu.workspace import Workspace

FULL_SCAN_SECONDS = 60
"""Network disks and linked folders send no events, and a system may drop some."""
RETRY_SECONDS = 2
# While someone types in a plan's note, a time may be half written.
PLAN_NOTE_QUIET_SECONDS = 1.5


class Watcher:
    def __init__(self, open: Callable[[], Workspace], log: Log) -> None:
        self.log = log
        self.ready = threading.Event()
        self.stopped = threading.Event()
        self.problem: Message | None = None
        """Why the index may be behind the notes."""
        self.versions = {"notes": 0, "state": 0, "backlog": 0, "notices": 0}
        self.search_indexer = SearchIndexer(open, self.stopped)
        self._documents = DocumentReader(open, log, self.stopped, self.search_indexer.wake)
        self._scheduler = Scheduler(open, log, self.ready, self.stopped)
        self._open = open
        self._plans: dict[date, float] = {}
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def stop(self) -> None:
        """Stop watching, indexing and running jobs, and wait for their threads."""
        self.stopped.set()
        self._thread.join(timeout=5)
        self._documents.join()
        self.search_indexer.join()
        self._scheduler.join()

    def _run(self) -> None:
        try:
            while not self.stopped.is_set():
                try:
                    self._watch()
                except (*FAILURES, RuntimeError) as error:
                    self.log.failure("watcher", error)
                    self.problem = Message("today.stale_index", cause=describe_failure(error))
                    self.ready.set()
                    self.stopped.wait(RETRY_SECONDS)
        except Exception as fault:
            self.log.failure("watcher", fault)
            raise
        finally:
            self.problem = Message("today.not_watching")
            self.ready.set()

    def _watch(self) -> None:
        with self._open() as held:
            root, scanned, seen = held.vault.root, None, None
            batches = watch(
                root,
                watch_filter=None,
                debounce=100,
                step=50,
                rust_timeout=500,
                yield_on_timeout=True,
                stop_event=self.stopped,
                ignore_permission_denied=True,
            )
            for batch in batches:
                paths = {os.path.relpath(path, root).replace(os.sep, "/") for _, path in batch}
                if "." in paths or not root.is_dir():
                    held.index.refresh()
                    return  # The folder itself was moved or mounted again: watch it anew.
                paths = {path for path in paths if _matters(path)}
                # The first scan comes once the watch is set, so that no change falls between them.
                if scanned is None or time.monotonic() - scanned > FULL_SCAN_SECONDS:
                    if held.state_is_damaged:
                        held.close_state()  # It may have been repaired since.
                    self._scan(first=scanned is None)
                    scanned = time.monotonic()
                if paths:
                    self._read(paths)
                self._follow_plans()
                version = held.state.execute("PRAGMA data_version").fetchone()[0]
                self.versions["state"] += version != seen
                seen = version
                self.versions["notices"] = self._scheduler.notices_version
                with suppress(OSError):
                    backlog = Path(backlog_folder(held), DATABASE)
                    self.versions["backlog"] = backlog.stat().st_mtime_ns

    def _scan(self, *, first: bool) -> None:
        with self._open() as ws:
            self.versions["notes"] += ws.index.refresh()
            tidy_up(ws)
            self.problem = None
            self.ready.set()
            if self.search_indexer.problem:
                self.log.failure("search index", self.search_indexer.problem)
            self.search_indexer.wake()
            self._documents.wake()
            today = ws.clock.today()
            self._plans.setdefault(today, 0)
        # Calendars and runs may be slow, and edits must not wait for them.
        threading.Thread(target=self._catch_up, args=(today, first), daemon=True).start()

    def _catch_up(self, today: date, resume: bool) -> None:
        with self.log.catching("catching up"), self._open() as ws:
            if resume:
                resume_interrupted(ws)
            for problem in read_agenda(ws, today, today + timedelta(HORIZON_DAYS)).problems:
                self.log.failure("calendars", problem)
            consolidate_ended(ws, starting=resume)

    def _read(self, paths: Collection[str]) -> None:
        with self._open() as ws:
            settings_changed = any(path.startswith(".obsidian/") for path in paths)
            alone = len(paths) <= MOST_READ_ALONE and not settings_changed
            ws.index.refresh(paths if alone else None)
            self.versions["notes"] += 1
            self.search_indexer.wake()
            if not all(path.endswith(".md") for path in paths):
                self._documents.wake()
            plans = rf"{re.escape(ws.settings.folder)}/Plans/(\d{{4}}-\d\d-\d\d)\.md"
            for match in filter(None, (re.fullmatch(plans, path) for path in paths)):
                with suppress(ValueError):
                    self._plans[date.fromisoformat(match[1])] = time.monotonic()

    def _follow_plans(self) -> None:
        for day, touched in list(self._plans.items()):
            if time.monotonic() - touched > PLAN_NOTE_QUIET_SECONDS:
                del self._plans[day]
                with self._open() as ws:
                    follow_note(ws, day, tell_nobody, only_own=True)


def _matters(path: str) -> bool:
    if path.startswith(".obsidian/"):
        return path.endswith(SETTINGS_FILES)
    return not any(part.startswith(".") for part in path.split("/"))
