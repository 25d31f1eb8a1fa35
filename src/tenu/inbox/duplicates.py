"""Find the open task that a new one probably repeats, and the folder that a note belongs in."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from tenu.core.text import fold
from tenu.inbox.words import SMALL_WORDS

LIKELY = 0.66
_FOR_IDEAS = ("ideas", "idees")
_FOR_LINKS = ("clippings", "links", "liens", "reading", "lectures")
_FOR_ANYTHING = ("notes", "inbox", "boite de reception")


class Titles:
    def __init__(self, tasks: Iterable[tuple[str, str]]) -> None:
        """`tasks` are pairs of id and title."""
        self._tasks: list[tuple[str, str]] = []
        self._with_stem: defaultdict[str, list[int]] = defaultdict(list)
        self._sizes: list[int] = []
        for id, title in tasks:
            self.add(id, title)

    def add(self, id: str, title: str) -> None:
        """Count one more task among those that a new one may repeat."""
        stems = _stems(title)
        for stem in stems:
            self._with_stem[stem].append(len(self._tasks))
        self._tasks.append((id, title))
        self._sizes.append(len(stems))

    def find_duplicate(self, title: str) -> tuple[str, str] | None:
        """Return the id and title of the task that shares two thirds of these words, if any."""
        stems = _stems(title)
        shared = Counter(position for stem in stems for position in self._with_stem.get(stem, ()))
        overlap = {n: count / (len(stems) + self._sizes[n] - count) for n, count in shared.items()}
        best = max(overlap, key=overlap.__getitem__, default=None)
        return self._tasks[best] if best is not None and overlap[best] >= LIKELY else None


def propose_folder(text: str, folders: Sequence[str]) -> str:
    """Choose the folder for a new note.

    Prefer a folder that the text names, then one for its kind, then one for any note.
    """
    words = " " + " ".join(re.findall(r"\w+", fold(text))) + " "
    names = {
        folder: re.sub(r"^[\W\d_]+", "", fold(folder.rpartition("/")[2])) for folder in folders
    }
    named = [f for f, name in names.items() if len(name) > 3 and f" {name} " in words]
    if named:
        return max(named, key=lambda folder: len(names[folder]))
    for_idea = _FOR_IDEAS if re.match(" ide[ae] ", words) else ()
    for_link = _FOR_LINKS if "://" in text else ()
    usual = (*for_idea, *for_link, *_FOR_ANYTHING)
    return next((f for wanted in usual for f, name in names.items() if name == wanted), "Notes")


def _stems(title: str) -> set[str]:
    words = (word for word in re.findall(r"\w+", fold(title)) if word not in SMALL_WORDS)
    return {word[:5].rstrip("s") if word.isalpha() else word for word in words}
