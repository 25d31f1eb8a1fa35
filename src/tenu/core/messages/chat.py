"""Messages of conversations."""

MESSAGES = {
    "blank": ("The message is empty.", "Le message est vide."),
    "too_long": (
        "A message has at most {most} characters. Capture a longer text.",
        "Un message a au plus {most} caractères. Capturez un texte plus long.",
    ),
    "unknown": (
        "There is no conversation “{id}”. See: tenu conversations",
        "Il n'y a pas de conversation « {id} ». Voir : tenu conversations",
    ),
    "none": ("There is no conversation yet.", "Il n'y a pas encore de conversation."),
    "welcome": (
        "Ask, or give an order. + captures; /plan, /review, /triage, /tasks. Ctrl-D ends.",
        "Demandez, ou ordonnez. + capture ; /planjour, /revue, /trier, /taches. Ctrl-D termine.",
    ),
    "say_yes": ("Answer yes or no.", "Répondez oui ou non."),
    "go_on": ("To answer: tenu chat -c {id} …", "Pour répondre : tenu chat -c {id} …"),
    "skip_or_never": (
        "Enter skips a question, and - means never ask.",
        "Entrée passe une question, et - l'écarte pour de bon.",
    ),
    "source": ("conversation", "conversation"),
    "changed": (
        "{n:change was|changes were} made.",
        "{n:modification faite|modifications faites}.",
    ),
    "generated": (
        "Only Tenu's generated notes were changed.",
        "Seules les notes générées par Tenu ont changé.",
    ),
    "from_hub": (
        "From your hub, whose model can change nothing.",
        "De votre hub, dont le modèle ne peut rien modifier.",
    ),
    "from_device": (
        "From another device, which has its receipts and cards.",
        "D'un autre appareil, qui a ses reçus et ses cartes.",
    ),
    "deleted": (
        "Deleted the conversation “{title}”.",
        "La conversation « {title} » est supprimée.",
    ),
    "unchanged": ("Nothing was changed.", "Rien n'a été modifié."),
    "waiting": (
        "{n:proposal waits|proposals wait} for you.",
        "{n:proposition vous attend|propositions vous attendent}.",
    ),
    "waits": ("Waits for your yes. {summary}", "Attend votre accord. {summary}"),
    "nothing_done": (
        "Nothing was done: the model spoke of an action that it cannot take, and that"
        " was withheld.",
        "Rien n'a été fait : le modèle a parlé d'une action hors de sa portée, et cela"
        " a été retiré.",
    ),
    "nothing_pending": (
        "Nothing in this conversation waits for a yes or a no, so nothing was done.",
        "Rien dans cette conversation n'attend un oui ou un non : rien n'a été fait.",
    ),
    "left": ("Left as it is.", "Laissé tel quel."),
    "stopped": ("Stopped.", "Interrompu."),
    "searching": ("Searching your notes…", "Recherche dans vos notes…"),
    "writing": ("Asking the model…", "Question au modèle…"),
    "planning": ("Planning…", "Planification…"),
    "triaging": ("Triaging the inbox…", "Tri de la boîte…"),
    "found_nothing": (
        "I found nothing on this in your notes.",
        "Je n'ai rien trouvé à ce sujet dans vos notes.",
    ),
    "no_model": (
        "No model is set up, so I can only quote your notes and follow commands. See: tenu doctor",
        "Aucun modèle n'est configuré : je ne peux que citer vos notes et suivre des ordres. Voir :"
        " tenu doctor",
    ),
    "quoted": ("[{n}] “{text}”", "[{n}] « {text} »"),
    "item": ("- {text}", "- {text}"),
    "detailed": ("{title} ({about})", "{title} ({about})"),
    "which": ("Which one? ({shown} of {n})", "Laquelle ? ({shown} sur {n})"),
    "no_such_task": (
        "No open task fits “{name}”.",
        "Aucune tâche ouverte ne correspond à « {name} ».",
    ),
    "no_such_reminder": ("No reminder fits “{name}”.", "Aucun rappel ne correspond à « {name} »."),
    "no_such_calendar": (
        "No coming event fits “{name}”.",
        "Aucun événement à venir ne correspond à « {name} ».",
    ),
    "how_to_change": (
        "I could not tell what to change. Try “finish X”, “move X to Friday” or “cancel X”.",
        "Je n'ai pas compris quoi changer. Essayez « termine X », « déplace X à vendredi » ou"
        " « annule X ».",
    ),
    "what_task": ("What is the task?", "Quelle est la tâche ?"),
    "what_reminder": ("What is the reminder about?", "Que faut-il rappeler ?"),
    "what_event": ("What is the event called?", "Comment s'appelle l'événement ?"),
    "what_note": ("What is the note called?", "Comment s'appelle la note ?"),
    "what_query": ("What should be searched for?", "Que faut-il chercher ?"),
    "remind_when": ("When is the reminder “{title}” for?", "Pour quand, le rappel « {title} » ?"),
    "event_when": ("When is “{title}”?", "Quand a lieu « {title} » ?"),
    "event_time": (
        "At what time is “{title}” on {day}? Or say “all day”.",
        "À quelle heure est « {title} », le {day} ? Ou dites « toute la journée ».",
    ),
    "to_when": ("To when should “{title}” move?", "À quand déplacer « {title} » ?"),
    "job_when": ("At what time?", "À quelle heure ?"),
    "job_repeats": (
        "This job repeats: {job}. One time of it cannot be moved or skipped, so it stays. To"
        " change them all, give a time or a rule, such as “every Monday at 9”, or cancel it with"
        " no day.",
        "Ce travail se répète : {job}. On ne peut pas en déplacer ou en sauter une seule fois : il"
        " reste tel quel. Pour tout changer, donnez une heure ou une règle, comme « tous les"
        " lundis à 9h », ou annulez-le sans dire de jour.",
    ),
    "not_rung": (
        "“{title}” has not rung yet, so there is nothing to snooze. You can move it.",
        "« {title} » n'a pas encore sonné : rien à répéter. Vous pouvez le déplacer.",
    ),
    "nothing_to_undo": (
        "This conversation has no change to undo. For others, see: tenu log",
        "Cette conversation n'a rien à défaire. Pour le reste, voir : tenu log",
    ),
    "help": (
        "Try “add a task to order ink by Friday”, “remind me tonight to call Zoe”, “schedule a"
        " meeting on Tuesday at 10”, “what do I have tomorrow?”, “finish X”, “move X to Monday”,"
        " “remember that…” or “undo”. + captures; /plan, /review, /triage, /tasks. Other"
        " questions are answered from your notes.",
        "Essayez « ajoute une tâche : commander de l'encre », « rappelle-moi ce soir d'appeler"
        " Zoé », « ajoute un rdv mardi à 10h », « qu'est-ce que j'ai demain ? », « termine X »,"
        " « déplace X à lundi », « retiens que… » ou « défais ». + capture ; /planjour, /revue,"
        " /trier, /taches. Pour les autres questions, je cherche dans vos notes.",
    ),
    "greeting": (
        "At your service. Say “help” for examples.",
        "À votre service. Dites « aide » pour des exemples.",
    ),
    "alarm": ("Alarm", "Réveil"),
    "task_count": ("{n:open task|open tasks}", "{n:tâche ouverte|tâches ouvertes}"),
    "reminder_count": ("{n:reminder|reminders}", "{n:rappel|rappels}"),
    "events_on": ("{n:event|events} on {first}", "{n:événement|événements} le {first}"),
    "events_between": (
        "{n:event|events} from {first} to {last}",
        "{n:événement|événements} du {first} au {last}",
    ),
    "not_own_event": (
        "“{title}” comes from {source}, so it must be changed there.",
        "« {title} » vient de {source} : c'est là qu'il faut le modifier.",
    ),
    "no_plan": (
        "Today has no plan yet. /plan makes one.",
        "Il n'y a pas encore de plan aujourd'hui. /planjour en fait un.",
    ),
    "overdue": ("Overdue:", "En retard :"),
    "due": ("Due today:", "Pour aujourd'hui :"),
    "which_template": ("With which template of {folder}?", "Avec quel modèle de {folder} ?"),
    "no_template": (
        "You have no template yet. Write the instructions in a note of {folder}",
        "Vous n'avez pas encore de modèle. Écrivez les consignes dans une note de {folder}",
    ),
    "both_versions": (
        "## Rewritten ({name})\n\n{new}\n\n## Original\n\n{old}",
        "## Réécrit ({name})\n\n{new}\n\n## Original\n\n{old}",
    ),
    "approved": (
        "{n:change was|changes were} made, on your approval.",
        "{n:modification faite|modifications faites}, avec votre accord.",
    ),
}
