"""Walk the whole catalogue. A new action needs a line in `EXAMPLES`."""

import json
import subprocess
import sys

import pytest

from bench.stand_in import StandIn
from tenu.core.errors import TenuError
from tenu.core.files import digest
from tenu.core.packages import LISTENERS, listeners, package_of
from tenu.core.saying import as_request
from tenu.dav.accounts import make_account
from tenu.dav.actions import ConnectCalendars
from tenu.dav.discovery import Listed
from tenu.dav.listing import store_listing
from tenu.door.cards import new_card
from tenu.door.catalogue import ACTIONS, FUNCTIONS, action_named, home_of, load_operations
from tenu.door.kept_files import hold
from tenu.door.payloads import load_action
from tenu.door.queue import propose
from tenu.door.submitting import rehearse, submit
from tenu.mail.actions import ConnectMail
from tenu.publishing.actions import PublishPlan
from tenu.workspace import Workspace, resolve_settings

load_operations()
DECLARED = {action.name: action for action in ACTIONS.values()}
TODAY, LATER = "2026-10-09", "2026-10-12"
NOTE = """\
# Work
- [ ] Report [due:: 2026-10-09] [id:: report]
- [x] Invoice
- [ ] Pills [ctx:: reminder] [due:: 2026-10-09T07:55]
## Ideas
A sign.
"""
EVENT_LINES = "BEGIN:VEVENT\nUID:a\nSUMMARY:Fair\nDTSTART:20261012T100000\nEND:VEVENT"
ICS = f"BEGIN:VCALENDAR\n{EVENT_LINES}\nEND:VCALENDAR\n"
STILL_OPEN = []
"""Files that an editor holds, so that Tenu keeps them."""
FOLLOWING = {"receipts", "cards", "generated", "promises", "dav_collections", "dav_status"}
REPORT = {"ids": ["A.md:2"]}


def after(*commands, **payload):
    """An example that needs these commands first. A value may be a function of the last result."""

    def prepare(tenu, ws):
        results = [tenu(*command) for command in commands]
        return {k: v(results[-1]) if callable(v) else v for k, v in payload.items()}

    return prepare


def a_late_save(tenu, ws):
    ws.vault.displaced.keep_overwritten("A.md", b"", b"Late\n", ws.vault.root / "A.md")
    (record,) = ws.vault.displaced.records()
    ws.vault.displaced.mark_merged(record, b"Late\n")  # Else any command would merge it first.
    STILL_OPEN.append(ws.vault.displaced.file_of(record).open("ab"))
    return {"record": record.id, "digest": digest(b"Late\n")}


def a_block_about_to_start(tenu, ws):
    tenu("plan")
    tenu("plan", "validate")
    tenu.set(now=f"{TODAY}T08:56")
    ws.clock = ws.clock._replace(still=resolve_settings({}).now)
    buttons = [button for each in tenu("notifications")["pending"] for button in each["buttons"]]
    return {"id": buttons[0]["nudge"], "answer": "later"}


def a_mailbox(tenu, ws):
    return {"id": submit(ws, ConnectMail("imap.example.org", 993, "tls", "a")).details["account"]}


def a_connected_calendar(tenu, ws):
    url = "https://dav.example.org/"
    submit(ws, ConnectCalendars(url, "a"))
    listed = Listed(f"{url}work/", "Work", ("VEVENT",), read_only=False, tag=None)
    (id,) = store_listing(ws, make_account(url, "a"), [listed])
    return id


def a_publication(tenu, ws):
    submit(ws, PublishPlan(a_connected_calendar(tenu, ws)))
    return {}


def a_card(tenu, ws):
    about = {"type": "task", "summary": "Bread", "origin": "model"}
    return {"row": new_card(ws, "c1", "task.add", {"title": "Bread"}, **about)}


def a_subscription(tenu, ws):
    (ws.home / "fair.ics").write_text(ICS)
    return {"location": str(ws.home / "fair.ics"), "name": "Fair"}


def a_subscription_made(tenu, ws):
    tenu("calendar", "add", a_subscription(tenu, ws)["location"], "--name", "Fair")
    return {"name": "Fair"}


