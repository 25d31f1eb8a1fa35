"""The verbs of titles: those that begin one, their past forms, and those that name the same
deed."""

import re
from functools import cache

from tenu.core.stems import STOP_WORDS, stems
from tenu.core.text import fold
from tenu.when.words import word_set

ENGLISH_VERBS = word_set(
    """
    add answer apply arrange ask back book bring build buy call cancel change chase check choose
    circulate clean collect compare complete confirm contact cook create decide define deliver
    design discuss do download draft drop email file fill finalise finalize find finish fix follow
    forward get give go install investigate invite invoice learn look mail make meet message
    migrate move order organise organize pack pay phone pick ping plan post practice prepare
    present print proofread publish put reach read register remove renew repair replace reply
    reschedule research reserve return review revise run schedule sell send set share ship sign
    sort start study submit take talk tell text thank tidy translate try update upload verify
    visit wash watch water write
    accept adjust agree analyse analyze announce approve archive assemble attend audit backup bake
    balance begin benchmark bill bleed borrow brainstorm brief bump calculate carry catch charge
    claim clarify clear close code compile configure consult convert copy correct count cover cut
    debug declutter defrost delegate deploy deposit descale disable dispute document donate draw
    drive dust edit empty enable enrol enroll estimate evaluate exercise explain export feed fetch
    figure fit flush fold format freeze gather generate grab grade hand hang help hire hoover host
    hunt implement import inform inspect interview iron join label launch list listen load lock log
    look map mark measure meditate mend merge monitor mop mow negotiate notify nudge offer oil open
    outline paint patch pitch plant play polish practise prep price process profile propose prune
    purchase query quote raise rebase recharge reconcile record recycle redo refactor refill refresh
    rehearse release remind rent report request reset resolve respond restock restore ring rotate
    sand save scan scope screen search select service sew shop shred sketch speak stock stretch
    summarise summarize sweep swim switch sync tackle teach test top train transcribe transfer
    triage trim tune turn type unblock unload unpack unsubscribe upgrade vacuum validate vote walk
    weed weigh wipe wire withdraw work wrap
    """
)
# A French action is told by its infinitive, so these are the words that only end like one.
NOT_INFINITIVES = word_set(
    """hyper super inventaire commissaire notaire secretaire seminaire pediatre affaire after
    anniversaire another apres-midi atelier autre avenir better cahier calendrier chantier
    chapitre chiffre courrier customer december decembre dejeuner dernier derniere diner
    dinner dossier either entre escalier fevrier fichier her here heure hier histoire janvier
    later letter lettre livre loyer metier more never nombre notre november novembre number
    october octobre offre ordre other our over panier paper papier plaisir premier premiere
    quartier quatre reminder salaire september septembre soir summer their there titre under
    voiture votre were where whether winter your"""
)
_NO_VERBS = STOP_WORDS["en"] | word_set(
    """today tomorrow tonight yesterday monday tuesday wednesday thursday friday saturday sunday
    like love hate need want maybe apparently unfortunately luckily near during without around"""
)
"""Any other word before "the" or "my" is taken for a verb."""
_SAME_DEED = (
    "send email mail post submit forward deliver ship file transmit hand gone out envoyer partir"
    " expedier poster transmettre deposer rendre livrer soumettre remettre",
    "call phone ring speak talk reach appeler telephoner rappeler joindre parler contacter contact",
    "buy get purchase order pick grab acheter commander prendre racheter",
    "pick collect fetch get recuperer chercher retirer",
    "pay settle transfer wire payer regler virer",
    "book reserve schedule make arrange reserver prendre fixer",
    "read review proofread check relire lire verifier revoir reviser",
    "write draft prepare make ecrire rediger preparer",
    "fix repair mend reparer corriger",
    "reply answer respond repondre",
    "return bring drop take rendre rapporter ramener deposer renvoyer retourner",
    "clean tidy wash nettoyer ranger laver",
    "chase follow nudge relancer",
    "meet see voir rencontrer",
    "renew renouveler refaire",
    "get obtain receive collect obtenir recevoir recuperer",
    "choose pick select decide choisir",
    "fill complete submit file remplir declarer",
    "register enrol inscrire",
    "sign signer",
    "print imprimer",
)
_IRREGULAR = """sent send, paid pay, payed pay, bought buy, wrote write, written write, made
make, took take, taken take, fed feed, met meet, got get, gotten get, rang ring,
spoke speak, spoken speak, read read, brought bring, gave give, given give, told
tell, sold sell, found find, put put, set set, cut cut, ran run, saw see, seen
see, built build, hung hang, swept sweep, threw throw, thrown throw, chose
choose, chosen choose, drew draw, drawn draw, went go, left leave, proofread
proofread, pris prendre, prise prendre, ecrit ecrire, ecrite ecrire, lu lire,
lue lire, relu relire, relue relire, repondu repondre, vendu vendre, vu voir,
revu revoir, rendu rendre, rendus rendre, rendue rendre, remis remettre, mis
mettre, transmis transmettre, transmise transmettre, soumis soumettre, parti
partir, partie partir, partis partir, parties partir, sorti sortir, sorties
sortir, rempli remplir, remplie remplir, choisi choisir, joint joindre, refait
refaire, inscrit inscrire, inscrite inscrire, tondu tondre, paye payer, payee
payer, payes payer, payees payer, essaye essayer, balaye balayer, etendu
etendre, etendue etendre, recu recevoir, recue recevoir, obtenu obtenir, prevenu
prevenir, ouvert ouvrir, traduit traduire, peint peindre, lus lire"""
INFINITIVES = dict(entry.split() for entry in _IRREGULAR.split(","))
"""By the past forms that a stem does not lead back from."""


