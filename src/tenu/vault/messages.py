"""Errors about notes, and the names and words of Tenu's own notes, in English and French."""

MESSAGES = {
    "vault.nothing_private": (
        "The private setting names “{name}”, but no folder, note or heading is so called.",
        "Le réglage private nomme « {name} », mais aucun dossier, note ou titre n'a ce nom.",
    ),
    "vault.not_chosen": (
        "No vault is set. Name your folder of notes with: tenu config set vault ~/Notes (or"
        " try: tenu demo)",
        "Aucun coffre n'est choisi. Indiquez votre dossier de notes : tenu config set vault"
        " ~/Notes (ou essayez : tenu demo)",
    ),
    "vault.missing": (
        "The vault {root} is not there. Is its disk mounted? Nothing was changed.",
        "Le coffre {root} est introuvable. Son disque est-il monté ? Rien n'a été modifié.",
    ),
    "vault.empty": (
        "The vault {root} had notes and is now empty. Is its disk mounted? Nothing was"
        " changed. If you emptied it, run: tenu reindex --emptied",
        "Le coffre {root} avait des notes et il est vide. Son disque est-il monté ? Rien n'a"
        " été modifié. Si vous l'avez vidé : tenu reindex --emptied",
    ),
    "vault.conflict_copy": (
        "{path} is a sync conflict copy, so it is left out. Merge it into the original, then"
        " delete it.",
        "{path} est une copie en conflit, donc laissée de côté. Fusionnez-la avec l'original,"
        " puis supprimez-la.",
    ),
    "vault.unreadable": (
        "{path} cannot be opened, so it is left out. Check its permissions.",
        "{path} ne peut pas être ouvert, et reste de côté. Vérifiez ses droits.",
    ),
    "vault.name_not_utf8": (
        "The name of {path} is not UTF-8, so it is left out. Rename it. If it is the system's"
        " locale that is not, set PYTHONUTF8=1.",
        "Le nom de {path} n'est pas en UTF-8, il reste donc de côté. Renommez-le. Si c'est la"
        " locale du système qui ne l'est pas, définissez PYTHONUTF8=1.",
    ),
    "vault.property_unclear": (
        "Nothing was changed: the property “{name}” is given twice, or in a form that Tenu cannot"
        " change safely. Correct it in {path}:{line}.",
        "Rien n'a changé : la propriété « {name} » figure deux fois, ou sous une forme que Tenu"
        " ne peut pas modifier sans risque. Corrigez-la dans {path}:{line}.",
    ),
    "vault.late_properties": (
        "{path}: its properties are not read, as a blank line comes before them. Remove it.",
        "{path} : ses propriétés ne sont pas lues, car une ligne vide les précède. Retirez-la.",
    ),
    "vault.not_utf8": (
        "{path} is not UTF-8 text, so it is neither read nor changed. Save it as UTF-8.",
        "{path} n'est pas du texte UTF-8 : il n'est ni lu ni modifié. Enregistrez-le en UTF-8.",
    ),
    "vault.too_large": (
        "{path} is over 10 MB, so it is left out.",
        "{path} dépasse 10 Mo, et reste de côté.",
    ),
    "vault.would_be_too_large": (
        "{path} would go over 10 MB. Nothing was changed.",
        "{path} dépasserait 10 Mo. Rien n'a été modifié.",
    ),
    "vault.obsidian_unreadable": (
        "{path} is not valid JSON, so its settings are not followed.",
        "{path} n'est pas du JSON valide : ses réglages ne sont pas suivis.",
    ),
    "vault.filter_unreadable": (
        "Tenu cannot read {entry}, among Obsidian's excluded files, so it leaves nothing out for"
        " it. Name those folders in the setting `exclude`.",
        "Tenu ne sait pas lire {entry}, parmi les fichiers exclus d'Obsidian, et n'écarte donc rien"
        " pour lui. Nommez ces dossiers dans le réglage `exclude`.",
    ),
    "vault.outside": (
        "{path} leads outside the vault, where Tenu never writes.",
        "{path} mène hors du coffre, où Tenu n'écrit jamais.",
    ),
    "vault.read_only": (
        "{path} is read-only. Nothing was changed.",
        "{path} est en lecture seule. Rien n'a été modifié.",
    ),
    "vault.keeps_changing": (
        "Another program keeps changing {path}. Nothing was changed; try again.",
        "Un autre programme ne cesse de modifier {path}. Rien n'a été modifié ; réessayez.",
    ),
    "vault.note_changed": (
        "{path} has changed since. Nothing was changed.",
        "{path} a changé depuis. Rien n'a été modifié.",
    ),
    "vault.note_gone": (
        "{path} is no longer there. Nothing was changed.",
        "{path} n'existe plus. Rien n'a été modifié.",
    ),
    "vault.line_changed": (
        "That line has changed since, so nothing was done. {path}:{line} now reads: {current}",
        "Cette ligne a changé depuis, rien n'a donc été fait. {path}:{line} dit maintenant :"
        " {current}",
    ),
    "vault.line_gone": (
        "Nothing was done, as this line is no longer in {path}: {text}",
        "Rien n'a été fait, car cette ligne n'est plus dans {path} : {text}",
    ),
    "vault.lines_repeated": (
        "Nothing was done, as this line is now several times in {path}: {text}",
        "Rien n'a été fait, car cette ligne figure maintenant plusieurs fois dans {path} : {text}",
    ),
    "vault.no_such_note": (
        "The vault has no note, and no folder of notes, named “{path}”.",
        "Le coffre n'a ni note ni dossier de notes nommé « {path} ».",
    ),
    "vault.several_notes": (
        "Several notes are named “{name}”. Give one of: {paths}",
        "Plusieurs notes s'appellent « {name} ». Précisez laquelle : {paths}",
    ),
    "vault.being_saved": (
        "Another program is still saving {path}. Nothing was changed; try again.",
        "Un autre programme est en train d'enregistrer {path}. Rien n'a été modifié ; réessayez.",
    ),
    "vault.late_save_merged": (
        "Merged into {path} what an editor saved at the same moment as Tenu.",
        "Fusionné dans {path} ce qu'un éditeur a enregistré au même moment que Tenu.",
    ),
    "vault.late_save": (
        "An editor saved {path} at the same moment as Tenu, and the two could not be merged. "
        "The other text is in {file}: copy what you need, then delete that file.",
        "Un éditeur a enregistré {path} au même moment que Tenu, et les deux n'ont pas pu être "
        "fusionnés. L'autre texte est dans {file} : copiez ce qu'il vous faut, puis supprimez "
        "ce fichier.",
    ),
    "vault.would_orphan": (
        "Nothing was undone, as this line of {path} would end up under another one: {text}. "
        "Move it or delete it first.",
        "Rien n'a été annulé, car cette ligne de {path} se retrouverait sous une autre : "
        "{text}. Déplacez-la ou supprimez-la d'abord.",
    ),
    "vault.private_unreadable": (
        "{path} lists what is private, and cannot be read. Until it can, nothing is given to an"
        " agent or a remote model. Download it, or save it as UTF-8.",
        "{path} liste ce qui est privé, et ne peut pas être lu. D'ici là, rien n'est donné à un"
        " agent ni à un modèle distant. Téléchargez-le, ou enregistrez-le en UTF-8.",
    ),
    "vault.merge_markers": (
        "{path}:{line} has the markers of a merge that was not finished. A task that is on both"
        " sides is read once, from the first. Keep the lines you want, and delete the markers.",
        "{path}:{line} porte les marques d'une fusion inachevée. Une tâche présente des deux "
        "côtés est lue une fois, du premier. Gardez les lignes voulues, et effacez les marques.",
    ),
    "vault.likely_copy": (
        "{path} looks like a conflict copy of {value}, so the tasks that both have are read "
        "only there. Merge it into the original and delete it, or rename it.",
        "{path} ressemble à une copie en conflit de {value} : les tâches communes ne sont lues "
        "que là. Fusionnez-la avec l'original et supprimez-la, ou renommez-la.",
    ),
    "notes.tasks_file": ("Tasks.md", "Taches.md"),
    "notes.tasks_title": ("Tasks", "Tâches"),
    "notes.memory_file": ("Memory.md", "Memoire.md"),
    "notes.memory_title": ("Memory", "Mémoire"),
    "notes.schedule_file": ("Schedule.md", "Programme.md"),
    "notes.schedule_title": ("Schedule", "Programme"),
    "notes.steps_folder": ("Step plans", "Plans d'etapes"),
    "notes.profile_file": ("Profile.md", "Profil.md"),
    "notes.profile_title": ("Profile", "Profil"),
    "notes.ignored_title": ("Ignored", "Ignorés"),
    "notes.projects_folder": ("Projects", "Projets"),
    "notes.goals_folder": ("Goals", "Objectifs"),
    "notes.blocked": ("blocked: {reason}", "bloqué : {reason}"),
    "notes.calendar_file": ("Calendar.ics", "Calendrier.ics"),
    "notes.time_folder": ("Time", "Temps"),
    "notes.reviews_folder": ("Reviews", "Revues"),
    "notes.time_title": ("Time", "Temps"),
    "notes.days_off": ("Off: {first} to {last}", "Congés : du {first} au {last}"),
    "notes.rule_hours": ("Hours: {phrases}", "Horaires : {phrases}"),
    "notes.rule_capacity": ("Capacity: {phrases}", "Capacité : {phrases}"),
    "notes.private_file": (
        "Private list.md",
        "Liste privee.md",
    ),
    "notes.private_title": (
        "Private list",
        "Liste privée",
    ),
    "notes.private_help": (
        "Folders, notes and headings with these names are kept from agents and remote models, "
        "on every machine. To add one, add a line. To take one off, strike it out with two "
        "tildes on each side; a line that is only deleted comes back.",
        "Les dossiers, notes et titres qui portent ces noms sont cachés aux agents et aux "
        "modèles distants, sur chaque machine. Pour en ajouter un, ajoutez une ligne. Pour en "
        "retirer un, barrez-le de deux tildes de chaque côté ; une ligne seulement effacée "
        "revient.",
    ),
}