def a_step_plan(tenu, ws):
    (ws.vault.root / "Move.md").write_text("## Steps\n- [ ] Pack\n")
    return {"path": "Move.md", "entry": "Begun"}


def a_job_in_words(tenu, ws):
    with StandIn() as model:
        tenu.set(llm_url=model.url)
        tenu("schedule", "add", "every Friday at 4, list what is late")
    tenu.set(llm_url="off")
    return {"id": "j1", "text": "Nothing is late."}


TRIAGE = (["capture", "I need to call the plumber."], ["triage"])
EVENT = ["event", "add", "Yoga", "--start", "9h"]
BREAD = {"name": "task.add", "version": 1, "payload": {"title": "Bread"}}
EXAMPLES = {
    "card.keep": after(),
    "today.back": after(),
    "batch.add": after(members=[BREAD, BREAD | {"payload": {"title": "Milk"}}]),
    "batch.change": after(members=[BREAD, {"name": "task.done", "version": 1, "payload": REPORT}]),
    "briefing.blank": after(
        ["remember", "I like jazz"],
        ["schedule", "run", "briefing"],
        ["memory"],
        fact_id=lambda facts: facts[0]["id"],
    ),
    "briefing.write": after(period="day"),
    "calendar.add": after(title="Yoga", day=LATER),
    "calendar.choose_default": after(("config", "set", "event_calendar", "Work"), calendar="Tenu"),
    "calendar.delete": after(EVENT, id=lambda r: r["details"]["event_id"]),
    "calendar.edit": after(EVENT, id=lambda r: r["details"]["event_id"], title="Swim"),
    "calendar.import": after(name="Fair", ics=ICS),
    "calendar.subscribe": a_subscription,
    "calendar.unsubscribe": a_subscription_made,
    "card.approve": after(*TRIAGE, id=lambda cards: cards[0]["id"]),
    "card.queue": a_card,
    "card.reject": after(*TRIAGE, id=lambda cards: cards[0]["id"]),
    "conversation.delete": after(["chat", "hello"], id=lambda r: r["conversation_id"]),
    "delegation.end": after(["delegate", "task"], domain="task"),
    "delegation.give": after(domain="task", per_day=3, until=LATER),
    "delegation.review": after(["add", "Bread"], domain="task", receipts=lambda r: [r["id"]]),
    "dav.connect": after(url="https://dav.example.org/", user="alex"),
    "dav.choose": lambda *given: {"id": a_connected_calendar(*given), "takes_time": False},
    "dav.disconnect": lambda tenu, ws: (
        submit(ws, ConnectCalendars("https://a.org/", "a")) and {"id": "a"}
    ),
    "dav.keep_mine": lambda *given: {
        "collection": a_connected_calendar(*given),
        "uid": "a",
        "text": ICS,
    },
    "dav.accept_empty": lambda *given: {"collection": a_connected_calendar(*given), "side": "here"},
    "goal.add": after(name="Fitness"),
    "inbox.capture_mail": after(key="mail:1", text="From: Claire\n\nHello"),
    "mail.connect": after(host="imap.example.org", port=993, security="tls", user="alex"),
    "mail.choose_folders": lambda tenu, ws: a_mailbox(tenu, ws) | {"flagged": True, "folders": []},
    "mail.disconnect": a_mailbox,
    "inbox.capture": after(text="A thought"),
    "inbox.direction": after(
        ["capture", "Hi Jo,\n\nCould you call me?\n\nClaire"],
        ["triage"],
        item=lambda cards: cards[0]["item_id"],
    ),
    "inbox.discard": after(["capture", "A thought"], id=lambda item: item["id"]),
    "inbox.keep_document": lambda tenu, ws: {"name": "Lease.txt", "digest": hold(ws, b"Rent")},
    "inbox.triage": after(*TRIAGE, run="run1"),
    "inbox.triaged": after(["capture", "A thought"], id=lambda item: item["id"], run="run1"),
    "log.merge": a_late_save,
    "log.undo": after(["add", "Bread"], receipt=lambda r: r["id"]),
    "machine.note": after(),
    "memory.answer": after(id="name", text="Sam"),
    "memory.decline": after(id="people"),
    "memory.forget": after(["remember", "I like jazz"], fact="jazz"),
    "memory.remember": after(text="I like jazz"),
    "memory.reset": after(),
    "memory.save": after(text="# Memory\n", version=digest(b"")[:16]),
    "mirror.write": after(),
    "mission.seen": after(conversation="a"),
    "note.add": after(title="Ideas", text="A sign", folder="Notes"),
    "note.append": after(path="A.md", section="Ideas", text="A flyer"),
    "note.replace": after(path="A.md", section="Ideas", text="A flyer"),
    "nudges.answer": a_block_about_to_start,
    "nudges.pause": after(minutes=90),
    "nudges.resume": after(["notifications", "pause"]),
    "nudges.set": after(turn_off=["overrun"], quiet_hours="22-8"),
    "plan.adjust": after(["plan"], date=TODAY),
    "plan.close": after(["plan"], date=TODAY),
    "plan.close_forgotten": after(["plan"], date=TODAY),
    "plan.discard": after(["plan"], date=TODAY),
    "plan.move": after(
        ["plan"],
        date=TODAY,
        task_id=lambda plan: plan["blocks"][0]["task_id"],
        block="09:00",
        at="15:00",
    ),
    "plan.move_sitting": after(task_id="A.md:2", date=TODAY, start="09:00", to=TODAY, at="15:00"),
    "plan.note": after(["plan"], date=TODAY),
    "plan.propose": after(date=TODAY),
    "plan.recount": after(
        ["plan"], ["plan", "validate"], ["edit", "A.md:2", "--est", "2h"], date=TODAY
    ),
    "plan.release": after(["week", "move", "A.md:2", "15:00", "--yes"], task_id="A.md:2"),
    "plan.repair": after(["plan"], ["plan", "validate"], ["add", "Call by today"], date=TODAY),
    "plan.validate": after(["plan"], date=TODAY),
    "private.write": after(["config", "set", "private", "Journal"]),
    "profile.clear_days_off": after(["off", LATER], including=LATER),
    "profile.days_off": after(first=LATER, last=LATER),
    "profile.ignore": after(path="A.md"),
    "profile.routine": after(capacity="5h"),
    "profile.stop_ignoring": after(["ignore", "A.md"], path="A.md"),
    "project.add": after(name="Shop"),
    "publishing.start": lambda *given: {"calendar": a_connected_calendar(*given)},
    "publishing.stop": a_publication,
    "publishing.resume": after(calendar="Work"),
    "publishing.move_block": after(
        task_id="A.md:2",
        was_start=f"{TODAY}T09:00",
        was_end=f"{TODAY}T09:45",
        start=f"{TODAY}T15:00",
        end=f"{TODAY}T16:00",
    ),
    "publishing.clear_block": after(task_id="A.md:2", start=f"{TODAY}T09:00", end=f"{TODAY}T09:45"),
    "publishing.hide": after(kind="deadline", task_id="A.md:2", start=TODAY),
    "publishing.move_reminder": after(task_id="A.md:4", to=f"{LATER}T10:00"),
    "publishing.change_task": after(task_id="A.md:2", title="Long report", done=True),
    "review.capacity": after(minutes=270, was=360),
    "review.freeze": after(date="2026-10-02"),
    "review.offer": after(),
    "review.postponed": after(id="A.md:2"),
    "review.write": after(date=TODAY),
    "schedule.add": after(jobs=[{"kind": "briefing", "at": "13:00"}]),
    "schedule.result": a_job_in_words,
    "schedule.cancel": after(id="weekly"),
    "schedule.pause": after(ids=["weekly"]),
    "schedule.resume": after(["schedule", "pause", "weekly"], ids=["weekly"]),
    "schedule.change": after(id="plan", at="06:30"),
    "setup.finish": after(),
    "sources.choose": after(choices={"A.md": "tasks"}),
    "settings.language": after(lang="fr"),
    "settings.voice": after(voice_speed=1.5),
    "shell.run": lambda tenu, ws: {"words": ["ls"], "folder": str(ws.vault.root)},
    "steps.add": after(title="Move", steps=[{"text": "Pack"}]),
    "steps.record": a_step_plan,
    "task.add": after(title="Bread"),
    "task.block": after(**REPORT),
    "task.cancel": after(**REPORT),
    "task.done": after(**REPORT),
    "task.edit": after(**REPORT, title="Long report"),
    "task.offer_overdue": after(ids=["a"], titles=["Report"]),
    "task.postpone": after(**REPORT, to=LATER),
    "task.reopen": after(ids=["A.md:3"]),
    "task.settle_overdue": after(["edit", "A.md:2", "--due", "2026-08-03"], rest="drop"),
    "task.pause": after(id="A.md:4"),
    "task.resume": after(["schedule", "pause", "A.md:4"], id="A.md:4"),
    "task.snooze": after(id="A.md:4"),
    "task.someday": after(**REPORT),
    "task.spent": after(id="A.md:2", minutes=40),
    "task.start": after(**REPORT),
    "task.timer_start": after(id="A.md:2"),
    "task.timer_stop": after(["timer", "A.md:2"], minutes=40),
    "task.wait": after(**REPORT, on="Jo"),
    "time.follow": after(["spent", "A.md:2", "40m"]),
    "web.search": lambda tenu, ws: {"query": "tulips", "url": ws.settings.searxng_url},
}


