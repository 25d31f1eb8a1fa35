from datetime import date, time
from zoneinfo import ZoneInfo

import pytest

from tenu.index.conventions import MARKS, Conventions
from tenu.index.reading import read_note
from tenu.vault.note import Note

DAY = date(2026, 10, 12)


def read(text, path="A.md", **conventions):
    note = Note.decode(path, text.encode())
    return read_note(note, Conventions(ZoneInfo("UTC"), **conventions), date(2026, 10, 9))


@pytest.mark.parametrize(
    "text",
    [
        "- [ ] a",
        "* [ ] a",
        "+ [ ] a",
        "1. [ ] a",
        "12) [ ] a",
        "-\xa0[ ]\xa0a",
        "> - [ ] a",
        "> [!note]\n> > - [ ] a",
        "- b\n\t- c\n\t\t- [ ] a",
        "- b\n\t\t\t- [ ] a",
        "".join(f"{'  ' * depth}- b\n" for depth in range(40)) + "  " * 40 + "- [ ] a",
        "<details>\n- [ ] a\n</details>",
        "%% one line %%\n- [ ] a\n<!-- another -->",
        "`%%`\n- [ ] a\n\n`%%`",
        "```\n<!--\n```\n- [ ] a\n\n-->",
        "50%% off\n- [ ] a",
        "---\n- [ ] a",
        "<!-- tenu:begin -->\n- [ ] a",
    ],
)
def test_these_hold_a_task(text):
    assert [task.title for task in read(text).tasks] == ["a"]


@pytest.mark.parametrize(
    "text",
    [
        "[ ] a",
        "- [ ]",
        "- [ ]  ",
        "- [x](url)",
        "- [ab] a",
        "```\n- [ ] a\n```",
        "- b\n  ~~~\n  - [ ] a\n  ~~~",
        "text\n\n    - [ ] a",
        "---\nlist:\n- [ ] a\n---",
        "<!--\n- [ ] a\n-->",
        "text %% aside\n\n- [ ] a\n%%",
        "%%\n- [ ] a",
        "<!-- tenu:begin -->\n- [ ] a\n<!-- tenu:end -->",
    ],
)
def test_these_hold_no_task(text):
    assert read(text).tasks == []


@pytest.mark.parametrize(
    ("mark", "status"),
    [*MARKS.items(), ("?", "open"), ("é", "open")],
)
def test_the_mark_gives_the_status(mark, status):
    (task,) = read(f"- [{mark}] a").tasks
    assert (task.mark, task.status) == (mark, status)


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ("[due:: 2026-10-12]", {"due": DAY, "due_time": None}),
        ("(DUE::2026-10-12T14:30)", {"due": DAY, "due_time": time(14, 30)}),
        ("[due:: 2026-10-12 9h]", {"due_time": time(9)}),
        ("[due:: [[2026-10-12]]]", {"due": DAY}),
        ("[due:: 10/12/2026]", {"due": DAY}),
        ("🗓\ufe0f\xa02026-10-12", {"due": DAY}),
        ("📆 [[2026-10-12]] ⌛2026-10-12 🛫 2026-10-12", {"scheduled": DAY, "start": DAY}),
        ("➕ 2026-10-12", {"since": DAY}),
        ("⏫\ufe0f", {"priority": "high"}),
        ("[pri:: Critique], [est:: 1,5h]", {"priority": "highest", "estimate_min": 90}),
        ("[priority:: lowest]  [energy:: basse]", {"priority": "lowest", "energy": "low"}),
        ("[ctx:: @tel] [waiting:: [[People/Zoé|Z]]]", {"context": "tel", "waiting": "Zoé"}),
        ("(project:: [[Site (2026)]]) [goal:: Vivre]", {"project": "Site (2026)", "goal": "Vivre"}),
        ("🔁 every week on Monday, Friday 🏁 keep", {"repeat": "every week on Monday, Friday"}),
        ("[repeat:: FREQ=WEEKLY;BYDAY=TU]", {"repeat": "FREQ=WEEKLY;BYDAY=TU"}),
        ("🆔 a1 ⛔ b2, c3 ^block", {"ref": "a1", "depends_on": ("b2", "c3")}),
        ("[mood:: calm] [due:: ] <!-- t-k3f9 -->", {"id": "k3f9", "due": None}),
    ],
)
def test_fields_are_read_in_every_dialect(fields, expected):
    reading = read(f"- [ ] Devis {fields}")
    (task,) = reading.tasks
    assert {name: getattr(task, name) for name in expected} == expected
    assert (task.title, reading.unreadable) == ("Devis", [])


