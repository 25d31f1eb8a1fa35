"""What Tenu says about calendars on a CalDAV server."""

MESSAGES = {
    "dav.no_account": (
        "No calendar account is connected. Connect one with: tenu calendar connect URL --user NAME",
        "Aucun compte de calendrier n'est connecté. Pour en connecter un : tenu calendar connect"
        " URL --user NOM",
    ),
    "dav.which_account": (
        "Say which account, with --account: {names}.",
        "Précisez le compte, avec --account : {names}.",
    ),
    "dav.unknown_calendar": (
        "No connected calendar is named “{name}”. There are: {names}.",
        "Aucun calendrier connecté ne s'appelle « {name} ». Il y a : {names}.",
    ),
    "dav.not_sent": (
        "Not sent, as it was also changed elsewhere. A card asks which to keep.",
        "Non envoyé, car modifié aussi ailleurs. Une carte demande lequel garder.",
    ),
    "dav.waiting": ("Waiting to be sent.", "En attente d'envoi."),
    "dav.read_only": (
        "“{name}” is read-only. Use another calendar, or ask its owner for the right to change it.",
        "« {name} » est en lecture seule. Prenez un autre calendrier, ou demandez à son"
        " propriétaire le droit de le modifier.",
    ),
    "dav.gone": (
        "“{name}” is no longer on its server. Use another calendar.",
        "« {name} » n'est plus sur son serveur. Prenez un autre calendrier.",
    ),
    "dav.no_password": (
        "The calendar password of {user} is not kept here. Give it with: tenu calendar password",
        "Le mot de passe du calendrier de {user} n'est pas gardé ici. Donnez-le avec : tenu"
        " calendar password",
    ),
    "dav.keyring_shut": (
        "The calendar password of {user} is in a keyring that cannot be opened. Unlock it, or run:"
        " tenu calendar password --no-keyring",
        "Le mot de passe du calendrier de {user} est dans un trousseau fermé. Déverrouillez-le, ou"
        " lancez : tenu calendar password --no-keyring",
    ),
    "dav.bad_address": (
        "Give the server's address, such as https://cloud.example.org, with no user or password "
        "in it.",
        "Donnez l'adresse du serveur, comme https://cloud.example.org, sans utilisateur ni mot de"
        " passe.",
    ),
    "dav.plain_http": (
        "Plain HTTP would show the password on the way to {host}. Use https://",
        "En HTTP, le mot de passe circulerait en clair jusqu'à {host}. Utilisez https://",
    ),
    "dav.leads_away": (
        "{host} leads to {other}, to which Tenu did not send the password. If you trust that "
        "server, connect to its own address.",
        "{host} renvoie vers {other}, à qui Tenu n'a pas envoyé le mot de passe. Si ce serveur "
        "est de confiance, connectez-vous à sa propre adresse.",
    ),
    "dav.not_caldav": (
        "No CalDAV account was found at {host}. Check the address in your provider's help. An ICS"
        " address is added with: tenu calendar add",
        "Aucun compte CalDAV n'a été trouvé sur {host}. Vérifiez l'adresse dans l'aide de votre "
        "fournisseur. Une adresse ICS s'ajoute avec : tenu calendar add",
    ),
    "dav.wrong_password": (
        "{host} refused the password of {user}. Check both. iCloud, Fastmail and accounts with "
        "two-step sign-in need an app password.",
        "{host} a refusé le mot de passe de {user}. Vérifiez l'un et l'autre. iCloud, Fastmail et"
        " les comptes à double authentification demandent un mot de passe d'application.",
    ),
    "dav.password_refused": (
        "{host} no longer takes the calendar password of {user}. Give the new one with: tenu "
        "calendar password",
        "{host} n'accepte plus le mot de passe du calendrier de {user}. Donnez le nouveau avec : "
        "tenu calendar password",
    ),
    "dav.needs_oauth": (
        "{host} takes no password, only a sign-in that Tenu lacks. Subscribe to the calendar's "
        "ICS address with: tenu calendar add",
        "{host} n'accepte pas de mot de passe, mais une connexion que Tenu n'a pas. Abonnez-vous "
        "à l'adresse ICS du calendrier avec : tenu calendar add",
    ),
    "dav.down": (
        "{host} does not answer. Tenu plans from its copy, and changes wait. Check the network "
        "and the server, then run: tenu calendar sync",
        "{host} ne répond pas. Tenu planifie d'après sa copie, et les changements attendent. "
        "Vérifiez le réseau et le serveur, puis lancez : tenu calendar sync",
    ),
    "dav.busy": (
        "{host} is down or busy (HTTP {status}). Nothing is lost: try again in a few minutes.",
        "{host} est en panne ou surchargé (HTTP {status}). Rien n'est perdu : réessayez dans "
        "quelques minutes.",
    ),
    "dav.bad_answer": (
        "{host} did not list the calendars (HTTP {status}). Nothing is lost. Check the server, "
        "then run: tenu calendar sync",
        "{host} n'a pas listé les calendriers (HTTP {status}). Rien n'est perdu. Vérifiez le "
        "serveur, puis lancez : tenu calendar sync",
    ),
    "dav.unreadable": (
        "The server did not list the events of “{name}” (HTTP {status}), so Tenu keeps its copy. "
        "Check that you may still read that calendar.",
        "Le serveur n'a pas listé les événements de « {name} » (HTTP {status}) : Tenu garde sa "
        "copie. Vérifiez que vous pouvez encore lire ce calendrier.",
    ),
    "dav.unread": (
        "The server of “{name}” did not give {n:event|events}. Tenu will ask again; check the "
        "calendar in another app.",
        "Le serveur de « {name} » n'a pas fourni {n:événement|événements}. Tenu redemandera ; "
        "vérifiez le calendrier dans une autre application.",
    ),
    "dav.cannot_write": (
        "“{name}” is now read-only, so its changes wait. Ask its owner for the right to change "
        "it, or take them back with: tenu undo",
        "« {name} » est désormais en lecture seule : ses changements attendent. Demandez à son "
        "propriétaire le droit de le modifier, ou annulez-les avec : tenu undo",
    ),
    "dav.forbidden": (
        "The server forbids the change to “{title}”: “{name}” may be read-only. Ask its owner for"
        " the right to change it, or take the change back with: tenu undo",
        "Le serveur interdit de changer « {title} » : « {name} » est peut-être en lecture seule. "
        "Demandez à son propriétaire le droit de le modifier, ou annulez avec : tenu undo",
    ),
    "dav.refused": (
        "The server refused the change to “{title}” in “{name}” (HTTP {status}). It waits: edit "
        "the event, or take the change back with: tenu undo",
        "Le serveur a refusé le changement de « {title} » dans « {name} » (HTTP {status}). Il "
        "attend : modifiez l'événement, ou annulez avec : tenu undo",
    ),
    "dav.full": (
        "The server has no room left for “{name}”, so its changes wait. Free some space in the "
        "account.",
        "Le serveur n'a plus de place pour « {name} » : ses changements attendent. Libérez de "
        "l'espace dans le compte.",
    ),
    "dav.no_versions": (
        "The server gives no versions (ETags) in “{name}”, so a change could overwrite another, "
        "and was not sent. Make it in another app, and run: tenu undo",
        "Le serveur ne donne pas de versions (ETags) dans « {name} » : un changement pourrait en "
        "écraser un autre, et n'a pas été envoyé. Faites-le dans une autre application, et lancez"
        " : tenu undo",
    ),
    "dav.bad_name": (
        "A calendar's name has 1 to {most} characters.",
        "Le nom d'un calendrier compte de 1 à {most} caractères.",
    ),
    "dav.cannot_make": (
        "{host} did not make the calendar “{name}” (HTTP {status}). Make it in your calendar app,"
        " then try again.",
        "{host} n'a pas créé le calendrier « {name} » (HTTP {status}). Créez-le dans votre "
        "application de calendrier, puis réessayez.",
    ),
    "dav.stopped": (
        "The sync of “{name}” is stopped, as one side is suddenly empty. Nothing was deleted. "
        "Answer card {id} in: tenu approvals",
        "La synchronisation de « {name} » est arrêtée, car un côté est soudain vide. Rien n'a été"
        " supprimé. Répondez à la carte {id} dans : tenu approvals",
    ),
    "dav.ask_server_empty": (
        "“{name}” is suddenly empty on its server. Approve to delete Tenu's copy of its "
        "{n:event|events} too. Reject to put them back on the server, which may mail their "
        "guests.",
        "« {name} » est soudain vide sur son serveur. Approuvez pour supprimer aussi la copie de "
        "ses {n:événement|événements}. Rejetez pour les remettre sur le serveur, qui pourrait "
        "écrire à leurs invités.",
    ),
    "dav.ask_empty_here": (
        "Tenu's copy of “{name}” is suddenly empty. Approve to delete its {n:event|events} on the"
        " server too. Reject to take them back from the server.",
        "La copie de « {name} » dans Tenu est soudain vide. Approuvez pour supprimer aussi ses "
        "{n:événement|événements} sur le serveur. Rejetez pour les reprendre du serveur.",
    ),
    "dav.ask_gone": (
        "“{name}” is no longer on its server. Approve to delete Tenu's copy too "
        "({n:event|events}). Reject to keep the copy.",
        "« {name} » n'est plus sur son serveur. Approuvez pour supprimer aussi la copie de Tenu "
        "({n:événement|événements}). Rejetez pour la garder.",
    ),
    "dav.ask_keep_mine": (
        "An event of “{name}” has two versions. In Tenu: {mine}. On the server: {theirs}. Approve"
        " to send Tenu's, or reject to keep the server's.",
        "Un événement de « {name} » a deux versions. Dans Tenu : {mine}. Sur le serveur : "
        "{theirs}. Approuvez pour envoyer celle de Tenu, ou rejetez pour garder celle du serveur.",
    ),
    "dav.may_mail_guests": (
        "The server may then mail its guests.",
        "Le serveur pourrait alors écrire à ses invités.",
    ),
    "dav.version_deleted": ("no such event", "aucun événement"),
    "dav.version_title": ("“{title}”", "« {title} »"),
    "dav.version_time": ("{day} {times}", "{day} {times}"),
    "dav.synced": (
        "{user}: {received:change|changes} received, {sent:change|changes} sent.",
        "{user} : {received:changement reçu|changements reçus}, {sent:envoyé|envoyés}.",
    ),
    "dav.nothing_new": ("{user}: nothing new.", "{user} : rien de nouveau."),
    "dav.clashes": (
        "{n:event was|events were} changed on both sides. Choose in: tenu approvals",
        "{n:événement a changé|événements ont changé} des deux côtés. Choisissez dans : tenu "
        "approvals",
    ),
    "dav.changes_wait": (
        "{n:change is|changes are} waiting to be sent.",
        "{n:changement est|changements sont} en attente d'envoi.",
    ),
    "dav.connected": (
        "Connected to the calendars of {user} at {host}.",
        "Calendriers de {user} sur {host} connectés.",
    ),
    "dav.disconnected": (
        "Disconnected from the calendars of {user}, and forgot their password and Tenu's copy. "
        "Nothing was changed on the server.",
        "Calendriers de {user} déconnectés ; leur mot de passe et la copie de Tenu sont oubliés. "
        "Rien n'a changé sur le serveur.",
    ),
    "dav.would_lose": (
        "{n:change has|changes have} not reached the server. Run tenu calendar sync first, or "
        "give them up with: tenu calendar disconnect --force",
        "{n:changement n'a|changements n'ont} pas atteint le serveur. Lancez d'abord tenu "
        "calendar sync, ou renoncez-y avec : tenu calendar disconnect --force",
    ),
    "dav.now_takes_time": (
        "The events of “{name}” now take time in the plan.",
        "Les événements de « {name} » prennent désormais du temps dans le plan.",
    ),
    "dav.now_free": (
        "The events of “{name}” no longer take time in the plan.",
        "Les événements de « {name} » ne prennent plus de temps dans le plan.",
    ),
    "dav.kept_mine": (
        "Kept Tenu's version of “{title}” in “{name}”.",
        "Version de Tenu gardée pour « {title} » dans « {name} ».",
    ),
    "dav.accepted_empty": (
        "“{name}” will be emptied on both sides at the next sync.",
        "« {name} » sera vidé des deux côtés à la prochaine synchronisation.",
    ),
    "dav.bad_user": (
        "Give the name with which you sign in, with --user.",
        "Donnez le nom avec lequel vous vous connectez, avec --user.",
    ),
    "dav.bad_password": (
        "The password is empty, too long, or has a line end in it.",
        "Le mot de passe est vide, trop long, ou contient une fin de ligne.",
    ),
    "dav.no_terminal": (
        "There is no terminal at which to ask for the password. Put it in {variable}.",
        "Aucun terminal où demander le mot de passe. Mettez-le dans {variable}.",
    ),
    "dav.ask_password": ("Password of {user}", "Mot de passe de {user}"),
    "dav.ask_takes_time": (
        "Do the events of “{name}” take your time?",
        "Les événements de « {name} » prennent-ils de votre temps ?",
    ),
    "dav.in_keyring": (
        "The password is kept in the system's keyring.",
        "Le mot de passe est gardé dans le trousseau du système.",
    ),
    "dav.in_file": (
        "The password is kept, unencrypted, in a file of {home} that only you can read.",
        "Le mot de passe est gardé, non chiffré, dans un fichier de {home} lisible par vous seul.",
    ),
    "dav.to_choose": (
        "To choose which take time: tenu calendar choose NAME --busy, or --free",
        "Pour choisir lesquels prennent du temps : tenu calendar choose NOM --busy, ou --free",
    ),
    "dav.no_calendars": ("It has no calendar yet.", "Il n'a pas encore de calendrier."),
    "dav.takes_time": ("takes time", "prend du temps"),
    "dav.takes_no_time": ("takes no time", "ne prend pas de temps"),
    "dav.is_published": ("holds the plan", "contient le plan"),
    "dav.holds_tasks": ("tasks only", "tâches seulement"),
    "dav.is_read_only": ("read-only", "lecture seule"),
    "dav.is_gone": ("no longer on the server", "absent du serveur"),
    "dav.synced_at": ("synced {day} at {at}", "synchronisé le {day} à {at}"),
    "dav.not_synced": ("not synced yet", "pas encore synchronisé"),
    "dav.old_copy": (
        "The copy of {names} is {age} old. To refresh it: tenu calendar sync",
        "La copie locale ({names}) date de {age}. Pour l'actualiser : tenu calendar sync",
    ),
    "dav.age_minutes": ("{minutes:duration}", "{minutes:duration}"),
    "dav.age_days": ("{n:day|days}", "{n:jour|jours}"),
    "dav.never_synced": (
        "The events of {names} have not all been fetched yet. Run: tenu calendar sync",
        "Les événements de {names} n'ont pas encore tous été récupérés. Lancez : tenu calendar "
        "sync",
    ),
    "dav.reachable": (
        "The calendars of {user} can be reached at {host}.",
        "Les calendriers de {user} sont joignables sur {host}.",
    ),
    "dav.not_public": (
        "{host} is this machine or a private network. Connect such a server at a terminal, with: "
        "tenu calendar connect",
        "{host} est cette machine ou un réseau privé. Connectez un tel serveur depuis un "
        "terminal, avec : tenu calendar connect",
    ),
    "dav.in_trash_bin": (
        "“{title}” cannot go back into “{name}” while it is in the server's trash bin. Restore it"
        " or delete it there.",
        "« {title} » ne peut pas revenir dans « {name} » tant qu'il est dans la corbeille du "
        "serveur. Restaurez-le ou supprimez-le là-bas.",
    ),
    "dav.not_a_subscription": (
        "“{name}” comes with a connected account. Free its time with tenu calendar choose, or end"
        " the account with: tenu calendar disconnect",
        "« {name} » vient d'un compte connecté. Libérez son temps avec tenu calendar choose, ou "
        "retirez le compte avec : tenu calendar disconnect",
    ),
}