@pytest.fixture(scope="module")
def search_engine():
    with StandIn() as server:
        yield server.url


def stored(tenu, notes):
    """All that an undo must put back. A plan's note, cards and records follow by themselves."""
    tables = tenu("export")["state"]["tables"]
    own = {path: data for path, data in notes.snapshot().items() if "/Plans/" not in path}
    return (
        own,
        {name: tables[name] for name in tables.keys() - FOLLOWING},
        tenu("config"),
    )


@pytest.mark.parametrize("name", sorted(DECLARED))
def test_an_action_is_frozen_in_a_card_approved_by_a_fresh_process_and_undone(
    name, tenu, notes, search_engine
):
    declared = DECLARED[name]
    notes["A.md"] = NOTE
    tenu.set(searxng_url=search_engine)
    tenu("tasks")
    with Workspace(resolve_settings({})) as ws:
        action = load_action(declared.shape, EXAMPLES[name](tenu, ws))
        ws.index.refresh()
        said = rehearse(ws, action).outcome.summary
        card = propose(ws, action, "person")
    for words in (said, as_request(said)) if name != "settings.language" else ():
        assert words.text("en") != words.text("fr")
    before = stored(tenu, notes)

    command = [sys.executable, "-m", "tenu", "approve", card.id, "--json"]
    approved = subprocess.run(command, capture_output=True, text=True, check=False)
    assert approved.returncode == 0, approved.stderr
    (receipt,) = [decision["receipt"] for decision in json.loads(approved.stdout)]
    assert receipt["details"]["approved"] == name
    assert receipt["undoable"] == (declared.effect != "outside")
    if receipt["undoable"] and not declared.routine:
        tenu("undo", receipt["id"])
        assert stored(tenu, notes) == before


