"""Write the week's review as a note."""

from dataclasses import dataclass
from datetime import date

from tenu.actions.generated import write_generated
from tenu.actions.kinds import Outcome, handles
from tenu.core.messages import Message
from tenu.vault.draft import Draft
from tenu.vault.escape import escape_item
from tenu.views.review import review_period
from tenu.views.review_words import title_review, word_review
from tenu.workspace import Workspace


@dataclass(frozen=True)
class WriteWeekReview:
    date: date


@handles(WriteWeekReview, "review.write", "add", routine=True)
def write_week_review(action: WriteWeekReview, ws: Workspace, draft: Draft) -> Outcome:
    review = review_period(ws, "week", action.date)
    lines = []
    for heading, behind in word_review(review, ws.lang):
        # A callout folds, so that each figure opens to what is behind it.
        lines += [f"> [!note]- {heading}", *(f"> - {escape_item(text)}" for text in behind), ""]
    path = f"{ws.own_path('notes.reviews_folder')}/{review.first:%G-W%V}.md"
    kept, row = write_generated(ws, draft, path, title_review(review, ws.lang), lines, ())
    return Outcome(Message("review.written", path=path), {"path": path, "kept": kept}, [row])
