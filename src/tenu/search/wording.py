"""Other ways to word the same thing: a question seldom uses the very words of its answer."""

import re
from collections import defaultdict
from functools import cache

from tenu.core.saying import Lang
from tenu.core.stems import stem
from tenu.core.text import fold

# The forms of one word that a stemmer does not bring together. A slash parts English from French.
_FORMS = """
    buy bought, pay paid, go went gone, get got, give gave given, take took taken, make made,
    see saw seen, meet met, say said, tell told, write wrote written, send sent, spend spent,
    lend lent, sell sold, find found, lose lost, leave left, keep kept, bring brought,
    eat ate eaten, drink drank, run ran, swim swam, ride rode, drive drove driven, fly flew flown,
    sleep slept, feel felt, think thought, teach taught, learn learnt, choose chose chosen,
    begin began begun, break broke broken, build built, win won, wear wore worn, speak spoke spoken,
    hear heard, come came, draw drew drawn, grow grew grown, catch caught, fall fell fallen,
    hide hid hidden, hold held, know knew known, sing sang sung, steal stole stolen,
    forget forgot forgotten, become became, throw threw thrown, wake woke, freeze froze frozen,
    die died death dead, child children, person people, tooth teeth, foot feet, woman women,
    man men, mouse mice, decide decision, weigh weight, marry marriage, born birth,
    favourite favorite, colour color, / prendre pris prise prend prends, / mettre mis mise met mets,
    / voir vu vue vois, / lire lu lis, / dire dit dis, / ecrire ecrit ecris,
    / recevoir recu recue recoit, / boire bu, / courir couru, / ouvrir ouvert ouvre,
    / offrir offert offre, / vendre vendu vente, / perdre perdu, / rendre rendu,
    / venir venu venue vient, / devoir dois doivent, / choisir choix, / acheter achat,
    / payer paie paiement, / envoyer envoie envoi, / appeler appelle appel, / decider decision,
    / mourir mort morte deces, / naitre naissance nee, / travail travaux, / apprendre appris,
    / repondre repondu reponse, / peser poids pese, / obtenir obtenu
"""
# Everyday words that often stand for one another. A note may be in the other language.
_KINDRED = """
    cost price pay paid fee charge spent euros eur / cout couter prix payer tarif montant euros,
    rate fee charge / tarif taux tjm facturer, salary wage earn income / salaire gagner revenu,
    invoice bill / facture, quote estimate / devis, revenue turnover income / recettes chiffre,
    deposit upfront advance / acompte caution garantie arrhes, refund reimburse / rembourser,
    discount reduction / remise reduction, rent / loyer, lease tenancy / bail, tax / impot taxe,
    landlord landlady owner / proprietaire proprio bailleur, vat / tva, loan mortgage / pret credit,
    accountant bookkeeper / comptable compta, lawyer solicitor / avocat, bank / banque,
    insurance insurer insure policy / assurance assureur mutuelle, contract agreement / contrat,
    client customer / client, supplier vendor provider / fournisseur prestataire,
    deadline due submit / echeance limite rendre rendu delai, late overdue delay / retard,
    expire expiry renew valid / expirer expiration renouveler valable,
    phone tel telephone mobile cell / tel telephone portable, number num / numero,
    email mail / mail courriel, address street / adresse rue, live address / habiter adresse,
    password pass pwd pw passcode / mdp passe, code pin combination / code digicode,
    login username user / identifiant, wifi network / wifi reseau, hosting host server / hebergeur,
    website site / site, laptop computer pc / ordinateur ordi pc, backup / sauvegarde,
    meeting call mtg / reunion appel, appointment appt / rdv rendez, interview / entretien,
    decide agree choose chose settle / decider choisir retenu convenu,
    recommend suggest advise advice / recommander conseiller conseil suggerer,
    say said tell told mention / dire dit, want ask request / vouloir veut demander,
    start begin began / commencer debut demarrer, end finish / finir fin terminer,
    stop quit / arreter, cancel / annuler resilier, move postpone reschedule / reporter decaler,
    buy bought purchase order / acheter achat commander, book reserve / reserver resa,
    fix repair mend / reparer, replace change swap / remplacer changer, break broke / casser panne,
    problem issue bug trouble / probleme souci bug, borrow lend lent / emprunter preter,
    bring pack take / apporter emporter prendre, keep kept store put / ranger garder,
    exam test midterm final / examen exam partiel controle, grade mark score / note resultat,
    professor prof teacher lecturer tutor teach / professeur prof enseignant,
    supervisor advisor tutor / directeur encadrant tuteur, course class lecture / cours,
    assignment homework essay coursework / devoir dissertation dm, thesis dissertation / memoire,
    room hall / salle amphi, library / bibliotheque bu bibli, university uni / universite fac,
    internship placement / stage, scholarship grant bursary / bourse, chapter ch chap / chapitre,
    worth weight count / coefficient coef compter, define definition mean / definition signifier,
    doctor dr gp doc physician / medecin docteur dr generaliste, dentist dental / dentiste,
    vet veterinarian / veterinaire veto, physio physiotherapist / kine kinesitherapeute,
    therapist psychologist / psy psychologue, medicine medication meds pill / medicament traitement,
    dose dosage mg / dose posologie mg, prescribe prescription / prescrire ordonnance,
    sick ill / malade, hurt pain injury injure ache / douleur blessure blesser,
    allergy allergic / allergie allergique, vaccine jab vaccination / vaccin, weigh kg / poids kg,
    mum mom mother / maman mere, dad father / papa pere, sister / soeur, brother / frere,
    grandma grandmother granny gran nan / mamie, grandpa grandfather grandad / papi papy,
    kid child children son daughter / enfant fils fille, wife husband partner / femme mari,
    friend mate / ami copain copine, flatmate roommate housemate / coloc colocataire,
    neighbour neighbor / voisin, boss manager / chef patron, colleague coworker / collegue,
    birthday bday born / anniversaire anniv, wedding marry / mariage marier, gift present / cadeau,
    flat apartment / appartement appart studio, house home / maison, key / cle clef,
    car vehicle / voiture, bike bicycle cycling / velo, tyre tire / pneu,
    garage mechanic / garagiste, boiler heating / chaudiere chauffage, plumber / plombier,
    bin rubbish trash garbage / poubelle, trip travel holiday vacation / voyage vacances sejour,
    flight plane fly / vol avion, hotel stay hostel airbnb / hotel loger gite dormir,
    ticket / billet, passport / passeport, leave depart departure / partir depart,
    arrive arrival land / arriver arrivee,
    restaurant dinner lunch ate eat / restaurant resto diner dejeuner manger, recipe / recette,
    bake oven cook / cuire cuisson, temperature degrees / temperature degres,
    film movie cinema watch / film cinema, book novel read / livre roman lire, author / auteur,
    song music album / chanson musique, concert gig / concert, photo picture pic / photo,
    run ran jog race / courir footing, gym workout exercise / sport muscu, hike walk / rando balade,
    dog puppy / chien chiot, cat kitten / chaton, pet dog cat / animal chien,
    job work / travail boulot emploi poste, goal aim target objective / objectif but,
    size dimension measure / taille dimension pointure, colour color / couleur,
    font typeface / police, hour hrs / heure horaire, minute min mins / minute min,
    name call / nom appeler prenom,
    like love enjoy favourite favorite prefer / aimer adorer preferer,
    shop store / magasin boutique, subscription membership / abonnement abo,
    maximum max limit / maximum max plafond, launch release live / lancement, idea / idee,
    summary recap / resume bilan
"""
_SIGNS = {"📅": "due", "⏳": "scheduled", "✅": "done"}
_OPENING = 3
_HYPHENATED = re.compile(r"\b([^\W\d_]++)-([^\W\d_]++)")
_LETTERS_AND_DIGITS = re.compile(r"\b(?:([a-z]{2,}+)(\d++)|(\d++)([a-z]{2,}+))\b")

