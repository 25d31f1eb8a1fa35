"""Cut words that say when into days, parts of a day and times, each with the word that leads."""

import re
from collections.abc import Callable
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

from tenu.core.text import fold
from tenu.index.conventions import Conventions
from tenu.kit.grammar import effort, vocabulary
from tenu.kit.grammar.amounts import read_amount
from tenu.kit.grammar.vocabulary import count_leading, define
from tenu.kit.grammar.words import Word, Words
from tenu.when.dates.finding import When, find_when
from tenu.when.numerals import NUMBER_WORDS, RANK_WORDS, read_number
from tenu.when.reader import Reader
from tenu.when.spans import read_span
from tenu.when.steps import STEPS, monday_of
from tenu.when.words import MONTHS, WEEKDAYS, word_set
from tenu.workspace import Workspace

Lead = Literal[
    "", "to", "a", "on", "for", "of", "from", "since",
    "by", "until", "before", "after", "between", "and", "-"
]  # fmt: skip
LONGEST_PIECE = 7
LONGEST_TIMING = 16

_LEADS: dict[Lead, str] = {
    "to": "to|→|over to|out to|into",
    "a": "à|au",
    "on": "on|at|around|at (around/about)|vers|for around|this coming",
    "for": "for|pour",
    "of": "of|de|du",
    "from": "from|starting [on/at/from]|as of|à partir (de/du)|dès|not before|pas avant",
    "since": "since|depuis",
    "by": "by|no later than|d'ici [à/au]|au plus tard",
    "until": "until|till|through|up to|jusqu'(à/au)",
    "before": "before|earlier than|avant",
    "after": "after|later than|past|après",
    "between": "between|entre",
    "and": "and|et|or|ou",
}
_PARTS = {
    "morning": "[in the/the/early/late/in the early/in the late] morning|first thing"
    "|[le/au/du/en/dans la/la/ma] (matin/matinée)|en (début/fin) de matinée|avant-midi",
    "afternoon": "[in the/the/early/late/in the early/in the late] afternoon|pm|after lunch"
    "|[l'/de l'/dans l'/en/mon] (après-midi/aprem/aprèm/apm)|en (début/fin) d'(après-midi/aprem)",
    "lunchtime": "[at] (lunchtime/lunch time)|[à] l'heure du déjeuner",
    "evening": "[in the/the] (evening/night)|[le/au/du/en/dans la/la/ma] (soir/soirée)",
}
for _lead, _phrases in _LEADS.items():
    define(f"LEAD {_lead}", _phrases)
for _part, _phrases in _PARTS.items():
    define(f"PART {_part}", _phrases)
define("NO LEAD", "après-demain|avant-hier|après-midi|after lunch|avant-midi|past (week/month)")
define("SAME TIME", "[at/à] [the/la] (same/même) (time/time of day/heure/slot/créneau/horaire)")
define("SAME TIME", "(horaire/heure) (inchangé/inchangée)|time unchanged")
define("SAME TIME", "[on] [the/le] (same/même) (day/jour)|at the latest|au plus tard|sharp|pile")
define("THIS DAY", "this|ce|cet|cette")
define("ALL DAY", "all day|[the] whole day|toute la journée")
define("REST OF DAY", "[the] rest of (the day/today)|later [today]|le reste de la journée|tantôt")
define("END OF DAY", "[the] end of [the] day|eod|cob|close of business|[la] fin de [la] journée")
define("THIS WEEK", "[the] rest of (the/this) week|le reste de la semaine|the week|la semaine")
define("THIS WEEK", "my week|ma semaine|[the] week ahead|[the] coming week")
define("OWN WEEK", "(that/the same/that same) week|(la/cette) même semaine|cette semaine-là")
define("WEEKEND", "[this/the/ce/le/my/mon] (weekend/week-end)|(cette/en) fin de semaine")
define("WITHIN", "in|within|over|during|dans|sur|pendant|durant|de")

_ORDINARY_WORDS = {"fr": word_set("mon"), "en": word_set("sam mar mer jeu dim ven")}
"""In a message in this language, these are no weekdays."""

