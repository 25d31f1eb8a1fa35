"""What differs between two week plans, for someone who is about to move a sitting."""

import datetime
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from tenu.plan.odds.wording import is_hurt
from tenu.plan.plan import Block
from tenu.plan.queries.week import Week
from tenu.plan.situation import HORIZON_DAYS
from tenu.workspace import Workspace

MOST_MOVES_NAMED = 4


@dataclass(frozen=True)
class Consequence:
    kind: Literal["risk", "saved", "finish", "capacity", "moved", "rescheduled"]
    """`risk`: a deadline is missed, or by more, or its odds fall.
    `saved`: one is met again. `finish`: one is still
    met, and ends on another day. `rescheduled`: the task's own line changes."""
    text: str


def compare_deadlines(ws: Workspace, before: Week, after: Week) -> Iterator[Consequence]:
    """Give the deadlines that fail, are saved, lose their odds, or end on another day."""
    former = {(each.task_id, each.due): each for each in before.deadlines}
    for now in after.deadlines:
        was = former.get((now.task_id, now.due), now)
        said = ws.say("plan.deadline", title=now.title, due=now.due, outlook=now.outlook)
        if now.short_min > was.short_min:
            yield Consequence("risk", said)
        elif is_hurt(was.odds, now.odds):
            yield Consequence("risk", ws.say("plan.deadline_with_odds", **vars(now)))
        elif was.short_min and not now.short_min:
            yield Consequence("saved", said)
        elif was.finish and now.finish and was.finish.date() != now.finish.date():
            is_shown = (now.due - before.days[0].date).days < HORIZON_DAYS
            if is_shown and not now.short_min:
                yield Consequence("finish", said)


def compare_days(
    ws: Workspace, target: tuple[datetime.date, datetime.time], before: Week, after: Week
) -> Iterator[Consequence]:
    """Give the blocks that move, other than the one that was put at `target`."""

    def places(week: Week) -> dict[tuple[str | None, datetime.datetime], Block]:
        blocks = (block for day in week.days for block in day.blocks)
        return {(b.task_id, b.start): b for b in blocks if b.task_id and not b.suggested}

    old, new = places(before), places(after)
    left = {id for id, start in old if (id, start) not in new}
    come = [
        block
        for (id, start), block in new.items()
        if (id, start) not in old and id in left and (start.date(), start.time()) != target
    ]
    for block in come[:MOST_MOVES_NAMED]:
        said = ws.say(
            "plan.effect_moved", title=block.title, day=block.start.date(), at=block.start
        )
        yield Consequence("moved", said)
    if more := len(come[MOST_MOVES_NAMED:]):
        yield Consequence("moved", ws.say("plan.effect_more", n=more))
