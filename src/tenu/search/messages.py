"""The words of search results and of its index, in English and French."""

MESSAGES = {
    "search.by_words": (
        "Searched by words only. {cause}",
        "Recherche par les mots seulement. {cause}",
    ),
    "search.still_reading": (
        "Your notes are still being read, so some may be missing.",
        "Vos notes sont encore en cours de lecture : il peut en manquer.",
    ),
    "search.vectors_missing": (
        "Some passages have no vector yet, and were searched by words only. The server makes them,"
        " and so does: tenu reindex",
        "Des passages n'ont pas encore de vecteur, et sont cherchés par les mots seulement. Le"
        " serveur les calcule, tout comme : tenu reindex",
    ),
    "search.no_vectors": (
        "Vectors were not made. {cause}",
        "Les vecteurs ne sont pas calculés. {cause}",
    ),
    "search.nothing": ("Nothing was found.", "Rien n'a été trouvé."),
    "search.field.due": ("due {value}", "échéance {value}"),
    "search.field.scheduled": ("scheduled {value}", "prévu {value}"),
    "search.field.start": ("starts {value}", "début {value}"),
    "search.field.done": ("done {value}", "fait {value}"),
    "search.field.cancelled": ("cancelled {value}", "annulé {value}"),
    "search.embedding": ("Making vectors", "Calcul des vecteurs"),
}
