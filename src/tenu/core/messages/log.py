"""Messages about receipts and undoing."""

MESSAGES = {
    "sentences": ("{parts:sentences}", "{parts:sentences}"),
    "unknown": (
        "There is no receipt “{id}”. See: tenu log",
        "Le reçu « {id} » n'existe pas. Voir : tenu log",
    ),
    "empty": ("Nothing has been changed yet.", "Rien n'a encore été modifié."),
    "nothing_to_undo": ("There is nothing to undo.", "Il n'y a rien à annuler."),
    "already_undone": ("{id} was already undone, by {by}.", "{id} a déjà été annulé, par {by}."),
    "generated": (
        "{id} was routine work on a plan or a generated note, and cannot be undone.",
        "{id} était une mise à jour de plan ou de note générée, et ne s'annule pas.",
    ),
    "moved_on": (
        "What {id} changed has changed again since, so it was not undone ({summary}) To undo"
        " another change, name it: see tenu log",
        "Ce que {id} a modifié a encore changé depuis, il n'a donc pas été annulé ({summary})"
        " Pour annuler autre chose, nommez-le : voir tenu log",
    ),
    "undone": ("Undid {id} ({summary})", "{id} annulé ({summary})"),
    "undone_by": ("(undone by {id})", "(annulé par {id})"),
    "interrupted": (
        "Interrupted, and not applied to {paths}: {summary}",
        "Interrompu, et non appliqué à {paths} : {summary}",
    ),
    "reused": (
        "{id} named another change before a restore, so it is not undone. See: tenu log",
        "{id} désignait un autre changement avant une restauration, et n'est donc pas annulé. "
        "Voir : tenu log",
    ),
    "erased": (
        "{id} erased a fact for good, and cannot be undone. To undo another change, name it: "
        "see tenu log",
        "{id} a effacé un fait pour de bon, et ne s'annule pas. Pour annuler autre chose, "
        "nommez-le : voir tenu log",
    ),
}