_BEGINS_A_NOUN = re.compile(
    r"(?i) (?!(?:at|to|and|or|from|for|with|in|morning|afternoon"
    r"|evening|night|please|instead|next)\b)[a-zéè]"
)
_OF_ONE_HALF = r"[ap]m\b|\b(?:0\d|1[2-9]|2[0-3])(?:\D|$)|midi|noon|mid|minuit"
_FROM_THE_THING = r"(?:later|earlier|plus tard|plus tot|(?:following|next) day|lendemain)$"
_NUMBERED = word_set("room salle bureau office studio floor etage chapter chapitre page part phase")
_TIME_WORDS = {*WEEKDAYS, *MONTHS, *STEPS, *NUMBER_WORDS, *RANK_WORDS} | word_set(
    """today tomorrow yesterday tonight tonite aujourd hui demain hier lendemain veille next last
    prochain prochaine prochains prochaines dernier derniere derniers dernieres passe passee ago
    il y ci noon midday midnight midi minuit am pm h heure heures hour hours minute minutes min
    mins o clock oclock half quarter demi demie quart moins le la les ces a an few couple end start
    beginning early mid debut fin eow eom following suivant suivante huit ish s christmas noel"""
)
_TIME_WORDS |= {f"{day}s" for day in WEEKDAYS if len(day) > 4}
_TIME_WORDS |= word_set("quarts quarters")
for _phrases in (*_LEADS.values(), *_PARTS.values()):
    _TIME_WORDS |= {word for phrase in vocabulary.expand(_phrases) for word in phrase}
_TIME_WORDS |= word_set(
    """same meme time slot creneau horaire latest sharp pile this ce cet cette all whole toute
    journee rest reste tantot eod cob close business ahead weekend within during pendant
    durant my that inchange inchangee unchanged"""
)


class Days(NamedTuple):
    first: date
    last: date
    weekday: int | None = None
    """Set if only a weekday was said, which may be that of another week."""


class Hour(NamedTuple):
    at: time
    either_half: bool = False
    """Nothing says whether it is before noon or after."""
    is_bare: bool = False
    """It is a number alone."""


class Piece(NamedTuple):
    lead: Lead
    value: Days | Hour | str
    """A string is a part of the day, or `all day`."""


def _is_time_word(word: Word) -> bool:
    return word.text in _TIME_WORDS or word.text[0].isdigit()


vocabulary.TESTS["TIME_WORD"] = _is_time_word


def read_pieces(ws: Workspace, words: Words) -> tuple[list[Piece], int]:
    """Return the pieces with which the words begin, and how many words they take."""
    length = next((n for n, word in enumerate(words) if not _is_time_word(word)), len(words))
    length = min(length, LONGEST_TIMING)
    if not length:
        return [], 0
    effort.spend(effort.TO_READ_A_TIME * length)
    if words[0].text in ("am", "pm") and words.message[: words[0].start].rstrip()[-1:].isdigit():
        return [], 0
    if words[0].text.isdigit() and _is_numbered(words.message[: words[0].start]):
        return [], 0
    return _read_pieces(words[:length], ws.clock.wall().replace(second=0), _Language.of(ws))


def _is_numbered(before: str) -> bool:
    """Tell that a number belongs to the word before it, as in "room 7" or "jeudi 22"."""
    last = fold(before).split()[-1:]
    return bool(last) and (last[0] in _NUMBERED or last[0] in MONTHS or last[0].endswith("di"))


def is_timing(ws: Workspace, words: Words) -> bool:
    """Tell whether the words, if there are any, say when and nothing more."""
    return read_pieces(ws, words)[1] == len(words)


def when_in(ws: Workspace, text: str) -> When | None:
    """Return the date or time that a text mentions, if any."""
    return find_when(text, ws.clock.wall(), ws.lang, day_first=ws.conventions.day_first)


class _Language(NamedTuple):
    lang: str
    day_first: bool

    @classmethod
    def of(cls, ws: Workspace) -> "_Language":
        conventions: Conventions = ws.conventions
        return cls(conventions.lang, conventions.day_first)


