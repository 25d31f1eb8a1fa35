"""Messages of the server, and of the commands that say who may use it."""

MESSAGES = {
    "serving": (
        "Tenu is serving. This link signs one browser in, for the next 10 minutes: {link}",
        "Tenu est en service. Ce lien connecte un navigateur, dans les 10 minutes : {link}",
    ),
    "serving_at": (
        "Tenu is serving at {url}. To sign a browser in, run: tenu open",
        "Tenu est en service sur {url}. Pour connecter un navigateur, lancez : tenu open",
    ),
    "scan": (
        "Scan this, or open {link} within 10 minutes. It works once.",
        "Scannez ceci, ou ouvrez {link} dans les 10 minutes. Il ne sert qu'une fois.",
    ),
    "no_url": (
        "A phone needs the server's HTTPS address: tenu config set server_url https://…",
        "Un téléphone a besoin de l'adresse HTTPS du serveur : tenu config set server_url"
        " https://…",
    ),
    "unencrypted": (
        "Listening on {host} would send tokens and notes in the clear. Give --cert and --key,"
        " or --behind-proxy.",
        "Écouter sur {host} enverrait jetons et notes en clair. Donnez --cert et --key, ou"
        " --behind-proxy.",
    ),
    "token": (
        "The token, which is shown only now: {token}",
        "Le jeton, qui n'est montré qu'une fois : {token}",
    ),
    "revoked": ("{id} can no longer use the server.", "{id} ne peut plus utiliser le serveur."),
    "removed": (
        "{name} is no longer served. Their vault and history stay.",
        "{name} n'a plus accès au serveur. Son coffre et son historique restent.",
    ),
    "no_devices": ("No device is signed in.", "Aucun appareil n'est connecté."),
    "no_users": ("The server carries only you.", "Le serveur ne porte que vous."),
    "unknown_device": (
        "There is no device “{id}”. See: tenu devices",
        "L'appareil « {id} » n'existe pas. Voir : tenu devices",
    ),
    "unknown_user": (
        "“{name}” was not added to the household. See: tenu user",
        "« {name} » ne fait pas partie du foyer. Voir : tenu user",
    ),
    "unfit_name": (
        "“{name}” will not do as a name. Use letters, digits and hyphens.",
        "« {name} » ne convient pas comme nom. Utilisez des lettres, des chiffres et des tirets.",
    ),
    "vaults_overlap": (
        "{vault} overlaps {other}, so one person could read the other's notes.",
        "{vault} recoupe {other} : une personne pourrait lire les notes de l'autre.",
    ),
    "no_token": (
        "This needs a token, or the cookie that the link of tenu serve gives.",
        "Il faut un jeton, ou le cookie que donne le lien de tenu serve.",
    ),
    "other_person": (
        "This page was opened for someone who is no longer signed in here. Nothing was done.",
        "Cette page a été ouverte pour une personne qui n'est plus connectée ici. Rien n'a été"
        " fait.",
    ),
    "not_a_device": (
        "This token is the token setting, which only the settings can take back.",
        "Ce jeton est le réglage token, que seuls les réglages peuvent retirer.",
    ),
    "code_spent": (
        "This link was already used, or has expired. For a new one, run tenu open, with"
        " --user NAME for a member of the household.",
        "Ce lien a déjà servi, ou a expiré. Pour en avoir un autre, lancez tenu open, avec"
        " --user NOM pour un membre du foyer.",
    ),
    "signs_in_as": ("It signs in as {name}.", "Il ouvre la session de {name}."),
    "signs_in_as_owner": (
        "It signs in as the owner. For someone else, add: --user NAME",
        "Il ouvre la session du propriétaire. Pour une autre personne, ajoutez : --user NOM",
    ),
    "sign_in_with": (
        "To sign their browser in, run: tenu open --user {name}",
        "Pour connecter son navigateur, lancez : tenu open --user {name}",
    ),
    "wrong_host": (
        "This server does not answer to “{host}”. If it should, set server_url.",
        "Ce serveur ne répond pas au nom « {host} ». S'il le doit, réglez server_url.",
    ),
    "wrong_origin": (
        "A page of another site may not use this server.",
        "Une page d'un autre site ne peut pas utiliser ce serveur.",
    ),
    "refused": ("Refused: {cause}", "Refusé : {cause}"),
    "body_too_large": (
        "The request is over the limit: 2 MB, 20 MB for a calendar, or 1 GB for a voice model.",
        "La requête dépasse la limite : 2 Mo, 20 Mo pour un calendrier, 1 Go pour une voix.",
    ),
    "link": (
        "This link signs one browser in, for the next 10 minutes: {link}",
        "Ce lien connecte un navigateur, dans les 10 minutes : {link}",
    ),
}
