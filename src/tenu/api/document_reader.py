"""Read a workspace's documents in a thread of their own, so that a slow one delays nothing else."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from tenu.core.log import Log
from tenu.documents.extraction.extractor import Stopped
from tenu.documents.upkeep import read_documents
from tenu.workspace import Workspace

JOIN_SECONDS = 2


class DocumentReader:
    def __init__(
        self,
        open: Callable[[], Workspace],
        log: Log,
        stopped: threading.Event,
        on_read: Callable[[], None],
    ) -> None:
        """`on_read` is called after each document, so that it can be searched before the next."""
        self._open, self._log, self._on_read = open, log, on_read
        self._stopped, self._woken = stopped, threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def wake(self) -> None:
        """Have the thread look for documents that changed."""
        self._woken.set()

    def join(self) -> None:
        """Wait a moment for the thread to end, once `stopped` is set."""
        self.wake()
        self._thread.join(timeout=JOIN_SECONDS)

    def _run(self) -> None:
        while self._woken.wait() and not self._stopped.is_set():
            self._woken.clear()
            with self._log.catching("documents"), suppress(Stopped), self._open() as ws:
                read_documents(ws, self._announce_each, self._stopped)

    def _announce_each(self, paths: Sequence[str]) -> Iterator[str]:
        for path in paths:
            yield path
            self._on_read()
