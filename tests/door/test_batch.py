"""Several changes as one: all or none, with one card, one receipt and one undo."""

import json
from dataclasses import dataclass
from datetime import date, time

import pytest

from tenu.calendar.actions.events import AddEvent, DeleteEvent, EditEvent
from tenu.core.errors import TenuError
from tenu.core.saying import Message
from tenu.door.actions.batch import AddingBatch, batch
from tenu.door.actions.cards import ApproveCard
from tenu.door.actions.undo import Undo
from tenu.door.cards import Card
from tenu.door.catalogue import ACTIONS, Action, Outcome
from tenu.door.queue import decide, propose, request
from tenu.door.submitting import submit
from tenu.inbox.actions.captures import DiscardItem
from tenu.memory.actions.forgetting import Forget
from tenu.outside.actions import SearchWeb
from tenu.plan.actions.closing import ClosePlan
from tenu.plan.actions.days_off import SetDaysOff
from tenu.plan.actions.postponing import PostponeTasks
from tenu.profile.actions import Ignore
from tenu.review.gathering import list_postponed
from tenu.tasks.actions.setting_aside import ShelveTasks, WaitTasks
from tenu.tasks.actions.status import BlockTasks, CompleteTasks, ReopenTasks, StartTasks
from tenu.tasks.actions.writing import AddTask, EditTasks
from tenu.worklog.actions import RecordTime, StartTimer, StopTimer
from tenu.worklog.timers import find_timers

NOTE = """\
# Work
- [ ] Water 🔁 every week 📅 2026-10-09
  - [ ] Fern
- [ ] Report [due:: 2026-10-20]
- [ ] Bins 🔁 every day 📅 2026-10-09
- [ ] Call
- [ ] Call
- [x] Invoice
"""
TODAY, MONDAY, TUESDAY = date(2026, 10, 9), date(2026, 10, 12), date(2026, 10, 13)


@pytest.fixture
def at(tenu, notes, ws):
    """The ids that name the task of a line."""
    notes["A.md"] = NOTE
    ids = {task["line"]: task["id"] for task in tenu("tasks", "--all")}
    return lambda line: (ids[line],)


def agenda(tenu):
    events = tenu("agenda", "--from", "2026-10-12", "--to", "2026-10-16")
    return [f"{event['start'][8:16]} {event['title']}" for event in events]


def test_tasks_of_one_note_wait_on_one_card_and_are_undone_together(tenu, notes, ws, at):
    changes = [
        PostponeTasks(at(4), MONDAY),
        CompleteTasks(at(2)),
        CompleteTasks(at(5)),
        EditTasks(at(7), title="Call Jo"),
    ]
    card = request(ws, batch(changes), "chat")
    assert notes["A.md"] == NOTE
    assert card.summary.splitlines() == [
        "Schedule “Report” for Mon 12 Oct.",
        "Mark “Water” as done. The next one is on Fri 16 Oct.",
        "Mark “Bins” as done. The next one is on Sat 10 Oct.",
        "Change “Call Jo”: formerly “Call”.",
    ]
    assert all(line in tenu.run("approvals").out for line in card.summary.splitlines())

    (decision,) = json.loads(tenu.spawn("approve", card.id, "--json").communicate()[0])
    receipt = decision["receipt"]
    assert notes["A.md"].splitlines()[1:] == [
        "- [ ] Water 🔁 every week 📅 2026-10-16",
        "  - [ ] Fern",
        "- [x] Water 🔁 every week 📅 2026-10-09 ✅ 2026-10-09",
        "  - [ ] Fern",
        f"- [ ] Report <!-- t-{at(4)[0]} --> [due:: 2026-10-20] [scheduled:: 2026-10-12]",
        "- [ ] Bins 🔁 every day 📅 2026-10-10",
        "- [x] Bins 🔁 every day 📅 2026-10-09 ✅ 2026-10-09",
        "- [ ] Call",
        "- [ ] Call Jo",
        "- [x] Invoice",
    ]
    reported = [(task["title"], task["line"]) for task in receipt["details"]["tasks"]]
    assert reported == [("Report", 6), ("Water", 4), ("Bins", 8), ("Call Jo", 10)]
    logged = [line.strip() for line in tenu.run("log").out.splitlines()]
    assert logged[1:4] == receipt["summary"].splitlines()[1:]
    tenu("undo")
    assert notes["A.md"] == NOTE


