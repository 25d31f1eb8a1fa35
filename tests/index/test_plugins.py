"""The conventions of Obsidian's plugins: how each is read, and written back."""

import json
import unicodedata
from datetime import date, time
from zoneinfo import ZoneInfo

import pytest

from tenu.core.settings import Settings
from tenu.index.conventions import make_conventions
from tenu.index.reading import read_note
from tenu.reminders.queries import list_pending
from tenu.setup.plugins import list_plugins
from tenu.steps.queries import read_step_plan
from tenu.vault.note import Note
from tenu.vault.obsidian import DAY_PLANNER, KANBAN, REMINDER, TASKS, read_obsidian
from tenu.vault.private import Privacy
from tenu.workspace import Workspace, resolve_settings

OWN = "99_Assistant/Tasks.md"
DAILY = "2026-10-13.md"
DAY = date(2026, 10, 13)
FILTER = {TASKS: {"globalFilter": "#task"}}
PLANNER = {DAY_PLANNER: {}}
FRENCH_REMINDERS = {
    REMINDER: {"settings": {"dateFormat": "DD/MM/YYYY", "dateTimeFormat": "DD/MM/YYYY HH[h]mm"}}
}
TYPES = {"d": "DONE", "i": "NON_TASK", "h": "ON_HOLD", "w": "IN_PROGRESS", ">": "TODO"}
CUSTOM = [{"symbol": symbol, "type": type} for symbol, type in [*TYPES.items(), ("d", "TODO")]]
STATUSES = {TASKS: {"statusSettings": {"customStatuses": CUSTOM}}}
BOARD = """---

kanban-plugin: board

---

## Next

- [ ] Print @{2026-10-13} @@{10:00}
- [ ] Proof @{2026-10-20}


## Shipped

**Complete**
- [ ] Sketch
- [-] Dropped


***

## Archive

- [ ] Old idea @{2026-01-05}

%% kanban:settings
```
{"kanban-plugin":"board"}
```
%%"""


def install(notes, plugins):
    notes[".obsidian/community-plugins.json"] = json.dumps([*plugins])
    for id, settings in plugins.items():
        notes[f".obsidian/plugins/{id}/data.json"] = json.dumps(settings)


def as_saved_on_windows(text):
    return "\ufeff" + unicodedata.normalize("NFD", text).replace("\n", " \r\n")


@pytest.fixture
def read(notes):
    """Read a note with some plugins on, and check that how it was saved changes nothing."""

    def read(text, plugins=None, path="A.md", **settings):
        install(notes, plugins or {})
        obsidian = read_obsidian(notes.root)
        conventions = make_conventions(Settings(**settings), ZoneInfo("UTC"), obsidian, Privacy())
        clean, saved = (
            read_note(Note.decode(path, each.encode()), conventions, date(2026, 10, 9))
            for each in (text, as_saved_on_windows(text + "\n"))
        )
        assert (saved.tasks, saved.timed_lines) == (clean.tasks, clean.timed_lines)
        return clean

    return read


def titles(found):
    return [each.title for each in found]


def workspace():
    return Workspace(resolve_settings({}))


@pytest.mark.parametrize(
    ("filter", "text", "expected"),
    [
        ("#task", "- [ ] #task a\n- [ ] Socks\n- [ ] b #task c\n- [ ] #Task d", ["a", "b c"]),
        ("#task", "- [ ] a #task/home", ["a #task/home"]),
        ("#tâche", "- [ ] #tâche Café\n- [ ] Thé", ["Café"]),
        ("TODO", "- [ ] TODO Sort the TODO list\n- [ ] Socks", ["Sort the TODO list"]),
        ("#task", "- [ ] a <!-- t-abcd -->\n- [ ] b [ctx:: rappel]", ["a", "b"]),
        (
            "#task",
            "- [ ] a (@2026-10-13)\n- [ ] b @{2026-10-13}\n- [ ] c 📅 2026-10-13",
            ["a", "b"],
        ),
    ],
)
def test_only_lines_with_the_global_filter_are_tasks(read, filter, text, expected):
    assert titles(read(text, {TASKS: {"globalFilter": filter}}).tasks) == expected


