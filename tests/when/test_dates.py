import re
import subprocess
import sys
import unicodedata
from datetime import date, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tenu.core.saying import format_day
from tenu.when.dates.finding import find_when

NOW = datetime(2026, 10, 7, 10, 0)  # a Wednesday
repeatable = settings(derandomize=True, deadline=None, max_examples=400)

# Each line gives the date and time, then a sentence with what is cut out between < and >.
ENGLISH = """
2026-10-07        Post the parcel <today>
2026-10-08        Post the parcel <by tomorrow>.
2026-10-09        Sand the door <the day after tomorrow>
2026-10-06        Signed <yesterday evening>
2026-10-07        Bins <tonight>
2026-10-07        Reply <by EOD>
2026-10-09        Reply <by EOD Friday>
2026-10-09        Taxes <due Friday>
2026-10-14        Choir <on Wednesday>
2026-10-07        Choir <this Wednesday>
2026-10-16        Choir <next Friday>
2026-10-09        Choir <this coming Friday>
2026-10-02        Agreed <last Friday>
2026-10-15        Demo <Thursday of next week>
2026-10-15        Demo <next week on Thursday>
2026-10-23        Demo <Friday in two weeks>
2026-10-10        Hike <on Sat>
2026-10-09        Dentist <Fri>
2026-10-11 09:00  Hike <sun 9am>
2026-10-27        Demo <Tuesday 3 weeks from now>
2026-11-09        Demo <on November, 9th>
2026-11-06        Demo <on the 6th day of next month>
2026-10-08        Check the train times <tomorrow>
2026-11-02        Audit <on the first Monday of November>
2026-10-30        Audit <the last Friday of the month>
2026-11-13        Party <Friday the 13th>
2026-10-23        Party <Fri, Oct 23>
2026-10-23        Party <Friday 10/23>
2026-10-08        Party <tomorrow, Thursday>
2027-03-12        Ring Sam <12 March>
2027-03-03        Renew <before March 3rd>
2027-03-03        Renew <Mar 3>
2027-05-21        Renew <on the twenty-first of May>
2025-12-01        Filed <Dec. 1, 2025>
2027-11-05        Renew <November 5 next year>
2027-11-05        Renew <5-Nov-27>
2027-03-03        Fair <March 3-5>
2027-03-03        Fair <3-5 March>
2028-02-29        Leap <on 29 February>
2026-11-03        Rent <on the 3rd>
2026-11-20        Rent <on the 20th of next month>
2026-11-20        Rent <next month on the 20th>
2026-11-12        Visa <11/12>
2027-01-02        Visa <on 1/2>
2026-12-25        Visa <25/12/2026>
2026-11-12        Visa <2026-11-12>
2026-11-12 08:15  Visa <2026-11-12T08:15:00+01:00> sharp
2026-10-10        Chase <in 3 days>
2026-10-14        Chase <in a week's time>
2026-10-14        Chase <within 5 business days>
2026-10-16        Chase <a week from Friday>
2026-11-29        Order <two days before December 1>
2026-09-23        Sent <2 weeks ago>
2026-10-07 12:00  Oven <in 2 hours>
2026-10-07 11:30  Oven <in an hour and a half>
2026-10-07 11:30  Oven <in 1.5 hours>
2026-10-12        Start <next week>
2026-10-26        Start <on 10-26>
2026-10-09        Tidy <this week>
2026-11-01        Tidy <next month>
2026-10-10        Tidy <this weekend>
2026-10-09        Report <by the end of the week>
2026-10-16        Report <end of next week>
2026-10-31        Report <by end of month>
2026-12-31        Report <before the end of the year>
2027-01-15        Report <mid-January>
2026-10-08 14:00  Vet <tomorrow at 2pm>
2026-10-08 20:30  Vet <8.30 p.m. tomorrow>
2026-10-08 12:00  Vet <tomorrow at noon>
2026-10-08 16:00  Vet <tomorrow at 4>
2026-10-08 16:00  Vet <at 4 tomorrow>
2026-10-08 06:00  Run <tomorrow morning at 6>
2026-10-07 21:00  Film <tonight at 9>
2026-10-08 00:00  Launch <tonight at midnight>
2026-10-08 02:00  Launch <tonight at 2am>
2026-10-09 18:30  Drinks <Friday at half past six>
2026-10-09 12:45  Lunch <Friday at quarter to one>
2026-10-09 14:00  Workshop <Friday 2-4pm>
2026-10-09 11:00  Workshop <Friday from 11 to 1pm>
2026-10-09 15:00  <On Friday> see Lea <at 3pm>
2026-10-09        <Friday> 3 people are coming
2026-10-09        Pay the bill of 3 March <by Friday>
2026-10-08 14:00  Call <demain 14h>
2026-10-07 15:00  Call Sam <at 3pm>
2026-10-07 17:00  Call Ida <at 5>
2026-10-09        One on one <Friday>
2026-10-09 06:00  Run <on the morning of Friday at 6>
2026-10-07 19:00  Run <in the evening at 7>
2026-10-08 09:15  Standup <9:15>
"""
FRENCH = """
2026-10-07        Poster le colis <aujourd’hui>
2026-10-08        Poster le colis <pour demain>
2026-10-09        Poncer la porte <après-demain>
2026-10-05        Signé <avant-hier>
2026-10-07        Relire <cet après-midi>
2026-10-07 12:00  Pain <ce midi>
2026-10-09        Devis <d'ici vendredi>
2026-10-09        Devis <vendredi au plus tard>
2026-10-09        Devis <vendredi prochain>
2026-10-16        Devis <vendredi en huit>
2026-10-05        Vu <lundi dernier>
2026-10-15        Démo <jeudi de la semaine prochaine>
2026-10-09        Dentiste <ven>.
2026-10-08 14:00  Dentiste <jeu. 14h>
2026-10-13 09:00  Dentiste <mar 9h>
2026-10-20        Dentiste <mardi 20>
2026-10-20        Dentiste <mar. 20 oct>.
2027-08-15        Fête <le 15 août>
2026-11-01        Loyer <avant le 1er novembre>
2027-09-07        Rentrée <le sept septembre>
2027-03-21        Semis <le vingt et un mars>
2027-03-03        Salon <du 3 au 5 mars>
2026-10-28        Loyer <pour le 28>
2026-11-15        Loyer <le 15 du mois prochain>
2026-12-11        Visa <le 11/12>
2026-12-11        Visa <le 11.12>
2027-04-03        Visa <03/04>
2027-04-03        Visa <03.04.27>
2026-10-22        Relancer <dans 15 jours>
2026-10-10        Relancer <d'ici trois jours>
2026-10-09 10:00  Relancer <sous 48h>
2026-10-07 11:30  Four <dans 1h30>
2026-10-07 10:15  Four <dans un quart d'heure>
2026-10-04        Envoyé <il y a 3 jours>
2026-10-12        Ranger <la semaine prochaine>
2026-10-12        Ranger <en début de semaine prochaine>
2026-10-10        Ranger <ce week-end>
2026-10-10        Ranger <le week-end prochain>
2026-10-31        Bilan <à la fin du mois>
2027-03-31        Bilan <fin mars>
2026-12-31        Bilan <d'ici la fin de l'année>
2026-10-08 14:30  Véto <demain à 14h30>
2026-10-08 14:30  Véto <demain 14 h 30>
2026-10-08 09:30  Véto <demain à neuf heures et demie>
2026-10-08 11:45  Véto <demain à midi moins le quart>
2026-10-08 12:00  Véto <demain midi>
2026-10-08 20:00  Dîner <demain à 8h du soir>
2026-10-07 20:00  Dîner <ce soir à 8h>
2026-10-08 05:00  Train <demain à 5h>
2026-10-09 14:00  Atelier <vendredi de 14h à 16h>
2026-10-09 14:00  Atelier <vendredi 14h-16h>
2026-10-09 18:00  <Vendredi> voir Léa <vers 18h>
2026-10-08        Rapport <demain> 2h
2026-10-08        Prévoir <demain> 8h de route
2026-10-08        Appeler Léo <tomorrow>
2026-10-07 15:00  Appeler Sam <à 15h>
2026-10-07 14:00  Aller à la mer <à 14h>
2026-10-08 09:30  Dentiste <9h30>
2026-10-08 06:30  Train <demain 6h30>
2026-10-07 18:00  Devis <d'ici 18h>
2026-10-07 12:00  Devis <d'ici 2h>
"""
UNDATED = {
    "en": """
        Add 1/2 cup of flour|Cut the dose by 1/2|Rated 9/10|Open 24/7|We won 3-1|Read pages 10-12
        Upgrade to 3.12.10|Test on 3.12|Ship version 10.11.12|Pay $12.05|Call 555-10-12|Room 10/12
        Study for 2 hours|Write the essay 2h|Buy 12 eggs|Take the lift to the 4th floor|Pick the 2nd
        These 2 may fail|We march 5 miles|Give Jan 3 copies|Buy 2 Mars bars|Dry it in the sun
        The cat sat|Call Sam|Register for the SAT|Dim the lights|Send the Monday report
        Black Friday deals|Type up yesterday's minutes|Plan the end of year party|Yoga every Monday
        On February 30|Monday 31 April|On 2026-13-01|Book a 1:1|Look at 3|Seat 9a|Fix the MIDI cable
        See [[2026-11-12]]|Open https://example.org/2026/11/12|Run `at 5pm`|Tag #tomorrow
        Rename 2026-11-12.md|Next day delivery|Twice in a week|Invite five to ten people|Raise by 5%
        Sell at 2.30|Grow from 5 to 10|Ticket AB-10-12-26|Feed 3-4|Revise 2-3h
        In October, 3 of us leave|Ask Jan, first thing|One of the first
    """,
    "fr": """
        Courir pendant 2h|Réviser pendant 10h|Prévoir 2h de route|Il y a 2h de route|Dormir 8 heures
        Finir en 3 jours|Noté 15/20|Ajouter 3/4 de litre|Appeler le 06 12 34 56 78|Appeler le 15
        Tél 06.12.34.56.78|Payer 12,05 €|Passer à 3|Acheter un Mars|Acheter sept pommes|Voir la mer
        Ranger ce jeu|Cadeau pour Sam|Appeler mon frère|Le 31 avril|Le 2e étage|Livrer dans le 15
        Partir dans le Midi|Repas de midi|Trier des photos|La fin du film|Fermé depuis lundi
        Lire le premier|Une semaine de vacances|Bébé de 3 mois|Garantie 24h|Faire la veille
    """,
}


