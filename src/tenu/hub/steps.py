"""Do a mission's next step. Doing it again, after a crash, repeats none that was finished."""

from dataclasses import replace

import sqlalchemy as sa

from tenu.core.errors import TenuError, TooLarge
from tenu.hub.hub import Hub
from tenu.hub.missions import advance, keep_text, read_texts
from tenu.hub.skills import finish, list_steps, make_prompt
from tenu.hub.tables import missions
from tenu.llm.models import Models
from tenu.wire.missions import UNFINISHED, Input, from_wire


class _Meter:
    tokens = 0

    def add(self, job: str, tokens: int) -> None:
        self.tokens += tokens

    def by_job(self) -> dict[str, int]:
        return {"write": self.tokens}


def take_step(hub: Hub, id: str) -> bool:
    """Run a mission's next step, and tell whether the worker should call again."""
    with hub.engine.begin() as db:
        queued = missions.c.status == "Queued"
        advance(hub, db, id, "started", queued, status="Running", started_at=hub.stamp())
        row, kept = db.execute(sa.select(missions).filter_by(id=id)).first(), read_texts(db, id)
    if not row or row.status not in UNFINISHED:
        return False
    if not (recipe := hub.skills.get(row.skill_name)):
        return fail(hub, id, "skill_gone")
    given, done, meter = from_wire(Input, kept["input"]), row.step_count, _Meter()
    steps = list_steps(recipe, given)
    if len(steps) <= done:
        return fail(hub, id, "no_step")
    prompt = make_prompt(steps, given, [kept[f"step {n}"] for n in range(done)])
    spent = row.tokens_spent + row.tokens_abandoned
    left = hub.settings.hub_most_tokens - spent
    if prompt.tokens + prompt.most_tokens > left:
        return fail(hub, id, "token_ceiling")
    try:
        # A cut answer is asked for again with more room, which must stay under the ceiling.
        output = Models(replace(hub.settings, llm_budget=left), meter).chat("write", prompt)
    except TenuError as error:
        code = "input_too_long" if isinstance(error, TooLarge) else "model_failed"
        return fail(hub, id, code, error.message.text(hub.settings.lang), meter.tokens)

    last, tokens = done + 1 == len(steps), missions.c.tokens_spent + meter.tokens
    with hub.engine.begin() as db:
        not_done_yet = missions.c.step_count == done
        if not advance(hub, db, id, "step", not_done_yet, step_count=done + 1, tokens_spent=tokens):
            _abandon(db, id, meter.tokens)
        elif last:
            keep_text(db, id, "result", finish(output, given))
            return not advance(hub, db, id, "completed", status="Completed")
        else:
            keep_text(db, id, f"step {done}", output)
    return True


def fail(hub: Hub, id: str, code: str, message: str | None = None, tokens: int = 0) -> bool:
    """Mark a mission as failed, and count its wasted tokens. Return False: no step follows."""
    with hub.engine.begin() as db:
        if advance(hub, db, id, "failed", status="Failed", error_code=code) and message:
            keep_text(db, id, "error", message)
        _abandon(db, id, tokens)
    return False


def _abandon(db: sa.Connection, id: str, tokens: int) -> None:
    wasted = missions.c.tokens_abandoned + tokens
    db.execute(missions.update().filter_by(id=id).values(tokens_abandoned=wasted))
