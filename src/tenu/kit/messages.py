"""The words that the terminal's commands share."""

MESSAGES = {
    "cli.needs_extra": (
        "This needs Tenu's {extra} extra. In its clone, run: uv tool install '.[{extra}]'",
        "Il faut l'extra {extra} de Tenu. Dans son clone, lancez : uv tool install '.[{extra}]'",
    ),
    "cli.not_utf8": (
        "An argument is not UTF-8 text. Check your terminal's encoding.",
        "Un argument n'est pas du texte UTF-8. Vérifiez l'encodage du terminal.",
    ),
    "cli.ask_vault": ("Which folder holds your notes?", "Quel dossier contient vos notes ?"),
    "cli.found": (
        "Found {notes:note|notes}, with {tasks:task|tasks}.",
        "Trouvé : {notes:note|notes}, {tasks:tâche|tâches}.",
    ),
    "cli.stopped": ("Stopped.", "Interrompu."),
    "cli.more_problems": (
        "There is more that cannot be read. See: tenu check",
        "D'autres éléments sont illisibles. Voir : tenu check",
    ),
    "cli.no_problems": ("Everything could be read.", "Tout a pu être lu."),
    "cli.reading": ("Reading notes", "Lecture des notes"),
    "cli.indexed": (
        "Read {notes:note|notes}, with {tasks:task|tasks}.",
        "Index refait : {notes:note|notes}, {tasks:tâche|tâches}.",
    ),
    "cli.task_ids": ("id {ids}", "id {ids}"),
    "cli.to_undo": ("to undo: tenu undo {id}", "pour annuler : tenu undo {id}"),
    "cli.task_heads": ("Id||Task|Due|Details|Where", "Id||Tâche|Échéance|Détails|Où"),
    "cli.no_tasks": ("No task fits.", "Aucune tâche ne correspond."),
    "cli.some_of": (
        "{shown} of {total}. Narrow the list, or raise --limit.",
        "{shown} sur {total}. Affinez la liste, ou augmentez --limit.",
    ),
    "cli.dormant_hidden": (
        "Dormant in old notes: {n}. See: tenu tasks --dormant",
        "En sommeil dans d'anciennes notes : {n}. Voir : tenu tasks --dormant",
    ),
    "cli.when_missing": (
        "Say until when, after the ids.",
        "Dites jusqu'à quand, après les identifiants.",
    ),
    "cli.who_missing": ("Say on whom, after the ids.", "Dites de qui, après les identifiants."),
    "cli.demo_morning": (
        "It is late in the day, so this is the plan as it stood at {at}.",
        "Il est tard : voici donc le plan tel qu'il était à {at}.",
    ),
    "cli.demo_next": (
        "Go on with this sample: tenu {flags} tasks",
        "Continuez avec cet exemple : tenu {flags} tasks",
    ),
}
