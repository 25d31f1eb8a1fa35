"""Messages of jobs, their steps, reminders and the service."""

MESSAGES = {
    "kind_plan": ("Morning proposal", "Proposition du matin"),
    "kind_briefing": ("Briefing", "Briefing"),
    "kind_weekly": ("Weekly briefing and review", "Briefing et revue de la semaine"),
    "kind_deadlines": ("Deadline alerts", "Alertes d'échéance"),
    "kind_consolidation": ("Consolidation", "Consolidation"),
    "kind_pruning": ("Pruning", "Nettoyage"),
    "kind_calendars": ("Fetching calendars", "Mise à jour des calendriers"),
    "kind_gaps": ("Filling blocking gaps", "Lacunes à combler"),
    "rule_daily": ("every day", "tous les jours"),
    "rule_fridays": ("every Friday", "tous les vendredis"),
    "job": ("{name}, {when}, at {at}", "{name}, {when}, à {at}"),
    "job_off": ("{name}, turned off", "{name}, à l'arrêt"),
    "with_id": ("{job} ({id})", "{job} ({id})"),
    "added": ("Scheduled: {jobs}.", "Programmé : {jobs}."),
    "changed": ("Now set: {jobs}.", "Désormais : {jobs}."),
    "cancelled": ("Cancelled: {jobs}.", "Annulé : {jobs}."),
    "mirrored": ("Wrote the schedule's note.", "La note du programme est écrite."),
    "mirror_notice": (
        "This mirrors Tenu's jobs. Change them with tenu schedule, in the app, or in chat.",
        "Ceci reflète les travaux de Tenu. Changez-les avec tenu schedule, dans l'application ou"
        " en discutant.",
    ),
    "unknown": (
        "There is no job “{id}”. See: tenu schedule",
        "Il n'y a pas de travail « {id} ». Voir : tenu schedule",
    ),
    "unreadable": (
        "“{text}” must name a job and a time, such as “briefing every Monday at 9”. The jobs are:"
        " {kinds}.",
        "« {text} » doit nommer un travail et une heure, comme « briefing tous les lundis à 9h »."
        " Les travaux sont : {kinds}.",
    ),
    "no_timing": (
        "“{text}” gives no time, day or repeat rule.",
        "« {text} » ne donne ni heure, ni jour, ni répétition.",
    ),
    "never_due": ("That has already passed: {job}.", "C'est déjà passé : {job}."),
    "next": ("next: {day} {at}", "prochain : {day} {at}"),
    "ran": ("{id}: {status} ({steps})", "{id} : {status} ({steps})"),
    "ran_partly": (
        "{id}: partly done ({steps}). {cause}",
        "{id} : fait en partie ({steps}). {cause}",
    ),
    "status_done": ("done", "fait"),
    "status_failed": ("failed", "échec"),
    "missed": ("for {n:missed time|missed times} too", "aussi pour {n:fois manquée|fois manquées}"),
    "nothing_due": ("Nothing was due.", "Rien n'était dû."),
    "failed": (
        "{name} failed, in {n:attempt|attempts}: {cause} To try now: tenu schedule run {id}",
        "{name} : échec, en {n:essai|essais}. {cause} Pour réessayer : tenu schedule run {id}",
    ),
    "not_fetched": (
        "A calendar could not be fetched. {causes:sentences}",
        "Un calendrier n'a pas pu être récupéré. {causes:sentences}",
    ),
    "interrupted": ("Tenu was stopped as it ran.", "Tenu a été arrêté pendant ce travail."),
    "all_fresh": ("All is fresh, so no step is needed.", "Tout est à jour : aucune étape."),
    "unreachable": (
        "It cannot be done, as this is missing: {conditions}.",
        "C'est impossible, car il manque : {conditions}.",
    ),
    "step_fetch_calendars": ("fetch calendars", "récupérer les calendriers"),
    "step_sync_memory": ("sync memory", "synchroniser la mémoire"),
    "step_assess_gaps": ("assess gaps", "évaluer les lacunes"),
    "step_fill_blocking_gaps": ("fill blocking gaps", "combler les lacunes bloquantes"),
    "step_create_plan": ("create a plan", "proposer un plan"),
    "step_write_briefing": ("write the briefing", "écrire le briefing"),
    "step_write_weekly": ("write the weekly", "écrire l'hebdomadaire"),
    "step_send_deadline_alerts": ("send deadline alerts", "envoyer les alertes d'échéance"),
    "step_consolidate": ("consolidate conversations", "consolider les conversations"),
    "step_prune": ("prune", "nettoyer"),
    "step_read_module": ("read what was named", "lire ce qui est nommé"),
    "step_create_step_plan": ("create a step plan", "établir un plan d'étapes"),
    "late": ("Late, from {day} {at}", "En retard, prévu le {day} à {at}"),
    "on_time": ("Reminder, {at}", "Rappel, {at}"),
    "snooze": ("Snooze", "Plus tard"),
    "complete": ("Done", "Fait"),
    "snoozed": ("“{title}” will come back at {at}.", "« {title} » reviendra à {at}."),
    "snoozed_to_day": (
        "“{title}” will come back on {day} at {at}.",
        "« {title} » reviendra le {day} à {at}.",
    ),
    "snooze_done": (
        "“{title}” is done, so it will not ring again. Reopen it first.",
        "« {title} » est fait, et ne sonnera plus. Rouvrez-le d'abord.",
    ),
    "snooze_cancelled": (
        "“{title}” is cancelled, so it will not ring again. Reopen it first.",
        "« {title} » est annulé, et ne sonnera plus. Rouvrez-le d'abord.",
    ),
    "not_a_reminder": (
        "“{title}” is not a reminder, so it does not ring. You can postpone it.",
        "« {title} » n'est pas un rappel, et ne sonne donc pas. Vous pouvez reporter cette tâche.",
    ),
    "nobody_delivers": (
        "Nothing is running that could deliver it: start tenu serve, or run tenu service install.",
        "Rien ne tourne qui puisse le délivrer : lancez tenu serve, ou tenu service install.",
    ),
    "undelivered": (
        "A notification did not reach {channel}: {cause}",
        "Une notification n'a pas atteint {channel} : {cause}",
    ),
    "service_written": (
        "Wrote {path}. To start it, now and at each login:",
        "{path} est écrit. Pour le lancer, maintenant et à chaque connexion :",
    ),
    "no_service": (
        "This system has neither systemd nor launchd. Run tenu tick from its own scheduler.",
        "Ce système n'a ni systemd ni launchd. Lancez tenu tick depuis son propre planificateur.",
    ),
    "machine_notice": (
        "Tenu runs on this machine. With this note, machines that share the vault agree on "
        "which one writes the morning's notes and sends to ntfy.",
        "Tenu tourne sur cette machine. Par cette note, les machines qui partagent le coffre "
        "s'accordent sur celle qui écrit les notes du matin et envoie à ntfy.",
    ),
    "machine_noted": (
        "Noted in {path} that this machine runs.",
        "Noté dans {path} que cette machine tourne.",
    ),
    "runs_elsewhere": (
        "{job}, on {machine}",
        "{job}, sur {machine}",
    ),
    "not_done": (
        "That could not be done. Open Tenu to try again.",
        "Cela n'a pas pu être fait. Ouvrez Tenu pour réessayer.",
    ),
}
