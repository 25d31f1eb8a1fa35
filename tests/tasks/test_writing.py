import pytest

TASKS = "99_Assistant/Tasks.md"


def test_a_phrase_gives_every_field_and_the_receipt_says_so(tenu, notes):
    notes["Site.md"] = "---\ntype: projet\n---\n## Tâches\n\n- [ ] Logo\n\n## Notes\n"
    tenu.set(lang="fr")
    receipt = tenu("add", "Appeler la banque demain 14h pendant 20 min !haute @tel +Site")
    assert receipt["summary"] == (
        "« Appeler la banque » ajoutée à Site.md : prévue le sam. 10 oct., à 14:00, 20 min, @tel,"
        " projet Site, priorité haute."
    )
    assert notes["Site.md"].splitlines()[5:8] == [
        "- [ ] Logo",
        "- [ ] Appeler la banque [est:: 20m] [pri:: haute] [ctx:: tel] [time:: 14:00]"
        " [scheduled:: 2026-10-10]",
        "",
    ]
    assert receipt["task_id"] == tenu.id("Appeler la banque")


@pytest.mark.parametrize(
    ("phrase", "title", "expected"),
    [
        ("Pay 1,200 to +33 6 12 34 56 78", None, {"due": None, "project": None}),
        ("Mail a@b.org about v2.10!", None, {"due": None, "context": None}),
        ('Watch "Friday" again', None, {"due": None}),
        ("Read [[2026-10-12]]", None, {"due": None}),
        ("Stretch 15 min", "Stretch", {"estimate_min": 15, "due": None}),
        ("Leave in 15 min", "Leave", {"estimate_min": None, "due_time": "08:15"}),
        ("Report, by Monday, for 1h30", "Report", {"due": "2026-10-12", "estimate_min": 90}),
        ('Pack +"New flat" !low', "Pack", {"project": "New flat", "priority": "low"}),
        (
            "Bins every Tuesday at 8pm",
            "Bins",
            {"scheduled": "2026-10-13", "repeat": "every Tuesday"},
        ),
        ("Study tomorrow for 1 hour and 30 minutes", "Study", {"estimate_min": 90}),
        ("Réviser pendant 1h et demie demain", "Réviser", {"estimate_min": 90}),
        ("Meeting tomorrow 2-4pm", "Meeting", {"due_time": "14:00", "estimate_min": 120}),
        ("Réunion de 14h à 16h jeudi", "Réunion", {"due_time": "14:00", "estimate_min": 120}),
        ("Rapport à partir de lundi", "Rapport", {"due": None, "start": "2026-10-12"}),
        ("Loyer tous les mois", "Loyer", {"due": "2026-10-09", "repeat": "tous les mois"}),
    ],
)
def test_a_phrase_is_read_for_what_it_states(tenu, phrase, title, expected):
    tenu("add", phrase)
    task = tenu.task(title or phrase)
    assert {name: task[name] for name in expected} == expected


@pytest.mark.parametrize(
    "title",
    [
        "a\n- [ ] b",
        "a\r\u2028# b",
        "a [due:: 2020-01-01] (pri:: high)",
        "a 📅 2020-01-01 ⏫ 🔁 every day",
        "a <!-- t-abcd -->",
        "a <!-- %% `",
        "a ^block",
        "<script>alert(1)</script> ![](https://example.org/a.png)",
    ],
)
def test_a_title_cannot_make_another_line_or_a_field(tenu, notes, title):
    tenu("add", title)
    tenu("add", "After")
    task, _ = tenu("tasks")
    assert task["title"] == " ".join(title.split())
    assert (task["due"], task["priority"], task["repeat"]) == (None, None, None)
    assert len(notes[TASKS].splitlines()) == 4
    assert task["id"] != "abcd"


@pytest.mark.parametrize("text", ["", " \n", "tomorrow", "x" * 2001])
def test_a_task_with_no_title_or_too_long_a_one_is_refused(tenu, notes, text):
    assert (tenu.run("add", text).code, notes.snapshot()) == (1, {})


