"""Read which things a sentence is about: "my first meeting with Omar on Wednesday".

A selection is a list of terms, each of which must be true of a thing. A name may be in its title,
or be one of its people, its project or its place. Any other term may also be words of a title, as
in "first draft" or "Friday drinks".
"""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from tenu.core.stems import split_words
from tenu.kit.grammar.periods import Period, read_period
from tenu.kit.grammar.vocabulary import count_leading, define, find, has, is_one, strip_trailing
from tenu.kit.grammar.words import Words
from tenu.when.numerals import read_number
from tenu.when.reader import Reader
from tenu.workspace import Workspace

Kind = Literal["task", "reminder", "event"]
State = Literal["overdue", "waiting", "pressing", "minor", "undated", "due", "doing", "someday"]
EVENTS: tuple[Kind, ...] = ("event",)
LAST = -1

_KINDS: dict[Kind, tuple[str, str]] = {
    "task": (
        "task|todo|to-do|tâche|item|chore|job",
        "tasks|todos|to-dos|tâches|items|chores|jobs|(things/stuff) to do|(choses/trucs) à faire",
    ),
    "reminder": (
        "reminder|alarm|rappel|alarme|réveil",
        "reminders|alarms|rappels|alarmes|réveils",
    ),
    "event": (
        "meeting|appointment|event|engagement|réunion|rendez-vous|rdv|événement|rencontre"
        "|booking|entrevue",
        "meetings|appointments|events|réunions|rdvs|événements|rencontres|engagements|bookings"
        "|(mes/les/des/nos/de/quels/tous mes/tous les/ces) (rdv/rendez-vous)",
    ),
}
_STATES: dict[State, str] = {
    "overdue": "overdue|late|past due|behind [on]|en retard|retards|en souffrance",
    "waiting": "waiting [for/on]|en attente [de]|attends",
    "pressing": "(high/top/highest) priority|urgent|urgente|urgentes|urgents|important|importants"
    "|importante|importantes|prioritaire|prioritaires|priorité haute|haute priorité|priorities"
    "|priorités|urgences|priority high",
    "minor": "(low/lowest) priority|priorité basse|basse priorité",
    "undated": "undated|(with no/without/without a) (date/deadline/due date)|sans (date/échéance)",
    "due": (
        "due|deadlines|(a/any) deadline|une échéance|échéances|dois rendre|à rendre"
        "|dates limites|à échéance"
    ),
    "doing": "in progress|en cours",
    "someday": "someday",
}
_RANKS = {
    0: "first|1st|earliest|premier|première|premiers|premières|1er|1ère|1re|top",
    1: "second|2nd|deuxième|seconde|2e|2ème",
    2: "third|3rd|troisième|3e|3ème",
    3: "fourth|4th|quatrième|4e|4ème",
    4: "fifth|5th|cinquième|5e|5ème",
    LAST: "last|final|latest|dernier|dernière|derniers|dernières",
}
for _kind, (_one, _several) in _KINDS.items():
    define(f"ONE {_kind}", _one)
    define(f"SEVERAL {_kind}", _several)
for _state, _phrases in _STATES.items():
    define(f"STATE {_state}", _phrases)
for _rank, _phrases in _RANKS.items():
    define(f"RANK {_rank}", _phrases)
