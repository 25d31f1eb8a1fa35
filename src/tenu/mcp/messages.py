"""The words of answers to agents, in English and French."""

MESSAGES = {
    "mcp.waits": (
        "NOT DONE. This waits as card {id}. The person decides it in Tenu's Decisions screen, or"
        " with tenu approvals.",
        "NON FAIT. Cela attend, en carte {id}. La personne en décide dans l'écran Décisions de"
        " Tenu, ou avec tenu approvals.",
    ),
    "mcp.triaged": (
        "NOT DONE, and waiting for the person in Decisions or tenu approvals: {cards:card|cards}."
        " Done under a delegation: {receipts}.",
        "NON FAIT, et attend la personne dans Décisions ou tenu approvals : {cards:carte|cartes}."
        " Fait par délégation : {receipts}.",
    ),
    "mcp.proposal": (
        "This is only a proposal. It waits for the person to validate it, and no task has changed.",
        "Ce n'est qu'une proposition. Elle attend sa validation, et aucune tâche n'a changé.",
    ),
    "mcp.validated": (
        "The person has validated this plan. plan_update proposes changes to it.",
        "La personne a validé ce plan. plan_update y propose des changements.",
    ),
    "mcp.shortened": (
        "This result was cut. For the rest, call again with the same arguments and a `part` below.",
        "Ce résultat est coupé. Pour la suite, rappelez l'outil avec les mêmes arguments et un"
        " `part` ci-dessous.",
    ),
    "mcp.shortened_change": (
        "This result was cut, but the request was taken whole. Do not repeat it.",
        "Ce résultat est coupé, mais la demande a été prise en entier. Ne la répétez pas.",
    ),
    "mcp.shortened_change_read": (
        "This result was cut, but the request was taken whole. Do not repeat it: read with {tool}.",
        "Ce résultat est coupé, mais la demande a été prise en entier. Ne la répétez pas : lisez"
        " avec {tool}.",
    ),
    "mcp.unknown_part": (
        "This result has no part {part}. Call without `part`, and take one from `more`.",
        "Ce résultat n'a pas de partie {part}. Appelez sans `part`, et prenez-en une dans `more`.",
    ),
    "mcp.too_large": (
        "The arguments are too large: over {most} characters. Split them; nothing was done.",
        "Les arguments sont trop longs : plus de {most} caractères. Rien n'est fait.",
    ),
    "mcp.number_too_long": (
        "A number in the arguments has too many digits. Nothing was done.",
        "Un nombre des arguments a trop de chiffres. Rien n'est fait.",
    ),
    "mcp.unknown_tool": ("There is no tool {name}.", "Il n'y a pas d'outil {name}."),
    "mcp.unknown_set": (
        "{name} is not a set of tools. The sets are {names}.",
        "{name} n'est pas un jeu d'outils. Les jeux sont {names}.",
    ),
}
