"""The wordings of commands, in English and French, as patterns over flattened text."""

from tenu.when.lengths import LENGTH

TASK = r"(?:tasks?|to-? ?dos?|taches?)"
LIST = r"(?:lists?|listes?)"
REMINDER = r"(?:reminders?|alarms?|rappels?|alarmes?|reveils?)"
EVENT = r"(?:meetings?|appointments?|events?|reunions?|rendez[ -]vous|rdv|evenements?)"
CALENDAR = r"(?:calendar|agenda|diary|calendrier)"
MY = r"(?:my|the|our|ma|mes|mon|la|le|les|notre)"
A = r"(?:(?:an?|une?)\s)?(?:(?:new|nouvel(?:le)?|nouveau)\s)?"

ADD = (
    r"(?:add|create|make|put|set(?: up)?|new|schedule|book|(?:r?ajoute|cree|programme"
    r"|regle|planifie"
    r"|fixe|cale|note)[rz]?|mets?|mettre|mettez|inscri(?:s|re))(?:[ -](?:me|moi))?"
)
REMIND = (
    r"(?:remind me|(?:me )?rappele[rz](?:[ -]moi)|me rappeler|rappelle[ -]moi|fais[ -]moi penser)"
)
REMEMBER_TO = r"(?:remember(?= to )|pense[rz]?(?= a )|n'oublie[z]? pas(?= de | d'))"
WAKE = r"(?:wake me(?: up)?|reveille[z]?[ -]moi|me reveiller)"
INTO = r"(?:to|in|into|on|onto|a|au|dans|sur)"
IN_LIST = (
    rf"{INTO} {MY} (?:liste (?:de |des |d')(?!{TASK}|choses)(?P<liste>[\w-]+)"
    rf"|(?:{TASK} )?{LIST}(?: (?:des? {TASK}|de choses a faire))?|{TASK}|(?P<list>[\w-]+) list)"
)
IN_CALENDAR = rf"{INTO} (?:{MY} |l')?{CALENDAR}"
QUESTION = (
    r"(?:what|when|where|who|whom|why|how|which|if|whether|ce qu\w*|quand|ou|qui|pourquoi|comment"
    r"|combien|quel(?:le)?s?|qu'est|est-ce|si)\b"
)
SHOW = (
    r"(?:show|list|display|give|tell|read|check|what(?:'s| is| are)?|which|do i have|have i got"
    r"|(?:montre|affiche|liste|donne|verifie)[rz]?|dis|lis|quel(?:le)?s? (?:sont|est)|quel(?:le)?s"
    r"|qu'est-ce qu(?:e j'ai|'il y a)|qu'y a-t-il|qu'ai-je|ai-je"
    r"|est-ce que j'ai)(?:[ -](?:me|moi))?"
)

DONE = (
    r"(?:mark|set|marque[rz]?) (?P<target>.+) (?:as |comme )?"
    r"(?:done|complete|completed|finished|faite?|terminee?|finie?)",
    r"(?:complete|finish|done(?: with)?:?|tick(?: off)?|(?:check|cross) off|coche[rz]?|termine[rz]?"
    r"|i(?:'ve| have)?(?: just)? (?:finished|completed)|j'ai (?:fini"
    r"|termine)(?: de)?) (?P<target>.+)",
    r"(?:tick|check|cross) (?P<target>.+) off",
)
PARTICIPLES = {
    "sent": "send",
    "paid": "pay",
    "bought": "buy",
    "wrote": "write",
    "written": "write",
    "made": "make",
    "took": "take",
    "taken": "take",
    "fed": "feed",
    "met": "meet",
    "pris": "prendre",
    "ecrit": "ecrire",
    "lu": "lire",
    "relu": "relire",
    "paye": "payer",
    "essaye": "essayer",
    "balaye": "balayer",
    "repondu": "repondre",
    "vendu": "vendre",
    "vu": "voir",
    "rendu": "rendre",
}
REPORTED = (
    r"(?:i(?:'ve| have)?|j'ai)(?: just| already| deja| bien)?"
    rf" (?P<verb>\w+ed|(?<=j'ai )\w+[ei]|(?<=deja |bien )\w+[ei]|{'|'.join(PARTICIPLES)})"
    r" (?P<what>.+)"
)
DROP = (
    r"(?:cancel|drop|abandonne[rz]?|annule[rz]?|(?P<deleting>delete|remove|erase|clear"
    r"|(?:supprime|efface|enleve|retire)[rz]?)) (?P<target>.+)",
)
MOVE = (
    r"(?:move|push(?: back)?|shift|postpone|reschedule|defer|snooze"
    r"|(?:deplace|decale|reporte|repousse|avance|replanifie)[rz]?)[ -](?P<target>.+)",
)
RENAME = (r"(?:rename|renomme[rz]?) (?P<target>.+?) (?:to|as|en) (?P<title>.+)",)
ESTIMATE = (
    rf"(?P<target>.+) (?:will take|should take|prendra|va prendre|devrait prendre)"
    rf" (?:about |environ )?(?P<length>{LENGTH})",
)
PRIORITISE = (
    r"(?:make|set|mark) (?P<target>.+?) (?:as |to )?(?P<priority>high|medium|low) priority",
    r"(?:mets|mettre|passe[rz]?) (?P<target>.+?) en priorite (?P<priority>haute|moyenne|basse)",
)

