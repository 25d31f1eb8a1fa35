"""What Tenu says of sources, in English and French."""

MESSAGES = {
    "sources.title": ("Sources", "Sources"),
    "sources.line_tasks": ("Tasks: {path}", "Tâches : {path}"),
    "sources.line_checklist": ("Checklist: {path}", "Liste : {path}"),
    "sources.role_tasks": ("tasks", "tâches"),
    "sources.role_checklist": ("checklist", "liste"),
    "sources.role_archive": ("archive", "archive"),
    "sources.guessed": ("{role}? ({why})", "{role} ? ({why})"),
    "sources.facts": (
        "{count:open box|open boxes} in {notes:note|notes}, {dated} with a date, last written"
        " {latest:long}",
        "{count:case ouverte|cases ouvertes} dans {notes:note|notes}, {dated} avec une date, "
        "dernier ajout le {latest:long}",
    ),
    "sources.why_archive_name": ("its name says so", "son nom le dit"),
    "sources.why_long_past": (
        "all its dates are over three months past",
        "toutes ses dates ont plus de trois mois",
    ),
    "sources.why_template": ("it looks like a template", "cela ressemble à un modèle"),
    "sources.why_days": (
        "notes of days or meetings: only the last week's boxes count",
        "notes de journées ou de réunions : seules comptent les cases de la semaine passée",
    ),
    "sources.why_to_do": ("it is a to-do list", "c'est une liste de choses à faire"),
    "sources.why_project": ("it belongs to a project", "cela fait partie d'un projet"),
    "sources.why_dated": ("many of its boxes have a date", "beaucoup de ses cases ont une date"),
    "sources.why_list": ("it is named like a list", "c'est nommé comme une liste"),
    "sources.why_undated": ("few of its boxes have a date", "peu de ses cases ont une date"),
    "sources.explained": (
        "Tasks get spare time even with no date. In a checklist, only dated boxes are "
        "planned. In an archive, none is.",
        "Les tâches ont du temps libre même sans date. Dans une liste, seules les cases "
        "datées sont planifiées. Dans une archive, aucune.",
    ),
    "sources.ask": (
        "Enter: as shown · (t)asks · (c)hecklist · (a)rchive · (r)est as shown · (n)ext, no "
        "choice · (b)ack · (q)uit",
        "Entrée : tel quel · (t)âches · (l)iste · (a)rchive · le r(e)ste tel quel · (p)asser"
        " · (r)etour · (q)uitter",
    ),
    "sources.keys": ("t c a r n b q", "t l a e p r q"),
    "sources.how_to_choose": (
        "To choose: tenu sources --tasks PATH, --checklist PATH or --archive PATH. To take "
        "every guess: --confirm",
        "Pour choisir : tenu sources --tasks CHEMIN, --checklist CHEMIN ou --archive CHEMIN. "
        "Pour tout confirmer : --confirm",
    ),
    "sources.none": ("Your notes have no open checkbox.", "Vos notes n'ont aucune case ouverte."),
    "sources.none_given": ("Name a folder or a note.", "Nommez un dossier ou une note."),
    "sources.inside_archive": (
        "{path} is inside the archive {folder}. Change that one first.",
        "{path} est dans l'archive {folder}. Changez d'abord celle-ci.",
    ),
    "sources.chosen": (
        "Sources set in {path}: {counts}.",
        "Sources notées dans {path} : {counts}.",
    ),
    "sources.count_tasks": ("{n} of tasks", "{n} de tâches"),
    "sources.count_checklist": ("{n:checklist|checklists}", "{n:liste|listes}"),
    "sources.count_archive": ("{n:archive|archives}", "{n:archive|archives}"),
    "sources.count_none": ("{n} with no choice", "{n} sans choix"),
    "sources.unreadable": (
        "{path}:{line}: “{value}” is no source. Write “Tasks: PATH” or “Checklist: PATH”.",
        "{path}:{line} : « {value} » n'est pas une source. Écrivez « Tâches : CHEMIN » ou « "
        "Liste : CHEMIN ».",
    ),
}
