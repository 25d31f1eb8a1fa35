"""Say and set a task's deadline, length, priority, project and other fields."""

from dataclasses import replace
from datetime import date, datetime, time
from typing import Any

from tenu.core.saying import Message
from tenu.index.task import Priority, Task
from tenu.kit.grammar.amounts import may_be_a_time, read_minutes
from tenu.kit.grammar.periods import Moment
from tenu.kit.grammar.rules import Said, rule
from tenu.kit.grammar.selection import IT
from tenu.kit.grammar.steps import TASKS, Do, Results, Step, Work, make_step, operation, phrase
from tenu.kit.grammar.time_pieces import read_pieces
from tenu.kit.grammar.value_rules import TEXT_FIELDS
from tenu.kit.grammar.values import Values
from tenu.kit.grammar.verbs import starts_with_verb
from tenu.kit.grammar.vocabulary import (
    TESTS,
    define,
    define_each,
    has,
    strip_leading,
    strip_trailing,
)
from tenu.kit.grammar.words import Words
from tenu.kit.replying import Ask
from tenu.tasks.actions.status import StartTasks
from tenu.tasks.actions.writing import EditTasks
from tenu.tasks.projects import find_project, read_projects
from tenu.when.steps import monday_of
from tenu.workspace import Workspace

LONGEST_NEW_NAME = 3
ROUNDED_TO = 5
_LADDER: tuple[Priority | None, ...] = ("lowest", "low", None, "high", "highest")
_CLEARED = {
    "deadline": ("due",),
    "when": ("scheduled", "due", "due_time", "window"),
    "minutes": ("estimate_min",),
}

_level_of = define_each(
    "LEVEL",
    {
        "highest": "highest|top|max|maximum|critical|maximale|critique"
        "|(très/super) (haute/urgent/urgente)"
        "|(very/super) (high/urgent)|la plus (haute/élevée)|absolue|p0",
        "high": "high|hi|haute|haut|élevée|forte|urgent|urgente|urgents|urgentes|important"
        "|importante"
        "|importants|importantes|prioritaire|prioritaires|grosse"
        "|[very/très/super/hyper] (important/importante)|p1|a priority"
        "|en priorité|en urgence",
        "medium": "medium|moyenne|moyen|p2",
        "none": "normal|normale|none|no|aucune",
        "low": "low|basse|bas|faible|(not/pas/peu) (urgent/urgente/important/importante"
        "/prioritaire)|p3"
        "|unimportant|secondaire",
        "lowest": "lowest|minimale|très basse|very low|la plus basse",
    },
)
_share_of = define_each(
    "SHARE",
    {
        0.25: "a quarter|one quarter|un quart|le quart|au quart|1/4",
        1 / 3: "a third|one third|un tiers|le tiers|au tiers|1/3",
        0.5: "half|halfway|half way|midway|(à/la/à la) moitié|moitié|à mi-chemin|1/2",
        2 / 3: "two thirds|[aux/les] deux tiers|2/3",
        0.75: "(three/3) quarters|[aux/les] (trois/3) quarts|3/4",
        0.0: "almost|nearly|mostly|partly|presque|quasi|quasiment|en partie|bientôt",
    },
)
define("NOT_PRESSING", "(not/pas/peu/non) (urgent/urgente/prioritaire)")
define("PRIORITY", "priority|priorité|importance")
define("PROJECT", "project|projet")
TESTS["CONTEXT_SIGN"] = lambda word: word.text[0] == "@" and len(word.text) > 1
TESTS["PROJECT_SIGN"] = lambda word: word.text[0] == "+" and word.text[1:2].isalpha()
define("IN", "to|in|into|under|for|on|dans|à|au|sous|pour|sur|vers|du|de|:")
define("ROUGHLY", "about|around|roughly|like|maybe|only|environ|à peu près|genre|seulement")
define("LEFT", "[of work] (left/remaining/to go/more to do/left to do)|restantes|restant|restante")
define(
    "REMAINS",
    """[there is/there are/i have/i have got/i still have/i have only/only/got/i still need/i
    need]|[il] [ne] [me/nous] reste [que/plus que/encore/seulement]|encore|plus que
    |j'en ai encore pour|j'ai encore""",
)


