"""Tell a message that only asks for information from one that may ask for a change.

Only the first kind is ever answered in a model's words. A classifier decides, from the words and
from what a few rules see in them, and any doubt counts as a request.
"""

import re
from itertools import combinations

from tenu.core.text import fold
from tenu.kit.grammar.courtesy import drop_greetings, is_question, tidy
from tenu.kit.grammar.parsing import load_grammar
from tenu.kit.grammar.verbs import starts_with_verb
from tenu.kit.grammar.vocabulary import count_leading, define, find, has, strip_leading, without
from tenu.kit.grammar.words import Words, read_words
from tenu.llm.classifier import classify, list_features

SURE = 0.9
"""In cross-validation, it lets one request in 250 through, and three questions in four."""
SURE_IF_UNMARKED = 0.99
"""For a message that neither opens as a question nor has its mark."""
LIKELY = 0.5
SIGN_WEIGHT = 2
LONGEST_QUESTION = 2_000
_SENTENCE = re.compile(r"(?:[^.!?;\n]|\.(?=\S))+[.!?;]*")
_INVERSION = re.compile(r"(?i)\w-(?:t-)?(?:il|elle|ils|elles|on|je)\b")
_CHANGING = ("VERB", "CANCEL", "DELETE", "RENAME", "FINISH", "CREATE", "BOOK", "BLOCK", "REMIND")
_OPENINGS = ("ASKING", "QUESTION WORD", "TELL", "SHOW")
_SIGNS = (
    *_CHANGING,
    *("YOU", "YOU WHO KNOW", "SUGGESTING", "MODAL", "QUESTION WORD", "TELL"),
    *("POLITE", "NEED", "ASKING", "NEGATION", "SHOW"),
)

define(
    "SMALL TALK",
    """how are you [doing]|how is it going|bye|goodbye|good night|morning|evening|night
    |who are you|[comment] ça va|comment (vas-tu/allez-vous)|au revoir
    |bonne (nuit/journée/soirée)|qui (es-tu/êtes-vous)""",
)
define(
    "QUESTION WORD",
    """what|when|where|who|whom|whose|why|how|which|quand|où|qui|pourquoi|comment|combien|quel
    |quelle|quels|quelles|quoi|lequel|laquelle|lesquels|lesquelles|qu'est-ce (que/qui)""",
)
define(
    "TELL",
    """tell me|explain|describe|summarise|summarize|sum up|recap|compare|define|translate
    |walk me through|catch me up|brief me|give me (a/an) [short/quick/brief] (summary/overview
    /recap/idea/example)|remind me (what/who/why/how/where/when/which)
    |i (wonder/was wondering/want to know/would like to know)|know|(dis/dites)-moi|me dire
    |[me] expliqu~|[me] résum~|compar~|décris|décrivez|[me] décrire|traduis|traduisez|traduire
    |(parle/parlez)-moi|(fais/faites)-moi un (résumé/récap/topo)|savoir|je me demande
    |rappelle-moi (qui/ce que/pourquoi/comment/où/quand/combien/quel/quelle)""",
)
define("YOU", "you|u|ya|your|tu|te|t|toi|vous|tenu|someone|somebody|quelqu'un|please|stp|svp")
define("YOU", "s'il (te/vous) plaît")
define(
    "YOU WHO KNOW",
    """(do/did/would) you (know/think/recall/remember/recommend/suggest/advise/mean/say/find/see)
    |in your (opinion/view)|(sais/penses/crois/conseilles/recommandes/suggères)-tu
    |(savez/pensez/croyez/conseillez/recommandez/suggérez)-vous|te souviens-tu|tu te souviens
    |tu [me/en] (sais/penses/crois/conseilles/recommandes/suggères)|(selon/d'après) (toi/vous)
    |vous [me/en] (savez/pensez/conseillez)|rendez-vous|t-(il/elle/on)""",
)
define(
    "SUGGESTING",
    """(what/how) (about/if)|why (not/do not/can not)|what (do you say/say)|any (chance/way)
    |how (does/would) (that/it/this) sound|sound|suit|mind|instead|possible|too late|let's|wish
    |(can/could/shall/should/would/might/may/do) we|we (can/could/should)|i (want/need/would)
    |pourquoi (pas/ne)|et si|si (on/nous/tu/vous)|(peut/pourrait/devrait)-on|plutôt|à la place
    |on (peut/pourrait/devrait)|moyen|trop tard|(dirais/dis)-tu|(diriez/dites)-vous|irait
    |(pouvons/pourrions)-nous|je (veux/voudrais)|if so|if not|si oui|sinon""",
)
define(
    "MODAL",
    """can|could|would|should|shall|may|might|will|must|need|needs|get|ok|okay|better|worth|peut
    |peux|puis|pourrait|pourrais|pouvoir|devrait|devrais|faut|faudrait|serait|mieux|vaut""",
)
define(
    "BEFORE NO ORDER",
    """to|i|we|he|she|they|the|my|our|his|her|their|a|an|this|that|which|what|next|last|first|of|is
    |was|are|were|been|be|de|du|pour|je|le|la|les|un|une|mon|ma|mes|ce|cette|ai|avons|ont|été|est
    |quel|quelle|comment|dois|doit|avais|avait|il|elle""",
)
define("BEFORE A CLAUSE", ",|:|-|and|then|so|also|but|et|puis|ensuite|alors|mais")