define("NEXT", "next|prochain|prochaine|suivant|suivante")
define("COMING", "upcoming|coming [up]|future|à venir|prochains|prochaines|futurs|futures")
define(
    "LIST",
    "[to-do/todo/task/tasks] (list/lists)|liste [de tâches/de choses à faire/des tâches]|listes",
)
define(
    "SEEING",
    "revois|revoir|see|seeing|meet|met|seen|saw|meet with|met with|vois|voir|vu|vue|rencontré",
)
define("CALENDAR", "calendar|agenda|diary|schedule|calendrier|planning|emploi du temps|horaire")
define(
    "ALL", "all|every|each|everything|both|tout|tous|toutes|chaque|les deux|whatever|any|anything"
)
define("ALL", "from now on|going forward|désormais|dorénavant|[whole/entire] series|for good")
define("ALL", "à l'avenir|[toute] la série|all of them|the lot|permanently|définitivement")
define("ONE TO ONE", "(one/1) (to/on/2) (one/1)|1:1|121|1on1")
define(
    "IT",
    "it|that|this|le|la|ça|cela|ce|celle-(ci/là)|celui-(ci/là)|(that/this) one|elle|il|its|son|sa",
)
define("THEM", "them|those|these|they|les|ceux-(ci/là)|celles-(ci/là)|elles|ils|both|les deux")
define(
    "THEM",
    "(both/all) of (them/those/these)|(them/those/these) (all/both/two)|(tous/toutes) les deux",
)
define("THEM", "les (tous/toutes)|tout ça|all that")
define("POINTING", "that|this|those|these|ce|cet|cette|ces|one|ones|celle|celui|celles|ceux")
define("ALL", "l'ensemble (de/des)|chacun (de/des)|chacune (de/des)|each of|[the] whole lot")
define(
    "FOLLOWING", "after|following|(that/which) (follows/comes after)|après|qui (suit/vient après)"
)
define("PRECEDING", "before|(that/which) (precedes/comes before)|avant|qui précède")
define("ALL THERE", "what is there|ce qu'il y a")
define("IT", "what is there|ce qu'il y a")
define(
    "OF A LIST", "(from/off/in/on/de/dans) (my/the/ma/la/mon/le) (list/calendar/diary/liste/agenda)"
)
define("TITLED", "mr|mrs|ms|miss|dr|prof|m|mme|madame|monsieur|maître")
define("EXCEPT", "except [for]|apart from|other than|but [not]|sauf|à part|excepté|hormis")
define("WITH", "with|avec|chez")
define("AND", "and|et|plus|as well as|ainsi que|pis")
define("DEFINITE", "the|my|our|that|this|it|le|la|les|mon|ma|mes|notre|nos|ce|cet|cette|ça|them")
define("DEFINITE", "all|both|everything|those|these|tout|tous|toutes|ces")
define("INDEFINITE", "a|an|some|another|un|une|des|new|nouveau|nouvelle|nouvel")
define(
    "SMALL",
    """the|my|our|his|her|their|of|for|on|then|in|at|to|from|about|re|regarding|called|named
    |titled|s|:|a|an|up|off|out|over|into|one|ones|me|now|there|thing|stuff|things|project
    |related to|whole|quelqu'un|someone|[that/which/what] (i/we) (have/had/have got/set
    /booked)|(what/that) is [there]|(i/we) have got|ce qui (touche/concerne)|où figure
    |qui (contient/contiennent)|occurrence|occurrences|ce qu'il y a|(that/which) (is/are)
    |planned|scheduled|open|remaining|pending|still|current|usual|some|set|anymore|entirely
    |completely|le|la|les|mon|ma|mes|notre|nos|son|sa|ses|de|du|des|pour|sur|dans|à|au|aux|un
    |une|en|moi|se|projet|concernant|truc|trucs|histoire|affaire|que j'ai|qui (est/sont)
    |ce qui est|ce que j'ai|prévu|prévue|prévus|prévues|maintenant|là|ci|appelée|intitulée
    |nommée|liées|lié|liée|restantes|qui s'appelle|complètement|concerning|relating to
    |to do with|under|back|prévus|relatif|relative|au sujet|à propos|inscrit|inscrite
    |programmé|programmée|programmées|fixé|booked|right|very""",
)
define(
    "SMALL IN A QUESTION",
    """what|which|is|are|am|do|does|i|we|have|has|got|get|will|be|been|being|going on|happening
    |any|anything|something|else|many|much|how|look|looks|looking|like|need|must|left|you|can
    |tell|show|know|exactly|again|lined up|booked|plans|plate|supposed|meant|currently
    |right now|so far|that|other people|others|people|anyone|anybody|someone|remain|remains
    |then|the day|my day|doing|outstanding|was|were|did|had|it|and|or|who|store|cards|deck
    |tap|docket|comme|person|personne|des autres|côté|air|packed|full|chargé|chargée|enchaîne
    |lequel|laquelle|état|quoi|que|est|ce|je|ai|il|y|quel|quelle|quels|quelles|sont
    |quelque chose|choses|chose|faire|dois|faut|reste|me|on|nous|avons|tu|te|t|vous|qui
    |combien|autre|encore|programme|ressemble|passe|exactement|suis|et|ou|menu
    |[ma/la] journée|rien|avais|était|elle|présente|annonce|eu|attend|comment|censé|censée
    |actuellement|en ce moment|inscrit|inscrits|noté|notés""",
)
define("SMALL IN A QUESTION", "doit|doivent|devrait|should|va")
define(
    "UNSAYS",
    """not|no|never|nothing|none|without|almost|nearly|half|partly|mostly|yet|if|unless|maybe
    |should|would|could|might|will|can|must|need|want|wish|hope|think|is|are|was|were|be|do
    |does|did|i|you|we|why|when|how|whether|or|except|before|after|until|once|said|says|only
    |soon|ne|pas|jamais|rien|aucun|aucune|sans|presque|moitié|si|peut-être|faut|dois|doit
    |devrais|sera|serait|est|sont|était|vais|va|veux|je|tu|vous|pourquoi|quand|ou|sauf|avant
    |après|dit|bientôt|que|deadline|priority|estimate|duration|priorité|estimation|durée
    |other|others|autre|autres|rest""",
)


