"""Messages about the home and its databases."""

MESSAGES = {
    "busy": (
        "Another Tenu has held {path} for two minutes. Let it finish, then try again.",
        "Un autre Tenu tient {path} depuis deux minutes. Laissez-le finir, puis réessayez.",
    ),
    "inside_vault": (
        "The home {home} is inside the vault, where syncing would damage its databases."
        " Choose a folder outside it.",
        "Le dossier {home} est dans le coffre, où la synchronisation abîmerait ses bases."
        " Choisissez un dossier en dehors.",
    ),
    "backup_exists": (
        "{path} exists, and is left as it is.",
        "{path} existe déjà, et reste tel quel.",
    ),
    "backed_up": (
        "Saved to {path}. It holds your keys, and is not encrypted.",
        "Sauvegardé dans {path}. Il contient vos clés, et n'est pas chiffré.",
    ),
    "not_a_backup": (
        "{path} is not a whole backup of Tenu's. Nothing was changed.",
        "{path} n'est pas une sauvegarde entière de Tenu. Rien n'a changé.",
    ),
    "name_the_vault": (
        "To keep using this vault, run: tenu config set vault {vault}",
        "Pour garder ce coffre, lancez : tenu config set vault {vault}",
    ),
    "backlog_kept": (
        "Your backlog was left as it is. To replace it too, add --backlog.",
        "Votre backlog est resté tel quel. Pour le remplacer aussi, ajoutez --backlog.",
    ),
    "state_too_new": (
        "{path} was written by a newer Tenu. Upgrade Tenu to open it.",
        "{path} a été écrit par un Tenu plus récent. Mettez Tenu à jour pour l'ouvrir.",
    ),
    "followed": (
        "This home's vault was at {former}, which is gone. It now follows {vault}.",
        "Le coffre de ce dossier était à {former}, qui a disparu. Il suit désormais {vault}.",
    ),
    "orphan": (
        "The vault {former} is missing. If this is the same vault, moved, get its history"
        ' back: tenu adopt "{former}"',
        "Le coffre {former} est introuvable. Si c'est le même coffre, déplacé, récupérez son"
        ' historique : tenu adopt "{former}"',
    ),
    "adopt_it": (
        "The vault {former} is missing. Is this the same vault, moved?",
        "Le coffre {former} est introuvable. Est-ce le même coffre, déplacé ?",
    ),
    "no_orphan": (
        "No home belongs to a missing vault at {former}.",
        "Aucun historique n'appartient à un coffre disparu de {former}.",
    ),
    "adopted": (
        "The history of {former} now belongs to {vault}.",
        "L'historique de {former} appartient désormais à {vault}.",
    ),
    "set_aside": (
        "The history that this vault had is kept in {path}.",
        "L'historique qu'avait ce coffre est conservé dans {path}.",
    ),
    "system": ("The system refused: {cause}.", "Le système a refusé : {cause}."),
    "disk": (
        "Tenu's home could not be written ({cause}). Is its disk full? A note may have been changed"
        " all the same: once there is room, see tenu log",
        "Le dossier de Tenu n'a pas pu être écrit ({cause}). Son disque est-il plein ? Une note a"
        " pu changer malgré tout : une fois la place faite, voir tenu log",
    ),
    "backed_up_without": (
        "{path} is damaged, and is not in the backup.",
        "{path} est abîmé, et n'est pas dans la sauvegarde.",
    ),
    "database": (
        "A database of Tenu's failed: {cause}. See what was done with: tenu log",
        "Une base de Tenu a échoué : {cause}. Pour voir ce qui a été fait : tenu log",
    ),
    "state_damaged": (
        "Tenu's state.sqlite3 is damaged or gone. Your notes are not affected, and captures are"
        " still kept; any other change has to wait. Mend it with: tenu repair",
        "Le fichier state.sqlite3 de Tenu est abîmé ou a disparu. Vos notes ne sont pas "
        "touchées, et les captures sont toujours gardées ; tout autre changement doit attendre."
        " Réparez-le avec : tenu repair",
    ),
    "repaired": (
        "The state is rebuilt, with its captures, cards and receipts. Today's conversations and"
        " sign-ins are there as far as they could be read. The damaged file is in {path}.",
        "L'état est reconstruit, avec ses captures, cartes et reçus. Les conversations du jour "
        "et les connexions y sont, dans la mesure où elles étaient lisibles. Le fichier abîmé "
        "est dans {path}.",
    ),
    "sound": (
        "The state is sound. There was nothing to repair.",
        "L'état est sain. Il n'y avait rien à réparer.",
    ),
    "restored": (
        "Restored. Newer captures, decisions and receipts are kept, and what was replaced is in"
        " {path}. Devices must sign in again.",
        "Restauré. Les captures, décisions et reçus plus récents sont gardés, et ce qui a été "
        "remplacé est dans {path}. Les appareils doivent se reconnecter.",
    ),
    "card_may_be_done": (
        "Withdrawn by a restore, as it may already have been done.",
        "Retirée par une restauration, car elle a peut-être déjà été exécutée.",
    ),
    "cards_withdrawn": (
        "Withdrew {n:card|cards} that may have been approved after the backup was made.",
        "{n:carte retirée|cartes retirées}, car peut-être déjà approuvée(s) après la sauvegarde.",
    ),
}
