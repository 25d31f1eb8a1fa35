"""Counting the tasks that can only fill spare time gives the plan that loading them would."""

import os
import random
from datetime import date, datetime, timedelta

import pytest

from tenu.plan import gathering
from tenu.plan.day_view import plan_day
from tenu.plan.queries.day import make_proposal
from tenu.plan.scheduler.scheduling import make_schedule
from tenu.plan.situation import Terms
from tenu.plan.stored import read_agreed
from tenu.tasks.finding import open_tasks

DAY = date(2026, 10, 9)


def write_vault(notes, rng, *, due_soon):
    """Write plain tasks on each side of every limit, some of them parents."""
    for number in range(16):
        path = f"{rng.choice(['Notes', 'Notes', 'Notes', 'Old', 'Projects'])}/N{number}.md"
        lines = []
        for n in range(25):
            fields = ["", "", "", "", "[est:: 20m]", "🔼", "🔽", f"📅 {DAY + timedelta(90)}"]
            if rng.random() < due_soon:
                fields = [f"📅 {DAY + timedelta(ahead)}" for ahead in (-1, 0, 0, 13, 89)]
            lines.append(f"- [ ] {rng.choice(['Word', 'Two words'])}{n} {rng.choice(fields)}")
            if rng.random() < 0.03:
                lines.append("    - [ ] A part")
        notes[path] = "\n".join(lines) + "\n"
        written = datetime(2026, 10, 9, 12) - timedelta(rng.choice([14, 15]))
        os.utime(notes.root / path, (written.timestamp(),) * 2)


@pytest.mark.parametrize("due_soon", [0, 0.01, 0.2], ids=["idle", "light", "overloaded"])
@pytest.mark.parametrize("seed", range(3))
def test_counting_changes_no_proposal(tenu, notes, ws, monkeypatch, seed, due_soon):
    rng = random.Random(seed)
    write_vault(notes, rng, due_soon=due_soon)
    ws.index.refresh()
    ids = [task.id for task in rng.sample(open_tasks(ws.index, DAY), 5)]
    notes["Later.md"] = f"- [ ] Then ⛔ {ids[0]},{ids[1]} 📅 2026-10-12\n"
    if seed:
        tenu("ignore", "Old")
    ws.index.refresh()
    terms = Terms(included=[ids[2]], dropped=[ids[3]], deferred={ids[4]: DAY + timedelta(3)})

    def check(**options):
        counted = make_proposal(ws, DAY, terms, **options)
        with monkeypatch.context() as patch:
            patch.setattr(gathering, "load_tasks", lambda *_: (open_tasks(ws.index, DAY), {}))
            assert make_proposal(ws, DAY, terms, **options) == counted
        return counted.plan

    check(adjusted=True, against=check(adjusted=False))
    tenu("plan")
    tenu("plan", "validate", "--no-deferrals")
    ws.index.refresh()
    check(adjusted=True, against=read_agreed(ws.state, DAY).plan)
    assert gathering.gather_situation(ws, DAY).unloaded


def test_tasks_that_can_only_fill_spare_time_are_counted_and_not_loaded(notes, ws):
    notes["A.md"] = "- [ ] All day [est:: 7h] 📅 2026-10-09\n" + "- [ ] Far 📅 2027-03-01\n" * 40
    ws.index.refresh()
    situation = gathering.gather_situation(ws, DAY)
    plan = plan_day(make_schedule(situation), DAY)
    counts = {group.code: group.count for group in plan.left_out_counts}
    assert [task.title for task in situation.tasks] == ["All day"]
    assert counts == {"no_spare_time": 40}