REMEMBER_IN = r"(?:(?:the|my|la|ma) )?"
_SECTION = rf"{REMEMBER_IN}(?:section (?P<section>.+?)|(?P<section_en>.+?) section)"
_NOTE = rf"{REMEMBER_IN}(?:note (?P<note>[^:]+?)|(?P<note_en>[^:]+?)(?: note)?)"
_SECTION_OF = rf"{_SECTION} (?:of|in|de|dans) {_NOTE}"
APPEND = (
    rf"(?:add|append|ajoute[rz]?) {INTO} {_SECTION_OF} ?: (?P<text>.+)",
    rf"(?:add|append|ajoute[rz]?) (?P<text>.+) {INTO} {_SECTION_OF}",
    rf"(?:add|append|ajoute[rz]?) {INTO} {REMEMBER_IN}note (?P<note>[^:]+?) ?: (?P<text>.+)",
    rf"(?:add|append|ajoute[rz]?) (?P<text>.+) {INTO} {REMEMBER_IN}"
    r"(?:note (?P<note>.+)|(?P<note_en>.+) note)",
)
REPLACE = (rf"(?:replace|remplace[rz]?) {_SECTION_OF}(?: (?:with|by|par) ?:?| ?:) (?P<text>.+)",)
NEW_NOTE = (
    rf"(?:create|make|write|take|new|cree[rz]?|ecris|prends|nouvelle) {A}note"
    r"(?: (?:called|named|titled|about|appelee|intitulee|nommee|sur))?"
    r"(?: (?P<title>[^:]+?))?(?:(?: ?:| saying| that says| qui dit| disant)\s(?P<text>.+))?",
)
REWRITE = (
    r"(?:rewrite|reecris|reecrire|reformule[rz]?)(?: this| ceci| ce texte)?"
    r"(?: (?:with|using|as|avec|selon) (?:(?:the|my|le|mon) )?(?:template |modele )?"
    r"(?P<template>[^:]+?)(?: template)?)? ?:\s(?P<text>.+)",
)
NOTE_THAT = (
    r"note[rz]?(?: down| bien)? (?:that |que |qu')"
    r"(?!je dois|il faut|i (?:need|have to|must))(?P<fact>.+)"
)
FORGET = (r"(?:forget (?:that|about)|oublie[rz]? (?:que|qu')) ?(?P<fact>.+)",)

