"""Take a query apart: its key words, its filters, and the kind of answer that it expects."""

import re
from collections.abc import Iterable
from datetime import date
from typing import Literal, NamedTuple

from tenu.core.stems import key_words, split_words
from tenu.core.text import fold
from tenu.search.dating import MONTH, YEAR
from tenu.search.periods import Period, find_period
from tenu.search.wording import join_hyphenated

MOST_WORDS = 32
LONGEST_PROJECT_NAME = 5
FRAMING_WORDS = frozenset(
    """kind type sort many long often say said tell mention note notes noted write wrote written get
    got go went use used need thing things happen happened ever again still exactly supposed
    last latest recent recently current currently now name called like likely far
    search find remind know think pick time times
    genre dit note ecrit faut dois deja encore chose passe dernier derniere actuel actuelle
    actuellement maintenant appelle nom temps fois avais etais trouve cherche pense""".split()  # noqa: SIM905
)
"""They shape a question, and its answer seldom repeats them."""

_CURRENCY = r"[€$£]|\b(?:eur|euros?|usd|chf|cad|dollars?|pounds|balles)\b"
_NUMBER = r"\d|\b(?:two|three|four|five|six|ten|twice|deux|trois|quatre|cinq|dix)\b"
_CLOCK = r"\b\d\d?(?::\d\d|\s?h(?:\d\d)?\b|\s?[ap]m\b)|\b(?:noon|midi)\b"
_UNITS = r"(?:min|minute|hour|day|week|weekend|month|year|heure|jour|semaine|mois|an|annee)s?"
_MOMENT = (
    rf"{_CLOCK}|\b(?:{YEAR}|\d\d?/\d\d|\d\d?(?:st|nd|rd|th|er)|(?!may\b)(?:{MONTH})|ago|recently"
    r"|yesterday|today|tonight|tomorrow|hier|demain|(?:mon|tues|wednes|thurs|fri|satur|sun)days?"
    rf"|(?:lun|mar|mercre|jeu|vendre|same)dis?|dimanches?|(?:last|next|this) (?:{_UNITS}|night))\b"
)
# What a question says, and what its answer then holds. The first that fits is taken.
_EXPECTED = (
    (r"\b(?:phone|telephone|tel|mobile)\b", r"\d(?:[ .-]?\d){7}"),
    (r"\b(?:e-?mail address|adresse (?:e-?)?mail|'s e-?mail|l'e-?mail|le mail de)\b", r"\w@\w"),
    (r"\b(?:what time|quelle heure|hours|horaires?)\b", _CLOCK),
    (r"\b(?:how long|combien de temps|duree)\b", rf"\b{_UNITS}\b|\d ?(?:h|min)|\b{YEAR}\b"),
    (r"\b(?:cost|price|rent|rate|fee|budget|coute?|prix|tarif|loyer|montant)\b", _CURRENCY),
    (r"\b(?:how much|combien(?! d))\b", rf"{_CURRENCY}|\d ?(?:%|k?g\b|[mc]?l\b|mg\b)"),
    (r"^when\b|\b(?:quand|date|deadline|(?:what|which) (?:day|month|year))\b", _MOMENT),
    (r"\b(?:quel jour|quelle annee|quel mois|echeance)\b", _MOMENT),
    (r"\b(?:how (?:many|old|far|big)|combien|number|numero|code|size|taille|grade|age)\b", _NUMBER),
    (r"\b(?:why|pourquoi)\b", r"\b(?:because|since|cause|reason|parce|car|raison)\b"),
)
_LATEST = re.compile(
    r"\b(?:last|latest|recent(?:ly)?|current(?:ly)?|now|new|derniere?|actuel\w*|maintenant|nouve\w+)\b"
)
_WHO_OR_WHERE = re.compile(
    r"^(?:\w+ )?(?:who|where|which|qui|ou)\b|\b(?:name|called|appelle|nom)\b"
)
_EARLIEST = re.compile(r"\b(?:first|premiere fois)\b")
_PROJECT_WORDS = ("project", "projet")


class Project(NamedTuple):
    names: frozenset[str]
    """The projects that the words may mean, as the index names them."""
    words: tuple[str, ...]


class Question(NamedTuple):
    words: list[str]
    """Its key words, without those of its filters."""
    period: Period | None
    period_words: list[str]
    project: Project | None
    expected: re.Pattern[str] | None
    """What the folded text of an answer is likely to hold, such as an amount."""
    order: Literal["latest", "earliest"] | None
    length: int
    """How many words were typed."""
    joined: dict[str, str]
    """For each half of a hyphenated word, the whole."""
    wants_a_name: bool


def read_question(query: str, today: date, projects: Iterable[str]) -> Question:
    """Read a query. "In the Site project" is a filter only if one of `projects` is so named."""
    folded = rest = fold(query)
    period_words = []
    if period := find_period(folded, today):
        period_words = key_words(folded[period.start : period.end])
        rest = f"{folded[: period.start]} {folded[period.end :]}"
    # The small words are those of the whole query's language.
    kept = set(split_words(rest))
    words = [word for word in key_words(folded) if word in kept]
    if project := _find_project(split_words(rest), words, projects):
        words = [word for word in words if word not in (*project.words, *_PROJECT_WORDS)]
    if not (words or period or project):
        words = [*dict.fromkeys(split_words(folded))]
    answers = (re.compile(answer) for asked, answer in _EXPECTED if re.search(asked, folded))
    expected = next(answers, None)
    length = len(split_words(folded))
    words = words[:MOST_WORDS]
    return Question(
        words,
        period,
        period_words,
        project,
        expected,
        _order(rest),
        length,
        joined=join_hyphenated(folded),
        wants_a_name=bool(_WHO_OR_WHERE.search(folded)),
    )


def _order(folded: str) -> Literal["latest", "earliest"] | None:
    if _LATEST.search(folded):
        return "latest"
    return "earliest" if _EARLIEST.search(folded) else None


def _find_project(words: list[str], keys: list[str], projects: Iterable[str]) -> Project | None:
    """Take the longest run of words, next to "project", that are all in a project's name."""
    at = next((n for n, word in enumerate(words) if word in _PROJECT_WORDS), None)
    if at is None:
        return None
    known = {name: set(split_words(name)) for name in projects}
    for length in range(LONGEST_PROJECT_NAME, 0, -1):
        for run in (words[max(at - length, 0) : at], words[at + 1 : at + 1 + length]):
            said = tuple(word for word in run if word in keys)
            names = frozenset(name for name, own in known.items() if own.issuperset(said))
            if said and names:
                return Project(names, said)
    return None
