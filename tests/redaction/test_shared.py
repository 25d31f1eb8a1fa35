"""All that is private holds the word "secret", which nothing read from a shared workspace may."""

import ast
import asyncio
import sqlite3
from datetime import date, time
from inspect import Parameter, signature
from pathlib import Path

import pytest

import tenu as package
from bench.dovecot import write_mail
from bench.stand_in import Call
from tenu.calendar.actions.events import EditEvent
from tenu.conversations.store import StoredTurn, add_turn, start_conversation
from tenu.core.database import list_tables
from tenu.core.errors import TenuError
from tenu.core.plain import to_json
from tenu.door.actions.batch import batch
from tenu.door.catalogue import Function, load_operations
from tenu.door.queue import decide, propose
from tenu.door.submitting import submit
from tenu.inbox.actions.captures import DiscardItem
from tenu.inbox.keeping import keep_mail
from tenu.index.tables import TABLES
from tenu.kit.calling import NO_HOST, Page
from tenu.mail.actions import ConnectMail
from tenu.mcp.server import Server
from tenu.profile.actions import Ignore
from tenu.search.upkeep import read_changes, with_search
from tenu.tasks.actions.status import CompleteTasks
from tenu.tasks.actions.writing import AddTask
from tenu.tasks.finding import TaskFilter
from tenu.vault.folder import Rewrite
from tenu.workspace import Workspace, resolve_settings

DUE = "[due:: 2026-10-09]"
SHOP = f"- [ ] Public work {DUE}\n- [ ] Public later {DUE}\n"
HEALTH = (
    f"## Health\n- [ ] Secret scan {DUE} [est:: secret]\n"
    f"- [ ] Secret late {DUE}\n- [ ] Secret done\nSecret result.\n"
)
WORK, SCAN = "Projects/Shop.md:1", "Projects/Shop.md:4"
QUERIES = [each for each in load_operations() if isinstance(each, Function) and each.is_query]
WITH_TOOLS = [each for each in load_operations() if each.tool and "agent" in each.tool.offered_to]

VALUES = {
    "page": [Page(100, 0)],
    "host": [NO_HOST],
    "wanted": [TaskFilter(all=True)],
    "date": [date(2026, 10, 9), date(2026, 10, 12)],
    "period": ["day", "week"],
    "id": [WORK, SCAN, "talk", "Shop"],
    "path": ["Projects/Shop.md", "Journal/Day.md", "Journal 2.md", "99_Assistant/Profile.md"],
    "query": ["errand scan result allergy protected public talk"],
    "q": ["secret", "day", "shop"],
    "text": ["Public errand +Shop"],
    "task_id": [WORK, SCAN],
    "start": [time(9)],
    "to": [date(2026, 10, 12)],
    "at": [time(15)],
    "number": [1],
    "skill": ["summary"],
    "name": ["Claire", "Omar", "Marc"],
}
"""What a query is called with, by the name of its parameter."""

ARGUMENTS = {
    "memory_search": [{"query": VALUES["query"][0], "limit": 50}],
    "memory_add": [{"text": "I live in Lyon"}],
    "plan_fit": [{"text": "Audit by today for 6h"}],
    "person_read": [{"name": name} for name in ("Claire", "Omar", "Marc")],
    "message_draft": [{"id": "People/Claire.md:1"}, {"id": "People/Claire.md:3"}],
    "inbox_add": [{"text": "Do the errand"}],
    "task_list": [{"all": True}],
    "task_create": [{"title": "New", "project": "Shop"}],
    "task_complete": [{"id": WORK}, {"id": SCAN}],
    "timer_start": [{"id": WORK}, {"id": SCAN}],
    "timer_stop": [{}],
    "task_change": [{"id": id, "status": "cancelled", "estimate": "1h"} for id in (WORK, SCAN)],
    "task_move": [{"id": id, "when": "today at 16:00"} for id in (WORK, SCAN)],
    "note_read": [{"name": name} for name in ("Shop", "Day", "Profile", "Journal")],
    "document_read": [{"path": path} for path in ("Shop.txt", "Journal/Scan.txt")],
    "note_write": [{"name": "Shop", "text": "More", "section": s} for s in ("Other", "Health")],
    "event_add": [{"title": "New", "when": "today 15:00-17:00"}],
    "event_change": [{"when": "today 15:00-17:00"}],
    "event_cancel": [{}],
    "days_off": [{"when": "today"}, {"when": "Monday"}],
    "time_record": [{"id": id, "minutes": 5} for id in (WORK, SCAN)],
    "task_update": [{"id": id, "priority": "low"} for id in (WORK, SCAN)],
}


