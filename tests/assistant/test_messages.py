"""What people say, judged by their tasks and calendar afterwards."""

import pytest

TASKS = """\
- [ ] Pay the electricity bill [due:: 2026-10-20]
- [ ] Write the report [est:: 4h] [due:: 2026-10-23]
- [ ] Send the quote [est:: 1h]
- [ ] Envoyer le devis [due:: 2026-10-16]
- [ ] Return the parcel [due:: 2026-10-08]
- [ ] File the receipts [due:: 2026-10-09]
- [x] Book the venue [completion:: 2026-10-12]
"""
EVENTS = [
    ("Kickoff", "2026-09-29", "10:00", "1h", "--with", "Omar Diallo"),
    ("Supplier call", "2026-10-13", "14:00", "30m"),
    ("Planning", "2026-10-13", "09:00", "1h", "--with", "Omar Diallo"),
    ("Standup", "2026-10-14", "09:00", "15m"),
    ("Design review", "2026-10-14", "11:00", "1h", "--with", "Léa", "--location", "Room 4"),
    ("Sales sync", "2026-10-14", "16:00", "1h", "--with", "Omar Diallo"),
]


class World:
    """Monday 12 October, with a few tasks and events."""

    def __init__(self, tenu, notes, say):
        self.tenu, self.notes, self.say = tenu, notes, say

    def do(self, *messages):
        """Send messages, say yes to any card, and give the last reply before that yes."""
        for message in messages:
            reply = self.say(message)
            if reply["proposals"]:
                self.say("yes")
        return reply

    def events(self):
        """When each event is, by its title: `14 09:00-09:15`."""
        return {
            title: f"{event['start'][8:10]} {event['start'][11:16]}-{event['end'][11:16]}"
            for title, event in self.agenda().items()
        }

    def agenda(self):
        return {event["title"]: event for event in self.tenu("agenda", "--to", "2026-10-26")}

    def titles(self):
        return {task["title"] for task in self.tenu("tasks")}


@pytest.fixture
def world(tenu, notes, say):
    tenu.set(now="2026-10-12T07:30")
    notes["Tasks.md"] = TASKS
    for title, day, start, length, *more in EVENTS:
        tenu("event", "add", title, "--date", day, "--start", start, "--length", length, *more)
    return World(tenu, notes, say)


@pytest.mark.parametrize(
    ("message", "gone"),
    [
        ("delete my first meeting on Wednesday", {"Standup"}),
        ("supprime mon premier rendez-vous de mercredi", {"Standup"}),
        ("cancel all my meetings with Omar", {"Planning", "Sales sync"}),
        ("annule toutes mes réunions avec Omar", {"Planning", "Sales sync"}),
        ("cancel my meetings on Wednesday after 10", {"Design review", "Sales sync"}),
        ("clear Wednesday morning", {"Standup", "Design review"}),
        ("cancel my next meeting", {"Planning"}),
        ("cancel the meeting after the design review", {"Sales sync"}),
        ("Omar is away, so cancel everything I have with him", {"Planning", "Sales sync"}),
        ("hi, pls cancle the suplier call, thx", {"Supplier call"}),
        ("cancel the standup classes, all of them", {"Standup"}),
        ("the design review is off", {"Design review"}),
    ],
)
def test_a_selection_names_the_events_to_delete(world, message, gone):
    before = {*world.events()}
    world.do(message)
    assert before - {*world.events()} == gone


@pytest.mark.parametrize(
    ("message", "title", "when"),
    [
        ("rename the last event on Wednesday to Pricing", "Pricing", "14 16:00-17:00"),
        ("delay the supplier call by half an hour", "Supplier call", "13 14:30-15:00"),
        ("change the duration of the standup to 45 minutes", "Standup", "14 09:00-09:45"),
        ("avance le standup d'un quart d'heure", "Standup", "14 08:45-09:00"),
        ("mets le standup à dix-huit heures", "Standup", "14 18:00-18:15"),
        ("push the standup back 15", "Standup", "14 09:15-09:30"),
        ("move the standup to the following day", "Standup", "15 09:00-09:15"),
        ("make the sales sync 3 to 4:30", "Sales sync", "14 15:00-16:30"),
        ("move the standup to my first free slot tomorrow", "Standup", "13 10:00-10:15"),
        ("the standup, move it to Thursday", "Standup", "15 09:00-09:15"),
        ("schedule Focus in my first free slot tomorrow", "Focus", "13 10:00-11:00"),
        ("Ella has piano on Friday at 5pm, put it in the calendar", "Piano", "16 17:00-18:00"),
    ],
)
def test_an_events_fields_change_to_a_value_or_by_an_amount(world, message, title, when):
    world.do(message)
    assert world.events()[title] == when