def test_the_task_note_is_named_in_the_language_and_either_name_is_used(tenu, notes):
    tenu("add", "Pain", "--lang", "fr")
    tenu("add", "Milk")
    assert notes.snapshot() == {
        "99_Assistant/Taches.md": "# Tâches\n\n- [ ] Pain\n- [ ] Milk\n".encode()
    }


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("- [ ] a\n  - b\n\ntext", "- [ ] a\n  - b\n- [ ] New\n\ntext"),
        ("# Tasks\n\n## Someday\n- [ ] a\n", "# Tasks\n\n- [ ] New\n\n## Someday\n- [ ] a\n"),
        ("```\nnever closed\n", "- [ ] New\n\n```\nnever closed\n"),
        ("text\r\nmore", "text\r\nmore\r\n- [ ] New"),
    ],
)
def test_a_new_task_goes_where_it_will_be_read(tenu, notes, before, after):
    notes[TASKS] = before
    tenu("add", "New")
    assert notes[TASKS] == after


def test_a_new_task_carries_the_required_tag_and_stays_readable_by_the_plugin(tenu, notes):
    tenu.set(task_tag="#task", dialect="emoji")
    tenu("add", "Bins every week tomorrow 8pm for 5 min !high")
    assert notes[TASKS].splitlines()[-1] == (
        "- [ ] Bins #task [est:: 5m] [time:: 20:00] ⏳ 2026-10-10 ⏫ 🔁 every week"
    )


@pytest.mark.parametrize(
    ("before", "options", "after"),
    [
        ("a (Due:: [[2026-10-12]]) #x", ["--due", "tomorrow"], "a (Due:: [[2026-10-10]]) #x"),
        ("a 📆 10/12/2026", ["--due", "2026-11-03"], "a 📆 11/03/2026"),
        ("a 🔽 📅 2026-10-12 ^b", ["--priority", "haute"], "a ⏫ 📅 2026-10-12 ^b"),
        ("a [pri:: basse]", ["--priority", "high"], "a [pri:: haute]"),
        ("a 📅 2026-10-12 ^b", ["--est", "90 min"], "a [est:: 1h30] 📅 2026-10-12 ^b"),
        ("a [due:: 2026-10-12T09:00]", ["--time", "2pm"], "a [due:: 2026-10-12T14:00]"),
        ("a [mood:: ok] 📅 2026-02-30", ["--due", "none"], "a [mood:: ok]"),
        ("a [est:: 5m] b #x", ["--title", "c [due:: d]"], r"c [due:&#8288;: d] #x [est:: 5m]"),
        ("a", ["--context", "x] [due:: 2020-01-01"], r"a [ctx:: x) (due:&#8288;: 2020-01-01]"),
        ("a 🔁 every day ⏫", ["--repeat", "chaque mardi"], "a [every:: chaque mardi] ⏫"),
    ],
)
def test_a_field_changes_where_it_stands_in_its_own_spelling(tenu, notes, before, options, after):
    notes["A.md"] = f"- [ ] {before}"
    receipt = tenu("edit", "A.md:1", *options)
    assert notes["A.md"] == f"- [ ] {after}"
    assert receipt["task_id"] == tenu("tasks")[0]["id"]


def test_a_receipt_gives_the_year_of_a_date_that_is_not_this_year(tenu):
    assert "October 2027" in tenu("add", "Taxes October 8")["summary"]


def test_a_timed_line_keeps_its_form(tenu, notes):
    notes["2026-10-09.md"] = "- [ ] 9h30-10h15 Titre"
    tenu("edit", tenu.id("Titre"), "--time", "14h", "--title", "Autre")
    assert notes["2026-10-09.md"] == "- [ ] 14:00 - 14:45 Autre"


@pytest.mark.parametrize(
    "options",
    [
        [],
        ["--due", "soon"],
        ["--est", "0"],
        ["--priority", "x"],
        ["--repeat", "x"],
        ["--title", " "],
    ],
)
def test_an_edit_that_cannot_be_read_changes_nothing(tenu, notes, options):
    notes["A.md"] = "- [ ] a"
    assert (tenu.run("edit", "A.md:1", *options).code, notes["A.md"]) == (1, "- [ ] a")