@pytest.mark.parametrize("keep_id", [True, False])
def test_a_task_is_edited_and_then_postponed(tenu, ws, at, keep_id):
    edit = EditTasks(at(6), estimate_min=20, keep_id=keep_id)
    receipt = submit(ws, batch([edit, PostponeTasks(at(6), TUESDAY)]))
    first, twin = sorted(tenu("tasks", "Call"), key=lambda task: task["line"])
    assert (first["estimate_min"], first["scheduled"]) == (20, "2026-10-13")
    assert (twin["estimate_min"], twin["scheduled"]) == (None, None)
    (reported,) = receipt.details["tasks"]
    assert (reported["id"], reported["scheduled"]) == (first["id"], "2026-10-13")
    assert (first["id"] == at(6)[0]) == keep_id


def test_reviews_count_each_postponement(ws, at):
    submit(ws, batch([PostponeTasks(at(2), MONDAY), PostponeTasks(at(5), TUESDAY)]))
    assert [each.title for each in list_postponed(ws, TODAY, TODAY)] == ["Water", "Bins"]


def test_additions_run_at_once_with_their_remarks(tenu, notes, ws):
    too_long = AddTask("Thesis", due=MONDAY, estimate_min=3000)
    alone = submit(ws, too_long).summary
    tenu("undo")
    receipt = request(ws, batch([too_long, AddTask("Stamps")]), "chat")
    added, stamps, warning = receipt.summary.splitlines()
    assert (f"{added} {warning}", stamps) == (alone, "Added “Stamps” to 99_Assistant/Tasks.md.")
    assert [task["title"] for task in tenu("tasks")] == ["Thesis", "Stamps"]
    assert tenu.run("undo").code == 0
    assert tenu("tasks") == []
    assert isinstance(request(ws, batch([too_long, AddTask("Stamps")]), "model"), Card)


def test_events_occurrences_and_tasks_change_together(tenu, notes, ws, at):
    yoga = AddEvent("Yoga", MONDAY, time(9), repeat="every day")
    added = request(ws, batch([yoga, AddEvent("Lunch", MONDAY, time(12))]), "chat")
    yoga_id, lunch_id = added.details["event_ids"]
    before = notes.snapshot()
    changes = [
        EditEvent(yoga_id, occurrence="2026-10-12T09:00", day=TUESDAY, start=time(18)),
        CompleteTasks(at(4)),
        DeleteEvent(yoga_id, occurrence="2026-10-13T09:00"),
        EditEvent(yoga_id, on=date(2026, 10, 14), title="Swim"),
        DeleteEvent(lunch_id),
    ]
    receipt = decide(ws, request(ws, batch(changes), "chat").id, approve=True)
    assert agenda(tenu) == ["13T18:00 Yoga", "14T09:00 Swim", "15T09:00 Yoga"]
    assert tenu.task("Report")["status"] == "done"
    assert receipt.details["event_ids"] == [yoga_id, lunch_id]
    assert len(receipt.summary.splitlines()) == 5
    tenu("undo")
    assert notes.snapshot() == before


def test_one_stale_member_stops_them_all(tenu, notes, ws, at):
    changes = [AddEvent("Fair", MONDAY), CompleteTasks(at(2)), CompleteTasks(at(4))]
    card = request(ws, batch(changes), "chat")
    notes["A.md"] = NOTE.replace("Report", "Long report")
    before = notes.snapshot()
    refused = tenu.run("approve", card.id)
    assert refused.code == 1
    assert "Long report" in refused.out + refused.err
    assert notes.snapshot() == before
    assert [each["id"] for each in tenu("approvals")] == [card.id]


