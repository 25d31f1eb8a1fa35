"""Ask for a new task, or for several."""

from dataclasses import replace

from tenu.core.saying import Message
from tenu.kit.grammar.courtesy import is_question
from tenu.kit.grammar.rules import Said, rule
from tenu.kit.grammar.steps import Do, Results, Step, Work, operation
from tenu.kit.grammar.time_pieces import is_timing, read_pieces
from tenu.kit.grammar.values import Values
from tenu.kit.grammar.verbs import starts_with_verb
from tenu.kit.grammar.vocabulary import count_leading, define, find, has, is_one, strip_leading
from tenu.kit.grammar.words import Words, read_words
from tenu.kit.replying import Ask
from tenu.tasks.actions.writing import AddTask
from tenu.tasks.phrases.new_things import as_infinitive, cut_details, read_new
from tenu.workspace import Workspace

define(
    "CREATE",
    """add|create|make|put [down]|set [up]|new|note [down]|(jot/write) [down]|log|enter|throw|stick|pop
    |i need|(ajout~/rajout~/cré~/not~/enregistr~/mets/met/mettre/mettez/inscris/inscrire/inscrivez) [moi]
    |(programm~/règl~/fais/faire) [moi]|il me faut|nouvelle|nouveau""",
)
define(
    "A_NEW",
    "[a/an/another/one more/the/two/three/2/3] [new/quick/small/little]|these|the following",
)
define("A_NEW", "[un/une/la/deux/trois/des] [nouvelle/nouveau/nouvel/petite/petit/autre]")
define("TASK", "task|tasks|todo|todos|to-do|to-dos|tâche|tâches|action item|à faire")
define("INTO", "to|in|into|on|onto|à|au|aux|dans|sur")
define("MY", "my|the|our|ma|mes|mon|la|le|les|notre|nos")
define("TASK_LIST", "[to-do/todo/task] list|liste [de tâches/des tâches/de choses à faire]")
define("TASK_LIST", "tasks|todos|to-dos|todo|to-do|tâches|(choses/trucs) à faire|todolist")
define("NOTHING NEW", "it|that|this|ça|le|la|cela|(it/that) (in/down)|me|moi")
define("ABOUT THE FIRST", "it|them|him|her|lui|leur|le|la|les|en|y")
define("GOES ON", "ask|tell|see|check|say|thank|demander|dire|voir|savoir|vérifier|remercier")


def _new(text: Words, **options: object) -> Step:
    return Step("add task", texts={"text": text}, **options)  # type: ignore[arg-type]


@rule(
    "sentence",
    "CREATE? A_NEW? name? TASK text?",
    'CREATE text "as a [new] (task/todo/to-do)|(comme/en) tâche" text?',
)
def add_a_task(said: Said) -> Step | None:
    """ "Add a task to order ink", "todo: order ink", "add a high priority task…"."""
    name, text = said.of("name"), said.of("text")
    if name:
        rest, values = cut_details(said.ws, name + said.of("TASK"), "task")
        if len(rest) > len(said.of("TASK")):
            return None
    else:
        values = Values()
    is_labelled = text[:1].folded == ":" or starts_with_verb(text.text)
    if not ("CREATE" in said or "A_NEW" in said or is_labelled) or is_one(text[:1], "LIST"):
        return None
    if "CREATE" not in said and is_question(said.words):
        return None
    several = (
        Words(said.words.message, said.of("TASK").items)
        if said.of("TASK").folded.endswith("s")
        else None
    )
    step = _new(text, values=values, weight=1)
    return replace(step, texts={"text": text, "several": several}) if several else step


@rule(
    "sentence",
    'CREATE text? INTO MY? (TASK_LIST | name "list" | "liste (de/des/pour les)" name) text?',
    'CREATE text INTO MY "courses|commissions|groceries|shopping|épicerie"',
)
def add_to_a_list(said: Said) -> Step | None:
    """ "Add milk to my shopping list". A list with a name is a context."""
    name = said.of("name") or (
        said.words[-1:] if not has(said.words, "TASK_LIST") else said.words[:0]
    )
    if len(name) > 1 or has(name, "MY"):
        return None
    is_named = bool(name) and not has(name, "TASK") and name.folded not in ("choses", "do")
    values = Values(context=name.text) if is_named else Values()
    return _new(said.of("text"), values=values, weight=1 + is_named)


@rule("sentence", '"add|ajout~|rajout~|note [down]|not~|jot down|write down|put down" "moi"? text?')
def add_something(said: Said) -> Step | None:
    """ "Add buy stamps". What is not plainly a thing to do waits for a yes."""
    text = said.of("text")
    if not text or is_one(text, "NOTHING NEW"):
        return _new(text, weight=-1)
    is_to_do = starts_with_verb(strip_leading(strip_leading(text, "JOINT"), "NEED").text)
    if not is_to_do:
        return _new(text, tone="guess", weight=-2)
    return _new(strip_leading(strip_leading(text, "JOINT"), "NEED"), weight=-1)


