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
}
