"""Messages about projects and goals."""

MESSAGES = {
    "unknown": (
        "There is no project “{name}”. See: tenu projects",
        "Le projet « {name} » n'existe pas. Voir : tenu projects",
    ),
    "exists": ("“{name}” already exists.", "« {name} » existe déjà."),
    "note_exists": (
        "{path} already exists. Choose another name, or give that note a type in its front matter.",
        "{path} existe déjà. Choisissez un autre nom, ou donnez un type à cette note dans ses"
        " propriétés.",
    ),
    "unfit_name": (
        "“{name}” cannot be a note's name. Keep it short, without / \\ : * ? \" < > | # ^ [ ]"
        " or a dot at either end.",
        '« {name} » ne peut pas nommer une note. Faites court, sans / \\ : * ? " < > | # ^ [ ]'
        " ni point au début ou à la fin.",
    ),
    "added": ("Created the project “{name}” in {path}.", "Projet « {name} » créé dans {path}."),
    "goal_added": ("Created the goal “{name}” in {path}.", "Objectif « {name} » créé dans {path}."),
    "none": (
        "No project yet. Create one: tenu projects add NAME",
        "Aucun projet. Créez-en un : tenu projects add NOM",
    ),
    "no_goals": (
        "No goal yet. Create one: tenu goals add NAME",
        "Aucun objectif. Créez-en un : tenu goals add NOM",
    ),
    "heads": ("Project|Status|Done|Next action", "Projet|État|Fait|Prochaine action"),
    "goal_heads": (
        "Goal|Progress|Horizon|Measure|Projects",
        "Objectif|Progrès|Horizon|Mesure|Projets",
    ),
    "no_next_action": ("no next action", "pas de prochaine action"),
    "status_active": ("active", "actif"),
    "status_paused": ("paused", "en pause"),
    "status_done": ("done", "terminé"),
    "status_archived": ("archived", "archivé"),
}
