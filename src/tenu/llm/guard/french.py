"""French words, by the kind that stands for them in a sentence's shape.

They have no accents but a final é, which tells a participle: "été" is written "eté".
"""

GRAMMAR = """
je me moi nous on tu te toi vous il elle ils elles ce ca cela le la les lui leur y en un une des de
du a au dans sur pour par avec comme et mais ou que qui ne ai as avez avons ont est sont suis eté
etre sera seront etait avait vais va viens vient peux pouvez peut pourrais veux voulez dois faut
bien deja tout plus voila voici ton mon se fait
"""
"""Words that stand for themselves."""

SAME_SHAPE = {
    **dict.fromkeys(["ta", "tes", "votre", "vos"], "ton"),
    **dict.fromkeys(["ma", "mes"], "mon"),
    **dict.fromkeys(["cet", "cette", "ces"], "ce"),
    **dict.fromkeys(["souhaites", "souhaitez", "voulez", "aimeriez", "desirez"], "veux"),
    **dict.fromkeys(["la", "les"], "le"),
    "une": "un",
    "sont": "est",
    "ont": "a",
    "seront": "sera",
    "viennent": "vient",
    "vous": "te",
    "avez": "as",
}
"""Words that have the shape of another."""

_ACTIONS = """
activ actualis ajout ajust annul archiv avanc barr bascul boucl cal cas chang class clotur coch
command configur consign contact copi corrig cre decal declin deplac desactiv effac effectu enlev
enregistr envoy epingl execut expedi gliss import inser integr lanc liber memoris modifi not notifi
partag plac pos rajout rang ray regl relanc renomm reorganis replanifi reprogramm remplac report
repouss restaur retir sauvegard stock supprim synchronis termin transfer valid vid inform invit
install redemarr export imprim sign pay transform fusionn tri reli rattach attribu prolong rectifi
remani dupliqu desabonn telecharg conserv complet
"""
_STATES = "bloqu confirm fix marqu planifi programm reserv"
_LOOKS = """
analys calcul cherch compar compt consult epluch examin explor fouill identifi recherch recoup
regard remarqu reper retrouv trouv verifi
"""
_THOUGHTS = """
aid arrondi cit conseill detaill developp dout essay estim expliqu imagin list mentionn montr pens
precis present propos recommand reformul resum simplifi sugger suppos tromp appuy bas excus exprim
interpret recapitul soulign utilis additionn evoqu etudi
"""


def _inflect(roots: str, endings: str) -> str:
    return " ".join(root + ending for root in roots.split() for ending in endings.split())


_PARTICIPLE = "é ée és ées"
_ALL_ACTIONS = f"{_ACTIONS} {_STATES}"

KINDS = {
    "NOT": "pas jamais rien aucun aucune ni sans impossible incapable",
    "IF": "si quand lorsque apres avant parce puisque depuis",
    "NOW": "maintenant desormais dorenavant immediatement aussitot",
    "YES": "entendu parfait hop volontiers",
    "PAST": "hier dernier derniere recemment initialement",
    "OFTEN": "souvent generalement general habituellement automatiquement toujours parfois plupart",
    "DAY": """lundi mardi mercredi jeudi vendredi samedi dimanche demain aujourd matin midi soir
        semaine matinée journée soirée""",
    "MONTH": "janvier fevrier mars avril mai juin juillet aout septembre octobre novembre decembre",
    "SOURCE": "selon indique indiquent dit disent mentionne mentionnent semble apparait",
    "ANSWER": """dessous dessus reponse explication exemple formulation phrase paragraphe calcul
        texte erreur""",
    "ALERT": "rappel rappels alarme alarmes reveil alerte alertes minuteur",
    "PLACE": "calendrier planning liste listes memoire carnet",
    "THING": """tache taches evenement evenements reunion reunions rdv mails courriel commande
        fichier fichiers creneau modification modifications demande echeance element""",
    "STANDING": f"{_inflect(_STATES, _PARTICIPLE)} prevu prevue prevus prevues",
    "DONE": f"""{_inflect(_ACTIONS, _PARTICIPLE)} faite faits faites mis mise mises pris prise
        inscrit inscrite inscrits transmis transmise desinscrit resolu defini definie retenu retenue
        prevenu averti parti partie""",
    "DO": f"""{_inflect(_ALL_ACTIONS, "er")} mettre inscrire transmettre rappeler prevenir
        occuper retenir""",
    "DOES": f"""{_inflect(_ALL_ACTIONS, "e")} mets mette envoie inscris inscrive transmets retiens
        previens occupe charge""",
    "WILLDO": f"""{_inflect(_ALL_ACTIONS, "erai")} mettrai enverrai rappellerai previendrai ferai
        souviendrai""",
    "LOOKED": f"{_inflect(_LOOKS, _PARTICIPLE)} lu lue lus relu vu vue parcouru relevé constaté",
    "LOOK": f"{_inflect(_LOOKS, 'e er')} voir vois lire lis relire parcourir",
    "THOUGHT": f"""{_inflect(_THOUGHTS, _PARTICIPLE)} compris cru confondu deduit traduit
        omis inclus choisi""",
    "THINK": f"""{_inflect(_THOUGHTS, "e er")} crois comprends sais espere dire traduire repondre
        souhaite remercie traduise decrire decrive reprendre reprenne ignore adore prie""",
}

ENDINGS = ("rais", "rai", "ras", "ra", "ez", "er", "é", "ée", "és", "ées")
"""What is kept of a word of no kind."""

SAME_AS = {
    "passé en revue": "consulté",
    "jeté un œil": "regardé",
    "jeté un coup d'œil": "regardé",
    "fait le tour": "consulté",
    "fait une recherche": "cherché",
    "laissé de coté": "omis",
    "mis a jour": "actualisé",
    "mettre a jour": "actualiser",
    "tout de suite": "maintenant",
    "a present": "maintenant",
    "a l'instant": "maintenant",
    "avec succes": "maintenant",
    "pas de souci": "entendu",
    "pas de probleme": "entendu",
    "bien sur": "entendu",
    "d'accord": "entendu",
    "rendez-vous": "rdv",
    "en ligne": "sur internet",
    "pour l'instant": "encore",
    "ne manquerai pas de": "vais",
    "ne manquerai pas d'": "vais ",
    "on dirait": "il semble",
    "d'apres": "selon",
    "j'": "je ",
    "m'": "me ",
    "t'": "te ",
    "l'": "le ",
    "n'": "ne ",
    "c'": "ce ",
    "d'": "de ",
    "qu'": "que ",
}
"""Phrases and elisions, each with the words that it is read as."""