def test_the_filter_spares_tenus_own_notes_and_yields_to_its_setting(read):
    text = "- [ ] a\n- [ ] b #do\n- [ ] c #task"
    assert titles(read(text, FILTER, OWN).tasks) == ["a", "b #do", "c"]
    assert titles(read(text, FILTER, task_tag="#do").tasks) == ["b"]
    assert len(read(text, FILTER, task_tag="none").tasks) == 3


def test_a_timed_box_that_is_no_task_still_takes_its_time(read):
    reading = read("- [ ] 10:00 - 11:00 Call\n- [-] 14:00 - 15:00 Off", FILTER, DAILY)
    assert (reading.tasks, titles(reading.timed_lines)) == ([], ["Call"])


def test_the_index_follows_a_plugin_as_it_is_set_and_switched_off(tenu, notes):
    notes["A.md"] = "- [ ] #task a\n- [ ] b\n"
    assert len(tenu("tasks")) == 2
    install(notes, FILTER)
    assert len(tenu("tasks")) == 1
    notes[".obsidian/community-plugins.json"] = "[]"
    assert len(tenu("tasks")) == 2


def test_a_running_server_follows_obsidians_settings(notes, serve, eventually):
    notes["Old/A.md"], notes[".obsidian/app.json"] = "- [ ] a\n", "{}"
    api = serve()
    assert "Old/A.md" in api.get("/api/tasks").text
    notes[".obsidian/app.json"] = '{"userIgnoreFilters": ["Old/"]}'
    assert eventually(lambda: "Old/A.md" not in api.get("/api/tasks").text)


def test_custom_statuses_are_read_by_their_type(read):
    text = "".join(f"- [{mark}] {mark}\n" for mark in "dihw>-")
    statuses = {task.mark: task.status for task in read(text, STATUSES).tasks}
    assert statuses == {"d": "done", "h": "blocked", "w": "doing", ">": "open", "-": "cancelled"}
    assert read("- [d] a", STATUSES, marks={"d": "open"}).tasks[0].status == "open"


@pytest.mark.parametrize("junk", [[], "x", 7, None, {"a": 1}, [None, {"symbol": 3}], "a\nb"])
def test_settings_of_the_wrong_type_count_as_not_given(read, notes, junk):
    keys = ("statusSettings", "defaultDurationMinutes", "settings", "date-format")
    notes[".obsidian/app.json"] = json.dumps({"userIgnoreFilters": junk})
    for settings in (junk, dict.fromkeys(keys, junk)):
        plugins = dict.fromkeys((TASKS, DAY_PLANNER, REMINDER, KANBAN), settings)
        assert read("- [ ] a @{2026-10-13}", plugins).tasks[0].due == DAY


def test_obsidians_excluded_files_are_out_of_tasks_plans_and_search(tenu, notes):
    filters = ["archive/", "Brouillé", r"/\.tmp\.md$/", "/^Web/(?!Keep)/", "99_Assistant/", "/(/"]
    notes[".obsidian/app.json"] = json.dumps({"userIgnoreFilters": filters})
    kept = [OWN, "Web/Keep/A.md", "Work/Archive/A.md"]
    left_out = ["Archive/A.md", "Brouille\u0301s.md", "Work/a.tmp.md", "Web/A.md"]
    for number, path in enumerate(kept + left_out):
        notes[path] = f"- [ ] Quince {number} 📅 2026-10-09\n"
    assert sorted(task["path"] for task in tenu("tasks", "--all")) == kept
    assert len(tenu.planned()) == len(kept)
    found = tenu.run("search", "quince").out
    assert [
        path for path in kept + left_out if f" {path}" in f" {found}".replace("\n", " ")
    ] == kept
    assert "/(/" in tenu.run("check", "--json").out
    tenu.set(exclude="Scans")
    with workspace() as ws:
        paths = ("Archive/a.pdf", "scans/a.pdf", "Scans.pdf", "Web/Keep/a.pdf")
        assert [*map(ws.conventions.is_excluded, paths)] == [True, True, False, False]


def test_a_daily_note_filed_by_week_is_edited_as_that_of_its_own_day(tenu, notes):
    notes[".obsidian/daily-notes.json"] = '{"format": "YYYY/[W]ww/YYYY-MM-DD"}'
    path = "2026/W41/2026-10-09.md"
    notes[path] = "- [ ] 10:00-11:00 Call\n"
    assert tenu.planned() == ["10:00-11:00 Call"]
    tenu("edit", f"{path}:1", "--time", "14:00")
    assert notes[path] == "- [ ] 14:00-15:00 Call\n"


