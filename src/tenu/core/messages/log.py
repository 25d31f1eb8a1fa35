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
        "{id} only brought something generated up to date, so there is nothing to undo.",
        "{id} n'a fait que mettre à jour un contenu généré : il n'y a rien à annuler.",
    ),
    "moved_on": (
        "What {id} changed has changed again since. Nothing was undone.",
        "Ce que {id} a modifié a encore changé depuis. Rien n'a été annulé.",
    ),
    "undone": ("Undid {id} ({summary})", "{id} annulé ({summary})"),
    "undone_by": ("(undone by {id})", "(annulé par {id})"),
    "interrupted": (
        "Interrupted, and not applied to {paths}: {summary}",
        "Interrompu, et non appliqué à {paths} : {summary}",
    ),
}
