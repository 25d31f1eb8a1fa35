"""Read jobs from words: "the plan every weekday at 7:30, and a briefing on Monday at 9"."""

import re
from datetime import date, datetime, time
from typing import NamedTuple

from tenu.core.errors import Invalid
from tenu.core.stems import key_words, split_words
from tenu.core.text import fold, one_line
from tenu.jobs.job import BUILT_IN, Kind
from tenu.when.clock_times import DAY_MINUTES, to_minutes, to_time
from tenu.when.dates.clock import FIRST_WAKING_HOUR
from tenu.when.dates.finding import find_when
from tenu.when.repeat.sentence import find_rule
from tenu.when.schedule_words import spell_repeat, usual_time, within_part

KIND_WORDS: dict[Kind, str] = {
    "weekly": r"weekly(?: briefing| review)?|(?:briefing|revue|bilan) hebdo\w*",
    "briefing": r"briefings?",
    "plan": r"(?:plan|proposition) du (?:matin|jour)|(?:morning |daily )?(?:plan|proposal)",
    "deadlines": r"deadlines?(?: alerts?)?|(?:alertes? d')?echeances?",
    "consolidation": r"consolidation",
    "pruning": r"pruning|prune|nettoyage",
    "calendars": r"calendars|(?:mise [aà] jour des )?calendriers",
    "gaps": r"gaps|lacunes",
}
NEAR_MINUTES = 180
_FILLERS = r"jobs?|travail|time|heure|instead|plutot|run|back|off|daily|now|maintenant|again|only"


class Timing(NamedTuple):
    """What is `None` was not said."""

    day: date | None
    at: time | None
    repeat: str | None


def kind_in(text: str) -> Kind | None:
    """Return the kind of job that a text names, if any."""
    folded = fold(text)
    named = (kind for kind, words in KIND_WORDS.items() if re.search(rf"\b(?:{words})\b", folded))
    return next(named, None)


def read_timing(
    text: str, now: datetime, lang: str, day_first: bool, kind: Kind | None = None
) -> Timing:
    """Read the day, time and repeat rule of one job.

    With no built-in `kind` to settle it, "at 4" is on the 24-hour clock.
    """
    return _read(text, now, lang, day_first, kind)[0]


def read_whole_timing(text: str, now: datetime, lang: str, day_first: bool) -> Timing | None:
    """Read words that only say when, for a job in words. "At 4" is in the afternoon."""
    timing, rest = _read(text, now, lang, day_first, "request")
    part = usual_time(rest)
    left = [word for word in split_words(rest) if not usual_time(word)]
    if left or not any(timing):
        return None
    return timing._replace(at=timing.at or part or usual_time(text))


def says_more(text: str, now: datetime, lang: str, day_first: bool) -> bool:
    """Tell whether words are left beside jobs and their times, as in "a briefing with sales"."""
    rest = " ".join(_read(part, now, lang, day_first, None)[1] for _, part in _split(text))
    return any(not re.fullmatch(rf"{_FILLERS}|\d+\w?", word) for word in key_words(rest))


def read_jobs_in(text: str, now: datetime, lang: str, day_first: bool) -> list[tuple[Kind, Timing]]:
    """Return the kind and timing of each job that a text names.

    A job that says nothing of its day, or of its time, shares that of the one beside it.
    """
    parts = _split(text)
    timings = [read_timing(part, now, lang, day_first, kind) for kind, part in parts]
    dated = next((each for each in timings if each.day or each.repeat), Timing(None, None, None))
    timed = next((each.at for each in timings if each.at), None)
    return [
        (kind, (t if t.day or t.repeat else dated)._replace(at=t.at or timed))
        for (kind, _), t in zip(parts, timings, strict=True)
    ]


def _split(text: str) -> list[tuple[Kind, str]]:
    """Give each job's words. Its name gives way to "job", as it may hold a rule: "weekly"."""
    parts, lead = list[str](), ""
    for piece in re.split(r"((?:,|;|\band\b|\bet\b|\bthen\b|\bpuis\b))", text):
        if kind_in(piece):
            parts.append(lead + piece)
            lead = ""
        elif parts:
            parts[-1] += piece
        else:
            lead += piece
    names = "|".join(KIND_WORDS.values()).replace("echeance", "[eé]ch[eé]ance").replace("'", "['’]")
    return [
        (kind, re.sub(rf"(?i)\b(?:daily |morning )?(?:{names})\b", "job", part))
        for part in parts
        if (kind := kind_in(part))
    ]


def _read(
    text: str, now: datetime, lang: str, day_first: bool, kind: Kind | None
) -> tuple[Timing, str]:
    """Give the timing, and the words that are no part of it."""
    said = text = spell_repeat(one_line(text))
    repeat = None
    if rule := find_rule(text, now, lang, day_first=day_first):
        if rule.unkept:
            raise Invalid("tasks.repeat_not_held", words=said[slice(*rule.unkept)])
        repeat = rule.text
        for start, stop in sorted(rule.spans, reverse=True):
            text = f"{text[:start]} {text[stop:]}"
    # "At 7" and "7:30" are times here, though in a title they might not be.
    bare_hour = r"(?i)(?<!\w)(?:at|to|à) (\d\d?)(?![\d:h./-]|\s?(?:[ap]\.?m|h))"
    when = find_when(text, now, lang, day_first=day_first)
    if not (when and when.dated and re.match(r"\d", text[when.span[0] :])):
        text = re.sub(bare_hour, r"at \1:00", text)
    either_half = re.search(r"(?i)(?<![\d:])(?:[1-9]|1[01]):\d\d(?!\s?[ap]\.?m)", text)
    text = re.sub(r"(?i)(?<![\d:])(\d):(\d\d)(?!\s?[ap]\.?m)", r"0\1:\2", text)
    if not (when := find_when(text, now, lang, day_first=day_first)):
        return Timing(None, None, repeat), text
    at = when.time and within_part(when.time, said)
    if at and (kind in BUILT_IN or kind == "request") and either_half and not usual_time(said):
        at = _settle(at, kind)
    for start, stop in reversed(when.spans):
        text = f"{text[:start]} {text[stop:]}"
    return Timing(when.date if when.dated else None, at, repeat), text


def _settle(morning: time, kind: Kind) -> time:
    """Take the half of the day that is near the job's usual time, else as for an event."""
    evening = to_time(to_minutes(morning) + DAY_MINUTES // 2)
    for at in (morning, evening) if kind in BUILT_IN else ():
        if abs(to_minutes(at) - to_minutes(BUILT_IN[kind][0])) < NEAR_MINUTES:
            return at
    return evening if morning.hour < FIRST_WAKING_HOUR else morning
