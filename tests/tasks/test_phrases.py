"""A phrase is read whole, or it is asked about: the task that each kind of phrase gives."""

import io
from datetime import datetime, time
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tenu.core.errors import Invalid
from tenu.index.conventions import Conventions
from tenu.kit.session import Session
from tenu.tasks.doubts import UnclearPhrase
from tenu.tasks.phrase import read_phrase, study_phrase

MONDAY = datetime(2026, 10, 12, 7, 30)
FIELDS = ("start", "scheduled", "due_time", "window", "due", "end_by", "estimate_min", "repeat")

ROWS = """
fr Dentiste jeudi 15 à 9h => Dentiste | scheduled=10-15 due_time=09:00
en Dentist Thursday 15 at 9 => Dentist | scheduled=10-15 due_time=09:00
fr Réunion le 20 à 14h30 => Réunion | scheduled=10-20 due_time=14:30
en Meeting on the 20th at 2:30 => Meeting | scheduled=10-20 due_time=14:30
en Review the draft Wednesday, deadline Oct 23 => Review the draft | scheduled=10-14 due=10-23
fr Relire le plan mercredi, date limite le 23 octobre => Relire le plan | scheduled=10-14 due=10-23
en Conference Oct 20-24 => Conference | start=10-20 due=10-24
fr Conférence 20-24 octobre => Conférence | start=10-20 due=10-24
en Submit the form by Friday midnight => Submit the form | due=10-16 end_by=23:59
fr Envoyer le formulaire avant vendredi minuit => Envoyer le formulaire | due=10-16 end_by=23:59
fr Relire le contrat demain matin 2h
   => Relire le contrat | scheduled=10-13 window=morning estimate_min=120
en Read the contract tomorrow morning 2h
   => Read the contract | scheduled=10-13 window=morning estimate_min=120
en Call Toronto tomorrow at 3pm EST => Call Toronto | scheduled=10-13 due_time=21:00
fr Appeler Toronto demain à 15h EST => Appeler Toronto | scheduled=10-13 due_time=21:00
en Lunch with Ana tomorrow 12:30-1:30
   => Lunch with Ana | scheduled=10-13 due_time=12:30 estimate_min=60
fr Déjeuner avec Ana demain 12h30-1h30
   => Déjeuner avec Ana | scheduled=10-13 due_time=12:30 estimate_min=60
en Read John 3:16 => Read John 3:16 |
fr Lire Jean 3:16 => Lire Jean 3:16 |
"""
KINDS = """
en Z Thursday 15 - 9am => Z | scheduled=10-15 due_time=09:00
en Z 15th at 9am => Z | scheduled=10-15 due_time=09:00
fr Z mercredi 14 à 15h => Z | scheduled=10-14 due_time=15:00
fr Z mardi 3 de 9h à 11h => Z | scheduled=11-03 due_time=09:00 estimate_min=120
fr Z jeudi 22 salle B => Z salle B | scheduled=10-22
fr Z salle 12 à 14h => Z salle 12 | scheduled=10-12 due_time=14:00
fr Z demain 14 h 30 salle 204 => Z salle 204 | scheduled=10-13 due_time=14:30
en Tomorrow at 9 call the bank => call the bank | scheduled=10-13 due_time=09:00
en Z starts Oct 14, ends Oct 23 => Z | start=10-14 due=10-23
en Z starting Tuesday, do it Thursday, due Oct 23 => Z | start=10-13 scheduled=10-15 due=10-23
en Z on Wednesday with a deadline of Oct 23 => Z | scheduled=10-14 due=10-23
en Z due 5pm Friday, start tomorrow => Z | start=10-13 due=10-16 end_by=17:00
fr Z mercredi, échéance le 23 octobre => Z | scheduled=10-14 due=10-23
fr Z à partir de mercredi, avant le 23 => Z | start=10-14 due=10-23
fr Z : commencer demain, à rendre le 30 => Z | start=10-13 due=10-30
en Z Tue-Thu => Z | start=10-13 due=10-15
en Z Monday to Wednesday next week => Z | start=10-19 due=10-21
en Z from Oct 30 to Nov 2 => Z | start=10-30 due=11-02
en Z Dec 28 - Jan 3 => Z | start=12-28 due=2027-01-03
en Z October 20th through 24th, 2027 => Z | start=2027-10-20 due=2027-10-24
en Z Oct 10-14 => Z | start=10-10 due=10-14
en Z 10/20-10/24 => Z | start=10-20 due=10-24
fr Z du 20 au 24 octobre inclus => Z | start=10-20 due=10-24
fr Z du 30 au 2 novembre => Z | start=10-30 due=11-02
fr Z du lundi 26 au vendredi 30 => Z | start=10-26 due=10-30
fr Z les 20 et 21 octobre => Z | start=10-20 due=10-21
fr Z du 20 au 22 octobre de 9h à 17h => Z | start=10-20 window=09:00-17:00 due=10-22
fr Envoyer demain à Sam => Envoyer à Sam | scheduled=10-13
en Z by midnight on Friday => Z | due=10-16 end_by=23:59
en Z Friday EOD => Z | due=10-16
fr Z avant vendredi minuit => Z | due=10-16 end_by=23:59
fr Z pour vendredi soir minuit => Z | due=10-16 end_by=23:59
fr Z demain en fin de journée => Z | scheduled=10-13 window=16:00-19:00
en Z by Monday 5pm => Z | due=10-12 end_by=17:00
en Z by Monday end of day => Z | due=10-12
en Z by Monday 7am => Z | due=10-19 end_by=07:00
en Z by next Monday 5pm => Z | due=10-19 end_by=17:00
fr Z pour lundi 17h => Z | due=10-12 end_by=17:00
en Review 2 hours tomorrow morning => Review | scheduled=10-13 window=morning estimate_min=120
en 30 min call tomorrow => call | scheduled=10-13 estimate_min=30
en Spend 2h on the report => Spend 2h on the report | estimate_min=120
fr Relire le matin 2h => Relire | window=morning estimate_min=120
fr Réunion d'1h demain à 14h => Réunion | scheduled=10-13 due_time=14:00 estimate_min=60
en Z Oct 28 at 3pm EST => Z | scheduled=10-28 due_time=20:00
en Z Nov 3 at 9am New York time => Z | scheduled=11-03 due_time=15:00
en Z tomorrow at 6pm PST => Z | scheduled=10-14 due_time=03:00
en Z at 3pm tomorrow EST => Z | scheduled=10-13 due_time=21:00
en Z tomorrow 14:00 GMT+5:30 => Z | scheduled=10-13 due_time=10:30
en Z tomorrow at 9am (Tokyo time) => Z | scheduled=10-13 due_time=02:00
en Z by Friday midnight AoE => Z | due=10-17 end_by=13:59
en Z tomorrow 3pm CT scan => Z CT scan | scheduled=10-13 due_time=15:00
fr Z demain à 9h heure de Montréal => Z | scheduled=10-13 due_time=15:00
en Z tomorrow 11-1 => Z | scheduled=10-13 due_time=11:00 estimate_min=120
en Z Friday 10pm-2am => Z | scheduled=10-16 due_time=22:00 estimate_min=240
en Z between 12:30 and 1:30 => Z | scheduled=10-12 window=12:30-13:30
fr Z demain 12h30-1h30 => Z | scheduled=10-13 due_time=12:30 estimate_min=60
fr Z samedi de 22h à minuit => Z | scheduled=10-17 due_time=22:00 estimate_min=120
en Read John 3:16-18 tomorrow => Read John 3:16-18 | scheduled=10-13
en Call John 3:30 => Call John | scheduled=10-12 due_time=15:30
en Room 12 October 20 => Room 12 | scheduled=10-20
en Get seats for the 7pm show tomorrow => Get seats for the 7pm show | scheduled=10-13
en Book the hotel for Oct 20-24 by Friday => Book the hotel for Oct 20-24 | due=10-16
fr Réserver le train de 18h demain => Réserver le train de 18h | scheduled=10-13
en Meditate 10 min daily => Meditate | scheduled=10-12 estimate_min=10 repeat=daily
fr Bac les mardis à 20h => Bac | scheduled=10-13 due_time=20:00 repeat=les mardis
en Z @ 6 => Z | scheduled=10-12 due_time=18:00
en Z tomorrow 3pm-ish => Z | scheduled=10-13 due_time=15:00
en Dinner tomorrow at 7ish => Dinner | scheduled=10-13 due_time=19:00
en Buy dinner plates tomorrow at 9 => Buy dinner plates | scheduled=10-13 due_time=09:00
en Z at quarter to 4 => Z | scheduled=10-12 due_time=15:45
en Z Friday 0645 => Z | scheduled=10-16 due_time=06:45
en Z tomorrow lunchtime => Z | scheduled=10-13 due_time=12:00
fr Z sam 17 à 10h => Z | scheduled=10-17 due_time=10:00
fr Z lundi première heure => Z | scheduled=10-19 window=morning
en Z sometime next week => Z | scheduled=10-19
en Z Saturday, hand in Nov 2 => Z | scheduled=10-17 due=11-02
fr Z dimanche 23h59 => Z | due=10-18 end_by=23:59
fr Z vendredi dernier délai => Z | due=10-16
fr Z le 20 octobre dernier délai => Z | due=10-20
fr Z à partir du 20 => Z | start=10-20
en Z after next week => Z | start=10-26
en Z after the weekend => Z | start=10-19
en Z at 6pm starting Monday => Z | scheduled=10-19 due_time=18:00
fr Z à 18h dès lundi => Z | scheduled=10-19 due_time=18:00
en Z Saturday 2-3 hours => Z | scheduled=10-17 estimate_min=180
fr Z 2 à 3 heures demain => Z | scheduled=10-13 estimate_min=180
fr Z trois quarts d'heure ce soir => Z | scheduled=10-12 window=evening estimate_min=45
en Z every day at 8am starting tomorrow => Z | scheduled=10-13 due_time=08:00 repeat=every day
en Z every day starting Friday at 6pm => Z | scheduled=10-16 due_time=18:00 repeat=every day
en Z each day next week => Z | scheduled=10-19 repeat=each day until October 25, 2026
fr Z chaque mardi ce mois-ci => Z | scheduled=10-13 repeat=chaque mardi jusqu'au 31 octobre 2026
en Z every day Oct 20-24 => Z | scheduled=10-20 repeat=every day until October 24, 2026
en Z once every 10 days => Z | due=10-12 repeat=every 10 days
fr Z à chaque fin de mois => Z | due=10-31 repeat=chaque fin de mois
fr Z hebdo le jeudi 10h => Z | scheduled=10-15 due_time=10:00 repeat=hebdo le jeudi
en Z Oct 20 - 30 min => Z | scheduled=10-20 estimate_min=30
en Flight UA 0645 tomorrow => Flight UA 0645 | scheduled=10-13
en Budget 2027 on Oct 20 => Budget 2027 | scheduled=10-20
fr Couper le courant demain => Couper le courant | scheduled=10-13
en Z Friday 11:59 PM EST => Z | due=10-17 end_by=05:59
en Z every day this year => Z | scheduled=10-12 repeat=every day until December 31, 2026
en Call Sam Friday => Call Sam | scheduled=10-16
"""
TITLES = {
    "en": """
        Buy 2 tickets|Read 1984|Call May|Monday.com invoice|Prepare the March report|Swim 50m
        Sort the photos of 14 July|Cancel my 3pm meeting|Ask Ana about Friday|Watch 60 Minutes
        Study Romans 8:30|Buy a 16:10 monitor|Dilute bleach 1:10|Record the 21:19 score
        Update to iOS 17.2|Book room 2:15|Reply to the email from Tuesday|Renew monthly pass
        Buy a 2 hour parking pass|Pay for 30 min parking|Proofread every page|Work 9 to 5
        Fix line 12:45|Track workdays|Compare weekly and monthly plans|Write weekly 1:1 notes
        Summarize the last 3 Mondays|Homework for week 3|Buy a 2-3 hour candle
    """,
    "fr": """
        Lire Jean 3:16|Trier les photos du 14 juillet|Préparer la réunion de jeudi|Appeler Avril
        Plan à l'échelle 1:50|Prévoir 2h de route|Acheter 5m de câble|Voir le film de 20h45
        Finir mon jeu|Acheter des radis|Partir en mer
    """,
}
UNCLEAR = """
en Dentist <31 November> => no_such_day
fr Dentiste <le 31/11> => no_such_day
fr Congés <du 20 au 31 novembre> => no_such_day
fr Dentiste demain <à 25h> => no_such_time
en Dentist <Thursday 14> => wrong_weekday
en Dentist <Thursday Oct 16> => wrong_weekday
en Dentist <tomorrow 4pm-3pm> => backwards
fr Réunion <demain de 16h à 14h> => backwards
en Conference <Oct 24-20> => backwards
en Draft <Friday>, due Wednesday => after_deadline
en Dentist tomorrow at 3pm <for 18 hours> => long_appointment
en Taxes <by Oct 20 2024> => long_past
en Call <tomorrow 3pm Springfield time> => unknown_zone
en Sync every Monday <at 6pm PST> => other_day_here
en Call Bob Tuesday or <Wednesday> => date_left_over
en Meet Jo at 7 <or 8> => date_left_over
fr Atelier les <20 et> 22 octobre => date_left_over
en Review tomorrow for 1h, <30 min> => length_left_over
fr Dentiste <6h30> => time_or_length
en Pills <every 2 hours> => rule_left_over
fr Sirop <3 fois par jour> => rule_left_over
en Trip <Oct 20-24> @reminder => several_days
en Gym <mon/wed/fri> 6:30am => once_or_weekly
fr Sport <lun mer ven> 7h => once_or_weekly
fr Piscine <le mercredi> à 14h => once_or_weekly
en Retro <every second Friday> => second_or_other
en Renew the passport <by March> => vague_date
fr Relancer Léa <dans quelques jours> => vague_date
fr Rapport <pour la semaine 44> => vague_date
en Pay <3 days before the end of every month> => repeat_not_held
fr Arroser chaque jour <sauf le 25 décembre> => repeat_not_held
en Meditate <10 min a day> => rule_left_over
fr Antibiotique <matin et soir> => rule_left_over
en Switch billing to <monthly> => rule_left_over
fr Stage <3 jours> à partir du 20 => length_left_over
"""


