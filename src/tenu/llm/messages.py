"""What Tenu says when a model cannot answer, in English and French."""

MESSAGES = {
    "llm.off": (
        "No model is set up. See: tenu doctor",
        "Aucun modèle n'est configuré. Voir : tenu doctor",
    ),
    "llm.elsewhere": (
        "{name} is not on this machine, so nothing was sent. To allow it:"
        " tenu config set llm_remote true",
        "{name} n'est pas sur cette machine : rien n'a été envoyé. Pour l'autoriser :"
        " tenu config set llm_remote true",
    ),
    "llm.whereabouts_unknown": (
        "The model server did not say whether {name} runs on this machine (HTTP {status} for"
        " /api/show), so nothing was sent.",
        "Le serveur de modèles n'a pas dit si {name} tourne sur cette machine (HTTP {status} pour"
        " /api/show) : rien n'a été envoyé.",
    ),
    "llm.unreachable": (
        "The model server at {url} does not answer. See: tenu doctor",
        "Le serveur de modèles {url} ne répond pas. Voir : tenu doctor",
    ),
    "llm.too_slow": (
        "The model took more than {seconds} s.",
        "Le modèle a mis plus de {seconds} s.",
    ),
    "llm.refused": (
        "The model server answered with HTTP {status}: {said}",
        "Le serveur de modèles a répondu HTTP {status} : {said}",
    ),
    "llm.not_pulled": (
        "Ollama does not have the model {model}. To get it: ollama pull {model}",
        "Ollama n'a pas le modèle {model}. Pour l'obtenir : ollama pull {model}",
    ),
    "llm.no_tools": (
        "The model {model} cannot use tools on this server. To name one that can:"
        " tenu config set llm_jobs tools=NAME",
        "Le modèle {model} ne peut pas utiliser d'outils sur ce serveur. Pour en nommer un qui le"
        " peut : tenu config set llm_jobs tools=NOM",
    ),
    "llm.garbled": (
        "The model's answer could not be read ({cause}).",
        "La réponse du modèle est illisible ({cause}).",
    ),
    "llm.cut_short": ("The model's answer broke off.", "La réponse du modèle s'est interrompue."),
    "llm.cut": (
        "The model's answer was cut at its length limit, and is incomplete. Ask for less at once.",
        "La réponse du modèle a été coupée à sa longueur limite : elle est incomplète. Demandez"
        " moins à la fois.",
    ),
    "llm.empty": (
        "The model gave an empty answer. Try again, or choose another model.",
        "Le modèle a donné une réponse vide. Réessayez, ou choisissez un autre modèle.",
    ),
    "llm.only_reasoning": (
        "{model} used its {tokens} tokens before it began to answer. Choose a model that reasons"
        " less.",
        "{model} a épuisé ses {tokens} jetons avant de commencer à répondre. Choisissez un modèle"
        " qui raisonne moins.",
    ),
    "llm.bad_vectors": (
        "{model} did not give one usable vector for each text.",
        "{model} n'a pas donné un vecteur utilisable pour chaque texte.",
    ),
    "llm.too_long": (
        "That is too long for the model's context of {context} tokens. Shorten it, or raise"
        " llm_context.",
        "C'est trop long pour le contexte du modèle, de {context} jetons. Raccourcissez, ou"
        " augmentez llm_context.",
    ),
    "llm.over_budget": (
        "Today's budget of {budget} tokens is spent. To raise it: tenu config set llm_budget N",
        "Le budget du jour, de {budget} jetons, est épuisé. Pour l'augmenter :"
        " tenu config set llm_budget N",
    ),
}
