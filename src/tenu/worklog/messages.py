"""The words of the timer, the log and the timesheet, in English and French."""

MESSAGES = {
    "time.started": (
        "Started the timer of “{title}” at {at}.",
        "Chrono de « {title} » lancé à {at}.",
    ),
    "time.started.asked": (
        "Start the timer of “{title}”, from {at}.",
        "Lancer le chrono de « {title} », à partir de {at}.",
    ),
    "time.already_running": (
        "The timer of “{title}” has been running since {at}.",
        "Le chrono de « {title} » tourne déjà depuis {at}.",
    ),
    "time.started_since": (
        "Another timer has been started since this was asked. Record the time with: tenu spent",
        "Un autre chrono a été lancé depuis cette demande. Pour noter le temps : tenu spent",
    ),
    "time.running": (
        "Timing “{title}”: {minutes:duration}, since {at}.",
        "Chrono de « {title} » : {minutes:duration}, depuis {at}.",
    ),
    "time.task_closed": ("Its task is already closed.", "Sa tâche est déjà close."),
    "time.task_gone": (
        "Its task is no longer in your notes.",
        "Sa tâche n'est plus dans vos notes.",
    ),
    "time.no_timer": ("No timer is running.", "Aucun chrono ne tourne."),
    "time.nothing_to_stop": (
        "No timer is running. To record time: tenu spent ID LENGTH",
        "Aucun chrono ne tourne. Pour noter du temps : tenu spent ID DURÉE",
    ),
    "time.none_forgotten": (
        "No timer was forgotten. To correct a sitting, change its length in the log.",
        "Aucun chrono n'a été oublié. Pour corriger une séance, changez sa durée dans le journal.",
    ),
    "time.timer_gone": ("That timer has already been stopped.", "Ce chrono a déjà été arrêté."),
    "time.timer_usage": (
        "Give the id of one task, or stop, or correct with a length.",
        "Donnez l'identifiant d'une tâche, ou stop, ou correct avec une durée.",
    ),
    "time.stopped": (
        "Stopped the timer of “{title}”: {minutes:duration}.",
        "Chrono de « {title} » arrêté : {minutes:duration}.",
    ),
    "time.stopped.asked": (
        "Stop the timer of “{title}”, and record {minutes:duration}.",
        "Arrêter le chrono de « {title} », et noter {minutes:duration}.",
    ),
    "time.stopped_empty": (
        "Stopped the timer of “{title}”, with no time recorded.",
        "Chrono de « {title} » arrêté, sans temps noté.",
    ),
    "time.stopped_empty.asked": (
        "Stop the timer of “{title}”, and record no time.",
        "Arrêter le chrono de « {title} », sans noter de temps.",
    ),
    "time.stopped_unknown": (
        "Stopped the timer of “{title}”.",
        "Chrono de « {title} » arrêté.",
    ),
    "time.stopped_unknown.asked": (
        "Stop the timer of “{title}”.",
        "Arrêter le chrono de « {title} ».",
    ),
    "time.how_long": (
        "The timer of “{title}” was left running from {day}, {at}, and is not counted."
        " How long did you work?",
        "Le chrono de « {title} », lancé le {day} à {at}, est resté en marche et n'est pas compté."
        " Combien de temps avez-vous travaillé ?",
    ),
    "time.to_correct": (
        "To answer: tenu timer correct LENGTH",
        "Pour répondre : tenu timer correct DURÉE",
    ),
    "time.lap": (
        "Its timer has recorded {minutes:duration}, and goes on.",
        "Son chrono a noté {minutes:duration}, et continue.",
    ),
    "time.only_logged": (
        "Its task is no longer in your notes, so the time is only in the log.",
        "Sa tâche n'est plus dans vos notes : le temps n'est que dans le journal.",
    ),
    "time.recorded": (
        "Recorded {minutes:duration} on “{title}”, for {day}.",
        "Temps noté sur « {title} » : {minutes:duration}, le {day}.",
    ),
    "time.recorded.asked": (
        "Record {minutes:duration} on “{title}”, for {day}.",
        "Noter {minutes:duration} sur « {title} », le {day}.",
    ),
    "time.total": ("{minutes:duration} in all.", "{minutes:duration} en tout."),
    "time.left": ("{minutes:duration} left.", "Reste {minutes:duration}."),
    "time.used_up": (
        "That uses up the time that was left. If it is not done, how much more does it need?",
        "Le temps qui restait est épuisé. Si ce n'est pas fini, combien faut-il encore ?",
    ),
    "time.overrun": (
        "“{title}” has taken {spent:duration}, for an estimate of {estimate:duration}."
        " How much is left?",
        "« {title} » a pris {spent:duration}, pour {estimate:duration} d'estimation."
        " Combien reste-t-il ?",
    ),
    "time.to_say_left": (
        "To answer: tenu edit {id} --left LENGTH, or tenu done {id}",
        "Pour répondre : tenu edit {id} --left DURÉE, ou tenu done {id}",
    ),
    "time.total_unreadable": (
        "The total at {source} cannot be added to. It will be once you correct its “spent”.",
        "Le total de {source} ne peut être complété. Il le sera une fois son « spent » corrigé.",
    ),
    "time.not_a_sitting": (
        "A sitting lasts from 1 minute to 24 hours. Record a longer time day by day.",
        "Une séance dure de 1 minute à 24 heures. Notez un temps plus long jour par jour.",
    ),
    "time.future": (
        "Time cannot be recorded for {day:long}, which is still to come.",
        "On ne peut pas noter de temps pour le {day:long}, qui est à venir.",
    ),
    "time.followed": (
        "Followed your corrections of the time log: {titles}.",
        "Vos corrections du journal du temps sont reportées : {titles}.",
    ),
    # The log.
    "time.log_title": ("Time spent, {month}", "Temps passé, {month}"),
    "time.log_help": (
        "Correct a length here, and the task's total follows. To take a sitting back, write 0.",
        "Corrigez une durée ici, et le total de la tâche suit. Pour retirer une séance, écrivez 0.",
    ),
    "time.log_heads": (
        "Day|Start|Length|Task|Project|Context|Id",
        "Jour|Début|Durée|Tâche|Projet|Contexte|Id",
    ),
    "time.running_cell": ("running (UTC{offset})", "en cours (UTC{offset})"),
    "time.row_changed": (
        "{path}:{line} has just changed. Try again.",
        "{path}:{line} vient de changer. Réessayez.",
    ),
    "time.bad_day": (
        "{path}:{line} is not counted: “{value}” is not a day, such as 2026-10-12.",
        "{path}:{line} n'est pas compté : « {value} » n'est pas un jour, comme 2026-10-12.",
    ),
    "time.bad_start": (
        "{path}:{line} is not counted: “{value}” is not a time of day, such as 09:30.",
        "{path}:{line} n'est pas compté : « {value} » n'est pas une heure, comme 09:30.",
    ),
    "time.bad_length": (
        "{path}:{line} is not counted: “{value}” is not a length up to 24h, such as 40m or 1h20.",
        "{path}:{line} n'est pas compté : « {value} » n'est pas une durée de 24h au plus,"
        " comme 40m ou 1h20.",
    ),
    "time.too_many_cells": (
        "{path}:{line} is not counted: it has more cells than its table. In a title, write \\|.",
        "{path}:{line} n'est pas compté : il a plus de cases que son tableau. Dans un titre,"
        " écrivez \\|.",
    ),
    "time.not_a_row": (
        "{path}:{line} is not counted, as it is not a row of the table: {value}",
        "{path}:{line} n'est pas compté, car ce n'est pas une ligne du tableau : {value}",
    ),
    "time.duplicate": (
        "{path}:{line} is not counted: it is the same sitting as line {value}.",
        "{path}:{line} n'est pas compté : c'est la même séance qu'à la ligne {value}.",
    ),
    # The timesheet.
    "time.backwards": (
        "The span ends on {last:long}, before it begins on {first:long}.",
        "La période finit le {last:long}, avant de commencer le {first:long}.",
    ),
    "time.of_day": ("{day:long}: {minutes:duration}", "{day:long} : {minutes:duration}"),
    "time.of_span": (
        "From {first:long} to {last:long}: {minutes:duration}",
        "Du {first:long} au {last:long} : {minutes:duration}",
    ),
    "time.empty": (
        "No time was recorded. See: tenu timer --help",
        "Aucun temps n'a été noté. Voir : tenu timer --help",
    ),
    "time.time": ("Time", "Temps"),
    "time.by_project": ("Project", "Projet"),
    "time.by_context": ("Context", "Contexte"),
    "time.by_task": ("Task", "Tâche"),
    "time.by_day": ("Day", "Jour"),
    "time.no_project": ("No project", "Sans projet"),
    "time.no_context": ("No context", "Sans contexte"),
    "time.no_task": ("No title", "Sans titre"),
    "time.csv_heads": (
        "Day|Start|Task|Project|Context|Minutes|Hours",
        "Jour|Début|Tâche|Projet|Contexte|Minutes|Heures",
    ),
    # The chat.
    "time.group": ("- {name}: {minutes:duration}", "- {name} : {minutes:duration}"),
    "time.of_task": (
        "“{title}” has taken {minutes:duration} in all.",
        "« {title} » a pris {minutes:duration} en tout.",
    ),
    "time.say_length": (
        "Say, for example: “correct the timer to 1h30”.",
        "Dites par exemple : « corrige le chrono à 1h30 ».",
    ),
    "time.how_to": (
        "Say, for example: “start the timer on the report”, or “I spent 40 min on the report”.",
        "Dites par exemple : « lance le chrono sur le rapport », ou « j'ai passé 40 min sur le"
        " rapport ».",
    ),
    # Closing the day.
    "time.ask_block": (
        "How long did “{title}” take? Enter confirms, - skips",
        "Combien de temps a pris « {title} » ? Entrée confirme, - passe",
    ),
    "time.confirmed": (
        "Recorded {minutes:duration} of work.",
        "Temps de travail noté : {minutes:duration}.",
    ),
    "time.not_offered": (
        "“{title}” has no ticked block that day whose time is still to be recorded. To add some"
        " all the same: tenu spent {id} LENGTH",
        "« {title} » n'a ce jour-là aucun bloc coché dont le temps reste à noter. Pour en ajouter"
        " quand même : tenu spent {id} DURÉE",
    ),
    "time.still_offered": (
        "{n:ticked block has|ticked blocks have} no time recorded. To confirm the planned lengths:"
        " tenu plan close --date {day} --as-planned",
        "{n:bloc coché est|blocs cochés sont} sans temps noté. Pour confirmer les durées prévues :"
        " tenu plan close --date {day} --as-planned",
    ),
}
