"""Messages about cards and delegations."""

MESSAGES = {
    "none": ("No decision waits.", "Aucune décision n'attend."),
    "unknown": (
        "No card has the id “{id}”. See: tenu approvals",
        "Aucune carte n'a l'identifiant « {id} ». Voir : tenu approvals",
    ),
    "queued": ("Card {id} waits: {summary}", "La carte {id} attend : {summary}"),
    "would": ("Its receipt would be: {summary}", "Son reçu serait : {summary}"),
    "task": ("Task “{title}”: {what}.", "Tâche « {title} » : {what}."),
    "bare_task": ("Task “{title}”, with no date.", "Tâche « {title} », sans date."),
    "reminder": ("Reminder “{title}”: {what}.", "Rappel « {title} » : {what}."),
    "event": ("Event “{title}”: {what}.", "Événement « {title} » : {what}."),
    "note": ("Note “{title}”, in {folder}.", "Note « {title} », dans {folder}."),
    "leftovers": (
        "Note “{title}”, in {folder}: the whole capture, as it says more than its other cards.",
        "Note « {title} », dans {folder} : toute la capture, qui en dit plus que ses autres"
        " cartes.",
    ),
    "discard": ("Discard “{title}”.", "Écarter « {title} »."),
    "plan": (
        "Plan for {day}. {load}, and {n:deferral|deferrals}.",
        "Plan du {day} ({load}, et {n:report|reports}).",
    ),
    "review": (
        "Done under your delegation of “{domain}”: {n:change|changes}. Approve to keep,"
        " reject to undo.",
        "Fait sous votre délégation « {domain} » : {n:changement|changements}. Approuvez pour"
        " garder, rejetez pour annuler.",
    ),
    "likely_twin": ("It may be a duplicate of “{title}”.", "Doublon possible de « {title} »."),
    "to_decide": (
        "These wait for your decision, and are not created yet: tenu approvals",
        "Ceci attend votre décision, et n'est pas encore créé : tenu approvals",
    ),
    "done_by_delegation": (
        "{n:card was|cards were} approved under your delegation. See: tenu approvals",
        "{n:carte approuvée|cartes approuvées} sous votre délégation. Voir : tenu approvals",
    ),
    "rejected": ("Rejected: {summary}", "Rejeté : {summary}"),
    "already_approved": (
        "{id} was already approved, so nothing was done again.",
        "{id} était déjà approuvée : rien n'a été refait.",
    ),
    "already_rejected": ("{id} was already rejected.", "{id} était déjà rejetée."),
    "is_approved": (
        "{id} was already approved. To take that back: tenu undo",
        "{id} a déjà été approuvée. Pour revenir dessus : tenu undo",
    ),
    "is_rejected": (
        "{id} was already rejected. To take that back: tenu undo",
        "{id} a déjà été rejetée. Pour revenir dessus : tenu undo",
    ),
    "is_expired": (
        "{id} has expired, and will never run. If it came from a capture, that is back in the"
        " inbox.",
        "{id} a expiré, et ne sera jamais exécutée. Si elle venait d'une capture, celle-ci"
        " est revenue dans la boîte.",
    ),
    "too_new": (
        "This card holds an action of a newer Tenu ({name}). Upgrade Tenu to decide it.",
        "Cette carte porte une action d'un Tenu plus récent ({name}). Mettez Tenu à jour pour"
        " la décider.",
    ),
    "unknown_field": (
        "There is no field “{name}” here. The fields are: {names}.",
        "Il n'y a pas de champ « {name} » ici. Les champs sont : {names}.",
    ),
    "bad_value": ("{name} will not do: {cause}", "{name} ne convient pas : {cause}"),
    "not_text": (
        "A value holds half of a Unicode character.",
        "Une valeur contient la moitié d'un caractère Unicode.",
    ),
    "not_allowed": (
        "“{origin}” may never ask for {name}.",
        "« {origin} » ne peut jamais demander {name}.",
    ),
    "name_some": ("Name some cards, or a --run.", "Nommez des cartes, ou un --run."),
    "correct_one": (
        "--set NAME=VALUE and --yes go with exactly one card.",
        "--set NOM=VALEUR et --yes vont avec une seule carte.",
    ),
    "keys": ("a r e s q", "a r c p q"),
    "ask": (
        "(a)pprove, (r)eject, (e)dit then approve, (s)kip, (q)uit",
        "(a)pprouver, (r)ejeter, (c)orriger puis approuver, (p)asser, (q)uitter",
    ),
    "delegated": (
        "Delegated “{domain}”: at most {per_day} a day, until {until:long}.",
        "Délégation « {domain} » : au plus {per_day} par jour, jusqu'au {until:long}.",
    ),
    "delegation": (
        "{domain}: {used_today} of {per_day} today, until {until:long}",
        "{domain} : {used_today} sur {per_day} aujourd'hui, jusqu'au {until:long}",
    ),
    "delegation_ended": ("“{domain}” is no longer delegated.", "« {domain} » n'est plus délégué."),
    "no_delegation": ("Nothing is delegated.", "Rien n'est délégué."),
    "not_delegated": ("“{domain}” is not delegated.", "« {domain} » n'est pas délégué."),
    "not_delegable": (
        "“{name}” cannot be delegated. These can: {names}.",
        "« {name} » ne peut pas être délégué. Ceux-ci le peuvent : {names}.",
    ),
    "unbounded": (
        "A delegation needs a daily count from 1 to {most}, and an end that is not past.",
        "Une délégation demande un nombre par jour de 1 à {most}, et une fin qui ne soit pas"
        " passée.",
    ),
    "reviewed": (
        "Kept what was done under the delegation of “{domain}”: {n:change|changes}.",
        "Ce qui a été fait sous la délégation « {domain} » est gardé : {n:changement|changements}.",
    ),
    "other_type": (
        "Only a capture's card can change type, and only to task or note.",
        "Seule la carte d'une capture peut changer de type, et seulement en task ou note.",
    ),
    "nothing_to_correct": ("This card has nothing to correct.", "Cette carte n'a rien à corriger."),
    "taken_back": (
        "Undid {n:delegated change|delegated changes}: {parts:sentences}",
        "{n:changement délégué annulé|changements délégués annulés} : {parts:sentences}",
    ),
}
