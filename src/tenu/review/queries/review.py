"""The review of a day or a week. Each figure comes with the list of what is behind it."""

from dataclasses import dataclass
from datetime import date, timedelta

from tenu.door.cards import Card
from tenu.door.catalogue import Tool, query
from tenu.review.changes.cards import list_waiting
from tenu.review.facts import Facts, Period
from tenu.review.freezing import read_frozen, settle_week
from tenu.review.gathering import gather_facts
from tenu.review.lessons import Lessons, draw_lessons
from tenu.when.steps import monday_of
from tenu.workspace import Workspace


@dataclass(frozen=True)
class Review(Facts):
    lessons: Lessons | None
    """The week in figures and in words. It is null for a day."""
    frozen: bool
    """The week is over, and edits no longer change its figures."""
    cards: list[Card]
    """The suggested changes that wait for the person, in this week's and last week's review."""


def is_recent(ws: Workspace, day: date) -> bool:
    """Tell whether a day is in this week or the last, whose reviews suggest changes."""
    this_week = monday_of(ws.clock.today())
    return monday_of(day) in (this_week, this_week - timedelta(7))


def review_period(ws: Workspace, period: Period, day: date) -> Review:
    """Return the review of a day, or of its week. It stores nothing."""
    if period == "day":
        return Review(**vars(gather_facts(ws, period, day)), lessons=None, frozen=False, cards=[])
    frozen = read_frozen(ws, monday_of(day))
    facts = frozen or gather_facts(ws, period, day)
    cards = list_waiting(ws) if is_recent(ws, day) and not ws.is_shared else []
    lessons = draw_lessons(facts, ws.lang)
    return Review(**vars(facts), lessons=lessons, frozen=frozen is not None, cards=cards)


@query("review", "GET /reviews/{period}", Tool("plan_review"))
def read_review(ws: Workspace, period: Period = "day", date: date | None = None) -> Review:
    """Review a day or a week: what was done, not done and postponed. A week also has promises kept
    and missed, planned and spent time, and how good the estimates and the odds were."""
    day = date or ws.clock.today()
    if period == "week":
        settle_week(ws, monday_of(day))
    return review_period(ws, period, day)
