"""Spell what Tenu adds to a line as the vault's plugins would, and keep titles from reading so."""

import re
from datetime import date, datetime, time

from tenu.index.line import read_line
from tenu.index.plugin_dates import Value, find_spans, write_value
from tenu.index.syntax import Syntax
from tenu.vault.escape import escape, refer
from tenu.vault.moment_formats.writing import write_formatted
from tenu.when.clock_times import read_time

_PLAIN_CLOCK = re.compile(r"[0-9]{1,2}:[0-9]{2}")


def escape_title(title: str, syntax: Syntax) -> str:
    """Escape a title so that no plugin's date, and no time at its start, is read from it."""
    text = escape(title)
    for span in sorted(find_spans(text, 0, syntax), key=lambda span: -span.start):
        opening = span.start if span.kind == "reminder" else span.value_start - 1
        text = text[:opening] + refer(text[opening]) + text[opening + 1 :]
    # The task may be scheduled later, and a time at its start would then fix it there.
    scheduled = read_line(f"- [ ] {text} ⏳ 2000-01-01", syntax._replace(is_daily=False))
    lead = scheduled.lead_time() if scheduled else None
    if lead:
        return text.replace(lead.value, lead.value.replace(":", "\\:", 1), 1)
    return text


def spell_card_day(day: date, syntax: Syntax) -> str:
    """Return a new date of a Kanban card."""
    value = write_value("card_day", Value(day, None), syntax)
    wrapped = f"[[{value}]]" if syntax.kanban.links_days else f"{{{value}}}"
    return syntax.kanban.day_trigger + wrapped


def spell_card_time(at: time, syntax: Syntax) -> str:
    """Return a new time of a Kanban card."""
    return f"{syntax.kanban.time_trigger}{{{write_value('card_time', Value(None, at), syntax)}}}"


def spell_reminder(day: date, at: time | None, syntax: Syntax) -> str:
    """Return a new reminder, in the Reminder plugin's parentheses."""
    return f"(@{write_value('reminder', Value(day, at), syntax)})"


def spell_times(times: list[time], syntax: Syntax, old: str = "") -> str:
    """Return a start, or a start and an end, with the spacing and the emphasis of the old ones."""
    is_plain = not re.search(r"[ap]\.?m", old, re.IGNORECASE)
    if is_plain and len(_PLAIN_CLOCK.findall(old)) == len(times):
        remaining = iter(times)
        return _PLAIN_CLOCK.sub(lambda _: f"{next(remaining):%H:%M}", old)
    return " - ".join(_spell_time(at, syntax) for at in times)


def _spell_time(at: time, syntax: Syntax) -> str:
    if syntax.planner:
        moment = datetime.combine(date(2000, 1, 1), at)
        written = write_formatted(moment, syntax.planner.time_format, syntax.lang)
        # A format such as `h:mm` loses the half of the day.
        if ":" in written and read_time(written) == at:
            return written
    return f"{at:%H:%M}"
