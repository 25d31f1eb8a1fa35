"""Lead from the French verb of a promise or a request back to its infinitive."""

from functools import cache

from tenu.core.text import fold

_FIRST_GROUP = """
    accepter accompagner acheter actualiser adapter adresser aider ajouter ajuster amener analyser
    animer annoncer annuler appeler apporter archiver arroser assurer avancer bloquer boucler
    briefer cadrer calculer caler centraliser changer chercher chiffrer classer clarifier clôturer
    collecter commander commencer communiquer comparer compiler compléter confirmer consolider
    consulter contacter contrôler convoquer coordonner corriger créer creuser déclarer décaler
    demander démarcher déplacer déployer déposer dessiner développer diffuser donner écouter éditer
    effectuer emmener enregistrer envoyer essayer estimer étudier évaluer expédier expliquer
    exporter facturer fermer filer finaliser fixer formaliser former gérer glisser identifier
    importer imprimer indiquer informer installer intégrer interroger inviter jeter laisser lancer
    libérer lister livrer louer migrer modifier monter montrer négocier nettoyer noter organiser
    parapher parler partager passer payer piloter planifier porter poser poster préciser préparer
    présenter prêter procéder programmer proposer publier ramener ranger rappeler rapporter
    rassembler réaliser recenser rechercher recontacter recruter récupérer rédiger rééditer
    réexpédier regarder régler régulariser relancer relayer relever rembourser remonter remplacer
    rencontrer renouveler renseigner renvoyer réparer repasser répertorier réserver retirer
    retoucher retourner retravailler réviser scanner sélectionner signaler signer solder solliciter
    sonder supprimer synthétiser télécharger téléphoner terminer tester traiter transférer
    travailler trier trouver valider vérifier verser vider virer visiter
"""
_SECOND_GROUP = "approfondir avertir choisir définir établir finir fournir remplir réunir saisir"
# The infinitive, the stem of the future, the participle, then the forms of the present.
_IRREGULAR = """
    conduire conduir conduit conduis conduit conduisez conduise conduisiez
    dire dir dit dis dit dites disons disent dise disiez
    écrire écrir écrit écris écrit écrivez écrivons écrivent écrive écriviez
    émettre émettr émis émets émet émettez émettons émette
    envoyer enverr envoyé
    faire fer fait fais fait faites faisons font fasse fassiez
    inscrire inscrir inscrit inscris inscrit inscrivez inscrivons inscrive inscriviez
    intervenir interviendr intervenu interviens intervient intervenons interviennent
    joindre joindr joint joins joint joignez joigne joigniez
    lire lir lu lis lit lisez lisons lise lisiez
    mettre mettr mis mets met mettez mettons mettent mette mettiez
    obtenir obtiendr obtenu obtiens obtient obtenez obtienne
    ouvrir ouvrir ouvert ouvre ouvrez ouvrons
    prendre prendr pris prends prend prenez prenons prennent prenne preniez
    prévenir préviendr prévenu préviens prévient prévenez prévenons prévienne préveniez
    prévoir prévoir prévu prévois prévoit prévoyez prévoyons prévoie
    produire produir produit produis produit produisez produisons
    recueillir recueiller recueilli recueille recueillez
        réécrire réécrir réécrit réécris réécrit réécrivez
    refaire refer refait refais refait refaites refaisons refasse refassiez
    relire relir relu relis relit relisez relisons relisent relise relisiez
    remettre remettr remis remets remet remettez remettons remettent remette remettiez
    rendre rendr rendu rends rend rendez rendons rendent rende rendiez
    renvoyer renverr renvoyé
    répondre répondr répondu réponds répond répondez répondons réponde répondiez
    reprendre reprendr repris reprends reprend reprenez reprenons reprenne repreniez
    revenir reviendr revenu reviens revient revenez revenons reviennent revienne reveniez
    revoir reverr revu revois revoit revoyez revoyons revoie
    sortir sortir sorti sors sort sortez sortons
    soumettre soumettr soumis soumets soumet soumettez soumettons soumette
    suivre suivr suivi suis suit suivez suivons
    tenir tiendr tenu tiens tient tenez tenons tienne teniez
    traduire traduir traduit traduis traduit traduisez traduisons traduise traduisiez
    transmettre transmettr transmis transmets transmet transmettez transmettons transmettent
    transmettre transmettr transmis transmette transmettiez
    venir viendr venu viens vient venez venons vienne veniez
    voir verr vu vois voit voyez voyons voie
"""
_FUTURE_ENDINGS = ("ai", "as", "a", "ons", "ez", "ont")
_NOT_AN_ACTION = {"suis"}


def infinitive_of(word: str) -> str | None:
    """Return the infinitive of an action in the present, the future or the imperative."""
    folded = fold(word)
    if known := _forms().get(folded):
        return known
    for ending in _FUTURE_ENDINGS:
        if folded.endswith(f"er{ending}") and len(folded) > len(ending) + 5:
            return word[: -len(ending)].lower()
        if folded.endswith((f"mettr{ending}", f"endr{ending}")) and "iendr" not in folded:
            return word[: -len(ending)].lower() + "e"
    return None


def is_future(word: str) -> bool:
    """Tell whether a word is an action in the future tense."""
    folded = fold(word)
    looks_future = folded.endswith(tuple(f"r{ending}" for ending in _FUTURE_ENDINGS))
    infinitive = fold(infinitive_of(word) or "")
    is_present = infinitive.endswith(("rer", "rir")) and folded in (
        f"{infinitive[:-2]}{ending}" for ending in ("ez", "ons")
    )
    return looks_future and bool(infinitive) and not is_present


def infinitive_of_participle(word: str) -> str | None:
    """Return the infinitive of a past participle, however it agrees."""
    folded = fold(word)
    for form in (folded, folded.removesuffix("s"), folded.removesuffix("s").removesuffix("e")):
        if known := _participles().get(form):
            return known
    return None


@cache
def _forms() -> dict[str, str]:
    forms: dict[str, str] = {}
    for verb in _FIRST_GROUP.split():
        stem = fold(verb)[:-2]
        # "Appelle", "jette" and "envoie" change their stem before a silent e.
        stems = {stem, stem + stem[-1] if stem.endswith(("el", "et")) else stem}
        stems.add(stem[:-1] + "i" if stem.endswith("y") else stem)
        endings = ["e", "es", "ez", "ons", "eons", "ent", "iez"]
        endings += [f"er{ending}" for ending in _FUTURE_ENDINGS]
        forms |= {each + ending: verb for each in stems for ending in endings}
    for verb in _SECOND_GROUP.split():
        present = ("s", "t", "sse", "sses", "ssez", "ssons", "ssent", "ssiez")
        forms |= {fold(verb)[:-1] + ending: verb for ending in present}
        forms |= {fold(verb) + ending: verb for ending in _FUTURE_ENDINGS}
    for verb, future, _, *others in map(str.split, _IRREGULAR.strip().splitlines()):
        forms |= {fold(future) + ending: verb for ending in _FUTURE_ENDINGS}
        forms |= {fold(form) + plural: verb for form in others for plural in {"", _s_after(form)}}
    return {form: verb for form, verb in forms.items() if form not in _NOT_AN_ACTION}


def _s_after(form: str) -> str:
    return "s" if form.endswith("e") else ""


@cache
def _participles() -> dict[str, str]:
    regular = {fold(verb)[:-1]: verb for verb in (*_FIRST_GROUP.split(), *_SECOND_GROUP.split())}
    irregular = map(str.split, _IRREGULAR.strip().splitlines())
    return regular | {fold(participle): verb for verb, _, participle, *_ in irregular}
