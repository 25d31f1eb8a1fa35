"""Messages about the day's plan."""

MESSAGES = {
    "title": ("Plan for {day:long}", "Plan du {day:long}"),
    "proposed": ("Proposed a plan for {day}.", "Plan proposé pour le {day:long}."),
    "past": (
        "No plan was made for {day:long}, and that day is over.",
        "Aucun plan n'a été fait pour le {day:long}, et ce jour est passé.",
    ),
    "status_proposed": ("Proposed", "Proposé"),
    "status_validated": ("Validated", "Validé"),
    "status_in_progress": ("In progress", "En cours"),
    "status_closed": ("Closed", "Clos"),
    "load": (
        "{status}: {planned:duration} of work, for a capacity of {capacity:duration}",
        "{status} : {planned:duration} de travail, pour une capacité de {capacity:duration}",
    ),
    "load_with_events": (
        "{status}: {planned:duration} of work and {events:duration} of events, for a capacity"
        " of {capacity:duration}",
        "{status} : {planned:duration} de travail et {events:duration} d'événements, pour une"
        " capacité de {capacity:duration}",
    ),
    "empty": (
        "No task is planned. Add one: tenu add 'Call the bank tomorrow 2pm'",
        "Aucune tâche n'est planifiée. Ajoutez-en une : tenu add 'Appeler la banque demain 14h'",
    ),
    "lunch": ("Lunch", "Déjeuner"),
    "protected": ("Protected time", "Temps protégé"),
    "left_out": ("Left out", "Laissé de côté"),
    "overloaded": (
        "Overloaded by {minutes:duration}. Proposed:",
        "Surcharge de {minutes:duration}. Proposition :",
    ),
    "deferral": (
        "{id} {title} ({minutes:duration}) → {day}",
        "{id} {title} ({minutes:duration}) → {day}",
    ),
    "deferral_late": (
        "{id} {title} ({minutes:duration}) → {day}, which misses its deadline",
        "{id} {title} ({minutes:duration}) → {day}, après son échéance",
    ),
    "more_deferrals": (
        "and {n:more deferral|more deferrals}",
        "et {n:autre report|autres reports}",
    ),
    "without_room": (
        "for {n:task|tasks}, none of the next 14 days has room: split, shorten or cancel",
        "pour {n:tâche|tâches}, aucun des 14 prochains jours n'a de place : à découper,"
        " réduire ou annuler",
    ),
    "why_in": (
        "In the plan for {day}, at {times}: {reason}.",
        "Dans le plan du {day}, à {times} : {reason}.",
    ),
    "why_out": ("Not in the plan for {day}: {reason}.", "Hors du plan du {day} : {reason}."),
    "why_deferred": ("{day:long} has room for it.", "Il y a de la place le {day:long}."),
    "why_deferred_late": (
        "{day:long} has room for it, but is after its deadline.",
        "Il y a de la place le {day:long}, mais après son échéance.",
    ),
    "note_not_written": (
        "The plan is stored, but {path} was not written: {cause}",
        "Le plan est enregistré, mais {path} n'a pas été écrit : {cause}",
    ),
    "line_kept": (
        "{path}: this line of yours is kept, below the plan: {text}",
        "{path} : cette ligne de votre main est conservée, sous le plan : {text}",
    ),
    "unreadable_rule": (
        "{path}:{line}: “{value}” cannot be read, so it is not followed. Write, for example,"
        " “Capacity: 5h” or “Protected: Tue 14:00-16:00 Gym”.",
        "{path}:{line} : « {value} » est illisible, et n'est pas suivi. Écrivez par exemple «"
        " Capacité : 5h » ou « Protégé : mar 14h-16h Sport ».",
    ),
    "unreadable_setting": (
        "“{value}” will not do for the setting {name}. For example: {example}",
        "« {value} » ne convient pas pour le réglage {name}. Par exemple : {example}",
    ),
    "profile_unread": (
        "{path} cannot be read, so the plan follows the settings alone.",
        "{path} est illisible : le plan ne suit que les réglages.",
    ),
    "ignored": ("{path} now stays out of every plan.", "{path} reste désormais hors de tout plan."),
    "already_ignored": ("{path} was already ignored.", "{path} était déjà ignoré."),
    "no_longer_ignored": ("{path} is no longer ignored.", "{path} n'est plus ignoré."),
    "not_ignored": (
        "“{path}” is not ignored. See: tenu ignore",
        "« {path} » n'est pas ignoré. Voir : tenu ignore",
    ),
    "none_ignored": ("Nothing is ignored.", "Rien n'est ignoré."),
}
