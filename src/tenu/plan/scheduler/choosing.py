"""Choose the deadlines to keep, when not all can be.

Work can be split, so a set of deadlines can be kept exactly when serving the earliest first keeps
it. The search goes through the promises in that order, and remembers, for each total weight, the
choice that reaches it with the least work. That is Lawler and Moore's method. It is exact when all
work can begin at once and nothing is cut from the search.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tenu.plan.scheduler.stock import Stock
from tenu.plan.scheduler.work import NEVER, Promise, Work
from tenu.when.clock_times import DAY_MINUTES

MOST_TRIALS = 5000
FEWEST_CHOICES = 10

Busy = tuple[tuple[int, int], ...]
"""The stretches of a lane's stock that are given out, in order."""
Bounds = Mapping[Work, int]


class _Piece(NamedTuple):
    """Some work of a promise, by its positions in a lane's stock."""

    bit: int
    earliest: int
    minutes: int
    latest: int


class _Choice(NamedTuple):
    weight: int = 0
    minutes: int = 0
    lateness: int = 0
    """The sum of its deadlines. Of two equal choices, the later one survives more mishaps."""
    busy: Busy = ()
    placed: int = 0
    """A bit for each piece of work that has its time."""
    kept: int = 0
    """A bit for each promise."""


def choose_promises(promises: Sequence[Promise], stocks: Mapping[str, Stock]) -> list[Promise]:
    """Return the promises to keep, and give their work its deadlines.

    `promises` are in the order of their deadlines.
    """
    possible = [(each, _bound_work(each, stocks)) for each in promises if each.work]
    for lane, stock in stocks.items():
        earliest: dict[Work, int] = {}
        bits: dict[Work, int] = {}
        pieces = [_cut(promise, ends, lane, stock, earliest, bits) for promise, ends in possible]
        kept = _search([_worth(promise) for promise, _ in possible], pieces)
        possible = [each for number, each in enumerate(possible) if kept >> number & 1]
    for _, bounds in possible:
        for work, moment in bounds.items():
            work.deadline = min(work.deadline, moment)
    return [promise for promise, _ in possible]


def _worth(promise: Promise) -> int:
    """A promise that is lost anyway keeps its time only if that costs no other."""
    sittings = (sitting for work in promise.work for sitting in work.sittings)
    is_lost = promise.stuck or any(sitting.finish > promise.deadline for sitting in sittings)
    return 0 if is_lost else promise.weight


def _bound_work(promise: Promise, stocks: Mapping[str, Stock]) -> Bounds:
    """Return the moment by which each piece must end."""
    bounds = dict.fromkeys(promise.work, promise.deadline)
    for work in reversed(promise.work):
        for needed in work.needs:
            starts = [sitting.day * DAY_MINUTES + sitting.start for sitting in work.sittings]
            if needed.lane != work.lane and work.left:
                starts.append(stocks[work.lane].latest_start(work.left, bounds[work]))
            bounds[needed] = min(bounds[needed], bounds[work], *starts)
    return bounds


def _cut(
    promise: Promise,
    bounds: Bounds,
    lane: str,
    stock: Stock,
    earliest: dict[Work, int],
    bits: dict[Work, int],
) -> list[_Piece]:
    """Return a promise's work in one lane. `earliest` and `bits` are shared by all promises."""
    pieces = []
    for work in promise.work:
        moment = work.first * DAY_MINUTES
        if work.window and work.meant_for == work.first:
            moment += work.window.start
        earliest[work] = stock.since(moment)
        for needed in work.needs:
            if needed.left == 0:
                ready = stock.since(needed.finish)
            else:
                ready = earliest[needed] + (needed.left if needed.lane == lane else 0)
            earliest[work] = max(earliest[work], ready)
        if work.lane == lane and work.left:
            bit = bits.setdefault(work, 1 << len(bits))
            pieces.append(_Piece(bit, earliest[work], work.left, stock.until(bounds[work])))
    return pieces


def _search(weights: Sequence[int], pieces: Sequence[Sequence[_Piece]]) -> int:
    """Return a bit for each promise of the heaviest set that can be kept."""
    contested = _count_contested(pieces)
    width = max(MOST_TRIALS // (contested or 1), FEWEST_CHOICES)
    choices = [_Choice()]
    for number in range(contested):
        best = {choice.weight: choice for choice in choices}
        for choice in choices:
            if larger := _add(choice, number, weights[number], pieces[number]):
                rival = best.get(larger.weight)
                if rival is None or (larger.minutes, rival.lateness) < (
                    rival.minutes,
                    larger.lateness,
                ):
                    best[larger.weight] = larger
        choices = sorted(best.values(), reverse=True)
        if len(choices) > width:
            choices = _undominated(choices)[:width]
    later = (1 << len(pieces)) - (1 << contested)
    return choices[0].kept | later


def _count_contested(pieces: Sequence[Sequence[_Piece]]) -> int:
    """Return how many promises come before those that hold even if nothing is given up."""
    busy: Busy = ()
    contested = placed = 0
    for number, own in enumerate(pieces, start=1):
        for bit, earliest, minutes, latest in own:
            end = busy[-1][1] if busy else 0  # Work that is shared ends no later than this.
            if not placed & bit:
                busy, end = _occupy(busy, earliest, minutes)
                placed |= bit
            if end > latest:
                contested = number
    return contested


def _add(choice: _Choice, number: int, weight: int, pieces: Sequence[_Piece]) -> _Choice | None:
    """Return the choice with one more promise, or `None` if that would not be kept."""
    total, used, lateness, busy, placed, kept = choice
    for bit, earliest, minutes, latest in pieces:
        if not placed & bit:
            busy, end = _occupy(busy, earliest, minutes)
            if end > latest:
                return None
            used, lateness, placed = used + minutes, lateness + latest, placed | bit
    return _Choice(total + weight, used, lateness, busy, placed, kept | 1 << number)


def _occupy(busy: Busy, earliest: int, minutes: int) -> tuple[Busy, int]:
    """Give some work the first free minutes from a position on. Also return where it ends."""
    start, end = earliest, earliest + minutes
    before, after = [], []
    for stretch in busy:
        if stretch[1] < earliest:
            before.append(stretch)
        elif stretch[0] >= end:
            after.append(stretch)
        else:
            end += stretch[1] - max(stretch[0], earliest)
            start = min(start, stretch[0])
    return (*before, (start, end), *after), end


def _undominated(heaviest_first: Sequence[_Choice]) -> list[_Choice]:
    """Drop each choice that needs as much work as a heavier one."""
    kept, least = [], NEVER
    for choice in heaviest_first:
        if choice.minutes < least:
            kept.append(choice)
            least = choice.minutes
    return kept
