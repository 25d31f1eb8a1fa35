"""Make a day's plan. The same situation always gives the same plan."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime

from tenu.agenda.event import at_minute
from tenu.core.messages import Message, say
from tenu.planning.overload import measure_overload
from tenu.planning.plan import Block, LeftOut, LeftOutCount, Plan, Situation
from tenu.planning.ranking import make_rank
from tenu.planning.reasons import why_claimed, why_left_out, why_ranked, why_suggested
from tenu.planning.routine import Slot
from tenu.planning.standing import sort_out
from tenu.planning.suggestions import MOST_FROM_ONE_NOTE, MOST_SUGGESTIONS, find_suggestions
from tenu.planning.timetable import Timetable, overlap, without
from tenu.tasks.task import Task
from tenu.when.timed import DAY, to_minutes

# Past these, left-out tasks are counted and not named.
MOST_NAMED_CLAIMS = 100
LARGEST_NAMED_GROUP = 25


def plan_day(situation: Situation, named: Callable[[str], bool] | None = None) -> Plan:
    """`named` picks, by id, the left-out tasks to name, in place of the usual choice."""
    day = _Day(situation)
    claims = sorted(day.standings.claims, key=make_rank(situation))
    unplaced = day.place_claims(claims)
    overload = measure_overload(situation, day.standings, unplaced, day.table.room)
    day.suggest(overloaded=bool(unplaced))
    held = {code: tasks for code, tasks in day.standings.held.items() if tasks}
    return Plan(
        date=situation.day,
        status="proposed",
        capacity_min=day.table.capacity,
        events_min=day.table.events_min,
        planned_min=sum(block.minutes for block in day.blocks),
        blocks=tuple(sorted([*day.given_blocks(), *day.blocks], key=lambda b: (b.start, b.end))),
        left_out=tuple(day.name_left_out(named)),
        left_out_counts=tuple(
            LeftOutCount(code, len(tasks), say(situation.lang, f"reasons.count_{code}"))
            for code, tasks in sorted(held.items(), key=lambda group: (-len(group[1]), group[0]))
        ),
        overload=overload,
    )


class _Day:
    def __init__(self, situation: Situation) -> None:
        self.situation = situation
        self.table = Timetable(situation, situation.day)
        self.standings = sort_out(situation)
        self.blocks: list[Block] = []
        self._clashes: dict[str, Message] = {}

    def place_claims(self, claims: Sequence[Task]) -> list[Task]:
        """Place tasks that have a time, then the others in order. Give those that do not fit."""
        placed = set()
        movable = []
        for task in claims:
            slot = self._fixed_slot(task)
            if slot is None or slot.end <= self.table.now:
                movable.append(task)
            elif clash := self.table.clash(slot):
                name = clash.label or self._label(clash)
                self._clashes[task.id] = Message("reasons.out_clash", at=task.due_time, name=name)
            elif task.minutes <= self.table.budget:
                fixed = Message("reasons.fixed", at=task.due_time)
                self._book(task, [slot], [fixed, *why_claimed(task, self.situation)])
                placed.add(id(task))
        for task in movable:
            if slots := self._fit(task):
                missed = self._fixed_slot(task) and Message("reasons.was_fixed", at=task.due_time)
                self._book(
                    task, slots, [*why_claimed(task, self.situation), *filter(None, [missed])]
                )
                placed.add(id(task))
        unplaced = [task for task in claims if id(task) not in placed]
        for task in unplaced:
            self.standings.held["clash" if task.id in self._clashes else "no_room"].append(task)
        return unplaced

    def suggest(self, *, overloaded: bool) -> None:
        held, from_note = self.standings.held, Counter[str]()
        for source, tasks in find_suggestions(self.situation, self.standings).items():
            if overloaded or from_note.total() == MOST_SUGGESTIONS:
                held["no_spare_time" if overloaded else "enough_suggested"] += tasks
                continue
            for task in sorted(tasks, key=make_rank(self.situation)):
                if from_note.total() == MOST_SUGGESTIONS:
                    held["enough_suggested"].append(task)
                elif from_note.get(task.path) == MOST_FROM_ONE_NOTE:
                    held["enough_from_note"].append(task)
                elif slots := self._fit(task):
                    self._book(task, slots, [why_suggested(source, task)], suggested=True)
                    from_note[task.path] += 1
                else:
                    held["no_spare_time"].append(task)

    def given_blocks(self) -> Iterator[Block]:
        """Give the blocks that the plan has to work around."""
        lang, shape = self.situation.lang, self.table.shape
        for event, slot in self.table.events:
            reason = say(lang, "reasons.event", source=event.source)
            yield Block("event", event.title, *self._times(slot), None, reason, event.source)
        for slot in (*shape.lunch, *shape.protected):
            if slot in shape.protected or any(overlap(slot, hours) for hours in shape.hours):
                title, reason = slot.label or self._label(slot), say(lang, "reasons.protected")
                yield Block("protected", title, *self._times(slot), None, reason, "routine")

    def name_left_out(self, named: Callable[[str], bool] | None) -> Iterator[LeftOut]:
        rank, day = make_rank(self.situation), self.situation.day
        groups = sorted(self.standings.held.items(), key=lambda g: (g[0] != "no_room", g[0]))
        for code, tasks in groups:
            if named:
                tasks = [task for task in tasks if named(task.id)]
            elif code in ("no_room", "clash"):
                tasks = tasks[:MOST_NAMED_CLAIMS]
            elif len(tasks) > LARGEST_NAMED_GROUP:
                due = [task for task in tasks if task.due and task.due <= day]
                tasks = sorted(due, key=rank)[:LARGEST_NAMED_GROUP]
            for task in sorted(tasks, key=rank):
                clash = self._clashes.get(task.id)
                reasons = [clash] if clash else why_left_out(code, task, self.situation)
                yield LeftOut(task.id, task.title, self._say(reasons), code)

    def _fixed_slot(self, task: Task) -> Slot | None:
        if task.due_time is None or (task.scheduled or task.due) != self.situation.day:
            return None
        start = to_minutes(task.due_time)
        return Slot(start, start + task.minutes)

    def _fit(self, task: Task) -> list[Slot]:
        """Keep demanding work to focus hours and out of tired ones, where the day allows."""
        if task.minutes > self.table.budget:
            return []
        shape = self.table.shape
        demanding = task.priority in ("highest", "high") or task.minutes >= 60
        unfocused = without([Slot(0, DAY)], shape.focus) if shape.focus else []
        tired = shape.low_energy if task.energy == "high" else ()
        return self.table.fit(task.minutes, tired, unfocused if demanding else shape.focus)

    def _book(
        self, task: Task, slots: list[Slot], reasons: list[Message], *, suggested: bool = False
    ) -> None:
        assumed = not (task.estimate_min or task.left_min)
        reasons += why_ranked(task, self.situation)
        reasons += [Message("reasons.assumed", minutes=task.minutes)] * assumed
        reason = self._say(reasons)
        for part, slot in enumerate(slots, start=1):
            self.table.take(slot._replace(label=task.title))
            title = task.title + (f" ({part}/{len(slots)})" if len(slots) > 1 else "")
            block = Block("task", title, *self._times(slot), task.id, reason, task.source)
            self.blocks.append(
                replace(block, assumed=assumed, suggested=suggested, part=part, parts=len(slots))
            )

    def _times(self, slot: Slot) -> tuple[datetime, datetime]:
        day, zone = self.situation.day, self.situation.now.tzinfo
        return at_minute(day, slot.start, zone), at_minute(day, slot.end, zone)

    def _label(self, slot: Slot) -> str:
        key = "plan.lunch" if slot in self.table.shape.lunch else "plan.protected"
        return say(self.situation.lang, key)

    def _say(self, reasons: Iterable[Message]) -> str:
        return ", ".join(reason.text(self.situation.lang) for reason in reasons)
