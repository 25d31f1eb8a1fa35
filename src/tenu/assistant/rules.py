"""Route by rules on whole words. What a rule reads may be done at once, so they take few risks."""

from contextlib import suppress

from tenu.assistant import grammar as g
from tenu.assistant.changes import read_change
from tenu.assistant.phrases import bare, first_match, fits, has, match
from tenu.assistant.specialists.time_spent import is_about_time
from tenu.assistant.targets import find_targets, only_when, own_day, planned_start, when_in
from tenu.conversations.queries import Route
from tenu.core.errors import NotFound
from tenu.inbox.commitments import starts_with_verb
from tenu.inbox.words import OCCASION
from tenu.index.task import Task
from tenu.jobs.phrases import says_more
from tenu.memory.statements import asked_to_remember
from tenu.steps.queries import find_step_plans
from tenu.workspace import Workspace

_MINE = r"(?:(?:all|tous|toutes|on|in|dans|sur|of|any|des|de|a) )*(?:my|mes|mon|ma)"


def _listing(owned: str, alone: str) -> tuple[str, str]:
    """`owned` needs a "my" before it, and `alone` does not."""
    mine = rf"(?:{g.SHOW} )?{_MINE} (?:[\w-]+ ){{0,2}}{owned}\b[^,]{{0,40}}"
    return mine, rf"{g.SHOW} {alone}\b.*"


_OPENINGS: list[tuple[Route, tuple[str, ...]]] = [
    ("shell", g.SHELL),
    ("web_search", g.SEARCH_WEB),
    ("schedule", g.JOBS),
    ("conversation", (g.HELP,)),
    ("day_plan", (g.MAKE_PLAN, g.ASK_DAY, g.CLOSE_DAY, *g.ASK_WHY)),
    (
        "briefing",
        (r"/(?:review|revue)(?: .+)?|(?:(?:give me |donne-moi )?(?:my|mon|le) )?briefing",),
    ),
    ("task.list", (r"/(?:tasks|taches)(?: .+)?", g.ASK_WAITING)),
    (
        "note",
        (r"\+.*|/(?:triage|trier)", *g.REPLACE, *g.APPEND, *g.NEW_NOTE, *g.REWRITE, *g.FORGET),
    ),
    (
        "reminder.add",
        (
            rf"{g.REMIND}(?! (?:of |about |again )?(?:{g.QUESTION}|(?:my|mes|le|la|les"
            rf"|mon|ma) ))\b.*",
            rf"{g.REMEMBER_TO} .+",
            rf"{g.REMIND} (?:le \d|le lendemain|la veille|les \w+dis).* (?:de |d'|que ).+",
            rf"{g.WAKE}\b.*|{g.ADD} {g.A}{g.REMINDER}\b.*|(?:reminder|rappel) ?:.+",
        ),
    ),
    (
        "task.add",
        (rf"{g.ADD} {g.A}{g.TASK}(?! list)\b.*|{g.TASK} ?:.+", rf"{g.ADD} (?:.+ )?{g.IN_LIST}\b.*"),
    ),
    (
        "calendar.add",
        (
            rf"{g.ADD} {g.A}(?:\w+ )?(?:{g.EVENT}|(?:call|lunch|dinner) with|(?:dejeuner"
            rf"|diner) avec)\b.*",
            rf"{g.ADD} (?:.+ )?{g.IN_CALENDAR}\b.*",
            rf"{g.ADD_JOB} (?:an?|une?) (?:\w+ )?(?:briefing|weekly review|revue hebdo\w*)"
            rf" (?!{g.TASK}|{g.REMINDER}|note|section).+",
        ),
    ),
    ("reminder.list", _listing(g.REMINDER, rf"(?:any |des )?{g.REMINDER}")),
    ("task.list", _listing(f"(?:{g.TASK}|{g.LIST})", rf"(?:(?:\w+ )?{g.TASK}|overdue|en retard)")),
    (
        "calendar.list",
        _listing(f"(?:{g.EVENT}|{g.CALENDAR})", "(?:any )?(?:meetings|appointments)"),
    ),
]


def route_by_rule(ws: Workspace, message: str) -> Route | None:
    """Return the route of a message that a rule recognises, else `None`."""
    text = message.strip() if message.lstrip()[:1] in "!$/+" else bare(message)
    if asked_to_remember(text) or (match(g.NOTE_THAT, text) and not when_in(ws, text)):
        return "note"
    done = match(g.ASK_DONE, text)
    if done is not None and (not done.get("when") or only_when(ws, done["when"])):
        return "briefing"
    if _is_about_jobs(ws, g.JOB_ORDER, text):
        return "schedule"
    if is_about_time(ws, text):
        return "time"
    if first_match(g.ONLY, text) and has(r"\d.*|hours?|heures?|minutes", text):
        return "day_plan"
    for route, patterns in _OPENINGS:
        if first_match(patterns, text) is not None:
            return route
    added = match(r"(?:add|ajoute[rz]?) ?:? (?P<what>.+)", text)
    if added and starts_with_verb(added["what"]) and not has(r"to|a|dans", added["what"]):
        return "task.add"
    if first_match(g.STEP_PLAN, text) is not None or _names_a_step_plan(ws, text):
        return "step_plan"
    # "The plan" is the job only if no task or event goes by that name.
    return _route_change(ws, text) or (
        "schedule" if _is_about_jobs(ws, g.PLAN_ORDER, text) else _route_question(ws, text)
    )


def _is_about_jobs(ws: Workspace, pattern: str, text: str) -> bool:
    found, day_first = match(pattern, text), ws.conventions.day_first
    return bool(found and not says_more(found["jobs"], ws.clock.wall(), ws.lang, day_first))


def _route_question(ws: Workspace, text: str) -> Route | None:
    if (asked := match(g.ASK_OTHER_DAY, text)) and only_when(ws, asked["when"]):
        return "calendar.list"
    if first_match(g.ASK_FACT, text) is None or when_in(ws, text):
        return None
    return None if has(f"{g.OF_THE_DAY}|{OCCASION}", text) else "conversation"


def _names_a_step_plan(ws: Workspace, text: str) -> bool:
    with suppress(NotFound):
        if (named := first_match(g.RESUME, text)) is not None:
            return bool(find_step_plans(ws, named.get("name", "")))
    return False


def _route_change(ws: Workspace, text: str) -> Route | None:
    """Route a change. "Cancel X" is a command only if it says what X is, or if X is there."""
    if not (change := read_change(ws, text)):
        return None
    if change.reported:
        return "task.change" if find_targets(ws, change.target, "task") else None
    if has(g.REMINDER, change.target):
        return "reminder.change"
    fitting = [each.thing for each in find_targets(ws, change.target, "task")]
    if has(f"{g.TASK}|{g.LIST}", change.target) and not fitting:
        return "task.change"
    named = has(f"{g.EVENT}|{g.CALENDAR}", change.target)
    events = change.verb != "done" and find_targets(ws, change.target, "calendar")
    if (events and (not fitting or has(OCCASION, change.target))) or (named and not fitting):
        return "calendar.change"
    if len(fitting) == 1 and isinstance(task := fitting[0], Task):
        if task.is_reminder:
            return "reminder.change"
        from_later = change.by and own_day(ws, task) > ws.clock.today()
        if change.verb == "move" and planned_start(ws, task.id) and not from_later:
            return "day_plan"
    pronoun = fits(r"it|that|this|le|la|ca", change.target)
    return "task.change" if fitting or pronoun or has("done|postpone|reporte", text) else None