@pytest.mark.parametrize(
    ("line", "plugins", "expected"),
    [
        ("10:00 - 11:00 Café ⏳ 2026-10-13", {}, ("Café", time(10), 60)),
        ("#task 10:00 - 11:30 a [scheduled:: 2026-10-13]", FILTER, ("a", time(10), 90)),
        ("#work 2:00pm - 3:00pm a (scheduled:: 2026-10-13)", {}, ("#work a", time(14), 60)),
        (
            "10:00 a ⏳ 2026-10-13",
            {DAY_PLANNER: {"defaultDurationMinutes": 20}},
            ("a", time(10), 20),
        ),
        *(
            (
                "10:00 a ⏳ 2026-10-13",
                {DAY_PLANNER: {"defaultDurationMinutes": n}},
                ("a", time(10), 20),
            )
            for n in (20.0, "20")
        ),
        ("9:30 train ⏳ 2026-10-13", {}, ("9:30 train", None, None)),
        ("2h review ⏳ 2026-10-13", PLANNER, ("2h review", None, None)),
        ("10:00 - 11:00 a", PLANNER, ("10:00 - 11:00 a", None, None)),
    ],
)
def test_a_scheduled_task_is_fixed_at_the_time_that_leads_it(read, line, plugins, expected):
    (task,) = read(f"- [ ] {line}", plugins).tasks
    assert (task.title, task.due_time, task.estimate_min) == expected


@pytest.mark.parametrize(
    ("text", "is_event"),
    [
        ("- 09:12 woke up late", False),
        ("- 09:00 woke up late", False),
        ("- 9h Réveillé tard", False),
        ("- 10:47 coffee", False),
        ("## 📝 Log\n- 10:00 coffee", False),
        ("- 15:00 Dentist", True),
        ("- 2pm Read with Ana", True),
        ("- 14:07 Train to Lyon", True),
        ("## Schedule\n- 14:07 Ana", True),
        ("# Journal\n- 10:00 - 10:30 Call", True),
    ],
)
def test_a_log_line_is_not_an_event(read, text, is_event):
    assert bool(read(text, path=DAILY).timed_lines) == is_event


def test_only_the_lines_under_the_planners_heading_are_events(read):
    text = "- 8:00 a\n## 🗓 Journée\n- 09:12 b\n### Soir\n- 19:00 - 20:00 c\n## Notes\n- 21:00 d"
    set_to = {DAY_PLANNER: {"plannerHeading": "Journée"}}
    assert titles(read(text, set_to, DAILY).timed_lines) == ["b", "c"]
    anywhere = {DAY_PLANNER: {"plannerHeading": ""}}
    assert titles(read(text, anywhere, DAILY).timed_lines) == ["a", "c", "d"]


@pytest.mark.parametrize(
    ("field", "plugins", "hour"),
    [
        ("(@2026-10-13 09:00)", {}, 9),
        ("⏰ 2026-10-13 10:00", {}, 10),
        ("(@[[2026-10-13]] 18:00)", {}, 18),
        ("(@13/10/2026 18h00)", FRENCH_REMINDERS, 18),
        ("⏰ 13/10/2026 18h00", FRENCH_REMINDERS, 18),
        ("(@2026-10-13)", {REMINDER: {"settings": {"reminderTime": "07:00"}}}, 7),
        ("🔁 every week ⏰ 2026-10-13 10:00", {}, 10),
    ],
)
def test_a_reminder_is_read_in_its_plugins_form(read, field, plugins, hour):
    reading = read(f"- [ ] Call Zoé {field}", plugins)
    (task,) = reading.tasks
    assert (task.title, task.due, task.due_time) == ("Call Zoé", DAY, time(hour))
    assert (task.is_reminder, reading.unreadable) == (True, [])


def test_words_like_a_plugins_date_stay_words_and_a_wrong_date_is_named(read):
    text = "Ask (@marc) ⏰ soon `(@2026-10-13)` @{name} @[[2026-10-13]]"
    assert titles(read(f"- [ ] {text}").tasks) == [text]
    wrong = read("- [ ] a (@2026-13-45) @{2026-02-30} @@{25:00}").unreadable
    assert [field for _, field in wrong] == ["(@2026-13-45)", "@{2026-02-30}", "@@{25:00}"]


