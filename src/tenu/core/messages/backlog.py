"""Messages of the agents' backlog, and of MCP."""

MESSAGES = {
    "refused": ("{cause}", "Le backlog a refusé : {cause}"),
    "answered": (
        "Your answer is in the log of {id}, which is ready again.",
        "Votre réponse est dans le journal de {id}, de nouveau prête.",
    ),
    "ordered": ("The order is saved.", "L'ordre est enregistré."),
    "question": ("{id} {title}: {question}", "{id} {title} : {question}"),
    "questions": (
        "{n:task waits|tasks wait} on you: bl answer ID TEXT",
        "{n:tâche vous attend|tâches vous attendent} : bl answer ID TEXTE",
    ),
}
