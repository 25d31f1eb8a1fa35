"""The names of Tenu's own notes, and the words that it writes in them."""

MESSAGES = {
    "tasks_file": ("Tasks.md", "Taches.md"),
    "tasks_title": ("Tasks", "Tâches"),
    "memory_file": ("Memory.md", "Memoire.md"),
    "memory_title": ("Memory", "Mémoire"),
    "schedule_file": ("Schedule.md", "Programme.md"),
    "schedule_title": ("Schedule", "Programme"),
    "steps_folder": ("Step plans", "Plans d'etapes"),
    "profile_file": ("Profile.md", "Profil.md"),
    "profile_title": ("Profile", "Profil"),
    "ignored_title": ("Ignored", "Ignorés"),
    "projects_folder": ("Projects", "Projets"),
    "goals_folder": ("Goals", "Objectifs"),
    "blocked": ("blocked: {reason}", "bloqué : {reason}"),
    "calendar_file": ("Calendar.ics", "Calendrier.ics"),
    "reviews_folder": ("Reviews", "Revues"),
    "time_title": ("Time", "Temps"),
    "days_off": ("Off: {first} to {last}", "Congés : du {first} au {last}"),
    "rule_hours": ("Hours: {phrases}", "Horaires : {phrases}"),
    "rule_capacity": ("Capacity: {phrases}", "Capacité : {phrases}"),
    "private_file": (
        "Private list.md",
        "Liste privee.md",
    ),
    "private_title": (
        "Private list",
        "Liste privée",
    ),
    "private_help": (
        "Folders, notes and headings with these names are kept from agents and remote models, "
        "on every machine. To add one, add a line. To take one off, strike it out with two "
        "tildes on each side; a line that is only deleted comes back.",
        "Les dossiers, notes et titres qui portent ces noms sont cachés aux agents et aux "
        "modèles distants, sur chaque machine. Pour en ajouter un, ajoutez une ligne. Pour en "
        "retirer un, barrez-le de deux tildes de chaque côté ; une ligne seulement effacée "
        "revient.",
    ),
}
