"""Messages about settings."""

MESSAGES = {
    "unknown": (
        "{source}: there is no setting “{name}”. The settings are: {names}.",
        "{source} : le réglage « {name} » n'existe pas. Les réglages sont : {names}.",
    ),
    "unreadable": (
        "{source}: “{value}” will not do for {name}. For example: {example}",
        "{source} : « {value} » ne convient pas pour {name}. Par exemple : {example}",
    ),
    "broken": ("{path} cannot be read: {cause}", "{path} est illisible : {cause}"),
    "not_utf8": (
        "it is not UTF-8 text. Save it as UTF-8.",
        "ce n'est pas du texte UTF-8. Enregistrez-le en UTF-8.",
    ),
    "typography": (
        "{cause}. The file holds a no-break space or a curly quotation mark, where TOML wants"
        ' a plain space or ".',
        "{cause}. Le fichier contient une espace insécable ou un guillemet typographique, là où"
        ' TOML veut une espace simple ou ".',
    ),
    "no_zone": (
        "This machine's time zone is unknown. Set one: tenu config set tz Europe/Paris",
        "Le fuseau horaire de cette machine est inconnu. Indiquez-le : tenu config set tz"
        " Europe/Paris",
    ),
    "set": ("{name} is now {value}, in {path}.", "{name} vaut maintenant {value}, dans {path}."),
    "unset": ("{name} is not set in {path} any more.", "{name} n'est plus réglé dans {path}."),
    "language": ("Tenu now speaks English.", "Tenu parle maintenant français."),
    "overridden": (
        "The server was started with {source}, which decides this. Start it again without.",
        "Le serveur a été lancé avec {source}, qui en décide. Relancez-le sans.",
    ),
    "private_written": (
        "Wrote the list of private names in {path}.",
        "Liste des noms privés écrite dans {path}.",
    ),
    "private_set": (
        "Private, on every machine that has this vault: {names}. The list is in {path}.",
        "Privé, sur chaque machine qui a ce coffre : {names}. La liste est dans {path}.",
    ),
    "private_none": (
        "Nothing is on the private list.",
        "La liste privée est vide.",
    ),
    "private_no_longer": (
        "No longer private: {names}.",
        "N'est plus privé : {names}.",
    ),
    "private_still": (
        "Still private, as TENU_PRIVATE or {path} names it: {names}.",
        "Toujours privé, car TENU_PRIVATE ou {path} le nomme : {names}.",
    ),
}