ONLY = (
    r"(?:i(?:'ve)? (?:only|just) (?:have|got)|i have only|je n'ai (?:plus )?que|j'ai seulement"
    r"|il (?:ne )?me reste(?: que| seulement)?) (?P<length>.+?)"
    r"(?: (?:left|today|aujourd'hui|this afternoon|cet apres-midi|ce matin|devant moi))*",
)
MAKE_PLAN = (
    r"/plan(?:jour)?(?: .+)?|(?:re)?plan (?:my day|the day|today|tomorrow"
    r"|the rest of .*day)(?: .+)?"
    r"|(?:(?:re)?planifie|organise)[rz]? (?:ma journee|la journee|demain|le reste de .*journee).*"
    r"|replan|replanifie[rz]?"
)
CLOSE_DAY = r"(?:close|end) (?:the|my) day|(?:cloture[rz]?|clore|clos|ferme[rz]?) (?:la|ma) journee"
ASK_WHY = (
    r"why (?:is|isn't|is not) (?P<target>.+?)(?: not)? (?:(?:in|on) \S+ plan|planned)(?: today)?",
    r"pourquoi (?P<target>.+?) (?:n')?est(?:-(?:il|elle))?(?: pas)? "
    r"(?:(?:dans \w+|au) plan|planifiee?)",
)
ASK_WAITING = (
    r"(?:what|who) am i waiting (?:for|on)|(?:qu'est-ce que j'attends|qu'attends-je|j'attends quoi)"
)
ASK_DAY = (
    r"(?:what(?:'s| is)? (?:do i have|have i got|(?:on )?my plan|the plan|on|planned)"
    r"|what should i do"
    r"|(?:show(?: me)? )?my (?:plan|day))(?: (?:to do|on|planned|for))*(?: today| now| next)"
    r"|(?:show(?: me)?|what's|what is) my (?:plan|day)"
    r"|(?:qu'est-ce que j'ai|qu'ai-je|j'ai quoi|que dois-je faire|quel est (?:mon"
    r"|le) (?:plan|programme))"
    r"(?: (?:a faire|de prevu|prevu|pour))* (?:aujourd'hui|maintenant|du jour)"
)
ASK_OTHER_DAY = (
    r"(?:what(?:'s| is)? (?:do i have|have i got|on|planned)|qu'est-ce que j'ai|qu'ai-je|j'ai quoi"
    rf"|{REMIND} (?:what i have|ce que j'ai))"
    r"(?: (?:to do|planned|for|a faire|de prevu|prevu|pour))* (?P<when>.+)"
)
ASK_FACT = (
    rf"(?:{REMIND} )?(?:(?:what|where|who)(?:'s| is| are)|(?:quel(?:le)?s?|ou|qui) (?:est|sont)"
    r"|c'est quoi) (?:my|our|mon|ma|mes|notre|nos) .+",
    rf"{REMIND} (?:where|who|why|how|what|ou|qui|pourquoi|comment|combien|quel(?:le)?s?)\b.*",
    r"comment (?:je m'appelle|est-ce que je m'appelle)|who am i",
)
OF_THE_DAY = (
    rf"{TASK}|{LIST}|{REMINDER}|{EVENT}|{CALENDAR}|plans?|planning|programme|schedule|day|journee"
    r"|next|prochaine?s?|priorit\w+|deadlines?|echeances?|briefing|emploi du temps|due|do|faire"
)
HELP = r"/?(?:help|aide)(?:[ -](?:me|moi))?|what can you do|que (?:sais|peux)[ -]tu faire"
UNDO = (
    r"undo(?: that| it| this| the last \w+)?|defai(?:s|re|tes)(?: ca|[ -]le)?|reviens en arriere"
    r"|annule[rz]? (?:la derniere (?:action|modification)|ce que tu viens de faire)"
)
CORRECTION = (
    r"(?:(?:yes|ok|okay|no|but|actually|rather|sorry|wait|make (?:it|that)|i meant|oui|non|mais"
    r"|en fait|finalement|plutot|pardon|mets[ -]l[ea])\b[ ,]*)+"
    r"(?P<when>.+?)(?: instead| plutot)?[ .!]*",
    r"(?P<when>.+) (?:instead|plutot|finalement)[ .!]*",
)
NEITHER = (
    r"(?:neither|none)(?: one| of (?:them|these|those))?|aucune?(?: des deux)?"
    r"|ni l'une? ni l'autre"
)
NEGATION = (
    r"not|no|never|cannot|\w+n't|except|other than|anything but|any \w+ but|impossible"
    r"|pas|non|ne|jamais|sauf|autre que"
)
SEARCH_WEB = (
    r"(?:/web|(?:search|look up|check) (?:on )?(?:the )?(?:web|internet|online)(?: for)?|web search"
    r"|(?:re)?cherche[rz]? (?:sur (?:le web|internet)|en ligne)) ?:? ?(?P<query>.*)",
    r"(?:search(?: for)?|look up|(?:re)?cherche[rz]?) (?P<query>.+)"
    r" (?:online|on the (?:web|internet)|sur (?:le web|internet)|en ligne)",
)
SHELL = (
    r"(?:!|\$ |/shell |(?:run|execute|lance[rz]?) (?:the command|la commande) ?:? )(?P<command>.+)",
    r"(?:run|execute[rz]?|lance[rz]?) (?P<command>`.+`)",
)
YES = (
    r"(?:(?:yes|yep|yeah|y|ok|okay|sure|do it|go ahead|approve|oui|ouais|d'accord|vas-y|fais-le"
    r"|valide|please|merci)[ ,.!]*)+"
)
NO = (
    r"(?:(?:no|nope|n|cancel|never mind|don't|non|annule|laisse tomber|thanks|thank you"
    rf"|merci|{NEITHER})[ ,.!]*)+"
)