@pytest.fixture(autouse=True)
def monday(tenu):
    tenu.set(now=MONDAY.isoformat(), tz="Europe/Paris")


def table(lines):
    rows = lines.strip().replace("\n   =>", " =>").splitlines()
    return [(row[:2], *row[3:].split(" => ")) for row in rows]


def conventions(lang):
    return Conventions(ZoneInfo("Europe/Paris"), lang, day_first=lang == "fr")


def shown(task):
    said = [f"{name}={spell(task[name])}" for name in FIELDS if task[name]]
    return " ".join([task["title"], "|", *said]).replace("2026-", "")


def spell(value):
    return f"{value:%H:%M}" if isinstance(value, time) else value


@pytest.mark.parametrize(("lang", "phrase", "expected"), table(ROWS))
def test_the_stored_task_has_every_word(tenu, lang, phrase, expected):
    tenu.set(lang=lang)
    tenu("add", phrase)
    assert [shown(task) for task in tenu("tasks")] == [expected]


@pytest.mark.parametrize(("lang", "phrase", "expected"), table(KINDS))
def test_each_kind_of_phrase_is_read_whole(lang, phrase, expected):
    assert shown(vars(read_phrase(phrase, MONDAY, conventions(lang)))) == expected


@pytest.mark.parametrize("lang", TITLES)
def test_an_ordinary_title_is_neither_read_nor_refused(lang):
    titles = [each.strip() for each in TITLES[lang].strip().replace("\n", "|").split("|")]
    read = [shown(vars(read_phrase(title, MONDAY, conventions(lang)))) for title in titles]
    assert read == [f"{title} |" for title in titles]


