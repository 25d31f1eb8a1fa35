"""A review in words, for the terminal and for its note alike."""

from collections.abc import Iterator
from functools import partial

from tenu.core.saying import Lang, Message, say
from tenu.plan.odds.wording import round_odds
from tenu.review.facts import Postponed, Reviewed
from tenu.review.lessons import LessonWords, list_with_odds
from tenu.review.queries.review import Review

FIGURES = ("done", "not-done", "postponed", "projects", "goals", "plans")
WEEK_FIGURES = ("promises", "time", "estimates", "odds")
Worded = tuple[str, list[str]]
"""A heading, with a line for each thing behind it."""


def title_review(review: Review, lang: Lang) -> str:
    """Return the title of a review."""
    return say(lang, f"review.title_{review.period}", day=review.first)


def word_review(review: Review, lang: Lang) -> dict[str, Worded]:
    """Return each figure by its name. A week has those of `WEEK_FIGURES` first."""
    figures = dict(zip(FIGURES, _word_tasks(review, lang), strict=True))
    if review.lessons is None:
        return figures
    lessons = _word_lessons(review, review.lessons.words, lang)
    return dict(zip(WEEK_FIGURES, lessons, strict=True)) | figures


def _word_lessons(review: Review, words: LessonWords, lang: Lang) -> Iterator[Worded]:
    said = partial(say, lang)
    missed_first = sorted(review.promises, key=lambda each: each.outcome != "missed")
    promises = [said(f"review.promise_{each.outcome}", **vars(each)) for each in missed_first]
    yield words.promises, promises
    times = []
    for each in review.time:
        spent = Message("review.length", minutes=each.spent_min) if each.spent_min else "–"
        planned = Message("review.length", minutes=each.planned_min) if each.planned_min else "–"
        times.append(said("review.task_time", title=each.title, planned=planned, spent=spent))
    yield words.time, times
    yield words.estimates, [said("review.task_estimate", **vars(each)) for each in review.estimates]
    bets = [
        said(f"review.odds_of_{promise.outcome}", title=promise.title, percent=round_odds(odds))
        for promise, odds in list_with_odds(review)
    ]
    yield words.odds, bets


def _word_tasks(review: Review, lang: Lang) -> Iterator[Worded]:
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
