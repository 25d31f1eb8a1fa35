"""Tell the dates that belong to a title: `the photos of 14 July`, `tickets for the 7pm show`."""

import re
from datetime import date, datetime, timedelta

from tenu.index.conventions import Conventions
from tenu.kit.phrases import CutPhrase, find_each_date
from tenu.when.dates.finding import When

_MAY_DESCRIBE = (
    r"(?i)\b(?:of|from|d[eu]?|the|my|y?our|his|her|their|about|re|regarding|concernant)\b"
)
_DETERMINED = (
    r"(?i)(?:\b(?:the|my|our|his|her|their|le|la|les|mon|ma|mes|son|sa|ses|notre|nos|du|au|aux) "
    r"|\bl['’])(?:\S+ ){1,4}$"
)
_KEPT_THINGS = (
    r"(?i)\b(?:note|photo|picture|video|e?-?mail|message|letter|minute|invoice|bill|receipt|result"
    r"|recording|slide|item|feedback|comment|call|meeting|leftover|log|order|voicemail)s? $"
)
_NAMES_A_DEADLINE = r"(?i)(?:with a deadline|avec (?:une )?\S+|, (?:[ée]ch[ée]ance|deadline)) $"
_HOUR_OF = r"(?i)de [0-9]{1,2} ?h ?[0-9]{0,2}"
_NEAR_FUTURE = timedelta(60)
_FAR_FUTURE = timedelta(180)


def hide_title_dates(phrase: CutPhrase, now: datetime, conventions: Conventions) -> None:
    """Leave unread the dates that say which thing is meant, and not when to do it."""
    if not re.search(_MAY_DESCRIBE, phrase.unread):
        return
    found = find_each_date(phrase.unread, now, conventions)
    has_own_day = any(each.dated and not each.describes for each in found)
    for when in found:
        if when.describes and _is_in_title(phrase.unread, when, now.date(), has_own_day):
            # In "le train de 18h demain", only the time is the train's.
            is_time_first = re.fullmatch(_HOUR_OF, phrase.unread[slice(*when.pieces[0])])
            phrase.hide(*(when.pieces[0] if is_time_first else when.span))


def _is_in_title(text: str, when: When, today: date, has_own_day: bool) -> bool:
    before, words = text[: when.span[0]], text[slice(*when.span)].lower()
    if re.search(_NAMES_A_DEADLINE, before):
        return False
    if words.startswith("from "):
        is_distant = not today <= when.date <= today + _FAR_FUTURE
        return when.dated and (is_distant or re.search(_KEPT_THINGS, before) is not None)
    if not re.match(r"of |d[eu] |d['’]", words):
        return True
    is_distant = not today <= when.date <= today + _NEAR_FUTURE
    is_determined = re.search(_DETERMINED, before) is not None
    return is_distant or is_determined or (has_own_day and when.dated)
