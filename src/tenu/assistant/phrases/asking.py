"""Ask what there is, and when, where or with whom something is."""

from dataclasses import replace

from tenu.assistant.phrases.telling import EVERY_KIND
from tenu.kit.grammar import verbs
from tenu.kit.grammar.courtesy import is_question
from tenu.kit.grammar.matching import Searcher
from tenu.kit.grammar.periods import Period, read_whole_period
from tenu.kit.grammar.rules import Said, rule
from tenu.kit.grammar.selection import LAST, Selection, Term, read_selection
from tenu.kit.grammar.steps import Step
from tenu.kit.grammar.time_pieces import is_timing
from tenu.kit.grammar.vocabulary import define, find, has, without
from tenu.kit.grammar.words import Words

MOST_FORGIVEN = 2

define(
    "SHOW",
    """(show/list/display/give/tell/read/check/remind/walk/run) [me] [through/of/about/out]
    |let me (see/know)|i (want/would like/need) to (see/know)|pull up|look at
    |(montr~/affich~/list~/donn~/vérifi~/indiqu~) [moi]|(dis/dites/lis/rappell~) [moi]
    |me (dire/montrer/donner/indiquer/rappeler/lister)|dire|voir|savoir|fais voir
    |/ (tasks/taches)|énumér~ [moi]|know|see|view""",
)
define(
    "ASKED_OF",
    """when|(what/at what/which) (time/hour/day/date)|where|where at|who|whom|with (who/whom)
    |how long|how many days|combien de jours|until when|(what/which) (room/project/priority)
    |how much (time/is left)|status|quand|[à/jusqu'à] quelle heure
    |(quel jour/quels jours/quelle date)|où|[avec] qui|combien de temps
    |quelle (salle/priorité)|quel projet|où en est|participants|attendees""",
)
define(
    "AROUND ASKED",
    """start|starts|begin|begins|end|ends|finish|finishes|last|lasts|take|takes|place|located
    |held|coming|attending|invited|going|joining|attendees|happen|due|left|be at|expected
    |estimated|until|again|allow|allowed|estimate|finie|fini|terminée|compté|estimé|commence
    |commencent|débute|finit|termine|dure|durer|lieu|a lieu|aura lieu|vient|viennent
    |participe|invité|invitée|invités|convié|conviée|participants|sera|seront|déroule|tient
    |tombe|trouve|présent|présents|rendre|prend""",
)
define(
    "PAST", "did|was|were|had|met|saw|seen|était|avais|eu|vu|vue|rencontré|last time|dernière fois"
)
define("LAST TIME", "[the/for the] last time|[pour] la dernière fois")
define("OF THE ALMANAC", "(what/which) (day/date)|quel jour|quelle date|day on")
define("WHAT", "quoi|combien|quel|quelle|quels|quelles")
define(
    "THE DAY",
    "[my/the] (plan/day/rundown/overview/lineup)|[mon/le] (plan/programme)|[ma/la] journée|du jour",
)


def _select(said: Said, words: Words) -> Selection:
    """A question in the past, or on the "last" of no day, looks back."""
    selection = read_selection(said.ws, without(words, "LAST TIME"), in_question=True)
    if is_question(said.words) or "SHOW" in said or has(words, "WHAT"):
        selection = Searcher(said.ws).without_unknown(selection, MOST_FORGIVEN)
    period, today = selection.period, said.ws.clock.today()
    is_last = any(term.value == -1 for term in selection.having("rank")) and not period
    if not (has(said.words, "PAST") or is_last):
        return selection
    if period and period.days and period.first > today and period.days[0].weekday is None:
        return selection  # "When was the dentist next week again?"
    selection = selection.during(period.looking_back(today)) if period else selection
    return replace(selection, looks_back=True)


@rule("sentence", "SHOW? what", '"/ (tasks/taches)"')
def what_is_there(said: Said) -> Step | None:
    """ "Show my tasks", "what do I have on Monday?", "des rdv avec Omar cette semaine ?"."""
    words = said.of("what")
    is_of_the_day = has(words, "THE DAY")
    selection = _select(said, without(words, "THE DAY"))
    if "what" not in said:
        return Step("list", replace(selection, implied="task"), tone="question", weight=3)
    if has(words, "OF THE ALMANAC") and not (selection.kinds or selection.names):
        return None
    is_asked = "SHOW" in said or is_question(said.words) or has(words, "WHAT")
    if selection.beside:
        return (
            Step("describe", replace(selection, implied="event"), tone="question", weight=1)
            if is_asked
            else None
        )
    has_noun = selection.kinds or selection.having("state") or is_of_the_day
    is_bare_list = has_noun and (
        selection.is_plural or is_of_the_day or has(words, "LIST") or selection.having("rank")
    )
    if (
        not (is_asked or is_bare_list)
        or selection.is_pronoun
        or (has(words[:1], "ASKED_OF") and not selection.having("state", "kind"))
    ):
        return None
    if not (has_noun or selection.period or selection.having("person")):
        if selection.names and not (has(words, "HAVING") or has(words, "PROJECT")):
            return None
        if not (selection.names or has(words, "HAVING")):
            return None
    if not is_asked and ((selection.names and has(words, "VERB")) or has(words, "SUBJECT")):
        return None
    if is_of_the_day and not selection.period and not selection.kinds:
        selection = selection.during(Period.of_day(said.ws.clock.today()))
    is_of_tasks = has(words, "TO GET DONE") and not selection.kinds
    selection = replace(selection, implied="task") if is_of_tasks else selection
    is_only_a_date = "SHOW" not in said and is_timing(said.ws, words)
    return Step(
        "list", selection, tone="question", weight=0 if is_asked and not is_only_a_date else -2
    )