@pytest.fixture
def whole(notes, tenu):
    """A workspace with a secret in each private place."""
    notes["Journal/Day.md"] = f"- [ ] Secret errand {DUE}\n"
    notes["Journal/Secret project.md"] = f"---\ntype: project\n---\n- [ ] Secret step {DUE}\n"
    notes["Journal 2.md"] = f"- [ ] Secret copy {DUE}\n"
    notes["Journal/Secret day 2.md"] = "Secret copy of no note.\n"
    notes["Projects/Shop.md"] = f"{SHOP}{HEALTH}## Other\nPublic end.\n"
    notes["Daily/2026-10-09.md"] = (
        "- 10:00 Public call with Claire\n# Health\n- 15:00 Secret visit with Claire\n"
    )
    notes["People/Claire.md"] = (
        "- [ ] Public reply [waiting:: Claire]\n# Health\n- [ ] Secret gift [for:: Claire, Omar]\n"
    )
    notes["Journal/Omar Secret.md"] = "---\nemail: secret@example.org\n---\nSecret of [[Claire]].\n"
    notes["99_Assistant/Memory.md"] = (
        "## Identity\n- Public fact\n### Health\n- Secret allergy\n- I live in Secretville\n"
    )
    notes["99_Assistant/Profile.md"] = "## Time\n- Protected: Fri 16:00-17:00 Secrettherapy\n"
    tenu.set(protected="Mon 16:00-17:00 Secretyoga")
    tenu("spent", tenu.id("Secret done"), "20m")
    tenu("done", tenu.id("Secret done"))
    tenu("spent", WORK, "10m")
    tenu("timer", SCAN, "--now", "2026-10-08T08:00")
    tenu("timer", WORK)
    tenu("postpone", tenu.id("Secret late"), "monday")
    tenu("postpone", tenu.id("Public later"), "monday")
    tenu("plan")
    tenu("plan", "validate")
    tenu("plan", "--date", "2026-10-12")
    tenu("capture", "Do the errand")
    tenu("triage")
    tenu("config", "set", "private", "Journal, Health")
    with Workspace(resolve_settings({})) as ws:
        ws.index.refresh()
        propose(ws, CompleteTasks((SCAN,)), "model")
        plant_mail(ws, "Secret offer")
        start_conversation(ws.state, ws.clock, "talk", "Is my secret scan soon?", "Secret.md")
        for turn in (
            StoredTurn("user", "Is my secret scan soon?", {"open": True}),
            StoredTurn("assistant", "The result is secret.", {}),
            StoredTurn("user", "Public talk", {"open": True, "task": "secret1"}),
        ):
            add_turn(ws.state, ws.clock, "talk", turn, searchable=True)
        yield ws


def plant_mail(ws, subject):
    """Connect an account and capture a mail, whose id is returned."""
    submit(ws, ConnectMail("imap.secret.example", 993, "tls", "secret@example.org"))
    body = f"Could you send me the {subject} by Monday? The secret code is 12."
    mail = write_mail(subject, body, From="Dr Secret <doctor@secret.example>")
    return keep_mail(ws, "a.eml", mail).details["item"]


def call_as_agent(name, **arguments):
    return asyncio.run(Server({}).call_tool(name, arguments))


