"""Tell what each date of a phrase is to its task: a deadline, a day to do it, or a start."""

import re
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from typing import Literal, NamedTuple

from tenu.index.conventions import Conventions
from tenu.kit.phrases import find_date
from tenu.when.clock_times import DAY_MINUTES, to_minutes, to_time
from tenu.when.dates.finding import END_OF_DAY, When
from tenu.when.reader import Span
from tenu.when.windows import window_bounds, write_window

Role = Literal["deadline", "intention", "start", "range"]

_MOST_DATES = 4
_LONGEST_MARKER = 40
_AFTER_A_MARKER = ("", " ", ":", ": ", " :", " : ", "'", "’")
_CLOSING_TIME = r"(?:cob|eob|eod|(?:close|end) of (?:business|play)|(?:the )?end of (?:the )?day)"
_DEADLINE = (
    rf"(?:(?:(?:due )?by |due |before )?{_CLOSING_TIME}(?: on)?"
    r"|(?:is |are )?due(?: date| by| on| before| for)?|(?:with a )?deadline(?: is| of)?"
    r"|by|before|until|till"
    r"|not? later than|at the latest(?: by| on)?|within|for|pour|avant(?![- ]hier)|d['’ ]ici|sous"
    r"|jusqu['’ ](?:[àa]|au)|au plus tard"
    r"|(?:[àa] |avec (?:une )?)?(?:[ée]ch[ée]ance|date limite|date butoir)|dernier d[ée]lai"
    r"|[àa] (?:rendre|remettre|finir|terminer)(?: pour| avant| d['’]ici)?)"
)
_START = (
    r"(?:[àa] partir d(?:[eu]|(?=['’]))|starting(?: from)?|not before|pas avant|d[èe]s|after"
    r"|start date|date de d[ée]but|[àa] compter d(?:[eu]|(?=['’]))|as of|no earlier than"
    r"|au plus t[ôo]t|apr[èe]s(?![- ](?:demain|midi)))"
)
# These give a role only beside a second date: "School starts Monday" is no start date.
_PAIRED_MARKERS: dict[Role, str] = {
    "start": r"(?:(?:start|begin)s?|beginning|from|d[ée]but|(?:[àa] )?(?:commencer?|d[ée]marrer))",
    "deadline": (
        r"(?:ends?|ending|finish(?:es)?|(?:hand|turn)(?: it)? in|submit"
        r"|fin|finir|terminer|rendu|rendre|livraison|to)"
    ),
    "intention": r"(?:scheduled|planned|do(?: it)?|pr[ée]vue?|planifi[ée]e?|[àa] faire)",
}
_SOMETIME = ("sometime", "anytime", "at some point")
_COURANT = ("dans le courant", "courant")
_LATE_IN_DAY = r"(?i)\ben fin de (?:la )?journ[ée]e"
_LATE_WINDOW = "16:00-19:00"
_MARKERS: dict[Role, str] = {"start": _START, "deadline": _DEADLINE}
_DEADLINE_AFTER = r"(?:at the latest|au plus tard|dernier d[ée]lai|deadline(?=\W*$))"
# These give the last day of a stretch, and the work may be done on any day of it.
_STRETCH = (
    r"\b(?:this (?:week|month|year)(?![- ]?end)|cette (?:semaine|ann[ée]e)|ce mois|eo[dwmy]"
    r"|end of|(?:month|year)[- ]end|close of business|dans la journ[ée]e"
    r"|fin (?!de (?:matin|soir|journ)|d['’]apr))"
)
_WEEKDAY = r"\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|\w{3,7}di|dimanche)\b"
_IN_TITLE = (
    r"\b(?:(?:stop|drop|swing|come|pop|pass|stand) by"
    r"|(?<!with )(?<!avec )"
    r"(?:the|a|my|our|la|une|ma) (?:deadline|due date|date limite|[ée]ch[ée]ance))$"
)


class Stated(NamedTuple):
    """One date of a phrase, with what the words around it say of it."""

    role: Role
    when: When
    spans: tuple[Span, ...]
    """All that the title loses: the date, and the words that give its role."""
    marker: str = ""
    """The words that give its role, in lower case."""
    window: str | None = None


class Timing(NamedTuple):
    due: date | None = None
    scheduled: date | None = None
    start: date | None = None
    due_time: time | None = None
    end_by: time | None = None
    window: str | None = None