@pytest.mark.parametrize(("lang", "marked", "cause"), table(UNCLEAR))
def test_an_unclear_phrase_names_its_words_which_can_be_kept(lang, marked, cause):
    phrase = marked.replace("<", "").replace(">", "")
    words = marked[marked.index("<") + 1 : marked.index(">")]
    with pytest.raises(UnclearPhrase) as refusal:
        read_phrase(phrase, MONDAY, conventions(lang))
    assert refusal.value.doubt.cause.key == f"tasks.{cause}"
    assert refusal.value.doubt.words == words
    assert words in refusal.value.message.text(lang)
    assert words in read_phrase(phrase, MONDAY, conventions(lang), keep=[words]).title


def test_a_script_is_refused_with_a_flag_that_works(tenu, notes):
    result = tenu.run("add", "Bake for the 31 November, tomorrow", "--json")
    assert result.code == 1
    assert "tasks.unclear" in result.out
    assert "--keep 'for the 31 November'" in result.out
    assert notes.snapshot() == {}
    tenu("add", "Bake for the 31 November, tomorrow", "--keep", "for the 31 November")
    assert tenu.task("Bake for the 31 November")["scheduled"] == "2026-10-13"


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("1\nDentist tomorrow at 4pm\n", ["Dentist | scheduled=10-13 due_time=16:00"]),
        ("2\n", ["Dentist | scheduled=10-13 due_time=15:00 estimate_min=1080"]),
        ("3\n", ["Dentist for 18 hours | scheduled=10-13 due_time=15:00"]),
        ("4\n", ["Dentist tomorrow at 3pm for 18 hours |"]),
        ("5\n", []),
    ],
)
def test_a_terminal_asks(tenu, monkeypatch, typed, expected):
    monkeypatch.setattr(Session, "interactive", property(lambda session: not session.json))
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    assert "an appointment of 18h" in tenu.run("add", "Dentist tomorrow at 3pm for 18 hours").err
    assert [shown(task) for task in tenu("tasks")] == expected


