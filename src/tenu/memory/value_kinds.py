"""Tell what kind of value some words are: a name, a job, a place, a day, an amount.

"Is" says nothing of what follows it, so "is a nurse" and "is called Anna" are told apart here.
"""

import re
from collections.abc import Collection

_JOBS = """
    accountant actor actress analyst architect artist assistant baker banker barber bookseller
    builder butcher carpenter cashier chef chemist cleaner coach consultant cook dentist designer
    developer director doctor driver editor electrician engineer farmer firefighter florist
    freelancer gardener gp hairdresser illustrator journalist judge lawyer lecturer librarian
    manager mechanic midwife musician nurse officer optician painter paramedic pharmacist
    photographer physio physiotherapist pilot plumber postman professor programmer psychologist
    receptionist researcher retired salesman scientist secretary soldier solicitor student surgeon
    teacher technician therapist translator unemployed vet waiter waitress writer
    act(?:eur|rice) agricult(?:eur|rice) aide-soignante? analyste architecte artiste assistante?
    avocate? banquiere? bibliothecaire bouchere? boulangere? caissiere? chauffeur chercheu(?:r|se)
    chirurgien(?:ne)? coiffeu(?:r|se) commerciale? comptable consultante? cuisiniere? dentiste
    developpeu(?:r|se) direct(?:eur|rice) ecrivaine? electricien(?:ne)? enseignante? etudiante?
    fact(?:eur|rice) fleuriste gendarme graphiste illustrat(?:eur|rice) infirmiere?
    informaticien(?:ne)? ingenieure? institut(?:eur|rice) jardiniere? journaliste juriste kine
    libraire macon mecanicien(?:ne)? medecin menuisiere? militaire musicien(?:ne)? notaire peintre
    pharmacien(?:ne)? photographe pilote plombiere? policiere? pompier prof professeure? psychologue
    retraitee? sage-femme secretaire serveu(?:r|se) technicien(?:ne)? traduct(?:eur|rice)
    vendeu(?:r|se) veterinaire
"""
_COLOURS = """
    beige black blue brown green gr[ae]y orange pink purple red silver white yellow
    blanc(?:he)? bleue? grise? jaune marron noire? rose rouge verte? violet(?:te)?
"""
_NATIONALITIES = """
    american australian belgian brazilian british canadian chinese dutch english french german greek
    indian irish italian japanese moroccan polish portuguese scottish spanish swedish swiss welsh
    algerien(?:ne)? allemande? americaine? anglaise? belge britannique canadien(?:ne)? chinoise?
    espagnole? francaise? italien(?:ne)? japonaise? marocaine? portugaise? suisse tunisien(?:ne)?
"""
_MARITAL = (
    "single married engaged divorced separated widowed"
    " celibataire mariee? pacsee? fiancee? divorcee? separee? veuf veuve"
)
_DIETS = "vegan vegetarian pescatarian vegane vegetarien(?:ne)? vegetalien(?:ne)?"
_WEEKDAY = (
    r"(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:lun|mar|mercre|jeu|vendre|same)di|dimanche"
    r"|morning|afternoon|evening|matin|apres-midi|soir)s?"
)
_MONTH = (
    r"january|february|march|april|may|june|july|august|september|october|november|december"
    r"|janvier|fevrier|mars|avril|mai|juin|juillet|aout|septembre|octobre|novembre|decembre"
)
FIGURE = re.compile(rf"\b\d[\w:.,/]*|\b(?:{_WEEKDAY}|{_MONTH})\b")
"""A number, a time or a day, in folded text."""

_ARTICLE = r"(?:(?:an?|the|une?|le|la|les) |l')?"
_WHERE = r"(?:in|at|on|to|under|behind|inside|near|a|au|aux|en|dans|chez|sous|sur|derriere|pres de)"
_TITLE = r"(?:dr|doctor|docteur|mr|mrs|ms|miss|m|mme|mlle|maitre|monsieur|madame)\.? "
_STREET = r"\b(?:street|road|avenue|lane|square|rue|boulevard|chemin|impasse|allee|quai)\b"
_STATE = (
    r"(?:on|in|at) (?:holiday|leave|strike|time|hold|charge|love|trouble|debt|progress|risk|sale"
    r"|(?:good|bad|poor) \w+|a (?:hurry|\w+ mood))\b|to \w+"
    r"|en (?:retard|avance|cours|pause|panne|vacances|conge|forme|colere|greve|vente|travaux"
    r"|(?:bonne?|mauvaise?) \w+)\b|a (?:jour|l'heure|l'aise|\w+(?:er|ir|dre))$"
)


def _one_of(words: str) -> str:
    return f"(?:{'|'.join(words.split())})"


# The first that fits the start of a value is its kind.
_KINDS = {
    "age": r"\d{1,3}(?: years? old| ans)$",
    "job": rf"(?:an? (?:\w+ )?|une? )?{_one_of(_JOBS)}(?: (?:at|in|for|a|en|de|chez) .*)?$"
    r"|a la retraite|au chomage",
    "colour": rf"(?:dark |light )?{_one_of(_COLOURS)}(?: fonce| clair)?$",
    "nationality": rf"{_one_of(_NATIONALITIES)}$",
    "marital status": rf"{_one_of(_MARITAL)}\b|en couple",
    "diet": rf"{_ARTICLE}{_one_of(_DIETS)}$",
    "school year": r"in (?:year|grade) \d|en (?:cp|c[em][12]|\d(?:e|eme)|seconde|terminale)$",
    "floor": r".*\b(?:floor|etage|rez-de-chaussee)$",
    "address": rf".*{_STREET}",
    "email": r"\S+@\S+$",
    "time": r"(?:at|a) \d\d?(?:$|[:.h]| ?[ap]m| heures)|\d\d?(?:[:h]| ?[ap]m)",
    "day": rf"(?:(?:on|in|at|every|en|a|au|tous) )?{_ARTICLE}"
    rf"(?:(?:\d\w* (?:of )?)?(?:{_MONTH}|{_WEEKDAY})\b|\d\d?(?:st|nd|rd|th))"
    r"|(?:in|en) \d{4}$",
    "number": r"(?:de |le |about |environ )?[$£€+]?\d",
}


def kind_of_value(value: str, names: Collection[str]) -> str | None:
    """Return the kind of a folded value, if it is one of which a subject has one at a time.

    `names` are the words of the sentence that were written with a capital.
    """
    if re.match(rf"{_ARTICLE}{_TITLE}", value):
        return "name"
    for kind, pattern in _KINDS.items():
        if re.match(pattern, value):
            return kind
    if _starts_with_name(value, r"(?:an?|une?) ", names):
        return "make"
    if _starts_with_name(value, rf"{_WHERE} {_ARTICLE}", names):
        return "town"
    if re.match(rf"{_WHERE} ", value) and not re.match(rf"{_STATE}|a \w+(?: \w+)?$", value):
        return "place"
    return "name" if _starts_with_name(value, _ARTICLE, names) else None


def _starts_with_name(value: str, lead: str, names: Collection[str]) -> bool:
    first = re.match(rf"{lead}(\w+)", value)
    return bool(first and first[1] in names)
