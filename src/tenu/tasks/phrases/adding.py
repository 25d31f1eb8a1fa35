"""Ask for a new task, or for several."""

from dataclasses import replace

from tenu.core.saying import Message
from tenu.kit.grammar.courtesy import is_question
from tenu.kit.grammar.rules import Said, rule
from tenu.kit.grammar.steps import Do, Results, Step, Work, operation
from tenu.kit.grammar.time_pieces import is_timing, read_pieces, when_in
from tenu.kit.grammar.values import Values
from tenu.kit.grammar.verbs import ENGLISH_VERBS, is_english_past, starts_with_verb
from tenu.kit.grammar.vocabulary import count_leading, define, find, has, is_one, strip_leading
from tenu.kit.grammar.words import Words, read_words
from tenu.kit.replying import Ask
from tenu.tasks.actions.writing import AddTask
from tenu.tasks.phrases.new_things import as_infinitive, cut_details, has_a_title, read_new
from tenu.when.quotas import find_quota
from tenu.when.repeat.finding import find_repeat
from tenu.when.schedule_words import spell_repeat
from tenu.workspace import Workspace

define(
    "CREATE",
    """add|create|make|put [down]|set [up]|new|note [down]|(jot/write) [down]|log|enter
    |throw [in]|stick|pop|chuck|encod~|i need
    |(ajout~/rajout~/cré~/not~/enregistr~/mets/met/mettre/mettez/inscris/inscrire/inscrivez)
    [moi]|(programm~/règl~/fais/faire) [moi]|il me faut|ça me prendrait|nouvelle|nouveau""",
)
define(
    "A_NEW",
    "[a/an/another/one/one more/the/two/three/2/3] [new/quick/small/little/recurring]|these"
    "|the following",
)
define("A_NEW", "[un/une/la/deux/trois/des] [nouvelle/nouveau/nouvel/petite/petit/autre]")
define(
    "TASK",
    "task|tasks|todo|todos|to-do|to-dos|tâche|tâches|action [item/for me]|à faire|note to self",
)
define(
    "ONE_MORE", "(one more/another/another one/new one) for|(une de plus/encore une/une autre) pour"
)
define("INTO", "to|in|into|on|onto|à|au|aux|dans|sur")
define("MY", "my|the|our|ma|mes|mon|la|le|les|notre|nos")
define("TASK_LIST", "[to-do/todo/task] list|liste [de tâches/des tâches/de choses à faire]")
define("TASK_LIST", "tasks|todos|to-dos|todo|to-do|tâches|(choses/trucs) à faire|todolist")
define(
    "NOTHING NEW",
    "it|that|this|ça|le|la|cela|(it/that) (in/down)|me|moi|something|quelque chose|un truc",
)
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
    if said.of("TASK").folded == "a faire" and text[:1].folded != ":" and "CREATE" not in said:
        return None
    if not ("CREATE" in said or "A_NEW" in said or is_labelled) or is_one(text[:1], "LIST"):
        return None
    if "CREATE" not in said and (is_question(said.words) or count_leading(said.words, "DEFINITE")):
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
    '(CREATE | "get") text? INTO MY? (TASK_LIST | name "list" '
    '| "liste (de/des/pour les)" name) text?',
    "ONE_MORE MY TASK_LIST text",
    '"j\'ai|j\'aurais|i have" A_NEW TASK "à ajouter|to add" text?',
    'CREATE text INTO MY "courses|commissions|groceries|shopping|épicerie"',
)
def add_to_a_list(said: Said) -> Step | None:
    """ "Add milk to my shopping list". A list with a name is a context."""
    is_shopping = not ("TASK_LIST" in said or "TASK" in said)
    name = said.of("name") or (said.words[-1:] if is_shopping else said.words[:0])
    if len(name) > 1 or has(name, "MY"):
        return None
    is_named = bool(name) and not has(name, "TASK") and name.folded not in ("choses", "do")
    values = Values(context=name.text) if is_named else Values()
    return _new(said.of("text"), values=values, weight=1 + is_named)


