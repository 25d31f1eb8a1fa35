"""Messages about runs."""

MESSAGES = {
    "none": ("Nothing has run yet.", "Rien n'a encore été exécuté."),
    "unknown": (
        "There is no run “{id}”. See: tenu runs",
        "L'exécution « {id} » n'existe pas. Voir : tenu runs",
    ),
    "over": (
        "{id} is over, so there is nothing to cancel.",
        "{id} est terminée : il n'y a rien à annuler.",
    ),
    "line": (
        "{kind}: {status}, {done} of {n:step|steps}",
        "{kind} : {status}, {done} sur {n:étape|étapes}",
    ),
    "status_running": ("running or interrupted", "en cours ou interrompue"),
    "status_waiting": ("waiting for decisions", "en attente de décisions"),
    "status_done": ("done", "terminée"),
    "status_expired": ("cards expired", "cartes expirées"),
    "status_failed": ("failed", "en échec"),
    "status_cancelled": ("cancelled", "annulée"),
}
