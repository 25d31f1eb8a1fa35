"""A review in words, for the terminal and for its note alike."""

from collections.abc import Iterator
from functools import partial

from tenu.core.saying import Lang, Message, say
from tenu.review.queries.review import Postponed, Review, Reviewed

FIGURES = ("done", "not-done", "postponed", "projects", "goals", "plans")


def title_review(review: Review, lang: Lang) -> str:
    """Return the title of a review."""
    return say(lang, f"review.title_{review.period}", day=review.first)


def word_review(review: Review, lang: Lang) -> Iterator[tuple[str, list[str]]]:
    """Give each of `FIGURES` as a heading, with a line for each thing behind it."""
    said = partial(say, lang)

    def task(each: Reviewed) -> str:
        return each.title if review.period == "day" else said("review.task", **vars(each))

    def postponed(each: Postponed) -> str:
        moves = [Message("review.move", **vars(time)) for time in each.times]
        return said("review.postponed_task", title=each.title, n=len(moves), moves=moves)

    yield said("review.done", n=len(review.done)), [*map(task, review.done)]
    yield said("review.not_done", n=len(review.not_done)), [*map(task, review.not_done)]
    times = sum(len(each.times) for each in review.postponed)
    yield said("review.postponed", n=times), [*map(postponed, review.postponed)]
    idle = review.projects_without_action
    yield said("review.projects", n=len(idle)), idle
    goals = []
    for goal in review.goals:
        key = "review.goal" if goal.done else "review.goal_still"
        progress = "–" if goal.progress is None else f"{goal.progress}%"
        goals.append(
            said(key, name=goal.name, progress=progress, done=[t.title for t in goal.done])
        )
    yield said("review.goals", n=len(goals)), goals
    fates = [said(f"review.fate_{fate}", days=days) for fate, days in review.plans.items() if days]
    yield said("review.plans", **{fate: len(days) for fate, days in review.plans.items()}), fates
