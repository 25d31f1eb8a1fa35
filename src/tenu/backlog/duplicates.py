"""Notice that a title nearly repeats that of an open task."""

from __future__ import annotations

import re
from collections import Counter

from .selections import OPEN
from .store import Backlog
from .task import Task
from .values import fold

_SMALL = frozenset(
    re.findall(r"\w+", "a an and de des du d en et for in l la le les of on pour the to un une")
)
_LATEST_PER_WORD = 30
_MOST_COMPARED = 3
_SHARED_WORDS = 0.75
_SHARED_LETTERS = 0.9


def index_title(backlog: Backlog, task: Task) -> None:
    """Record the words of a task's title, so that later duplicates of it are found."""
    rows = ((key, task.number) for key in _keys(_words(task.title)))
    backlog.db.executemany("INSERT OR IGNORE INTO title_words VALUES (?, ?)", rows)


def find_duplicate(backlog: Backlog, task: Task) -> Task | None:
    """Return an open task whose title nearly repeats this one's, if there is one.

    Only the latest tasks with each word are compared, so it takes no longer among thousands.
    """
    words = _words(task.title)
    shared: Counter[int] = Counter()
    sql = f"""SELECT task FROM title_words CROSS JOIN tasks ON number = task
        WHERE word = ? AND {OPEN} AND task != ? ORDER BY task DESC LIMIT {_LATEST_PER_WORD}"""
    for key in _keys(words):
        for (number,) in backlog.db.execute(sql, (key, task.number)):
            shared[number] += key.count(" ") + 1
    others = filter(None, (backlog.get(n) for n, _ in shared.most_common(_MOST_COMPARED)))
    return next((other for other in others if _alike(words, _words(other.title))), None)


def _words(title: str) -> list[str]:
    words = re.findall(r"\w+", fold(title))
    return [word.rstrip("s") or word for word in words if word not in _SMALL]


def _keys(words: list[str]) -> set[str]:
    return {*words[:20], " ".join(sorted(set(words)))}


def _alike(one: list[str], other: list[str]) -> bool:
    differing = {*one} ^ {*other}
    # "Chapter 1" and "Chapter 2" are two jobs.
    if not one or any(letter.isdigit() for word in differing for letter in word):
        return False
    if len({*one} & {*other}) >= _SHARED_WORDS * len({*one, *other}):
        return True
    from difflib import SequenceMatcher

    letters = SequenceMatcher(None, " ".join(one), " ".join(other))
    return letters.quick_ratio() >= _SHARED_LETTERS and letters.ratio() >= _SHARED_LETTERS