def table(lang, lines):
    return [(lang, line[:16].strip(), line[18:]) for line in lines.strip().splitlines()]


DATED = table("en", ENGLISH) + table("fr", FRENCH)


def unmark(marked):
    return re.sub("[<>]", "", marked)


def shown(when):
    return f"{when.date} {when.time:%H:%M}" if when.time else str(when.date)


@pytest.mark.parametrize(("lang", "expected", "marked"), DATED)
def test_a_phrase_gives_its_date_and_leaves_a_clean_title(lang, expected, marked):
    text = unmark(marked)
    when = find_when(text, NOW, lang)
    assert when
    assert shown(when) == expected
    assert [text[start:end] for start, end in when.spans] == re.findall("<(.*?)>", marked)


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        (lang, text.strip())
        for lang, lines in UNDATED.items()
        for text in re.split("[|\n]", lines.strip())
    ],
)
def test_no_date_is_invented(lang, text):
    assert find_when(text, NOW, lang) is None


def test_a_time_alone_is_not_a_stated_date():
    assert not find_when("Call at 9am", NOW, "en").dated
    assert find_when("Call today at 9am", NOW, "en").dated


def test_the_span_is_the_date_when_the_time_stands_apart():
    assert find_when("At 3pm see Lea on Friday", NOW, "en").span == (15, 24)


