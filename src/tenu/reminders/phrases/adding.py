"""Ask for a reminder, and snooze one. They are dated tasks, and are changed as tasks are."""

from dataclasses import replace
from datetime import datetime, time, timedelta
from math import ceil

from tenu.calendar.phrases.values import look_up_start
from tenu.core.saying import Message
from tenu.index.task import Task
from tenu.kit.grammar.amounts import read_minutes
from tenu.kit.grammar.change_verbs import Verb, settle
from tenu.kit.grammar.courtesy import is_question
from tenu.kit.grammar.rules import Said, rule
from tenu.kit.grammar.selection import EVENTS, IT
from tenu.kit.grammar.steps import Do, Results, Step, Work, make_step, operation
from tenu.kit.grammar.time_pieces import is_timing, read_pieces, when_in
from tenu.kit.grammar.values import Values
from tenu.kit.grammar.vocabulary import (
    count_leading,
    define,
    find,
    has,
    is_one,
    strip_leading,
    without,
)
from tenu.kit.grammar.words import Words, read_words
from tenu.kit.replying import Ask
from tenu.reminders.actions import Snooze
from tenu.reminders.alarms import settle_alarm
from tenu.reminders.due import last_due
from tenu.tasks.actions.writing import AddTask
from tenu.tasks.phrase import NewTask
from tenu.tasks.phrases.adding import split_to_dos
from tenu.tasks.phrases.new_things import has_a_title, read_new
from tenu.when.clock_times import DAY_MINUTES
from tenu.when.quotas import find_quota
from tenu.workspace import Workspace

JUST_RUNG = timedelta(hours=1)

define(
    "REMIND",
    """(remind/ping/nudge/alert/notify/bug/poke/buzz) me|remind|make sure i
    |(give/send) me a (nudge/reminder)|i (need/want/would like/should like) a reminder
    |rappelle à moi|je (voudrais/veux) un rappel|have a reminder|me faire signe
    |(fais/faites) moi signe|tell me to|(dis/dites) moi de|remember me|make me remember
    |souviens moi|need a reminder|[ne] oubli~ pas de me rappeler|remind to me|be reminded
    |rappell~ moi|(rappeler/rappelez/rappel/rapelle/rappele) moi|me rappeler|me rappelles
    |(fais/faites) moi penser|me fais penser|me faire penser|(préviens/prévenez/alerte) moi""",
)
define("REMIND", "me (rappeliez/rappelle/fassiez penser/fasses penser)")
define(
    "DO_NOT_FORGET",
    """remember to|do not [let me] forget [to]|i must not forget to
    |(must/need to/i need to) remember to|pens~ à|[ne] oubli~ pas de|ne pas oublier [de]
    |[il] (faut/faudra) pas que j'oublie [de]|il ne faut pas que j'oublie [de]
    |[il] faut que je pense à|je dois penser à""",
)
define("AGAIN", "again|then|encore|puis|à nouveau")
define("BEFOREHAND", "before|beforehand|earlier|ahead|avant|plus tôt")
define("REMINDER", "reminder|alarm|alert|rappel|alarme|réveil|alerte")
define("SOMETHING", "[about/of/de] (something/quelque chose/un truc)")
define("RECALLING", "(of/about/again) (what/when/where/who/how)|what|when|where|who|why|how|which")
define(
    "RECALLING", "if|whether|quand|où|qui|pourquoi|comment|combien|quel|quelle|quels|quelles|ce que"
)
define("RECALLING", "my|mes|mon|ma|of my|les|la|le|à quelle")


@rule(
    "sentence",
    "when? (REMIND | WAKE) text?",
    "when? DO_NOT_FORGET text",
    "CREATE A_NEW? when? REMINDER text?",
    "when? A_NEW? REMINDER text",
    "text REMIND text?",
)
def remind_me(said: Said) -> Step | None:
    """ "Remind me to call Zoe at 9", "set an alarm for 7", "every Monday, remind me to…"."""
    text, lead = said.of("text"), said.words[: len(said.words) - len(said.of("text"))]
    if not is_timing(said.ws, said.of("when")):
        return None
    if "REMIND" in said:
        before = text.keeping(word for word in text if word.start < said.of("REMIND")[0].start)
        after = text[len(before) :]
        is_relative = has(before[:1], "AMOUNT_WORD") and has(before, "BEFORE")
        if before and not (
            is_relative or count_leading(before, "REPEATS") or count_leading(before, "ON DAYS")
        ):
            return None
        is_of_a_dated_thing = count_leading(after, "THE") and when_in(said.ws, after.text)
        is_dated = (
            read_pieces(said.ws, after)[1] or count_leading(after, "ON DAYS") or is_of_a_dated_thing
        )
        if count_leading(after, "RECALLING") and not (is_dated or before or "when" in said):
            return None
    is_about_one = is_question(said.words) or count_leading(said.words, "DEFINITE")
    if "REMINDER" in said and "CREATE" not in said and is_about_one:
        return None
    is_label = "REMINDER" in said and not {"CREATE", "A_NEW"} & said.parts.keys()
    if is_label and not (text[0].text == ":" or when_in(said.ws, said.words.text)):
        return None
    texts = {"text": said.of("when") + strip_leading(text, "REMIND"), "lead": lead}
    return Step(
        "add reminder",
        texts=texts,
        tone="guess" if is_label and text[0].text != ":" else "order",
        weight=-1 if count_leading(said.of("A_NEW"), "DEFINITE") else 2,
    )


define(
    "ON DAYS",
    "les (lundis/mardis/mercredis/jeudis/vendredis/samedis/dimanches)|la veille|le lendemain"
    "|the (day/night) before",
)


