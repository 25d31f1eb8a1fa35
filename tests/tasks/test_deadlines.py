"""A deadline is not an intention: what each way of saying a day or a time writes."""

import pytest

TASKS = "99_Assistant/Tasks.md"
TIMING = ("due", "end_by", "scheduled", "due_time", "window", "start", "estimate_min", "repeat")


@pytest.fixture(autouse=True)
def monday(tenu):
    tenu.set(now="2026-10-12T07:30")


def timing(task):
    said = [f"{name}={task[name]}" for name in TIMING if task[name]]
    return " ".join([task["title"], "|", *said]).replace("2026-", "")


ENGLISH = {
    "Gym on Thursday": "Gym | scheduled=10-15",
    "Gym Thursday at 6pm": "Gym | scheduled=10-15 due_time=18:00",
    "Quote by 5pm for 1h": "Quote | due=10-12 end_by=17:00 estimate_min=60",
    "Quote tomorrow by 5pm": "Quote | due=10-13 end_by=17:00",
    "Report is due on Friday at 5pm": "Report | due=10-16 end_by=17:00",
    "Report by COB Friday": "Report | due=10-16",
    "Report by end of day on Friday": "Report | due=10-16",
    "Report deadline Friday": "Report | due=10-16",
    "Report not later than Friday": "Report | due=10-16",
    "Report Friday at the latest": "Report | due=10-16",
    "Report within 3 days": "Report | due=10-15",
    "Report in 3 days": "Report | scheduled=10-15",
    "Report by midnight": "Report | due=10-12 end_by=23:59",
    "Report by tomorrow morning": "Report | due=10-13 end_by=12:00",
    "Report this week": "Report | due=10-16",
    "Report Friday this week": "Report | scheduled=10-16",
    "Slides for Friday": "Slides | due=10-16",
    "Call this afternoon": "Call | scheduled=10-12 window=afternoon",
    "Call tonight": "Call | scheduled=10-12 window=evening",
    "Call tonight at 9": "Call | scheduled=10-12 due_time=21:00",
    "Call after 3pm": "Call | scheduled=10-12 window=15:00-24:00",
    "Call after 2pm and before 5pm": (
        "Call | due=10-12 end_by=17:00 scheduled=10-12 window=14:00-24:00"
    ),
    "Call between 2 and 4pm tomorrow": "Call | scheduled=10-13 window=14:00-16:00",
    "Call in the afternoon": "Call | window=afternoon",
    "Call after Friday": "Call | start=10-17",
    "Call not before Friday": "Call | start=10-16",
    "Read the morning paper": "Read the morning paper |",
    "Stop by the bank tomorrow": "Stop by the bank | scheduled=10-13",
    "Stop by tomorrow": "Stop by | scheduled=10-13",
    "Discuss the deadline tomorrow": "Discuss the deadline | scheduled=10-13",
    "Draft tomorrow, due Friday": "Draft | due=10-16 scheduled=10-13",
    "Essay starting Wednesday by Friday": "Essay | due=10-16 start=10-14",
    "Pay the invoice of 3 March by Friday": "Pay the invoice of 3 March | due=10-16",
    "Book a table for Saturday by Thursday": "Book a table for Saturday | due=10-15",
    "Stretch every morning": "Stretch | scheduled=10-12 window=morning repeat=every day",
    "Read every evening at 8": "Read | scheduled=10-12 due_time=20:00 repeat=every day",
    "Hours every Friday by 5pm": "Hours | due=10-16 end_by=17:00 repeat=every Friday",
    "Hours due every Friday": "Hours | due=10-16 repeat=every Friday",
    "Rent every month": "Rent | due=10-12 repeat=every month",
    "Run 3 times a week for 45 min": "Run | estimate_min=45 repeat=3 times a week",
    "Run twice a week in the morning": "Run | window=morning repeat=twice a week",
    "Run 3x/week at 7am": "Run | due_time=07:00 repeat=3x/week",
    "Swim once a month starting November 2": "Swim | start=11-02 repeat=once a month",
    "Pay the 3x weekly rate": "Pay the 3x weekly rate |",
    "Blink 20 times a week": "Blink 20 times a week |",
    "Pills tomorrow at 9am @reminder": "Pills | due=10-13 due_time=09:00",
}
FRENCH = {
    "Cadeau pour Léa demain": "Cadeau pour Léa | scheduled=10-13",
    "Réviser pour 2h demain": "Réviser | scheduled=10-13 estimate_min=120",
    "Devis pour demain 17h": "Devis | due=10-13 end_by=17:00",
    "Devis avant 17h": "Devis | due=10-12 end_by=17:00",
    "Devis d’ici à jeudi midi": "Devis | due=10-15 end_by=12:00",
    "Devis d'ici 3 jours": "Devis | due=10-15",
    "Devis au plus tard le 20 octobre": "Devis | due=10-20",
    "Devis vendredi au plus tard": "Devis | due=10-16",
    "Devis échéance vendredi": "Devis | due=10-16",
    "Appeler après-demain": "Appeler | scheduled=10-14",
    "Appeler demain matin": "Appeler | scheduled=10-13 window=morning",
    "Appeler cet après-midi": "Appeler | scheduled=10-12 window=afternoon",
    "Appeler demain après 15h": "Appeler | scheduled=10-13 window=15:00-24:00",
    "Appeler jeudi entre 14h et 16h": "Appeler | scheduled=10-15 window=14:00-16:00",
    "Préparer la soirée": "Préparer la soirée |",
    "Lire tous les soirs": "Lire | scheduled=10-12 window=evening repeat=tous les jours",
    "Courir 3 fois par semaine": "Courir | repeat=3 fois par semaine",
    "Piscine deux fois par mois le soir": "Piscine | window=evening repeat=deux fois par mois",
}


