"""Durable execution on DBOS, which stores what it is given: so it is given only ids."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from uuid import uuid4

import sqlalchemy as sa
from dbos import DBOS, SetWorkflowID

from tenu.hub.hub import Hub
from tenu.hub.missions import enforce_retention
from tenu.hub.steps import fail, take_step
from tenu.hub.tables import missions, workers

QUEUE = "missions"
WORKFLOW_VERSION = "1"
"""DBOS resumes only workflows of its own version, by default a digest of their source."""
BEAT_SECONDS = 1
SWEEP_EVERY_BEATS = 10
_log = logging.getLogger(__name__)


@contextmanager
def running(hub: Hub, *, working: bool) -> Iterator[Callable[[str], None]]:
    """Run DBOS within the block, and yield the function that queues a mission.

    Queuing one twice does nothing more. Only a process that is `working` runs missions.
    """
    # On SQLite there is one worker, whose own missions DBOS takes up again when it starts.
    me = str(uuid4()) if hub.on_postgres else "only"
    DBOS(
        config={
            "name": "tenu-hub",
            "system_database_url": hub.url_of("dbos"),
            "application_version": WORKFLOW_VERSION,
            "executor_id": me,
            "log_level": "WARNING",
        }
    )

    @DBOS.step(name="step", retries_allowed=True, max_attempts=8)
    def step(id: str) -> bool:
        try:
            return take_step(hub, id)
        except Exception as error:  # noqa: BLE001  Its words might quote the mission.
            _log.warning("Mission %s met a %s", id, type(error).__name__)
            if isinstance(error, sa.exc.OperationalError):
                raise ConnectionError from None
            return fail(hub, id, "internal")

    @DBOS.workflow(name="mission")
    def mission(id: str) -> None:
        while step(id):
            pass

    def enqueue(id: str) -> None:
        with SetWorkflowID(id):
            DBOS.enqueue_workflow(QUEUE, mission, id)

    watch, stopped = _Watch(hub, me, enqueue), threading.Event()
    watch.beat()
    DBOS.listen_queues([QUEUE] if working else [])
    DBOS.launch()
    DBOS.register_queue(
        QUEUE, worker_concurrency=hub.settings.hub_at_once, polling_interval_sec=0.1
    )
    threading.Thread(target=watch.run, args=(stopped,), daemon=True).start()
    try:
        yield enqueue
    finally:
        stopped.set()
        DBOS.destroy()


class _Watch:
    """DBOS has no failover of its own. Each process counts its beats, and watches the others'.

    No two clocks are compared, as the machines may disagree.
    """

    def __init__(self, hub: Hub, me: str, enqueue: Callable[[str], None]) -> None:
        self._hub, self._me, self._enqueue = hub, me, enqueue
        self._seen: dict[str, tuple[int, float]] = {}

    def run(self, stopped: threading.Event) -> None:
        beats = 0
        while not stopped.is_set():
            try:
                self.beat()
                self._take_over()
                if beats % SWEEP_EVERY_BEATS == 0:
                    self._sweep()
            except Exception as error:  # noqa: BLE001  The database may be back at the next beat.
                _log.warning("The watch met a %s", type(error).__name__)
            beats += 1
            stopped.wait(BEAT_SECONDS)

    def beat(self) -> None:
        one_more = workers.update().filter_by(id=self._me).values(beats=workers.c.beats + 1)
        with self._hub.engine.begin() as db:
            if not db.execute(one_more).rowcount:
                db.execute(workers.insert().values(id=self._me))

    def _take_over(self) -> None:
        engine, now = self._hub.engine, time.monotonic()
        with engine.connect() as db:
            counts = db.execute(sa.select(workers.c.id, workers.c.beats)).all()
        former, self._seen = self._seen, {}
        for id, beats in counts:
            has_moved = id not in former or former[id][0] != beats
            self._seen[id] = (beats, now) if has_moved else former[id]
        for id, (beats, since) in self._seen.items():
            if now - since < self._hub.settings.hub_lost_seconds:
                continue
            # One watcher wins this, and the others start their wait again.
            claim = workers.update().filter_by(id=id, beats=beats).values(beats=beats + 1)
            with engine.begin() as db:
                won = db.execute(claim).rowcount
            if won:
                if left := DBOS.list_workflows(status="PENDING", executor_id=id):
                    DBOS.resume_workflows([each.workflow_id for each in left], queue_name=QUEUE)
                with engine.begin() as db:
                    db.execute(workers.delete().filter_by(id=id, beats=beats + 1))

    def _sweep(self) -> None:
        """A mission may have been stored just before a crash, or have outlasted its retries."""
        hub = self._hub
        enforce_retention(hub)
        with hub.engine.connect() as db:
            going = db.scalars(sa.select(missions.c.id).filter_by(completed_at=None)).all()
        workflows = DBOS.list_workflows(workflow_ids=[*going]) if going else ()
        known = {each.workflow_id: each.status for each in workflows}
        for id in going:
            if id not in known:
                self._enqueue(id)
            elif known[id] in ("ERROR", "MAX_RECOVERY_ATTEMPTS_EXCEEDED"):
                fail(hub, id, "internal")
        if ended := DBOS.list_workflows(status=["SUCCESS", "ERROR"], limit=500, load_input=False):
            ids = (each.workflow_id for each in ended)
            DBOS.delete_workflows([id for id in ids if id not in going])
