"""Days and times in chat, with no model. It is Friday 9 October 2026, at 08:00."""

import pytest

PILLS = "- [ ] Pills [ctx:: reminder] [due:: 2026-10-08T07:50] [repeat:: every day]\n"


def events(tenu):
    found = tenu("agenda", "--from", "2026-10-09", "--to", "2026-10-30")
    return [(event["title"], event["start"][5:16]) for event in found]


def jobs(tenu):
    return {job["id"]: (job["repeat"], job["at"][:5]) for job in tenu("schedule")}


@pytest.mark.parametrize(
    ("messages", "start"),
    [
        ("schedule a meeting with Luc|Tuesday|3pm", "10-13T15:00"),
        ("ajoute un rdv avec Luc|mardi|15h", "10-13T15:00"),
        ("schedule a dinner with Luc|tomorrow evening|at 7", "10-10T19:00"),
        ("schedule a briefing with the sales team on Tuesday at 10", "10-13T10:00"),
        ("programme un briefing avec Luc mardi à 10h", "10-13T10:00"),
        ("schedule a meeting on Monday at 3pm|actually make it Tuesday", "10-13T15:00"),
        ("ajoute un rdv dentiste lundi à 10h|décale le dentiste d'une heure|oui", "10-12T11:00"),
        ("add a lunch with Al Monday at 1|move lunch to 2pm|yes but on Tuesday|yes", "10-13T14:00"),
    ],
)
def test_an_event_ends_up_when_it_was_said_to_be(say, tenu, messages, start):
    before = jobs(tenu)
    for message in messages.split("|"):
        say(message)
    assert ([at for _, at in events(tenu)], jobs(tenu)) == ([start], before)


@pytest.mark.parametrize(
    ("messages", "title", "due"),
    [
        ("remind me tonight to call mom", "Call mom", "10-09 19:00"),
        ("remind me this afternoon to call", "Call", "10-09 14:00"),
        ("rappelle-moi demain soir de sortir", "Sortir", "10-10 19:00"),
        ("remind me tomorrow to book the evening class", "Book the evening class", "10-10 None"),
        ("remind me to read|tomorrow evening", "Read", "10-10 19:00"),
        ("remind me tomorrow at 9am to read|move it to Monday evening", "Read", "10-12 19:00"),
        ("remind me every evening at 8 to read", "Read", "10-09 20:00"),
        ("remind me to read|not tomorrow|not tomorrow but Monday", "Read", "10-12 None"),
        ("rappelle-moi de lire|demain je ne peux pas|lundi", "Lire", "10-12 None"),
        ("remind me the day before October 20 to print", "Print", "10-19 None"),
        ("rappelle-moi la veille du 20 octobre d'imprimer", "Imprimer", "10-19 None"),
        ("rappelle-moi le lendemain du 20 de payer", "Payer", "10-21 None"),
        ("remind me the day before to pack|Monday", "Pack", "10-12 None"),
        ("remind me to pay for the 7pm show|Monday", "Pay for the 7pm show", "10-12 None"),
        ("rappelle-moi de payer le train de 19h|lundi", "Payer le train de 19h", "10-12 None"),
        ("rappelle-moi dans 2h de sortir", "Sortir", "10-09 10:00"),
        ("rappelle-moi dans 1h30 d'appeler", "Appeler", "10-09 09:30"),
        ("rappelle-moi dans une demi-heure de sortir", "Sortir", "10-09 08:30"),
        ("rappelle-moi le 15 de payer|plutôt le 16", "Payer", "10-16 None"),
        ("remember to buy bread tomorrow", "Buy bread", "10-10 None"),
        ("pense à sortir demain", "Sortir", "10-10 None"),
    ],
)
def test_a_reminder_rings_when_it_was_said_to(say, tenu, messages, title, due):
    for message in messages.split("|"):
        say(message)
    (task,) = tenu("tasks")
    assert (task["title"], f"{task['due'][5:]} {task['due_time']}") == (title, due)


@pytest.mark.parametrize(
    ("messages", "repeat"),
    [
        ("rappelle-moi en semaine à 8h de courir", "tous les jours ouvrés"),
        ("remind me on weekdays at 8am to run", "every weekday"),
        ("remind me to run|on Mondays at 8am", "every Monday"),
        ("rappelle-moi tous les matins à 8h en semaine de courir", "tous les matins en semaine"),
    ],
)
def test_a_reminder_repeats_with_no_word_for_every(say, tenu, messages, repeat):
    for message in messages.split("|"):
        say(message)
    (task,) = tenu("tasks")
    assert (task["repeat"], task["due"], task["due_time"]) == (repeat, "2026-10-12", "08:00")


def test_a_part_of_the_day_that_has_passed_is_asked_about(say, tenu):
    tenu.set(now="2026-10-09T20:00")
    assert say("remind me tonight to read")["asks"]
    say("at 10")
    assert tenu.task("Read").items() >= {"due": "2026-10-09", "due_time": "22:00"}.items()