def test_reminders_ring_at_their_time_unless_long_past(tenu, notes):
    notes["A.md"] = (
        "- [ ] Call (@2026-10-09 10:00)\n"
        "- [ ] Report ⏰ 2026-10-09 11:00 📅 2026-10-09\n"
        "- [ ] Forgotten (@2024-03-01)\n"
    )
    assert tenu.planned() == ["09:00-09:45 Report"]
    for now, ringing in (("09:59", []), ("10:00", ["Call"]), ("11:00", ["Call", "Report"])):
        tenu.set(now=f"2026-10-09T{now}")
        with workspace() as ws:
            assert sorted(titles(list_pending(ws))) == ringing


def test_a_board_has_dated_cards_a_complete_lane_and_an_archive(read):
    cards = [(t.title, t.status, t.due, t.due_time) for t in read(BOARD).tasks]
    assert cards == [
        ("Print", "open", DAY, time(10)),
        ("Proof", "open", date(2026, 10, 20), None),
        ("Sketch", "done", None, None),
        ("Dropped", "cancelled", None, None),
    ]
    not_a_board = BOARD.replace("kanban-plugin: board", "title: Notes")
    assert [task.status for task in read(not_a_board).tasks].count("open") == 4


@pytest.mark.parametrize(
    ("card", "title"),
    [
        ("Proof @{2026-10-20}<br>then print", "Proof then print"),
        ("Proof #book<br><br/>then print @{2026-10-20}", "Proof #book then print"),
        ("Drop `<br>` and \\<br> @{2026-10-20}", "Drop `<br>` and <br>"),
    ],
)
def test_the_lines_of_a_card_are_joined_in_its_title(read, card, title):
    task = read(BOARD.replace("Proof @{2026-10-20}", card)).tasks[1]
    assert (task.title, task.due) == (title, date(2026, 10, 20))


def test_a_boards_formats_come_from_its_footer_the_plugin_or_daily_notes(read, notes):
    def due(field, footer, plugin):
        board = BOARD.replace("@{2026-10-20}", field).replace('"kanban-plugin":"board"', footer)
        return read(board, {KANBAN: plugin}).tasks[1].due

    notes[".obsidian/daily-notes.json"] = '{"format": "D MMMM YYYY"}'
    assert due("@[[13 October 2026]]", "", {}) == DAY
    assert due("@{10/13/26}", "", {"date-format": "MM/DD/YY"}) == DAY
    footer = '"date-format":"DD.MM.YYYY","date-trigger":"!"'
    assert due("!{13.10.2026}", footer, {"date-format": "MM/DD/YY"}) == DAY


