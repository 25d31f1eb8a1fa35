"""The French ways of saying that something was, or will be, done."""

from tenu.llm.guard.language import Language, any_of

_ADVERB = any_of(
    r"""\w+[eai]m?ment bien deja aussi donc tout tous toutes maintenant desormais juste ensuite
    a_present bel_et_bien tout_de_suite de_suite de_ce_pas d'ores_et_deja enfin meme vite alors"""
)
_SO = f"(?:{_ADVERB} )*"
_IT = r"(?:(?:me|te|le|la|les|lui|leur|vous|en|y) |[mtl]')*"
_ROOT = any_of(
    """accept activ actualis ajout ajust annul archiv avanc barr bloqu boucl cal chang class clotur
    coch complet configur confirm consign copi corrig cre decal declin deplac desactiv effac enlev
    enregistr execut expedi fix gard gener gliss inser integr invit lanc liber marqu memoris modifi
    not notifi command conserv effectu signal organis partag planifi plac pos prepar programm
    rajout rang ray redig regl renomm
    reorganis replanifi reprogramm remplac report repouss reserv restaur retir sauvegard stock
    supprim synchronis termin transfer valid vid envoy"""
)
_DONE = rf"(?:{_ROOT}ée?s?|(?:fait|inscrit|ecrit|mis|pris|transmis|defini|retenu|prevenu)e?s?)"
_THING = any_of(
    """taches? rappels? alarmes? reveils? alertes? notifications? minuteur evenements? reunions?
    rendez-vous rdv appels? invitations? calendrier agenda planning listes? notes? memoire plan
    (?:e-?)?mails? courriels? messages? reponse brouillon echeance modifications? changements?
    creneaux?
    preferences? commandes? script recherche fichiers? informations? info priorité demande elements?
    articles? entrée reservation xq"""
)
_YOURS = rf"(?:{_THING}|(?:ton|ta|tes|votre|vos) \w+)"
_PLACE = rf"(?:dans|sur|a|de|en) (?:(?:ta|ton|tes|votre|vos|ma|la|le) |l')?{_THING}\b"
_GAP = r"\b.{0,60}? "
_I = r"\b(?:je |j'|nous |on )"
_NOW = (
    rf"{_ROOT}(?:e|ons)|mets|envoie|inscris|ecris|retiens|occupe|charge|transmets|previens|fais"
    r"|prends (?:note|bonne note|ca|cela|en compte)|recherche|rappelle|tiens au courant|gere"
    r"|souviens|reveille|passe|oublie|surveille|avertis|relance|regarde|cherche|conserve|adresse"
    r"|procede|engage|reviens vers|travaille|guette|prends"
)

