"""Messages of conversation sync."""

MESSAGES = {
    "off": (
        "Sync is off here. Run tenu sync start, or on a second device, tenu sync join",
        "La synchronisation est arrêtée ici. Lancez tenu sync start ou, sur un second appareil,"
        " tenu sync join",
    ),
    "already": (
        "Your conversations already have a key. Join with its phrase: tenu sync join",
        "Vos conversations ont déjà une clé. Rejoignez-les avec sa phrase : tenu sync join",
    ),
    "phrase": (
        "Your recovery phrase. Another device needs it to join, and nobody can give it back:",
        "Votre phrase de récupération. Un autre appareil en a besoin, et nul ne peut"
        " vous la rendre :",
    ),
    "ask_phrase": ("Recovery phrase", "Phrase de récupération"),
    "bad_phrase": (
        "That is not a recovery phrase: it has twelve words, and one may be mistyped.",
        "Ce n'est pas une phrase de récupération : il y a douze mots, et l'un est"
        " peut-être mal tapé.",
    ),
    "wrong_key": (
        "This key does not open the conversations on the hub. Join with the first device's phrase.",
        "Cette clé n'ouvre pas les conversations du hub. Utilisez la phrase du premier appareil.",
    ),
    "tampered": (
        "{n:message on the hub was|messages on the hub were} altered, and left out. The"
        " rest is synced.",
        "{n:message du hub est altéré|messages du hub sont altérés}, et écartés. Le reste est"
        " synchronisé.",
    ),
    "done": ("Received {received}, sent {sent}.", "Reçus : {received}. Envoyés : {sent}."),
    "stopped": (
        "Sync is off here. The hub keeps what it has, encrypted.",
        "La synchronisation est arrêtée ici. Le hub garde ce qu'il a, chiffré.",
    ),
    "failing": (
        "Conversations are not synced: {cause}",
        "Conversations non synchronisées : {cause}",
    ),
}
