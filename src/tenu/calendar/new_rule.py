"""What a series keeps when it is given another repeat rule: its end, and its exceptions."""

from collections.abc import Sequence
from datetime import date, datetime
from itertools import islice
from zoneinfo import ZoneInfo

import icalendar
import recurring_ical_events

from tenu.calendar.ics import Entry
from tenu.calendar.occurrences import localize
from tenu.calendar.writing import end_series, put

MOST_COUNTED = 2_000


def keep_end(event: icalendar.Component, former: icalendar.Component, zone: ZoneInfo) -> None:
    """End a series where it ended before, unless its new rule has an end of its own."""
    rule, former_rule = event["RRULE"], former.get("RRULE", {})
    if "COUNT" in rule or "UNTIL" in rule:
        return
    if "UNTIL" in former_rule:
        rule["UNTIL"] = former_rule["UNTIL"]
    elif "COUNT" in former_rule and _pace(rule) == _pace(former_rule):
        rule["COUNT"] = former_rule["COUNT"]
    elif "COUNT" in former_rule:
        end_series(event, _last_day(former, zone), zone)


def rezone_exceptions(series: Sequence[Entry], zone: ZoneInfo) -> None:
    """Keep skipped and changed occurrences on their days, once a series is in the person's zone.

    Two zones change their clocks on different days, so some occurrences have moved by an hour.
    """
    main = series[0].component

    def at_new_hour(moment: date) -> datetime:
        return datetime.combine(localize(moment, zone).date(), main["DTSTART"].dt.timetz())

    skipped = main.pop("EXDATE", [])
    for dates in skipped if isinstance(skipped, list) else [skipped]:
        for each in dates.dts:
            main.add("EXDATE", at_new_hour(each.dt))
    for override in (entry.component for entry in series[1:]):
        if "RECURRENCE-ID" in override:
            put(override, RECURRENCE_ID=at_new_hour(override["RECURRENCE-ID"].dt))


def _pace(rule: icalendar.vRecur) -> tuple[object, ...]:
    """Two rules of the same pace take as long over the same number of occurrences."""
    parts = icalendar.vRecur.from_ical(rule.to_ical().decode())  # Each part is then a list.
    days = parts.get("BYDAY") or parts.get("BYMONTHDAY") or []
    return parts["FREQ"], parts.get("INTERVAL", [1]), max(len(days), 1)


def _last_day(event: icalendar.Component, zone: ZoneInfo) -> date:
    calendar = icalendar.Calendar()
    calendar.subcomponents = [event]
    start = event["DTSTART"].dt
    coming = islice(recurring_ical_events.of(calendar).after(start), MOST_COUNTED)
    starts = [start, *(each["DTSTART"].dt for each in coming)]
    return localize(starts[-1], zone).date()