@pytest.mark.parametrize("order", [1, -1])
def test_a_timer_that_two_members_stop_counts_once(tenu, ws, at, order):
    tenu.set(now="2026-10-09T07:30")
    tenu("timer", *at(4))
    tenu.set(now="2026-10-09T08:00")
    ws.index.refresh()
    submit(ws, batch([StopTimer(), CompleteTasks(at(4)), RecordTime(*at(4), 10)][::order]))
    assert (tenu.task("Report")["status"], tenu.task("Report")["spent_min"]) == ("done", 40)


def test_a_task_is_finished_and_the_timer_goes_to_the_next(tenu, ws, at):
    tenu("timer", *at(4))
    ws.index.refresh()
    submit(ws, batch([CompleteTasks(at(4)), StartTimer(*at(5))]))
    assert [found.timer.title for found in find_timers(ws, ws.clock.now())] == ["Bins"]


def test_news_about_tasks_is_worded_as_a_request(ws, at):
    changes = [
        StartTasks(at(2)),
        BlockTasks(at(4), "No figures"),
        ShelveTasks(at(5)),
        WaitTasks(at(6), "Léa"),
        WaitTasks(at(7), None),
        ReopenTasks(at(8)),
        SetDaysOff(MONDAY, MONDAY),
    ]
    assert request(ws, batch(changes), "chat").summary.splitlines() == [
        "Mark “Water” as in progress.",
        "Mark “Report” as blocked.",
        "Put “Bins” off to some day.",
        "Wait on Léa for “Call”.",
        "Already so, and to stay unchanged: “Call”.",
        "Reopen “Invoice”.",
        "Take Monday 12 October 2026 off."
        " The week is planned again, and no deadline is lost by it.",
    ]


def test_what_follows_each_member_is_done_once_the_receipt_is_issued(ws, monkeypatch):
    @dataclass(frozen=True)
    class Ring:
        bell: str

    def ring(action, ws, draft):
        said = Message("tasks.quoted", title=action.bell)
        return Outcome(said, then=lambda ws: rung.append(action.bell), sums_up=True)

    rung = []
    monkeypatch.setitem(ACTIONS, Ring, Action("task.ring", "change", Ring, ring))
    submit(ws, batch([Ring("one"), batch([Ring("two"), Ring("three")])]))
    assert rung == ["one", "two", "three"]


def test_an_origin_gains_nothing_by_a_batch(tenu, notes, ws, at):
    own = batch([AddTask("Bread"), Ignore("A.md")])
    for ask in (request, propose):
        with pytest.raises(TenuError, match=r"profile\.ignore"):
            ask(ws, own, "chat")
    with pytest.raises(TenuError, match="agent"):
        request(ws, batch([AddTask("Bread")]), "agent")
    with pytest.raises(TenuError, match=r"task\.done"):
        request(ws, AddingBatch(batch([CompleteTasks(at(4))]).members), "chat")
    assert tenu("approvals") == []
    card = request(ws, batch([CompleteTasks(at(4))]), "chat")
    with pytest.raises(TenuError, match="cannot be corrected"):
        decide(ws, card.id, approve=True, corrections={"members": own.members})
    assert notes.snapshot() == {"A.md": NOTE.encode()}


def test_what_cannot_share_a_card_or_an_undo_is_refused(tenu, notes, ws):
    tenu("remember", "I like jazz")
    item = tenu("capture", "A thought")["id"]
    before = notes.snapshot()
    ws.index.refresh()
    search = SearchWeb("tulips", ws.settings.searxng_url)
    for alone in (search, ClosePlan(TODAY), Undo(), ApproveCard("c1"), Forget("jazz")):
        with pytest.raises(TenuError, match="Ask for it alone"):
            submit(ws, batch([AddTask("Bread"), alone]))
    with pytest.raises(TenuError, match="the same thing"):
        submit(ws, batch([AddTask("Bread"), DiscardItem(item), DiscardItem(item)]))
    with pytest.raises(TenuError, match="at least one"):
        batch([])
    assert notes.snapshot() == before
