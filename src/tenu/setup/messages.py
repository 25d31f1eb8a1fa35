"""What `tenu doctor` says of each of its checks."""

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
}
