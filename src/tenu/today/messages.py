"""The words of the Today screen and its alerts, in English and French."""

MESSAGES = {
    "today.no_plan": (
        "There is no plan for today yet. See: tenu plan",
        "Il n'y a pas encore de plan pour aujourd'hui. Voir : tenu plan",
    ),
    "today.priorities": ("Priorities", "Priorités"),
    "today.activity": ("Last 24 hours", "Dernières 24 heures"),
    "today.due": (
        "Due today: {due}. Overdue: {overdue}.",
        "Pour aujourd'hui : {due}. En retard : {overdue}.",
    ),
    "today.decisions": (
        "{n:decision waits|decisions wait}: tenu approvals",
        "{n:décision attend|décisions attendent} : tenu approvals",
    ),
    "today.inbox": (
        "{n:capture|captures} in the inbox, since {day}: tenu triage",
        "{n:capture|captures} dans la boîte, depuis le {day} : tenu triage",
    ),
    "today.step_plan": (
        "A step plan is under way: tenu steps {title}",
        "Un plan d'étapes est en cours : tenu steps {title}",
    ),
    "today.section_failed": (
        "This could not be read: {cause}",
        "Ceci n'a pas pu être lu : {cause}",
    ),
    "today.run_failed": (
        "{id} failed: {cause} To try again: tenu runs resume {id}",
        "{id} a échoué : {cause} Pour réessayer : tenu runs resume {id}",
    ),
    "today.deciding_too_long": (
        "Decisions took {minutes} minutes a day this week. Delegating a domain would save"
        " some: tenu delegate",
        "Les décisions ont pris {minutes} minutes par jour cette semaine. Déléguer un domaine"
        " en épargnerait : tenu delegate",
    ),
    "today.stale_index": (
        "What is shown may be behind your notes: {cause}",
        "Ce qui est affiché peut être en retard sur vos notes : {cause}",
    ),
    "today.not_watching": (
        "The server no longer follows your notes. Restart it.",
        "Le serveur ne suit plus vos notes. Redémarrez-le.",
    ),
    "today.welcome": ("Welcome back. Since {day}:", "Bon retour. Depuis le {day} :"),
    "today.missed": (
        "Fell due. If done: tenu done ID. For a new date: tenu edit ID --due DAY",
        "Échéances passées. Si c'est fait : tenu done ID. Autre date : tenu edit ID --due JOUR",
    ),
    "today.was_due": ("{title}, due {due}", "{title}, pour le {due}"),
    "today.came_in": (
        "Came in. To decide: tenu approvals",
        "Reçu entre-temps. Pour décider : tenu approvals",
    ),
    "today.went_on": (
        "Did you get on with these? If so: tenu edit ID --left 2h",
        "Avez-vous avancé ceci ? Si oui : tenu edit ID --left 2h",
    ),
    "today.has_left": (
        "{title}, due {due}: the plan counts {minutes:duration} left",
        "{title}, pour le {due} : le plan compte encore {minutes:duration}",
    ),
    "today.back": ("You have caught up.", "Vous êtes à jour."),
}
