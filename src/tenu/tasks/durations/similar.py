"""Find the finished tasks whose titles are most like a new one's."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from tenu.core.text import fold

MOST_SIMILAR = 12
ALIKE = 0.2
"""The least share of words that two titles must have in common. It takes two such tasks."""
NEARLY_THE_SAME = 0.5
"""With this share, one is enough."""
_SMALL_WORDS = {
    *("the", "and", "for", "with", "from", "about", "into", "new"),
    *("les", "des", "une", "pour", "avec", "dans", "sur", "aux", "mon", "mes", "son", "ses"),
}


class TitleFinder:
    """An index of some titles by their words."""

    def __init__(self, titles: Sequence[str]) -> None:
        self._sizes = []
        self._places: defaultdict[str, list[int]] = defaultdict(list)
        for place, title in enumerate(titles):
            words = _words(title)
            self._sizes.append(len(words))
            for word in words:
                self._places[word].append(place)

    def find(self, title: str) -> list[int]:
        """Return the places of the titles that are most like this one, in their own order."""
        words, shared = _words(title), Counter[int]()
        for word in words:
            shared.update(self._places.get(word, ()))
        scores = {
            place: count / (len(words) + self._sizes[place] - count)
            for place, count in shared.items()
        }
        best = max(scores.values(), default=0)
        close = sorted(place for place in scores if scores[place] >= max(ALIKE, best * 0.6))
        return close[:MOST_SIMILAR] if len(close) > 1 or best >= NEARLY_THE_SAME else []


def _words(title: str) -> set[str]:
    """Numbers and plurals do not tell two pieces of work apart."""
    words = re.findall(r"[^\W\d_]{3,}", fold(title))
    return {word.removesuffix("s") for word in words if word not in _SMALL_WORDS}