def test_every_action_is_in_the_package_that_its_name_leads_to():
    assert len(DECLARED) == len(ACTIONS)
    for name, declared in DECLARED.items():
        assert (package_of(name), action_named(name)) == (home_of(declared), declared)


def test_every_operation_is_described():
    functions = [*(each.handler for each in DECLARED.values()), *(f.run for f in FUNCTIONS)]
    assert [each.__qualname__ for each in functions if not each.__doc__] == []


def test_only_an_action_that_says_so_is_open_to_agents():
    open_to_agents = {name for name, each in DECLARED.items() if "agent" in each.callers}
    assert open_to_agents == {
        *("batch.change", "profile.days_off"),
        *("calendar.add", "calendar.delete", "calendar.edit", "note.add", "note.append"),
        *("task.cancel", "task.postpone", "task.reopen", "task.someday", "task.start", "task.wait"),
        "inbox.capture",
        "memory.remember",
        "task.add",
        "task.done",
        "task.edit",
        "task.spent",
        "task.timer_start",
        "task.timer_stop",
    }


def test_an_origin_that_an_action_does_not_name_gets_no_card(tenu, ws):
    action = load_action(DECLARED["delegation.end"].shape, {"domain": "task"})
    with pytest.raises(TenuError, match="agent"):
        propose(ws, action, "agent")
    assert tenu("approvals") == []


def test_every_listener_exists():
    assert all(callable(listener) for event in LISTENERS for listener in listeners(event))
