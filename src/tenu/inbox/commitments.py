"""Find, in a sentence, something to be done and who is to do it."""

import re
from typing import NamedTuple

from tenu.core.text import fold
from tenu.inbox.french_verbs import infinitive_of
from tenu.inbox.orders import is_order
from tenu.inbox.words import NOT_PEOPLE, ONESELF
from tenu.kit.grammar.verbs import starts_with_verb

_NAME = r"(?:(?:M|Mr|Mrs|Ms|Mme|Dr)\.? )?[A-ZÀ-Ý][\w-]{0,30}+(?: [A-ZÀ-Ý][\w-]{1,30}+)?"
_SUBJECT = (
    rf"(?<![\w'’])@?(?P<who>{_NAME}(?: (?:and|et) {_NAME})?"
    r"|(?i:i|we|je|j|on|nous|he|she|they|ils?|elles?))\**"
)
_OF = r"(?:de |d['’]|du |des )"
_WILL = (
    r"(?:['’]ll| will|(?<=I) can| shall| should| must"
    r"| (?:am|is|are) (?:going )?to|['’](?:m|re) going to"
    r"| (?:needs?|ha(?:s|ve)|agree[sd]|promised|committed|offered|volunteered|plans?) to"
    r"| (?P<bare>to)| (?:owns|takes care of|is in charge of|handles)"
    r"| (?P<aux>vais|va|vont|allons|dois|doit|doivent|devons|devra|devrait|faut|faudra|faudrait)"
    rf"| (?:[ms]e charge|se chargent|[ms]['’]occupe|s['’]occupent)(?:ra|rai)?(?= {_OF})"
    r"| [ms]['’](?:engage|est engagée?) à| (?:a|ai) (?:promis|accepté|proposé)(?= d))"
)
_PROMISE = re.compile(rf"{_SUBJECT}{_WILL} (?:also |aussi |then )?(?P<what>.+)")
_FUTURE = re.compile(
    rf"{_SUBJECT}[ '’](?:(?:nous|vous|lui|leur|me|m['’]|le|la|les) ?)?"
    r"(?P<verb>\w{2,20}r(?:ai|a|ons|ont)"
    r"|envoie|prépare|relance|rédige|appelle|réserve|vérifie) "
)
_LABEL = re.compile(
    r"(?i)\**(?:to[ -]?do|action(?: item)?|task|next step|[àa] faire|t[âa]che)\**\s?:\**\s?"
    r"|(?:(?:don['’]t forget|remember|need|have|got) to|please|let['’]s|must|faut|penser [àa]"
    r"|(?:ne pas oublier|n['’]oublie pas)(?: de)?) (?:d['’])?"
)
_LEADING_OWNER = re.compile(
    rf"\**@?(?P<who>{_NAME}|[Mm]e|[Mm]oi)\**\s?(?::|\s[-–—]|→)\**\s(?P<what>.+)"
)
_TRAILING_OWNER = re.compile(
    rf"\s(?:\(@?(?P<a>{_NAME})(?:,(?P<when>[^()]+))?\)|(?:@|[-–—→] )(?P<b>{_NAME}))\.?$"
)
_ASKED = re.compile(
    rf"(?:^|: )(?P<who>{_NAME}), (?:(?:can|could|will) you(?: please)?|tu peux|peux-tu|pouvez-vous)"
    r" (?P<what>[^?]+?)\s?\??$"
)
_AWAITED = re.compile(
    rf"(?i:waiting (?:for|on)) (?P<of>{_NAME}) (?:to|for) (?P<en>.+)"
    rf"|(?i:j['’]attends) (?P<fr>.+?) (?:de |d['’])(?P<de>{_NAME})\.?$"
)
_MUST = re.compile(
    rf"(?i:(?:il )?fau(?:t|dra|drait) (?:aussi |vraiment |absolument )?qu(?:e |['’]))"
    rf"(?:(?i:je |j['’]|on |nous )|(?P<who>{_NAME}) )"
    r"(?P<pronouns>(?:(?:me|te|nous|vous|lui|leur|les?|la|en|y) |[mtl]['’])*)"
    r"(?P<verb>\w+)(?P<rest>.*)"
)
_OWED = re.compile(r"(?i:i|we) (?:owe|promised) (?!to )")
_MENTION = re.compile(r"@(?P<who>[A-ZÀ-Ý][\w-]+) (?P<what>.+)")
_PRESENT = re.compile(
    rf"(?:\**(?P<who>{_NAME})\**\s?:\** )?(?P<what>[Jj]e (?!ne |n['’]|suis |serai ).+)"
)
_NO_ACTION = re.compile(
    r"(?:not|never|be|have been|probably|likely|remain|rise|fall|cost|pas|etre|mieux|bien|falloir"
    r"|sera|serai|seront|serons|aura|aurai|auront|pourra|coutera|restera)\b"
)


