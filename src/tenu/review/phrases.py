"""Ask what was done, or for a briefing."""

from datetime import date, timedelta

from tenu.core.saying import Message, joined
from tenu.door.submitting import submit
from tenu.kit.grammar.periods import read_whole_period
from tenu.kit.grammar.rules import Said, rule
from tenu.kit.grammar.selection import Selection
from tenu.kit.grammar.steps import Results, Step, Work, operation, phrase
from tenu.kit.grammar.time_pieces import when_in
from tenu.kit.grammar.vocabulary import define, has
from tenu.kit.grammar.words import read_words
from tenu.kit.replying import Parts
from tenu.plan.days import catch_up
from tenu.review.actions.changes import OfferChanges
from tenu.review.actions.review import write_week
from tenu.review.queries.briefing import gather_briefing
from tenu.review.queries.review import is_recent, read_review
from tenu.review.wording import title_review, word_review
from tenu.when.steps import WEEK, YEAR
from tenu.workspace import Workspace

MOST_LINES = 10

define("WEEKLY", "week|weekly|semaine|hebdo|hebdomadaire")
define("PAST WEEK", "last week|semaine (dernière/passée)")
define("LOOKING BACK", "review|revue|bilan|recap|récap")

phrase(
    "briefing",
    '"/ (review/revue)" text?',
    '"[give me/donne-moi] [my/mon/le] briefing"',
    tone="question",
    weight=5,
)
phrase(
    "briefing",
    '"do|write [up]|give me|show [me]|(fais/faites/écris/rédige/donne/montre) [moi]|faisons"?'
    ' "my|the|ma|mon|la|le"? "(weekly/daily) (review/recap)|[this/last] (week/day) (review/recap)'
    "|(review/recap) [of] [my/the/this/last] (week/day)|(review/recap) [of] (today/yesterday)"
    "|(revue/bilan/récap) (hebdo/hebdomadaire/du jour/d'hier)"
    '|(revue/bilan/récap) [de] [la/ma/cette] (semaine/journée) [dernière/passée]"',
    tone="question",
    weight=5,
)


@rule(
    "sentence",
    '"(what/how much/how many tasks/what tasks/which tasks/how many things) (did/have) i'
    " [manage to] (do/done/get done/get finished/got done/gotten done"
    "/finish/finished/complete/completed/accomplish/accomplished/achieve/achieved/tick off"
    "/ticked off/get through/close)"
    "|what (got/was) (done/finished/completed)"
    "|(show/list/tell) [me] what i [have] (did/done/finished/completed/got done)"
    "|[show/show me/list] [my] (completed/finished/done) tasks|how productive was i"
    "|(qu'est-ce que j'ai/qu'ai-je/combien de tâches ai-je/combien de tâches j'ai/quelles"
    " tâches ai-je/quelles tâches j'ai/combien j'ai/combien de choses j'ai)"
    " (fait/faites/fini/finies/terminé/terminées/accompli/accomplies/bouclé/bouclées/réalisé)"
    "|j'ai (fait/fini/terminé/bouclé/accompli) (quoi/combien de tâches/combien de trucs"
    "/combien de choses)"
    '|(montre/dis) moi ce que j\'ai (fait/fini/terminé)" "so far"? when? "so far|jusqu\'ici"?',
)
def what_did_i_do(said: Said) -> Step | None:
    """ "How much did I get done this week?"."""
    period = read_whole_period(said.ws, said.of("when")) if "when" in said else None
    if "when" in said and not period:
        return None
    selection = Selection(said.of("when"))
    selection = (
        selection.during(period.looking_back(said.ws.clock.today())) if period else selection
    )
    return Step("review", selection, tone="question", weight=5)


@operation("review", "briefing")
def tell_what_was_done(work: Work) -> Results:
    """Give the review of the day or the week that was asked about."""
    period = work.step.selection.period if work.step.selection else None
    today = work.ws.clock.today()
    day = min(period.first, today) if period and period.days and period.first > date.min else today
    yield from _review(work.ws, day, weekly=bool(period and period.days and period.last > day))


@operation("briefing", "briefing")
def brief(work: Work) -> Results:
    """Give the day's or the week's briefing, or a review if the message looks back."""
    ws, words = work.ws, read_words(work.request.text)
    weekly = has(words, "WEEKLY")
    if has(words, "LOOKING BACK"):
        today, when = ws.clock.today(), when_in(ws, work.request.text)
        day = when.date if when else today
        if has(words, "PAST WEEK"):
            day = today - timedelta(7)
        if day > today:  # Dates are read as still to come, and a review looks back.
            back = YEAR if day > WEEK.add_to(today) else WEEK
            day = today if weekly else min((back * -1).add_to(day), today)
        yield from _review_in_full(ws, day, weekly=weekly)
        return
    briefing = gather_briefing(ws, "week" if weekly else "day")
    yield (joined(briefing.title) if briefing.topics else Message("briefing.nothing"))
    for topic in briefing.topics:
        yield joined(f"\n{topic.title}")
        yield from (Message("chat.item", text=line) for line in topic.lines)


def _review_in_full(ws: Workspace, day: date, *, weekly: bool) -> Parts:
    """Do as `tenu review` does: take in what was ticked in a plan's note, and write the week's."""
    if ws.is_shared or ws.state_is_damaged:
        yield from _review(ws, day, weekly=weekly)
        return
    problems: list[Message] = []
    catch_up(ws, ws.clock.today(), problems.append)
    yield from problems
    written = write_week(ws, day, "scheduler") if weekly else None
    yield from _review(ws, day, weekly=weekly)
    if written:
        yield Message("review.written", path=written.details["path"])


def _review(ws: Workspace, day: date, *, weekly: bool) -> Parts:
    if weekly and is_recent(ws, day) and not (ws.is_shared or ws.state_is_damaged):
        submit(ws, OfferChanges(), "scheduler")
    found = read_review(ws, "week" if weekly else "day", day)
    yield joined(title_review(found, ws.lang))
    for heading, lines in word_review(found, ws.lang).values():
        yield joined(heading)
        yield from (Message("chat.item", text=line) for line in lines[:MOST_LINES])
    yield from found.cards
