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
}
