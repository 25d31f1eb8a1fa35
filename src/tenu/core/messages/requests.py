"""What a card asks for. `tasks_done` is the request whose receipt would be `tasks.done`."""

MESSAGES = {
    "tasks_added": ("Add “{title}” to {path}.", "Ajouter « {title} » à {path}."),
    "tasks_added_with": (
        "Add “{title}” to {path}: {what}.",
        "Ajouter « {title} » à {path} : {what}.",
    ),
    "tasks_edited": ("Change {titles}.", "Modifier {titles}."),
    "tasks_edited_with": ("Change {titles}: {what}.", "Modifier {titles} ({what})."),
    "tasks_done": ("Mark {titles} as done.", "Terminer {titles}."),
    "tasks_cancelled": ("Cancel {titles}.", "Abandonner {titles}."),
    "tasks_postponed": ("Postpone {titles} to {day}.", "Reporter {titles} au {day}."),
    "tasks_brought_forward": ("Bring {titles} forward to {day}.", "Avancer {titles} au {day}."),
    "tasks_scheduled": ("Schedule {titles} for {day}.", "Prévoir {titles} le {day}."),
    "calendar_event_added": (
        "Add the event “{title}”: {when}.",
        "Ajouter l'événement « {title} » : {when}.",
    ),
    "calendar_event_changed": (
        "Change the event “{title}”: {when}.",
        "Modifier l'événement « {title} » : {when}.",
    ),
    "calendar_event_deleted": (
        "Delete the event “{title}”: {when}.",
        "Supprimer l'événement « {title} » : {when}.",
    ),
    "inbox_note_added": ("Create the note {path}.", "Créer la note {path}."),
    "inbox_added_to_note": ("Add to {path}.", "Ajouter à {path}."),
    "inbox_added_to_section": (
        "Add to “{section}” in {path}.",
        "Ajouter à « {section} », dans {path}.",
    ),
    "inbox_section_replaced": (
        "Replace “{section}” in {path}, which has {n:line|lines}.",
        "Remplacer « {section} » dans {path}, qui a {n:ligne|lignes}.",
    ),
    "memory_remembered": ("Remember in {path}: {text}", "Retenir dans {path} : {text}"),
    "memory_forgotten": ("Forget: {text}", "Oublier : {text}"),
    "plan_closed": (
        "Close {day}, with {undecided:task|tasks} of its plan not done.",
        "Clore le {day}, avec {undecided:tâche non faite|tâches non faites}.",
    ),
    "schedule_added": ("Schedule: {jobs}.", "Programmer : {jobs}."),
    "schedule_changed": ("Set: {jobs}.", "Régler ainsi : {jobs}."),
    "schedule_cancelled": ("Cancel: {jobs}.", "Arrêter : {jobs}."),
}
