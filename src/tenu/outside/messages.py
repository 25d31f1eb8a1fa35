"""What Tenu says of shell commands and web searches, in English and French."""

MESSAGES = {
    "outside.run": ("Run `{command}` in {folder}", "Lancer `{command}` dans {folder}"),
    "outside.send": ("Send “{query}” to {url}", "Envoyer « {query} » à {url}"),
    "outside.allowed": (
        "Allowed, with no result recorded: {what}",
        "Autorisé, sans résultat enregistré : {what}",
    ),
    "outside.ran": ("Ran `{command}` (exit code {code}).", "`{command}` est lancée (code {code})."),
    "outside.cut": (
        "Ran `{command}`, and stopped it as its output was too long.",
        "`{command}` est lancée, puis arrêtée car sa sortie était trop longue.",
    ),
    "outside.timed_out": (
        "Ran `{command}`, and stopped it as it took too long.",
        "`{command}` est lancée, puis arrêtée car elle était trop lente.",
    ),
    "outside.searched": (
        "Sent “{query}” to {url}: {n:result|results}.",
        "« {query} » est envoyé à {url} : {n:résultat|résultats}.",
    ),
    "outside.failed": (
        "It was allowed, and failed: {cause}",
        "C'était autorisé, mais a échoué : {cause}",
    ),
    "outside.terminal_only": (
        "Commands are proposed and approved only at a terminal, with tenu chat.",
        "Les commandes ne se proposent et ne s'approuvent qu'au terminal, avec tenu chat.",
    ),
    "outside.singly": (
        "{id} reaches outside, so it is approved alone, and as it stands.",
        "{id} sort du coffre : cette carte s'approuve seule, et telle quelle.",
    ),
    "outside.no_undo": ("{id} cannot be taken back.", "{id} ne peut pas être annulé."),
    "outside.how_to_run": (
        "Write the command after an exclamation mark, such as: !ls -l",
        "Écrivez la commande après un point d'exclamation, par exemple : !ls -l",
    ),
    "outside.shell_syntax": (
        "There is no shell here, so {sign} cannot be used. Put it in quotes if it is text.",
        "Il n'y a pas de shell ici : {sign} est inutilisable. Mettez-le entre guillemets si c'est"
        " du texte.",
    ),
    "outside.program": (
        "“{name}” is not allowed. These are: {names}.",
        "« {name} » n'est pas autorisé. Le sont : {names}.",
    ),
    "outside.option": (
        "{option} is not allowed with {name}. These are: {options}",
        "{option} n'est pas autorisé avec {name}. Le sont : {options}",
    ),
    "outside.folder": (
        "{path} is outside the vault and the folders setting.",
        "{path} est hors du coffre et du réglage folders.",
    ),
    "outside.no_searxng": (
        "Web search is off, so nothing was sent. It needs your own SearXNG:"
        " tenu config set searxng_url URL",
        "La recherche web est désactivée : rien n'est envoyé. Il lui faut votre propre SearXNG :"
        " tenu config set searxng_url URL",
    ),
    "outside.not_searxng": (
        "{url} did not answer as SearXNG does. Turn its json format on.",
        "{url} n'a pas répondu comme SearXNG. Activez son format json.",
    ),
    "outside.json_is_off": (
        "{url} refused (403), as SearXNG does when its JSON format is off. Add json to"
        " search.formats in its settings.yml, and restart it.",
        "{url} a refusé (403), comme SearXNG quand son format JSON est désactivé. Ajoutez json à"
        " search.formats dans son settings.yml, et relancez-le.",
    ),
    "outside.limited": (
        "The limiter of {url} refused (429): it allows four JSON searches an hour. Wait, or add"
        " this machine to pass_ip in its limiter.toml.",
        "Le limiteur de {url} a refusé (429) : il permet quatre recherches JSON par heure."
        " Attendez, ou ajoutez cette machine à pass_ip dans son limiter.toml.",
    ),
    "outside.other_recipient": (
        "{url} is no longer your search server, so nothing was sent.",
        "{url} n'est plus votre serveur de recherche : rien n'est envoyé.",
    ),
    "outside.query_too_long": (
        "A query has at most {most} characters.",
        "Une requête a au plus {most} caractères.",
    ),
}
