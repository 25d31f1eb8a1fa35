"""Messages of reviews and of the look-ahead."""

MESSAGES = {
    "title_day": ("Review of {day:long}", "Revue du {day:long}"),
    "title_week": ("Review of the week of {day:long}", "Revue de la semaine du {day:long}"),
    "written": ("The review is in {path}.", "La revue est dans {path}."),
    "done": ("Done: {n}", "Fait : {n}"),
    "not_done": ("Not done: {n}", "Pas fait : {n}"),
    "postponed": ("Postponements: {n}", "Reports : {n}"),
    "projects": ("Projects with no next action: {n}", "Projets sans prochaine action : {n}"),
    "goals": ("Goals: {n}", "Objectifs : {n}"),
    "plans": (
        "Plans: {validated} validated, {changed} changed, {ignored} ignored",
        "Plans : {validated:validé|validés}, {changed:modifié|modifiés}, {ignored:ignoré|ignorés}",
    ),
    "task": ("{title} ({days})", "{title} ({days})"),
    "postponed_task": ("{title}, {n:time|times}: {moves}", "{title}, {n} fois : {moves}"),
    "move": ("{origin} → {to} (on {on})", "{origin} → {to} (le {on})"),
    "goal": ("{name}, at {progress}, with: {done}", "{name}, à {progress}, avec : {done}"),
    "goal_still": (
        "{name}, at {progress}, with nothing done for it",
        "{name} : {progress}, aucune tâche terminée",
    ),
    "fate_validated": ("Validated: {days}", "Validés : {days}"),
    "fate_changed": ("Changed: {days}", "Modifiés : {days}"),
    "fate_ignored": ("Ignored: {days}", "Ignorés : {days}"),
    "more": ("and {n} more ({command})", "et {n} de plus ({command})"),
    "day_load": ("{load:duration} of {room:duration}", "{load:duration} sur {room:duration}"),
    "off": ("off", "congé"),
    "no_risk": (
        "Every deadline still to come in these 14 days can be met.",
        "Toutes les échéances à venir dans ces 14 jours sont tenables.",
    ),
    "risks": (
        "{n:deadline|deadlines} cannot be met",
        "{n:échéance intenable|échéances intenables}",
    ),
    "risk": (
        "{title}, due {due}: short by {minutes} min",
        "{title}, pour le {due} : il manque {minutes} min",
    ),
}
