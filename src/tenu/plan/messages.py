"""The words of plans: their reasons, changes, receipts and errors."""

MESSAGES = {
    "plan.private": ("Private", "Privé"),
    "plan.title": ("Plan for {day:long}", "Plan du {day:long}"),
    "plan.proposed": ("Proposed a plan for {day}.", "Plan proposé pour le {day:long}."),
    "plan.past": (
        "{day:long} is over, and cannot be planned any more.",
        "Le {day:long} est passé, et ne peut plus être planifié.",
    ),
    "plan.status_proposed": ("Proposed", "Proposé"),
    "plan.status_validated": ("Validated", "Validé"),
    "plan.status_in_progress": ("In progress", "En cours"),
    "plan.status_closed": ("Closed", "Clos"),
    "plan.load": (
        "{status}: {planned:duration} of work, for a capacity of {capacity:duration}",
        "{status} : {planned:duration} de travail, pour une capacité de {capacity:duration}",
    ),
    "plan.load_with_events": (
        "{status}: {planned:duration} of work and {events:duration} of events, for a capacity"
        " of {capacity:duration}",
        "{status} : {planned:duration} de travail et {events:duration} d'événements, pour une"
        " capacité de {capacity:duration}",
    ),
    "plan.empty": (
        "No task is planned. Add one: tenu add 'Call the bank tomorrow 2pm'",
        "Aucune tâche n'est planifiée. Ajoutez-en une : tenu add 'Appeler la banque demain 14h'",
    ),
    "plan.empty_off": ("No work is planned on a day off.", "Rien n'est prévu un jour de repos."),
    "plan.empty_full": (
        "Events take all of this day's time.",
        "Les événements prennent tout le temps de cette journée.",
    ),
    "plan.empty_calm": (
        "No task needs time on this day.",
        "Aucune tâche n'a besoin de temps ce jour-là.",
    ),
    "plan.lunch": ("Lunch", "Déjeuner"),
    "plan.protected": ("Protected time", "Temps protégé"),
    "plan.left_out": ("Left out", "Laissé de côté"),
    "plan.overloaded": ("Overloaded by {minutes:duration}", "Surcharge de {minutes:duration}"),
    "plan.deferral": (
        "{id} {title} ({minutes:duration}) → {day}",
        "{id} {title} ({minutes:duration}) → {day}",
    ),
    "plan.deferral_late": (
        "{id} {title} ({minutes:duration}) → {day}, which misses its deadline",
        "{id} {title} ({minutes:duration}) → {day}, après son échéance",
    ),
    "plan.more_deferrals": (
        "and {n:more deferral|more deferrals}",
        "et {n:autre report|autres reports}",
    ),
    "plan.without_room": (
        "for {n:task|tasks}, no day of the next two weeks has room: split, shorten or cancel",
        "pour {n:tâche|tâches}, aucun jour des deux prochaines semaines n'a de place : à"
        " découper, réduire ou annuler",
    ),
    "plan.why_in": (
        "In the plan for {day}, at {times}: {reason}.",
        "Dans le plan du {day}, à {times} : {reason}.",
    ),
    "plan.why_out": ("Not in the plan for {day}: {reason}.", "Hors du plan du {day} : {reason}."),
    "plan.why_deferred": ("{day:long} has room for it.", "Il y a de la place le {day:long}."),
    "plan.why_deferred_late": (
        "{day:long} has room for it, but is after its deadline.",
        "Il y a de la place le {day:long}, mais après son échéance.",
    ),
    "plan.note_not_written": (
        "The plan is stored, but {path} was not written: {cause}",
        "Le plan est enregistré, mais {path} n'a pas été écrit : {cause}",
    ),
    "plan.line_kept": (
        "{path}: this line of yours is kept, below the plan: {text}",
        "{path} : cette ligne de votre main est conservée, sous le plan : {text}",
    ),
    "plan.unreadable_rule": (
        "{path}:{line}: “{value}” cannot be read, so it is not followed. Write, for example,"
        " “Capacity: 5h” or “Protected: Tue 14:00-16:00 Gym”.",
        "{path}:{line} : « {value} » est illisible, et n'est pas suivi. Écrivez par exemple «"
        " Capacité : 5h » ou « Protégé : mar 14h-16h Sport ».",
    ),
    "plan.unreadable_setting": (
        "“{value}” will not do for the setting {name}. For example: {example}",
        "« {value} » ne convient pas pour le réglage {name}. Par exemple : {example}",
    ),
    "plan.profile_unread": (
        "{path} cannot be read, so the plan follows the settings alone.",
        "{path} est illisible : le plan ne suit que les réglages.",
    ),
    "plan.ignored": (
        "{path} now stays out of every plan.",
        "{path} reste désormais hors de tout plan.",
    ),
    "plan.already_ignored": ("{path} was already ignored.", "{path} était déjà ignoré."),
    "plan.no_longer_ignored": ("{path} is no longer ignored.", "{path} n'est plus ignoré."),
    "plan.not_ignored": (
        "“{path}” is not ignored. See: tenu ignore",
        "« {path} » n'est pas ignoré. Voir : tenu ignore",
    ),
    "plan.none_ignored": ("Nothing is ignored.", "Rien n'est ignoré."),
    "plan.follow_up": ("Follow up with {name}: {title}", "Relancer {name} : {title}"),
    "plan.note_written": (
        "Brought the note of the plan for {day} up to date.",
        "Note du plan du {day} mise à jour.",
    ),
    "plan.adjusted": (
        "Made a new proposal for {day}, with {n:change|changes}.",
        "Nouvelle proposition pour le {day}, avec {n:changement|changements}.",
    ),
    "plan.discarded": ("Discarded the proposal for {day}.", "Proposition du {day} abandonnée."),
    "plan.no_proposal": (
        "Nothing is proposed for {day:long}. See: tenu plan",
        "Rien n'est proposé pour le {day:long}. Voir : tenu plan",
    ),
    "plan.changes": ("Changes", "Changements"),
    "plan.no_changes": ("No block moves.", "Aucun bloc ne bouge."),
    "plan.to_validate": (
        "To apply this: tenu plan validate{flags}",
        "Pour l'appliquer : tenu plan validate{flags}",
    ),
    "plan.task_added": ("{summary} ({id})", "{summary} ({id})"),
    "plan.adjustment_lacks": (
        "The adjustment “{kind}” needs “{name}”.",
        "L'ajustement « {kind} » demande « {name} ».",
    ),
    "plan.defer_not_later": (
        "{day:long} is not after the day of the plan.",
        "Le {day:long} n'est pas après le jour du plan.",
    ),
    "plan.no_block": (
        "“{title}” has no block in the rest of the day.",
        "« {title} » n'a pas de bloc dans le reste de la journée.",
    ),
    "plan.time_passed": (
        "{at} has passed, and the past is not planned.",
        "{at} est passé, et le passé ne se planifie pas.",
    ),
    "plan.parts_overlap": (
        "Two parts of “{title}” would overlap.",
        "Deux parties de « {title} » se chevaucheraient.",
    ),
    "plan.not_placed": (
        "“{title}” cannot be placed so: {reason}. The plan is unchanged.",
        "« {title} » ne peut pas être placée ainsi : {reason}. Le plan est inchangé.",
    ),
    "plan.is_closed": ("The plan for {day:long} is closed.", "Le plan du {day:long} est clos."),
    "plan.already_validated": (
        "The plan for {day:long} is already validated, and nothing new is proposed.",
        "Le plan du {day:long} est déjà validé, et rien de neuf n'est proposé.",
    ),
    "plan.validated": (
        "Validated the plan for {day}: {n:block|blocks}, {deferred:task|tasks} deferred.",
        "Plan du {day} validé : {n:bloc|blocs}, {deferred:tâche reportée|tâches reportées}.",
    ),
    "plan.validated_as_is": (
        "Validated the plan for {day}: {n:block|blocks}.",
        "Plan du {day} validé : {n:bloc|blocs}.",
    ),
    "plan.closed_with_none": (
        "Closed {day}, with nothing left over.",
        "Journée du {day} close, sans rien en suspens.",
    ),
    "plan.needs_yes": (
        "Deferring a task of high priority needs your yes: {changes}. Add --yes, or"
        " --no-deferrals.",
        "Reporter une tâche prioritaire demande votre accord : {changes}. Ajoutez --yes, ou"
        " --no-deferrals.",
    ),
    "plan.ask_yes": (
        "This has a high priority: {change}. Agreed?",
        "Ceci est prioritaire : {change}. D'accord ?",
    ),
    "plan.task_changed": (
        "A task has changed since this was proposed, so nothing was applied: {current} (see:"
        " tenu plan replan)",
        "Une tâche a changé depuis la proposition, rien n'a donc été appliqué : {current}"
        " (voir : tenu plan replan)",
    ),
    "plan.proposal_replaced": (
        "Another proposal has replaced that one, so nothing was applied. Look at it first.",
        "Une autre proposition a remplacé celle-ci, rien n'a donc été appliqué. Regardez-la"
        " d'abord.",
    ),
    "plan.block_begun": (
        "“{title}” has begun since this was proposed, so nothing was applied. See: tenu plan"
        " replan",
        "« {title} » a commencé depuis la proposition, rien n'a donc été appliqué. Voir :"
        " tenu plan replan",
    ),
    "plan.proposal_waits": (
        "A proposal with {n:change|changes} waits. See: tenu plan replan",
        "Une proposition de {n:changement|changements} attend. Voir : tenu plan replan",
    ),
    "plan.moved_in_note": ("Changed the plan: {changes}.", "Plan modifié : {changes}."),
    "plan.followed": (
        "From the plan's note: {summary} ({id})",
        "D'après la note du plan : {summary} ({id})",
    ),
    "plan.block_gone": (
        "This block of the note is no longer in the plan: {text}",
        "Ce bloc de la note n'est plus dans le plan : {text}",
    ),
    "plan.nothing_to_close": (
        "{day:long} has no plan to close.",
        "Le {day:long} n'a pas de plan à clore.",
    ),
    "plan.not_a_leftover": (
        "“{title}” is not left over from that day.",
        "« {title} » n'est pas un reste de ce jour-là.",
    ),
    "plan.decided_twice": (
        "“{title}” was given two decisions.",
        "« {title} » a reçu deux décisions.",
    ),
    "plan.closed": (
        "Closed {day}. Leftovers: {done} done, {tomorrow} for tomorrow, {drop} dropped,"
        " {undecided} not done.",
        "Journée du {day} close. Parmi les tâches restantes, faites : {done} ; pour demain :"
        " {tomorrow} ; abandonnées :"
        " {drop} ; non faites : {undecided}.",
    ),
    "plan.closed.asked": (
        "Close {day}, with {undecided:task|tasks} of its plan not done.",
        "Clore le {day}, avec {undecided:tâche non faite|tâches non faites}.",
    ),
    "plan.ask_leftover": (
        "{title}: (d)one, (t)omorrow, d(r)op or (l)eave",
        "{title} : (f)ait, (d)emain, (a)bandon ou (l)aisser",
    ),
    "plan.close_keys": ("d t r l", "f d a l"),
    "plan.days_off": (
        "Days off: {first:long} to {last:long}.",
        "Congés du {first:long} au {last:long}.",
    ),
    "plan.days_off.asked": (
        "Take {first:long} to {last:long} off.",
        "Poser des congés du {first:long} au {last:long}.",
    ),
    "plan.days_off_cleared": (
        "No longer off from {first:long} to {last:long}.",
        "Plus de congés du {first:long} au {last:long}.",
    ),
    "plan.no_days_off": ("No day off is set.", "Aucun congé n'est posé."),
    "plan.not_off": ("{day:long} is not a day off.", "Le {day:long} n'est pas un congé."),
    "plan.would_clash": (
        "“{title}” would be {reason}. The plan is unchanged.",
        "« {title} » serait {reason}. Le plan est inchangé.",
    ),
    "plan.event_at": ("“{title}” ({day}, {at})", "« {title} » ({day}, {at})"),
    "plan.off_keeps_events": (
        "Still in your calendar: {events}.",
        "Toujours dans votre calendrier : {events}.",
    ),
    "plan.is_off": ("{day:long} is a day off.", "Le {day:long} est un jour de congé."),
    "plan.routine_set": (
        "Your working week is saved in {path}.",
        "Votre semaine de travail est enregistrée dans {path}.",
    ),
    "plan.block_moved": (
        "That block is no longer in the plan. Look at the plan again.",
        "Ce bloc n'est plus dans le plan. Regardez le plan à nouveau.",
    ),
    "plan.agreed_elsewhere": (
        "{path} holds the plan that you validated on another machine, and is left as it is. "
        "Validating this one replaces it.",
        "{path} contient le plan validé sur une autre machine, et reste tel quel. Valider "
        "celui-ci le remplace.",
    ),
    "plan.outdated": (
        "The plan for {day} no longer holds. {causes:sentences}",
        "Le plan du {day} ne tient plus. {causes:sentences}",
    ),
    "plan.listed": ("  {text}", "  {text}"),
    "plan.sentence": ("{text}.", "{text}."),
    "plan.to_repair": (
        "To repair it: tenu plan repair{flags}",
        "Pour le réparer : tenu plan repair{flags}",
    ),
    "plan.cause_clash": (
        "“{event}” now lies over “{title}”.",
        "« {event} » chevauche maintenant « {title} ».",
    ),
    "plan.cause_slipped": (
        "“{title}” was to end at {at}, and is not ticked.",
        "« {title} » devait finir à {at}, et n'est pas cochée.",
    ),
    "plan.cause_longer": (
        "“{title}” takes longer than planned.",
        "« {title} » prend plus de temps que prévu.",
    ),
    "plan.cause_finished": ("“{title}” is done early.", "« {title} » est faite en avance."),
    "plan.cause_gone": ("“{title}” is no longer to be done.", "« {title} » n'est plus à faire."),
    "plan.cause_new": (
        "“{title}” needs time on this day.",
        "« {title} » a besoin de temps ce jour-là.",
    ),
    "plan.cause_changed": (
        "Its tasks or its free time have changed.",
        "Ses tâches ou son temps libre ont changé.",
    ),
    "plan.nothing_to_repair": (
        "{day:long} has no validated plan to repair. See: tenu plan",
        "Le {day:long} n'a pas de plan validé à réparer. Voir : tenu plan",
    ),
    "plan.holds": ("The plan for {day} still holds.", "Le plan du {day} tient toujours."),
    "plan.repaired": (
        "Repaired the plan for {day}, with {n:change|changes}.",
        "Plan du {day} réparé, avec {n:changement|changements}.",
    ),
    "plan.repaired.asked": (
        "Repair the plan for {day}, with {n:change|changes}.",
        "Réparer le plan du {day}, avec {n:changement|changements}.",
    ),
    "plan.repair_replaced": (
        "The day has changed since that repair was shown, so nothing was applied. Look at the "
        "new one.",
        "La journée a changé depuis cette réparation, rien n'a donc été appliqué. Regardez la "
        "nouvelle.",
    ),
    "plan.recounted": (
        "Counted again what is left of the tasks of {day}.",
        "Reste des tâches du {day} recompté.",
    ),
    "plan.under_event": ("clashes with “{event}”", "chevauche « {event} »"),
    "plan.risks_title": ("Deadlines that cannot be met", "Échéances intenables"),
    "plan.risks": (
        "{n:deadline|deadlines} cannot be met",
        "{n:échéance intenable|échéances intenables}",
    ),
    "plan.risk": (
        "“{title}”, due {due}, is short by {minutes:duration}.",
        "Il manque {minutes:duration} à « {title} », attendue le {due}.",
    ),
    "plan.risk_held_up": (
        "“{title}”, due {due}, is held up and has no time yet.",
        "« {title} », attendue le {due}, est bloquée et n'a pas encore de créneau.",
    ),
    "plan.outlook_repair": (
        "short by {minutes:duration} until today's plan is repaired",
        "il manque {minutes:duration} tant que le plan du jour n'est pas réparé",
    ),
    "plan.more_risks": ("There are more. See: tenu week", "Il y en a d'autres. Voir : tenu week"),
    "plan.no_risk": (
        "Every deadline to come can be met",
        "Toutes les échéances à venir sont tenables",
    ),
    "plan.other_deadlines": ("Deadlines that can be met", "Échéances tenables"),
    "plan.no_deadlines": ("No deadline is coming.", "Aucune échéance n'approche."),
    "plan.deadline": ("{title}, due {due}: {outlook}", "{title}, pour le {due} : {outlook}"),
    "plan.day_and_time": ("{day} at {at}", "{day} à {at}"),
    "plan.outlook_safe": (
        "ends {when}, with {minutes:duration} to spare",
        "fin prévue {when}, avec {minutes:duration} de marge",
    ),
    "plan.outlook_tight": ("ends {when}, with no time to spare", "fin prévue {when}, sans marge"),
    "plan.outlook_late": (
        "short by {minutes:duration}, and ends {when}",
        "il manque {minutes:duration} ; fin prévue {when}",
    ),
    "plan.outlook_short": ("short by {minutes:duration}", "il manque {minutes:duration}"),
    "plan.outlook_blocked": (
        "blocked, so it has no time yet",
        "bloquée, donc sans créneau pour l'instant",
    ),
    "plan.outlook_circle": (
        "held up by tasks that depend on it in turn",
        "retenue par des tâches qui en dépendent à leur tour",
    ),
    "plan.day_off": ("Day off: {first:long}.", "Congé le {first:long}."),
    "plan.day_off.asked": ("Take {first:long} off.", "Poser un congé le {first:long}."),
    "plan.outlook_held_up": (
        "held up by “{title}”, which cannot be planned",
        "retenue par « {title} », qui ne peut pas être planifiée",
    ),
    "plan.routine_week": (
        "{title}: {done} of {times} this week, and {planned} planned",
        "{title} : {done} sur {times} cette semaine, et {planned} à venir",
    ),
    "plan.routine_month": (
        "{title}: {done} of {times} this month, and {planned} planned",
        "{title} : {done} sur {times} ce mois-ci, et {planned} à venir",
    ),
    "plan.day_load": ("{load:duration} of {room:duration}", "{load:duration} sur {room:duration}"),
    "plan.off": ("off", "congé"),
    "plan.off_costs_nothing": (
        "The week is planned again, and no deadline is lost by it.",
        "La semaine est replanifiée, et aucune échéance n'en souffre.",
    ),
    "plan.why_other_days": (
        "The week plan gives it time on {days}.",
        "Le plan de la semaine lui donne du temps : {days}.",
    ),
    "plan.why_gave_way": (
        "It gives way to {promises}: a promise to someone else outweighs one to yourself.",
        "Elle cède la place à {promises} : une promesse à autrui pèse plus qu'une promesse à soi.",
    ),
    "plan.offer_draft": (
        "To ask {name} for a new date: tenu draft {id}",
        "Pour demander une nouvelle date à {name} : tenu draft {id}",
    ),
    "plan.kept_promise": ("“{title}” for {owed_to}", "« {title} » pour {owed_to}"),
    "plan.why_deadline": (
        "Due {due}: {outlook}. Odds: {chance}.",
        "Pour le {due} : {outlook}. Chances : {chance}.",
    ),
    "plan.sitting_moved": (
        "Moved “{title}” to {day} at {at}.",
        "« {title} » déplacée au {day} à {at}.",
    ),
    "plan.sitting_moved.asked": (
        "Move “{title}” to {day} at {at}.",
        "Déplacer « {title} » au {day} à {at}.",
    ),
    "plan.effect_moved": ("{title} goes to {day} at {at}", "{title} passe au {day} à {at}"),
    "plan.effect_more": (
        "and {n:more block moves|more blocks move}",
        "et {n:autre bloc bouge|autres blocs bougent}",
    ),
    "plan.effect_capacity": (
        "{day} goes {minutes:duration} over its capacity",
        "Le {day} dépasse sa capacité de {minutes:duration}",
    ),
    "plan.effect_rescheduled": (
        "The line of “{title}” is scheduled for {day}",
        "La ligne de « {title} » est prévue le {day}",
    ),
    "plan.no_effect": ("Nothing else changes.", "Rien d'autre ne change."),
    "plan.ask_move": ("Move it?", "La déplacer ?"),
    "plan.not_moved": (
        "Nothing was moved. To move it without asking, add --yes.",
        "Rien n'a été déplacé. Pour le faire sans question, ajoutez --yes.",
    ),
    "plan.no_sitting": (
        "“{title}” has no such sitting. See: tenu week --all",
        "« {title} » n'a pas de telle séance. Voir : tenu week --all",
    ),
    "plan.block_over": (
        "That sitting of “{title}” is over, and stays where it was.",
        "Cette séance de « {title} » est passée, et reste à sa place.",
    ),
    "plan.beyond_week": (
        "{day:long} is past the 14 days of the week plan. Postpone the task instead.",
        "Le {day:long} est au-delà des 14 jours du plan de la semaine. Reportez plutôt la tâche.",
    ),
    "plan.occurrence_stays": (
        "“{title}” repeats, and this occurrence can only move within its own day.",
        "« {title} » se répète, et cette occurrence ne peut bouger que dans sa journée.",
    ),
    "plan.not_pinned": (
        "“{title}” is pinned nowhere in the week.",
        "« {title} » n'est épinglée nulle part dans la semaine.",
    ),
    "plan.released": ("“{title}” is no longer pinned.", "« {title} » n'est plus épinglée."),
    "plan.deadline_with_odds": (
        "{title}, due {due}: {chance}; {outlook}",
        "{title}, pour le {due} : {chance} ; {outlook}",
    ),
    "plan.shaky": (
        "{n:deadline fits, with poor odds|deadlines fit, with poor odds}",
        "{n:échéance tient, mais de justesse|échéances tiennent, mais de justesse}",
    ),
    "plan.default_odds": (
        "The odds use a default for overruns until your finished tasks have a time spent. See: "
        "tenu timer",
        "Les chances reposent sur un dépassement par défaut tant que vos tâches finies n'ont "
        "pas de temps passé. Voir : tenu timer",
    ),
    "plan.odds_near_sure": ("nearly sure ({percent}%)", "presque sûr ({percent} %)"),
    "plan.odds_likely": ("likely ({percent}%)", "probable ({percent} %)"),
    "plan.odds_uncertain": ("uncertain ({percent}%)", "incertain ({percent} %)"),
    "plan.odds_even": ("about even ({percent}%)", "une chance sur deux ({percent} %)"),
    "plan.odds_unlikely": ("unlikely ({percent}%)", "peu probable ({percent} %)"),
    "plan.odds_lost": ("nearly no chance", "presque aucune chance"),
    "plan.advice_start": (
        "Start it today, for {percent}%",
        "Commencez-la aujourd'hui, pour {percent} %",
    ),
    "plan.advice_drop": (
        "Drop “{title}”, for {percent}%",
        "Renoncez à « {title} », pour {percent} %",
    ),
    "plan.advice_ask": ("Ask for {day}, for {percent}%", "Demandez le {day}, pour {percent} %"),
    "plan.odds_alert": (
        "The odds have fallen for {n:deadline|deadlines}",
        "Les chances ont baissé pour {n:échéance|échéances}",
    ),
    "plan.puts_at_risk": ("Now at risk: {slips}.", "Désormais à risque : {slips}."),
    "plan.slip_short": (
        "“{title}” (due {due}, short by {minutes:duration})",
        "« {title} » (pour le {due}, il manque {minutes:duration})",
    ),
    "plan.slip_odds": (
        "“{title}” (due {due}, odds of {percent}%)",
        "« {title} » (pour le {due}, {percent} % de chances)",
    ),
    "plan.fit_yes": (
        "It fits by {due}: {odds}. It would end {when}.",
        "Cela tient pour le {due} : {odds}. Fin prévue {when}.",
    ),
    "plan.fit_at_a_cost": (
        "It could be done by {due}, {odds}, but at the cost of other work.",
        "C'est faisable pour le {due}, {odds}, mais au prix d'autre chose.",
    ),
    "plan.fit_barely": (
        "It could be done by {due}, but at a risk: {odds}. It would end {when}.",
        "C'est faisable pour le {due}, mais non sans risque : {odds}. Fin prévue {when}.",
    ),
    "plan.fit_short": (
        "It does not fit by {due}: it is short by {minutes:duration}.",
        "Cela ne tient pas pour le {due} : il manque {minutes:duration}.",
    ),
    "plan.fit_habit": ("The week plan has room for it.", "Le plan de la semaine a la place."),
    "plan.fit_slips": ("Keeping it would hurt {slips}.", "La tenir nuirait à {slips}."),
    "plan.fit_when": (
        "You can promise {day}: {odds}. It would end {when}.",
        "Vous pouvez promettre le {day} : {odds}. Fin prévue {when}.",
    ),
    "plan.fit_later": ("The first safe date is {day}.", "La première date sûre est le {day}."),
    "plan.fit_sooner": ("You could even promise {day}.", "Vous pourriez même promettre le {day}."),
    "plan.fit_never": (
        "No date in the next {n} days is safe.",
        "Aucune date des {n} prochains jours n'est sûre.",
    ),
    "plan.fit_length": ("Its length: {length}.", "Sa durée : {length}."),
    "plan.fit_past": ("{day:long} has passed.", "Le {day:long} est passé."),
    "plan.fit_far": (
        "{day:long} is past the {n} days that are planned. Leave the date out to learn when it "
        "could be done.",
        "Le {day:long} est au-delà des {n} jours planifiés. Omettez la date pour savoir quand "
        "ce serait faisable.",
    ),
    "reasons.overdue": ("overdue since {due}", "en retard depuis le {due}"),
    "reasons.due_today": ("due today", "à faire aujourd'hui"),
    "reasons.due": ("due {due}", "pour le {due}"),
    "reasons.in_daily_note": ("in today's note", "dans la note du jour"),
    "reasons.scheduled_today": ("scheduled today", "prévue aujourd'hui"),
    "reasons.scheduled_since": ("scheduled since {day}", "prévue depuis le {day}"),
    "reasons.in_progress": ("in progress", "en cours"),
    "reasons.fixed": ("fixed at {at}", "fixée à {at}"),
    "reasons.was_fixed": ("its time, {at}, has passed", "son heure, {at}, est passée"),
    "reasons.promised": ("promised to {name}", "promesse faite à {name}"),
    "reasons.goal": ("serves “{name}”", "sert « {name} »"),
    "reasons.hint": ("its title mentions {day}", "son titre évoque le {day}"),
    "reasons.event": ("an event from {source}", "un événement de {source}"),
    "reasons.protected": ("protected time", "temps protégé"),
    "reasons.priority_highest": ("highest priority", "priorité critique"),
    "reasons.priority_high": ("high priority", "priorité haute"),
    "reasons.priority_medium": ("medium priority", "priorité moyenne"),
    "reasons.priority_low": ("low priority", "priorité basse"),
    "reasons.priority_lowest": ("lowest priority", "priorité minimale"),
    "reasons.from_hint": (
        "suggested, as its title mentions today",
        "suggérée, car son titre évoque aujourd'hui",
    ),
    "reasons.from_listed": ("suggested from {note}", "suggérée d'après {note}"),
    "reasons.from_leftover": ("suggested, left over from {day}", "suggérée, restée du {day}"),
    "reasons.from_next_action": (
        "suggested as the next action of {name}",
        "suggérée comme prochaine action de {name}",
    ),
    "reasons.from_described": ("suggested for spare time", "suggérée pour le temps libre"),
    "reasons.from_chosen": (
        "suggested from one of your sources",
        "suggérée d'après une de vos sources",
    ),
    "reasons.out_done": ("it is done", "elle est faite"),
    "reasons.out_cancelled": ("it is cancelled", "elle est annulée"),
    "reasons.out_no_room": (
        "but the day has no room left for its {minutes:duration}",
        "mais la journée n'a plus de place pour {minutes:duration}",
    ),
    "reasons.out_clash": (
        "fixed at {at}, where it clashes with “{name}”",
        "fixée à {at}, où elle chevauche « {name} »",
    ),
    "reasons.out_blocked": ("blocked", "bloquée"),
    "reasons.out_blocked_by": ("blocked: {reason}", "bloquée : {reason}"),
    "reasons.out_waiting": ("waiting on {name}", "attend {name}"),
    "reasons.out_dependent": ("depends on {titles}", "dépend de {titles}"),
    "reasons.out_not_started": ("does not start before {day}", "ne commence pas avant le {day}"),
    "reasons.out_scheduled_later": ("scheduled for {day}", "prévue le {day}"),
    "reasons.out_to_defer": (
        "will go to {day} if you validate that",
        "partira au {day} si vous le validez",
    ),
    "reasons.out_for_its_day": ("belongs to its own day, {day}", "à faire en son jour, le {day}"),
    "reasons.out_ignored": ("its note, {note}, is ignored", "sa note, {note}, est ignorée"),
    "reasons.out_reminder": ("it is a reminder, and takes no time", "c'est un rappel, sans durée"),
    "reasons.out_someday": ("put off to some day", "remise à un jour"),
    "reasons.out_project_at_rest": (
        "its project, {name}, is not active",
        "son projet, {name}, n'est pas actif",
    ),
    "reasons.out_dormant": (
        "dormant: undated, in an old note, {note}",
        "en sommeil : sans date, dans une note ancienne, {note}",
    ),
    "reasons.out_has_subtasks": (
        "its subtasks are planned in its place",
        "ses sous-tâches sont planifiées à sa place",
    ),
    "reasons.out_closed_parent": ("it is under a closed task", "elle est sous une tâche close"),
    "reasons.out_undated": (
        "undated, and {note} is not a source of tasks: see tenu sources",
        "sans date, et {note} n'est pas une source de tâches : voir tenu sources",
    ),
    "reasons.out_not_next": (
        "undated, and not the next action of its project",
        "sans date, et ce n'est pas la prochaine action de son projet",
    ),
    "reasons.count_not_next": ("later in their projects", "plus loin dans leur projet"),
    "reasons.out_daily_habit": (
        "it comes back in each daily note: give it a time or an estimate to plan it",
        "elle revient dans chaque note du jour : donnez-lui une heure ou une durée pour la prévoir",
    ),
    "reasons.count_daily_habit": ("habits of the daily note", "habitudes de la note du jour"),
    "reasons.out_duplicate": (
        "the same task is written again in another note",
        "la même tâche est reprise dans une autre note",
    ),
    "reasons.out_offered_before": (
        "a leftover that was already offered on an earlier day",
        "un reste déjà proposé un jour précédent",
    ),
    "reasons.out_enough_suggested": (
        "not required today, and five suggestions come before it",
        "pas requise aujourd'hui, et cinq suggestions passent avant",
    ),
    "reasons.out_enough_from_note": (
        "not required today, and two suggestions already come from {note}",
        "pas requise aujourd'hui, et deux suggestions viennent déjà de {note}",
    ),
    "reasons.out_no_spare_time": (
        "not required today, and there is no spare time for it",
        "pas requise aujourd'hui, et il n'y a pas de temps libre pour elle",
    ),
    "reasons.count_no_room": ("for want of room", "faute de place"),
    "reasons.count_clash": ("clashing with something else", "en conflit d'horaire"),
    "reasons.count_blocked": ("blocked", "avec un blocage"),
    "reasons.count_waiting": ("waiting on someone", "en attente de quelqu'un"),
    "reasons.count_dependent": ("depending on another task", "dépendant d'une autre tâche"),
    "reasons.count_not_started": ("not started yet", "à commencer plus tard"),
    "reasons.count_scheduled_later": ("scheduled for later", "pour plus tard"),
    "reasons.count_to_defer": ("to be deferred, if you validate", "à reporter, si vous validez"),
    "reasons.count_for_its_day": (
        "repeating or timed, on a later day",
        "à heure fixe ou en récurrence, un autre jour",
    ),
    "reasons.count_ignored": ("in ignored notes", "dans des notes ignorées"),
    "reasons.count_reminder": ("only to be reminded of", "à rappeler seulement"),
    "reasons.count_someday": ("someday", "un jour"),
    "reasons.count_project_at_rest": (
        "in projects that are not active",
        "dans des projets inactifs",
    ),
    "reasons.count_dormant": ("dormant in old notes", "en sommeil dans d'anciennes notes"),
    "reasons.count_has_subtasks": (
        "planned through their subtasks",
        "avec des sous-tâches à leur place",
    ),
    "reasons.count_closed_parent": ("under a closed task", "sous une tâche close"),
    "reasons.count_undated": ("undated, in other lists", "sans date, dans d'autres listes"),
    "reasons.count_duplicate": ("written again elsewhere", "en double ailleurs"),
    "reasons.count_offered_before": (
        "left over and already offered",
        "en reste, après une première offre",
    ),
    "reasons.count_enough_suggested": ("past the five suggestions", "au-delà des cinq suggestions"),
    "reasons.count_enough_from_note": (
        "past two suggestions from one note",
        "au-delà de deux suggestions par note",
    ),
    "reasons.count_no_spare_time": (
        "not required today, with no spare time",
        "sans urgence, et sans temps libre",
    ),
    "reasons.included": ("you asked for it", "à votre demande"),
    "reasons.pinned": ("pinned", "épinglée"),
    "reasons.kept": ("kept from the last plan", "gardée du dernier plan"),
    "reasons.waited": ("waiting since {day}", "en attente depuis le {day}"),
    "reasons.head_start": (
        "must start today to be ready by {due}",
        "à commencer aujourd'hui pour tenir le {due}",
    ),
    "reasons.rest_later": (
        "{minutes:duration} more on later days",
        "encore {minutes:duration} les jours suivants",
    ),
    "reasons.out_dropped": ("you dropped it from this day", "vous l'avez retirée de cette journée"),
    "reasons.out_settled": (
        "not required today, and the plan is settled",
        "pas requise aujourd'hui, et le plan est arrêté",
    ),
    "reasons.out_not_validated": (
        "replanning would bring it in ({reason})",
        "une replanification l'y ferait entrer ({reason})",
    ),
    "reasons.out_under_way": ("it has no block left to move", "elle n'a plus de bloc à déplacer"),
    "reasons.count_dropped": ("dropped from this day", "hors de cette journée, à votre demande"),
    "reasons.count_settled": ("not required today", "sans urgence aujourd'hui"),
    "reasons.no_longer": (
        "it was validated, but is now to be left out ({reason})",
        "validée, mais désormais à laisser de côté ({reason})",
    ),
    "reasons.due_by": ("due today by {at}", "à finir aujourd'hui avant {at}"),
    "reasons.ahead": (
        "due {due}, and done ahead to keep a margin",
        "pour le {due}, faite en avance pour garder de la marge",
    ),
    "reasons.needed_first": ("another task depends on it", "une autre tâche en dépend"),
    "reasons.habit": ("a habit of this day", "une habitude de ce jour"),
    "reasons.routine_week": ("{n:time|times} a week", "{n} fois par semaine"),
    "reasons.routine_month": ("{n:time|times} a month", "{n} fois par mois"),
    "reasons.window_morning": ("in the morning", "le matin"),
    "reasons.window_afternoon": ("in the afternoon", "l'après-midi"),
    "reasons.window_evening": ("in the evening", "le soir"),
    "reasons.window_other": ("within {window}", "dans le créneau {window}"),
    "reasons.out_at_risk": (
        "its deadline, {day}, cannot be met, and the time goes to those that can",
        "son échéance, le {day}, est intenable, et le temps va à celles qui sont tenables",
    ),
    "reasons.out_planned_later": (
        "planned for {day}, in time for its deadline",
        "planifiée le {day}, à temps pour son échéance",
    ),
    "reasons.out_planned_earlier": (
        "it is to be finished before, on {day}",
        "elle doit être finie avant, le {day}",
    ),
    "reasons.out_long_overdue": (
        "it gets only spare time until you decide on it, with tenu overdue",
        "elle n'a que le temps libre tant que vous n'avez pas tranché, avec tenu overdue",
    ),
    "reasons.out_no_hours": ("this day has no hours for it", "ce jour n'a pas d'heures pour elle"),
    "reasons.out_no_sitting": (
        "it repeats, and has no sitting in the coming days",
        "elle se répète, et n'a pas de séance ces prochains jours",
    ),
    "reasons.out_too_early": (
        "what it depends on would not be done by then",
        "ce dont elle dépend ne serait pas fait à temps",
    ),
    "reasons.out_all_pinned": (
        "all of it is already pinned or validated elsewhere",
        "elle est déjà toute épinglée ou validée ailleurs",
    ),
    "reasons.count_at_risk": ("for a deadline that cannot be met", "pour une échéance intenable"),
    "reasons.count_planned_later": ("planned for a later day", "pour un autre jour"),
    "reasons.count_planned_earlier": ("planned for an earlier day", "pour un jour précédent"),
    "reasons.count_long_overdue": (
        "long overdue, and waiting for a decision",
        "en grand retard, à trancher",
    ),
    "reasons.count_no_hours": ("kept for a working day", "pour un jour travaillé"),
    "changes.added": ("{title} comes in at {times}", "{title} entre à {times}"),
    "changes.moved": ("{title} moves to {times}", "{title} passe à {times}"),
    "changes.again": (
        "{title} gets more time, at {times}",
        "{title} reçoit du temps en plus, à {times}",
    ),
    "changes.removed": (
        "{title} is taken out of the rest of the day",
        "{title} est retirée du reste de la journée",
    ),
    "changes.shortened": ("{title} is shortened to {times}", "{title} est réduite à {times}"),
    "changes.shortened_until": (
        "{title} is shortened to {times}, and goes on {day}",
        "{title} est réduite à {times}, et reprend le {day}",
    ),
    "changes.removed_until": (
        "{title} leaves the rest of the day, and goes on {day}",
        "{title} quitte le reste de la journée, et reprend le {day}",
    ),
    "changes.carried": (
        "{title} makes up the time from {day}",
        "{title} rattrape ce temps à partir du {day}",
    ),
    "changes.closed": (
        "{title} no longer needs its time",
        "{title} n'a plus besoin de son créneau",
    ),
    "changes.deferred": ("{title} goes to {day}", "{title} part au {day}"),
    "changes.deferred_late": (
        "{title} goes to {day}, after its deadline",
        "{title} part au {day}, après son échéance",
    ),
    "changes.left": (
        "{title} has {minutes:duration} left",
        "{title} : il reste {minutes:duration}",
    ),
    "changes.capacity": (
        "The whole day's capacity becomes {minutes:duration}",
        "La capacité de la journée entière passe à {minutes:duration}",
    ),
}