@pytest.mark.parametrize(
    ("message", "day"),
    [
        ("décale le devis de deux jours", "2026-10-22"),
        ("avance le devis d'une semaine", "2026-10-13"),
        ("postpone devis by 2 days", "2026-10-22"),
        ("push devis back a week", "2026-10-27"),
        ("move devis 3 days earlier", "2026-10-17"),
        ("reporte le devis dans deux jours", "2026-10-11"),
        ("reporte le devis au 15", "2026-10-15"),
        ("move devis forward 2 days", None),
        ("postpone devis by an hour", None),
        ("move devis to 9", None),
    ],
)
def test_a_distance_counts_from_the_tasks_own_day(say, tenu, notes, message, day):
    notes["A.md"] = "- [ ] Devis 📅 2026-10-20\n"
    assert (say(message)["asks"], tenu.task("Devis")["scheduled"]) == (day is None, day)


@pytest.mark.parametrize(
    ("message", "said"),
    [
        ("snooze the pills reminder for 20 minutes", "come back at 08:20"),
        ("snooze pills", "come back at 08:10"),
        ("snooze pills until 9pm", "come back at 21:00"),
        ("repousse le rappel pills d'une heure", "come back at 09:00"),
        ("snooze pills until tomorrow", "Waits for your yes. Postpone"),
    ],
)
def test_snoozing_leaves_the_line_as_it_is(say, notes, message, said):
    notes["A.md"] = PILLS
    assert (said in say(message)["text"], notes["A.md"]) == (True, PILLS)


@pytest.mark.parametrize(
    ("message", "id", "repeat", "at"),
    [
        ("programme un briefing tous les lundis à 9h", "j1", "tous les lundis", "09:00"),
        ("programme un briefing tous les soirs à 8h", "j1", "tous les soirs", "20:00"),
        ("règle le plan du matin en semaine à 7h30", "plan", "tous les jours ouvrés", "07:30"),
        ("move the briefing to weekdays at 8", "briefing", "every weekday", "08:00"),
        ("move the weekly review to 4", "weekly", "every Friday", "16:00"),
        ("move the plan to 6:30", "plan", "every day", "06:30"),
        ("move the pruning to 4", "pruning", "every day", "04:00"),
        ("move the consolidation to 9", "consolidation", "every day", "21:00"),
    ],
)
def test_a_job_runs_when_it_was_said_to(say, tenu, message, id, repeat, at):
    say(message)
    assert jobs(tenu)[id] == (repeat, at)


def test_the_command_reads_jobs_as_chat_does(tenu):
    tenu("schedule", "add", "un briefing chaque jour à 18h")
    tenu("schedule", "set", "plan", "en semaine à 7h30")
    assert jobs(tenu)["j1"] == ("chaque jour", "18:00")
    assert jobs(tenu)["plan"] == ("tous les jours ouvrés", "07:30")


@pytest.mark.parametrize(
    "message",
    [
        "move the briefing to tomorrow",
        "move the weekly review to next Monday",
        "déplace le briefing à demain",
        "cancel the briefing tomorrow",
        "cancel tomorrow's briefing",
        "cancel the briefing on Mondays",
        "annule le plan du matin demain",
    ],
)
def test_one_time_of_a_repeating_job_is_not_taken_for_all(say, message):
    reply = say(message)
    assert (reply["changed"], reply["proposals"]) == (False, [])
    assert reply["text"].startswith("This job repeats")


@pytest.mark.parametrize(
    ("message", "repeat"),
    [
        ("move the weekly review to Monday", "every Monday"),
        ("déplace la revue hebdo à lundi", "tous les lundis"),
    ],
)
def test_a_weekly_job_changes_its_weekday_after_a_yes(say, tenu, message, repeat):
    assert not say(message)["changed"]
    say("yes")
    assert jobs(tenu)["weekly"] == (repeat, "17:00")


@pytest.mark.parametrize(
    "question",
    ["what do I have on Monday?", "qu'est-ce que j'ai lundi ?", "remind me what I have Monday"],
)
def test_a_day_is_told_with_its_reminders_and_tasks(say, notes, question):
    notes["A.md"] = f"{PILLS}- [ ] Tax 📅 2026-10-12\n- [ ] Later 📅 2026-10-13\n"
    assert say(question)["text"].splitlines() == [
        "0 events on Mon 12 Oct",
        "1 reminder",
        "- Pills (Mon 12 Oct, 07:50, every day)",
        "1 open task",
        "- Tax (Mon 12 Oct)",
    ]


def test_timed_reminders_take_no_room_in_the_plan(say, tenu):
    for what in ("take pills", "call"):
        say(f"remind me to {what} at 8pm")
    assert "Overloaded" not in say("/plan")["text"]
    assert (tenu.planned(), tenu("plan")["deadlines_at_risk"]) == ([], 0)


@pytest.mark.parametrize(
    ("question", "done"),
    [
        ("what did I finish on Monday?", ["Fence"]),
        ("what did I do on October 5?", ["Fence"]),
        ("what did I do this week?", ["Fence", "Gate", "Roof"]),
        ("Qu'est-ce que j'ai fait hier ?", ["Gate"]),
        ("what have I done?", ["Roof"]),
    ],
)
def test_a_question_about_what_was_done_gets_that_days_review(say, notes, question, done):
    days = {"Fence": 5, "Gate": 8, "Roof": 9}
    notes["A.md"] = "".join(f"- [x] {title} ✅ 2026-10-0{day}\n" for title, day in days.items())
    text = say(question)["text"]
    assert [title for title in days if title in text] == done