def _priority(words: Words) -> Values:
    level = _level_of(words)
    return Values(cleared=("priority",)) if level == "none" else Values(priority=level)  # type: ignore[arg-type]


@rule(
    "value",
    '"to|as|with|at|à|en|comme|avec"? "a|an|une|the|la"? (LEVEL PRIORITY? | PRIORITY LINK? LEVEL)',
)
def a_priority(said: Said) -> Values | None:
    """ "High priority", "en priorité basse", "urgent"."""
    is_unsaid = _level_of(said.of("LEVEL")) == "none" and said.of("LEVEL").folded in ("no", "none")
    return None if is_unsaid and "PRIORITY" not in said else _priority(said.of("LEVEL"))


@rule(
    "detail",
    '"it is|c\'est|as|with|en|avec|make it"? "a|une"? (LEVEL PRIORITY | PRIORITY LINK? LEVEL)',
    '"it is|c\'est|as|en"? "urgent|urgently|urgente|prioritaire|asap|en urgence"',
    "NOT_PRESSING",
    '"it is|c\'est" LEVEL',
)
def a_priority_among_words(said: Said) -> Values:
    """In a new task's words, "high" alone is no priority."""
    if "LEVEL" in said:
        return _priority(said.of("LEVEL"))
    return Values(priority="low" if "NOT_PRESSING" in said else "high")


def _read_project(ws: Workspace, words: Words, *, is_named: bool = True) -> Values | None:
    """A name that no project has is taken only if it is short, and was called a project."""
    words = strip_trailing(strip_leading(strip_leading(words, "THE"), "PROJECT"), "PROJECT")
    if not words:
        return None
    projects = read_projects(ws.index)[0]
    known = find_project(projects, words.unquoted)
    holding = [p for key, p in projects.items() if f" {words.folded} " in f" {key} "]
    if known or (is_named and len(holding) == 1):
        return Values(project=(known or holding[0]).name)
    is_a_name = len(words) <= LONGEST_NEW_NAME and not (has(words, "SMALL") or has(words, "UNSAYS"))
    if is_named and is_a_name and not any(read_pieces(ws, words[n:])[1] for n in range(len(words))):
        return Values(project=words.unquoted, free_words=len(words))
    return None


TEXT_FIELDS["project"] = _read_project
TEXT_FIELDS["context"] = lambda ws, words: (
    Values(context=words.unquoted.lstrip("@"), free_words=1) if len(words) == 1 else None
)


@rule(
    "value",
    "IN? THE? PROJECT LINK? name",
    "IN name PROJECT?",
    '"(is/are) part of|belongs (to/in)|appartient (à/au)|fait partie (de/du)" name',
)
def a_project(said: Said) -> Values | None:
    """ "To the Site project", "dans le projet Maison", or only "under Site"."""
    is_named = has(said.words, "PROJECT")
    values = _read_project(said.ws, said.of("name"), is_named=is_named)
    return values and replace(values, free_words=values.free_words - is_named)


@rule("detail", 'IN? THE? PROJECT ":"? name', "IN THE? name PROJECT", '"under|dans|in|to" name')
def a_project_among_words(said: Said) -> Values | None:
    """In a new task's words, only a project that exists, or one word with a capital."""
    name = said.of("name")
    values = _read_project(said.ws, name, is_named="PROJECT" in said)
    if values and values.free_words and not (len(name) == 1 and name.is_capitalised(name[0])):
        return None
    return values


@rule(
    "sentence",
    '(CREATE? TASK? IN? | ONE_MORE) THE? PROJECT? name (PROJECT | TASK | "job|list")? ":"? text',
)
def add_to_a_project(said: Said) -> Step | None:
    """ "Add to Website: compress the images", "projet Maison : repeindre"."""
    values = _read_project(said.ws, said.of("name"), is_named=False)
    is_a_to_do = "CREATE" in said or starts_with_verb(said.of("text").text)
    text = said.of("text")
    gap = text.message[said.of("name")[-1].stop : text[0].start]
    if not (values and is_a_to_do and {*gap} & {*":,-–"}) or text[0].text == ":":
        return None
    return Step(
        "add task",
        values=values,
        texts={"text": text[1:] if text[0].text in ("add", "ajoute", "ajouter") else text},
        tone="order" if "CREATE" in said else "news",
        weight=2,
    )


