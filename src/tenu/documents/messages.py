"""What Tenu says about documents, in English and French."""

MESSAGES = {
    "documents.no_text": (
        "{path} has no text, so only its name is searched. If it is a scan, save it again with"
        " text recognition (OCR).",
        "{path} ne contient pas de texte : seul son nom est cherché. Si c'est une numérisation,"
        " enregistrez-la avec reconnaissance de texte (OCR).",
    ),
    "documents.locked": (
        "{path} needs a password, so only its name is searched. Save a copy without one.",
        "{path} demande un mot de passe : seul son nom est cherché. Enregistrez-en une copie sans.",
    ),
    "documents.damaged": (
        "{path} is damaged, or is not what its name says, so only its name is searched. Open it,"
        " and save it again.",
        "{path} est abîmé, ou n'est pas ce que dit son nom : seul son nom est cherché. Ouvrez-le,"
        " puis enregistrez-le de nouveau.",
    ),
    "documents.too_large": (
        "{path} is over {megabytes} MB, so only its name is searched. Split it, or exclude it.",
        "{path} dépasse {megabytes} Mo : seul son nom est cherché. Scindez-le, ou excluez-le.",
    ),
    "documents.too_long": (
        "{path} has over {pages} pages or {millions} million characters, so only its name is"
        " searched. Split it, or exclude it.",
        "{path} dépasse {pages} pages ou {millions} millions de caractères : seul son nom est"
        " cherché. Scindez-le, ou excluez-le.",
    ),
    "documents.too_slow": (
        "{path} was not read within {seconds} seconds, so only its name is searched. To try again:"
        " tenu reindex",
        "{path} n'a pas été lu en {seconds} secondes : seul son nom est cherché. Pour réessayer :"
        " tenu reindex",
    ),
    "documents.too_heavy": (
        "{path} needs over {memory} MB of memory, or crashed its reader, so only its name is"
        " searched. To try again: tenu reindex",
        "{path} demande plus de {memory} Mo de mémoire, ou a fait échouer son lecteur : seul son"
        " nom est cherché. Pour réessayer : tenu reindex",
    ),
    "documents.excluded": (
        "{path} is excluded by your settings or by Obsidian's, so it is not read.",
        "{path} est exclu par vos réglages ou ceux d'Obsidian : il n'est pas lu.",
    ),
    "documents.no_reader": (
        "The reader of documents did not start, so none was read. Install Tenu again.",
        "Le lecteur de documents n'a pas démarré : aucun n'a été lu. Réinstallez Tenu.",
    ),
    "documents.reading": ("Reading documents", "Lecture des documents"),
    "documents.indexed": (
        "Read {n:document|documents}.",
        "Index des documents : {n:fichier lu|fichiers lus}.",
    ),
    "documents.unread": (
        "Not searched yet: {n:new or changed document|new or changed documents}. The server reads"
        " them, and so does: tenu reindex",
        "Hors de la recherche pour l'instant : {n:document nouveau ou modifié|documents nouveaux ou"
        " modifiés}. Le serveur les lit, tout comme : tenu reindex",
    ),
    "documents.unknown": (
        "“{path}” is not among the documents that were read. If it is new or changed: tenu reindex",
        "« {path} » n'est pas parmi les documents lus. S'il est nouveau ou modifié : tenu reindex",
    ),
    "documents.several": (
        "Several documents are called “{name}”: {paths}. Give the whole path.",
        "Plusieurs documents s'appellent « {name} » : {paths}. Donnez le chemin entier.",
    ),
    "documents.no_such_page": (
        "{path} has no page {page}: it has {n:page|pages}.",
        "{path} n'a pas de page {page} : il compte {n:page|pages}.",
    ),
    "documents.not_opened": (
        "No program could open {file}.",
        "Aucun programme n'a pu ouvrir {file}.",
    ),
    "documents.kept": (
        "Kept {path}. It waits in the inbox for triage.",
        "{path} est conservé, et attend le tri dans la boîte de réception.",
    ),
    "documents.kept.asked": ("Keep {path}.", "Conserver {path}."),
    "documents.already_kept": (
        "That document was already captured, as {path}.",
        "Ce document était déjà capturé, sous {path}.",
    ),
    "documents.wrong_kind": (
        "“{name}” is not a PDF, DOCX or TXT file, so it was not kept.",
        "« {name} » n'est pas un fichier PDF, DOCX ou TXT : il n'a pas été conservé.",
    ),
    "documents.empty": (
        "“{name}” is empty, so it was not kept.",
        "« {name} » est vide : il n'a pas été conservé.",
    ),
    "documents.too_large_to_keep": (
        "“{name}” is over {megabytes} MB, so it was not kept.",
        "« {name} » dépasse {megabytes} Mo : il n'a pas été conservé.",
    ),
    "documents.only_words": (
        "“{name}” is not a PDF, DOCX or TXT file here, so only these words were captured.",
        "« {name} » n'est pas ici un fichier PDF, DOCX ou TXT : seuls ces mots sont capturés.",
    ),
    "documents.one_key": (
        "A key stands for one capture. Give one file at a time, or no key.",
        "Une clé vaut pour une capture. Donnez un fichier à la fois, ou aucune clé.",
    ),
    "documents.nothing_found": (
        "No coming date or commitment was found in {path}.",
        "Aucune date à venir ni aucun engagement n'a été trouvé dans {path}.",
    ),
    "documents.read_in_part": (
        "{path} has too many dates or duties to triage, so only the first were read.",
        "{path} a trop de dates ou d'obligations pour le tri : seules les premières sont lues.",
    ),
    "documents.gone": (
        "{path} is no longer in the vault.",
        "{path} n'est plus dans le coffre.",
    ),
    "documents.leave_inbox": (
        "{cause} Take it out of the inbox? No file is deleted.",
        "{cause} Le retirer de la boîte de réception ? Aucun fichier n'est supprimé.",
    ),
    "documents.more_found": (
        "{path} has more dates and commitments than the {n} that got a card, the nearest first.",
        "{path} a plus de dates et d'engagements que les {n} mis en cartes, les plus proches"
        " d'abord.",
    ),
}