define(
    "HAVING",
    "open|outstanding|remaining|pending|do i have|have i got|left|to do|need to|planned|j'ai"
    "|ai-je|reste|à faire|prévu|on my plate",
)
define("TO GET DONE", "to do|get done|left|à faire|dois faire|dois-je faire|reste")


@rule("sentence", "SHOW? what? (ASKED_OF | FIELD) what?")
def tell_me_about(said: Said) -> Step | None:
    """ "Where is the review?", "le dentiste, c'est à quelle heure ?"."""
    if not ("SHOW" in said or is_question(said.words) or "ASKED_OF" in said):
        return None
    words = without(said.of("what"), "ASKED_OF")
    selection = _select(said, words)
    if not Searcher(said.ws).list_all(selection, EVERY_KIND) or not selection.names:
        kept = without(words, "FIELD")
        spans = [span for span in find(kept, "AROUND ASKED") if not _is_rank(kept, span)]
        for first, stop in reversed(spans):
            kept = kept.without(first, stop)
        selection = _select(said, kept)
    is_who = said.of("ASKED_OF").folded in ("who", "qui")
    if is_who and selection.is_loose and not selection.kinds and "with" not in said.words.folded:
        return None
    if is_who and not (
        has(said.words, "WHO IS THERE") or selection.kinds or selection.having("state")
    ):
        return None  # "Who is my doctor?" is about no appointment.
    if has(words, "IT") and not selection.having("name", "person", "kind", "period", "rank"):
        selection = replace(selection, terms=(), is_pronoun=True, is_plural=False)
    if not (selection.is_pronoun or selection.having("name", "person", "kind")) and (
        selection.is_loose or not selection.having("rank")
    ):
        return None
    is_of_events = is_who or said.of("ASKED_OF").folded in ("where", "ou", "avec qui", "with whom")
    selection = replace(selection, implied="event") if is_of_events else selection
    is_a_list = selection.is_plural and not selection.names and selection.kinds
    return Step("describe", selection, tone="question", weight=-1 if is_a_list else 1)


def _is_rank(words: Words, span: tuple[int, int]) -> bool:
    return words[span[0]].text == "last" and span[1] < len(words)


define(
    "WHO IS THERE",
    "person|contact|with|coming|attending|invited|going|joining|in|at|attends|there|seeing|meeting",
)
define("WHO IS THERE", "avec|vient|viennent|participe|invité|invités|sera|à|au|présent|vois|dans")


@rule(
    "sentence",
    '"did i|have i|[est-ce que] j\'ai|ai-je" name what',
    '"is|are|was|has|est-ce que"? what "been|est|sont|a été|est-(il/elle)"? (DONE | name '
    '| "still (open/to do/pending)|toujours à faire") "yet"?',
)
def did_i(said: Said) -> Step | None:
    """ "Did I pay the rent?", "is the report done?"."""
    name = said.of("name")
    if not is_question(said.words) or len(name) > 1 or has(said.words, "ASKED_OF"):
        return None
    is_general = not name or has(name, "DONE") or has(name, "GET_DONE")
    words = without(said.of("what"), "YET")
    selection = read_selection(said.ws, words, in_question=True)
    if not (selection.names or selection.is_pronoun):
        return None
    selection = selection if is_general else selection.done_by(name[0].text)
    is_sure = is_general or verbs.is_known_deed(name[0].text)
    return Step(
        "describe", replace(selection, implied="task"), tone="question", weight=int(is_sure)
    )


@rule(
    "sentence",
    '"(when/what time) (am i/do i/will i be/will i) (done/finish/finished/get off/through)" when?',
    '"je (finis/termine) à quelle heure|à quelle heure [est-ce que] je (finis/termine)" when?',
)
def when_am_i_done(said: Said) -> Step | None:
    """ "When am I done on Friday?" asks for that day's last event."""
    today = Period.of_day(said.ws.clock.today())
    period = read_whole_period(said.ws, said.of("when")) if "when" in said else today
    terms = (Term("kind", (), "event"), Term("rank", (), LAST), Term("period", (), period))
    return (
        Step("list", Selection(said.of("when"), terms), tone="question", weight=5)
        if period
        else None
    )


@rule(
    "sentence",
    '"is|are|will|est-ce que"? name "in|at|[be] (coming/going) to|attending|invited to'
    "|(vient/sera/participe) [il/elle] (à/au)"
    '|est [il/elle] (invité/invitée/convié/conviée) (à/au)" what',
)
def is_someone_there(said: Said) -> Step | None:
    """ "Is Tom in the review?"."""
    name, selection = said.of("name"), read_selection(said.ws, said.of("what"), in_question=True)
    if not (
        is_question(said.words) and len(name) <= 2 and name.text[0].isupper() and selection.names
    ):
        return None
    return Step("describe", replace(selection, implied="event"), tone="question", weight=1)


define("YET", "yet|ou pas|or not")