def starts_with_verb(text: str) -> bool:
    """Tell whether a text starts as an order does: an English verb, or a French infinitive."""
    first, _, rest = fold(text).removeprefix("s'").removeprefix("se ").partition(" ")
    if re.match(r"(?:is|was|are|were|has|will|to be|est|va|doit|of|notes)\b|:", rest):
        return False
    is_inflected = first.endswith(("ed", "ing", "s")) or first in INFINITIVES
    has_object = re.match(r"(?:the|my|our|an) [a-z]", rest) and first[:1] == text[:1].lower()
    if has_object and first.isalpha() and not (is_inflected or first in _NO_VERBS):
        return True
    if first in ENGLISH_VERBS or (first.startswith("re") and first[2:] in ENGLISH_VERBS):
        return True
    return first not in NOT_INFINITIVES and bool(
        re.fullmatch(r"[a-z-]{2,}(?:(?<!i)er|[fcdv]ier|ir|[dt]re|ire|ivre)|lire|dire|voir", first)
    )


def is_english_past(word: str) -> bool:
    """Tell whether a word can only be past, or is a French participle that no order looks like."""
    return word in INFINITIVES or (word.endswith("ed") and word not in ("need", "feed", "wed"))


def is_same_deed(one: str, other: str) -> bool:
    """Tell whether two verbs, in any of their forms, may name the same deed."""
    return not _roots(one).isdisjoint(_roots(other)) or not _deeds(one).isdisjoint(_deeds(other))


def is_known_deed(word: str) -> bool:
    """Tell whether a verb is one of those by which something gets done."""
    return bool(_deeds(word))


def _roots(word: str) -> set[str]:
    verb = INFINITIVES.get(word, word)
    # The French stemmer needs the accent of "envoyé", and takes nothing from short verbs.
    french = verb.removesuffix("s").removesuffix("e").removesuffix("e")
    return {verb, *stems(verb), *([f"{french}er"] if french != verb.removesuffix("s") else [])}


def _deeds(word: str) -> set[int]:
    return {number for root in _roots(word) for number in _deeds_by_root().get(root, ())}


@cache
def _deeds_by_root() -> dict[str, list[int]]:
    deeds: dict[str, list[int]] = {}
    for number, verbs in enumerate(_SAME_DEED):
        for root in {root for verb in verbs.split() for root in (verb, *stems(verb))}:
            deeds.setdefault(root, []).append(number)
    return deeds
