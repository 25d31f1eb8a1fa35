"""Read jobs from words: "the plan every weekday at 7:30, and a briefing on Monday at 9"."""

import re
from datetime import date, datetime, time
from typing import NamedTuple

from tenu.core.text import fold, one_line
from tenu.schedules.jobs import Kind
from tenu.when import find_when
from tenu.when.repeat import find_repeat

KIND_WORDS: dict[Kind, str] = {
    "weekly": r"weekly(?: briefing| review)?|(?:briefing|revue|bilan) hebdo\w*",
    "briefing": r"briefings?",
    "plan": r"(?:morning |daily )?(?:plan|proposal)|(?:plan|proposition) du (?:matin|jour)",
    "deadlines": r"deadlines?(?: alerts?)?|(?:alertes? d')?echeances?",
    "consolidation": r"consolidation",
    "pruning": r"pruning|prune|nettoyage",
    "calendars": r"calendars|calendriers",
    "gaps": r"gaps|lacunes",
}


class Timing(NamedTuple):
    """What is `None` was not said."""

    day: date | None
    at: time | None
    repeat: str | None


def kind_in(text: str) -> Kind | None:
    folded = fold(text)
    return next(
        (k for k, words in KIND_WORDS.items() if re.search(rf"\b(?:{words})\b", folded)), None
    )


def read_timing(text: str, now: datetime, lang: str, day_first: bool) -> Timing:
    text, repeat = one_line(text), None
    if span := find_repeat(text):
        repeat, text = text[span[0] : span[1]], f"{text[: span[0]]} {text[span[1] :]}"
    # "At 7" and "7:30" are times here, though in a title they might not be.
    text = re.sub(r"(?i)(?<!\w)(?:at|to|à) (\d\d?)(?![\d:h.]|\s?[aph])", r"at \1:00", text)
    text = re.sub(r"(?i)(?<![\d:])(\d):(\d\d)(?!\s?[ap]\.?m)", r"0\1:\2", text)
    when = find_when(text, now, lang, day_first=day_first)
    return Timing(when.date if when and when.dated else None, when.time if when else None, repeat)


def read_jobs_in(text: str, now: datetime, lang: str, day_first: bool) -> list[tuple[Kind, Timing]]:
    """A job that says nothing of its day, or of its time, shares that of the one beside it."""
    parts, lead = list[str](), ""
    for piece in re.split(r"((?:,|;|\band\b|\bet\b|\bthen\b|\bpuis\b))", text):
        if kind_in(piece):
            parts.append(lead + piece)
            lead = ""
        elif parts:
            parts[-1] += piece
        else:
            lead += piece
    # The name of a job may hold a repeat rule, as "weekly" does.
    names = "|".join(KIND_WORDS.values())
    timings = [
        read_timing(re.sub(rf"(?i)\b(?:daily )?(?:{names})\b", " ", p), now, lang, day_first)
        for p in parts
    ]
    dated = next((each for each in timings if each.day or each.repeat), Timing(None, None, None))
    timed = next((each.at for each in timings if each.at), None)
    shared = [(t if t.day or t.repeat else dated)._replace(at=t.at or timed) for t in timings]
    return [
        (kind, timing)
        for part, timing in zip(parts, shared, strict=True)
        if (kind := kind_in(part))
    ]
