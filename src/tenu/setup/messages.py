"""What `tenu doctor` says of each of its checks, and what was taken from each plugin."""

MESSAGES = {
    "doctor.vault": (
        "The vault is {root}, with {n:problem|problems}.",
        "Le coffre est {root}, avec {n:problème|problèmes}.",
    ),
    "doctor.off": (
        "No model is set up. All works without one but search by meaning and written answers."
        " For those, install Ollama.",
        "Aucun modèle n'est configuré. Tout fonctionne sans, sauf la recherche par le sens et les"
        " réponses rédigées. Pour les avoir, installez Ollama.",
    ),
    "doctor.reachable": (
        "The model server at {url} answers.",
        "Le serveur de modèles {url} répond.",
    ),
    "doctor.unreachable": (
        "The model server at {url} does not answer.",
        "Le serveur de modèles {url} ne répond pas.",
    ),
    "doctor.elsewhere": (
        "{name} is not on this machine, so it is sent nothing until you allow it.",
        "{name} n'est pas sur cette machine : rien ne lui est envoyé sans votre accord.",
    ),
    "doctor.model": ("It has {model}.", "Il a {model}."),
    "doctor.model_missing": (
        "It lacks {model}. It has: {others}",
        "Il lui manque {model}. Il a : {others}",
    ),
    "doctor.chat": ("{model} answers.", "{model} répond."),
    "doctor.chat_fails": (
        "{model} failed a short chat. {cause}",
        "{model} a échoué à un court échange. {cause}",
    ),
    "doctor.tools": ("{model} can use tools.", "{model} sait utiliser des outils."),
    "doctor.no_tools": (
        "{model} cannot use tools. It still answers questions.",
        "{model} ne peut pas utiliser d'outils. Il répond tout de même aux questions.",
    ),
    "doctor.tools_unused": (
        "{model} accepts tools, but called none when asked to. It still answers questions.",
        "{model} accepte les outils, mais n'en a appelé aucun à l'essai. Il répond tout de même aux"
        " questions.",
    ),
    "doctor.tokens": (
        "Today took {spent} tokens of {budget}.",
        "Aujourd'hui : {spent} jetons sur {budget}.",
    ),
    "doctor.search": (
        "Search has {passages:passage|passages}. Left to do: {notes_to_read:note|notes},"
        " {vectors_to_make:vector|vectors}.",
        "La recherche a {passages:passage|passages}. Reste à traiter : {notes_to_read:note|notes},"
        " {vectors_to_make:vecteur|vecteurs}.",
    ),
    "doctor.state": (
        "The state, with your captures, cards and receipts, is sound.",
        "L'état, avec vos captures, cartes et reçus, est sain.",
    ),
    "doctor.state_damaged": (
        "The state, with your captures, cards and receipts, is damaged.",
        "L'état, avec vos captures, cartes et reçus, est abîmé.",
    ),
    "setup.needs_a_terminal": (
        "The first run asks questions, so it needs a terminal. A script can use tenu sources,"
        " tenu overdue and tenu calendar add.",
        "La mise en route pose des questions : il lui faut un terminal. Un script peut "
        "utiliser tenu sources, tenu overdue et tenu calendar add.",
    ),
    "setup.promise": (
        "Each step can be skipped, and no note of yours changes unless you say so.",
        "Chaque étape peut être passée, et aucune de vos notes ne change sans votre accord.",
    ),
    "setup.step_sources": ("Where your real tasks are", "Où sont vos vraies tâches"),
    "setup.step_overdue": ("What is long overdue", "Ce qui est très en retard"),
    "setup.step_hours": ("Your working hours", "Vos heures de travail"),
    "setup.step_calendar": ("Your calendar", "Votre calendrier"),
    "setup.step_plan": ("Your week", "Votre semaine"),
    "setup.day": (
        "{day} {hours}, up to {minutes:duration} of work",
        "{day} {hours}, jusqu'à {minutes:duration} de travail",
    ),
    "setup.ask_hours": (
        "Other hours, such as “9-17; Fri 9-13”, or Enter",
        "D'autres heures, comme « 9h-17h ; ven 9h-13h », ou Entrée",
    ),
    "setup.ask_capacity": (
        "Another load, such as “5h; Sat 0h; Sun 0h”, or Enter",
        "Une autre charge, comme « 5h ; sam 0h ; dim 0h », ou Entrée",
    ),
    "setup.ask_calendar": (
        "The address or the file of an ICS calendar, or Enter",
        "L'adresse ou le fichier d'un calendrier ICS, ou Entrée",
    ),
    "setup.next": (
        "tenu serve opens the app, and tenu setup goes through this again.",
        "tenu serve ouvre l'application, et tenu setup reprend cette mise en route.",
    ),
    "setup.finished": ("The first run is over.", "La mise en route est terminée."),
    "plugins.daily_name": ("Daily notes", "Notes quotidiennes"),
    "plugins.weekly_name": ("Weekly notes", "Notes hebdomadaires"),
    "plugins.excluded": (
        "Excluded files are left out: {names}",
        "Les fichiers exclus sont écartés : {names}",
    ),
    "plugins.templates": ("Templates are left out: {names}", "Les modèles sont écartés : {names}"),
    "plugins.named": ("Named {format}", "Nommées {format}"),
    "plugins.named_in": ("Named {format}, in {folder}", "Nommées {format}, dans {folder}"),
    "plugins.filter": (
        "Only checkboxes with {filter} are tasks, and new tasks carry it",
        "Seules les cases avec {filter} sont des tâches, et les nouvelles le portent",
    ),
    "plugins.filter_replaced": (
        "Its filter {filter} is not followed, as your setting task_tag comes first",
        "Son filtre {filter} n'est pas suivi : votre réglage task_tag passe avant",
    ),
    "plugins.statuses": ("Its statuses: {marks}", "Ses statuts : {marks}"),
    "plugins.open": ("{marks} open", "{marks} à faire"),
    "plugins.doing": ("{marks} in progress", "{marks} en cours"),
    "plugins.blocked": ("{marks} blocked", "{marks} bloquée"),
    "plugins.done": ("{marks} done", "{marks} faite"),
    "plugins.cancelled": ("{marks} cancelled", "{marks} annulée"),
    "plugins.none": ("{marks} not a task", "{marks} pas une tâche"),
    "plugins.dates": ("New dates are written {example}", "Les dates s'écrivent {example}"),
    "plugins.fixed": (
        "A scheduled task that starts with a time is fixed at that time",
        "Une tâche planifiée qui commence par une heure est fixée à cette heure",
    ),
    "plugins.heading": (
        "In daily notes, only the lines under “{heading}” are events",
        "Dans les notes quotidiennes, seules les lignes sous « {heading} » sont des événements",
    ),
    "plugins.minutes": (
        "A line with no end lasts {minutes} min",
        "Une ligne sans heure de fin dure {minutes} min",
    ),
    "plugins.rings": (
        "A task with {example} rings at that time",
        "Une tâche avec {example} sonne à cette heure",
    ),
    "plugins.cards": (
        "A card with {example} is due on that day",
        "Une carte avec {example} est à faire pour ce jour",
    ),
    "plugins.lanes": (
        "Cards in a lane marked complete are done, and the archive is left out",
        "Les cartes d'une liste marquée complète sont faites, et l'archive est écartée",
    ),
}
