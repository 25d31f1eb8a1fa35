"""Write the week's review as a note."""

from dataclasses import dataclass
from datetime import date

from tenu.core.saying import Message
from tenu.door.catalogue import SCHEDULER, Origin, Outcome, handles
from tenu.door.receipts import Receipt
from tenu.door.submitting import submit
from tenu.notes.generated import write_generated
from tenu.review.changes.cards import rows_to_offer
from tenu.review.freezing import rows_to_freeze, settle_week
from tenu.review.queries.review import is_recent, review_period
from tenu.review.wording import title_review, word_review
from tenu.vault.draft import Draft
from tenu.vault.escape import escape_item
from tenu.when.steps import monday_of
from tenu.workspace import Workspace


@dataclass(frozen=True)
class WriteWeekReview:
    date: date


@handles(
    WriteWeekReview,
    "review.write",
    "add",
    routine=True,
    callers=SCHEDULER,
    http=["POST /reviews/week"],
)
def write_week_review(action: WriteWeekReview, ws: Workspace, draft: Draft) -> Outcome:
    """Write the review of a date's week in its note, and offer its changes as cards."""
    review = review_period(ws, "week", action.date)
    lines = []
    for heading, behind in word_review(review, ws.lang).values():
        # A callout folds, so that each figure opens to what is behind it.
        lines += [f"> [!note]- {heading}", *(f"> - {escape_item(text)}" for text in behind), ""]
    path = f"{ws.own_path('notes.reviews_folder')}/{review.first:%G-W%V}.md"
    kept, row = write_generated(ws, draft, path, title_review(review, ws.lang), lines, ())
    rows = [row, *rows_to_freeze(ws, review.first)]
    if is_recent(ws, action.date):
        rows += rows_to_offer(ws)
    return Outcome(Message("review.written", path=path), {"path": path, "kept": kept}, rows)


def write_week(ws: Workspace, day: date, origin: Origin = "person") -> Receipt:
    """Bring the records of a day's week up to date, and write its note."""
    settle_week(ws, monday_of(day))
    return submit(ws, WriteWeekReview(day), origin)