@pytest.mark.parametrize(
    "message",
    [
        "create a 30 minute event called Catch-up on October 20 at 3 with Omar",
        "create an event with Omar on October 20 at 3 for half an hour called Catch-up",
        "crée un événement de 30 minutes intitulé Catch-up le 20 octobre à 15h avec Omar",
    ],
)
def test_values_come_in_any_order(world, message):
    world.do(message)
    assert world.events()["Catch-up"] == "20 15:00-15:30"
    assert world.agenda()["Catch-up"]["people"] == ["Omar"]


@pytest.mark.parametrize(
    ("message", "title", "field", "value"),
    [
        ("electricity is paid", "Pay the electricity bill", "status", "done"),
        ("le devis est parti", "Envoyer le devis", "status", "done"),
        ("the report is half done", "Write the report", "left_min", 120),
        ("I'm waiting on Léa for the quote", "Send the quote", "waiting", "Léa"),
        ("I need to get the report done by Thursday", "Write the report", "due", "2026-10-15"),
        ("finish the report by Thursday", "Write the report", "due", "2026-10-15"),
        ("push the report's deadline back 3 days", "Write the report", "due", "2026-10-26"),
        ("add an hour to the report", "Write the report", "estimate_min", 300),
        ("passe le devis en priorité haute", "Envoyer le devis", "priority", "high"),
        ("move all overdue tasks to Friday", "Return the parcel", "scheduled", "2026-10-16"),
    ],
)
def test_news_and_orders_change_the_task_that_exists(world, message, title, field, value):
    before = world.titles()
    world.do(message)
    assert world.tenu.task(title)[field] == value
    assert world.titles() <= before


def test_a_rule_keeps_both_its_days(world):
    world.do("Please add a task to water the ferns every Wednesday and Saturday. Thank you.")
    assert world.tenu.task("Water the ferns")["scheduled"] == "2026-10-14"
    assert "Saturday" in world.tenu.task("Water the ferns")["repeat"]


def test_being_ill_takes_the_day_off(world):
    world.do("je suis malade aujourd'hui")
    assert world.tenu.planned() == []


@pytest.mark.parametrize(
    ("message", "added"),
    [
        ("add buy stamps and call the vet", {"Buy stamps", "Call the vet"}),
        ("add buy salt and pepper", {"Buy salt and pepper"}),
        ("buy salt and pepper", {"Buy salt and pepper"}),
        ("ajoute acheter du pain et appeler la crèche", {"Acheter du pain", "Appeler la crèche"}),
        ("add buy milk, we have none left", {"Buy milk"}),
        ("add for tomorrow: call Ann at 3 and buy milk", {"Call Ann", "Buy milk"}),
        ("add a task to review the caching PR", {"Review the caching PR"}),
        (
            "add two tasks buy printer ink email the landlord",
            {"Buy printer ink", "Email the landlord"},
        ),
        ("il faut que je paie le loyer et que j'appelle Léa", {"Payer le loyer", "Appeler Léa"}),
        ("add a task: cancel the standup", {"Cancel the standup"}),
        ("Write the yearly summary by Friday", {"Write the yearly summary"}),
        ("Create the price list by Friday", {"Create the price list"}),
        ("Monter la vidéo du mariage pour vendredi", {"Monter la vidéo du mariage"}),
        ("Mettre à jour le site pour vendredi", {"Mettre à jour le site"}),
        ("Mettre la boutique en ligne pour vendredi", {"Mettre la boutique en ligne"}),
        ("Inscrire Léa au judo avant vendredi", {"Inscrire Léa au judo"}),
        ("Put away the garden furniture on Saturday", {"Put away the garden furniture"}),
        ("Set aside the VAT money by Friday", {"Set aside the VAT money"}),
        ("Yoga twice a week", {"Yoga"}),
        ("Courir 3 fois par semaine", {"Courir"}),
        ("Marc swims twice a week", set()),
    ],
)
def test_clauses_give_as_many_tasks_as_there_are_things_to_do(world, message, added):
    before = world.titles()
    world.do(message)
    assert world.titles() - before == added


def test_a_condition_is_checked_against_the_calendar(world):
    before = world.events()
    unmet = world.do("if I haven't met Omar in the last 3 weeks, book an hour with him Friday at 3")
    assert ("not the case" in unmet["text"], world.events()) == (True, before)
    world.do("if I haven't met Omar in the last week, book 30 minutes with him tomorrow", "at 11")
    assert world.events()["Meeting with Omar"] == "13 11:00-11:30"


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("when am I free on Wednesday?", "12:00-16:00"),
        ("quand suis-je libre mercredi ?", "12:00-16:00"),
        ("am I going to make Friday?", "Envoyer le devis, due Fri 16 Oct"),
        ("what should I do now?", "Next: "),
        ("can I fit 6 hours before Thursday?", "fits"),
        ("how much did I get done this week?", "Book the venue"),
        ("where is the design review?", "Room 4"),
        ("when is the supplier call?", "Tue 13 Oct, 14:00"),
        ("who is the sales sync with?", "Omar Diallo"),
    ],
)
def test_questions_about_ones_time_are_answered(world, question, answer):
    reply = world.say(question)
    assert (answer in reply["text"], reply["changed"]) == (True, False), reply["text"]


