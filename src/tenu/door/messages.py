"""Messages about cards, receipts, runs and fields that changed."""

MESSAGES = {
    "batch.empty": ("Name at least one change.", "Indiquez au moins un changement."),
    "batch.runs_alone": (
        "Nothing was changed: {name} cannot go with other changes. Ask for it alone.",
        "Rien n'a changé : {name} ne peut pas accompagner d'autres changements. Demandez-le seul.",
    ),
    "batch.same_thing": (
        "Nothing was changed: two of these changes concern the same thing. Ask for them one at a"
        " time.",
        "Rien n'a changé : deux de ces changements portent sur la même chose. Demandez-les un"
        " par un.",
    ),
    "batch.no_correction": (
        "A card of several changes cannot be corrected. Reject it, and ask again.",
        "Une carte de plusieurs changements ne se corrige pas. Rejetez-la, puis redemandez.",
    ),
    "cards.none": ("No decision waits.", "Aucune décision n'attend."),
    "cards.unknown": (
        "No card has the id “{id}”. See: tenu approvals",
        "Aucune carte n'a l'identifiant « {id} ». Voir : tenu approvals",
    ),
    "cards.queued": ("Card {id} waits: {summary}", "La carte {id} attend : {summary}"),
    "cards.would": ("Its receipt would be: {summary}", "Son reçu serait : {summary}"),
    "cards.needs_yes": ("{change}", "{change}"),
    "cards.needs_another_yes": (
        "The card did not say this: {warning} Approve it again to go on.",
        "La carte ne le disait pas : {warning} Approuvez-la de nouveau pour continuer.",
    ),
    "cards.task": ("Task “{title}”: {what}.", "Tâche « {title} » : {what}."),
    "cards.bare_task": ("Task “{title}”, with no date.", "Tâche « {title} », sans date."),
    "cards.reminder": ("Reminder “{title}”: {what}.", "Rappel « {title} » : {what}."),
    "cards.event": ("Event “{title}”: {what}.", "Événement « {title} » : {what}."),
    "cards.note": ("Note “{title}”, in {folder}.", "Note « {title} », dans {folder}."),
    "cards.leftovers": (
        "Note “{title}”, in {folder}: the whole capture, as it says more than its other cards.",
        "Note « {title} », dans {folder} : toute la capture, qui en dit plus que ses autres"
        " cartes.",
    ),
    "cards.discard": ("Discard “{title}”.", "Écarter « {title} »."),
    "cards.plan": (
        "Plan for {day}. {load}, and {n:deferral|deferrals}.",
        "Plan du {day} ({load}, et {n:report|reports}).",
    ),
    "cards.plan_as_is": ("Plan for {day}. {load}.", "Plan du {day} ({load})."),
    "cards.review": (
        "Done under your delegation of “{domain}”: {n:change|changes}. Approve to keep,"
        " reject to undo.",
        "Fait sous votre délégation « {domain} » : {n:changement|changements}. Approuvez pour"
        " garder, rejetez pour annuler.",
    ),
    "cards.likely_twin": (
        "It may be a duplicate of “{title}”.",
        "Doublon possible de « {title} ».",
    ),
    "cards.to_decide": (
        "These wait for your decision, and are not created yet: tenu approvals",
        "Ceci attend votre décision, et n'est pas encore créé : tenu approvals",
    ),
    "cards.done_by_delegation": (
        "{n:card was|cards were} approved under your delegation. See: tenu approvals",
        "{n:carte approuvée|cartes approuvées} sous votre délégation. Voir : tenu approvals",
    ),
    "cards.rejected": ("Rejected: {summary}", "Rejeté : {summary}"),
    "cards.already_approved": (
        "{id} was already approved, so nothing was done again.",
        "{id} était déjà approuvée : rien n'a été refait.",
    ),
    "cards.already_rejected": ("{id} was already rejected.", "{id} était déjà rejetée."),
    "cards.is_approved": (
        "{id} was already approved. To take that back: tenu undo",
        "{id} a déjà été approuvée. Pour revenir dessus : tenu undo",
    ),
    "cards.is_rejected": (
        "{id} was already rejected. To take that back: tenu undo",
        "{id} a déjà été rejetée. Pour revenir dessus : tenu undo",
    ),
    "cards.is_expired": (
        "{id} has expired, and will never run. If it came from a capture, that is back in the"
        " inbox.",
        "{id} a expiré, et ne sera jamais exécutée. Si elle venait d'une capture, celle-ci"
        " est revenue dans la boîte.",
    ),
    "cards.too_new": (
        "This card holds an action of a newer Tenu ({name}). Upgrade Tenu to decide it.",
        "Cette carte porte une action d'un Tenu plus récent ({name}). Mettez Tenu à jour pour"
        " la décider.",
    ),
    "cards.unknown_field": (
        "There is no field “{name}” here. The fields are: {names}.",
        "Il n'y a pas de champ « {name} » ici. Les champs sont : {names}.",
    ),
    "cards.bad_value": ("{name} will not do: {cause}", "{name} ne convient pas : {cause}"),
    "cards.not_text": (
        "A value holds half of a Unicode character.",
        "Une valeur contient la moitié d'un caractère Unicode.",
    ),
    "cards.not_allowed": (
        "“{origin}” may never ask for {name}.",
        "« {origin} » ne peut jamais demander {name}.",
    ),
    "cards.name_some": ("Name some cards, or a --run.", "Nommez des cartes, ou un --run."),
    "cards.correct_one": (
        "--set NAME=VALUE and --yes go with exactly one card.",
        "--set NOM=VALEUR et --yes vont avec une seule carte.",
    ),
    "cards.keys": ("a r e s q", "a r c p q"),
    "cards.ask": (
        "(a)pprove, (r)eject, (e)dit then approve, (s)kip, (q)uit",
        "(a)pprouver, (r)ejeter, (c)orriger puis approuver, (p)asser, (q)uitter",
    ),
    "cards.delegated": (
        "Delegated “{domain}”: at most {per_day} a day, until {until:long}.",
        "Délégation « {domain} » : au plus {per_day} par jour, jusqu'au {until:long}.",
    ),
    "cards.delegation": (
        "{domain}: {used_today} of {per_day} today, until {until:long}",
        "{domain} : {used_today} sur {per_day} aujourd'hui, jusqu'au {until:long}",
    ),
    "cards.delegation_ended": (
        "“{domain}” is no longer delegated.",
        "« {domain} » n'est plus délégué.",
    ),
    "cards.no_delegation": ("Nothing is delegated.", "Rien n'est délégué."),
    "cards.not_delegated": ("“{domain}” is not delegated.", "« {domain} » n'est pas délégué."),
    "cards.not_delegable": (
        "“{name}” cannot be delegated. These can: {names}.",
        "« {name} » ne peut pas être délégué. Ceux-ci le peuvent : {names}.",
    ),
    "cards.unbounded": (
        "A delegation needs a daily count from 1 to {most}, and an end that is not past.",
        "Une délégation demande un nombre par jour de 1 à {most}, et une fin qui ne soit pas"
        " passée.",
    ),
    "cards.reviewed": (
        "Kept what was done under the delegation of “{domain}”: {n:change|changes}.",
        "Ce qui a été fait sous la délégation « {domain} » est gardé : {n:changement|changements}.",
    ),
    "cards.other_type": (
        "Only a capture's card can change type, and only to task or note.",
        "Seule la carte d'une capture peut changer de type, et seulement en task ou note.",
    ),
    "cards.nothing_to_correct": (
        "This card has nothing to correct.",
        "Cette carte n'a rien à corriger.",
    ),
    "cards.taken_back": (
        "Undid {n:delegated change|delegated changes}: {parts:sentences}",
        "{n:changement délégué annulé|changements délégués annulés} : {parts:sentences}",
    ),
    "log.sentences": ("{parts:sentences}", "{parts:sentences}"),
    "log.lines": ("{parts:lines}", "{parts:lines}"),
    "log.unknown": (
        "There is no receipt “{id}”. See: tenu log",
        "Le reçu « {id} » n'existe pas. Voir : tenu log",
    ),
    "log.empty": ("Nothing has been changed yet.", "Rien n'a encore été modifié."),
    "log.nothing_to_undo": ("There is nothing to undo.", "Il n'y a rien à annuler."),
    "log.already_undone": (
        "{id} was already undone, by {by}.",
        "{id} a déjà été annulé, par {by}.",
    ),
    "log.generated": (
        "{id} was routine work on a plan or a generated note, and cannot be undone.",
        "{id} était une mise à jour de plan ou de note générée, et ne s'annule pas.",
    ),
    "log.moved_on": (
        "What {id} changed has changed again since, so it was not undone ({summary}) To undo"
        " another change, name it: see tenu log",
        "Ce que {id} a modifié a encore changé depuis, il n'a donc pas été annulé ({summary})"
        " Pour annuler autre chose, nommez-le : voir tenu log",
    ),
    "log.undone": ("Undid {id} ({summary})", "{id} annulé ({summary})"),
    "log.undone.asked": ("Undo {id} ({summary})", "Annuler {id} ({summary})"),
    "log.undone_by": ("(undone by {id})", "(annulé par {id})"),
    "log.interrupted": (
        "Interrupted, and not applied to {paths}: {summary}",
        "Interrompu, et non appliqué à {paths} : {summary}",
    ),
    "log.reused": (
        "{id} named another change before a restore, so it is not undone. See: tenu log",
        "{id} désignait un autre changement avant une restauration, et n'est donc pas annulé. "
        "Voir : tenu log",
    ),
    "log.erased": (
        "{id} erased a fact for good, and cannot be undone. To undo another change, name it: "
        "see tenu log",
        "{id} a effacé un fait pour de bon, et ne s'annule pas. Pour annuler autre chose, "
        "nommez-le : voir tenu log",
    ),
    "runs.none": ("Nothing has run yet.", "Rien n'a encore été exécuté."),
    "runs.unknown": (
        "There is no run “{id}”. See: tenu runs",
        "L'exécution « {id} » n'existe pas. Voir : tenu runs",
    ),
    "runs.over": (
        "{id} is over, so there is nothing to cancel.",
        "{id} est terminée : il n'y a rien à annuler.",
    ),
    "runs.line": (
        "{kind}: {status}, {done} of {n:step|steps}",
        "{kind} : {status}, {done} sur {n:étape|étapes}",
    ),
    "runs.status_running": ("running or interrupted", "en cours ou interrompue"),
    "runs.status_waiting": ("waiting for decisions", "en attente de décisions"),
    "runs.status_done": ("done", "terminée"),
    "runs.status_expired": ("cards expired", "cartes expirées"),
    "runs.status_failed": ("failed", "en échec"),
    "runs.status_cancelled": ("cancelled", "annulée"),
    "fields.changed_since": (
        "The field “{field}” was changed meanwhile, so nothing was saved. It is now {now}, and"
        " yours is {yours}.",
        "Le champ « {field} » a changé entre-temps : rien n'est enregistré. Il est à présent"
        " {now}, et le vôtre est {yours}.",
    ),
    "fields.not_as_asked": (
        "Nothing was changed: the field “{field}” of “{title}” would read as {read}, not as"
        " {asked}. Edit it in {source}.",
        "Rien n'a changé : le champ « {field} » de « {title} » se lirait {read}, et non"
        " {asked}. Modifiez-le dans {source}.",
    ),
    "fields.from_note": (
        "Nothing was changed: “{title}” takes its {field} from its note, {path}. Give it another,"
        " or move its line.",
        "Rien n'a changé : le champ « {field} » de « {title} » lui vient de sa note, {path}."
        " Donnez-lui une autre valeur, ou déplacez sa ligne.",
    ),
    "fields.unreadable": (
        "Nothing was changed: Tenu could not read {value} back from the line of “{title}”.",
        "Rien n'a changé : Tenu ne saurait pas relire {value} sur la ligne de « {title} ».",
    ),
    "fields.no_longer_a_task": (
        "Nothing was changed: the line of “{title}” would no longer read as a task.",
        "Rien n'a changé : la ligne de « {title} » ne se lirait plus comme une tâche.",
    ),
    "fields.unknown_parameter": (
        "This route has no parameter “{name}”. It takes: {names}.",
        "Cette route n'a pas de paramètre « {name} ». Elle accepte : {names}.",
    ),
    "fields.no_parameters": (
        "This route takes no parameter, and was given “{name}”.",
        "Cette route n'accepte aucun paramètre, et a reçu « {name} ».",
    ),
    "fields.removed": ("{field} removed", "sans {field}"),
    "fields.empty": ("empty", "vide"),
    "fields.name_title": ("title", "titre"),
    "fields.name_due": ("due date", "échéance"),
    "fields.name_due_time": ("time", "heure"),
    "fields.name_end_by": ("time to end by", "heure limite"),
    "fields.name_window": ("window", "créneau"),
    "fields.name_scheduled": ("scheduled date", "date prévue"),
    "fields.name_start": ("start", "début"),
    "fields.name_estimate_min": ("estimate", "estimation"),
    "fields.name_left_min": ("time left", "temps restant"),
    "fields.name_priority": ("priority", "priorité"),
    "fields.name_context": ("context", "contexte"),
    "fields.name_energy": ("energy", "énergie"),
    "fields.name_project": ("project", "projet"),
    "fields.name_owed_to": ("promised to", "promise à"),
    "fields.name_goal": ("goal", "objectif"),
    "fields.name_repeat": ("repeat rule", "récurrence"),
    "fields.name_location": ("place", "lieu"),
    "fields.name_people": ("people", "participants"),
    "fields.name_day": ("day", "jour"),
    "fields.name_end": ("end", "fin"),
    "fields.name_last_day": ("last day", "dernier jour"),
    "cards.kept": (
        "Kept {n:card|cards} that you had no chance to see.",
        "{n:carte gardée|cartes gardées} pendant votre absence.",
    ),
}
