"""Messages of missions, and of the consent that they take."""

MESSAGES = {
    "absent": (
        "No hub offers you missions. Set hub_url and hub_token, and have a skill granted.",
        "Aucun hub ne vous offre de missions. Réglez hub_url et hub_token, et faites-vous accorder"
        " une compétence.",
    ),
    "needs_https": (
        "{host} is another machine, so hub_url must start with https.",
        "{host} est une autre machine : hub_url doit commencer par https.",
    ),
    "garbled": ("The answer of {host} could not be read.", "La réponse de {host} est illisible."),
    "no_skill": (
        "The hub does not offer you “{name}”. {cause}",
        "Le hub ne vous offre pas « {name} ». {cause}",
    ),
    "only_in_person": (
        "A mission takes your consent, at a terminal or in the app.",
        "Une mission demande votre consentement, au terminal ou dans l'application.",
    ),
    "statement_leaves": (
        "This leaves end-to-end encryption: {host} will be able to read your request and items.",
        "Ceci sort du chiffrement de bout en bout : {host} reçoit votre demande et vos"
        " éléments en clair.",
    ),
    "statement_kept": (
        "The hub deletes the text when Tenu collects the answer, or {hours} hours{default} after"
        " the mission ends, collected or not. Its status, steps and token counts stay longer.",
        "Le hub efface le texte quand Tenu récupère la réponse, ou {hours} heures{default} après la"
        " fin de la mission, récupérée ou non. Son état, ses étapes et ses jetons restent"
        " plus longtemps.",
    ),
    "by_default": (
        " (the default: this hub does not give its own figure)",
        " (par défaut : ce hub ne donne pas son propre chiffre)",
    ),
    "statement_readable": (
        "Meanwhile, anyone with access to the hub can read it.",
        "D'ici là, quiconque a accès au hub peut le lire.",
    ),
    "takes_none": ("This skill takes no items.", "Cette compétence ne prend aucun élément."),
    "have_none": (
        "You have no item of the types that it takes.",
        "Vous n'avez aucun élément des types qu'elle prend.",
    ),
    "unread": (
        "Your items could not be read: {cause}",
        "Vos éléments n'ont pas pu être lus : {cause}",
    ),
    "ask_skill": ("Skill", "Compétence"),
    "ask_request": ("Request", "Demande"),
    "ask_items": ("Items, by number", "Éléments, par numéro"),
    "ask_consent": ("Send unencrypted?", "Envoyer en clair ?"),
    "skill": ("{display_name}, in {mode} mode", "{display_name}, en mode {mode}"),
    "totals": (
        "{n} of 20 items, {size} of 32000 characters",
        "{n} éléments sur 20, {size} caractères sur 32000",
    ),
    "over": ("over 8000 characters", "plus de 8000 caractères"),
    "refused_prompt_empty": ("The request is empty.", "La demande est vide."),
    "refused_prompt_too_long": (
        "A request has at most 4000 characters.",
        "Une demande a au plus 4000 caractères.",
    ),
    "refused_too_many_items": (
        "A mission takes at most 20 items.",
        "Une mission prend au plus 20 éléments.",
    ),
    "refused_item_too_long": (
        "“{title}” has more than 8000 characters, and is never cut.",
        "« {title} » a plus de 8000 caractères, et n'est jamais coupé.",
    ),
    "refused_items_too_long": (
        "The items have more than 32000 characters in all.",
        "Les éléments ont plus de 32000 caractères en tout.",
    ),
    "changed": (
        "Nothing was sent, as this has changed since you saw it: {titles}",
        "Rien n'est envoyé, car ceci a changé depuis que vous l'avez vu : {titles}",
    ),
    "no_consent": (
        "That consent is spent or unknown, so nothing was sent. Give it again.",
        "Ce consentement est usé ou inconnu : rien n'est envoyé. Redonnez-le.",
    ),
    "declined": ("Nothing was sent.", "Rien n'est envoyé."),
    "started": (
        "Started. Its answer will come as a conversation.",
        "C'est lancé. Sa réponse viendra sous forme de conversation.",
    ),
    "not_sent": ("Not sent. {cause}", "Non envoyé. {cause}"),
    "unknown": (
        "It is not known whether it arrived, and that is being checked. {cause}",
        "On ne sait pas si c'est arrivé, et c'est en cours de vérification. {cause}",
    ),
    "hub_refused": ("The hub refused it: {code}.", "Le hub a refusé : {code}."),
    "items_gone": (
        "{n:item had|items had} been deleted, and did not go.",
        "{n:élément supprimé entre-temps n'est pas parti|éléments supprimés entre-temps ne sont"
        " pas partis}.",
    ),
    "never_arrived": ("It never reached the hub.", "Elle n'a jamais atteint le hub."),
    "cannot_tell": (
        "This hub cannot tell whether a mission of yours arrived.",
        "Ce hub ne peut pas dire si une de vos missions est arrivée.",
    ),
    "other_hub": (
        "A mission went to {url}, which is no longer your hub.",
        "Une mission est partie vers {url}, qui n'est plus votre hub.",
    ),
    "odd_status": (
        "A mission is “{status}”, which is unknown.",
        "Une mission est « {status} », état inconnu.",
    ),
    "was_cancelled": (
        "The mission was cancelled, after {n:step|steps}.",
        "La mission a été annulée, après {n:étape|étapes}.",
    ),
    "has_failed": (
        "The mission failed, after {n:step|steps}: {cause}",
        "La mission a échoué, après {n:étape|étapes} : {cause}",
    ),
    "too_late": (
        "The mission finished, but the hub had deleted its answer before it was collected.",
        "La mission a abouti, mais le hub avait effacé sa réponse avant qu'elle soit récupérée.",
    ),
    "gave_up": (
        "The hub no longer answers for this mission, seven days after its start.",
        "Le hub ne répond plus pour cette mission, sept jours après son lancement.",
    ),
    "ended": ("A mission is complete", "Une mission est terminée"),
    "ended_failed": ("A mission has failed", "Une mission a échoué"),
    "ended_cancelled": ("A mission was cancelled", "Une mission a été annulée"),
    "ended_given_up": ("A mission was given up", "Une mission a été abandonnée"),
    "ended_unanswered": ("A mission's answer was lost", "La réponse d'une mission est perdue"),
    "card": ("{outcome}: {title}", "{outcome} : {title}"),
    "seen": ("The mission is in conversation {id}.", "La mission est dans la conversation {id}."),
    "may_be_old": ("These rows may be old. {cause}", "Ces lignes datent peut-être. {cause}"),
    "no_such": (
        "There is no mission “{id}” to cancel.",
        "Il n'y a pas de mission « {id} » à annuler.",
    ),
    "none": (
        "There is no mission yet. See: tenu mission send",
        "Pas encore de mission. Voir : tenu mission send",
    ),
    "elsewhere": ("started on another device", "lancée d'un autre appareil"),
    "line": ("{said}, {steps:step|steps}", "{said}, {steps:étape|étapes}"),
    "cancel_asked": ("The hub was asked to cancel it.", "L'annulation est demandée au hub."),
    "cancel_already_finished": ("It was no longer running.", "Elle n'était plus en cours."),
    "cancel_failed": (
        "The hub could not be asked, so it may still run.",
        "Le hub n'a pas pu être joint : elle tourne peut-être encore.",
    ),
    "status_queued": ("queued", "en attente"),
    "status_running": ("running", "en cours"),
    "status_completed": ("completed", "terminée"),
    "status_failed": ("failed", "échouée"),
    "status_cancelled": ("cancelled", "annulée"),
    "status_checking": ("unknown, being checked", "inconnu, en vérification"),
    "status_not_sent": ("not sent", "non envoyée"),
    "status_given_up": ("given up", "abandonnée"),
    "status_unknown": ("unknown", "inconnu"),
}
