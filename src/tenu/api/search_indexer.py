"""Keep a workspace's search index up to date, in a thread that nothing waits for."""

import threading
from collections.abc import Callable

from tenu.api.woken_thread import WokenThread
from tenu.core.errors import FAILURES, describe_failure
from tenu.core.saying import Message
from tenu.search.upkeep import make_vectors, read_changes
from tenu.workspace import Workspace

SLICE_SECONDS = 2


class SearchIndexer(WokenThread):
    def __init__(self, open: Callable[[], Workspace], stopped: threading.Event) -> None:
        self.problem: Message | None = None
        self._open = open
        super().__init__(stopped)

    def _work(self) -> None:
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
