"""The sentences that the chat's replies and questions are made of."""

MESSAGES = {
    "chat.blank": ("The message is empty.", "Le message est vide."),
    "chat.too_long": (
        "A message has at most {most} characters. Capture a longer text.",
        "Un message a au plus {most} caractères. Capturez un texte plus long.",
    ),
    "chat.unknown": (
        "There is no conversation “{id}”. See: tenu conversations",
        "Il n'y a pas de conversation « {id} ». Voir : tenu conversations",
    ),
    "chat.none": ("There is no conversation yet.", "Il n'y a pas encore de conversation."),
    "chat.welcome": (
        "Ask, or give an order. + captures; /plan, /review, /triage, /tasks. Ctrl-D ends.",
        "Demandez, ou ordonnez. + capture ; /planjour, /revue, /trier, /taches. Ctrl-D termine.",
    ),
    "chat.say_yes": ("Answer yes or no.", "Répondez oui ou non."),
    "chat.go_on": ("To answer: tenu chat -c {id} …", "Pour répondre : tenu chat -c {id} …"),
    "chat.skip_or_never": (
        "Enter skips a question, and - means never ask.",
        "Entrée passe une question, et - l'écarte pour de bon.",
    ),
    "chat.source": ("conversation", "conversation"),
    "chat.changed": (
        "{n:change was|changes were} made.",
        "{n:modification faite|modifications faites}.",
    ),
    "chat.generated": (
        "Only Tenu's generated notes were changed.",
        "Seules les notes générées par Tenu ont changé.",
    ),
    "chat.from_hub": (
        "From your hub, whose model can change nothing.",
        "De votre hub, dont le modèle ne peut rien modifier.",
    ),
    "chat.from_device": (
        "From another device, which has its receipts and cards.",
        "D'un autre appareil, qui a ses reçus et ses cartes.",
    ),
    "chat.deleted": (
        "Deleted the conversation “{title}”.",
        "La conversation « {title} » est supprimée.",
    ),
    "chat.unchanged": ("Nothing was changed.", "Rien n'a été modifié."),
    "chat.waiting": (
        "{n:proposal waits|proposals wait} for you.",
        "{n:proposition vous attend|propositions vous attendent}.",
    ),
    "chat.waits": ("Waits for your yes. {summary}", "Attend votre accord. {summary}"),
    "chat.nothing_done": (
        "Nothing was done: the model spoke of an action that it cannot take, and that"
        " was withheld.",
        "Rien n'a été fait : le modèle a parlé d'une action hors de sa portée, et cela"
        " a été retiré.",
    ),
    "chat.nothing_pending": (
        "Nothing in this conversation waits for a yes or a no, so nothing was done.",
        "Rien dans cette conversation n'attend un oui ou un non : rien n'a été fait.",
    ),
    "chat.left": ("Left as it is.", "Laissé tel quel."),
    "chat.stopped": ("Stopped.", "Interrompu."),
    "chat.searching": ("Searching your notes…", "Recherche dans vos notes…"),
    "chat.writing": ("Asking the model…", "Question au modèle…"),
    "chat.planning": ("Planning…", "Planification…"),
    "chat.triaging": ("Triaging the inbox…", "Tri de la boîte…"),
    "chat.found_nothing": (
        "I found nothing on this in your notes.",
        "Je n'ai rien trouvé à ce sujet dans vos notes.",
    ),
    "chat.only_close": (
        "Nothing in your notes fits this well. The closest is:",
        "Rien dans vos notes n'y répond vraiment. Voici le plus proche :",
    ),
    "chat.no_model": (
        "No model is set up, so I can only quote your notes and follow commands. See: tenu doctor",
        "Aucun modèle n'est configuré : je ne peux que citer vos notes et suivre des ordres. Voir :"
        " tenu doctor",
    ),
    "chat.quoted": ("[{n}] “{text}”", "[{n}] « {text} »"),
    "chat.item": ("- {text}", "- {text}"),
    "chat.detailed": ("{title} ({about})", "{title} ({about})"),
    "chat.which": ("Which one? ({shown} of {n})", "Laquelle ? ({shown} sur {n})"),
    "chat.no_such_task": (
        "No open task fits “{name}”.",
        "Aucune tâche ouverte ne correspond à « {name} ».",
    ),
    "chat.no_such_reminder": (
        "No reminder fits “{name}”.",
        "Aucun rappel ne correspond à « {name} ».",
    ),
    "chat.no_such_calendar": (
        "No coming event fits “{name}”.",
        "Aucun événement à venir ne correspond à « {name} ».",
    ),
    "chat.how_to_change": (
        "I could not tell what to change. Try “finish X”, “move X to Friday” or “cancel X”.",
        "Je n'ai pas compris quoi changer. Essayez « termine X », « déplace X à vendredi » ou"
        " « annule X ».",
    ),
    "chat.what_task": ("What is the task?", "Quelle est la tâche ?"),
    "chat.what_reminder": ("What is the reminder about?", "Que faut-il rappeler ?"),
    "chat.what_event": ("What is the event called?", "Comment s'appelle l'événement ?"),
    "chat.what_note": ("What is the note called?", "Comment s'appelle la note ?"),
    "chat.what_query": ("What should be searched for?", "Que faut-il chercher ?"),
    "chat.remind_when": (
        "When is the reminder “{title}” for?",
        "Pour quand, le rappel « {title} » ?",
    ),
    "chat.event_when": ("When is “{title}”?", "Quand a lieu « {title} » ?"),
    "chat.event_time": (
        "At what time is “{title}” on {day}? Or say “all day”.",
        "À quelle heure est « {title} », le {day} ? Ou dites « toute la journée ».",
    ),
    "chat.to_when": ("To when should “{title}” move?", "À quand déplacer « {title} » ?"),
    "chat.job_when": ("At what time?", "À quelle heure ?"),
    "chat.job_repeats": (
        "This job repeats: {job}. One time of it cannot be moved or skipped, so it stays. To"
        " change them all, give a time or a rule, such as “every Monday at 9”, or cancel it with"
        " no day.",
        "Ce travail se répète : {job}. On ne peut pas en déplacer ou en sauter une seule fois : il"
        " reste tel quel. Pour tout changer, donnez une heure ou une règle, comme « tous les"
        " lundis à 9h », ou annulez-le sans dire de jour.",
    ),
    "chat.not_rung": (
        "“{title}” has not rung yet, so there is nothing to snooze. You can move it.",
        "« {title} » n'a pas encore sonné : rien à répéter. Vous pouvez le déplacer.",
    ),
    "chat.nothing_to_undo": (
        "This conversation has no change to undo. For others, see: tenu log",
        "Cette conversation n'a rien à défaire. Pour le reste, voir : tenu log",
    ),
    "chat.help": (
        "Try “add a task to order ink by Friday”, “remind me tonight to call Zoe”, “schedule a"
        " meeting on Tuesday at 10”, “what do I have tomorrow?”, “finish X”, “move X to Monday”,"
        " “remember that…” or “undo”. + captures; /plan, /review, /triage, /tasks. Other"
        " questions are answered from your notes.",
        "Essayez « ajoute une tâche : commander de l'encre », « rappelle-moi ce soir d'appeler"
        " Zoé », « ajoute un rdv mardi à 10h », « qu'est-ce que j'ai demain ? », « termine X »,"
        " « déplace X à lundi », « retiens que… » ou « défais ». + capture ; /planjour, /revue,"
        " /trier, /taches. Pour les autres questions, je cherche dans vos notes.",
    ),
    "chat.greeting": (
        "At your service. Say “help” for examples.",
        "À votre service. Dites « aide » pour des exemples.",
    ),
    "chat.reading": ("Reading what you named…", "Lecture de ce qui est nommé…"),
    "chat.drafting": ("Drafting the steps…", "Rédaction des étapes…"),
    "chat.waits_as_a_list": ("Waits for your yes:\n{summary}", "Attend votre accord :\n{summary}"),
    "chat.no_such_thing": (
        "No open task or coming event fits “{name}”.",
        "Aucune tâche ouverte ni aucun événement à venir ne correspond à « {name} ».",
    ),
    "chat.nothing_fits": ("Nothing fits “{name}”.", "Rien ne correspond à « {name} »."),
    "chat.did_you_mean": ("{missing} Did you mean:", "{missing} Vouliez-vous dire :"),
    "chat.what_is_it": (
        "I cannot tell which task or event you mean. Say it again with its name.",
        "Je ne sais pas de quelle tâche ou de quel événement il s'agit. Redites-le avec son nom.",
    ),
    "chat.not_the_rest": (
        "I did not understand “{text}”, so I did nothing about it. How else would you put it?",
        "Je n'ai pas compris « {text} », et n'en ai rien fait. Pouvez-vous le dire autrement ?",
    ),
    "chat.tangled": (
        "That can be read in too many ways, so nothing was done. Say it in shorter messages.",
        "Cela se lit de trop de façons : rien n'a été fait. Dites-le en messages plus courts.",
    ),
    "chat.how_to_add": (
        "I could not tell what to add. Try “add a task to…”, “remind me to…” or “schedule…”.",
        "Je n'ai pas compris quoi ajouter. Essayez « ajoute une tâche : … », « rappelle-moi"
        " de… » ou « ajoute un rdv… ».",
    ),
    "chat.stays": ("Left as it is: {thing}.", "Laissé tel quel : {thing}."),
    "chat.condition_false": (
        "I checked “{condition}”: that is not the case, so nothing was done.",
        "J'ai vérifié « {condition} » : ce n'est pas le cas, donc rien n'a été fait.",
    ),
    "chat.condition_unknown": (
        "I cannot check “{condition}”, so nothing was done. Ask again without the condition.",
        "Je ne peux pas vérifier « {condition} » : rien n'a été fait. Redemandez sans la"
        " condition.",
    ),
    "chat.too_many": (
        "That is {n} changes, and one card holds at most {most}. Name a day or a project.",
        "Cela fait {n} modifications, et une carte en tient au plus {most}. Précisez un jour ou"
        " un projet.",
    ),
    "chat.to_what": ("What should it be for “{title}”?", "Que faut-il mettre pour « {title} » ?"),
    "chat.how_much_left": (
        "How much time is left on “{title}”?",
        "Combien de temps reste-t-il sur « {title} » ?",
    ),
    "chat.no_estimate": (
        "“{title}” has no estimate. Say how long is left, such as “1h left”.",
        "« {title} » n'a pas d'estimation. Dites ce qu'il reste, comme « il reste 1h ».",
    ),
    "chat.with": ("with {people}", "avec {people}"),
    "chat.meeting": ("Meeting", "Rendez-vous"),
    "chat.meeting_with": ("Meeting with", "Rendez-vous avec"),
    "chat.meal": ("Meal", "Repas"),
    "chat.busy": ("Busy", "Occupé"),
    "chat.event_count": ("{n:event|events}", "{n:événement|événements}"),
    "chat.not_in_event": (
        "{name} is not among the people of “{title}”.",
        "{name} ne figure pas parmi les participants de « {title} ».",
    ),
    "chat.no_free_slot": (
        "No {minutes:duration} are free in your working hours from {first} to {last}.",
        "Vos heures de travail n'ont pas {minutes:duration} de libre du {first} au {last}.",
    ),
    "chat.which_beside": (
        "Several events fit “{name}”. Add its day, or give a time.",
        "Plusieurs événements correspondent à « {name} ». Précisez son jour, ou donnez une heure.",
    ),
    "chat.not_free_so": (
        "That time is taken by {titles}, so nothing was done.",
        "Ce créneau est pris par {titles} : rien n'a été fait.",
    ),
    "chat.free_at": ("You are free on {day} at {at}.", "Vous êtes libre le {day} à {at}."),
    "chat.busy_at": (
        "You are busy on {day} at {at}: {events}.",
        "Vous avez déjà quelque chose le {day} à {at} : {events}.",
    ),
    "chat.taken_by": ("Taken: {events}", "Déjà pris : {events}"),
    "chat.free_on": ("Free on {day}: {spans}", "Libre le {day} : {spans}"),
    "chat.not_free_on": ("No such free time on {day}.", "Pas de tel créneau le {day}."),
    "chat.do_next": (
        "Next: “{title}”, {day} at {at}. {why}",
        "À faire ensuite : « {title} », le {day} à {at}. {why}",
    ),
    "chat.nothing_to_do": (
        "The plan has no work in the next two weeks.",
        "Le plan n'a aucun travail dans les deux prochaines semaines.",
    ),
    "chat.deadline": (
        "- {title}, due {due}: {outlook} · {chance}",
        "- {title}, pour le {due} : {outlook} · {chance}",
    ),
    "chat.no_deadlines": ("Nothing falls due by {day}.", "Aucune échéance d'ici le {day}."),
    "chat.deadlines_hold": (
        "Yes, on the present plan: {n:deadline|deadlines} by {day}, with good odds.",
        "Oui, selon le plan actuel : {n:échéance"
        "|échéances} d'ici le {day}, avec de bonnes chances.",
    ),
    "chat.deadlines_in_doubt": (
        "Not surely: of {n:deadline|deadlines} by {day}, {doubtful:is|are} at risk.",
        "Ce n'est pas sûr : sur {n:échéance|échéances} d'ici le {day}, {doubtful:est"
        "|sont} en danger.",
    ),
    "chat.is_overdue": ("Already overdue: {task}.", "Déjà en retard : {task}."),
    "chat.no_deadline": (
        "No deadline in the plan: {task}.",
        "Pas d'échéance dans le plan : {task}.",
    ),
    "chat.new_work": ("New work", "Nouveau travail"),
    "chat.took": ("{minutes:duration} spent", "{minutes:duration} passées"),
    "chat.still_open": ("not done yet", "pas encore faite"),
    "chat.was_done": ("done {day}", "faite {day}"),
    "chat.was_cancelled": ("cancelled {day}", "annulée {day}"),
    "chat.alarm": ("Alarm", "Réveil"),
    "chat.task_count": ("{n:open task|open tasks}", "{n:tâche ouverte|tâches ouvertes}"),
    "chat.reminder_count": ("{n:reminder|reminders}", "{n:rappel|rappels}"),
    "chat.events_on": ("{n:event|events} on {first}", "{n:événement|événements} le {first}"),
    "chat.events_between": (
        "{n:event|events} from {first} to {last}",
        "{n:événement|événements} du {first} au {last}",
    ),
    "chat.not_own_event": (
        "“{title}” comes from {source}, so it must be changed there.",
        "« {title} » vient de {source} : c'est là qu'il faut le modifier.",
    ),
    "chat.no_plan": (
        "Today has no plan yet. /plan makes one.",
        "Il n'y a pas encore de plan aujourd'hui. /planjour en fait un.",
    ),
    "chat.overdue": ("Overdue:", "En retard :"),
    "chat.due": ("Due today:", "Pour aujourd'hui :"),
    "chat.which_template": ("With which template of {folder}?", "Avec quel modèle de {folder} ?"),
    "chat.no_template": (
        "You have no template yet. Write the instructions in a note of {folder}",
        "Vous n'avez pas encore de modèle. Écrivez les consignes dans une note de {folder}",
    ),
    "chat.both_versions": (
        "## Rewritten ({name})\n\n{new}\n\n## Original\n\n{old}",
        "## Réécrit ({name})\n\n{new}\n\n## Original\n\n{old}",
    ),
    "chat.approved": (
        "{n:change was|changes were} made, on your approval.",
        "{n:modification faite|modifications faites}, avec votre accord.",
    ),
    "chat.no_change_made": ("Nothing was done.", "Rien n'a été fait."),
    "chat.model_found": ("This is what was looked up:", "Voici ce qui a été consulté :"),
    "chat.model_found_nothing": ("Nothing was found.", "Rien n'a été trouvé."),
    "chat.quoted_item": ("- “{text}”", "- « {text} »"),
    "chat.ask_when": ("For when?", "Pour quand ?"),
    "chat.ask_length": ("For how long?", "Pour combien de temps ?"),
    "chat.ask_title": ("What should it be called?", "Sous quel titre ?"),
    "chat.model_writes": ("The model writes:", "Le modèle écrit :"),
}
