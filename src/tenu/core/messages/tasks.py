"""Messages about tasks."""

MESSAGES = {
    "unknown": (
        "No task has the id “{id}”. See: tenu tasks",
        "Aucune tâche n'a l'identifiant « {id} ». Voir : tenu tasks",
    ),
    "ambiguous": (
        "“{id}” fits several tasks, so nothing was done. Name one by its place: {places}",
        "« {id} » désigne plusieurs tâches, rien n'a donc été fait. Nommez-en une par sa"
        " place : {places}",
    ),
    "none_named": ("Name at least one task.", "Nommez au moins une tâche."),
    "closed": (
        "“{title}” is closed. Reopen it first: tenu reopen {id}",
        "« {title} » est close. Rouvrez-la d'abord : tenu reopen {id}",
    ),
    "no_mark": (
        "The marks setting leaves no mark that means “{status}”. Give one that meaning.",
        "Le réglage marks ne laisse aucune marque pour « {status} ». Attribuez-en une.",
    ),
    "no_place": (
        "Nothing can be added to {path} where it would be read. Is a code block or a comment"
        " left open?",
        "Rien ne peut être ajouté à {path} là où ce serait lu. Un bloc de code ou un"
        " commentaire est-il resté ouvert ?",
    ),
    "no_title": (
        "A task needs a title. Say what is to be done.",
        "Une tâche a besoin d'un titre. Dites ce qu'il y a à faire.",
    ),
    "title_too_long": (
        "A task's text is limited to {most} characters.",
        "Le texte d'une tâche est limité à {most} caractères.",
    ),
    "nothing_to_edit": (
        "Say what to change. See: tenu edit --help",
        "Dites ce qu'il faut changer. Voir : tenu edit --help",
    ),
    "time_without_day": (
        "A time needs a due date or a scheduled date.",
        "Une heure demande une échéance ou une date prévue.",
    ),
    "not_a_date": (
        "“{text}” is not a date that Tenu can read. Try “tomorrow”, “friday”, “in 3 days” or"
        " 2026-10-12.",
        "« {text} » n'est pas une date que Tenu sait lire. Essayez « demain », « vendredi »,"
        " « dans 3 jours » ou 2026-10-12.",
    ),
    "not_a_length": (
        "“{text}” will not do as a length of time. Try 45m, 1h30 or 4h.",
        "« {text} » ne convient pas comme durée. Essayez 45m, 1h30 ou 4h.",
    ),
    "not_a_due_time": (
        "“{text}” is not a time. Try 14:30 or 2pm.",
        "« {text} » n'est pas une heure. Essayez 14:30 ou 14h30.",
    ),
    "not_a_priority": (
        "“{text}” is not a priority. Try highest, high, medium, low or lowest.",
        "« {text} » n'est pas une priorité. Essayez critique, haute, moyenne, basse ou minimale.",
    ),
    "not_a_energy": (
        "“{text}” is not an energy. Try high or low.",
        "« {text} » n'est pas une énergie. Essayez haute ou basse.",
    ),
    "not_a_repeat": (
        "“{text}” is not a repeat rule that can occur. Try “every week” or “every month on"
        " the last Friday”.",
        "« {text} » n'est pas une récurrence possible. Essayez « chaque semaine » ou « le"
        " dernier vendredi de chaque mois ».",
    ),
    "repeat_over": (
        "“{rule}” has no occurrence left.",
        "« {rule} » n'a plus d'occurrence à venir.",
    ),
    "postponed_to_past": (
        "{day:long} is past. Choose today or a later day.",
        "Le {day:long} est passé. Choisissez aujourd'hui ou plus tard.",
    ),
    "someday_by_place": (
        "The note, or the heading, of {titles} says “someday”. Move the line to bring it back.",
        "La note, ou le titre, de {titles} dit « un jour ». Déplacez la ligne pour la reprendre.",
    ),
    "waiting_by_owner": (
        "{titles} begins with its owner's name. Change its title, or add that name to the"
        " names setting if it is yours.",
        "{titles} commence par le nom de son responsable. Changez son titre, ou ajoutez ce"
        " nom au réglage names si c'est le vôtre.",
    ),
    "unreadable_field": (
        "{path}:{line}: this field cannot be read, and is left as it is: {value}",
        "{path}:{line} : ce champ est illisible, et reste tel quel : {value}",
    ),
    "quoted": ("“{title}”", "« {title} »"),
    "and_more": ("and {n} more", "et {n:autre|autres}"),
    "added": ("Added “{title}” to {path}.", "« {title} » ajoutée à {path}."),
    "added_with": ("Added “{title}” to {path}: {what}.", "« {title} » ajoutée à {path} : {what}."),
    "edited": ("Changed {titles}.", "Modifié : {titles}."),
    "edited_with": ("Changed {titles}: {what}.", "Modifié : {titles} ({what})."),
    "done": ("Done: {titles}.", "Fait : {titles}."),
    "next_on": ("The next one is on {day}.", "La prochaine est le {day:long}."),
    "cancelled": ("Cancelled: {titles}.", "Abandonné : {titles}."),
    "started": ("In progress: {titles}.", "En cours : {titles}."),
    "reopened": ("Reopened: {titles}.", "Rouvert : {titles}."),
    "blocked": ("Blocked: {titles}.", "Bloqué : {titles}."),
    "postponed": ("Postponed to {day}: {titles}.", "Reporté au {day} : {titles}."),
    "brought_forward": ("Brought forward to {day}: {titles}.", "Avancé au {day} : {titles}."),
    "scheduled": ("Scheduled for {day}: {titles}.", "Prévu le {day} : {titles}."),
    "stays_out": (
        "“{title}” stays out of that day's plan for now ({reasons}).",
        "« {title} » reste pour l'instant hors du plan de ce jour ({reasons}).",
    ),
    "held_in_someday": (
        "Nothing was changed: “{title}” is in no plan while its note, its heading or its parent"
        " says “someday”. Move its line first: {source}",
        "Rien n'a changé : « {title} » n'entre dans aucun plan tant que sa note, son titre de"
        " section ou sa tâche parente dit « un jour ». Déplacez d'abord sa ligne : {source}",
    ),
    "held_by_start": (
        "Nothing was changed: “{title}” {reasons}, so it cannot be planned on {day}. Choose a"
        " later day, or change its start date.",
        "Rien n'a changé : « {title} » {reasons}, et ne peut donc être planifiée le {day}."
        " Choisissez un jour plus tard, ou changez sa date de début.",
    ),
    "deadline_moved": ("The deadline moves with it.", "L'échéance suit."),
    "misses_deadline": (
        "That is after the deadline of {titles}, which has not moved.",
        "C'est après l'échéance de {titles}, qui n'a pas bougé.",
    ),
    "shelved": ("Put off to some day: {titles}.", "Remis à un jour : {titles}."),
    "unshelved": ("Brought back: {titles}.", "Repris : {titles}."),
    "waiting": ("Waiting on {name}: {titles}.", "On attend {name} : {titles}."),
    "no_longer_waiting": ("No longer waiting: {titles}.", "Plus en attente : {titles}."),
    "unchanged": (
        "Already so, and left unchanged: {titles}.",
        "Déjà ainsi, donc inchangé : {titles}.",
    ),
    "has_due": ("due {value}", "pour le {value}"),
    "has_due_time": ("at {value}", "à {value}"),
    "has_scheduled": ("scheduled {value}", "prévue le {value}"),
    "has_start": ("not before {value}", "pas avant le {value}"),
    "has_estimate_min": ("{value:duration}", "{value:duration}"),
    "has_context": ("@{value}", "@{value}"),
    "has_project": ("project {value}", "projet {value}"),
    "has_goal": ("goal {value}", "objectif {value}"),
    "energy_high": ("high energy", "énergie haute"),
    "energy_low": ("low energy", "énergie basse"),
    "has_repeat": ("repeats: {value}", "récurrence : {value}"),
    "has_waiting": ("waiting on {value}", "attend {value}"),
    "has_left_min": ("{value:duration} left", "reste {value:duration}"),
    "not_one_day": (
        "“{text}” names several days. Give one day; for days off, give the first and the last.",
        "« {text} » désigne plusieurs jours. Donnez-en un seul ; pour des congés, le premier"
        " puis le dernier.",
    ),
}
