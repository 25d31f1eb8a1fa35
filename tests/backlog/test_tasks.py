"""Adding, nesting, ordering and finding tasks. The clock stands at 12:00 UTC."""

import json
import sqlite3
from contextlib import closing

import pytest

A = ("--session", "a")


@pytest.fixture
def batch(tmp_path):
    def batch(tasks):
        (tmp_path / "batch.json").write_text(json.dumps(tasks))
        return "batch", *A, tmp_path / "batch.json"

    return batch


def test_a_new_task_has_the_documented_shape(bl, tmp_path):
    bl.add("Fix the login")
    expected = {
        "id": "T-0001",
        "title": "Fix the login",
        "area": "Inbox",
        "parent": None,
        "source": "",
        "next_action": "",
        "status": "ready",
        "priority": "P2",
        "eta_minutes": 30,
        "due_at": "2026-10-09T12:30:00Z",
        "created_by": "a",
        **dict.fromkeys(("created_at", "updated_at"), "2026-10-09T12:00:00Z"),
        **dict.fromkeys(("claimed_by", "claimed_at", "started_at", "completed_at", "completed_by")),
        "depends_on": [],
        "outputs": [],
        "log": [{"at": "2026-10-09T12:00:00Z", "session": "a", "msg": "Created"}],
    }
    for id in ("T-0001", "t-1", "1"):
        assert json.loads(bl.run("show", id).out).items() >= expected.items()
    assert bl("list") == [bl("show", 1)]
    assert bl.folder == tmp_path / "user/.tenu/backlog"


@pytest.mark.parametrize(
    ("eta", "minutes"),
    [
        ("10m", 10),
        ("1h30m", 90),
        ("1.5h", 90),
        ("1d", 1440),
        ("1w", 10_080),
        ("45", 45),
        ("2 hours 5 mins", 125),
    ],
)
def test_durations_are_read(bl, eta, minutes):
    assert bl("show", bl.add("A", "--eta", eta))["eta_minutes"] == minutes


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--eta", "soon"], "not a duration"),
        (["--eta", "0"], "not a duration"),
        (["--eta", "999999w"], "not a duration"),
        (["--status", "later"], "not a status"),
        (["--priority", "P9"], "not a priority"),
        (["--parent", "7"], "no task '7'"),
        (["--depends-on", "7"], "no task '7'"),
        (["--title", " "], "needs a title"),
    ],
)
def test_a_bad_value_is_named_and_adds_nothing(bl, flags, said):
    assert said in bl.refusal("add", *A, "--title", "A", *flags)
    assert bl("list", "--all") == []


@pytest.mark.parametrize("words", [[], ["nope"], ["add"], ["list", "--nope"], ["schedule", 1, *A]])
def test_misuse_exits_2(bl, words):
    assert bl.run(*words).code == 2


def test_reading_makes_no_folder(bl):
    assert bl.run("footer", *A).out == "Still open: nothing in this session\n"
    assert not bl.folder.exists()


def test_sub_tasks_inherit_the_area_at_any_depth(bl):
    parent = bl.add("Level 0", "--area", "Work")
    for depth in range(1, 12):
        parent = bl.add(f"Level {depth}", "--parent", parent)
    assert {task["area"] for task in bl("list")} == {"Work"}
    bl("update", 1, *A, "--area", "Home")
    assert {task["area"] for task in bl("list")} == {"Home"}


@pytest.mark.parametrize(
    "closing",
    [
        ["done"],
        ["done", "--force"],
        ["drop", "--reason", "no"],
        ["update", "--status", "done"],
        ["update", "--status", "dropped", "--force"],
    ],
)
def test_no_command_closes_a_parent_with_an_open_child(bl, closing):
    child = bl.add("Child", "--parent", parent := bl.add("Parent"))
    assert child in bl.refusal(*closing, parent, *A)
    bl("done", child, *A)
    bl(*closing, parent, *A)
    assert bl("list") == []


def test_no_open_child_gets_under_a_closed_parent(bl, batch):
    child = bl.add("Child", "--parent", parent := bl.add("Parent"))
    bl("done", child, *A)
    bl("done", parent, *A)
    assert "Reopen it" in bl.refusal("add", *A, "--title", "Late", "--parent", parent)
    assert "Reopen it" in bl.refusal("update", child, *A, "--status", "ready")
    assert "Reopen it" in bl.refusal("update", bl.add("Other"), *A, "--parent", parent)
    closed = [{"title": "P", "status": "done", "children": [{"title": "C"}]}]
    assert "open sub-tasks" in bl.refusal(*batch(closed))


@pytest.mark.parametrize("sql", ["DELETE FROM tasks", "DELETE FROM log", "UPDATE log SET msg = ''"])
def test_the_database_itself_forgets_nothing(bl, sql):
    bl.add("A")
    db = sqlite3.connect(bl.folder / "backlog.sqlite3")
    with closing(db), pytest.raises(sqlite3.IntegrityError):
        db.execute(sql)


