"""What Tenu says of voices, their model and RVC, in English and French."""

MESSAGES = {
    "voice.ask_download": (
        "Speech needs the Kokoro model and its voices, about 350 MB. Get them from huggingface.co?",
        "La voix demande le modèle Kokoro et ses voix, environ 350 Mo. Les télécharger de"
        " huggingface.co ?",
    ),
    "voice.no_model": (
        "The speech model is not in {folder}. Get it on the Voice screen, or by: tenu"
        " voices --download",
        "Le modèle vocal n'est pas dans {folder}. Obtenez-le sur l'écran Voix, ou par : tenu"
        " voices --download",
    ),
    "voice.download_failed": (
        "The download failed: {cause}",
        "Le téléchargement a échoué : {cause}",
    ),
    "voice.no_voice": (
        "There is no voice for “{name}” in {folder}.",
        "Il n'y a pas de voix pour « {name} » dans {folder}.",
    ),
    "voice.damaged": (
        "{path} is damaged. Delete it, and get it again.",
        "{path} est abîmé. Supprimez-le et téléchargez-le de nouveau.",
    ),
    "voice.nothing": (
        "There is nothing to say in that text.",
        "Il n'y a rien à dire dans ce texte.",
    ),
    "voice.too_long": (
        "At most {most} characters are spoken at once.",
        "Au plus {most} caractères sont dits à la fois.",
    ),
    "voice.no_player": (
        "No program here could play the sound. Install pw-play, paplay, aplay or ffplay, or use:"
        " tenu say --out FILE",
        "Aucun programme n'a pu jouer le son. Installez pw-play, paplay, aplay ou ffplay, ou"
        " utilisez : tenu say --out FICHIER",
    ),
    "voice.saved": ("The voice is saved.", "La voix est enregistrée."),
    "voice.plain": (
        "This is the plain voice, as converting it failed. {cause}",
        "C'est la voix simple, car la conversion a échoué. {cause}",
    ),
    "voice.no_rvc": (
        "No RVC server is set in rvc_url.",
        "Aucun serveur RVC n'est réglé dans rvc_url.",
    ),
    "voice.not_rvc": (
        "rvc_url does not answer as an RVC server does.",
        "rvc_url ne répond pas comme un serveur RVC.",
    ),
    "voice.no_rvc_model": (
        "The RVC server has no model “{name}”.",
        "Le serveur RVC n'a pas de modèle « {name} ».",
    ),
    "voice.bad_name": (
        "“{name}” cannot name a model: use letters, digits, spaces and dashes.",
        "« {name} » ne peut pas nommer un modèle : utilisez lettres, chiffres, espaces et tirets.",
    ),
    "voice.owner_only": (
        "Only the server's owner can upload a model.",
        "Seul le propriétaire du serveur peut envoyer un modèle.",
    ),
}