def test_the_api_and_the_chat_refuse_too(api, tenu):
    refused = api.post("/api/tasks", json={"text": "Dentist 31 November"})
    assert (refused.status_code, refused.json()["error"]["code"]) == (422, "tasks.unclear")
    reply = api.post("/api/chat", json={"message": "add a task: dentist on 31 November at 9am"})
    assert "not a day of the calendar" in reply.text
    assert tenu("tasks") == []


def test_a_reading_gives_its_parts_and_the_fields_that_add_it(api, tenu):
    def read(text, *keep):
        return api.get("/api/tasks/reading", params={"text": text, "keep": keep}).json()

    text = "🦷 On Friday  see Léa at 3pm for 1h !high"
    reading = read(text)
    assert [(reading["text"][p["start"] : p["end"]], p["meaning"]) for p in reading["parts"]] == [
        ("On Friday", "scheduled Fri 16 Oct"),
        ("at 3pm", "at 15:00"),
        ("for 1h", "takes 1h"),
        ("!high", "high priority"),
    ]
    api.post("/api/tasks", json=read(text, "at 3pm")["fields"])
    assert shown(tenu("tasks")[0]) == "🦷 see Léa at 3pm | scheduled=10-16 estimate_min=60"
    unclear = read("Call Tuesday or Wednesday")
    assert (unclear["unclear"], unclear["fields"]) == ("Wednesday", None)
    assert [part["words"] for part in read("tomorrow")["parts"]] == ["tomorrow"]


