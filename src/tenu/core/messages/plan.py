"""Messages about the day's plan."""

MESSAGES = {
    "private": ("Private", "Privé"),
    "title": ("Plan for {day:long}", "Plan du {day:long}"),
    "proposed": ("Proposed a plan for {day}.", "Plan proposé pour le {day:long}."),
    "past": (
        "{day:long} is over, and cannot be planned any more.",
        "Le {day:long} est passé, et ne peut plus être planifié.",
    ),
    "status_proposed": ("Proposed", "Proposé"),
    "status_validated": ("Validated", "Validé"),
    "status_in_progress": ("In progress", "En cours"),
    "status_closed": ("Closed", "Clos"),
    "load": (
        "{status}: {planned:duration} of work, for a capacity of {capacity:duration}",
        "{status} : {planned:duration} de travail, pour une capacité de {capacity:duration}",
    ),
    "load_with_events": (
        "{status}: {planned:duration} of work and {events:duration} of events, for a capacity"
        " of {capacity:duration}",
        "{status} : {planned:duration} de travail et {events:duration} d'événements, pour une"
        " capacité de {capacity:duration}",
    ),
    "empty": (
        "No task is planned. Add one: tenu add 'Call the bank tomorrow 2pm'",
        "Aucune tâche n'est planifiée. Ajoutez-en une : tenu add 'Appeler la banque demain 14h'",
    ),
    "lunch": ("Lunch", "Déjeuner"),
    "protected": ("Protected time", "Temps protégé"),
    "left_out": ("Left out", "Laissé de côté"),
    "overloaded": ("Overloaded by {minutes:duration}", "Surcharge de {minutes:duration}"),
    "deferral": (
        "{id} {title} ({minutes:duration}) → {day}",
        "{id} {title} ({minutes:duration}) → {day}",
    ),
    "deferral_late": (
        "{id} {title} ({minutes:duration}) → {day}, which misses its deadline",
        "{id} {title} ({minutes:duration}) → {day}, après son échéance",
    ),
    "more_deferrals": (
        "and {n:more deferral|more deferrals}",
        "et {n:autre report|autres reports}",
    ),
    "without_room": (
        "for {n:task|tasks}, no day of the next two weeks has room: split, shorten or cancel",
        "pour {n:tâche|tâches}, aucun jour des deux prochaines semaines n'a de place : à"
        " découper, réduire ou annuler",
    ),
    "why_in": (
        "In the plan for {day}, at {times}: {reason}.",
        "Dans le plan du {day}, à {times} : {reason}.",
    ),
    "why_out": ("Not in the plan for {day}: {reason}.", "Hors du plan du {day} : {reason}."),
    "why_deferred": ("{day:long} has room for it.", "Il y a de la place le {day:long}."),
    "why_deferred_late": (
        "{day:long} has room for it, but is after its deadline.",
        "Il y a de la place le {day:long}, mais après son échéance.",
    ),
    "note_not_written": (
        "The plan is stored, but {path} was not written: {cause}",
        "Le plan est enregistré, mais {path} n'a pas été écrit : {cause}",
    ),
    "line_kept": (
        "{path}: this line of yours is kept, below the plan: {text}",
        "{path} : cette ligne de votre main est conservée, sous le plan : {text}",
    ),
    "unreadable_rule": (
        "{path}:{line}: “{value}” cannot be read, so it is not followed. Write, for example,"
        " “Capacity: 5h” or “Protected: Tue 14:00-16:00 Gym”.",
        "{path}:{line} : « {value} » est illisible, et n'est pas suivi. Écrivez par exemple «"
        " Capacité : 5h » ou « Protégé : mar 14h-16h Sport ».",
    ),
    "unreadable_setting": (
        "“{value}” will not do for the setting {name}. For example: {example}",
        "« {value} » ne convient pas pour le réglage {name}. Par exemple : {example}",
    ),
    "profile_unread": (
        "{path} cannot be read, so the plan follows the settings alone.",
        "{path} est illisible : le plan ne suit que les réglages.",
    ),
    "ignored": ("{path} now stays out of every plan.", "{path} reste désormais hors de tout plan."),
    "already_ignored": ("{path} was already ignored.", "{path} était déjà ignoré."),
    "no_longer_ignored": ("{path} is no longer ignored.", "{path} n'est plus ignoré."),
    "not_ignored": (
        "“{path}” is not ignored. See: tenu ignore",
        "« {path} » n'est pas ignoré. Voir : tenu ignore",
    ),
    "none_ignored": ("Nothing is ignored.", "Rien n'est ignoré."),
    "at_risk": (
        "{n:later deadline|later deadlines} cannot be met. See: tenu week",
        "{n:échéance à venir intenable|échéances à venir intenables}. Voir : tenu week",
    ),
    "follow_up": ("Follow up with {name}: {title}", "Relancer {name} : {title}"),
    "note_written": (
        "Brought the note of the plan for {day} up to date.",
        "Note du plan du {day} mise à jour.",
    ),
    "adjusted": (
        "Made a new proposal for {day}, with {n:change|changes}.",
        "Nouvelle proposition pour le {day}, avec {n:changement|changements}.",
    ),
    "discarded": ("Discarded the proposal for {day}.", "Proposition du {day} abandonnée."),
    "no_proposal": (
        "Nothing is proposed for {day:long}. See: tenu plan",
        "Rien n'est proposé pour le {day:long}. Voir : tenu plan",
    ),
    "changes": ("Changes", "Changements"),
    "no_changes": ("No block moves.", "Aucun bloc ne bouge."),
    "to_validate": (
        "To apply this: tenu plan validate{flags}",
        "Pour l'appliquer : tenu plan validate{flags}",
    ),
    "task_added": ("{summary} ({id})", "{summary} ({id})"),
    "adjustment_lacks": (
        "The adjustment “{kind}” needs “{name}”.",
        "L'ajustement « {kind} » demande « {name} ».",
    ),
    "defer_not_later": (
        "{day:long} is not after the day of the plan.",
        "Le {day:long} n'est pas après le jour du plan.",
    ),
    "no_block": (
        "“{title}” has no block in the rest of the day.",
        "« {title} » n'a pas de bloc dans le reste de la journée.",
    ),
    "time_passed": (
        "{at} has passed, and the past is not planned.",
        "{at} est passé, et le passé ne se planifie pas.",
    ),
    "parts_overlap": (
        "Two parts of “{title}” would overlap.",
        "Deux parties de « {title} » se chevaucheraient.",
    ),
    "not_placed": (
        "“{title}” cannot be placed so: {reason}. The plan is unchanged.",
        "« {title} » ne peut pas être placée ainsi : {reason}. Le plan est inchangé.",
    ),
    "is_closed": ("The plan for {day:long} is closed.", "Le plan du {day:long} est clos."),
    "already_validated": (
        "The plan for {day:long} is already validated, and nothing new is proposed.",
        "Le plan du {day:long} est déjà validé, et rien de neuf n'est proposé.",
    ),
    "validated": (
        "Validated the plan for {day}: {n:block|blocks}, {deferred:task|tasks} deferred.",
        "Plan du {day} validé : {n:bloc|blocs}, {deferred:tâche reportée|tâches reportées}.",
    ),
    "needs_yes": (
        "Deferring a task of high priority needs your yes: {changes}. Add --yes, or"
        " --no-deferrals.",
        "Reporter une tâche prioritaire demande votre accord : {changes}. Ajoutez --yes, ou"
        " --no-deferrals.",
    ),
    "ask_yes": (
        "This has a high priority: {change}. Agreed?",
        "Ceci est prioritaire : {change}. D'accord ?",
    ),
    "task_changed": (
        "A task has changed since this was proposed, so nothing was applied: {current} (see:"
        " tenu plan replan)",
        "Une tâche a changé depuis la proposition, rien n'a donc été appliqué : {current}"
        " (voir : tenu plan replan)",
    ),
    "proposal_replaced": (
        "Another proposal has replaced that one, so nothing was applied. Look at it first.",
        "Une autre proposition a remplacé celle-ci, rien n'a donc été appliqué. Regardez-la"
        " d'abord.",
    ),
    "block_begun": (
        "“{title}” has begun since this was proposed, so nothing was applied. See: tenu plan"
        " replan",
        "« {title} » a commencé depuis la proposition, rien n'a donc été appliqué. Voir :"
        " tenu plan replan",
    ),
    "proposal_waits": (
        "A proposal with {n:change|changes} waits. See: tenu plan replan",
        "Une proposition de {n:changement|changements} attend. Voir : tenu plan replan",
    ),
    "outdated": (
        "The day has moved since this plan was made: {n:change|changes} to propose. See:"
        " tenu plan replan",
        "La journée a bougé depuis ce plan : {n:changement|changements} à proposer."
        " Voir : tenu plan replan",
    ),
    "moved_in_note": ("Changed the plan: {changes}.", "Plan modifié : {changes}."),
    "followed": (
        "From the plan's note: {summary} ({id})",
        "D'après la note du plan : {summary} ({id})",
    ),
    "block_gone": (
        "This block of the note is no longer in the plan: {text}",
        "Ce bloc de la note n'est plus dans le plan : {text}",
    ),
    "nothing_to_close": (
        "{day:long} has no plan to close.",
        "Le {day:long} n'a pas de plan à clore.",
    ),
    "not_a_leftover": (
        "“{title}” is not left over from that day.",
        "« {title} » n'est pas un reste de ce jour-là.",
    ),
    "decided_twice": ("“{title}” was given two decisions.", "« {title} » a reçu deux décisions."),
    "closed": (
        "Closed {day}. Leftovers: {done} done, {tomorrow} for tomorrow, {drop} dropped,"
        " {undecided} not done.",
        "Journée du {day} close. Parmi les tâches restantes, faites : {done} ; pour demain :"
        " {tomorrow} ; abandonnées :"
        " {drop} ; non faites : {undecided}.",
    ),
    "ask_leftover": (
        "{title}: (d)one, (t)omorrow, d(r)op or (l)eave",
        "{title} : (f)ait, (d)emain, (a)bandon ou (l)aisser",
    ),
    "close_keys": ("d t r l", "f d a l"),
    "days_off": (
        "Days off: {first:long} to {last:long}.",
        "Congés du {first:long} au {last:long}.",
    ),
    "days_off_cleared": (
        "No longer off from {first:long} to {last:long}.",
        "Plus de congés du {first:long} au {last:long}.",
    ),
    "no_days_off": ("No day off is set.", "Aucun congé n'est posé."),
    "not_off": ("{day:long} is not a day off.", "Le {day:long} n'est pas un congé."),
    "would_clash": (
        "“{title}” would be {reason}. The plan is unchanged.",
        "« {title} » serait {reason}. Le plan est inchangé.",
    ),
    "is_off": ("{day:long} is a day off.", "Le {day:long} est un jour de congé."),
    "routine_set": (
        "Your working week is saved in {path}.",
        "Votre semaine de travail est enregistrée dans {path}.",
    ),
    "block_moved": (
        "That block is no longer in the plan. Look at the plan again.",
        "Ce bloc n'est plus dans le plan. Regardez le plan à nouveau.",
    ),
    "agreed_elsewhere": (
        "{path} holds the plan that you validated on another machine, and is left as it is. "
        "Validating this one replaces it.",
        "{path} contient le plan validé sur une autre machine, et reste tel quel. Valider "
        "celui-ci le remplace.",
    ),
}