ANCHOR = "<!-- t-a -->"
CARD = "Print @{2026-10-13} @@{10:00}"
BLOCK = "10:00 - 11:00 Call ⏳ 2026-10-13"
EDITS = [
    (FILTER, "#task Pay 📅 2026-10-13", "edit --title Settle", "#task Settle 📅 2026-10-13"),
    (FILTER, "Pay #task", "edit --title Settle", "Settle #task"),
    (FILTER, f"#task {BLOCK}", "edit --title Ring", "#task 10:00 - 11:00 Ring ⏳ 2026-10-13"),
    (FILTER, "Pay @{2026-10-13}", "edit --due none", "#task Pay"),
    (FILTER, "Pay [est:: 5m]", "edit --est none", "#task Pay"),
    ({}, BLOCK, "edit --time 14:30", "14:30 - 15:30 Call ⏳ 2026-10-13"),
    ({}, BLOCK, "edit --time none", "Call [est:: 1h] ⏳ 2026-10-13"),
    ({}, BLOCK, "edit --est 2h", "10:00 - 12:00 Call ⏳ 2026-10-13"),
    ({}, BLOCK, "edit --scheduled none", "Call [est:: 1h]"),
    ({}, f"{BLOCK} {ANCHOR}", "postpone 2026-10-15", f"{BLOCK[:-2]}15 {ANCHOR}"),
    (PLANNER, "Call ⏳ 2026-10-13", "edit --time 9:00", "09:00 Call ⏳ 2026-10-13"),
    ({}, "Call (@2026-10-13 09:00)", "edit --title Ring", "Ring (@2026-10-13 09:00)"),
    ({}, "Call (@[[2026-10-13]] 09:00)", "edit --due 2026-10-15", "Call (@[[2026-10-15]] 09:00)"),
    ({}, "Call ⏰ 2026-10-13 10:00", "edit --time 16:00", "Call ⏰ 2026-10-13 16:00"),
    ({}, "Call ⏰ 2026-10-13 10:00", "edit --due none", "Call"),
    (FRENCH_REMINDERS, "Call (@13/10/2026)", "edit --time 16:00", "Call (@13/10/2026 16h00)"),
    (
        {},
        f"Call (@2026-10-13 09:00) {ANCHOR}",
        "postpone 2026-10-15T11:00",
        f"Call (@2026-10-15 11:00) {ANCHOR}",
    ),
    (
        {},
        "Pay ⏰ 2026-10-13 10:00 📅 2026-10-13",
        "edit --due 2026-10-15",
        "Pay ⏰ 2026-10-15 10:00 📅 2026-10-15",
    ),
    (
        {},
        "Pay ⏰ 2026-10-12 10:00 📅 2026-10-13",
        "edit --due 2026-10-15",
        "Pay ⏰ 2026-10-12 10:00 📅 2026-10-15",
    ),
    ({}, "Pay (@2026-10-12) 📅 2026-10-13", "edit --due none", "Pay (@2026-10-12)"),
    ({}, f"{CARD} 📅 2026-10-13", "edit --due none", "Print"),
    ({}, CARD, "edit --title Bind", "Bind @{2026-10-13} @@{10:00}"),
    ({}, CARD, "edit --due 2026-10-15 --time 16:00", "Print @{2026-10-15} @@{16:00}"),
    ({}, CARD, "edit --time none", "Print @{2026-10-13}"),
    ({}, "Print @{2026-10-13}", "edit --time 10:00", CARD),
    (
        {},
        f"{CARD} {ANCHOR}",
        "postpone 2026-10-15T11:00",
        f"Print @{{2026-10-15}} @@{{11:00}} {ANCHOR}",
    ),
    (
        {},
        f"Print @{{2026-10-20}} {ANCHOR}",
        "postpone 2026-10-15",
        f"Print @{{2026-10-20}} {ANCHOR} [scheduled:: 2026-10-15]",
    ),
    (
        {KANBAN: {"date-format": "MMM Do, YYYY", "time-format": "h:mm A"}},
        "Print @{Oct 13th, 2026} @@{10:00 AM}",
        "edit --due 2026-11-02 --time 16:00",
        "Print @{Nov 2nd, 2026} @@{4:00 PM}",
    ),
]


def run_on_line(tenu, command):
    verb, *options = command.split()
    tenu(verb, "A.md:2", *options)


@pytest.mark.parametrize(("plugins", "before", "command", "after"), EDITS)
def test_an_edit_keeps_the_plugins_form_and_is_undone(tenu, notes, plugins, before, command, after):
    install(notes, plugins)
    note = "\ufeffCafe\u0301 \r\n- [ ] {} \r\n- [ ] Other\r\n"
    notes["A.md"] = note.format(before)
    run_on_line(tenu, command)
    assert notes["A.md"] == note.format(after)
    tenu("undo")
    assert notes["A.md"] == note.format(before)


@pytest.mark.parametrize(
    ("plugins", "line", "following"),
    [
        (FILTER, "#task Bins {} ⏳ 2026-10-13", "#task Bins {} ⏳ 2026-10-20"),
        (FILTER, f"Bins {ANCHOR} {{}} ⏳ 2026-10-13", "#task Bins {} ⏳ 2026-10-20"),
        ({}, "10:00 - 11:00 Gym {} ⏳ 2026-10-13", "10:00 - 11:00 Gym {} ⏳ 2026-10-20"),
        ({}, "Pills {} (@2026-10-13 09:00)", "Pills {} (@2026-10-20 09:00)"),
        (
            {},
            "Rent ⏰ 2026-10-12 10:00 {} 📅 2026-10-13",
            "Rent ⏰ 2026-10-19 10:00 {} 📅 2026-10-20",
        ),
        ({}, "Bill {} @{{2026-10-13}} @@{{10:00}}", "Bill {} @{{2026-10-20}} @@{{10:00}}"),
    ],
)
def test_the_next_task_of_a_series_has_the_same_form(tenu, notes, plugins, line, following):
    install(notes, plugins)
    line, following = (each.format("🔁 every week") for each in (line, following))
    notes["A.md"] = f"- [ ] {line}\n"
    tenu("done", "A.md:1")
    assert notes["A.md"] == f"- [ ] {following}\n- [x] {line} ✅ 2026-10-09\n"
    tenu("reopen", "A.md:2")
    assert notes["A.md"] == f"- [ ] {line}\n"