class Term(NamedTuple):
    role: Literal["name", "person", "deed", "kind", "period", "state", "rank", "all", "pointing"]
    words: tuple[str, ...]
    value: Kind | State | Period | int | None = None
    is_firm: bool = False
    """A name that must be found: it has a capital, or would turn the sentence around."""


@dataclass(frozen=True)
class Selection:
    said: Words
    terms: tuple[Term, ...] = ()
    is_plural: bool = False
    is_pronoun: bool = False
    count: int = 1
    """How many a rank takes, as in "the first two"."""
    excepted: "Selection | None" = None
    listed: tuple["Selection", ...] = ()
    """The same words as several selections, if "and" or a comma may part them."""
    beside: "Selection | None" = None
    """The event that it comes next to, as in "the meeting after lunch with Ana"."""
    follows: bool = False
    looks_back: bool = False
    is_loose: bool = False
    """Some of its words were passed over, as nothing has them."""
    implied: Kind | None = None
    """The kind that a question is about, though no word of it says so."""

    def having(self, *roles: str) -> list[Term]:
        """Return the terms of these roles."""
        return [term for term in self.terms if term.role in roles]

    @property
    def names(self) -> list[Term]:
        """The terms that only a thing's own words can meet."""
        return self.having("name", "person")

    @property
    def kinds(self) -> list[Kind]:
        """The kinds of thing that it names."""
        return [kind for kind in _KINDS if any(t.value == kind for t in self.having("kind"))]

    @property
    def period(self) -> Period | None:
        """All that it says of when."""
        whole = None
        for term in self.having("period"):
            assert isinstance(term.value, Period)
            whole = whole.joined_with(term.value) if whole else term.value
        return whole

    def during(self, period: Period) -> "Selection":
        """Return the selection for another period."""
        others = (term for term in self.terms if term.role != "period")
        return replace(self, terms=(*others, Term("period", (), period)))

    def done_by(self, verb: str) -> "Selection":
        """Return the selection of the things whose title asks for this deed."""
        term = Term("deed", (verb,))
        listed = tuple(each.done_by(verb) for each in self.listed)
        return replace(self, terms=(*self.terms, term), listed=listed)


IT = Selection(Words(), is_pronoun=True)
"""What was just spoken of, when no word names it."""


def read_selection(ws: Workspace, words: Words, *, in_question: bool = False) -> Selection:
    """Return the selection that some words make. A question has many more words to pass over."""
    own = strip_trailing(words, "OF A LIST")
    if is_one(own, "IT") or is_one(own, "THEM"):
        return Selection(words, is_pronoun=True, is_plural=is_one(own, "THEM"))
    for first, stop in find(words, "EXCEPT")[:1]:
        if first and words[stop:]:
            whole = read_selection(ws, words[:first], in_question=in_question)
            return replace(whole, said=words, excepted=read_selection(ws, words[stop:]))
    for name in ("FOLLOWING", "PRECEDING"):
        for first, stop in find(words, name):
            if count_leading(words[stop:], "DEFINITE") and not read_period(ws, words[first:])[1]:
                near = read_selection(ws, words[:first], in_question=in_question)
                other = read_selection(ws, words[stop:], in_question=in_question)
                if other.having("name", "person") and not near.names:
                    return replace(near, said=words, beside=other, follows=name == "FOLLOWING")
    selection = _read_terms(ws, words, in_question=in_question)
    if not in_question and [term.role for term in selection.terms] == ["pointing"]:
        return Selection(words, is_pronoun=True, is_plural=has(words, "THEM"))
    pieces = _part_list(words)
    if pieces[1:] and all(pieces):
        listed = tuple(_read_terms(ws, piece, in_question=in_question) for piece in pieces)
        # In "the yoga classes, all of them", the second half would be all that there is.
        if all(each.having("name", "person", "period", "state", "rank") for each in listed):
            return replace(selection, listed=listed)
    return selection


def _part_list(words: Words) -> list[Words]:
    cuts = [*find(words, "AND")]
    for at in range(1, len(words)):
        if words.follows_comma(at) and not any(first <= at <= stop for first, stop in cuts):
            cuts.append((at, at))
    edges = [0, *(edge for cut in sorted(cuts) for edge in cut), len(words)]
    return [words[first:stop] for first, stop in zip(edges[::2], edges[1::2], strict=True)]


