"""What is said about the profile note, in English and French."""

MESSAGES = {
    "profile.unreadable_context_hours": (
        "{path}:{line}: “{value}” cannot be read, so it is not followed. Write, for example,"
        " “Hours @home: 18:30-21:00; Sat-Sun 10:00-18:00”.",
        "{path}:{line} : « {value} » est illisible, et n'est pas suivi. Écrivez par exemple «"
        " Horaires @maison : 18h30-21h ; sam-dim 10h-18h ».",
    ),
    "profile.unfit_context": (
        "“{name}” will not do as a context. Give a short name, such as @home.",
        "« {name} » ne convient pas comme contexte. Donnez un nom court, comme @maison.",
    ),
    "profile.not_hours": (
        "“{value}” will not do as the hours of {context}. For example: 18:30-21:00; Sat-Sun"
        " 10:00-18:00",
        "« {value} » ne convient pas comme horaires de {context}. Par exemple : 18h30-21h ; sam-dim"
        " 10h-18h",
    ),
    "profile.context_hours": ("Hours {contexts}: {phrases}", "Horaires {contexts} : {phrases}"),
}
