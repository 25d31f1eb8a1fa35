"""Five weeks of a freelancer, with a real calendar server, a real mailbox and an agent."""

import asyncio
from datetime import date, datetime, time, timedelta

import pytest

from bench.month_life import MONTREAL, Person, live
from tenu.mcp.server import Server

ILL, AWAY, BACK, ARMISTICE = (date(2026, *day) for day in [(10, 20), (10, 23), (11, 9), (11, 11)])
IN_MONTREAL = date(2026, 10, 29)
WEEKEND_BEFORE_THE_SITE = (date(2026, 10, 24), date(2026, 10, 25))
"""An earlier deadline, an illness and a holiday leave the site no margin without it."""


def spans(plan, kind):
    blocks = [block for block in plan["blocks"] if block["kind"] == kind]
    return [tuple(datetime.fromisoformat(b[bound]) for bound in ("start", "end")) for b in blocks]


def check_the_plan(today):
    """What holds of any plan that a sensible person would follow."""
    plan = today["plan"]
    assert (today["errors"], today["alerts"], today["risks"]) == ({}, [], [])
    assert plan["planned_min"] <= max(plan["capacity_min"] - plan["events_min"], 0)
    assert len(spans(plan, "task")) <= 7
    for start, end in spans(plan, "task"):
        assert time(9) <= start.time() <= time(20)
        assert start.weekday() < 5 or start.date() in WEEKEND_BEFORE_THE_SITE
        assert start.utcoffset() == datetime.fromisoformat(today["now"]).utcoffset()
        assert not [event for event in spans(plan, "event") if event[0] < end and start < event[1]]
    assert not [task for task in today["priorities"] if task["waiting"] or task["someday"]]


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_a_month(tenu, notes, on_radicale, imap, lang):
    def run(now, arguments):
        tenu.set(now=now.isoformat(), tz=now.tzinfo.key)
        result = tenu.run(*arguments)
        return result.code, result.out, result.err

    def call_tool(now, name, arguments):
        assert not asyncio.run(Server({}).call_tool(name, arguments)).is_error

    on_the_phone = []

    def watch(alex, moment):
        if (alex.now.date(), moment) == (IN_MONTREAL, "morning"):
            midnight = datetime.combine(IN_MONTREAL, time(), MONTREAL)
            found = on_radicale.calendar("Plan").search(
                event=True, start=midnight, end=midnight + timedelta(1)
            )
            events = [each.icalendar_component for each in found]
            on_the_phone.extend((e.start, e.end) for e in events if isinstance(e.start, datetime))

    tenu.set(lang=lang, automatic="true")
    alex = Person(run, call_tool, notes.root, on_radicale, imap, lang, watch)
    live(alex)

    # The two that fell due while Alex was away are done on the first day back.
    missed = {name: each.done_on for name, each in alex.promises.items() if not each.is_kept}
    assert missed == {"cover": BACK, "canteen": BACK}

    for today in alex.mornings.values():
        check_the_plan(today)
    for day in (AWAY, ARMISTICE):
        assert (spans(alex.mornings[day]["plan"], "task"), alex.decisions[day].total()) == ([], 0)
    assert alex.decisions[ILL] == {"card": 1}
    assert sorted(on_the_phone) == spans(alex.mornings[IN_MONTREAL]["plan"], "task") != []

    asked = [count.total() for count in alex.decisions.values()]
    assert max(asked) < 10
    assert sum(asked) <= 3 * len(asked)

    assert [day for day, today in alex.mornings.items() if today["coming_back"]] == [BACK]
    back = alex.mornings[BACK]["coming_back"]
    assert (back["since"], back["missed_count"], back["cards_count"]) == ("2026-10-30", 1, 3)
    assert len(back["long_work"]) == 1
    assert alex.mornings[BACK]["inbox"]["count"] == 0

    untouched = [path for path, text in alex.story["notes"].items() if "📅" not in text]
    for path in (path for path in untouched if not path.startswith("Clients")):
        assert notes[path] == alex.story["notes"][path]