def _read_terms(ws: Workspace, words: Words, *, in_question: bool) -> Selection:
    selection, after_with = Selection(words), False
    while words:
        term, count = _read_term(ws, words, in_question=in_question)
        taken, words = words[:count], words[count:]
        is_a_word = term and term.role == "name" and count == 1
        number = read_number(Reader(taken.folded)) if is_a_word else None
        follows_article = has(selection.said[: -len(words) - count][-1:], "DEFINITE")
        is_few = bool(number and number < 6 and words and follows_article)
        follows_rank = bool(selection.terms) and selection.terms[-1].role == "rank"
        if number and (follows_rank or _is_counted(words) or is_few):
            selection = replace(selection, count=number, is_plural=number > 1)
        elif term:
            if term.role == "name" and is_one(taken, "TITLED") and words:
                continue
            if after_with and term.role == "name":
                term = term._replace(role="person", is_firm=True)
            is_plural = term.role == "all" or any(is_one(taken, f"SEVERAL {k}") for k in _KINDS)
            terms = (*selection.terms, term)
            selection = replace(selection, terms=terms, is_plural=selection.is_plural or is_plural)
        after_with = is_one(taken, "WITH") or (after_with and term is None)
        after_with = after_with or (in_question and is_one(taken, "SEEING"))
    # "Tomorrow" and "my calendar" stand for all that is in them.
    is_whole = has(selection.said, "LIST") or has(selection.said, "CALENDAR") or not selection.kinds
    if is_whole and not selection.having("name", "person", "rank", "pointing"):
        period = selection.period
        return replace(selection, is_plural=selection.is_plural or not (period and period.hour))
    return selection


def _is_counted(words: Words) -> bool:
    plurals = (f"SEVERAL {kind}" for kind in _KINDS)
    return any(count_leading(words, name) for name in (*plurals, "RANK 0", f"RANK {LAST}"))


def _is_a_rank(date: Words, after: Words) -> bool:
    """Tell "the second meeting" from "the meeting on the second"."""
    is_rank = any(has(date[-1:], f"RANK {rank}") for rank in _RANKS)
    is_alone = all(has(date[at : at + 1], "SMALL") for at in range(len(date) - 1))
    is_counted = bool(after) and (not count_leading(after, "SMALL") or after[0].text == "one")
    return is_rank and is_alone and is_counted


def _read_term(ws: Workspace, words: Words, *, in_question: bool) -> tuple[Term | None, int]:
    """Give the longest term with which the words begin, or none for words to pass over."""
    word = words[0]
    if word.is_quoted:
        return Term("name", tuple(split_words(word.text)) or (word.text,), is_firm=True), 1
    if count := count_leading(words, "ONE TO ONE"):
        return Term("name", ("one",)), count
    period, count = read_period(ws, words)
    if has(words[: count + 1], "ONE TO ONE") or _is_a_rank(words[:count], words[count:]):
        count = 0
    options: list[tuple[int, Term | None]] = [(count, Term("period", (), period))]
    for name, known in _TERMS:
        options.append((count_leading(words, name), known))
    if in_question:
        options.append((count_leading(words, "SEEING"), Term("kind", (), "event")))
    for name in ("SMALL", "WITH", "AND", *(["SMALL IN A QUESTION"] if in_question else [])):
        options.append((count_leading(words, name), None))
    count, term = max(options, key=lambda option: option[0])
    if not count:
        is_firm = words.is_capitalised(word) or bool(count_leading(words, "UNSAYS"))
        return Term("name", tuple(split_words(word.text)) or (word.text,), is_firm=is_firm), 1
    if term is None:
        return None, count
    own = (part for each in words[:count] for part in split_words(each.text))
    return term._replace(words=tuple(own)), count


_TERMS: list[tuple[str, Term]] = [
    *((f"{n} {kind}", Term("kind", (), kind)) for kind in _KINDS for n in ("ONE", "SEVERAL")),
    ("CALENDAR", Term("kind", (), "event")),
    ("LIST", Term("kind", (), "task")),
    *((f"STATE {state}", Term("state", (), state)) for state in _STATES),
    *((f"RANK {rank}", Term("rank", (), rank)) for rank in _RANKS),
    ("NEXT", Term("rank", (), 0)),
    ("COMING", Term("all", ())),
    ("ALL", Term("all", ())),
    ("POINTING", Term("pointing", ())),
]
