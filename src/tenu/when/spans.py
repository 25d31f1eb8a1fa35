"""Read the name of a week. A week is the calendar week, from Monday to Sunday."""

from datetime import date, timedelta

from tenu.core.text import fold

_WEEKS_AHEAD = {
    **dict.fromkeys(("week", "this week", "semaine", "cette semaine"), 0),
    **dict.fromkeys(("next week", "semaine prochaine", "la semaine prochaine"), 1),
    **dict.fromkeys(("last week", "semaine derniere", "la semaine derniere"), -1),
}


def read_span(text: str, today: date) -> tuple[date, date] | None:
    """Give its first day, and the day after its last."""
    if (ahead := _WEEKS_AHEAD.get(fold(text))) is None:
        return None
    monday = today + timedelta(weeks=ahead, days=-today.weekday())
    return monday, monday + timedelta(weeks=1)
