"""Read the name of a week, a weekend or a month. A week runs from Monday to Sunday."""

import re
from datetime import date, timedelta

from tenu.core.text import fold
from tenu.when.steps import MONTH, monday_of

_SPAN = (
    r"(?:the |la |le )?(?:(this|ce|cette)|(next)|(last))? ?(week-?end|week|semaine|month|mois)"
    r"(?:-ci|( prochaine?)|( derniere?))?"
)


def read_span(text: str, today: date) -> tuple[date, date] | None:
    """Read `next week` or `ce mois-ci`. Return its first day, and the day after its last."""
    if not (match := re.fullmatch(_SPAN, fold(text))):
        return None
    ahead = bool(match[2] or match[5]) - bool(match[3] or match[6])
    if match[4] in ("month", "mois"):
        first = (MONTH * ahead).add_to(today.replace(day=1))
        return first, MONTH.add_to(first)
    monday = monday_of(today) + timedelta(weeks=ahead)
    first = monday + timedelta(5) if match[4].endswith("end") else monday
    return first, monday + timedelta(7)
