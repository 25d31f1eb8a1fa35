"""A thread that does one round of work each time that it is woken."""

import threading
from abc import ABC, abstractmethod

JOIN_SECONDS = 2


class WokenThread(ABC):
    def __init__(self, stopped: threading.Event) -> None:
        """The thread starts at once, and works only when woken."""
        self._stopped, self._woken = stopped, threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def wake(self) -> None:
        """Have the thread look for work."""
        self._woken.set()

    def join(self) -> None:
        """Wait a moment for the thread to end, once `stopped` is set."""
        self.wake()
        self._thread.join(timeout=JOIN_SECONDS)

    @abstractmethod
    def _work(self) -> None:
        """Do one round."""

    def _run(self) -> None:
        while self._woken.wait() and not self._stopped.is_set():
            self._woken.clear()
            self._work()
