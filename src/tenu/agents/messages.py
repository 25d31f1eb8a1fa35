"""What Tenu says when the person answers an agent or orders the backlog."""

MESSAGES = {
    "backlog.refused": ("{cause}", "Le backlog a refusé : {cause}"),
    "backlog.answered": (
        "Your answer is in the log of {id}, which is ready again.",
        "Votre réponse est dans le journal de {id}, de nouveau prête.",
    ),
    "backlog.ordered": ("The order is saved.", "L'ordre est enregistré."),
    "backlog.question": ("{id} {title}: {question}", "{id} {title} : {question}"),
    "backlog.questions": (
        "{n:task waits|tasks wait} on you: bl answer ID TEXT",
        "{n:tâche vous attend|tâches vous attendent} : bl answer ID TEXTE",
    ),
}
