"""Spread the sittings of a routine, such as three a week, over each calendar week or month."""

from collections.abc import Collection, Sequence
from datetime import date, timedelta
from math import ceil

from tenu.tasks.series import Quota


def is_its_day(
    quota: Quota, day: date, done: Collection[date], easy: Sequence[date], possible: Sequence[date]
) -> bool:
    """Tell whether a routine should have a sitting on a day.

    `done` are the days on which it was done or has a sitting. `possible` are the days, from this
    one to the end of the period, that have room for it, and `easy` those that spare the weekend.
    """
    first, final = quota.period(day)
    end = final + timedelta(1)
    owed = quota.times - sum(first <= other < end for other in done)
    usable = [other for other in easy if other not in done]
    if len(usable) < owed:
        usable = [other for other in possible if other not in done]
    if owed <= 0 or day not in usable:
        return False
    if len(usable) <= owed:
        return True
    usual = (end - first).days // quota.times
    if any(0 < (other - day).days < usual for other in done):
        return False  # The person has pinned a sitting just after.
    last = max((other for other in done if other < day), default=None)
    if last is None:
        return True
    if last < first:
        return (day - last).days >= usual
    # The sittings that are owed, and the first of the next period, share the days that remain.
    spacing = (end - last).days / (owed + 1)
    return (day - last).days >= ceil(spacing - 0.5)
