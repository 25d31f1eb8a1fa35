"""What is said about the profile note, in English and French."""

MESSAGES = {
    "profile.unreadable_context_hours": (
        "{path}:{line}: “{value}” cannot be read, so it is not followed. Write, for example,"
        " “Hours @home: 18:30-21:00; Sat-Sun 10:00-18:00”.",
        "{path}:{line} : « {value} » est illisible, et n'est pas suivi. Écrivez par exemple «"
        " Horaires @maison : 18h30-21h ; sam-dim 10h-18h ».",
    ),
}