@rule("sentence", "CREATE IN THE? PROJECT name A_NEW TASK text")
def add_in_a_project(said: Said) -> Step | None:
    """ "Ajoute au projet Maison la tâche repeindre"."""
    values = _read_project(said.ws, said.of("name"), is_named=False)
    if values is None:
        return None
    return Step("add task", values=values, texts={"text": said.of("text")}, weight=2)


@rule("value", "CONTEXT_SIGN", "PROJECT_SIGN")
def a_sign(said: Said) -> Values:
    """ "@phone" and "+Site", as in a task's phrase."""
    name = said.words.text[1:]
    return Values(context=name) if "CONTEXT_SIGN" in said else Values(project=name)


@rule("detail", "TAKES amount")
def a_length_among_words(said: Said) -> Values | None:
    """ "It will take an hour"."""
    minutes = read_minutes(said.of("amount"))
    is_order = said.of("TAKES").folded in ("take", "need", "last", "compter")
    return Values(minutes=minutes) if minutes and not is_order else None


def _edit(said: Said, values: Values, **options: Any) -> Step | None:
    return make_step("edit", said, values=values, **options)


@rule(
    "sentence",
    "REMAINS? amount LEFT OF what",
    'REMAINS amount "de (travail/boulot)|of work"? OF what',
    "what REMAINS amount",
    'what "has [only/still/got]|still (has/needs)|needs|:|is"? amount LEFT',
    'what "still needs|needs" amount "more"?',
    "REMAINS amount LEFT?",
)
def time_left(said: Said) -> Step | None:
    """ "30 min left on the quote", "il reste 1h sur le devis"."""
    minutes = read_minutes(said.of("amount"))
    is_of_what_is_left = "LEFT" in said or has(said.words, "STILL")
    if not (minutes and is_of_what_is_left):
        return None
    if "what" not in said:
        return Step("edit", IT, Values(left_min=minutes), is_fragment=True, weight=-1)
    return _edit(said, Values(left_min=minutes), weight=2)


define("STILL", "still|more|another|reste|encore|plus que")
define(
    "PARTLY", "done|finished|complete|completed|through|there|written|ready|fait|faite|fini|finie"
)
define("PARTLY", "terminé|terminée|faits|faites|écrit|rédigé|prêt|prête|of the way [through/there]")


@rule("share", "ROUGHLY? SHARE", '"à"? amount "percent|pour cent|per cent"')
def a_share(said: Said) -> float | None:
    """How much of a task is done. With 0, it is only known to be begun."""
    if "SHARE" in said:
        return _share_of(said.of("SHARE"))
    number = strip_leading(said.of("amount"), "ROUGHLY").folded
    return int(number) / 100 if number.isdigit() and 0 < int(number[:4]) < 100 else None


@rule(
    "sentence",
    'what "is [at]|are|est|sont|en est|:"? share PARTLY?',
    'what "is|are|est|sont|est avancé" PARTLY? "à|at"? share',
    "\"i am [at]|we are|j'en suis|je suis [rendu/rendue]|i got"
    '|i have got"? share PARTLY? "with|through|on|of'
    '|de|du|des|sur|dans" what',
    '"i (did/finished/wrote)|i have (done/finished/written)|did'
    '|j\'ai (fait/fini/écrit/rédigé/terminé)" share "of|de|du|des"? what',
    '"i have|i am|j\'ai" share PARTLY "with|de"? what',
    '"mark|set|marqu~|mets" what "as|to|comme|at"? share PARTLY?',
)
def share_done(said: Said) -> Step | None:
    """ "The report is half done", "j'ai fait la moitié du devis"."""
    return _edit(said, Values(share_done=said.parts["share"]), tone="news", weight=1)


@rule(
    "sentence",
    '"estimate|estim~|allow|budget|compt~|prévois" (what AMOUNT_LEAD? amount | amount OF what)'
    " (INSTEAD_OF text)?",
    '"met|mets" amount OF what',
)
def estimate(said: Said) -> Step | None:
    """ "Estimate the report at 3 hours"."""
    minutes = read_minutes(said.of("amount"))
    if not minutes or (may_be_a_time(said.of("amount")) and said.words[0].text.startswith("met")):
        return None
    return _edit(said, Values(minutes=minutes), weight=1, texts={})