@rule(
    "sentence",
    '"add|create|à ajouter|ajout~|rajout~|cré~|note [down]|not~|make a note (that/to)|jot down'
    '|write down|put down" "moi"? text?',
)
def add_something(said: Said) -> Step | None:
    """ "Add buy stamps". What is not plainly a thing to do waits for a yes."""
    text = said.of("text")
    if not text or is_one(text, "NOTHING NEW"):
        return _new(text, weight=-1)
    to_do = strip_leading(strip_leading(text, "JOINT"), "NEED")
    is_to_do = starts_with_verb(to_do.text)
    if starts_with_verb(_after_timing(text).text) and when_in(said.ws, text[:3].text):
        return _new(text, weight=0)
    if has(text[:3], "FIELD") and not is_to_do:
        return None  # "Add an address for the notary" is about something that exists.
    if not is_to_do and is_work_itself(said.words):
        return None  # In "create the logo", the verb is the work itself.
    if not is_to_do:
        return _new(text, tone="guess", weight=-2)
    return _new(to_do, weight=-1)


@rule("sentence", "NEED text", "when NEED text", '"(i/we) need|il me faut|il faut|faut" text')
def i_need_to(said: Said) -> Step | None:
    """ "I need to renew my passport", "il faut que j'appelle la banque"."""
    text = said.of("text")
    if is_question(said.words) or count_leading(text, "NEGATION"):
        return None
    if not is_timing(said.ws, said.of("when")) or (
        has(text[:1], "AMOUNT_WORD") and has(text, "WITH")
    ):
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
    is_a_change = any(
        count_leading(to_do, name) for name in ("VERB", "CANCEL", "DELETE", "BLOCK", "RENAME")
    )
    is_a_change = is_a_change or (to_do[0].text == "invite" and has(to_do, "MEETING"))
    if (has(to_do, "CALENDAR") and has(to_do, "TO THE CALENDAR")) or has(to_do, "TO THE LIST"):
        return None
    if is_one(to_do[1:2], "TO ME") or (is_a_change and not is_work_itself(to_do)):
        return None
    if len(text) < len(said.words):
        return _new(text, values=Values(priority="high"), tone="news", weight=-2)
    return _new(text, tone="guess", weight=-3)


@rule("sentence", "text")
def a_bare_chore(said: Said) -> Step | None:
    """ "Stretching on Mondays", "rapport à finir pour le 31": a rule or a deadline, no verb."""
    text = said.words
    is_of_someone = has(text, "ONESELF") or _is_third_person(text[1:2].folded)
    is_routine = find_quota(text.text) and not is_of_someone
    is_repeated = is_routine or find_repeat(spell_repeat(text.text))
    if not (is_repeated or has(text, "DUE")) or is_question(text) or has(text, "CLOCK"):
        return None
    is_due = has(text, "DUE") and when_in(said.ws, text.text)
    is_other = any(
        count_leading(text, name) for name in ("VERB", "CANCEL", "DELETE", "DUE", "UNSAYS")
    )
    is_other = is_other or text.has_comma or is_english_past(text[0].text)
    if is_other or not (is_repeated or is_due) or not _after_timing(text):
        return None
    return _new(read_words(spell_repeat(text.text)), tone="guess", weight=-4)


def _is_third_person(word: str) -> bool:
    return word.endswith("s") and word.removesuffix("s") in ENGLISH_VERBS


def _after_timing(words: Words) -> Words:
    """Give what follows "tomorrow" or "every Monday"."""
    while words and (
        has(words[:1], "TIME_WORD") or count_leading(words, "REPEATS") or words[0].text == ":"
    ):
        words = words[1:]
    return words