def test_a_batch_nests_and_may_depend_on_its_own_entries(bl, batch):
    children = [{"title": "Draft"}, {"title": "Send", "depends_on": ["Draft"], "eta": 5}]
    added = bl(*batch([{"title": "Report", "area": "Work", "children": children}]))
    assert added == {"ids": ["T-0001", "T-0002", "T-0003"]}
    expected = {"parent": "T-0001", "area": "Work", "depends_on": ["T-0002"], "eta_minutes": 5}
    assert bl("show", 3).items() >= expected.items()


@pytest.mark.parametrize("bad", [{"eta": "x"}, {"titel": "B"}, {"area": 3}, {"children": {}}])
def test_a_batch_is_all_or_nothing_and_names_its_entry(bl, batch, bad):
    tasks = [{"title": "A", "area": "New"}, {"title": "P", "children": [{"title": "B", **bad}]}]
    assert "Entry 2.1 (B)" in bl.refusal(*batch(tasks))
    assert (bl("list", "--all"), bl("areas")) == ([], [])


def test_cycles_are_refused(bl):
    bl.add("One")
    bl.add("Two", "--depends-on", 1)
    bl.add("Three", "--depends-on", 2)
    bl.add("Part", "--parent", 1)
    before = bl("list")
    assert "T-0001 → T-0003 → T-0002 → T-0001" in bl.refusal("update", 1, *A, "--depends-on", 3)
    for id, flag, other in [
        (1, "--depends-on", 1),
        (4, "--depends-on", 1),
        (4, "--depends-on", 2),
        (1, "--parent", 4),
        (2, "--parent", 1),
    ]:
        assert "cycle" in bl.refusal("update", id, *A, flag, other)
    assert bl("list") == before


@pytest.mark.parametrize(
    ("title", "duplicate"),
    [
        ("reparer la PAGE de connexion 1", True),
        ("Réparer page connexions 1", True),
        ("Réparer la page de conexion 1", True),
        ("Réparer la page de connexion 2", False),
        ("Traduire la page d’accueil", False),
    ],
)
def test_a_near_duplicate_draws_a_warning_and_is_still_added(bl, title, duplicate):
    bl.add("Réparer la page de connexion 1")
    assert ("duplicate of T-0001" in bl.run("add", *A, "--title", title).err) == duplicate
    assert len(bl("list")) == 2


def test_search_reads_logs_and_outputs_without_accents(bl):
    bl.add("Écrire le résumé")
    bl("done", bl.add("Other"), *A, "--log", "Le RESUME est 100% prêt", "--output", "/a/b_c.pdf")
    found = {words: bl("search", words) for words in ("resume", "100% pret", "b_c", "b_d", "'")}
    assert {words: [task["id"] for task in tasks] for words, tasks in found.items()} == {
        "resume": ["T-0001", "T-0002"],
        "100% pret": ["T-0002"],
        "b_c": ["T-0002"],
        "b_d": [],
        "'": [],
    }


def test_a_schedule_hides_a_task_and_its_children_until_then(bl):
    bl.add("Child", "--parent", bl.add("Parent"))
    bl("schedule", 1, *A, "--in", "3d", "--reason", "after the release")
    assert (bl.titles(), bl.titles("--scheduled")) == ([], ["Parent", "Child"])
    assert "No task" in bl.refusal("next", *A)
    bl.set(now="2026-10-12T08:01")
    assert [task["late"] for task in bl("list")] == [False, False]
    assert bl("schedule", 1, *A, "--at", "2026-11-01")["scheduled_for"] == "2026-11-01T04:00:00Z"
    bl("schedule", 1, *A, "--clear")
    assert bl.titles() == ["Parent", "Child"]


def test_the_owners_order_comes_before_priority(bl):
    for title, priority in [("A", "P3"), ("B", "P2"), ("C", "P0")]:
        bl.add(title, "--priority", priority)
    assert bl.titles() == ["C", "B", "A"]
    bl("order", 1)
    bl("order", 2)
    assert bl.titles() == ["B", "A", "C"]


def test_init_can_be_repeated_and_an_area_renamed(bl):
    bl("init", "--owner", "Sam", "--areas", "Work, Home")
    bl("done", bl.add("A", "--area", "work"), *A)
    assert bl("init", "--title", "Ours").items() >= {"owner": "Sam", "title": "Ours"}.items()
    assert bl("areas", "--add", "Music", "--rename", "Work", "Job") == ["Job", "Home", "Music"]
    assert bl.titles("--all", "--area", "Job") == ["A"]


def test_a_title_in_a_batch_means_the_nearest_entry_above(bl, batch):
    steps = [{"title": "Write"}, {"title": "Test", "depends_on": ["Write"]}]
    bl.add("Write")
    bl(*batch([{"title": name, "children": steps} for name in ("One", "Two")]))
    assert [bl("show", n)["depends_on"] for n in (4, 7)] == [["T-0003"], ["T-0006"]]


def test_a_repeated_flag_loses_nothing(bl):
    bl("update", bl.add("A"), *A, "--log", "one", "--log", "two")
    assert (bl.log(1)[-1], bl("areas", "--add", "X", "--add", "Y")[:2]) == ("one\ntwo", ["X", "Y"])
