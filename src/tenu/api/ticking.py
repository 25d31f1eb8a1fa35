"""The scheduler of a running server. Reminders have their own thread, so no job delays one."""

import threading
from collections.abc import Callable
from contextlib import suppress

from tenu.actions.door import submit
from tenu.actions.reminders import Snooze
from tenu.actions.task_status import CompleteTasks
from tenu.automation.delivery import deliver
from tenu.automation.runner import run_due
from tenu.core.errors import FAILURES
from tenu.missions.passing import make_pass
from tenu.schedules.heartbeat import beat
from tenu.views.notices import list_notices
from tenu.workspace import Workspace

REMINDERS_EVERY_SECONDS = 5
JOBS_EVERY_SECONDS = 20
HUB_EVERY_SECONDS = 20


class Ticker:
    """It looks at the clock often, and never sleeps until a time: a laptop's sleep stops timers."""

    def __init__(
        self, open: Callable[[], Workspace], ready: threading.Event, stopped: threading.Event
    ) -> None:
        self.for_the_app = 0
        """It changes when the app has something new to claim."""
        self._open, self._ready, self._stopped = open, ready, stopped
        loops = (
            (self._remind, REMINDERS_EVERY_SECONDS),
            (self._work, JOBS_EVERY_SECONDS),
            (make_pass, HUB_EVERY_SECONDS),
        )
        self._threads = [
            threading.Thread(target=self._loop, args=each, daemon=True) for each in loops
        ]
        for thread in self._threads:
            thread.start()

    def join(self) -> None:
        for thread in self._threads:
            thread.join(timeout=5)
        with suppress(*FAILURES), self._open() as ws:
            beat(ws.home, 0)

    def _loop(self, work: Callable[[Workspace], object], seconds: float) -> None:
        self._ready.wait()
        while not self._stopped.is_set():
            # The watcher reports a vault or a database that is out of reach.
            with suppress(*FAILURES), self._open() as ws:
                work(ws)
            self._stopped.wait(seconds)

    def _remind(self, ws: Workspace) -> None:
        beat(ws.home, 12 * REMINDERS_EVERY_SECONDS)
        if keys := tuple(notice.key for notice in list_notices(ws, "app")):
            self.for_the_app = hash(keys)
        deliver(ws, self._pressed)

    def _work(self, ws: Workspace) -> None:
        if ws.settings.automatic:
            run_due(ws)

    def _pressed(self, button: str, id: str) -> None:
        with suppress(*FAILURES), self._open() as ws:
            submit(ws, CompleteTasks((id,)) if button == "done" else Snooze(id))