class Commitment(NamedTuple):
    what: str
    who: str | None = None
    """`None` for the writer. It may be a pronoun, which the sentences before this one explain."""


def find_commitment(sentence: str, *, listed: bool) -> Commitment | None:
    """Return what a sentence says is to be done, and by whom.

    `listed` says that the sentence stands in a list of actions, so needs no other sign.
    """
    if (must := _MUST.fullmatch(sentence)) and (verb := infinitive_of(must["verb"])):
        who = must["who"] if must["who"] and _is_person(must["who"]) else None
        return Commitment(f"{must['pronouns']}{verb}{must['rest']}", who and _other(who))
    if label := _LABEL.match(sentence):
        return find_commitment(sentence[label.end() :], listed=True)
    if asked := _ASKED.search(sentence):
        return Commitment(asked["what"], asked["who"])
    if awaited := _AWAITED.match(sentence):
        return Commitment(awaited["en"] or awaited["fr"], awaited["of"] or awaited["de"])
    if _OWED.match(sentence):
        return Commitment(sentence)
    if (mention := _MENTION.match(sentence)) and starts_with_verb(mention["what"]):
        return Commitment(mention["what"], mention["who"])
    if sentence.endswith("?") and not listed:
        return None
    named = _LEADING_OWNER.match(sentence)
    # In "Marc: I'll send it", the one who says "I" is Marc.
    if named and (inner := _stated(named["what"]) or _instruction(named["what"], listed)):
        owner = _other(named["who"]) if _is_person(named["who"]) else None
        return Commitment(inner.what, inner.who or owner)
    if is_order(sentence):
        return _instruction(sentence, listed)
    return _stated(sentence) or _instruction(sentence, listed)


def find_present(sentence: str) -> Commitment | None:
    """Read a French promise in the present tense, such as "je le déploie demain"."""
    said = _PRESENT.fullmatch(sentence)
    return Commitment(said["what"], said["who"]) if said else None


def _instruction(text: str, listed: bool) -> Commitment | None:
    if not (listed or is_order(text)):
        return None
    owner = _TRAILING_OWNER.search(text) if listed else None
    if owner and _is_person(owner["a"] or owner["b"]):
        what = text[: owner.start()] + (owner["when"] or "")
        return Commitment(what, _other(owner["a"] or owner["b"]))
    return Commitment(text)


def _stated(text: str) -> Commitment | None:
    for match in _PROMISE.finditer(text):
        who, what = match["who"], re.sub(r"^(?:de |d['’])", "", match["what"])
        needs_verb = match["bare"] or match["aux"]
        lacks_verb = needs_verb and not starts_with_verb(_past_pronoun(what))
        if lacks_verb or _NO_ACTION.match(fold(what)):
            continue
        if match["aux"] and match["aux"].startswith("fau"):
            return Commitment(what)
        if _is_person(who) and not (match["bare"] and match.start()):
            return Commitment(re.sub(r"^du ", "le ", re.sub(r"^des ", "les ", what)), _other(who))
    if (future := _FUTURE.search(text)) and _is_person(future["who"]):
        named_twice = future["verb"][0].isupper()
        if not (named_twice or _NO_ACTION.match(fold(future["verb"]))):
            return Commitment(text[future.start() :], _other(future["who"]))
    return None


def _past_pronoun(text: str) -> str:
    return re.sub(r"^(?:(?:nous|vous|lui|leur|me|le|la|les|en|y) |[lm]['’])", "", text)


def _is_person(name: str) -> bool:
    return fold(name).split()[0] not in NOT_PEOPLE


def _other(name: str) -> str | None:
    return None if fold(name) in ONESELF else name