define(
    "NEW WORK",
    "drop (off/by)|take out|clear [out]|empty|file|cut|vider|corriger|fix|do|make|plan|file"
    "|update|change|give|bring|faire|changer|régler|ranger|donner"
    "|write (the/a/an/my/our/up)|set up (the/my/our)|edit|create (the/my/our)"
    "|monter|créer (le/la/les/mon/ma/mes)|enregistrer|inscrire|noter (les/mes) copies"
    "|(put/set) aside (the/my)|put up|passer (à la/au/chez/prendre/chercher/voir/l'aspirateur)",
)
define("PUTTING", "put|mettre")
define(
    "PUT IN A STATE",
    "online|away|together|up for sale|en (ligne/page/place/forme/vente/location)|à jour"
    "|au propre|de côté",
)


def is_work_itself(words: Words) -> bool:
    """Tell that a verb which could give Tenu an order may also be the first word of a title."""
    is_set_phrase = count_leading(words, "PUTTING") and has(words, "PUT IN A STATE")
    return bool(is_set_phrase or count_leading(words, "NEW WORK"))


@operation("add task", "task.add")
def add_tasks(work: Work) -> Results:
    """Add a task, or one for each of several things to do."""
    text = work.step.texts["text"]
    text = text[:0] if is_one(text, "NOTHING NEW") else text
    if answer := work.request.answers.get("title"):
        text = read_words(f"{answer} {text.text}")
    shared = text[: read_pieces(work.ws, text)[1]]
    rest = strip_leading(text[len(shared) :], "JOINT")
    pieces = split_to_dos(work.ws, rest, is_list="several" in work.step.texts)
    is_led = bool(shared and starts_with_verb(rest.text) and when_in(work.ws, shared.text))
    is_led = is_led and not has(shared, "REPEATS")
    for piece in pieces if pieces[1:] or is_led else [text]:
        own = when_in(work.ws, piece.text)
        is_dated_apart = pieces[1:] and own and own.dated
        if (pieces[1:] or is_led) and not is_dated_apart:
            piece += shared  # A day that comes first is that of them all.
        task = read_new(work.ws, piece, "task", work.values).task
        if not task.title or is_one(read_words(task.title), "NOTHING NEW"):
            yield Ask("title", Message("chat.what_task"))
            return
        yield Do(AddTask(**vars(task)))


def split_to_dos(ws: Workspace, text: Words, *, is_list: bool = False) -> list[Words]:
    """Part "buy stamps and call the vet", and leave "buy salt and pepper" whole."""
    for first, stop in find(text, "AND THAT I")[:1]:
        if first and text[stop:]:  # "Il faut que je passe à la poste et que j'appelle Léa".
            return [*split_to_dos(ws, text[:first]), *split_to_dos(ws, as_infinitive(text[stop:]))]
    cuts = [*find(text, "AND"), *find(text, "THEN")]
    if is_list:  # A dictated list has no commas.
        verbs = (at for at in range(2, len(text) - 1) if text[at].text in ENGLISH_VERBS)
        cuts += [(at, at) for at in verbs if text[at + 1].text in ("the", "my")]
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


define("AND THAT I", "(et/puis/pis) que je")
define("THEN", "then|puis|ensuite")
define("ANOTHER", "(another/one) [task/one/reminder] (to/for)|(une/un) autre (pour/de)|to|de|pour")


def _starts_another(ws: Workspace, before: Words, after: Words, *, is_list: bool) -> bool:
    after = strip_leading(strip_leading(after, "THEN"), "ANOTHER")
    is_detail = not has_a_title(ws, after[:4])
    if not has_a_title(ws, before):
        return False  # "At 3, pick up Ella" is one thing to do.
    if not after or is_detail or len(cut_details(ws, before + after[:4], "task")[0]) <= len(before):
        return False
    if is_list:
        return not starts_with_verb(strip_leading(before, "JOINT").text) or starts_with_verb(
            after.text
        )
    goes_on = count_leading(after, "GOES ON") and not has(after[1:2], "MY")
    refers_back = is_one(after[1:2], "ABOUT THE FIRST") and not has(after[1:2], "MY")
    has_object = len(strip_leading(before, "JOINT")) > 1 and len(after) > 1
    has_object = has_object and has_a_title(ws, after[1:])
    return starts_with_verb(after.text) and has_object and not (goes_on or refers_back)
