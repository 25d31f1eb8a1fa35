"""Messages to agents over MCP."""

MESSAGES = {
    "waits": (
        "NOT DONE. This waits for the person's approval, as card {id}. Do not ask for it again.",
        "NON FAIT. Cela attend l'accord de la personne : carte {id}. Ne le redemandez pas.",
    ),
    "triaged": (
        "Waiting for the person's approval, and NOT DONE: {cards:card|cards}."
        " Done under a delegation: {receipts}.",
        "En attente de l'accord de la personne, et NON FAIT : {cards:carte|cartes}."
        " Fait par délégation : {receipts}.",
    ),
    "proposal": (
        "This is only a proposal. It waits for the person to validate it, and no task has changed.",
        "Ce n'est qu'une proposition. Elle attend sa validation, et aucune tâche n'a changé.",
    ),
    "validated": (
        "The person has validated this plan. plan_update proposes changes to it.",
        "La personne a validé ce plan. plan_update y propose des changements.",
    ),
    "unknown_tool": ("There is no tool {name}.", "Il n'y a pas d'outil {name}."),
    "unknown_set": (
        "{name} is not a set of tools. The sets are {names}.",
        "{name} n'est pas un jeu d'outils. Les jeux sont {names}.",
    ),
}