def test_the_order_of_day_and_month_can_be_set():
    assert find_when("Visa 11/12", NOW, "en", day_first=True).date == date(2026, 12, 11)
    assert find_when("Visa 11/12", NOW, "fr", day_first=False).date == date(2026, 11, 12)


def test_offsets_hold_with_decomposed_accents_and_no_break_spaces():
    text = unicodedata.normalize("NFD", "Été 🌞 réglé après-demain à\xa08\u202fh")
    when = find_when(text, NOW, "fr")
    assert shown(when) == "2026-10-09 08:00"
    assert unicodedata.normalize("NFC", text[: when.span[0]]) == "Été 🌞 réglé "
    assert when.span[1] == len(text)


@repeatable
@given(st.dates(date(1900, 1, 1), date(2199, 12, 31)), st.sampled_from(["en", "fr"]))
def test_a_date_that_tenu_writes_is_read_back(day, lang):
    for text in (format_day(day, lang, "long"), day.isoformat()):
        assert find_when(text, NOW, lang).date == day
    eve = datetime.fromordinal(day.toordinal() - 1)
    assert find_when(format_day(day, lang), eve, lang).date == day


WORDS = sorted({word for *_, marked in DATED for word in unmark(marked).split()})
ODD = ["0001-01-01", "9999-12-31", "in 9999 years", "9999 years ago", "0", "9" * 5000, "٣", "²"]
soup = st.lists(st.sampled_from(WORDS) | st.sampled_from(ODD), max_size=8).map(" ".join)


@repeatable
@given(
    soup | st.text(),
    st.datetimes() | st.sampled_from([datetime.min, datetime.max]),
    st.sampled_from(["en", "fr"]),
)
def test_any_text_gives_nothing_or_ordered_spans_inside_it(text, now, lang):
    if when := find_when(text, now, lang):
        bounds = [0, *(offset for span in when.spans for offset in span), len(text)]
        assert bounds == sorted(bounds)
        assert when.span in when.spans


def test_importing_the_package_does_not_load_the_parser():
    check = "import sys, tenu.when; sys.exit('tenu.when.dates' in sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)