def only_asks(message: str) -> bool:
    """Tell whether a message is small talk, or all but surely asks only for information."""
    load_grammar()
    if len(message) > LONGEST_QUESTION:
        return False
    sentences = [s for s in _SENTENCE.findall(message) if not _is_small_talk(read_words(s))]
    if not sentences:
        return True
    # What comes first may be context. What follows a question may be an order.
    request = strip_leading(drop_greetings(read_words(message)), "POLITE")
    is_marked = "?" in message or any(count_leading(request, name) for name in _OPENINGS)
    enough = SURE if is_marked else SURE_IF_UNMARKED
    return _chance(message) >= enough and all(_chance(each) >= LIKELY for each in sentences[1:])


def describe(message: str) -> list[str]:
    """Return a message's features for the classifier: its words, and what the rules see in it."""
    load_grammar()
    words = read_words(message)
    signs = [name for name in _SIGNS if has(words, name)]
    signs += [f"{name} first" for name in _SIGNS if count_leading(words, name)]
    if all(_reads_as_a_question(read_words(each)) for each in _SENTENCE.findall(message)):
        signs.append("question")
    if _may_order(words):
        signs.append("order")
    tokens = re.findall(r"\w+|[?,.:]", fold(message))
    marks = [f"#{sign}{n}" for sign in signs for n in range(SIGN_WEIGHT)]
    pairs = [f"#{one} {other}" for one, other in combinations(sorted(signs), 2)]
    return [*list_features(tokens), f"^{' '.join(tokens[:3])}", *marks, *pairs]


def _chance(message: str) -> float:
    return classify("asking", describe(message.strip()))["question"]


def _is_small_talk(words: Words) -> bool:
    return not strip_leading(tidy(words), "SMALL TALK") and not has(words, "YES")


def _reads_as_a_question(sentence: Words) -> bool:
    if _is_small_talk(sentence):
        return True
    words = drop_greetings(sentence)
    if re.match(r"(?i)\W*(?:et|and) (?:si|if)\b", sentence.text):
        return False
    request = strip_leading(words, "POLITE")
    if count := count_leading(words, "TELL"):
        return not _may_order(without(words[count:], "FILLER"))
    if count := count_leading(request, "TELL"):
        return not _may_order(without(request[count:], "FILLER"))
    if not is_question(words) or _may_order(words):
        return False
    if has(words, "QUESTION WORD") or words[0].text == "que":
        return True
    # "Is the roof insured?" asks. "Could the dentist be on Monday?" may not.
    is_inverted = count_leading(words, "ASKING") or _INVERSION.search(words.text)
    changes = any(has(words, name) for name in ("VERB", "CANCEL", "DELETE", "RENAME"))
    return bool(is_inverted) and not has(words, "MODAL") and not changes


def _may_order(words: Words) -> bool:
    """Tell whether a question turns to Tenu, suggests something, or has an order inside it."""
    if has(without(words, "YOU WHO KNOW"), "YOU") or has(words, "SUGGESTING"):
        return True
    for name in _CHANGING:
        for first, _ in find(words, name):
            if not (first and has(words[first - 1 : first], "BEFORE NO ORDER")):
                return True
    clauses = (tidy(words[stop:]) for _, stop in find(words, "BEFORE A CLAUSE"))
    return any(_is_an_order(clause) for clause in clauses if clause)


def _is_an_order(clause: Words) -> bool:
    is_french_order = re.match(r"(?i)\w+(?:-(?:le|la|les|moi|y|en)\b|ez )", clause.text)
    is_led = count_leading(clause, "POLITE") or count_leading(clause, "NEED")
    return bool(is_led or is_french_order or starts_with_verb(clause.text))
