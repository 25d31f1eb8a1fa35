"""The words of tasks, projects and goals: their receipts, fields and errors."""

MESSAGES = {
    "tasks.unknown": (
        "No task has the id “{id}”. See: tenu tasks",
        "Aucune tâche n'a l'identifiant « {id} ». Voir : tenu tasks",
    ),
    "tasks.ambiguous": (
        "“{id}” fits several tasks, so nothing was done. Name one by its place: {places}",
        "« {id} » désigne plusieurs tâches, rien n'a donc été fait. Nommez-en une par sa"
        " place : {places}",
    ),
    "tasks.none_named": ("Name at least one task.", "Nommez au moins une tâche."),
    "tasks.closed": (
        "“{title}” is closed. Reopen it first: tenu reopen {id}",
        "« {title} » est close. Rouvrez-la d'abord : tenu reopen {id}",
    ),
    "tasks.no_mark": (
        "No mark means “{status}” in this vault. Give one that meaning with the setting `marks`,"
        " such as `b={status}`.",
        "Aucune marque ne signifie « {status} » dans ce coffre. Attribuez-en une avec le réglage"
        " `marks`, par exemple `b={status}`.",
    ),
    "tasks.in_complete_lane": (
        "“{title}” is in a lane that marks its cards as complete. Move it to another: {source}",
        "« {title} » est dans une liste dont les cartes sont terminées. Déplacez-la : {source}",
    ),
    "tasks.no_place": (
        "Nothing can be added to {path} where it would be read. Is a code block or a comment"
        " left open?",
        "Rien ne peut être ajouté à {path} là où ce serait lu. Un bloc de code ou un"
        " commentaire est-il resté ouvert ?",
    ),
    "tasks.no_title": (
        "A task needs a title. Say what is to be done.",
        "Une tâche a besoin d'un titre. Dites ce qu'il y a à faire.",
    ),
    "tasks.title_too_long": (
        "A task's text is limited to {most} characters.",
        "Le texte d'une tâche est limité à {most} caractères.",
    ),
    "tasks.nothing_to_edit": (
        "Say what to change. See: tenu edit --help",
        "Dites ce qu'il faut changer. Voir : tenu edit --help",
    ),
    "tasks.time_without_day": (
        "A time needs a due date or a scheduled date.",
        "Une heure demande une échéance ou une date prévue.",
    ),
    "tasks.end_without_due": (
        "A time to end by needs a due date. Give one too.",
        "Une heure limite demande une échéance. Donnez-en une aussi.",
    ),
    "tasks.length_assumed": ("{minutes:duration} assumed", "{minutes:duration} supposées"),
    "tasks.length_similar": (
        "about {minutes:duration}, going by {n:similar task|similar tasks}",
        "environ {minutes:duration}, d'après {n:tâche semblable|tâches semblables}",
    ),
    "tasks.length_learned": (
        "you said {said:duration}; your last {n} like this took about {minutes:duration}",
        "vous avez dit {said:duration} ; vos {n} dernières de ce genre ont pris environ "
        "{minutes:duration}",
    ),
    "tasks.length_spent": ("{spent:duration} spent so far", "{spent:duration} déjà passées"),
    "tasks.length_overrun": (
        "it has taken {spent:duration}, and what is left is a guess",
        "elle a déjà pris {spent:duration}, et le reste est supposé",
    ),
    "tasks.not_a_window": (
        "“{text}” is not a window. Try morning, afternoon, evening or 14:00-16:00.",
        "« {text} » n'est pas un créneau. Essayez matin, après-midi, soir ou 14h-16h.",
    ),
    "tasks.not_a_date": (
        "“{text}” is not a date that Tenu can read. Try “tomorrow”, “friday”, “in 3 days” or"
        " 2026-10-12.",
        "« {text} » n'est pas une date que Tenu sait lire. Essayez « demain », « vendredi »,"
        " « dans 3 jours » ou 2026-10-12.",
    ),
    "tasks.not_a_length": (
        "“{text}” will not do as a length of time. Try 45m, 1h30 or 4h.",
        "« {text} » ne convient pas comme durée. Essayez 45m, 1h30 ou 4h.",
    ),
    "tasks.not_a_due_time": (
        "“{text}” is not a time. Try 14:30 or 2pm.",
        "« {text} » n'est pas une heure. Essayez 14:30 ou 14h30.",
    ),
    "tasks.not_a_priority": (
        "“{text}” is not a priority. Try highest, high, medium, low or lowest.",
        "« {text} » n'est pas une priorité. Essayez critique, haute, moyenne, basse ou minimale.",
    ),
    "tasks.not_a_energy": (
        "“{text}” is not an energy. Try high or low.",
        "« {text} » n'est pas une énergie. Essayez haute ou basse.",
    ),
    "tasks.not_a_repeat": (
        "“{text}” is not a repeat rule that can occur. Try “every week” or “every month on"
        " the last Friday”.",
        "« {text} » n'est pas une récurrence possible. Essayez « chaque semaine » ou « le"
        " dernier vendredi de chaque mois ».",
    ),
    "tasks.repeat_not_held": (
        "A repeat rule cannot hold “{words}”. It can leave out weekdays or months, as in “every day"
        " except Sunday”, or count days, as in “the last working day of every month”.",
        "Une récurrence ne peut pas tenir compte de « {words} ». Elle peut exclure des jours de la"
        " semaine ou des mois, comme dans « tous les jours sauf le dimanche », ou compter des"
        " jours, comme dans « le dernier jour ouvré de chaque mois ».",
    ),
    "tasks.repeat_over": (
        "“{rule}” has no occurrence left.",
        "« {rule} » n'a plus d'occurrence à venir.",
    ),
    "tasks.postponed_to_past": (
        "{day:long} is past. Choose today or a later day.",
        "Le {day:long} est passé. Choisissez aujourd'hui ou plus tard.",
    ),
    "tasks.someday_by_place": (
        "The note, or the heading, of {titles} says “someday”. Move the line to bring it back.",
        "La note, ou le titre, de {titles} dit « un jour ». Déplacez la ligne pour la reprendre.",
    ),
    "tasks.waiting_by_owner": (
        "{titles} begins with its owner's name. Change its title, or add that name to the"
        " names setting if it is yours.",
        "{titles} commence par le nom de son responsable. Changez son titre, ou ajoutez ce"
        " nom au réglage names si c'est le vôtre.",
    ),
    "tasks.unreadable_field": (
        "{path}:{line}: this field cannot be read, and is left as it is: {value}",
        "{path}:{line} : ce champ est illisible, et reste tel quel : {value}",
    ),
    "tasks.quoted": ("“{title}”", "« {title} »"),
    "tasks.and_more": ("and {n} more", "et {n:autre|autres}"),
    "tasks.added": ("Added “{title}” to {path}.", "« {title} » ajoutée à {path}."),
    "tasks.added.asked": ("Add “{title}” to {path}.", "Ajouter « {title} » à {path}."),
    "tasks.added_with": (
        "Added “{title}” to {path}: {what}.",
        "« {title} » ajoutée à {path} : {what}.",
    ),
    "tasks.added_with.asked": (
        "Add “{title}” to {path}: {what}.",
        "Ajouter « {title} » à {path} : {what}.",
    ),
    "tasks.edited": ("Changed {titles}.", "Modifié : {titles}."),
    "tasks.edited.asked": ("Change {titles}.", "Modifier {titles}."),
    "tasks.edited_with": ("Changed {titles}: {what}.", "Modifié : {titles} ({what})."),
    "tasks.edited_with.asked": ("Change {titles}: {what}.", "Modifier {titles} ({what})."),
    "tasks.done": ("Done: {titles}.", "Fait : {titles}."),
    "tasks.done.asked": ("Mark {titles} as done.", "Terminer {titles}."),
    "tasks.next_on": ("The next one is on {day}.", "La prochaine est le {day:long}."),
    "tasks.cancelled": ("Cancelled: {titles}.", "Abandonné : {titles}."),
    "tasks.cancelled.asked": ("Cancel {titles}.", "Abandonner {titles}."),
    "tasks.series_ended": ("No longer repeats: {titles}.", "Ne se répète plus : {titles}."),
    "tasks.series_ended.asked": (
        "This ends the whole series of {titles}.",
        "Cela met fin à toute la série de {titles}.",
    ),
    "tasks.only_next_skipped": (
        "Only the next “{title}” can be skipped. To end its series, cancel it with no day.",
        "Seule la prochaine fois de « {title} » peut être sautée. Pour arrêter sa série,"
        " annulez-la sans donner de jour.",
    ),
    "tasks.routine_not_skipped": (
        "“{title}” has no set day to skip. Leave it unticked: nothing is owed.",
        "« {title} » n'a pas de jour fixe à sauter. Ne la cochez pas : rien n'est dû.",
    ),
    "tasks.started": ("In progress: {titles}.", "En cours : {titles}."),
    "tasks.started.asked": ("Mark {titles} as in progress.", "Commencer {titles}."),
    "tasks.reopened": ("Reopened: {titles}.", "Rouvert : {titles}."),
    "tasks.reopened.asked": ("Reopen {titles}.", "Rouvrir {titles}."),
    "tasks.blocked": ("Blocked: {titles}.", "Bloqué : {titles}."),
    "tasks.blocked.asked": ("Mark {titles} as blocked.", "Bloquer {titles}."),
    "tasks.postponed": ("Postponed to {day}: {titles}.", "Reporté au {day} : {titles}."),
    "tasks.postponed.asked": ("Postpone {titles} to {day}.", "Reporter {titles} au {day}."),
    "tasks.brought_forward": ("Brought forward to {day}: {titles}.", "Avancé au {day} : {titles}."),
    "tasks.brought_forward.asked": (
        "Bring {titles} forward to {day}.",
        "Avancer {titles} au {day}.",
    ),
    "tasks.scheduled": ("Scheduled for {day}: {titles}.", "Prévu le {day} : {titles}."),
    "tasks.scheduled.asked": ("Schedule {titles} for {day}.", "Prévoir {titles} le {day}."),
    "tasks.stays_out": (
        "“{title}” stays out of that day's plan for now ({reasons}).",
        "« {title} » reste pour l'instant hors du plan de ce jour ({reasons}).",
    ),
    "tasks.held_in_someday": (
        "Nothing was changed: “{title}” is in no plan while its note, its heading or its parent"
        " says “someday”. Move its line first: {source}",
        "Rien n'a changé : « {title} » n'entre dans aucun plan tant que sa note, son titre de"
        " section ou sa tâche parente dit « un jour ». Déplacez d'abord sa ligne : {source}",
    ),
    "tasks.held_by_start": (
        "Nothing was changed: “{title}” {reasons}, so it cannot be planned on {day}. Choose a"
        " later day, or change its start date.",
        "Rien n'a changé : « {title} » {reasons}, et ne peut donc être planifiée le {day}."
        " Choisissez un jour plus tard, ou changez sa date de début.",
    ),
    "tasks.deadline_moved": ("The deadline moves with it.", "L'échéance suit."),
    "tasks.misses_deadline": (
        "That is after the deadline of {titles}, which has not moved.",
        "C'est après l'échéance de {titles}, qui n'a pas bougé.",
    ),
    "tasks.shelved": ("Put off to some day: {titles}.", "Remis à un jour : {titles}."),
    "tasks.shelved.asked": ("Put {titles} off to some day.", "Remettre {titles} à un jour."),
    "tasks.unshelved": ("Brought back: {titles}.", "Repris : {titles}."),
    "tasks.unshelved.asked": ("Bring back {titles}.", "Reprendre {titles}."),
    "tasks.waiting": ("Waiting on {name}: {titles}.", "On attend {name} : {titles}."),
    "tasks.waiting.asked": ("Wait on {name} for {titles}.", "Attendre {name} pour {titles}."),
    "tasks.no_longer_waiting": ("No longer waiting: {titles}.", "Plus en attente : {titles}."),
    "tasks.no_longer_waiting.asked": (
        "Stop waiting for {titles}.",
        "Ne plus attendre pour {titles}.",
    ),
    "tasks.unchanged": (
        "Already so, and left unchanged: {titles}.",
        "Déjà ainsi, donc inchangé : {titles}.",
    ),
    "tasks.unchanged.asked": (
        "Already so, and to stay unchanged: {titles}.",
        "Déjà ainsi, donc à laisser : {titles}.",
    ),
    "tasks.has_due": ("due {value}", "pour le {value}"),
    "tasks.has_due_time": ("at {value}", "à {value}"),
    "tasks.has_end_by": ("by {value}", "avant {value}"),
    "tasks.window_morning": ("in the morning", "le matin"),
    "tasks.window_afternoon": ("in the afternoon", "l'après-midi"),
    "tasks.window_evening": ("in the evening", "le soir"),
    "tasks.window_after": ("after {start}", "après {start}"),
    "tasks.window_between": ("between {start} and {end}", "entre {start} et {end}"),
    "tasks.this_week": ("{done} of {times} this week", "{done} sur {times} cette semaine"),
    "tasks.this_month": ("{done} of {times} this month", "{done} sur {times} ce mois-ci"),
    "tasks.progress": ("“{title}”: {progress}.", "« {title} » : {progress}."),
    "tasks.has_scheduled": ("scheduled {value}", "prévue le {value}"),
    "tasks.has_start": ("not before {value}", "pas avant le {value}"),
    "tasks.has_estimate_min": ("{value:duration}", "{value:duration}"),
    "tasks.has_context": ("@{value}", "@{value}"),
    "tasks.has_project": ("project {value}", "projet {value}"),
    "tasks.has_goal": ("goal {value}", "objectif {value}"),
    "tasks.energy_high": ("high energy", "énergie haute"),
    "tasks.energy_low": ("low energy", "énergie basse"),
    "tasks.has_repeat": ("repeats: {value}", "récurrence : {value}"),
    "tasks.not_a_name": (
        "“{text}” is not a name: it starts with a digit.",
        "« {text} » n'est pas un nom : cela commence par un chiffre.",
    ),
    "tasks.has_owed_to": ("for {value}", "pour {value}"),
    "tasks.has_waiting": ("waiting on {value}", "attend {value}"),
    "tasks.has_spent_min": ("{value:duration} spent", "temps passé {value:duration}"),
    "tasks.has_left_min": ("{value:duration} left", "reste {value:duration}"),
    "tasks.unclear": ("{cause} {remedy}", "{cause} {remedy}"),
    "tasks.keep_in_quotes": (
        "Say it another way, or put these words in quotation marks to keep them in the title.",
        "Dites-le autrement, ou mettez ces mots entre guillemets pour les garder dans le titre.",
    ),
    "tasks.keep_by_flag": (
        "Say it another way, or keep these words in the title with --keep {words}."
        " --literal keeps the whole text.",
        "Dites-le autrement, ou gardez ces mots dans le titre avec --keep {words}."
        " --literal garde tout le texte.",
    ),
    "tasks.no_such_day": (
        "“{words}” is not a day of the calendar.",
        "« {words} » n'existe pas dans le calendrier.",
    ),
    "tasks.no_such_time": ("“{words}” is not a time of day.", "« {words} » n'est pas une heure."),
    "tasks.wrong_weekday": (
        "In “{words}”, the weekday does not match the date.",
        "Dans « {words} », le jour de la semaine ne correspond pas à la date.",
    ),
    "tasks.backwards": (
        "“{words}” ends before it starts.",
        "Dans « {words} », la fin précède le début.",
    ),
    "tasks.after_deadline": (
        "“{words}” comes after the deadline.",
        "« {words} » tombe après l'échéance.",
    ),
    "tasks.unknown_zone": (
        "The time zone of “{words}” is unclear. After the time, name a large city or write UTC+2.",
        "Le fuseau de « {words} » est incertain. Après l'heure, citez une ville ou écrivez UTC+2.",
    ),
    "tasks.other_day_here": (
        "“{words}” falls on another day here, which the repeat rule does not follow.",
        "« {words} » tombe ici un autre jour, que la récurrence ne suit pas.",
    ),
    "tasks.long_past": (
        "“{words}” is in the past: {day:long}.",
        "« {words} » est dans le passé : {day:long}.",
    ),
    "tasks.long_appointment": (
        "“{words}” makes an appointment of {minutes:duration}.",
        "« {words} » donne un rendez-vous de {minutes:duration}.",
    ),
    "tasks.several_days": (
        "“{words}” names several days, and a reminder rings on one.",
        "« {words} » désigne plusieurs jours, et un rappel ne sonne qu'un jour.",
    ),
    "tasks.date_left_over": (
        "“{words}” looks like a date or a time, and Tenu cannot tell what it is to this task.",
        "« {words} » ressemble à une date ou à une heure, et Tenu ne sait qu'en faire.",
    ),
    "tasks.length_left_over": (
        "“{words}” looks like a length, and Tenu cannot tell what it is to this task.",
        "« {words} » ressemble à une durée, et Tenu ne sait qu'en faire.",
    ),
    "tasks.time_or_length": (
        "“{words}” may be a time or a length: put “at” or “for” before it.",
        "« {words} » peut être une heure ou une durée : précisez « à » ou « pendant ».",
    ),
    "tasks.rule_left_over": (
        "“{words}” looks like a repeat rule, or a part of one, that Tenu cannot follow.",
        "« {words} » ressemble à une récurrence, ou à un morceau, que Tenu ne sait pas suivre.",
    ),
    "tasks.vague_date": (
        "“{words}” does not say which day or which hour.",
        "« {words} » ne dit pas quel jour ni quelle heure.",
    ),
    "tasks.once_or_weekly": (
        "“{words}” may mean once or each week: give a date, or put “every” before it.",
        "« {words} » peut valoir une fois ou chaque semaine : donnez une date, ou écrivez"
        " « chaque ».",
    ),
    "tasks.second_or_other": (
        "“{words}” may mean one week in two, or once a month: say “every other”, or add “of the"
        " month”.",
        "« {words} » peut valoir une semaine sur deux ou une fois par mois : écrivez « every"
        " other », ou ajoutez « of the month ».",
    ),
    "tasks.read_as_length": ("takes {value:duration}", "durée {value:duration}"),
    "tasks.read_as_context": ("context {value}", "contexte {value}"),
    "tasks.choose_reading": ("What shall Tenu do?", "Que doit faire Tenu ?"),
    "tasks.choice_retype": ("Type it again", "Retaper la phrase"),
    "tasks.choice_keep": (
        "Keep “{words}” in the title",
        "Garder « {words} » dans le titre",
    ),
    "tasks.choice_add": ("Add “{title}”", "Ajouter « {title} »"),
    "tasks.choice_add_with": ("Add “{title}”: {what}", "Ajouter « {title} » : {what}"),
    "tasks.choice_cancel": ("Add nothing", "Ne rien ajouter"),
    "tasks.ask_phrase": ("Task", "Tâche"),
    "tasks.not_one_day": (
        "“{text}” names several days. Give one day; for days off, give the first and the last.",
        "« {text} » désigne plusieurs jours. Donnez-en un seul ; pour des congés, le premier"
        " puis le dernier.",
    ),
    "projects.unknown": (
        "There is no project “{name}”. See: tenu projects",
        "Le projet « {name} » n'existe pas. Voir : tenu projects",
    ),
    "projects.exists": ("“{name}” already exists.", "« {name} » existe déjà."),
    "projects.note_exists": (
        "{path} already exists. Choose another name, or give that note a type in its front matter.",
        "{path} existe déjà. Choisissez un autre nom, ou donnez un type à cette note dans ses"
        " propriétés.",
    ),
    "projects.unfit_name": (
        "“{name}” cannot be a note's name. Keep it short, without / \\ : * ? \" < > | # ^ [ ]"
        " or a dot at either end.",
        '« {name} » ne peut pas nommer une note. Faites court, sans / \\ : * ? " < > | # ^ [ ]'
        " ni point au début ou à la fin.",
    ),
    "projects.added": (
        "Created the project “{name}” in {path}.",
        "Projet « {name} » créé dans {path}.",
    ),
    "projects.goal_added": (
        "Created the goal “{name}” in {path}.",
        "Objectif « {name} » créé dans {path}.",
    ),
    "projects.none": (
        "No project yet. Create one: tenu projects add NAME",
        "Aucun projet. Créez-en un : tenu projects add NOM",
    ),
    "projects.no_goals": (
        "No goal yet. Create one: tenu goals add NAME",
        "Aucun objectif. Créez-en un : tenu goals add NOM",
    ),
    "projects.heads": ("Project|Status|Done|Next action", "Projet|État|Fait|Prochaine action"),
    "projects.goal_heads": (
        "Goal|Progress|Horizon|Measure|Projects",
        "Objectif|Progrès|Horizon|Mesure|Projets",
    ),
    "projects.no_next_action": ("no next action", "pas de prochaine action"),
    "projects.status_active": ("active", "actif"),
    "projects.status_paused": ("paused", "en pause"),
    "projects.status_done": ("done", "terminé"),
    "projects.status_archived": ("archived", "archivé"),
    "overdue.card": (
        "{n:task is|tasks are} over 30 days overdue. Keep, date again, put in someday or drop"
        " each.",
        "{n:tâche a|tâches ont} plus de 30 jours de retard. À garder, redater, remettre"
        " à un jour ou abandonner.",
    ),
    "overdue.offered": (
        "{n:task is|tasks are} over 30 days overdue, on one card.",
        "{n:tâche a|tâches ont} plus de 30 jours de retard, sur une même carte.",
    ),
    "overdue.none": (
        "No task is over 30 days overdue.",
        "Aucune tâche n'a plus de 30 jours de retard.",
    ),
    "overdue.nothing_chosen": (
        "Nothing was chosen, so no task has changed. To choose: tenu overdue",
        "Rien n'a été choisi : aucune tâche n'a changé. Pour choisir : tenu overdue",
    ),
    "overdue.did_keep": (
        "Kept, and scheduled for today: {titles}.",
        "Gardé, et prévu aujourd'hui : {titles}.",
    ),
    "overdue.did_redate": ("Dated again: {titles}.", "Redaté : {titles}."),
    "overdue.did_someday": ("Put in someday: {titles}.", "Remis à un jour : {titles}."),
    "overdue.did_drop": ("Dropped: {titles}.", "Abandonné : {titles}."),
    "overdue.due_on": ("{title} (due {day})", "{title} (pour le {day})"),
    "overdue.no_longer": (
        "“{title}” has changed, or is not long overdue.",
        "« {title} » a changé, ou n'est pas en long retard.",
    ),
    "overdue.skipped": (
        "{n:task was|tasks were} left untouched. {causes:sentences}",
        "{n:tâche reste intacte|tâches restent intactes}. {causes:sentences}",
    ),
    "overdue.all_changed": (
        "Nothing was done. {causes:sentences}",
        "Rien n'a été fait. {causes:sentences}",
    ),
    "overdue.two_choices": (
        "“{title}” is given two choices. Give it one.",
        "« {title} » reçoit deux choix. Donnez-lui-en un seul.",
    ),
    "overdue.past_date": (
        "{day:long} is past. Give today or a later day.",
        "Le {day:long} est passé. Donnez aujourd'hui ou un jour à venir.",
    ),
    "overdue.not_a_choice": (
        "“{text}” is no choice. Give keep, someday, drop or a date.",
        "« {text} » n'est pas un choix. Donnez garder, un-jour, abandonner ou une date.",
    ),
    "overdue.id_and_date": (
        "“{text}” needs an id and a date, as in: --redate ID=friday",
        "« {text} » demande un identifiant et une date, comme : --redate ID=vendredi",
    ),
    "overdue.list_or_choose": (
        "--list changes nothing, so it goes with no choice.",
        "--list ne change rien, et ne va donc avec aucun choix.",
    ),
    "overdue.how_to_choose": (
        "Choose with --keep ID, --redate ID=DATE, --someday ID, --drop ID and --rest CHOICE.",
        "Choisissez avec --keep ID, --redate ID=DATE, --someday ID, --drop ID et --rest CHOIX.",
    ),
    "overdue.keys": ("k d s x n b a q", "g d u x p r t q"),
    "overdue.ask": (
        "(k)eep, (d)ate again, (s)omeday, (x) drop · (n)ext, (b)ack, (a)ll the rest,"
        " (q)uit and save",
        "(g)arder, re(d)ater, (u)n jour, (x) abandonner · (p)asser, (r)etour, (t)out le reste,"
        " (q)uitter et enregistrer",
    ),
    "overdue.ask_rest": (
        "For the {n:task|tasks} left: (k)eep, (d)ate again, (s)omeday, (x) drop, or (b)ack",
        "Pour {n:tâche restante|tâches restantes} : (g)arder, re(d)ater, (u)n jour, (x) abandonner,"
        " ou (r)etour",
    ),
    "overdue.ask_card": (
        "(a)nswer for each task, (r)eject for a week, (s)kip, (q)uit",
        "(a)rbitrer chaque tâche, (r)ejeter pour une semaine, (p)asser, (q)uitter",
    ),
    "overdue.ask_date": ("  New deadline", "  Nouvelle échéance"),
    "overdue.choice_keep": ("keep", "garder"),
    "overdue.choice_someday": ("someday", "un jour"),
    "overdue.choice_drop": ("drop", "abandonner"),
    "tasks.was_titled": ("formerly “{title}”", "auparavant « {title} »"),
    "tasknotes.no_status": (
        "Nothing was changed: TaskNotes has no status that means “{status}” for “{title}”. Add one"
        " in the plugin's settings.",
        "Rien n'a changé : TaskNotes n'a pas de statut qui signifie « {status} » pour « {title} »."
        " Ajoutez-en un dans les réglages du module.",
    ),
    "tasknotes.no_priority": (
        "Nothing was changed: TaskNotes cannot give “{title}” {asked}. Its settings have: {known}.",
        "Rien n'a changé : TaskNotes ne peut pas donner à « {title} » une {asked}. Ses réglages"
        " ont : {known}.",
    ),
    "tasknotes.no_quota": (
        "Nothing was changed: TaskNotes cannot repeat “{title}” {rule}. Name the days, as in"
        " “every Monday and Thursday”.",
        "Rien n'a changé : TaskNotes ne peut pas répéter « {title} » {rule}. Nommez les jours,"
        " comme dans « chaque lundi et jeudi ».",
    ),
    "tasknotes.unknown_rule": (
        "Nothing was changed: Tenu cannot tell the next day of “{title}” from its rule, {rule}."
        " Tick it in Obsidian, or give it another rule.",
        "Rien n'a changé : Tenu ne peut pas déduire le prochain jour de « {title} » de sa règle,"
        " {rule}. Cochez-la dans Obsidian, ou donnez-lui une autre règle.",
    ),
    "tasknotes.several": (
        "Nothing was changed: “{title}” has more than one {field}, and the others would be lost."
        " Edit them in {path}.",
        "Rien n'a changé : le champ « {field} » de « {title} » a plusieurs valeurs, et les autres"
        " seraient perdues. Modifiez-les dans {path}.",
    ),
    "tasknotes.already_completed": (
        "“{title}” is already ticked for {day}, and TaskNotes keeps one tick a day.",
        "« {title} » est déjà cochée pour le {day}, et TaskNotes ne garde qu'une coche par jour.",
    ),
    "tasknotes.past_occurrence": (
        "Nothing was changed: this is the “{title}” of {day}, of which TaskNotes keeps only the"
        " day. Change the open one. See: tenu tasks",
        "Rien n'a changé : il s'agit de « {title} » du {day}, dont TaskNotes ne garde que le jour."
        " Modifiez celle qui est ouverte. Voir : tenu tasks",
    ),
    "tasknotes.not_the_last": (
        "Nothing was changed: only the last tick of “{title}”, that of {day}, can be taken back"
        " here. Untick an earlier one in Obsidian.",
        "Rien n'a changé : seule la dernière coche de « {title} », celle du {day}, peut être"
        " retirée ici. Décochez les précédentes dans Obsidian.",
    ),
    "tasknotes.shown_as_done": (
        "TaskNotes has no status for a cancelled task, so it shows “{title}” as done.",
        "TaskNotes n'a pas de statut pour une tâche annulée : il montre « {title} » comme faite.",
    ),
    "tasknotes.status_open": ("open", "ouverte"),
    "tasknotes.status_doing": ("in progress", "en cours"),
    "tasknotes.status_blocked": ("blocked", "bloquée"),
    "tasknotes.status_done": ("done", "faite"),
    "tasknotes.status_cancelled": ("cancelled", "annulée"),
    "tasknotes.means": ("{name} → {meaning}", "{name} → {meaning}"),
    "tasknotes.took_tag": (
        "A note tagged #{tag} is a task",
        "Une note étiquetée #{tag} est une tâche",
    ),
    "tasknotes.took_property": (
        "A note with the property “{mark}” is a task",
        "Une note qui a la propriété « {mark} » est une tâche",
    ),
    "tasknotes.took_no_mark": (
        "No property is chosen to mark a task, so no note is one",
        "Aucune propriété n'est choisie pour marquer une tâche : aucune note n'en est une",
    ),
    "tasknotes.took_archive": (
        "A task tagged #{tag} is left out",
        "Une tâche étiquetée #{tag} est laissée de côté",
    ),
    "tasknotes.took_excluded": (
        "No note is a task in: {folders}",
        "Aucune note n'est une tâche dans : {folders}",
    ),
    "tasknotes.took_names": ("Properties: {names}", "Propriétés : {names}"),
    "tasknotes.took_statuses": ("Statuses: {statuses}", "Statuts : {statuses}"),
    "tasknotes.took_priorities": ("Priorities: {priorities}", "Priorités : {priorities}"),
    "tasknotes.took_due_offset": (
        "A due date moves with each occurrence",
        "L'échéance suit chaque occurrence",
    ),
    "tasknotes.took_reset": (
        "Checkboxes are cleared for each occurrence",
        "Les cases sont décochées à chaque occurrence",
    ),
}