@operation("add reminder", "reminder.add")
def add_reminders(work: Work) -> Results:
    """Add a reminder for each thing to do. Those with no day or time of their own share one."""
    ws, text = work.ws, work.step.texts["text"]
    if answer := work.request.answers.get("title"):
        text = read_words(f"{answer} {without(text, 'SOMETHING').text}")
    pieces = [each for timed in _split_by_times(ws, text) for each in split_to_dos(ws, timed)]
    whens = [when_in(ws, piece.text) for piece in pieces]
    first = next((piece for piece, when in zip(pieces, whens, strict=True) if when), None)
    shared = read_new(ws, first, "reminder", Values()).task if first and pieces[1:] else None
    for piece, when in zip(pieces, whens, strict=True):
        values = work.values
        if shared and shared.due and not (when and when.dated):
            at = f" at {shared.due_time:%H:%M}" if shared.due_time and not when else ""
            values = replace(values, timing=(f"{shared.due}{at}", *values.timing))
        yield _add_one(work, piece, values)


def _split_by_times(ws: Workspace, text: Words) -> list[Words]:
    """In "at 9 to call and at 10 to write", each part that has its own time is a reminder."""
    for first, stop in find(text, "AND"):
        before, after = text[:first], strip_leading(strip_leading(text[stop:], "AGAIN"), "REMIND")
        starts_anew = read_pieces(ws, after)[1] or count_leading(after, "JOINT")
        are_timed = when_in(ws, before.text) and when_in(ws, after.text)
        if starts_anew and are_timed and all(has_a_title(ws, each) for each in (before, after)):
            return [before, *_split_by_times(ws, after)]
    return [text]


def _add_one(work: Work, text: Words, values: Values) -> Do | Ask:
    ws, lead = work.ws, work.step.texts.get("lead", Words())
    text, values = _ahead_of_it(work, text, values)
    new = read_new(ws, text, "reminder", values)
    task = new.task
    if new.values.beside:
        rings = look_up_start(ws, new.values, 0, task.due)
        task = replace(task, due=rings.date(), due_time=rings.time())
    said = " ".join([text.text, *values.timing])
    task = settle_alarm(ws, task, lead, said)
    if not task.title and (has(lead, "WAKE") or has(lead, "ALARM")):
        task = replace(task, title=ws.say("chat.alarm"))
    if not task.title or is_one(read_words(task.title), "NOTHING NEW"):
        return Ask("title", Message("chat.what_reminder"))
    # "Three times a week" gives no moment at which to ring, and nor does "don't forget to".
    if not task.due and (find_quota(task.title) or has(lead, "DO_NOT_FORGET")):
        return Do(AddTask(**vars(read_new(ws, text, "task", values).task)))
    if not task.due or _has_passed(task, ws.clock.wall()):
        return Ask("when", Message("chat.remind_when", title=task.title))
    return Do(AddTask(**vars(task)))


def _ahead_of_it(work: Work, text: Words, values: Values) -> tuple[Words, Values]:
    """Read "half an hour before", where the event is the one that was just spoken of."""
    events = work.searcher.list_all(IT, EVENTS)
    for first, stop in find(text, "BEFOREHAND")[:1]:
        gap = read_minutes(text[:first])
        if gap and len(events) == 1 and count_leading(text[stop:], "JOINT"):
            rings = events[0].starts - timedelta(minutes=gap)
            return text[stop:], replace(values, timing=(f"{rings:%Y-%m-%d at %H:%M}",))
    return text, values


def _has_passed(task: NewTask, now: datetime) -> bool:
    moment = datetime.combine(task.due or now, task.due_time or time.max)
    return moment < now.replace(second=0, microsecond=0) and not task.repeat


@rule("sentence", '"be reminded (about/of/to)" what values')
def be_reminded(said: Said) -> Step | None:
    """ "I would rather be reminded about the rent on Thursday", of a reminder that exists."""
    values = settle(said.parts["values"], Verb("time"))
    if values is None:
        return None
    return make_step("edit", said, values=values, is_quiet=True, weight=3)


@rule("sentence", '"snooze" what values?')
def snooze(said: Said) -> Step | None:
    """ "Snooze the pills for 10 minutes"."""
    values = settle(said.parts.get("values", Values()), Verb("time", 1))
    texts = {"snooze": said.words[:1]}
    if values is None:
        return None
    return make_step("edit", said, values=values, texts=texts, weight=3 + ("values" in said))


def snooze_instead(work: Work, task: Task) -> Do | Message | None:
    """Return the snooze that a move amounts to, if it does.

    To put off, by some minutes, a reminder that has just rung is to snooze it too.
    """
    ws, values = work.ws, work.values
    now, rung = ws.clock.wall(), last_due(ws, task)
    has_just_rung = (rung or "") >= ws.clock.stamp(-JUST_RUNG)
    is_put_off = bool(values.shift and values.shift.minutes > 0)
    if not ("snooze" in work.step.texts or (has_just_rung and is_put_off)):
        return None
    minutes = Snooze.minutes
    if values.shift:
        minutes = values.shift.minutes
    elif values.when:
        at = values.when.time_near(None)
        day = values.when.days.first if values.when.days else now.date()
        minutes = ceil((datetime.combine(day, at) - now) / timedelta(minutes=1)) if at else 0
    if not 0 < minutes <= DAY_MINUTES:
        return None
    if rung:
        return Do(Snooze(task.id, minutes))
    # One that has not rung yet is moved, if a length of time was said.
    return None if values.said else Message("chat.not_rung", title=task.title)