def test_a_status_is_written_with_the_plugins_mark(tenu, notes):
    install(notes, STATUSES)
    notes["A.md"] = "- [>] a\n- [>] b\n- [d] c\n- [w] d\n"
    for number, verb in enumerate(("block", "start", "reopen", "done"), start=1):
        tenu(verb, f"A.md:{number}")
    assert notes["A.md"] == "- [h] a\n- [w] b\n- [ ] c\n- [x] d ✅ 2026-10-09\n"


@pytest.mark.parametrize(
    ("plugins", "phrase", "line"),
    [
        (FILTER, "Pay by Tuesday", "#task Pay 📅 2026-10-13"),
        (FILTER, "Pay #task", "Pay #task"),
        ({TASKS: {"globalFilter": "TODO"}}, "Sort the TODO list", "TODO Sort the TODO list"),
        (FILTER | PLANNER, "Call Tuesday 10am", "#task 10:00 Call ⏳ 2026-10-13"),
        (
            PLANNER,
            "Call Tuesday 10am for 1h",
            "10:00 - 11:00 Call [est:: 1h] [scheduled:: 2026-10-13]",
        ),
        (FRENCH_REMINDERS, "Call Tuesday 10am @reminder", "Call (@13/10/2026 10h00)"),
    ],
)
def test_a_new_task_is_written_for_the_plugins_that_are_on(tenu, notes, plugins, phrase, line):
    install(notes, plugins)
    tenu("add", phrase)
    assert notes[OWN].splitlines()[-1] == f"- [ ] {line}"


def test_a_title_that_looks_like_a_plugins_date_stays_text(tenu, notes):
    title = "10:00 - 11:00 a (@2026-10-13 09:00) ⏰ 2026-10-13 @{2026-10-13} @@{10:00}"
    tenu("add", title, "--keep", "10:00 - 11:00")
    tenu("postpone", tenu.id(title), "2026-10-15")
    task = tenu.task(title)
    assert (task["due"], task["due_time"], task["rings_at"]) == (None, None, None)


def test_a_new_card_goes_to_an_open_lane_and_a_complete_one_is_not_reopened(tenu, notes):
    notes["Projects/Book.md"] = BOARD
    tenu("add", "Bind by 2026-10-22 +Book")
    last = "- [ ] Proof @{2026-10-20}\n"
    assert notes["Projects/Book.md"] == BOARD.replace(last, last + "- [ ] Bind @{2026-10-22}\n")
    assert "Move it to another" in tenu.run("reopen", tenu.id("Sketch")).err
    tenu("undo")
    assert notes["Projects/Book.md"] == BOARD


def test_a_step_of_tenus_is_known_behind_the_filter(notes):
    install(notes, FILTER)
    note = Note.decode("Plan.md", b"## Steps\n- [ ] #task @tenu: Look\n- [ ] Earlier\n")
    with workspace() as ws:
        steps = read_step_plan(ws, note).steps
    assert [(step.text, step.by_tenu) for step in steps] == [("Look", True), ("Earlier", False)]


def test_what_was_taken_from_each_plugin_is_said(tenu, notes):
    with workspace() as ws:
        assert list_plugins(ws) == []
    install(
        notes, {TASKS: FILTER[TASKS] | STATUSES[TASKS], KANBAN: {}} | PLANNER | FRENCH_REMINDERS
    )
    notes[".obsidian/app.json"] = '{"userIgnoreFilters": ["Archive/"]}'
    notes[".obsidian/daily-notes.json"] = '{"folder": "Jours"}'
    tenu.set(lang="fr")
    with workspace() as ws:
        taken = {plugin.name: " ".join(plugin.taken) for plugin in list_plugins(ws)}
    expected = {
        "Obsidian": "Archive/",
        "Notes quotidiennes": "YYYY-MM-DD, dans Jours",
        "Tasks": "[d] faite",
        "Day Planner": "Day planner",
        "Reminder": "(@09/10/2026 09h00)",
        "Kanban": "@{2026-10-09}",
    }
    assert [*taken] == [*expected]
    assert [name for name, words in expected.items() if words not in taken[name]] == []
