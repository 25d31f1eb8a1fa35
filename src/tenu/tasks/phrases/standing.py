"""Say that a task is begun, blocked, put aside, given up or open again."""

from datetime import date

from tenu.core.errors import Invalid
from tenu.kit.grammar.steps import (
    TASKS,
    Do,
    Results,
    Work,
    operation,
    phrase,
)
from tenu.kit.grammar.time_pieces import Days
from tenu.kit.grammar.vocabulary import (
    define,
    has,
)
from tenu.kit.grammar.words import Words, read_words
from tenu.tasks.actions.setting_aside import ShelveTasks
from tenu.tasks.actions.status import (
    BlockTasks,
    CancelTasks,
    ReopenTasks,
    StartTasks,
)
from tenu.tasks.series import current_day

define(
    "IS", "is [now]|are [now]|was|were|(has/have) [now] been|got|s|:|→|est|sont|(a/ont) été|c'est"
)
define(
    "MARK",
    "mark|set|flag|put|move|consider|count|marqu~|mets|mettre|mettez|pass~|not~|considèr~|indiqu~",
)
define("AS", "as [being]|to|comme [étant]|en|à")


phrase(
    "reopen",
    '"reopen|untick|uncheck|unmark|unblock|restore|rouvre|rouvrir|rouvrez|réouvre|décoch~'
    '|débloqu~|réactiv~" what',
    '(MARK | "remets|remettre") what AS? "not done|undone|open|to do|incomplete|unfinished'
    '|à faire|(non/pas) (fait/faite/terminé/terminée)"',
    '"put" what "back on (my/the) list"',
    '"[i] (ticked/checked/marked) [off]|j\'ai coché" what "off"? "too (early/soon)'
    '|trop (tôt/vite)"',
)
phrase(
    "start",
    '"[i/i have/i am] (started/starting/began/begun) [on/working on/work on]'
    "|[i am] (diving/getting stuck) into|[i am] on to|[i am/i have/i] (making/made) a start on"
    "|[i am] (getting started/cracking on) (on/with)|i am working on|working on"
    "|j'ai (commencé/attaqué/démarré) [à]|je (commence/attaque/démarre)"
    "|je (travaille/bosse/suis) sur|je m'attaque (à/au/aux)"
    '|je me mets (à/au/aux/sur)" what "now|maintenant"?',
    'what IS "in progress|under way|underway|started|en cours|commencé|commencée"',
    tone="news",
)
phrase("start", 'MARK what AS? "in progress|started|doing|en cours|commencé|commencée"')
phrase(
    "start", '"start|begin|start working on|commenc~|démarr~" what "now|maintenant"?', tone="news"
)
phrase("block", 'what IS "blocked|stuck|on hold|bloqué|bloquée" text?', tone="news", weight=-6)
phrase("block", 'MARK what AS? "blocked|on hold|bloqué|bloquée"')
phrase(
    "shelve",
    'what "(can/should) (go/move) to someday|is (for/a) someday [thing/task]"',
    '"shelve|park" what "(for/until/in/to) (someday/later/now)"?',
    '(MARK | VERB) what "[to/in/for/as] (someday/some day)|on the back burner|aside|de côté'
    '|(à/dans/en) un jour [peut-être]"',
    weight=1,
)
# It may as well be money that is put aside, so this waits for a yes.
phrase(
    "shelve", '"(put/set) aside|(mets/mettez/mettre) de côté" what', tone="news", may_be_new=True
)


@operation("cancel", "task.change", TASKS)
@operation("delete", "task.change", TASKS)
def cancel(work: Work) -> Results:
    """Cancel tasks. "Cancel Netflix" may only repeat a task of that name, so it waits too.

    With a day, as in "cancel tomorrow's run", a series only loses that occurrence.
    """
    selection = work.step.selection
    period = selection.period if selection else None
    named_days = period.days if period else ()
    for thing in work.things:
        confirm = work.step.operation == "delete" or has(_first_word(thing.title), "CANCEL")
        if not (thing.item.repeat and named_days):
            yield Do(CancelTasks((thing.key,)), confirm)
            continue
        day = current_day(thing.item, work.ws.clock.today())
        if not (day and any(_holds(days, day) for days in named_days)):
            raise Invalid("tasks.only_next_skipped", title=thing.title)
        yield Do(CancelTasks((thing.key,), once=True), confirm)


@operation("reopen", "task.change", TASKS, closed="first")
def reopen(work: Work) -> Results:
    """Reopen tasks."""
    yield from (Do(ReopenTasks((thing.key,))) for thing in work.things)


@operation("start", "task.change", ("task",))
def start(work: Work) -> Results:
    """Mark tasks as in progress."""
    yield from (Do(StartTasks((thing.key,))) for thing in work.things)


@operation("block", "task.change", ("task",))
def block(work: Work) -> Results:
    """Mark tasks as blocked."""
    reason = work.step.text("text") or None
    yield from (Do(BlockTasks((thing.key,), reason)) for thing in work.things)


@operation("shelve", "task.change", ("task",))
def shelve(work: Work) -> Results:
    """Put tasks off to some day."""
    yield from (Do(ShelveTasks((thing.key,))) for thing in work.things)


def _holds(days: Days, day: date) -> bool:
    return days.first <= day <= days.last


def _first_word(title: str) -> Words:
    return read_words(title)[:1]