def find_dates(text: str, now: datetime, conventions: Conventions) -> list[Stated]:
    """Return the dates of a phrase that are its task's own: at most one of each role."""
    found: list[Stated] = []
    whole = text
    for _ in range(_MOST_DATES):
        when = _find_next(text, now, conventions)
        if when is None:
            break
        stated = _read_role(text, when)
        found.append(stated._replace(window=_window_of(text, stated)))
        for start, end in found[-1].spans:
            text = text[:start] + " " * (end - start) + text[end:]
    if len(found) > 1:
        found = [_read_paired_role(whole, each) for each in found]
    return _choose(found)


def find_deadline_word(text: str, position: int) -> Span | None:
    """Return the offsets of words such as `by` or `avant` that end just before a position."""
    marker = _find_marker(_DEADLINE, text, position, position)
    if marker is None or _belongs_to_title(text, marker):
        return None
    return marker.span(1)


def settle_timing(dates: list[Stated], today: date) -> Timing:
    """Return the fields that the dates of one phrase add up to."""
    timing = Timing()
    named_day = next((each.when.date for each in dates if each.when.dated), None)
    for stated in dates:
        day = stated.when.date if stated.when.dated else named_day
        if stated.window:
            timing = timing._replace(window=stated.window)
            stated = stated._replace(when=replace(stated.when, time=None, part=None))
        if stated.role == "range":
            timing = _with_range(timing, stated.when)
        elif stated.role == "deadline":
            timing = _with_deadline(timing, stated, day or stated.when.date)
        elif stated.role == "start":
            timing = _with_start(timing, stated, day, today)
        else:
            at = stated.when.time
            window = timing.window or (None if at else stated.when.part)
            timing = timing._replace(scheduled=day or stated.when.date, due_time=at, window=window)
    return timing


def _find_next(text: str, now: datetime, conventions: Conventions) -> When | None:
    """Return the first date. In "end of day tomorrow", "end of day" is not one of its own."""
    if closing := re.search(rf"(?i)\b{_CLOSING_TIME} ", text):
        rest = " " * closing.end() + text[closing.end() :]
        following = find_date(rest, now, conventions)
        if following and following.span[0] == closing.end():
            return following
    return find_date(text, now, conventions)


def _read_role(text: str, when: When) -> Stated:
    if when.last:
        lead = _find_marker("for|pour", text, when.span[0], when.span[0])
        return Stated("range", when, (*when.spans, lead.span(1)) if lead else when.spans)
    for role, words in _MARKERS.items():
        for start, end in when.pieces:
            marker = _find_marker(words, text, start, end)
            if marker is None:
                continue
            if _belongs_to_title(text, marker):
                spans = [(max(a, marker.end()) if a == start else a, b) for a, b in when.spans]
                return Stated("intention", when, tuple(spans))
            spans = [*when.spans, marker.span(1), *_words_after(text, when)]
            corrected = _correct_role(role, text, when, marker)
            return Stated(corrected, when, tuple(spans), marker[1].lower())
    said = " ".join(text[start:end] for start, end in when.spans)
    after = _words_after(text, when)
    if after or re.search(rf"(?i){_DEADLINE_AFTER}|\w,? (?:\w+ )?{_CLOSING_TIME}$", said):
        return Stated("deadline", when, (*when.spans, *after), "at the latest")
    # Nobody sets to work at 23:59.
    written = when.abroad.time() if when.abroad else when.time
    is_last_minute = written == END_OF_DAY and "59" in said
    role = "deadline" if is_last_minute or _is_stretch(said, when) else "intention"
    return Stated(role, when, (*when.spans, *_words_before(text, when)))


def _read_paired_role(text: str, stated: Stated) -> Stated:
    """Read the words of "start Monday, finish Friday"."""
    if stated.marker or stated.role != "intention":
        return stated
    start, end = stated.when.span
    for role, words in _PAIRED_MARKERS.items():
        marker = _find_marker(words, text, start, end if role == "start" else start)
        # The first word is the task's own verb, and a lone "to" may be its complement.
        if marker and marker.start() and (marker[1] != "to" or " from " in text[:start]):
            spans = (*stated.spans, marker.span(1))
            return stated._replace(role=role, spans=spans, marker=marker[1].lower())
    return stated


def _window_of(text: str, stated: Stated) -> str | None:
    """Return the hours of "between 2 and 4pm", or those of each day of a range."""
    when = stated.when
    if when.time and when.minutes and (when.is_window or when.last):
        opens = to_minutes(when.time)
        return write_window(opens, opens + when.minutes)
    is_late = not when.time and re.search(_LATE_IN_DAY, text[slice(*when.span)])
    return _LATE_WINDOW if is_late and stated.role == "intention" else None


