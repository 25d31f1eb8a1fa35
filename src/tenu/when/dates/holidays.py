"""Read a day by the name of its holiday: `by Christmas`, `le lundi de Pâques`."""

from datetime import date, timedelta
from typing import NamedTuple

from tenu.when.dates.calendar_days import read_stated_year
from tenu.when.dates.context import Context, Lead
from tenu.when.dates.times import ends_phrase
from tenu.when.reader import Reader, attempt, lexicon
from tenu.when.steps import coming
from tenu.when.words import WEEKDAYS, word_set

_EASTER = 0
_MONDAY, _THURSDAY, _FRIDAY, _SUNDAY = 0, 3, 4, 6


class _Holiday(NamedTuple):
    month: int
    """Or `_EASTER`, and `day` then counts from Easter Sunday."""
    day: int
    weekday: int | None = None
    """If given, the holiday is the first such weekday from that day on."""

    def in_year(self, year: int) -> date:
        if self.month == _EASTER:
            return _easter(year) + timedelta(self.day)
        day = date(year, self.month, self.day)
        return day if self.weekday is None else coming(self.weekday, day)


def _owned(*names: str) -> str:
    """Return the spellings of `mother's day`, with and without the apostrophe."""
    return "|".join(name.replace("'s", ending) for name in names for ending in (" s", "s"))


# These also name a season, a party or a person, so they need a word such as "by".
_SEASONS = lexicon(
    {
        "christmas|xmas|noel": _Holiday(12, 25),
        _owned("new year's") + "|nouvel an": _Holiday(1, 1),
        "easter|paques": _Holiday(_EASTER, 0),
        "ascension": _Holiday(_EASTER, 39),
        "pentecost|pentecote": _Holiday(_EASTER, 49),
        "halloween|hallowe en": _Holiday(10, 31),
        "toussaint": _Holiday(11, 1),
        "thanksgiving": _Holiday(11, 22, _THURSDAY),
        "black friday": _Holiday(11, 23, _FRIDAY),
    }
)
_DAYS = lexicon(
    {
        _owned("new year's day") + "|new year day|jour de l an|premier de l an": _Holiday(1, 1),
        "australia day": _Holiday(1, 26),
        _owned("valentine's day", "st valentine's day") + "|saint valentin|st valentin": _Holiday(
            2, 14
        ),
        _owned("st patrick's day", "st . patrick's day", "saint patrick's day"): _Holiday(3, 17),
        "shrove tuesday|pancake day|mardi gras": _Holiday(_EASTER, -47),
        "ash wednesday|mercredi des cendres": _Holiday(_EASTER, -46),
        "mothering sunday": _Holiday(_EASTER, -21),
        "palm sunday|dimanche des rameaux": _Holiday(_EASTER, -7),
        "good friday|vendredi saint": _Holiday(_EASTER, -2),
        "easter sunday|easter day|dimanche de paques|jour de paques": _Holiday(_EASTER, 0),
        "easter monday|lundi de paques": _Holiday(_EASTER, 1),
        "ascension day|jeudi de l ascension": _Holiday(_EASTER, 39),
        "whit monday|lundi de pentecote|lundi de la pentecote": _Holiday(_EASTER, 50),
        _owned("april fool's day"): _Holiday(4, 1),
        "anzac day": _Holiday(4, 25),
        "may day": _Holiday(5, 1),
        "juneteenth": _Holiday(6, 19),
        "canada day": _Holiday(7, 1),
        "bastille day": _Holiday(7, 14),
        "labor day": _Holiday(9, 1, _MONDAY),
        "bonfire night|guy fawkes night": _Holiday(11, 5),
        _owned("veteran's day") + "|remembrance day|armistice day": _Holiday(11, 11),
        "thanksgiving day": _Holiday(11, 22, _THURSDAY),
        "christmas eve|xmas eve|reveillon de noel": _Holiday(12, 24),
        "christmas day|xmas day|jour de noel": _Holiday(12, 25),
        "boxing day": _Holiday(12, 26),
        _owned("new year's eve") + "|nye|hogmanay|saint sylvestre|st sylvestre": _Holiday(12, 31),
    }
)
# Other countries keep these on other days. They are read only where the month is written first.
_AMERICAN_DAYS = lexicon(
    {
        "mlk day|martin luther king day": _Holiday(1, 15, _MONDAY),
        _owned("president's day"): _Holiday(2, 15, _MONDAY),
        _owned("mother's day"): _Holiday(5, 8, _SUNDAY),
        "memorial day": _Holiday(5, 25, _MONDAY),
        _owned("father's day"): _Holiday(6, 15, _SUNDAY),
        "independence day": _Holiday(7, 4),
        "columbus day": _Holiday(10, 8, _MONDAY),
    }
)
HOLIDAY_WORDS = frozenset({*_SEASONS, *_DAYS, *_AMERICAN_DAYS, "this", "next"})
# After these, the holiday is what is talked about, or Noël is a person.
_BEFORE_A_SUBJECT = word_set(
    """
    a about celebrate discuss happy merry organise organize plan prepare watch
    demander dire ecrire feter organiser parler preparer repondre telephoner
    """
)


@attempt
def read_holiday(reader: Reader, context: Context, lead: Lead) -> date | None:
    """Read the next holiday of that name, or that of the year which follows it."""
    start = reader.at
    is_pointed = bool(reader.take("this|next"))
    holiday = reader.pick(_DAYS) or (None if context.day_first else reader.pick(_AMERICAN_DAYS))
    names_one_day = holiday is not None
    holiday = holiday or reader.pick(_SEASONS)
    if holiday is None or _is_a_subject(reader, start, lead):
        return None
    name = reader.words[start : reader.at]
    if year := read_stated_year(reader, context):
        return holiday.in_year(year) if ends_phrase(reader, context) else None
    if names_one_day and not WEEKDAYS.keys().isdisjoint(name):
        # Left unread, "Easter Monday" would be next Monday. But "sounds good Friday" is.
        believed = name[0] != "good" or lead.firm or reader.spelling(start).istitle()
    else:
        is_led = lead.firm or is_pointed or (names_one_day and lead is not Lead.OF)
        believed = is_led and ends_phrase(reader, context)
    if not believed:
        return None
    day = holiday.in_year(context.today.year)
    return day if day >= context.today else holiday.in_year(context.today.year + 1)


def _is_a_subject(reader: Reader, start: int, lead: Lead) -> bool:
    before = reader.words[:start]
    if lead is Lead.AT:
        before = [word for word in before[-3:] if word not in ("a", "at", "la", "l")]
    elif before[-1:] in (["la"], ["le"]):
        before.pop()
    return bool(before) and before[-1] in _BEFORE_A_SUBJECT


def _easter(year: int) -> date:
    """Return Easter Sunday: the Sunday after the church's first full moon of spring."""
    golden, century = year % 19, year // 100
    correction = century - century // 4 - (8 * century + 13) // 25
    days_to_full_moon = (19 * golden + 15 + correction) % 30
    if days_to_full_moon == 29 or (days_to_full_moon == 28 and golden > 10):
        days_to_full_moon -= 1
    return coming(_SUNDAY, date(year, 3, 22) + timedelta(days_to_full_moon))
