"""The words of missions, consents and sync, in English and French."""

MESSAGES = {
    "missions.absent": (
        "No hub offers you missions. Set hub_url and hub_token, and have a skill granted.",
        "Aucun hub ne vous offre de missions. Réglez hub_url et hub_token, et faites-vous accorder"
        " une compétence.",
    ),
    "missions.needs_https": (
        "{host} is another machine, so hub_url must start with https.",
        "{host} est une autre machine : hub_url doit commencer par https.",
    ),
    "missions.garbled": (
        "The answer of {host} could not be read.",
        "La réponse de {host} est illisible.",
    ),
    "missions.no_skill": (
        "The hub does not offer you “{name}”. {cause}",
        "Le hub ne vous offre pas « {name} ». {cause}",
    ),
    "missions.only_in_person": (
        "A mission takes your consent, at a terminal or in the app.",
        "Une mission demande votre consentement, au terminal ou dans l'application.",
    ),
    "missions.statement_leaves": (
        "This leaves end-to-end encryption: {host} will be able to read your request and items.",
        "Ceci sort du chiffrement de bout en bout : {host} reçoit votre demande et vos"
        " éléments en clair.",
    ),
    "missions.statement_kept": (
        "The hub deletes the text when Tenu collects the answer, or {hours} hours{default} after"
        " the mission ends, collected or not. Its status, steps and token counts stay longer.",
        "Le hub efface le texte quand Tenu récupère la réponse, ou {hours} heures{default} après la"
        " fin de la mission, récupérée ou non. Son état, ses étapes et ses jetons restent"
        " plus longtemps.",
    ),
    "missions.by_default": (
        " (the default: this hub does not give its own figure)",
        " (par défaut : ce hub ne donne pas son propre chiffre)",
    ),
    "missions.statement_readable": (
        "Meanwhile, anyone with access to the hub can read it.",
        "D'ici là, quiconque a accès au hub peut le lire.",
    ),
    "missions.takes_none": (
        "This skill takes no items.",
        "Cette compétence ne prend aucun élément.",
    ),
    "missions.have_none": (
        "You have no item of the types that it takes.",
        "Vous n'avez aucun élément des types qu'elle prend.",
    ),
    "missions.unread": (
        "Your items could not be read: {cause}",
        "Vos éléments n'ont pas pu être lus : {cause}",
    ),
    "missions.ask_skill": ("Skill", "Compétence"),
    "missions.ask_request": ("Request", "Demande"),
    "missions.ask_items": ("Items, by number", "Éléments, par numéro"),
    "missions.ask_consent": ("Send unencrypted?", "Envoyer en clair ?"),
    "missions.skill": ("{display_name}, in {mode} mode", "{display_name}, en mode {mode}"),
    "missions.totals": (
        "{n} of 20 items, {size} of 32000 characters",
        "{n} éléments sur 20, {size} caractères sur 32000",
    ),
    "missions.over": ("over 8000 characters", "plus de 8000 caractères"),
    "missions.refused_prompt_empty": ("The request is empty.", "La demande est vide."),
    "missions.refused_prompt_too_long": (
        "A request has at most 4000 characters.",
        "Une demande a au plus 4000 caractères.",
    ),
    "missions.refused_too_many_items": (
        "A mission takes at most 20 items.",
        "Une mission prend au plus 20 éléments.",
    ),
    "missions.refused_item_too_long": (
        "“{title}” has more than 8000 characters, and is never cut.",
        "« {title} » a plus de 8000 caractères, et n'est jamais coupé.",
    ),
    "missions.refused_items_too_long": (
        "The items have more than 32000 characters in all.",
        "Les éléments ont plus de 32000 caractères en tout.",
    ),
    "missions.changed": (
        "Nothing was sent, as this has changed since you saw it: {titles}",
        "Rien n'est envoyé, car ceci a changé depuis que vous l'avez vu : {titles}",
    ),
    "missions.no_consent": (
        "That consent is spent or unknown, so nothing was sent. Give it again.",
        "Ce consentement est usé ou inconnu : rien n'est envoyé. Redonnez-le.",
    ),
    "missions.declined": ("Nothing was sent.", "Rien n'est envoyé."),
    "missions.started": (
        "Started. Its answer will come as a conversation.",
        "C'est lancé. Sa réponse viendra sous forme de conversation.",
    ),
    "missions.not_sent": ("Not sent. {cause}", "Non envoyé. {cause}"),
    "missions.unknown": (
        "It is not known whether it arrived, and that is being checked. {cause}",
        "On ne sait pas si c'est arrivé, et c'est en cours de vérification. {cause}",
    ),
    "missions.hub_refused": ("The hub refused it: {code}.", "Le hub a refusé : {code}."),
    "missions.items_gone": (
        "{n:item had|items had} been deleted, and did not go.",
        "{n:élément supprimé entre-temps n'est pas parti|éléments supprimés entre-temps ne sont"
        " pas partis}.",
    ),
    "missions.never_arrived": ("It never reached the hub.", "Elle n'a jamais atteint le hub."),
    "missions.cannot_tell": (
        "This hub cannot tell whether a mission of yours arrived.",
        "Ce hub ne peut pas dire si une de vos missions est arrivée.",
    ),
    "missions.other_hub": (
        "A mission went to {url}, which is no longer your hub.",
        "Une mission est partie vers {url}, qui n'est plus votre hub.",
    ),
    "missions.odd_status": (
        "A mission is “{status}”, which is unknown.",
        "Une mission est « {status} », état inconnu.",
    ),
    "missions.was_cancelled": (
        "The mission was cancelled, after {n:step|steps}.",
        "La mission a été annulée, après {n:étape|étapes}.",
    ),
    "missions.has_failed": (
        "The mission failed, after {n:step|steps}: {cause}",
        "La mission a échoué, après {n:étape|étapes} : {cause}",
    ),
    "missions.too_late": (
        "The mission finished, but the hub had deleted its answer before it was collected.",
        "La mission a abouti, mais le hub avait effacé sa réponse avant qu'elle soit récupérée.",
    ),
    "missions.gave_up": (
        "The hub no longer answers for this mission, seven days after its start.",
        "Le hub ne répond plus pour cette mission, sept jours après son lancement.",
    ),
    "missions.ended": ("A mission is complete", "Une mission est terminée"),
    "missions.ended_failed": ("A mission has failed", "Une mission a échoué"),
    "missions.ended_cancelled": ("A mission was cancelled", "Une mission a été annulée"),
    "missions.ended_given_up": ("A mission was given up", "Une mission a été abandonnée"),
    "missions.ended_unanswered": (
        "A mission's answer was lost",
        "La réponse d'une mission est perdue",
    ),
    "missions.card": ("{outcome}: {title}", "{outcome} : {title}"),
    "missions.seen": (
        "The mission is in conversation {id}.",
        "La mission est dans la conversation {id}.",
    ),
    "missions.may_be_old": (
        "These rows may be old. {cause}",
        "Ces lignes datent peut-être. {cause}",
    ),
    "missions.no_such": (
        "There is no mission “{id}” to cancel.",
        "Il n'y a pas de mission « {id} » à annuler.",
    ),
    "missions.none": (
        "There is no mission yet. See: tenu mission send",
        "Pas encore de mission. Voir : tenu mission send",
    ),
    "missions.elsewhere": ("started on another device", "lancée d'un autre appareil"),
    "missions.line": ("{said}, {steps:step|steps}", "{said}, {steps:étape|étapes}"),
    "missions.cancel_asked": (
        "The hub was asked to cancel it.",
        "L'annulation est demandée au hub.",
    ),
    "missions.cancel_already_finished": (
        "It was no longer running.",
        "Elle n'était plus en cours.",
    ),
    "missions.cancel_failed": (
        "The hub could not be asked, so it may still run.",
        "Le hub n'a pas pu être joint : elle tourne peut-être encore.",
    ),
    "missions.status_queued": ("queued", "en attente"),
    "missions.status_running": ("running", "en cours"),
    "missions.status_completed": ("completed", "terminée"),
    "missions.status_failed": ("failed", "échouée"),
    "missions.status_cancelled": ("cancelled", "annulée"),
    "missions.status_checking": ("unknown, being checked", "inconnu, en vérification"),
    "missions.status_not_sent": ("not sent", "non envoyée"),
    "missions.status_given_up": ("given up", "abandonnée"),
    "missions.status_unknown": ("unknown", "inconnu"),
    "sync.off": (
        "Sync is off here. Run tenu sync start, or on a second device, tenu sync join",
        "La synchronisation est arrêtée ici. Lancez tenu sync start ou, sur un second appareil,"
        " tenu sync join",
    ),
    "sync.already": (
        "Your conversations already have a key. Join with its phrase: tenu sync join",
        "Vos conversations ont déjà une clé. Rejoignez-les avec sa phrase : tenu sync join",
    ),
    "sync.phrase": (
        "Your recovery phrase. Another device needs it to join, and nobody can give it back:",
        "Votre phrase de récupération. Un autre appareil en a besoin, et nul ne peut"
        " vous la rendre :",
    ),
    "sync.ask_phrase": ("Recovery phrase", "Phrase de récupération"),
    "sync.bad_phrase": (
        "That is not a recovery phrase: it has twelve words, and one may be mistyped.",
        "Ce n'est pas une phrase de récupération : il y a douze mots, et l'un est"
        " peut-être mal tapé.",
    ),
    "sync.wrong_key": (
        "This key does not open the conversations on the hub. Join with the first device's phrase.",
        "Cette clé n'ouvre pas les conversations du hub. Utilisez la phrase du premier appareil.",
    ),
    "sync.tampered": (
        "{n:message on the hub was|messages on the hub were} altered, and left out. The"
        " rest is synced.",
        "{n:message du hub est altéré|messages du hub sont altérés}, et écartés. Le reste est"
        " synchronisé.",
    ),
    "sync.done": ("Received {received}, sent {sent}.", "Reçus : {received}. Envoyés : {sent}."),
    "sync.stopped": (
        "Sync is off here. The hub keeps what it has, encrypted.",
        "La synchronisation est arrêtée ici. Le hub garde ce qu'il a, chiffré.",
    ),
    "sync.failing": (
        "Conversations are not synced: {cause}",
        "Conversations non synchronisées : {cause}",
    ),
}