@rule("sentence", "NEED text", "when NEED text", '"(i/we) need|il me faut|il faut|faut" text')
def i_need_to(said: Said) -> Step | None:
    """ "I need to renew my passport", "il faut que j'appelle la banque"."""
    text = said.of("text")
    if is_question(said.words) or count_leading(text, "NEGATION"):
        return None
    if not is_timing(said.ws, said.of("when")):
        return None
    if has(said.of("NEED"), "SUBJUNCTIVE"):
        text = as_infinitive(text)
    is_sure = "NEED" in said and starts_with_verb(text.text)
    return _new(
        said.of("when") + text, tone="news" if is_sure else "guess", weight=-2 + ("NEED" in said)
    )


define("SUBJUNCTIVE", "que je|qu'on")


@rule("sentence", "text", '"urgent|important|asap" ":"? text')
def a_bare_task(said: Said) -> Step | None:
    """ "Call the vet tomorrow", with no word that asks for a task."""
    text = said.of("text")
    to_do = _after_timing(text)
    if len(to_do) < 2 or not starts_with_verb(to_do.text) or is_question(said.words):
        return None
    is_a_change = any(count_leading(to_do, name) for name in ("VERB", "CANCEL", "DELETE", "BLOCK"))
    if is_one(to_do[1:2], "TO ME") or (is_a_change and not count_leading(to_do, "NEW WORK")):
        return None
    if len(text) < len(said.words):
        return _new(text, values=Values(priority="high"), tone="news", weight=-2)
    return _new(text, tone="guess", weight=-3)


def _after_timing(words: Words) -> Words:
    """Give what follows "tomorrow" or "every Monday"."""
    while words and (has(words[:1], "TIME_WORD") or count_leading(words, "REPEATS")):
        words = words[1:]
    return words


define(
    "NEW WORK", "drop (off/by)|take out|clear [out]|empty|mark|file|cut|vider|corriger|fix|do|make|plan|file|update|change|give|bring|faire|changer|régler|ranger|donner"
)


@operation("add task", "task.add")
def add_tasks(work: Work) -> Results:
    """Add a task, or one for each of several things to do."""
    text = work.step.texts["text"]
    text = text[:0] if is_one(text, "NOTHING NEW") else text
    if answer := work.request.answers.get("title"):
        text = read_words(f"{answer} {text.text}")
    shared = text[: read_pieces(work.ws, text)[1]]
    if not (shared and text[len(shared) :][:1].folded == ":"):
        shared = text[:0]  # Only "for tomorrow: this, that" gives one day to all.
    text = text[len(shared) + bool(shared) :]
    for piece in split_to_dos(work.ws, text, is_list="several" in work.step.texts):
        piece += shared
        task = read_new(work.ws, piece, "task", work.values).task
        if not task.title:
            yield Ask("title", Message("chat.what_task"))
            return
        yield Do(AddTask(**vars(task)))


def split_to_dos(ws: Workspace, text: Words, *, is_list: bool = False) -> list[Words]:
    """Part "buy stamps and call the vet", and leave "buy salt and pepper" whole."""
    cuts = [*find(text, "AND"), *find(text, "THEN")]
    for at in range(1, len(text)):
        between = text.message[text[at - 1].stop : text[at].start]
        if {",", ";", "\n"} & {*between} and not any(first <= at <= stop for first, stop in cuts):
            cuts.append((at, at))
    pieces, start = [], 0
    for first, stop in sorted(cuts):
        before, after = text[start:first], text[stop:]
        if first > start and _starts_another(ws, before, after, is_list=is_list):
            pieces.append(before)
            start = stop + count_leading(after, "THEN")
    return [*pieces, text[start:]]


define("THEN", "then|puis|ensuite")
define("ANOTHER", "(another/one) [task/one/reminder] (to/for)|(une/un) autre (pour/de)|to|de|pour")


def _starts_another(ws: Workspace, before: Words, after: Words, *, is_list: bool) -> bool:
    after = strip_leading(strip_leading(after, "THEN"), "ANOTHER")
    is_detail = not read_new(ws, after[:4], "task", Values()).task.title
    if not after or is_detail or len(cut_details(ws, before + after[:4], "task")[0]) <= len(before):
        return False
    if is_list:
        return not starts_with_verb(strip_leading(before, "JOINT").text) or starts_with_verb(
            after.text
        )
    goes_on = count_leading(after, "GOES ON") and not has(after[1:2], "MY")
    refers_back = is_one(after[1:2], "ABOUT THE FIRST") and not has(after[1:2], "MY")
    has_object = len(strip_leading(before, "JOINT")) > 1 and len(after) > 1
    return starts_with_verb(after.text) and has_object and not (goes_on or refers_back)