def test_triage_keeps_an_unclear_sentence_whole(tenu):
    tenu("capture", "I need to see the dentist on 31 November at 9am")
    assert shown(tenu("triage")[0]["payload"]) == "See the dentist on 31 November at 9am |"


@pytest.mark.parametrize(
    ("options", "start", "end"),
    [
        (["--date", "Oct 20-24"], "2026-10-20", "2026-10-25"),
        (["--date", "tomorrow 12:30-1:30"], "2026-10-13T12:30", "2026-10-13T13:30"),
        (["--date", "tomorrow", "--start", "6pm PST"], "2026-10-14T03:00", "2026-10-14T04:00"),
    ],
)
def test_an_event_is_read_alike(tenu, options, start, end):
    tenu("event", "add", "Summit", *options)
    (event,) = tenu("agenda", start[:10])
    assert (event["start"][: len(start)], event["end"][: len(end)]) == (start, end)


def test_a_timed_line_may_cross_noon(tenu, notes):
    notes["2026-10-12.md"] = "- 12:30-1:30 Lunch\n"
    assert [event["end"][:16] for event in tenu("agenda")] == ["2026-10-12T13:30"]


WORDS = sorted({word for row in table(KINDS) + table(UNCLEAR) for word in row[1].split()})


@settings(max_examples=300)
@given(st.lists(st.sampled_from(WORDS), max_size=9).map(" ".join), st.sampled_from(["en", "fr"]))
def test_parts_never_overlap_and_a_doubt_quotes_the_phrase(text, lang):
    try:
        reading = study_phrase(text, MONDAY, conventions(lang))
    except Invalid as error:
        assert error.message.key == "tasks.repeat_over"  # noqa: PT017
        return
    bounds = [offset for cut in reading.cuts for offset in (cut.start, cut.end)]
    assert bounds == sorted(bounds)
    assert reading.doubt is None or reading.doubt.words in reading.text


def test_a_captured_event_of_several_days_names_both_ends(tenu):
    tenu("capture", "Workshop Oct 20-22 at 9am")
    (card,) = tenu("triage")
    assert (card["payload"]["day"], card["payload"]["last_day"]) == ("2026-10-20", "2026-10-22")
    assert card["summary"].index("20 Oct") < card["summary"].index("22 Oct")


@pytest.mark.parametrize(
    ("phrase", "title", "context"),
    [
        ("Remind me to call Sam tomorrow at 9", "call Sam", "reminder"),
        ("Rappelle-moi d'appeler Sam demain à 9h", "appeler Sam", "reminder"),
        ("Remind me to call Sam", "Remind me to call Sam", None),
    ],
)
def test_remind_me_with_a_date_adds_a_reminder(tenu, phrase, title, context):
    tenu("add", phrase)
    task = tenu.task(title)
    assert (task["context"], task["due"]) == (context, context and "2026-10-13")
