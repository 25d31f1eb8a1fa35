"""Judge words: the title of something new, and the facts in an answer."""

import re
import unicodedata
from datetime import date

from message_state import TODAY

_LEFT_OVER = {
    "en": """today tomorrow tmrw tmr tmw tonight morning afternoon evening noon midday midnight
        monday tuesday wednesday thursday friday saturday sunday mon tue tues wed weds thu thur
        thurs fri sat sun mondays tuesdays wednesdays thursdays fridays saturdays sundays weekday
        weekdays weekend october oct november nov december dec next every daily weekly monthly
        week weeks month days am pm clock min mins minute minutes hour hours hr hrs half
        please pls plz kindly thanks thank thx hi hello hey ok okay um uh actually also
        add remind reminder task todo calendar diary event called titled list need gotta must
        should forget priority prio urgent important deadline due estimate project i you if
        put pop stick pencil schedule create enter block book set could would can want oh so
        me we got have ping nudge""",
    "fr": """aujourd auj ajd demain dem dm1 matin midi aprem soir minuit lundi mardi mercredi jeudi
        vendredi samedi dimanche lundis mardis mercredis jeudis vendredis samedis dimanches
        octobre oct novembre nov decembre prochain prochaine chaque tous toutes semaine semaines
        mois jours heure heures h min mn minute minutes demi demie stp svp plait merci bonjour
        salut coucou euh ok aussi ajoute ajouter ajoutez rajoute mets note notez rappelle rappelez
        rappel moi tache agenda calendrier evenement intitule liste faut faudrait dois penser
        oublier priorite prio urgent urgente important echeance deadline projet je j tu si
        donc alors ah cale cedule planifie programme cree creer creez bloque reserve inscrire noter
        veuillez peux pourriez voudrais aimerais fais pense nouvelle me on ai nous""",
}
"""Words that belong to the request and not to the title, unless a label names them."""

_LINKS = {
    "en": "to for at on by in from with and about until that of",
    "fr": "a au de d du pour avant le la les en dans avec et vers que qu sur",
}
"""A title does not end with one of these."""
_BAD_OPENINGS = {"en": "to and that me for", "fr": "de d a et que qu me"}

_DAY_NAMES = [
    "mon|monday|lun|lundi",
    "tue|tuesday|mar|mardi",
    "wed|wednesday|mer|mercredi",
    "thu|thursday|jeu|jeudi",
    "fri|friday|ven|vendredi",
    "sat|saturday|sam|samedi",
    "sun|sunday|dim|dimanche",
]
_NEAR_DAYS = {0: "today|aujourd", 1: "tomorrow|demain"}


def fold(text: str) -> str:
    """Drop case and accents, and make every space and apostrophe plain."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("’", "'").replace("œ", "oe"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def holds_words(text: str | None, wanted: str) -> bool:
    """Tell whether a text holds each word, and none of those written as `-word`.

    A word is given by its beginning. `vet|veto` is either, and `?word` may be missing.
    """
    words = _split(text or "")
    for word in wanted.split():
        is_there = any(each.startswith(_beginnings(word)) for each in words)
        if word[0] != "?" and is_there == (word[0] == "-"):
            return False
    return True


def is_clean(title: str, wanted: str, lang: str) -> bool:
    """Tell whether a title is free of numbers and words of the request, other than those wanted."""
    words = _split(title)
    if not words or words[0] in _BAD_OPENINGS[lang].split():
        return False
    allowed = tuple(start for word in wanted.split() for start in _beginnings(word))
    others = [word for word in words if not word.startswith(allowed)]
    if words[-1] in others and words[-1] in _LINKS[lang].split():
        return False
    return not any(word in _LEFT_OVER[lang].split() or word[0].isdigit() for word in others)


def states_fact(reply: str, fact: str) -> bool:
    """Tell whether a reply states a fact, or one of several that `|` separates.

    A fact is some words, a time `14:30`, a day `10-15` or a length `90m`, in any usual form.
    """
    text = fold(reply)
    return any(re.search(_pattern(each), text) for each in fact.split("|"))


def _split(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", fold(text))


def _beginnings(word: str) -> tuple[str, ...]:
    return tuple(fold(word).lstrip("?-").split("|"))


def _pattern(fact: str) -> str:
    if re.fullmatch(r"\d\d:\d\d", fact):
        return _time_pattern(int(fact[:2]), int(fact[3:]))
    if re.fullmatch(r"\d\d-\d\d", fact):
        return _day_pattern(date.fromisoformat(f"{TODAY.year}-{fact}"))
    if re.fullmatch(r"\d+m", fact):
        return _length_pattern(int(fact[:-1]))
    return rf"(?<![a-z]){re.escape(fold(fact))}"


def _time_pattern(hour: int, minute: int) -> str:
    half_day = "pm" if hour >= 12 else "am"
    forms = [rf"0?{hour}(:| ?h ?){minute:02}", rf"{hour % 12 or 12}:{minute:02} ?{half_day}"]
    if minute == 0:
        forms += [rf"0?{hour} ?h\b(?! \d\d\b)", rf"{hour % 12 or 12} ?{half_day}"]
    return rf"(?<![\d:])({'|'.join(forms)})(?!\d)"


def _day_pattern(day: date) -> str:
    month = {9: "sep", 10: "oct", 11: "nov", 12: "dec"}[day.month]
    forms = [rf"0?{day.day}(st|nd|rd|th|er)? (of )?{month}", rf"{month}\w* {day.day}(?!\d)"]
    forms += [str(day), rf"({_DAY_NAMES[day.weekday()]})\.? {day.day}(?![\d:h])"]
    ahead = (day - TODAY).days
    if 0 <= ahead < 7:
        forms.append(rf"({_DAY_NAMES[day.weekday()]})\b")
    if ahead in _NEAR_DAYS:
        forms.append(_NEAR_DAYS[ahead])
    return rf"\b({'|'.join(forms)})"


def _length_pattern(minutes: int) -> str:
    hours, rest = divmod(minutes, 60)
    forms = [rf"{minutes} ?m"]
    if hours and rest:
        forms.append(rf"{hours} ?h[a-z]* ?(and |et )?{rest:02}")
    elif hours:
        forms.append(rf"{hours} ?h(?! ?[1-5]\d)")
    return rf"\b({'|'.join(forms)})"