@lru_cache(1024)
def _read_pieces(words: Words, now: datetime, language: _Language) -> tuple[list[Piece], int]:
    pieces: list[Piece] = []
    at = 0
    while at < len(words):
        rest = words[at:]
        if count := count_leading(rest, "SAME TIME"):
            is_lead = count_leading(rest, "LEAD by") and rest[count:]
            if not is_lead:
                at += count
                continue
        lead, skipped = _read_lead(rest)
        if (
            at
            and not lead
            and re.fullmatch(r"[-–]", words.message[words[at - 1].stop : rest[0].start])
        ):
            lead = "-"
        values, count = _read_value(rest[skipped:], lead, now, language)
        if skipped and not values:
            lead, skipped = "", 0
            values, count = _read_value(rest, lead, now, language)
        if not values:
            break
        pieces += [Piece(lead, values[0]), *(Piece("", value) for value in values[1:])]
        at += skipped + count
        at += words[at : at + 1].folded == "s"
    return (pieces, at) if pieces else ([], 0)


def _read_lead(words: Words) -> tuple[Lead, int]:
    if count_leading(words, "NO LEAD"):
        return "", 0
    count, lead = max((count_leading(words, f"LEAD {lead}"), lead) for lead in _LEADS)
    return (lead, count) if count else ("", 0)


def _read_value(
    words: Words, lead: Lead, now: datetime, language: _Language
) -> tuple[list[Days | Hour | str], int]:
    """Give the longest value with which the words begin. "Tonight" is a day and a part of it."""
    today = Days(now.date(), now.date())
    if words[:1].folded in _ORDINARY_WORDS[language.lang] and not words[1:2].folded.isdigit():
        return [], 0
    if words[:1].folded == "mon" and _BEGINS_A_NOUN.match(words.message, words[0].stop):
        return [], 0
    for length in range(min(len(words), LONGEST_PIECE), 0, -1):
        head = words[:length]
        if head.has_comma and not any(word.text in MONTHS for word in head):
            continue
        if part := _read_part(head):
            return [part], length
        if head.folded in ("tonight", "tonite"):
            return [today, "evening"], length
        if count_leading(head, "THIS DAY") and (part := _read_part(head[1:])):
            return [today, part], length
        if vocabulary.is_one(head, "ALL DAY"):
            return ["all day"], length
        if vocabulary.is_one(head, "REST OF DAY"):
            return [today], length
        if vocabulary.is_one(head, "OWN WEEK"):
            return ["own week"], length
        if vocabulary.is_one(head, "END OF DAY"):
            return ["end of day"], length
        if days := _read_days(head, now.date()):
            return [days], length
        if values := _read_with_dates(head, lead, now, language):
            return values, length
    return [], 0


def _read_part(words: Words) -> str | None:
    return next((part for part in _PARTS if vocabulary.is_one(words, f"PART {part}")), None)


def _read_days(words: Words, today: date) -> Days | None:
    """Read a week, a month, a number of days around today, or a weekday that is past."""
    if len(words) > 1 and count_leading(words, "WITHIN"):
        # "In the last week" counts back from today, where "last week" is the one before this.
        if words[1:].folded in ("the last week", "the past week", "la derniere semaine"):
            return Days(today - timedelta(7), today)
        words = words[1:]
    text = words.folded
    if vocabulary.is_one(words, "THIS WEEK"):
        return Days(monday_of(today), monday_of(today) + timedelta(6))
    if vocabulary.is_one(words, "WEEKEND"):
        text = "this weekend"
    text = text.replace("week end", "weekend").replace(" ci", "-ci").replace("passee", "derniere")
    span = read_span(text.replace("mois passe", "mois dernier"), today)
    if span and len(words) + ("weekend" in text) > 1:
        return Days(span[0], span[1] - timedelta(1))
    if weekday := re.fullmatch(r"last (\w+)|(\w+) (?:dernier|passe)", text):
        for _, number in WEEKDAYS.get(weekday[1] or weekday[2], ()):
            day = today - timedelta((today.weekday() - number - 1) % 7 + 1)
            return Days(day, day)
    return _read_days_around(words, today)