def answer(query, ws):
    """Give all that a query says, refusals included, for each value of its parameters."""
    _, *parameters = signature(query.run).parameters.values()
    wanted = [p.name for p in parameters if p.name in VALUES or p.default is Parameter.empty]
    said = []
    for turn in range(max((len(VALUES[name]) for name in wanted), default=1)):
        given = {name: VALUES[name][turn % len(VALUES[name])] for name in wanted}
        try:
            said.append(to_json(query.run(ws, **given)))
        except TenuError as error:
            said.append(error.message.text("en"))
    return " ".join(said).lower()


def dump(read, tables):
    rows = {table: read(f"SELECT * FROM {table}") for table in tables}
    return {table: str([tuple(row) for row in found]).lower() for table, found in rows.items()}


def holding(word, texts):
    return {name for name, text in texts.items() if word in text}


def test_no_query_gives_a_private_part(whole):
    own = {query.name: answer(query, whole) for query in QUERIES}
    shared = {query.name: answer(query, whole.shared) for query in QUERIES}
    assert holding("secret", shared) == set()
    telling = {"today", "plan", "review", "briefing", "note", "memory", "conversation", "task.why"}
    telling |= {"timer", "timesheet", "people", "people.one"}
    assert holding("secret", own) >= telling
    assert holding("public", shared) >= telling


def test_no_tool_gives_a_private_part(whole, tenu, notes):
    notes["Shop.txt"], notes["Journal/Scan.txt"] = "Public result", "Secret result"
    tenu("reindex")
    said, event = {}, {"id": tenu("event", "add", "Yoga", "--start", "12h")["details"]["event_id"]}
    for name in (operation.tool.name for operation in WITH_TOOLS):
        extra = event if name in ("event_change", "event_cancel") else {}
        given = [each | extra for each in ARGUMENTS.get(name, [{}])]
        results = [asyncio.run(Server({}).call_tool(name, each)) for each in given]
        assert not results[0].is_error, name
        said[name] = " ".join(result.model_dump_json() for result in results).lower()
    assert holding("secret", said) == set()
    assert holding("public", said) >= {"today", "task_list", "plan_today", "memory_search"}


@pytest.mark.parametrize("is_remote", [False, True])
def test_no_tool_gives_a_private_part_to_a_model_elsewhere(whole, tenu, model, is_remote):
    tenu.set(llm_remote=is_remote)
    reads = [
        *(Call("task_find", state=state) for state in ("open", "done")),
        *(Call("agenda", when=day) for day in ("today", "Monday")),
        *(Call("note_read", name=name) for name in ("Shop", "Day", "Profile", "Memory")),
        Call("note_search", query=VALUES["query"][0]),
        Call("task_find", project="Nowhere"),
    ]
    changes = [
        Call("task_move", id=tenu.id("Public work"), when="today at 16:00"),
        Call("task_change", id=tenu.id("Secret scan"), status="done"),
        Call("event_add", title="New", when="today 15:00-17:00"),
        Call("note_write", name="Shop", section="Health", text="More"),
    ]
    model.script(reads[:4], reads[4:], changes, "End")
    (card,) = tenu("chat", "sort all this out as you think best")["proposals"]
    assert ("secret" in str(model.asked).lower()) is not is_remote
    assert len(card["payload"]["members"]) == (2 if is_remote else 4)


def test_no_table_gives_a_private_part(whole):
    def dump_all(ws):
        of_search = ("passages", "words", "words_content", "sources", "stems", "names")
        return (
            dump(ws.state.execute, list_tables(whole.state))
            | dump(ws.index.rows, TABLES)
            | with_search(ws, lambda db: dump(db.execute, of_search))
        )

    read_changes(whole)
    assert holding("secret", dump_all(whole.shared)) == set()
    assert holding("secret", dump_all(whole)) >= {
        *("receipts", "cards", "turns", "conversations", "plans", "proposals"),
        *("tasks", "notes", "problems", "sizes", "private", "passages", "words", "sittings"),
    }


