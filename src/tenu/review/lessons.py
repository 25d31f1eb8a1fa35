"""Sum a week's facts up, in figures and in plain words."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from tenu.core.saying import Lang, Message, joined
from tenu.review.facts import Facts, ReviewedPromise

CLOSE_ESTIMATE = 0.15
"""Work that is within this share of its estimate took about what was said."""
FEWEST_ODDS = 3


@dataclass(frozen=True)
class LessonWords:
    promises: str
    time: str
    estimates: str
    odds: str


@dataclass(frozen=True)
class Lessons:
    kept: int
    missed: int
    to_come: int
    planned_min: int
    spent_min: int
    estimate_ratio: float | None
    """The time that the finished tasks took, over their estimates."""
    expected_kept: float | None
    """The sum of the odds, over the deadlines that had some and are now kept or missed."""
    brier: float | None
    """The mean squared error of those odds: 0 is perfect, and always saying 50% gives 0.25."""
    words: LessonWords


def list_with_odds(facts: Facts) -> list[tuple[ReviewedPromise, float]]:
    """Return the promises by which odds can be judged, each with its odds."""
    settled = [each for each in facts.promises if each.outcome != "to_come"]
    return [(each, each.odds) for each in settled if each.odds is not None]


def draw_lessons(facts: Facts, lang: Lang) -> Lessons:
    """Return the figures of a week's promises, time, estimates and odds."""
    outcomes = Counter(each.outcome for each in facts.promises)
    kept, missed, to_come = outcomes["kept"], outcomes["missed"], outcomes["to_come"]
    planned = sum(each.planned_min for each in facts.time)
    spent = sum(each.spent_min for each in facts.time)
    estimated = sum(each.estimate_min for each in facts.estimates)
    taken = sum(each.spent_min for each in facts.estimates)
    bets = [(odds, promise.outcome == "kept") for promise, odds in list_with_odds(facts)]
    errors = [(odds - was_kept) ** 2 for odds, was_kept in bets]
    words = LessonWords(
        promises=_word_promises(kept, missed, to_come).text(lang),
        time=_word_time(planned, spent).text(lang),
        estimates=_word_estimates(len(facts.estimates), estimated, taken).text(lang),
        odds=_word_odds(bets).text(lang),
    )
    return Lessons(
        kept,
        missed,
        to_come,
        planned,
        spent,
        estimate_ratio=round(taken / estimated, 2) if estimated else None,
        expected_kept=round(sum(odds for odds, _ in bets), 2) if bets else None,
        brier=round(sum(errors) / len(errors), 3) if bets else None,
        words=words,
    )


def _word_promises(kept: int, missed: int, to_come: int) -> Message:
    if to_come:
        return Message("review.promises_so_far", kept=kept, missed=missed, to_come=to_come)
    if kept or missed:
        return Message("review.promises", kept=kept, missed=missed)
    return Message("review.no_promises")


def _word_time(planned: int, spent: int) -> Message:
    if planned and spent:
        return Message("review.time", planned=planned, spent=spent)
    if planned:
        return Message("review.time_not_recorded", planned=planned)
    if spent:
        return Message("review.time_not_planned", spent=spent)
    return Message("review.no_time")


def _word_estimates(count: int, estimated: int, taken: int) -> Message:
    if not count:
        return Message("review.no_estimates")
    error = taken / estimated - 1
    percent = round(abs(error) * 20) * 5
    if abs(error) <= CLOSE_ESTIMATE:
        verdict = Message("review.estimates_right")
    elif error > 0:
        verdict = Message("review.estimates_short", percent=percent)
    else:
        verdict = Message("review.estimates_long", percent=min(percent, 95))
    return Message("review.estimates", n=count, estimated=estimated, taken=taken, verdict=verdict)


def _word_odds(bets: Sequence[tuple[float, bool]]) -> Message:
    if not bets:
        return Message("review.no_odds")
    expected = sum(odds for odds, _ in bets)
    kept = sum(was_kept for _, was_kept in bets)
    # Luck alone moves the count by about one standard deviation.
    luck = max(sum(odds * (1 - odds) for odds, _ in bets) ** 0.5, 1)
    surprises = sum(abs(odds - was_kept) > 0.5 for odds, was_kept in bets)
    if len(bets) < FEWEST_ODDS:
        verdict = Message("review.odds_too_few")
    elif expected - kept > luck:
        verdict = Message("review.odds_hopeful")
    elif kept - expected > luck:
        verdict = Message("review.odds_gloomy")
    elif surprises > len(bets) / 2:
        verdict = Message("review.odds_misplaced")
    else:
        verdict = Message("review.odds_right")
    counts = Message("review.odds", n=len(bets), expected=int(expected + 0.5), kept=kept)
    return joined(counts, verdict)