@pytest.mark.parametrize("phrase", [*ENGLISH, *FRENCH])
def test_a_phrase_gives_a_deadline_a_day_or_a_window(tenu, phrase):
    tenu.set(lang="fr" if phrase in FRENCH else "en")
    tenu("add", phrase)
    assert [timing(task) for task in tenu("tasks")] == [(ENGLISH | FRENCH)[phrase]]


@pytest.mark.parametrize(
    ("phrase", "line", "said"),
    [
        ("Quote by 5pm", "Quote [by:: 17:00] 📅 2026-10-12", "due Mon 12 Oct, by 17:00"),
        (
            "Call tomorrow morning",
            "Call [window:: morning] ⏳ 2026-10-13",
            "scheduled Tue 13 Oct, in the morning",
        ),
        ("Run twice a week !high", "Run [every:: twice a week] ⏫", "repeats: twice a week"),
    ],
)
def test_own_fields_go_before_those_of_the_plugin(tenu, notes, phrase, line, said):
    tenu.set(dialect="emoji")
    assert said in tenu("add", phrase)["summary"]
    assert notes[TASKS].splitlines()[-1] == f"- [ ] {line}"


def test_a_rule_for_the_evening_begins_tonight(tenu):
    tenu.set(now="2026-10-12T16:00")
    tenu("add", "Read every evening at 8")
    assert tenu.task("Read")["scheduled"] == "2026-10-12"


def test_french_fields_are_read_and_an_author_is_no_time(tenu, notes):
    notes["A.md"] = (
        "- [ ] Devis [avant:: 17h] [créneau:: après-midi] [échéance:: 2026-10-13]\n"
        "- [ ] Read Emma [by:: Jane Austen] 📅 2026-10-20\n"
    )
    assert timing(tenu.task("Devis")) == "Devis | due=10-13 end_by=17:00 window=afternoon"
    assert tenu.run("tasks").err == ""
    tenu("edit", "A.md:2", "--by", "6pm")
    tenu("edit", "A.md:2", "--due", "none")
    assert notes["A.md"].splitlines()[1] == "- [ ] Read Emma [by:: Jane Austen]"


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        (["--due", "friday", "--by", "5pm"], "A | due=10-16 end_by=17:00"),
        (["--due", "by friday 5pm"], "A | due=10-16 end_by=17:00"),
        (["--scheduled", "tomorrow morning"], "A | scheduled=10-13 window=morning"),
        (["--scheduled", "tomorrow 2pm"], "A | scheduled=10-13 due_time=14:00"),
        (["--window", "2-4pm"], "A | window=14:00-16:00"),
        (["--repeat", "twice a week"], "A | repeat=twice a week"),
    ],
)
def test_edit_sets_the_same_fields(tenu, notes, options, expected):
    notes["A.md"] = "- [ ] A\n"
    tenu("edit", "A.md:1", *options)
    assert timing(tenu.task("A")) == expected


@pytest.mark.parametrize(
    ("body", "code"),
    [({"end_by": "17:00"}, "tasks.end_without_due"), ({"window": "soon]"}, "tasks.not_a_window")],
)
def test_a_time_that_means_nothing_is_refused(api, tenu, notes, body, code):
    notes["A.md"] = "- [ ] A\n"
    before = notes.snapshot()
    assert code in api.post("/api/tasks", json={"title": "B", **body}).text
    assert code in api.patch(f"/api/tasks/{tenu.id('A')}", json=body).text
    assert notes.snapshot() == before


def test_a_missed_intention_rolls_on_behind_what_is_late(tenu):
    tenu("add", "Gym on Tuesday")
    tenu("add", "Tax by Thursday")
    tenu.set(now="2026-10-16T08:00")
    assert [task["title"] for task in tenu("tasks", "--overdue")] == ["Tax"]
    assert [task["title"] for task in tenu("tasks", "--today")] == ["Gym"]
    assert [task["title"] for task in tenu("tasks")] == ["Tax", "Gym"]


@pytest.mark.parametrize(
    ("messages", "expected"),
    [
        (["add a task to call Jo tomorrow morning"], "Call Jo | scheduled=10-13 window=morning"),
        (["add a task to call Jo tomorrow", "no, on Friday"], "Call Jo | scheduled=10-16"),
        (["add a task to pay by Thursday 5pm", "no, on Friday"], "Pay | due=10-16 end_by=17:00"),
        (["add a task to pay by Thursday 5pm", "no, at 3pm"], "Pay | due=10-15 end_by=15:00"),
        (["remind me to pay by 5pm"], "Pay | due=10-12 due_time=17:00"),
        (["remind me to run 3 times a week"], "Run | repeat=3 times a week"),
    ],
)
def test_the_chat_reads_and_corrects_alike(api, tenu, messages, expected):
    conversation = None
    for message in messages:
        body = {"message": message, "conversation_id": conversation}
        conversation = api.post("/api/chat", json=body).json()["conversation_id"]
    assert [timing(task) for task in tenu("tasks")] == [expected]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I need to call Jo tomorrow morning", "Call Jo | scheduled=10-13 window=morning"),
        ("Marc will send the quote on Friday", "Send the quote | due=10-16"),
        ("By Friday 5pm, Marc will send the quote", "Send the quote | due=10-16 end_by=17:00"),
    ],
)
def test_triage_keeps_a_promise_as_a_deadline(tenu, text, expected):
    tenu("capture", text)
    assert timing(tenu("triage")[0]["payload"]) == expected