@pytest.mark.parametrize(
    "message",
    [
        "I didn't pay the bill",
        "don't cancel the standup",
        "should I cancel the standup?",
        "n'annule pas le standup",
        "le devis n'est pas parti",
        "did I pay the electricity bill?",
        "I paid the gas bill",
        "cancel all of them",
        "j'ai complètement oublié d'envoyer le devis",
        "Tom reckons we should drop the standup, but I disagree",
        "cancel the standup, no, never mind",
        "if it rains, cancel the standup",
    ],
)
def test_what_is_denied_supposed_or_asked_changes_nothing(world, message):
    before = world.notes.snapshot()
    reply = world.say(message)
    assert (reply["proposals"], world.notes.snapshot()) == ([], before)


def test_a_change_to_several_things_is_one_card_with_one_undo(world):
    before = world.events()
    (card,) = world.say("cancel all my meetings with Omar and tick off the parcel")["proposals"]
    assert all(
        title in card["summary"] for title in ("Planning", "Sales sync", "Return the parcel")
    )
    world.say("yes")
    assert (len(world.events()), world.tenu.task("Return the parcel")["status"]) == (3, "done")
    world.say("undo")
    assert (world.events(), world.notes["Tasks.md"]) == (before, TASKS)


def test_a_selection_that_matches_nothing_says_what_it_looked_for(world):
    reply = world.say("cancel my meetings with Zoe on Friday")
    assert reply["text"] == "No coming event fits “my meetings with Zoe on Friday”."


def test_the_part_that_was_not_understood_is_named(world):
    reply = world.say("tick off the parcel and please frobnicate the widget thoroughly")
    assert "Return the parcel" in reply["text"]
    assert "did not understand “frobnicate the widget thoroughly”" in reply["text"]
    assert not reply["changed"]


def test_it_and_those_stand_for_what_was_just_listed(world):
    world.do("what's overdue?", "move those to Friday")
    assert world.tenu.task("File the receipts")["scheduled"] == "2026-10-16"
    world.do("when is the standup?", "push it back an hour", "same for the sales sync")
    events = world.events()
    assert (events["Standup"], events["Sales sync"]) == ("14 10:00-10:15", "14 17:00-18:00")


def test_details_may_follow_in_later_messages(world):
    world.do("add buy a calculator", "for tmrw", "oh and its high priority", "it takes 20 min")
    task = world.tenu.task("Buy a calculator")
    found = (task["due"] or task["scheduled"], task["priority"], task["estimate_min"])
    assert found == ("2026-10-13", "high", 20)


def test_an_addition_stays_if_the_detail_after_it_is_unclear(world):
    world.do("ajoute commander les vaccins", "toutes les semaines, le mercredi")
    assert "Commander les vaccins" in world.titles()


def test_an_earlier_message_is_never_quoted_as_a_note(world, tenu):
    tenu("chat", "The zeppelin hangar smells of varnish these days")
    assert "varnish" not in tenu("chat", "what does the zeppelin hangar smell of?")["text"]


def test_a_fact_is_kept_as_it_was_typed(world):
    world.say("remember that the wifi is really called tmrw, thanks")
    assert "The wifi is really called tmrw" in world.notes["99_Assistant/Memory.md"]


@pytest.mark.parametrize(
    "message",
    ["move the standup " + "to 3 at 5 on monday for 3 hours by friday " * 400, "1 2 3 4 5 " * 2000],
)
def test_a_tangled_message_is_refused(world, message):
    reply = world.say(message)
    assert ("too many ways" in reply["text"], reply["changed"]) == (True, False)


@pytest.mark.parametrize(
    ("known", "message"),
    [
        ("Préparer le cours", "Faire les courses demain"),
        ("Étendre le linge", "Mettre en ligne la boutique pour vendredi"),
        ("Refaire le portfolio", "Mettre à jour mon portfolio"),
        ("Book the training", "move the train to Friday"),
    ],
)
def test_a_word_that_only_looks_like_a_title_s_does_not_move_its_task(world, tenu, known, message):
    tenu("add", "--literal", known)
    world.do(message)
    assert (tenu.task(known)["scheduled"], tenu.task(known)["due"]) == (None, None)


def test_what_reads_as_new_work_too_changes_a_near_match_only_after_a_yes(tenu, say):
    tenu("add", "Nettoyer le portail")
    assert "Nettoyer le portail" in say("Faire le port demain")["text"]
    assert tenu.task("Nettoyer le portail")["scheduled"] is None
    say("Faire le portail demain")
    assert tenu.task("Nettoyer le portail")["scheduled"] is not None


@pytest.mark.parametrize("message", ["set aside the report", "mets de côté le report"])
def test_a_task_is_set_aside_with_the_particle_first(world, tenu, message):
    world.do(message)
    assert tenu.task("Write the report")["someday"]
