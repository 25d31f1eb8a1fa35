"""The names of days and months, and the errors of settings, the home and the network."""

MESSAGES = {
    "home.keyring_shut": (
        "The system's keyring is locked or out of reach.",
        "Le trousseau du système est verrouillé ou hors d'atteinte.",
    ),
    "home.busy": (
        "Another Tenu has held {path} for two minutes. Let it finish, then try again.",
        "Un autre Tenu tient {path} depuis deux minutes. Laissez-le finir, puis réessayez.",
    ),
    "home.held_open": (
        "Windows will not let {path} be replaced or moved. Close the program that has it open, or"
        " check your rights to it, then try again.",
        "Windows refuse de remplacer ou de déplacer {path}. Fermez le programme qui l'a ouvert, ou"
        " vérifiez vos droits sur ce fichier, puis réessayez.",
    ),
    "home.inside_vault": (
        "The home {home} is inside the vault, where syncing would damage its databases."
        " Choose a folder outside it.",
        "Le dossier {home} est dans le coffre, où la synchronisation abîmerait ses bases."
        " Choisissez un dossier en dehors.",
    ),
    "home.backup_exists": (
        "{path} exists, and is left as it is.",
        "{path} existe déjà, et reste tel quel.",
    ),
    "home.backed_up": (
        "Saved to {path}. It holds your keys, and is not encrypted.",
        "Sauvegardé dans {path}. Il contient vos clés, et n'est pas chiffré.",
    ),
    "home.not_a_backup": (
        "{path} is not a whole backup of Tenu's. Nothing was changed.",
        "{path} n'est pas une sauvegarde entière de Tenu. Rien n'a changé.",
    ),
    "home.name_the_vault": (
        "To keep using this vault, run: tenu config set vault {vault}",
        "Pour garder ce coffre, lancez : tenu config set vault {vault}",
    ),
    "home.backlog_kept": (
        "Your backlog was left as it is. To replace it too, add --backlog.",
        "Votre backlog est resté tel quel. Pour le remplacer aussi, ajoutez --backlog.",
    ),
    "home.state_too_new": (
        "{path} was written by a newer Tenu. Upgrade Tenu to open it.",
        "{path} a été écrit par un Tenu plus récent. Mettez Tenu à jour pour l'ouvrir.",
    ),
    "home.followed": (
        "This home's vault was at {former}, which is gone. It now follows {vault}.",
        "Le coffre de ce dossier était à {former}, qui a disparu. Il suit désormais {vault}.",
    ),
    "home.orphan": (
        "The vault {former} is missing. If this is the same vault, moved, get its history"
        ' back: tenu adopt "{former}"',
        "Le coffre {former} est introuvable. Si c'est le même coffre, déplacé, récupérez son"
        ' historique : tenu adopt "{former}"',
    ),
    "home.adopt_it": (
        "The vault {former} is missing. Is this the same vault, moved?",
        "Le coffre {former} est introuvable. Est-ce le même coffre, déplacé ?",
    ),
    "home.no_orphan": (
        "No home belongs to a missing vault at {former}.",
        "Aucun historique n'appartient à un coffre disparu de {former}.",
    ),
    "home.adopted": (
        "The history of {former} now belongs to {vault}.",
        "L'historique de {former} appartient désormais à {vault}.",
    ),
    "home.set_aside": (
        "The history that this vault had is kept in {path}.",
        "L'historique qu'avait ce coffre est conservé dans {path}.",
    ),
    "home.system": ("The system refused: {cause}.", "Le système a refusé : {cause}."),
    "home.disk": (
        "Tenu's home could not be written ({cause}). Is its disk full? A note may have been changed"
        " all the same: once there is room, see tenu log",
        "Le dossier de Tenu n'a pas pu être écrit ({cause}). Son disque est-il plein ? Une note a"
        " pu changer malgré tout : une fois la place faite, voir tenu log",
    ),
    "home.backed_up_without": (
        "{path} is damaged, and is not in the backup.",
        "{path} est abîmé, et n'est pas dans la sauvegarde.",
    ),
    "home.database": (
        "A database of Tenu's failed: {cause}. See what was done with: tenu log",
        "Une base de Tenu a échoué : {cause}. Pour voir ce qui a été fait : tenu log",
    ),
    "home.state_damaged": (
        "Tenu's state.sqlite3 is damaged or gone. Your notes are not affected, and captures are"
        " still kept; any other change has to wait. Mend it with: tenu repair",
        "Le fichier state.sqlite3 de Tenu est abîmé ou a disparu. Vos notes ne sont pas "
        "touchées, et les captures sont toujours gardées ; tout autre changement doit attendre."
        " Réparez-le avec : tenu repair",
    ),
    "home.repaired": (
        "The state is rebuilt, with its captures, cards and receipts. Today's conversations and"
        " sign-ins are there as far as they could be read. The damaged file is in {path}.",
        "L'état est reconstruit, avec ses captures, cartes et reçus. Les conversations du jour "
        "et les connexions y sont, dans la mesure où elles étaient lisibles. Le fichier abîmé "
        "est dans {path}.",
    ),
    "home.sound": (
        "The state is sound. There was nothing to repair.",
        "L'état est sain. Il n'y avait rien à réparer.",
    ),
    "home.restored": (
        "Restored. Newer captures, decisions and receipts are kept, and what was replaced is in"
        " {path}. Devices must sign in again.",
        "Restauré. Les captures, décisions et reçus plus récents sont gardés, et ce qui a été "
        "remplacé est dans {path}. Les appareils doivent se reconnecter.",
    ),
    "home.card_may_be_done": (
        "Withdrawn by a restore, as it may already have been done.",
        "Retirée par une restauration, car elle a peut-être déjà été exécutée.",
    ),
    "home.cards_withdrawn": (
        "Withdrew {n:card|cards} that may have been approved after the backup was made.",
        "{n:carte retirée|cartes retirées}, car peut-être déjà approuvée(s) après la sauvegarde.",
    ),
    "settings.unknown": (
        "{source}: there is no setting “{name}”. The settings are: {names}.",
        "{source} : le réglage « {name} » n'existe pas. Les réglages sont : {names}.",
    ),
    "settings.unreadable": (
        "{source}: “{value}” will not do for {name}. For example: {example}",
        "{source} : « {value} » ne convient pas pour {name}. Par exemple : {example}",
    ),
    "settings.broken": ("{path} cannot be read: {cause}", "{path} est illisible : {cause}"),
    "settings.not_utf8": (
        "it is not UTF-8 text. Save it as UTF-8.",
        "ce n'est pas du texte UTF-8. Enregistrez-le en UTF-8.",
    ),
    "settings.typography": (
        "{cause}. The file holds a no-break space or a curly quotation mark, where TOML wants"
        ' a plain space or ".',
        "{cause}. Le fichier contient une espace insécable ou un guillemet typographique, là où"
        ' TOML veut une espace simple ou ".',
    ),
    "settings.no_zone": (
        "This machine's time zone is unknown. Set one: tenu config set tz Europe/Paris",
        "Le fuseau horaire de cette machine est inconnu. Indiquez-le : tenu config set tz"
        " Europe/Paris",
    ),
    "settings.set": (
        "{name} is now {value}, in {path}.",
        "{name} vaut maintenant {value}, dans {path}.",
    ),
    "settings.unset": (
        "{name} is not set in {path} any more.",
        "{name} n'est plus réglé dans {path}.",
    ),
    "settings.language": ("Tenu now speaks English.", "Tenu parle maintenant français."),
    "settings.overridden": (
        "The server was started with {source}, which decides this. Start it again without.",
        "Le serveur a été lancé avec {source}, qui en décide. Relancez-le sans.",
    ),
    "settings.private_written": (
        "Wrote the list of private names in {path}.",
        "Liste des noms privés écrite dans {path}.",
    ),
    "settings.private_set": (
        "Private, on every machine that has this vault: {names}. The list is in {path}.",
        "Privé, sur chaque machine qui a ce coffre : {names}. La liste est dans {path}.",
    ),
    "settings.private_none": (
        "Nothing is on the private list.",
        "La liste privée est vide.",
    ),
    "settings.private_no_longer": (
        "No longer private: {names}.",
        "N'est plus privé : {names}.",
    ),
    "settings.private_still": (
        "Still private, as TENU_PRIVATE or {path} names it: {names}.",
        "Toujours privé, car TENU_PRIVATE ou {path} le nomme : {names}.",
    ),
    "web.not_an_address": (
        "“{url}” is not an http or https address.",
        "« {url} » n'est pas une adresse http ou https.",
    ),
    "web.unreachable": (
        "{host} cannot be reached. Check the address and the network.",
        "{host} est injoignable. Vérifiez l'adresse et le réseau.",
    ),
    "web.refused": (
        "{host} answered with HTTP {status}. Check the address.",
        "{host} a répondu HTTP {status}. Vérifiez l'adresse.",
    ),
    "web.too_slow": ("{host} took too long to answer.", "{host} a mis trop de temps à répondre."),
    "web.too_large": (
        "{host} sent more than {megabytes} MB, which is the limit.",
        "{host} a envoyé plus de {megabytes} Mo, ce qui est la limite.",
    ),
    "web.not_public": (
        "{host} is this machine or a private network. Add such a calendar with: tenu calendar add",
        "{host} est cette machine ou un réseau privé. Ajoutez un tel calendrier avec : tenu"
        " calendar add",
    ),
    "dates.short_weekdays": ("Mon Tue Wed Thu Fri Sat Sun", "lun. mar. mer. jeu. ven. sam. dim."),
    "dates.long_weekdays": (
        "Monday Tuesday Wednesday Thursday Friday Saturday Sunday",
        "lundi mardi mercredi jeudi vendredi samedi dimanche",
    ),
    "dates.short_months": (
        "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec",
        "janv. févr. mars avr. mai juin juil. août sept. oct. nov. déc.",
    ),
    "dates.long_months": (
        "January February March April May June July August September October November December",
        "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
    ),
    "web.bad_certificate": (
        "The certificate of {host} is not trusted ({cause}), so nothing was sent. If the "
        "server is your own or your company's, add its authority to the system's "
        "certificates.",
        "Le certificat de {host} n'est pas reconnu ({cause}) : rien n'a été envoyé. Si le "
        "serveur est le vôtre ou celui de votre entreprise, ajoutez son autorité aux "
        "certificats du système.",
    ),
    "web.proxy_failed": (
        "The proxy did not connect to {host}. Check ALL_PROXY and HTTPS_PROXY, or add the "
        "host to NO_PROXY.",
        "Le proxy ne s'est pas connecté à {host}. Vérifiez ALL_PROXY et HTTPS_PROXY, ou "
        "ajoutez l'hôte à NO_PROXY.",
    ),
    "web.bad_proxy": (
        "ALL_PROXY, HTTPS_PROXY, HTTP_PROXY or NO_PROXY cannot be read, so nothing was sent. "
        "A proxy's address starts with http://, https://, socks5:// or socks5h://.",
        "ALL_PROXY, HTTPS_PROXY, HTTP_PROXY ou NO_PROXY est illisible : rien n'a été envoyé. "
        "L'adresse d'un proxy commence par http://, https://, socks5:// ou socks5h://.",
    ),
}