def _correct_role(role: Role, text: str, when: When, marker: re.Match[str]) -> Role:
    """Tell `starting at 3pm` and `at 6pm starting Monday`, which are appointments, from a start."""
    if role == "start" and when.dated and when.time_span and when.time_span[1] <= marker.start():
        return "intention"
    if marker[1].lower() == "starting" and text[marker.end(1) :].lower().startswith(" at "):
        return "intention"
    return role


def _find_marker(words: str, text: str, start: int, end: int) -> re.Match[str] | None:
    """Find words that end just before a date, or that the date has taken in whole or in part."""
    pattern = re.compile(rf"(?i)(?<![\w'’-])({words})(?!\w)")
    for marker in pattern.finditer(text, max(start - _LONGEST_MARKER, 0), end):
        if marker.start() <= start and text[marker.end() : start] in _AFTER_A_MARKER:
            return marker
    return None


def _words_before(text: str, when: When) -> list[Span]:
    """Find the `sometime` of `sometime next week`, which goes with the date."""
    start = when.span[0]
    before = text[:start].lower()
    # "Couper le courant demain" is about electricity.
    is_period = text[start:].lower().startswith(("semaine", "mois", "de la semaine", "du mois"))
    choices = _COURANT if is_period else _SOMETIME
    words = next((each for each in choices if before.endswith(f" {each} ")), None)
    return [(start - len(words) - 1, start - 1)] if words else []


def _words_after(text: str, when: When) -> list[Span]:
    pattern = re.compile(rf"(?i),? {_DEADLINE_AFTER}")
    return [found.span() for _, end in when.spans if (found := pattern.match(text, end))]


def _belongs_to_title(text: str, marker: re.Match[str]) -> bool:
    """Tell the words of "stop by tomorrow" and "discuss the deadline tomorrow"."""
    said = text[: marker.end(1)].lower()
    return re.search(_IN_TITLE, said) is not None


def _is_stretch(said: str, when: When) -> bool:
    if when.time or when.part:
        return False
    said = said.lower()
    names_a_day = re.search(_WEEKDAY, said) and not said.startswith(("end of", "eod"))
    return re.search(_STRETCH, said) is not None and not names_a_day


def _choose(found: list[Stated]) -> list[Stated]:
    """Keep one date of each role, with the deadline last. A range is a start and a deadline."""
    # In "book a table for Saturday by Thursday", Saturday is the table's.
    surest_first = sorted(found, key=lambda each: each.marker in ("for", "pour"))
    chosen: dict[Role, Stated] = {}
    for stated in surest_first:
        chosen.setdefault(stated.role, stated)
    # Beside another date, as in "book the hotel for Oct 20-24 by Friday", a range is left over.
    if list(chosen) == ["range"]:
        return [chosen["range"]]
    roles: tuple[Role, ...] = ("start", "intention", "deadline")
    return [chosen[role] for role in roles if role in chosen]


def _with_deadline(timing: Timing, stated: Stated, day: date) -> Timing:
    at, part = stated.when.time, stated.when.part
    if at and (stated.marker == "for" or stated.when.minutes):
        # "A table for Friday at 8pm" names an appointment.
        return timing._replace(due=day, due_time=at)
    if at == time(0) and not stated.when.abroad and day > date.min:
        # "By midnight" is the end of the day that is named, or of this one.
        at = END_OF_DAY
        day -= timedelta(not stated.when.dated or part == "evening")
    elif part and not at:
        opens, closes = window_bounds(part)
        if stated.marker in ("before", "avant") and part != "morning":
            at = to_time(opens)
        elif part != "evening":
            at = to_time(closes)
    return timing._replace(due=day, end_by=at)


def _with_range(timing: Timing, when: When) -> Timing:
    if when.time:
        return timing._replace(scheduled=when.date, due_time=when.time, due=when.last)
    return timing._replace(start=when.date, due=when.last, window=timing.window or when.part)


def _with_start(timing: Timing, stated: Stated, day: date | None, today: date) -> Timing:
    at, is_after = stated.when.time, stated.marker.startswith(("after", "apr"))
    if at is None:
        first = stated.when.date + timedelta(is_after and not stated.when.part)
        return timing._replace(start=first)
    closes = to_minutes(at) + stated.when.minutes if stated.when.minutes else DAY_MINUTES
    window = write_window(to_minutes(at), closes)
    return timing._replace(scheduled=day or today, window=window)