def test_a_numeric_date_follows_the_locale():
    assert read("- [ ] a 📅 12/10/2026", day_first=True).tasks[0].due == DAY


@pytest.mark.parametrize(
    "title",
    [
        "Acheter un 📅 mural",
        "⛔ Ne pas toucher",
        "Écouter 🔁 en boucle",
        "Relire [[#^ab12]]",
        "Expliquer `[due:: 2026-10-12]`",
        "Lire f(std::vector)",
        "x^2",
    ],
)
def test_what_only_looks_like_a_field_is_title(title):
    (task,) = read(f"- [ ] {title}").tasks
    assert (task.title, task.due, task.repeat, task.depends_on) == (title, None, None, ())


@pytest.mark.parametrize(
    "field",
    ["📅 2026-02-30", "[due:: bientôt]", "[due:: 1/2/26]", "[est:: 30]", "🔁 every blue moon"],
)
def test_an_unreadable_value_is_reported_and_never_guessed(field):
    reading = read(f"text\n\n- [ ] a {field}")
    (task,) = reading.tasks
    assert (task.due, task.estimate_min, task.repeat) == (None, None, None)
    assert reading.unreadable == [(3, field)]


@pytest.mark.parametrize("below", ["  - blocked: no key", "\tBloqué\xa0: no key"])
def test_a_sub_line_says_why_a_task_is_blocked(below):
    assert read(f"- [!] a\n{below}").tasks[0].blocked_by == "no key"


def test_a_setting_remaps_marks():
    tasks = read("- [!] a\n- [i] b", marks=MARKS | {"!": "open", "i": "none"}).tasks
    assert [(task.title, task.status) for task in tasks] == [("a", "open")]


def test_a_setting_names_the_tag_that_tasks_must_carry():
    tasks = read("- [ ] #Task a #home\n- [ ] b #tasks", task_tag="task").tasks
    assert [(task.title, task.tags) for task in tasks] == [("a #home", ("Task", "home"))]


@pytest.mark.parametrize(
    ("title", "waiting"),
    [("**Marc** - devis", "Marc"), ("@Marc : devis", "Marc"), ("**Zoé** - devis", None)],
)
def test_a_task_waits_on_an_owner_who_is_someone_else(title, waiting):
    assert read(f"- [ ] {title}", own_names=("zoe",)).tasks[0].waiting == waiting


def test_a_date_in_a_title_is_a_hint_read_against_the_note():
    (task,) = read("- [ ] Call Marc tomorrow", "2026-10-11.md").tasks
    assert (task.hint, task.due) == (DAY, None)


def test_timed_lines_are_events_and_with_a_box_fixed_tasks():
    text = "- 2pm Title\n- café 3.50\n- [ ] 9h30-10h15 Titre\n```\n- 10:00 code\n```"
    reading = read(text, "2026-10-12.md")
    assert [(t.start, t.end, t.title) for t in reading.timed_lines] == [(840, 870, "Title")]
    assert [(t.title, t.due_time, t.minutes) for t in reading.tasks] == [("Titre", time(9, 30), 45)]
    assert read(text).timed_lines == []


def test_saving_a_note_another_way_changes_no_id():
    clean = read("- [ ] Café crème 📅 2026-10-12\n").tasks
    assert read("\ufeff- [ ] Cafe\u0301\xa0crème  📅 2026-10-12 \r\n").tasks == clean


def test_the_long_names_of_fields_are_read_too(tenu, notes):
    notes["A.md"] = "- [ ] a [Estimate:: 2h] [e\u0301che\u0301ance:: 2026-10-12] [contexte:: tel]\n"
    task = tenu.task("a")
    assert (task["estimate_min"], task["due"], task["context"]) == (120, "2026-10-12", "tel")
