"""Pause a reminder and resume it. Jobs are paused with the same verbs."""

from tenu.core.stems import count_words_in, key_words
from tenu.kit.grammar.rules import Said, rule
from tenu.kit.grammar.steps import Do, Results, Step, Work, make_step, operation
from tenu.kit.grammar.vocabulary import define, has
from tenu.reminders.actions import PauseReminder, ResumeReminder
from tenu.reminders.listing import list_coming_reminders
from tenu.reminders.pause_lengths import read_hold_end, says_how_long

define(
    "HOLD_IT",
    """pause|suspend|mute|silence|hold|put on (hold/pause)
    |(mets/mettez/mettre) en (pause/sourdine)|suspends|suspendez|suspendre""",
)
define("PUT_IT", "put|mets|mettez|mettre")
define("ON_HOLD", "on (pause/hold/mute)|en (pause/sourdine)")
define("HALT_IT", "stop|turn off|switch off|disable|skip|arrêt~|désactiv~|coup~|saut~")
define("NONE_OF_IT", "no [more]|(pas/plus) de")
define("DO_NOT_REMIND", "(stop reminding/do not remind) me [to/about/of]")
define("DO_NOT_REMIND", "arrêt~ de me rappeler [de]|ne me rappell~ (pas/plus) [de]")
define(
    "RESUME_IT",
    """resume|unpause|unmute|restart|(turn/switch) [back] on|enable
    |réactiv~|reprends|reprenez|reprendre|rétablis|rétablissez|rétablir""",
)
define("A REMINDER", "reminder|reminders|alarm|alarms|rappel|rappels|alarme|alarmes|réveil")


@rule(
    "sentence",
    "HOLD_IT what text?",
    "PUT_IT what ON_HOLD text?",
    "HALT_IT what text",
    "DO_NOT_REMIND what text",
)
def pause_a_reminder(said: Said) -> Step | None:
    """ "Pause the pills reminder until Monday". With no end, "stop" is to cancel."""
    if not says_how_long(said.ws, said.of("text")):
        return None
    is_plain = has(said.of("what"), "A REMINDER") or "DO_NOT_REMIND" in said
    if "HALT_IT" in said and not is_plain:
        return None
    # "Pause the report" is first about the timer.
    weight = 6 if "text" in said else 5
    if not (is_plain or "text" in said):
        weight = -1
    return make_step("pause reminder", said, is_quiet=not is_plain, weight=weight)


@rule("sentence", "RESUME_IT what", '"turn|switch" what "back on"')
def resume_a_reminder(said: Said) -> Step | None:
    """ "Resume the pills". "Resume the move" is a step plan, unless such a reminder is paused."""
    what = said.of("what")
    is_plain = has(what, "A REMINDER")
    if not is_plain:
        words = key_words(what.text)  # "It" has none.
        paused = [each.title for each in list_coming_reminders(said.ws) if each.paused]
        if not any(count_words_in(words, title) == len(words) for title in paused):
            return None
    return make_step("resume reminder", said, is_quiet=not is_plain, weight=5)


@operation("pause reminder", "reminder.change", ("reminder",))
def pause_reminders(work: Work) -> Results:
    """Pause the reminders that are named, for as long as was said."""
    length = work.step.texts.get("text")
    until = read_hold_end(work.ws, length) if length else None
    yield from (Do(PauseReminder(thing.key, until)) for thing in work.things)


@operation("resume reminder", "reminder.change", ("reminder",))
def resume_reminders(work: Work) -> Results:
    """Resume those of the named reminders that are paused."""
    paused = {each.id for each in list_coming_reminders(work.ws) if each.paused}
    things = [thing for thing in work.things if thing.key in paused] or work.things[:1]
    yield from (Do(ResumeReminder(thing.key)) for thing in things)
