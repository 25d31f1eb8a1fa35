"""What Tenu says about jobs, their steps and their runs, and about snoozed reminders."""

MESSAGES = {
    "schedule.kind_plan": ("Morning proposal", "Proposition du matin"),
    "schedule.kind_briefing": ("Briefing", "Briefing"),
    "schedule.kind_weekly": ("Weekly briefing and review", "Briefing et revue de la semaine"),
    "schedule.kind_deadlines": ("Deadline alerts", "Alertes d'échéance"),
    "schedule.kind_consolidation": ("Consolidation", "Consolidation"),
    "schedule.kind_pruning": ("Pruning", "Nettoyage"),
    "schedule.kind_calendars": ("Fetching calendars", "Mise à jour des calendriers"),
    "schedule.kind_gaps": ("Filling blocking gaps", "Lacunes à combler"),
    "schedule.rule_daily": ("every day", "tous les jours"),
    "schedule.rule_fridays": ("every Friday", "tous les vendredis"),
    "schedule.job": ("{name}, {when}, at {at}", "{name}, {when}, à {at}"),
    "schedule.job_off": ("{name}, turned off", "{name}, à l'arrêt"),
    "schedule.with_id": ("{job} ({id})", "{job} ({id})"),
    "schedule.added": ("Scheduled: {jobs}.", "Programmé : {jobs}."),
    "schedule.added.asked": ("Schedule: {jobs}.", "Programmer : {jobs}."),
    "schedule.changed": ("Now set: {jobs}.", "Désormais : {jobs}."),
    "schedule.changed.asked": ("Set: {jobs}.", "Régler ainsi : {jobs}."),
    "schedule.cancelled": ("Cancelled: {jobs}.", "Annulé : {jobs}."),
    "schedule.cancelled.asked": ("Cancel: {jobs}.", "Arrêter : {jobs}."),
    "schedule.job_by_hand": ("{name}, only by hand", "{name}, seulement à la main"),
    "schedule.on_hold": ("paused", "en pause"),
    "schedule.on_hold_to_day": ("paused until {day}", "en pause jusqu'au {day}"),
    "schedule.on_hold_to_time": ("paused until {day} {at}", "en pause jusqu'au {day} à {at}"),
    "schedule.held": ("{job}, {pause}", "{job}, {pause}"),
    "schedule.paused": ("Now {pause}: {names}.", "Désormais {pause} : {names}."),
    "schedule.paused.asked": ("Keep {names} {pause}.", "Mettre {pause} : {names}."),
    "schedule.resumed": ("Resumed: {names}.", "Reprise : {names}."),
    "schedule.resumed.asked": ("Resume: {names}.", "Reprendre : {names}."),
    "schedule.reminder_paused": (
        "The reminder “{title}” is {pause}.",
        "Le rappel « {title} » est {pause}.",
    ),
    "schedule.reminder_paused.asked": (
        "Keep the reminder “{title}” {pause}.",
        "Mettre le rappel « {title} » {pause}.",
    ),
    "schedule.reminder_resumed": (
        "Resumed the reminder “{title}”.",
        "Le rappel « {title} » reprend.",
    ),
    "schedule.reminder_resumed.asked": (
        "Resume the reminder “{title}”.",
        "Reprendre le rappel « {title} ».",
    ),
    "schedule.next_run": ("Next run: {day} at {at}.", "Prochaine fois : {day} à {at}."),
    "schedule.next_ring": ("Next ring: {day} at {at}.", "Prochain rappel : {day} à {at}."),
    "schedule.not_paused": ("“{name}” is not paused.", "« {name} » n'est pas en pause."),
    "schedule.none_paused": ("No job is paused.", "Aucun travail n'est en pause."),
    "schedule.nothing_to_pause": (
        "It will not run again, so there is nothing to pause: {job}.",
        "Ce travail ne tournera plus, il n'y a donc rien à mettre en pause : {job}.",
    ),
    "schedule.bad_pause_end": (
        "A pause must end in the next five years, so not on {day}. Give no day to pause until you"
        " resume.",
        "Une pause doit finir dans les cinq ans à venir, donc pas le {day}. Sans date, elle dure"
        " jusqu'à la reprise.",
    ),
    "schedule.unread_pause": (
        "“{text}” does not say when the pause ends. Try “until Monday” or “for 2 weeks”.",
        "« {text} » ne dit pas quand finit la pause. Essayez « jusqu'à lundi » ou « pendant 2"
        " semaines ».",
    ),
    "schedule.no_job_or_reminder": (
        "No job or reminder fits “{name}”. See: tenu schedule, or tenu tasks",
        "Aucun travail ni rappel ne correspond à « {name} ». Voir : tenu schedule, ou tenu tasks",
    ),
    "schedule.several_reminders": (
        "Several reminders fit, so give the id of one: {names}.",
        "Plusieurs rappels correspondent. Donnez l'identifiant de l'un d'eux : {names}.",
    ),
    "schedule.duplicate": (
        "That job is already there: {job} ({id}).",
        "Ce travail existe déjà : {job} ({id}).",
    ),
    "schedule.said_twice": ("That job is given twice: {job}.", "Ce travail est en double : {job}."),
    "schedule.needs_you": (
        "That job asks you questions, so it cannot run by itself. To answer them now: tenu memory"
        " gaps",
        "Ce travail vous pose des questions, et ne peut donc pas tourner seul. Pour y répondre :"
        " tenu memory gaps",
    ),
    "schedule.sync_mail": (
        "Mail of {user}, every {n} minutes",
        "Courrier de {user}, toutes les {n} minutes",
    ),
    "schedule.sync_caldav": (
        "Calendars of {user}, every {n} minutes",
        "Calendriers de {user}, toutes les {n} minutes",
    ),
    "schedule.last": ("last: {day} {at}", "dernier : {day} {at}"),
    "schedule.mirrored": ("Wrote the schedule's note.", "La note du programme est écrite."),
    "schedule.mirror_notice": (
        "This mirrors Tenu's jobs. Change them with tenu schedule, in the app, or in chat.",
        "Ceci reflète les travaux de Tenu. Changez-les avec tenu schedule, dans l'application ou"
        " en discutant.",
    ),
    "schedule.unknown": (
        "There is no job “{id}”. See: tenu schedule",
        "Il n'y a pas de travail « {id} ». Voir : tenu schedule",
    ),
    "schedule.unreadable": (
        "“{text}” must name a job and a time, such as “briefing every Monday at 9”. The jobs are:"
        " {kinds}.",
        "« {text} » doit nommer un travail et une heure, comme « briefing tous les lundis à 9h »."
        " Les travaux sont : {kinds}.",
    ),
    "schedule.no_timing": (
        "“{text}” gives no time, day or repeat rule.",
        "« {text} » ne donne ni heure, ni jour, ni répétition.",
    ),
    "schedule.never_due": ("That has already passed: {job}.", "C'est déjà passé : {job}."),
    "schedule.next": ("next: {day} {at}", "prochain : {day} {at}"),
    "schedule.ran": ("{id}: {status} ({steps})", "{id} : {status} ({steps})"),
    "schedule.ran_partly": (
        "{id}: partly done ({steps}). {cause}",
        "{id} : fait en partie ({steps}). {cause}",
    ),
    "schedule.status_done": ("done", "fait"),
    "schedule.status_failed": ("failed", "échec"),
    "schedule.missed": (
        "for {n:missed time|missed times} too",
        "aussi pour {n:fois manquée|fois manquées}",
    ),
    "schedule.nothing_due": ("Nothing was due.", "Rien n'était dû."),
    "schedule.failed": (
        "{name} failed, in {n:attempt|attempts}: {cause} To try now: tenu schedule run {id}",
        "{name} : échec, en {n:essai|essais}. {cause} Pour réessayer : tenu schedule run {id}",
    ),
    "schedule.not_fetched": (
        "A calendar could not be fetched. {causes:sentences}",
        "Un calendrier n'a pas pu être récupéré. {causes:sentences}",
    ),
    "schedule.interrupted": (
        "Tenu was stopped as it ran.",
        "Tenu a été arrêté pendant ce travail.",
    ),
    "schedule.all_fresh": (
        "All is fresh, so no step is needed.",
        "Tout est à jour : aucune étape.",
    ),
    "schedule.unreachable": (
        "It cannot be done, as this is missing: {conditions}.",
        "C'est impossible, car il manque : {conditions}.",
    ),
    "schedule.step_fetch_calendars": ("fetch calendars", "récupérer les calendriers"),
    "schedule.step_sync_memory": ("sync memory", "synchroniser la mémoire"),
    "schedule.step_assess_gaps": ("assess gaps", "évaluer les lacunes"),
    "schedule.step_fill_blocking_gaps": ("fill blocking gaps", "combler les lacunes bloquantes"),
    "schedule.step_create_plan": ("create a plan", "proposer un plan"),
    "schedule.step_write_briefing": ("write the briefing", "écrire le briefing"),
    "schedule.step_write_weekly": ("write the weekly", "écrire l'hebdomadaire"),
    "schedule.step_send_deadline_alerts": (
        "send deadline alerts",
        "envoyer les alertes d'échéance",
    ),
    "schedule.step_consolidate": ("consolidate conversations", "consolider les conversations"),
    "schedule.step_prune": ("prune", "nettoyer"),
    "schedule.late": ("Late, from {day} {at}", "En retard, prévu le {day} à {at}"),
    "schedule.on_time": ("Reminder, {at}", "Rappel, {at}"),
    "schedule.snooze": ("Snooze", "Plus tard"),
    "schedule.complete": ("Done", "Fait"),
    "schedule.snoozed": ("“{title}” will come back at {at}.", "« {title} » reviendra à {at}."),
    "schedule.snoozed_to_day": (
        "“{title}” will come back on {day} at {at}.",
        "« {title} » reviendra le {day} à {at}.",
    ),
    "schedule.snooze_done": (
        "“{title}” is done, so it will not ring again. Reopen it first.",
        "« {title} » est fait, et ne sonnera plus. Rouvrez-le d'abord.",
    ),
    "schedule.snooze_cancelled": (
        "“{title}” is cancelled, so it will not ring again. Reopen it first.",
        "« {title} » est annulé, et ne sonnera plus. Rouvrez-le d'abord.",
    ),
    "schedule.not_a_reminder": (
        "“{title}” is not a reminder, so it does not ring. You can postpone it.",
        "« {title} » n'est pas un rappel, et ne sonne donc pas. Vous pouvez reporter cette tâche.",
    ),
    "schedule.nobody_delivers": (
        "Nothing is running that could deliver it: start tenu serve, or run tenu service install.",
        "Rien ne tourne qui puisse le délivrer : lancez tenu serve, ou tenu service install.",
    ),
    "schedule.undelivered": (
        "A notification did not reach {channel}: {cause}",
        "Une notification n'a pas atteint {channel} : {cause}",
    ),
    "schedule.service_written": (
        "Wrote {path}. To start it, now and at each login:",
        "{path} est écrit. Pour le lancer, maintenant et à chaque connexion :",
    ),
    "schedule.no_service": (
        "This system has neither systemd nor launchd. Run tenu tick from its own scheduler.",
        "Ce système n'a ni systemd ni launchd. Lancez tenu tick depuis son propre planificateur.",
    ),
    "schedule.machine_notice": (
        "Tenu runs on this machine. With this note, machines that share the vault agree on "
        "which one writes the morning's notes and sends to ntfy.",
        "Tenu tourne sur cette machine. Par cette note, les machines qui partagent le coffre "
        "s'accordent sur celle qui écrit les notes du matin et envoie à ntfy.",
    ),
    "schedule.machine_noted": (
        "Noted in {path} that this machine runs.",
        "Noté dans {path} que cette machine tourne.",
    ),
    "schedule.runs_elsewhere": (
        "{job}, on {machine}",
        "{job}, sur {machine}",
    ),
    "schedule.trial": ("Notifications reach you here.", "Les notifications vous parviennent ici."),
    "schedule.no_desktop": (
        "There is no desktop session: DBUS_SESSION_BUS_ADDRESS is not set.",
        "Il n'y a pas de session de bureau : DBUS_SESSION_BUS_ADDRESS n'est pas défini.",
    ),
    "schedule.desktop_failed": (
        "No notification service answers ({cause}). If this machine has no desktop, run"
        " tenu config set desktop false.",
        "Aucun service de notification ne répond ({cause}). Si cette machine n'a pas de bureau,"
        " lancez tenu config set desktop false.",
    ),
    "schedule.desktop_refused": (
        "The desktop refused it. Allow Tenu, or Python, in the system's notification settings.",
        "Le bureau l'a refusée. Autorisez Tenu, ou Python, dans les réglages de notification.",
    ),
    "schedule.desktop_unsupported": (
        "This Python cannot show notifications; on macOS, the one from python.org can. Or allow"
        " them in the app, and run tenu config set desktop false.",
        "Ce Python ne peut pas afficher de notifications ; sous macOS, celui de python.org le peut."
        " Sinon, autorisez-les dans l'application, et lancez tenu config set desktop false.",
    ),
    "schedule.not_done": (
        "That could not be done. Open Tenu to try again.",
        "Cela n'a pas pu être fait. Ouvrez Tenu pour réessayer.",
    ),
    "schedule.kind_request": ("Request “{request}”", "Demande « {request} »"),
    "schedule.bad_request": (
        "A job of the kind `request`, and no other, takes a request of 1 to {most} characters.",
        "Un travail du genre `request`, et lui seul, prend une demande de 1 à {most} caractères.",
    ),
    "schedule.step_ask_model": ("ask the model", "interroger le modèle"),
    "schedule.step_write_result": ("write its answer in a note", "écrire sa réponse dans une note"),
    "schedule.step_queue_card": (
        "leave its changes on a card",
        "laisser ses modifications sur une carte",
    ),
    "schedule.result_notice": (
        "The model wrote what follows, so check it. Nothing was sent, and any change waits "
        "for your yes.",
        "Le modèle a écrit ce qui suit : vérifiez-le. Rien n'a été envoyé, et toute "
        "modification attend votre accord.",
    ),
    "schedule.result_written": ("Wrote {path}.", "{path} est écrit."),
    "schedule.result_title": ("Job {id} has run", "Le travail {id} a tourné"),
    "schedule.result_in": ("Its answer is in {path}.", "Sa réponse est dans {path}."),
    "schedule.result_waits": ("A card waits in Decisions.", "Une carte attend dans Décisions."),
    "schedule.results_folder": ("Jobs", "Travaux"),
    "schedule.needs_a_model": (
        "A job in words needs a model, and none is set up: see tenu doctor. If it is a task "
        "of your own, say “add a task to…”.",
        "Un travail décrit en mots demande un modèle, et aucun n'est configuré : voir tenu "
        "doctor. Si c'est une tâche à vous, dites « ajoute une tâche : … ».",
    ),
    "schedule.service_removed": (
        "Removed {path}, so Tenu will not start at login. To stop it now:",
        "{path} est supprimé : Tenu ne démarrera plus à la connexion. Pour l'arrêter maintenant :",
    ),
    "schedule.service_absent": ("The service is not installed.", "Le service n'est pas installé."),
    "schedule.service_needs_port": (
        "A service needs a port that stays the same, so not 0.",
        "Un service a besoin d'un port fixe, donc autre que 0.",
    ),
}