def test_no_note_gives_a_private_part_and_lines_keep_their_numbers(whole, notes):
    read = {path: whole.shared.vault.read_bytes(path) or b"" for path in notes.snapshot()}
    assert holding(b"Secret", read) == set()
    assert whole.shared.vault.read("Journal/Day.md") is None
    lines = notes["Projects/Shop.md"].splitlines()
    assert whole.shared.vault.read("Projects/Shop.md").lines == (*lines[:2], *[""] * 5, *lines[7:])


def test_a_private_calendar_gives_no_place_and_no_people(tenu):
    where_and_who = ["--location", "Secret clinic", "--with", "Dr Secret"]
    id = tenu("event", "add", "Scan", "--start", "10h", *where_and_who)["details"]["event_id"]
    tenu("plan")
    tenu("config", "set", "private", "Calendar.ics")
    with Workspace(resolve_settings({})) as ws:
        propose(ws, batch([EditEvent(id, location="Secret ward")]), "model")
        assert holding("secret", {q.name: answer(q, ws) for q in QUERIES}) >= {"agenda"}
        assert holding("secret", {q.name: answer(q, ws.shared) for q in QUERIES}) == set()
        assert holding("secret", dump(ws.shared.state.execute, list_tables(ws.state))) == set()


def test_mail_is_private_with_no_setting(tenu, notes, ws, model):
    notes["Projects/Shop.md"] = SHOP
    tenu.set(llm_remote=True)
    subjects = ("rejected", "undone", "discarded", "waiting", "new")
    ids = {subject: plant_mail(ws, f"Secret {subject}") for subject in subjects[:-1]}
    tenu("reject", tenu("triage", ids["rejected"])[0]["id"])
    tenu("triage", ids["undone"])
    tenu("undo")
    tenu(
        "undo",
        next(r["id"] for r in tenu("log") if "Secret undone" in r["summary"] and r["undoable"]),
    )
    submit(ws, DiscardItem(ids["discarded"]))
    reply = tenu("chat", "/triage")
    assert "secret" in reply["text"].lower()
    propose(
        ws, CompleteTasks((tenu.id("Public work"),)), "triage", item=ids["waiting"], quote="Secret"
    )
    ids["new"] = plant_mail(ws, "Secret new")
    tenu("capture", "Do the public errand")

    said = [
        call_as_agent("inbox_triage", id=ids["new"]),
        call_as_agent("inbox_triage"),
        call_as_agent("task_complete", id=tenu.id("Public work")),
        call_as_agent("inbox_list", all=True),
        call_as_agent("today"),
    ]
    assert [result.is_error for result in said] == [True, False, False, False, False]
    assert "secret" not in str(said).lower()
    assert "public errand" in str(said[-1].structured_content["activity"])
    assert [item["id"] for item in tenu("inbox")] == [ids["new"]]

    model.script("A joke.")
    tenu("chat", "--conversation", reply["conversation_id"], "tell me a joke")
    assert "joke" in str(model.asked)
    assert "secret" not in str(model.asked).lower()

    tables = list_tables(ws.state)
    assert holding("secret", dump(ws.state.execute, tables)) >= {"cards", "receipts", "turns"}
    shared = dump(ws.shared.state.execute, tables) | {q.name: answer(q, ws.shared) for q in QUERIES}
    for word in ("secret", *ids.values()):
        assert holding(word, shared) == set()


def test_a_task_that_is_approved_from_a_mail_is_an_ordinary_line(tenu, ws):
    card = propose(ws, AddTask("Send the contract"), "triage", item=plant_mail(ws, "Secret"))
    decide(ws, card.id, approve=True)
    assert "Send the contract" in str(call_as_agent("task_list"))


