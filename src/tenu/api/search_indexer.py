"""Keep a workspace's search index up to date, in a thread that nothing waits for."""

import threading
from collections.abc import Callable

from tenu.core.errors import FAILURES, describe_failure
from tenu.core.saying import Message
from tenu.search.upkeep import make_vectors, read_changes
from tenu.workspace import Workspace

SLICE_SECONDS = 2


class SearchIndexer:
    def __init__(self, open: Callable[[], Workspace], stopped: threading.Event) -> None:
        self.problem: Message | None = None
        self._open, self._stopped, self._woken = open, stopped, threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def wake(self) -> None:
        """Have the thread look for notes to read and vectors to make."""
        self._woken.set()

    def join(self) -> None:
        """Wait a moment for the thread to end, once `stopped` is set."""
        self.wake()
        self._thread.join(timeout=SLICE_SECONDS)

    def _run(self) -> None:
        while self._woken.wait() and not self._stopped.is_set():
            self._woken.clear()
            try:
                with self._open() as ws:
                    self._catch_up(ws)
            except FAILURES as error:
                self.problem = describe_failure(error)

    def _catch_up(self, ws: Workspace) -> None:
        """It gives way when woken, to start again with the notes and settings as they now are."""
        if not read_changes(ws, SLICE_SECONDS):
            self.wake()
            return
        for _ in make_vectors(ws):
            self.problem = None
            if self._woken.is_set():
                return
        self.problem = None