Group = tuple[tuple[str, Lang], ...]


def other_forms(word: str) -> set[str]:
    """Return the stems of a word's irregular forms, such as "bought" for "buying"."""
    return _stems_beside(word, _FORMS)


def kindred_words(word: str) -> set[str]:
    """Return the stems of the words that may stand for this one, such as "fee" for "cost"."""
    return _stems_beside(word, _KINDRED)


def join_hyphenated(text: str) -> dict[str, str]:
    """Return, for each half of a word such as "wi-fi", the word with no hyphen."""
    pairs = _HYPHENATED.findall(fold(text)) if "-" in text else []
    return {half: "".join(pair) for pair in pairs for half in pair}


def other_cuts(text: str) -> list[str]:
    """Return the hidden words of a text: "wifi" in "wi-fi", "kg" in "4kg", "due" in 📅."""
    parts = [part for parts in _LETTERS_AND_DIGITS.findall(text.lower()) for part in parts if part]
    signs = [word for sign, word in _SIGNS.items() if sign in text]
    return [*dict.fromkeys(join_hyphenated(text).values()), *parts, *signs]


def _stems_beside(word: str, table: str) -> set[str]:
    found: set[str] = set()
    for known, lang, group in _by_opening(table).get(word[:_OPENING], ()):
        if stem(word, lang) == stem(known, lang):
            found.update(stem(*each) for each in group)
    return found


@cache
def _by_opening(table: str) -> dict[str, list[tuple[str, Lang, Group]]]:
    """To stem a whole table would take longer than a search, so words are filed by their start."""
    filed = defaultdict(list)
    for entry in table.split(","):
        english, _, french = entry.partition("/")
        group: list[tuple[str, Lang]] = [(word, "en") for word in english.split()]
        group += [(word, "fr") for word in french.split()]
        for word, lang in group:
            filed[word[:_OPENING]].append((word, lang, tuple(group)))
    return filed