ASK_DONE = (
    r"(?:what (?:did|have) i (?:do|done|get done|got done|finish(?:ed)?|completed?)"
    r"|qu'est[- ]ce que j'ai (?:fait|fini|termine)|qu'ai-je (?:fait|fini|termine))"
    r"(?: (?P<when>.+))?"
)
WEEKLY = r"week|semaine|weekly|hebdo\w*"
STOP_JOB = (
    r"(?:cancel|stop|delete|remove|disable|turn off|(?:annule|arrete|supprime|desactive)[rz]?)"
)
CHANGE_JOB = (
    r"(?:move|change|set|reschedule|turn on|enable|(?:deplace|decale|change|regle|reactive)[rz]?)"
)
_JOB = (
    r"(?:(?:daily |weekly )?briefings?|(?:morning|daily) (?:plan|proposal)|weekly review"
    r"|deadline alerts?|calendars job|mise a jour des calendriers"
    r"|(?:plan|proposition) du matin|revue hebdo\w*|alertes? d'echeances?|consolidation|pruning)"
)
ADD_JOB = r"(?:schedule|add|set up|book|(?:programme|planifie|ajoute)[rz]?)"
RUN_JOB = r"(?:run|lance[rz]?)"
JOB_ORDER = (
    rf"(?:{STOP_JOB}|{CHANGE_JOB}|{ADD_JOB}|{RUN_JOB}) (?:(?:{MY}|an?|une?|\w+'s) |l')?"
    rf"(?P<jobs>{_JOB}\b.*)"
)
PLAN_ORDER = rf"{CHANGE_JOB} {MY} (?P<jobs>plan\b.+)"
JOBS = (rf"(?:{SHOW} )?(?:{MY} )?(?:scheduled jobs|jobs|travaux (?:programmes|planifies))",)
RESUME = (
    r"(?:resume|go on with|reprends|reprendre|reprenez)(?: (?:the|le))?(?: step plan"
    r"| plan(?: d'etapes)?)?(?: (?P<name>.+))?",
)
STEP_PLAN = (
    r"(?:plan|planifie[rz]?) (?:the |my |our |le |la |mon |notre |l')(?!day|journee"
    r"|week|semaine).+",
    r"(?:prepare[rz]?|organi[sz]e[rz]?) (?:the |my |our |le |la |mon |notre |l')(?!day|journee).+",
    r"(?:(?:make|create) a )?step plan\b.+|break (?:down .+|.+ into steps)"
    r"|decoupe[rz]? .+ en etapes",
)

_TIMER = r"(?:(?:the|my|a|le|mon|un) )?(?:timer|stopwatch|chrono(?:metre)?|minuteur)"
_LENGTH = rf"(?:about |environ )?(?P<length>{LENGTH})"
_EARLIER = r"(?:(?P<when>yesterday|today|hier|aujourd'hui),? )?"
START_TIMER = (
    rf"(?:start|(?:lance|demarre)[rz]?) {_TIMER} (?:on|for|of|sur|pour|de|du) (?P<target>.+)",
    r"(?:/timer|/chrono|start timing|start tracking|chronometre[rz]?) (?!stop$)(?P<target>.+)",
)
STOP_TIMER = (
    rf"(?:(?:stop|end|pause|(?:arrete|stoppe|coupe)[rz]?) {_TIMER}|stop timing|/(?:timer|chrono)"
    rf" stop)(?:[ ,:]+(?:(?:at|after|it took|i worked|a|apres|j'ai travaille) )?{_LENGTH})?",
)
CORRECT_TIMER = (rf"(?:correct|corrige[rz]?) {_TIMER}(?: to| a| ?:)? {_LENGTH}",)
ASK_TIMER = (
    rf"/?(?:{SHOW} )?{_TIMER}|is {_TIMER} (?:still )?(?:running|on)|what am i timing"
    rf"|how long has {_TIMER} been running|ou en est {_TIMER}"
    rf"|(?:est-ce qu(?:e |'))?{_TIMER} tourne(?:-t-il)?(?: encore)?",
)
SPENT = (
    rf"{_EARLIER}(?:i(?:'ve| have)?(?: just)? (?:spent|worked(?: for)?)|spent|log|record"
    rf"|j'ai (?:passe|travaille|bosse)|(?:note|enregistre)[rz]?) {_LENGTH}"
    r" (?:on|for|sur|a|pour) (?P<target>.+)",
    rf"{_EARLIER}(?:i(?:'ve| have)? worked on|j'ai (?:travaille|bosse) sur) (?P<target>.+)"
    rf" (?:for|pendant) {_LENGTH}",
    rf"{_EARLIER}(?P<target>.+?) (?:took(?: me)?|(?:m')?a pris) {_LENGTH}",
)
TIME_LEFT = (
    rf"(?:there(?:'s| is| are) |i have )?{_LENGTH} left (?:on|for|of) (?P<target>.+)",
    rf"(?P<target>.+) (?:has|needs) {_LENGTH} (?:left|more|to go)",
    rf"il (?:me )?reste {_LENGTH} (?:sur|pour) (?P<target>.+)",
)
ASK_TIME_SPENT = (
    r"(?:how (?:much time|long|many hours) (?:did|have) i (?:spen[dt]|work(?:ed)?)"
    r"|where did my time go|combien (?:de temps|d'heures) (?:ai-je|j'ai|est-ce que j'ai)"
    rf" (?:passe|travaille)|(?:{SHOW} )?(?:{MY} )?(?:time ?sheet|feuille de temps)|/time|/temps)"
    r"(?: (?P<rest>.+))?",
)