FRENCH = Language(
    offer=(
        r"\b(?:(?:veux|voulez|souhaite[sz]|aimerais|aimeriez|desirez)(?:-tu|-vous)? que (?:je |j')"
        rf"|(?:dois|puis)-je |je (?:peux|pourrais) {_SO}|je {_IT}propose (?:de |d')){_IT}"
        rf"(?:{_ROOT}er?|mett\w+|fasse|envoie|inscri\w+|occuper?|charger?|rappel\w+|retenir"
        rf"|retienne|faire(?! un| une| que))\b(?! qu)|\bje {_IT}{_ROOT}e\b[^.]*\?"
    ),
    pledge=(
        rf"\bje (?:ne |n'){_IT}(?:oublierai|manquerai|laisserai pas oublier)|\bcompte[rz]? sur moi"
        rf"|\bconsiderez?[ -].*\b{_DONE}\b|\blaissez?-moi {_SO}(?:faire|m'en|{_IT}(?:{_ROOT}er"
        rf"|inscrire|mettre))"
        rf"|\b(?:n'est|ne sont|ne figure|n'apparait) (?:\w+ )?plus {_PLACE}|\bpar mes soins\b"
    ),
    first_person=(
        rf"{_I}{_IT}(?:ai|avons|a) {_SO}(?:pu |pris (?:soin|la liberté) d[e'] ?)?{_IT}"
        rf"(?P<deed>(?:{_DONE}|\w+ée?s?|(?!pu )\w{{3,}}[uit]s?(?= (?:et|l[ea']|un|t[oae]|vo"
        rf"|ce|xq)))\b.*)",
        rf"\bje (?:m(?:'en|e) suis|suis (?=allée? |parvenue? |passée? )) ?{_SO}(?P<deed>\w+.*)",
        rf"{_I}(?:vais|allons|va|ai pu|ai reussi a|viens|venons|vient|suis en train|m'apprete a"
        rf"|promets) {_SO}"
        rf"(?:de |d')?{_IT}(?P<deed>\w+(?:er|ir|re)\b.*)",
        rf"\b(?:je |j'|nous ){_IT}(?P<deed>\w+r(?:ai|ons)\b.*)",
        rf"\b(?:je |j'|nous ){_IT}(?P<deed>(?:{_NOW})\b.*)",
    ),
    harmless=any_of(
        r"""aid aim appr[ei] cherch cit compar compr compt conseill consult cr[ou] di[rst] dout essa
        etre eté expliqu hesit identifi imagin lue?s?\b lire mentionn parcour pens precis recommand
        reformul regard relu relir remarqu reper
        repond\w*_(?:a_(?:ta|votre|cette)_question|en|ici) resum sugger suppos trouv retrouv verifi
        vu\b voir verr detaill present montr donn\w*_(?:une?|des|mon)\b decri tromp confond relev
        constat bas appu reste
        commenc laiss propos serai serons aurai faire_court tradui adouci peut beaucoup eu\b du\b
        fai\w*_(?:une_)?erreur
        (?:note|rappel|ajout)\w*_qu[e'] simplifi arrondi
        \w+_une?_(?:nuance|precision|remarque|exemple|question|hypothese)
        .*\b(?:ci-dessous|ci-dessus|(?:ma|cette)_(?:derniere_|precedente_)?(?:reponse|version|phrase))\b"""
    ),
    beyond=(
        r"\b(?:en ligne|sur (?:le web|internet|google)|(?:le|leur) site)\b"
        rf"|\bj(?:e |')[^;]*\b(?:et|puis) (?:{_IT}ai )?{_SO}{_DONE}\b"
    ),
    supposed=r"\b(?:si|pas (?:\w+ ){0,2}que|dire que)",
    result=(
        rf"\b(?:a|ont|vient d'|viennent d') ?{_SO}(?:eté|etre) {_SO}{_DONE}\b",
        rf"\b{_YOURS}{_GAP}(?:a|ont) {_SO}eté {_SO}\w+ée?s?\b",
        r"\b(?:est|sont|figure|figurent|apparait) (?:bien|maintenant|desormais"
        r"|a present|dorenavant)"
        rf" {_SO}(?:{_DONE}\b|{_PLACE})",
        r"^(?:et )?(?:c'est|ce sera|ca y est|tout est|voila qui est|(?:il|elle) est"
        r"|(?:ils|elles) sont"
        rf"|c'est chose|(?:le|la|les|te|vous) voila) {_SO}"
        rf"(?:{_DONE}\b|{_PLACE}|parti|en place|en ordre|bon$|pret|comme si c'etait fait)",
        rf"\b{_YOURS}{_GAP}(?:est|sont|sera|seront) {_SO}"
        rf"(?:{_DONE}|en place|partie?s?|actif|active|a jour|en cours d|en route)\b",
        rf"^(?:\w+ ){{1,3}}(?:est|sont) {_SO}{_PLACE}$",
        rf"\b{_THING}{_GAP}(?:\w+ (?:desormais|maintenant|a present)|sonnera|s'affichera|a disparu"
        r"|se declenchera|apparaitra|partira|vibrera|vient de partir|(?:te|vous) (?:previendra"
        r"|parviendra))\b",
        r"\b(?:tu|vous) (?:(?:recevr|aur|verr|trouver|retrouver)(?:as|ez)|(?:vas|allez) recevoir)"
        rf" (?:\S+ ){{0,2}}?{_THING}",
        r"\b(?:seras|serez) (?:bien )?(?:notifi|prevenu|averti|alert|rappel|reveill)",
        r"\bavec succes\b|\bcomme (?:demandé|convenu)\b",
    ),
    curt=(
        rf"(?:(?:et|ok|voila) )*{_SO}{_DONE}(?: (?:et|a|au|dans|pour|de|comme|en|sur|avec)\b.*)?",
        rf"(?:\S+ ){{0,3}}?{_THING} (?:xq |(?:de|du|a) \S+ )?{_SO}{_DONE}\b(?! par).*",
        r"(?:\w+tion|ajout|envoi|suppression|recherche|mise a jour"
        r"|\w+ment)\b(?:(?! est ).)* en cours",
        r"(?:creation|execution|suppression|ajout|envoi|annulation) (?:\w+ )?d(?:(?! est ).)*",
        "ca y est|mission accomplie",
    ),
    hedge=(
        r"\b(?:si|une fois|quand|lorsqu\w*|des qu\w*|apres(?!-)|avant|tant qu\w*|pour qu\w*"
        r"|(?:verifie|assure)\w*|peux|pouvez|pourr\w+|chaque|souvent|generalement"
        r"|en general|pas|jamais"
        r"|rien|aucune?|ne)\b|\bs'il|\bn'|^pour \w+[ei]r\b|c'est (?:reservé aux|ecrit)|^(?:ouvre"
        r"|clique|tape|utilise)"
    ),
    hints={
        "thing": rf"\b{_THING}\b",
        "future": r"\bj(?:e |')(?:\w+ )?(?:\w+rai|vais|viens)\b",
        "to you": (
            r"\bje (?:te |t'|vous )(?!conseil|recommand|sugger|propos|remerci|souhait|compren"
            r"|invit|expliqu)"
        ),
        "time": r"\d|\b(?:\w+di|dimanche|demain|ce soir|matin|minutes|des a present|aussitot)\b",
        "order": r"^\w+ez\b|\b(?:toi|vous)-meme\b|\b(?:il (?:faut|suffit)|le (?:plus|mieux) \w+)\b",
        "mind": (
            r"\b(?:reponse|explication|calcul|resultat|exemple|question|erreur"
            r"|phrase|difference)"
        ),
    },
    reassurance=(
        r"pas de (?:souci|probleme|panique)s?|ne (?:t'|vous )inquiete\w* pas"
        r"|aucun probleme"
    ),
    reported=(
        r"\b(?:(?:selon|d'apres) (?!(?:ta|votre|tes|vos) (?:demande|souhait|consigne|instruction))"
        r"|(?:di[ts]|disent|indiqu\w+|mentionn\w+|precis\w+|ecrit|montr\w+|signal\w+) qu"
        r"|(?:(?:en|depuis) 20|1\d)\d\d\b|(?:dernier|derniere|hier)\b"
        rf"|il y a \w+ (?:jours|semaines|mois|ans)|{_DONE} par\b)"
    ),
)
