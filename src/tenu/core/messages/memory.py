"""Messages of memory, and the words that it writes in its note."""

MESSAGES = {
    "section_identity": ("Identity", "Identité"),
    "section_decisions": ("Decisions", "Décisions"),
    "section_projects": ("Projects", "Projets"),
    "section_preferences": ("Preferences", "Préférences"),
    "section_knowledge": ("Knowledge", "Connaissances"),
    "section_history": ("History", "Historique"),
    "by_you": ("you", "vous"),
    "remembered": ("Remembered in {path}: {text}", "Retenu dans {path} : {text}"),
    "replaced": (
        "Remembered “{text}”, in place of “{old}”.",
        "Retenu « {text} », à la place de « {old} ».",
    ),
    "known": ("Already in memory: {text}", "Déjà en mémoire : {text}"),
    "saved": ("Saved {path}.", "{path} est enregistré."),
    "reset": ("The weights have forgotten what they learned.", "Les poids appris sont effacés."),
    "card": ("Remember “{text}”", "Retenir « {text} »"),
    "contradiction": (
        "Memory says “{old}”. Replace it with “{new}”?",
        "La mémoire dit « {old} ». Le remplacer par « {new} » ?",
    ),
    "not_yet": (
        "Nothing was written yet. To replace it: tenu approve {id}. To keep both, add --keep-both.",
        "Rien n'est encore écrit. Pour remplacer : tenu approve {id}. Pour garder les deux, ajoutez"
        " --keep-both.",
    ),
    "blank": ("There is nothing to remember in that.", "Il n'y a là rien à retenir."),
    "too_long": (
        "A fact has at most {most} characters. Put the rest in a note.",
        "Un fait a au plus {most} caractères. Mettez le reste dans une note.",
    ),
    "unknown": (
        "No fact matches “{name}”. See: tenu memory",
        "Aucun fait ne correspond à « {name} ». Voir : tenu memory",
    ),
    "several": (
        "Several facts match, so none was forgotten. Give an id: {facts}",
        "Plusieurs faits correspondent : aucun n'est oublié. Donnez un identifiant : {facts}",
    ),
    "changed": (
        "{path} has changed since you opened it, so your text was not saved.",
        "{path} a changé depuis son ouverture : votre texte n'est pas enregistré.",
    ),
    "empty": (
        "Memory is empty. Try: tenu remember 'I prefer meetings in the morning'",
        "La mémoire est vide. Essayez : tenu remember 'Je préfère les réunions le matin'",
    ),
    "completeness": (
        "Tenu knows {n}% of what it would ask.",
        "Tenu sait {n} % de ce qu'il demanderait.",
    ),
    "blocking": ("needed", "nécessaire"),
    "to_answer": (
        "tenu memory answer ID TEXT, or tenu memory decline ID",
        "tenu memory answer ID TEXTE, ou tenu memory decline ID",
    ),
    "declined": ("That will not be asked again.", "Cette question ne sera plus posée."),
    "zone_set": ("Your time zone is now {zone}.", "Votre fuseau horaire est désormais {zone}."),
    "ask_name": ("What is your name?", "Comment vous appelez-vous ?"),
    "ask_time_zone": (
        "What is your time zone, such as America/Toronto?",
        "Quel est votre fuseau horaire, tel que Europe/Paris ?",
    ),
    "ask_hours": (
        "What are your working hours, such as 09:00-18:00?",
        "Quels sont vos horaires de travail, tels que 9h-18h ?",
    ),
    "ask_role": ("What is your job?", "Quel est votre métier ?"),
    "ask_projects": ("What are you working on?", "Sur quoi travaillez-vous ?"),
    "ask_goals": (
        "What do you want to achieve this year?",
        "Que voulez-vous accomplir cette année ?",
    ),
    "ask_habits": ("How do you like to work?", "Comment aimez-vous travailler ?"),
    "ask_people": ("Who do you live or work with?", "Avec qui vivez-vous ou travaillez-vous ?"),
    "ask_home": ("Where do you live?", "Où habitez-vous ?"),
    "fact_name": ("Name: {text}", "Nom : {text}"),
    "fact_role": ("Job: {text}", "Métier : {text}"),
    "fact_projects": ("Working on: {text}", "En cours : {text}"),
    "fact_goals": ("Goal: {text}", "Objectif : {text}"),
    "fact_habits": ("Way of working: {text}", "Façon de travailler : {text}"),
    "fact_people": ("People: {text}", "Proches : {text}"),
    "fact_home": ("Home: {text}", "Domicile : {text}"),
    "forgotten": (
        "Forgot a fact.",
        "Un fait a été oublié.",
    ),
    "forgot_this": (
        "Forgot: {text}",
        "Oublié : {text}",
    ),
    "erased": (
        "Erased for good from the note, receipts, conversations and Tenu's own copies. Backups "
        "that you made, and other machines, still hold what they had.",
        "Effacé pour de bon de la note, des reçus, des conversations et des copies de Tenu. Vos"
        " sauvegardes et les autres machines gardent ce qu'elles avaient.",
    ),
    "briefings_blanked": (
        "Took a forgotten fact out of the briefings.",
        "Un fait oublié a été retiré des briefings.",
    ),
    "still_in": (
        "Your own words still seem to say it, and were left as they are, in: {places}.",
        "Vos propres mots semblent encore le dire, et restent tels quels, dans : {places}.",
    ),
}
