"""The fields of tasks, events and requests, and why one is refused."""

MESSAGES = {
    "changed_since": (
        "The field “{field}” was changed meanwhile, so nothing was saved. It is now {now}, and"
        " yours is {yours}.",
        "Le champ « {field} » a changé entre-temps : rien n'est enregistré. Il est à présent"
        " {now}, et le vôtre est {yours}.",
    ),
    "not_as_asked": (
        "Nothing was changed: the field “{field}” of “{title}” would read as {read}, not as"
        " {asked}. Edit it in {source}.",
        "Rien n'a changé : le champ « {field} » de « {title} » se lirait {read}, et non"
        " {asked}. Modifiez-le dans {source}.",
    ),
    "from_note": (
        "Nothing was changed: “{title}” takes its {field} from its note, {path}. Give it another,"
        " or move its line.",
        "Rien n'a changé : le champ « {field} » de « {title} » lui vient de sa note, {path}."
        " Donnez-lui une autre valeur, ou déplacez sa ligne.",
    ),
    "unreadable": (
        "Nothing was changed: Tenu could not read {value} back from the line of “{title}”.",
        "Rien n'a changé : Tenu ne saurait pas relire {value} sur la ligne de « {title} ».",
    ),
    "no_longer_a_task": (
        "Nothing was changed: the line of “{title}” would no longer read as a task.",
        "Rien n'a changé : la ligne de « {title} » ne se lirait plus comme une tâche.",
    ),
    "unknown_parameter": (
        "This route has no parameter “{name}”. It takes: {names}.",
        "Cette route n'a pas de paramètre « {name} ». Elle accepte : {names}.",
    ),
    "no_parameters": (
        "This route takes no parameter, and was given “{name}”.",
        "Cette route n'accepte aucun paramètre, et a reçu « {name} ».",
    ),
    "removed": ("{field} removed", "sans {field}"),
    "empty": ("empty", "vide"),
    "name_title": ("title", "titre"),
    "name_due": ("due date", "échéance"),
    "name_due_time": ("time", "heure"),
    "name_scheduled": ("scheduled date", "date prévue"),
    "name_start": ("start", "début"),
    "name_estimate_min": ("estimate", "estimation"),
    "name_left_min": ("time left", "temps restant"),
    "name_priority": ("priority", "priorité"),
    "name_context": ("context", "contexte"),
    "name_energy": ("energy", "énergie"),
    "name_project": ("project", "projet"),
    "name_goal": ("goal", "objectif"),
    "name_repeat": ("repeat rule", "récurrence"),
    "name_day": ("day", "jour"),
    "name_end": ("end", "fin"),
    "name_last_day": ("last day", "dernier jour"),
}
