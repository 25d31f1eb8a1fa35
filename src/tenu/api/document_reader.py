"""Read a workspace's documents in a thread of their own, so that a slow one delays nothing else."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from tenu.api.woken_thread import WokenThread
from tenu.core.log import Log
from tenu.documents.extraction.extractor import Stopped
from tenu.documents.upkeep import read_documents
from tenu.workspace import Workspace


class DocumentReader(WokenThread):
    def __init__(
        self,
        open: Callable[[], Workspace],
        log: Log,
        stopped: threading.Event,
        on_read: Callable[[], None],
    ) -> None:
        """`on_read` is called after each document, so that it can be searched before the next."""
        self._open, self._log, self._on_read = open, log, on_read
        super().__init__(stopped)

    def _work(self) -> None:
        with self._log.catching("documents"), suppress(Stopped), self._open() as ws:
            read_documents(ws, self._announce_each, self._stopped)

    def _announce_each(self, paths: Sequence[str]) -> Iterator[str]:
        for path in paths:
            yield path
            self._on_read()
