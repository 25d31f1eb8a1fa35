"""The words of reviews and briefings, in English and French."""

MESSAGES = {
    "review.title_day": ("Review of {day:long}", "Revue du {day:long}"),
    "review.title_week": ("Review of the week of {day:long}", "Revue de la semaine du {day:long}"),
    "review.written": ("The review is in {path}.", "La revue est dans {path}."),
    "review.done": ("Done: {n}", "Fait : {n}"),
    "review.not_done": ("Not done: {n}", "Pas fait : {n}"),
    "review.postponed": ("Postponements: {n}", "Reports : {n}"),
    "review.projects": ("Projects with no next action: {n}", "Projets sans prochaine action : {n}"),
    "review.goals": ("Goals: {n}", "Objectifs : {n}"),
    "review.plans": (
        "Plans: {validated} validated, {changed} changed, {ignored} ignored",
        "Plans : {validated:validé|validés}, {changed:modifié|modifiés}, {ignored:ignoré|ignorés}",
    ),
    "review.task": ("{title} ({days})", "{title} ({days})"),
    "review.postponed_task": ("{title}, {n:time|times}: {moves}", "{title}, {n} fois : {moves}"),
    "review.move": ("{origin} → {to} (on {on})", "{origin} → {to} (le {on})"),
    "review.goal": ("{name}, at {progress}, with: {done}", "{name}, à {progress}, avec : {done}"),
    "review.goal_still": (
        "{name}, at {progress}, with nothing done for it",
        "{name} : {progress}, aucune tâche terminée",
    ),
    "review.fate_validated": ("Validated: {days}", "Validés : {days}"),
    "review.fate_changed": ("Changed: {days}", "Modifiés : {days}"),
    "review.fate_ignored": ("Ignored: {days}", "Ignorés : {days}"),
    "review.more": ("and {n} more ({command})", "et {n} de plus ({command})"),
    "review.promises": (
        "Promises: {kept} kept, {missed} missed",
        "Promesses : {kept:tenue|tenues}, {missed:manquée|manquées}",
    ),
    "review.promises_so_far": (
        "Promises: {kept} kept, {missed} missed, {to_come} to come",
        "Promesses : {kept:tenue|tenues}, {missed:manquée|manquées}, {to_come} à venir",
    ),
    "review.no_promises": (
        "Promises: no deadline in this week",
        "Promesses : aucune échéance dans cette semaine",
    ),
    "review.promise_kept": ("Kept: {title} ({due})", "Tenue : {title} ({due})"),
    "review.promise_missed": ("Missed: {title} ({due})", "Manquée : {title} ({due})"),
    "review.promise_to_come": ("To come: {title} ({due})", "À venir : {title} ({due})"),
    "review.time": (
        "Time: {planned:duration} planned, {spent:duration} spent",
        "Temps : {planned:duration} de prévu, {spent:duration} de passé",
    ),
    "review.time_not_recorded": (
        "Time: {planned:duration} planned, and none recorded",
        "Temps : {planned:duration} de prévu, et rien de noté",
    ),
    "review.time_not_planned": (
        "Time: {spent:duration} spent, with no validated plan",
        "Temps : {spent:duration} de passé, sans plan validé",
    ),
    "review.no_time": (
        "Time: no validated plan, and none recorded",
        "Temps : aucun plan validé, et rien de noté",
    ),
    "review.length": ("{minutes:duration}", "{minutes:duration}"),
    "review.task_time": (
        "{title}: planned {planned}, spent {spent}",
        "{title} : prévu {planned}, passé {spent}",
    ),
    "review.estimates": (
        "Estimates: you said {estimated:duration} for {n:task|tasks}, and it took "
        "{taken:duration}, {verdict}",
        "Estimations : vous aviez dit {estimated:duration} pour {n:tâche|tâches}, et il a fallu"
        " {taken:duration}, {verdict}",
    ),
    "review.estimates_right": ("about what you said", "à peu près comme prévu"),
    "review.estimates_short": ("about {percent}% more", "environ {percent} % de plus"),
    "review.estimates_long": ("about {percent}% less", "environ {percent} % de moins"),
    "review.no_estimates": (
        "Estimates: no finished task has both an estimate and a time spent",
        "Estimations : aucune tâche terminée n’a à la fois une estimation et un temps passé",
    ),
    "review.task_estimate": (
        "{title}: you said {estimate_min:duration}, it took {spent_min:duration}",
        "{title} : {estimate_min:duration} selon vous, {spent_min:duration} en réalité",
    ),
    "review.odds": (
        "Odds: of {n:deadline|deadlines}, Tenu expected you to keep about {expected}, and you "
        "kept {kept}.",
        "Chances : sur {n:échéance|échéances}, Tenu en voyait tenir environ {expected}, et vous"
        " en avez tenu {kept}.",
    ),
    "review.odds_too_few": ("That is too few to judge the odds.", "C’est trop peu pour en juger."),
    "review.odds_hopeful": ("The odds were too hopeful.", "Tenu était trop optimiste."),
    "review.odds_gloomy": ("The odds were too gloomy.", "Tenu était trop pessimiste."),
    "review.odds_misplaced": (
        "The count was near, but the odds were wrong about which.",
        "Le compte est proche, mais Tenu s’est trompé d’échéances.",
    ),
    "review.odds_right": ("The odds were about right.", "Tenu voyait à peu près juste."),
    "review.no_odds": (
        "Odds: none to judge, as no kept or missed deadline had its odds recorded beforehand",
        "Chances : rien à juger, aucune échéance tenue ou manquée n’ayant de chances notées à "
        "l’avance",
    ),
    "review.odds_of_kept": ("{title}: {percent}%, kept", "{title} : {percent} %, tenue"),
    "review.odds_of_missed": ("{title}: {percent}%, missed", "{title} : {percent} %, manquée"),
    "review.only_of_week": (
        "Only a week has this figure: tenu review week --open {figure}",
        "Seule une semaine a ce chiffre : tenu review week --open {figure}",
    ),
    "review.frozen": (
        "The figures of the week of {day} are final.",
        "Les chiffres de la semaine du {day} sont définitifs.",
    ),
    "review.offered": (
        "The review's suggestions are up to date.",
        "Les suggestions de la revue sont à jour.",
    ),
    "review.cards": ("Changes to consider: {n}", "Changements à envisager : {n}"),
    "review.how_to_decide": (
        "Decide with `tenu approve ID` or `tenu reject ID`.",
        "Décidez avec `tenu approve ID` ou `tenu reject ID`.",
    ),
    "review.how_to_drop": (
        "To drop a task: `tenu approve ID --set choice=drop`.",
        "Pour abandonner une tâche : `tenu approve ID --set choice=drop`.",
    ),
    "review.card_capacity": (
        "You plan {capacity:duration} a day and do about {done:duration}, events included, over"
        " {days} validated days: plan {done:duration}?",
        "Vous prévoyez {capacity:duration} par jour et faites environ {done:duration}, "
        "événements compris, sur {days} journées validées : prévoir {done:duration} ?",
    ),
    "review.card_postponed": (
        "“{title}” was postponed {n} times: split it or drop it? A yes splits it into a first "
        "step of {first:duration} and the rest ({rest:duration}).",
        "« {title} » a été reportée {n} fois : la découper ou l’abandonner ? Un oui la découpe "
        "en un premier pas de {first:duration} et la suite ({rest:duration}).",
    ),
    "review.capacity_set": (
        "An ordinary day now holds {minutes:duration}, in {path}.",
        "Une journée ordinaire compte désormais {minutes:duration}, dans {path}.",
    ),
    "review.capacity_changed": (
        "Your capacity has changed since this card, and is now {minutes:duration}. Reject the "
        "card.",
        "Votre capacité a changé depuis cette carte, et vaut {minutes:duration}. Rejetez la carte.",
    ),
    "review.not_a_capacity": (
        "A capacity is more than nothing, and 24h at most.",
        "Une capacité est non nulle, et de 24h au plus.",
    ),
    "review.split": (
        "Split {titles} into a first step of {first:duration} and the rest ({rest:duration}).",
        "{titles} est découpée en un premier pas de {first:duration} et la suite "
        "({rest:duration}).",
    ),
    "review.cannot_split": (
        "Tenu cannot split “{title}” as it now stands. Write its subtasks in its note, or "
        "reject the card.",
        "Tenu ne peut pas découper « {title} » en l’état. Écrivez ses sous-tâches dans sa note,"
        " ou rejetez la carte.",
    ),
    "review.first_step": ("First step", "Premier pas"),
    "review.rest": ("The rest", "La suite"),
    "briefing.title_day": ("Briefing for {day:long}", "Briefing du {day:long}"),
    "briefing.title_week": ("The week from {day:long}", "La semaine à partir du {day:long}"),
    "briefing.written": ("Wrote {path}.", "{path} est écrit."),
    "briefing.opening": ("From the model: {text}", "Selon le modèle : {text}"),
    "briefing.nothing": ("Nothing needs your eye.", "Rien ne demande votre attention."),
    "briefing.meetings": ("Before your meetings", "Avant vos réunions"),
    "briefing.before_meeting": ("{meeting}. {open}", "{meeting}. {open}"),
    "briefing.calendar": ("Calendar", "Calendrier"),
    "briefing.plan": ("Plan", "Plan"),
    "briefing.deadlines": ("Deadlines", "Échéances"),
    "briefing.agents": ("Agents wait on you", "Les agents vous attendent"),
    "briefing.conversations": ("Recent conversations", "Conversations récentes"),
    "briefing.memory": ("New in memory", "Nouveau en mémoire"),
    "briefing.questions": ("Tenu would like to know", "Tenu aimerait savoir"),
    "briefing.event": ("{when} {title}", "{when} {title}"),
    "briefing.load": (
        "{date}: {load_min:duration} of work, in {room_min:duration}",
        "{date} : {load_min:duration} de travail, sur {room_min:duration}",
    ),
    "briefing.at_risk": (
        "At risk: {title}, due {due}, lacks {minutes:duration}",
        "Menacée : {title}, pour le {due} ; il manque {minutes:duration}",
    ),
    "briefing.overdue": ("Overdue: {title}, since {due}", "En retard : {title}, depuis le {due}"),
    "briefing.due": ("{title}, due {due}", "{title}, pour le {due}"),
    "briefing.alert": (
        "{n:deadline needs|deadlines need} your eye",
        "{n:échéance|échéances} à surveiller",
    ),
    "briefing.undecided": (
        "Not yet decided, and due by tomorrow: {n:request|requests}",
        "À décider, et pour demain au plus tard : {n:demande|demandes}",
    ),
}
