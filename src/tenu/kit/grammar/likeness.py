"""Tell whether a word that was said is one of a title: inflected, clipped, mistyped or alike."""

import re
from functools import lru_cache

from tenu.core.stems import stems
from tenu.kit.grammar import spelling
from tenu.when.words import word_set

SHORTEST_CLIPPED = 4
_NOUN_ENDING = re.compile(r"(?:age|l?ement|ment|ation|tion|ion|al|ure|e)$")
_VERB_ENDING = re.compile(r"(?:er|ir|re|e)$")
_ALIKE = (
    word_set("mum mom mother mummy mommy mama maman mere"),
    word_set("dad father daddy papa pere"),
    word_set("doctor dr doc gp docteur medecin toubib"),
    word_set("lunch dejeuner dej dejeune"),
    word_set("dinner supper diner souper"),
    word_set("call phone appel appeler telephone"),
    word_set("gym workout sport muscu"),
    word_set("email mail courriel"),
    word_set("slides deck presentation diapos prez"),
    word_set("invoice bill facture"),
    word_set("car voiture auto char bagnole"),
    word_set("tax taxes impot impots"),
    word_set("rubbish trash garbage bins poubelle poubelles vidanges"),
    word_set("pills meds medication medicine tablets medicament medicaments medocs cachets"),
    word_set("standup daily"),
    word_set("school ecole"),
    word_set("bank banque banquier"),
    word_set("dentist dental dentiste"),
    word_set("haircut hairdresser barber hair coiffeur coiffeuse"),
    word_set("parcel package colis paquet"),
    word_set("essay paper"),
    word_set("present gift cadeau"),
    word_set("grandad granddad grandpa grandfather papi papy"),
    word_set("grandma granny nan grandmother mamie mamy"),
    word_set("computer laptop ordinateur ordi"),
    word_set("one 1"),
)
# Everyday words that would pass for each other's inflection, clipping or slip.
_UNLIKE = {
    frozenset(word.removesuffix("s") for word in pair.split("/"))
    for pair in word_set(
        """cours/course ligne/linge carte/carton livre/livrer livre/livraison visa/visage
        train/training form/format plan/plant plan/plante pain/paint trail/trial
        diary/dairy"""
    )
}


def is_alike(said: str, own: str) -> bool:
    """Tell whether people use one word for the other, as "bill" for "invoice"."""
    return any(said in alike and own in alike for alike in _ALIKE)


@lru_cache(50_000)
def is_same_word(said: str, own: str) -> bool:
    """Tell whether a word that was said is one of a thing's: inflected, clipped or mistyped."""
    if said == own or is_alike(said, own):
        return True
    if said[:1] in ("l", "d") and said[1:] == own and own[:1] in "aeiouh":
        return True  # The apostrophe was left out.
    if said[:1] != own[:1] or not (said.isalpha() and own.isalpha()):
        return False
    if said.removesuffix("s") == own.removesuffix("s"):
        return True
    if min(len(said), len(own)) < SHORTEST_CLIPPED:
        return False
    if frozenset((said.removesuffix("s"), own.removesuffix("s"))) in _UNLIKE:
        return False
    if said[:3] == own[:3] and not stems(said).isdisjoint(stems(own)):
        return True
    if _NOUN_ENDING.sub("", said) == _VERB_ENDING.sub("", own):
        return True  # "Le chiffrage" is "chiffrer".
    is_clipped = len(said) > SHORTEST_CLIPPED and own.startswith(said.removesuffix("s"))
    if is_clipped or own.startswith(said) or (said.startswith(own) and len(said) - len(own) <= 3):
        return True
    wrong_letter = len(own) > spelling.SHORTEST_WITH_A_WRONG_LETTER
    return len(own) > SHORTEST_CLIPPED and spelling.is_slip(said, own, wrong_letter=wrong_letter)
