"""Tell the events of a daily note from the lines that only log what happened."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from tenu.core.text import fold
from tenu.index.fields import usual_minutes
from tenu.index.line import BULLET, TaskLine
from tenu.index.syntax import Syntax
from tenu.vault.escape import unescape
from tenu.vault.outline import Heading
from tenu.when.clock_times import Times, read_times

_LOG_HEADING = re.compile(
    r"(?:(?:daily|day|work|time|activity|interstitial|my) )?(?:logs?|logbook|journal(?:ing)?|diary)"
    r"|memos?|thino|done|what happened|what i did|journal (?:de bord|du jour)|fait"
)
_PLAN_HEADING = re.compile(
    r"\b(?:plan|planner|planning|schedule|agenda|calendar|calendrier|events?|meetings?|reunions?"
    r"|appointments?|rendez vous|rdv|programme|emploi du temps)\b"
)
# Only words that can hardly begin the name of an appointment: "Read", "Shared" and "Café" can.
_TOLD_AFTERWARDS = re.compile(
    r"(?:(?:i|we|just|finally|still) )*(?:woke|awoke|slept|overslept|ate|drank|went|got|had|took"
    r"|made|did|didn't|was|were|felt|feeling|saw|met|spoke|wrote|sent|bought|paid|ran|came|drove"
    r"|began|found|thought|spent|left|arrived|started|finished|stopped|called|talked|walked|worked"
    r"|watched|tried|fixed|emailed|replied|decided|realized|realised|noticed|cooked|cleaned)\b"
    r"|(?:j'ai|j'etais|je me suis|je suis|on a|nous avons)\b"
    r"|(?:reveillee?|levee?|couchee?|dormi|mange|bu|fini|pris|vu|parle|recu|envoye|achete"
    r"|appele|rentree?|commence|termine)\b"
)
_TIMETABLE = re.compile(r"\b(?:trains?|flights?|bus|coach|ferry|boarding|vols?|avion|tgv|ter)\b")
_ROUND_MINUTES = 5


@dataclass(frozen=True)
class TimedLine:
    line: int
    start: int
    end: int
    title: str


def read_timed_line(
    number: int, text: str, headings: Sequence[Heading], syntax: Syntax
) -> TimedLine | None:
    """Return the event that an item with no checkbox gives, if it gives one."""
    bullet = re.match(BULLET, text)
    body = text[bullet.end() :] if bullet else ""
    times = read_times(body)
    if times is None:
        return None
    title = unescape(" ".join(body[times.length :].lstrip(" :,-–—\xa0").split()))
    return _as_event(number, times, title, headings, syntax)


def read_timed_box(number: int, line: TaskLine, headings: Sequence[Heading]) -> TimedLine | None:
    """Return the event of a checkbox that the global filter keeps from being a task."""
    lead = line.lead_time()
    times = read_times(lead.value) if lead else None
    return _as_event(number, times, line.title(), headings, line.syntax) if times else None


def _as_event(
    number: int, times: Times, title: str, headings: Sequence[Heading], syntax: Syntax
) -> TimedLine | None:
    if not title:
        return None
    above = _headings_above(number, headings)
    if syntax.planner and syntax.planner.heading:
        is_event = _words(syntax.planner.heading) in above
    else:
        is_event = not _is_log(times, fold(title), above[-1] if above else "")
    end = times.end or times.start + usual_minutes(syntax)
    return TimedLine(number, times.start, end, title) if is_event else None


def _is_log(times: Times, title: str, heading: str) -> bool:
    """In doubt it is an event: a log is about the past, and takes no time that is still free."""
    if times.end is not None or _PLAN_HEADING.search(heading):
        return False
    if _LOG_HEADING.fullmatch(heading) or _TOLD_AFTERWARDS.match(title):
        return True
    # A clock stamped it: nobody but a timetable sets a time such as 09:12.
    return times.start % _ROUND_MINUTES != 0 and not _TIMETABLE.search(title)


def _headings_above(number: int, headings: Sequence[Heading]) -> list[str]:
    """Give the headings that a line is under, the nearest last."""
    above: list[Heading] = []
    for heading in headings:
        if heading.line > number:
            break
        above = [*(each for each in above if each.level < heading.level), heading]
    return [_words(heading.text) for heading in above]


def _words(heading: str) -> str:
    """Drop the emoji and the emphasis that people give their headings."""
    return " ".join(re.findall(r"[^\W_]+", fold(heading))) or fold(heading)