def test_a_batch_that_changes_the_profile_is_as_private_as_that_change(tenu, notes):
    notes["Secret.md"] = "Text\n"
    tenu.set(protected="Mon 16:00-17:00 Yoga")
    with Workspace(resolve_settings({})) as ws:
        card = propose(ws, batch([Ignore("Secret.md")]), "person")
        decide(ws, card.id, approve=True)
        shared = dump(ws.shared.state.execute, ["cards", "receipts"])
    assert holding("secret", shared) == set()


def test_a_new_table_reads_as_empty(whole):
    whole.state.executescript("CREATE TABLE mail (text); INSERT INTO mail VALUES ('Secret')")
    assert whole.shared.state.execute("SELECT * FROM mail").fetchall() == []


def test_a_public_postponement_is_still_reviewed(whole):
    (review,) = [query for query in QUERIES if query.name == "review"]
    assert [task.title for task in review.run(whole.shared).postponed] == ["Public later"]


def test_what_was_redacted_cannot_be_written_back(whole):
    with pytest.raises(sqlite3.OperationalError):
        whole.shared.state.execute("DELETE FROM inbox")
    with pytest.raises(PermissionError):
        whole.shared.vault.write([Rewrite("New.md", None, b"")])


def test_an_agents_changes_leave_private_lines_and_cards_whole(whole, notes, tenu):
    before, below = tenu("approvals"), notes["Projects/Shop.md"].partition("\n")[2]
    tenu("delegate", "task")
    for name, arguments in (("task_complete", {"id": WORK}), ("inbox_triage", {})):
        assert not asyncio.run(Server({}).call_tool(name, arguments)).is_error
    assert notes["Projects/Shop.md"].startswith("- [x] Public work")
    assert notes["Projects/Shop.md"].endswith(below)
    assert tenu("approvals")[: len(before)] == before


def test_a_damaged_state_is_shared_as_the_sound_one_is(whole):
    whole.close_state()
    (whole.home / "state.sqlite3").write_bytes(b"damaged" * 1000)
    tables = dump(whole.shared.state.execute, ["receipts", "plans", "inbox"])
    assert whole.state_is_damaged
    assert (holding("secret", tables), holding("errand", tables)) == (set(), {"inbox"})


def test_few_files_reach_past_the_shared_workspace():
    """Each of these answers for what it lets out. Think twice before adding one."""
    root, reaching = Path(package.__file__).parent, set()
    for file in root.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            is_way_out = isinstance(node, ast.Attribute) and node.attr in ("whole", "for_changes")
            # An edit and a conflict have a `whole` too.
            if is_way_out and ast.unparse(node.value) not in ("edit", "hunk"):
                reaching.add(file.relative_to(root).as_posix())
    assert reaching == {
        "workspace.py",
        "door/queue.py",  # Cards are stored whole.
        "door/submitting.py",  # Notes are drafted and written whole.
        "door/together.py",  # So are those of many cards, which only the person decides.
        "conversations/redaction.py",  # It learns the words of private titles.
        "inbox/procedures.py",  # An agent gets the cards of its own triage.
        "kit/problems.py",  # It tells of a private name that covers nothing.
        "missions/items.py",  # It leaves private lines out, where the vault blanks them.
        "plan/procedures.py",  # A day is planned with its private tasks.
        "plan/redaction.py",  # So is the week.
        "review/freezing.py",  # A week is frozen whole, whoever reads it first.
        "search/queries.py",  # It stores which model made the vectors.
        "search/upkeep.py",  # It indexes every passage, and marks the private ones.
    }


def test_with_only_protected_times_activity_that_names_none_is_shared(notes, tenu):
    notes["99_Assistant/Profile.md"] = "## Time\n- Protected: Fri 16:00-17:00 Secret\n"
    tenu("add", "Public work")
    tenu("add", "Pay for the secret")
    today = asyncio.run(Server({}).call_tool("today", {})).structured_content
    (receipt,) = today["activity"]
    assert ("Public work" in receipt["summary"], receipt["edits"]) == (True, [])