def _read_days_around(words: Words, today: date) -> Days | None:
    """Read "the next 3 days" or "ces deux dernières semaines"."""
    ahead = word_set("next coming prochains prochaines")
    behind = word_set("last past derniers dernieres")
    ways = [word.text for word in words if word.text in ahead | behind]
    dropped = ahead | behind | {"the", "les", "ces"}
    rest = words.keeping(word for word in words if word.text not in dropped)
    if len(ways) != 1 or not rest:
        return None
    amount = read_amount(rest)
    if amount is None and ways == ["past"]:
        amount = read_amount(rest.keeping([rest[0]._replace(text="a"), *rest]))
    if not (amount and amount.step):
        return None
    if ways[0] in ahead:
        return Days(today, amount.step.add_to(today))
    return Days((amount.step * -1).add_to(today), today)


def _read_with_dates(
    words: Words, lead: Lead, now: datetime, language: _Language
) -> list[Days | Hour | str]:
    """Read one day or one time as a title's would be read."""

    def read(text: str) -> When | None:
        when = find_when(text, now, language.lang, day_first=language.day_first)
        return when if when and when.span == (0, len(text)) else None

    text, folded = words.text.strip("()[]"), words.folded
    if re.search(_FROM_THE_THING, folded):
        return []  # It counts from the thing that moves, and not from now.
    if not lead and re.fullmatch(r"[1-6] ?h(?:\d\d)?", folded):
        return []  # With no "à" or "at", it is a length.
    span = read(f"{'du' if lead == 'of' else 'from'} {text}") if lead in ("of", "from") else None
    if span and span.last and span.time is None:
        return [Days(span.date, span.last)]
    if _read_lead(words)[1] or any(vocabulary.has(words, f"PART {part}") for part in _PARTS):
        return _read_hour(words, read) if words[-1].text == "pm" else []
    if re.fullmatch(r"(?:1?\d|2[0-3])\.[0-5][05]", folded) and lead != "by":
        return _read_hour(words, read)  # "6.15" is no 15 June.
    is_day_of_month = folded.isdigit() and words.message[: words[0].start].lower().endswith(
        ("au ", "du ")
    )
    if is_day_of_month:
        when = read(f"le {folded}")
    else:
        when = None if folded.isdigit() else read(text) or read(f"on {text}")
    if when and when.last and when.time is None:
        return [Days(when.date, when.last)]
    if when and when.dated and when.time is None:
        is_weekday = folded.removeprefix("le ") in WEEKDAYS
        return [Days(when.date, when.date, when.date.weekday() if is_weekday else None)]
    if when and when.dated and when.time and words[0].text in ("in", "dans"):
        return [Days(when.date, when.date), Hour(when.time)]
    return _read_hour(words, read)


def _read_hour(words: Words, read: Callable[[str], When | None]) -> list[Days | Hour | str]:
    text = re.sub(r"^half (\d\d?)$", r"half past \1", words.folded)
    text = re.sub(r" ?ish$", "", text).replace(" o clock", " o'clock").replace(".", ":")
    gaps = (words.message[one.stop : other.start] for one, other in pairwise(words))
    is_range = any(gap in ("-", "–") for gap in gaps) and words[-1].text[0].isdigit()
    if words[0].text in ("the", "le", "la", "un", "a") or is_range:
        return []
    is_bare = text.isdigit() or text in NUMBER_WORDS
    if re.fullmatch(r"1[3-9]|2[0-3]", text):  # A bare hour of the afternoon.
        text += "h"
    # Beside a day, a time needs no "am" or "h" to be read as one.
    when = read(f"1 June 2030 at {text}") or read(f"1 June 2030 at {words.text}")
    if not (when and when.time is not None) or re.search(r"\b(?:to|a|until)\b", text):
        return []
    is_early_number = re.match(r"(?:[1-9]|1[01])(?:\D\d\d)?$", text)
    has_its_half = re.search(_OF_ONE_HALF, text[:12]) and not is_early_number
    is_plain = has_its_half or min(read_number(Reader(text)) or 0, when.time.hour) > 12
    return [Hour(when.time, either_half=not is_plain, is_bare=is_bare)]