phrase("edit", '"(mont~/augment~) d\'un cran" THE PRIORITY OF what', values=Values(priority_step=1))
phrase(
    "edit", '"(baiss~/descends) d\'un cran" THE PRIORITY OF what', values=Values(priority_step=-1)
)
phrase("edit", '"prioritise|prioritize|prioris~" what', values=Values(priority="high"))
phrase("edit", '"deprioritise|deprioritize|déprioris~" what', values=Values(priority="low"))
phrase(
    "edit",
    'what "(is/are) (not/no longer) (urgent/important/a priority)'
    '|[n\']est (pas/plus) (urgent/urgente/prioritaire)" "anymore"?',
    values=Values(priority="low"),
    tone="news",
)


@operation("edit", "task.change", TASKS)
def edit_fields(work: Work) -> Results:
    """Set the fields of tasks, but for their day, which the plan sees to."""
    values = work.values.for_a_task()
    for task in (thing.item for thing in work.things):
        if values.share_done is not None and not (values.share_done and task.estimate_min):
            yield from _ask_what_is_left(work, task)
            continue
        fields = _fields_of(work.ws, task, values)
        if any(fields.values()):
            keep_id = "left_min" in fields or bool(values.when or values.shift)
            yield Do(EditTasks((task.id,), **fields, keep_id=keep_id))


def _ask_what_is_left(work: Work, task: Task) -> Results:
    if work.values.minutes:
        yield Do(EditTasks((task.id,), left_min=work.values.minutes, keep_id=True))
    elif work.values.share_done:
        yield Do(StartTasks((task.id,)))
        yield Message("chat.no_estimate", title=task.title)
    else:
        yield Ask("amount", Message("chat.how_much_left", title=task.title))


def _fields_of(ws: Workspace, task: Task, values: Values) -> dict[str, Any]:
    fields: dict[str, Any] = {
        name: getattr(values, name)
        for name in values.said & {"title", "priority", "project", "context", "repeat", "left_min"}
    }
    clear = [name for cleared in values.cleared for name in _CLEARED.get(cleared, (cleared,))]
    if values.minutes:
        fields["estimate_min"] = values.minutes
    if values.more_minutes and task.left_min:
        fields["left_min"] = task.left_min + values.more_minutes
    elif values.more_minutes:
        fields["estimate_min"] = (task.estimate_min or 0) + values.more_minutes
    if values.share_done and task.estimate_min:
        left = task.estimate_min * (1 - values.share_done)
        fields["left_min"] = max(round(left / ROUNDED_TO), 1) * ROUNDED_TO
    if values.priority_step:
        place = _LADDER.index(None if task.priority == "medium" else task.priority)
        fields["priority"] = _LADDER[min(max(place + values.priority_step, 0), len(_LADDER) - 1)]
        clear += ["priority"] * (fields["priority"] is None)
    if values.start and values.start.days:
        fields["start"] = values.start.days.first
    return fields | _deadline_of(ws, task, values) | {"clear": tuple(clear)}


def _deadline_of(ws: Workspace, task: Task, values: Values) -> dict[str, Any]:
    today = ws.clock.today()
    if values.deadline_shift:
        due = datetime.combine(task.due or task.scheduled or today, task.end_by or time())
        moved = values.deadline_shift.add_to(due)
        return {"due": moved.date(), "end_by": moved.time() if task.end_by else None}
    if not values.deadline:
        return {}
    at = values.deadline.time_near(task.end_by)
    due_day = last_day_of(values.deadline, today) or task.due or today
    if values.direction == 1 and task.due and values.deadline.days:
        due_day = max(due_day, values.deadline.day_after(task.due))
    return {"due": due_day, "due_time" if task.is_reminder else "end_by": at}


def last_day_of(moment: Moment, today: date) -> date | None:
    """Return the day that a deadline falls on. That of a week is its Friday."""
    if moment.days is None:
        return None
    first, last, _ = moment.days
    if (last - first).days == 6 and first == monday_of(first):
        return max(date.fromordinal(first.toordinal() + 4), today)
    return moment.last_day or last
