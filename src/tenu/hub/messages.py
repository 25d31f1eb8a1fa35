"""What the hub tells its administrator, in English and French."""

MESSAGES = {
    "hub.serving": ("The hub is at {url}", "Le hub est sur {url}"),
    "hub.working": ("Waiting for missions.", "En attente de missions."),
    "hub.needs_postgres": (
        "Workers apart from the hub need PostgreSQL. Set hub_database to its URL.",
        "Des workers séparés du hub demandent PostgreSQL. Donnez son URL dans hub_database.",
    ),
    "hub.bad_database": (
        "hub_database is a folder, or a URL that starts with postgresql://",
        "hub_database est un dossier, ou une URL qui commence par postgresql://",
    ),
    "hub.token": (
        "The token of {name}, shown only now: {token}",
        "Le jeton de {name}, montré une seule fois : {token}",
    ),
    "hub.revoked": ("{name} no longer has a token.", "{name} n'a plus de jeton."),
    "hub.unknown_user": ("The hub has no user {name}.", "Le hub n'a pas d'utilisateur {name}."),
    "hub.unknown_skill": (
        "There is no skill {name}. There are: {names}.",
        "Il n'y a pas de compétence {name}. Il y a : {names}.",
    ),
    "hub.bad_name": (
        "“{name}” is no name: use up to 60 letters, digits and . @ - _",
        "« {name} » n'est pas un nom : jusqu'à 60 lettres, chiffres et . @ - _",
    ),
}
