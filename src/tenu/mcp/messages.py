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
    "mcp.unknown_tool": ("There is no tool {name}.", "Il n'y a pas d'outil {name}."),
    "mcp.unknown_set": (
        "{name} is not a set of tools. The sets are {names}.",
        "{name} n'est pas un jeu d'outils. Les jeux sont {names}.",
    ),
}
