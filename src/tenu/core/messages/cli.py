"""Messages of the command line itself."""

MESSAGES = {
    "needs_extra": (
        "This needs Tenu's {extra} extra. In its clone, run: uv tool install '.[{extra}]'",
        "Il faut l'extra {extra} de Tenu. Dans son clone, lancez : uv tool install '.[{extra}]'",
    ),
    "not_utf8": (
        "An argument is not UTF-8 text. Check your terminal's encoding.",
        "Un argument n'est pas du texte UTF-8. Vérifiez l'encodage du terminal.",
    ),
    "ask_vault": ("Which folder holds your notes?", "Quel dossier contient vos notes ?"),
    "found": (
        "Found {notes:note|notes}, with {tasks:task|tasks}.",
        "Trouvé : {notes:note|notes}, {tasks:tâche|tâches}.",
    ),
    "stopped": ("Stopped.", "Interrompu."),
    "more_problems": (
        "There is more that cannot be read. See: tenu check",
        "D'autres éléments sont illisibles. Voir : tenu check",
    ),
    "no_problems": ("Everything could be read.", "Tout a pu être lu."),
    "reading": ("Reading notes", "Lecture des notes"),
    "indexed": (
        "Read {notes:note|notes}, with {tasks:task|tasks}.",
        "Index refait : {notes:note|notes}, {tasks:tâche|tâches}.",
    ),
    "task_ids": ("id {ids}", "id {ids}"),
    "to_undo": ("to undo: tenu undo {id}", "pour annuler : tenu undo {id}"),
    "task_heads": ("Id||Task|Due|Details|Where", "Id||Tâche|Échéance|Détails|Où"),
    "no_tasks": ("No task fits.", "Aucune tâche ne correspond."),
    "some_of": (
        "{shown} of {total}. Narrow the list, or raise --limit.",
        "{shown} sur {total}. Affinez la liste, ou augmentez --limit.",
    ),
    "dormant_hidden": (
        "Dormant in old notes: {n}. See: tenu tasks --dormant",
        "En sommeil dans d'anciennes notes : {n}. Voir : tenu tasks --dormant",
    ),
    "when_missing": (
        "Say until when, after the ids.",
        "Dites jusqu'à quand, après les identifiants.",
    ),
    "who_missing": ("Say on whom, after the ids.", "Dites de qui, après les identifiants."),
    "demo_morning": (
        "It is late in the day, so this is the plan as it stood at {at}.",
        "Il est tard : voici donc le plan tel qu'il était à {at}.",
    ),
    "demo_next": (
        "Go on with this sample: tenu {flags} tasks",
        "Continuez avec cet exemple : tenu {flags} tasks",
    ),
}
