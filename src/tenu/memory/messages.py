"""What Tenu says about facts, and the questions that it asks to fill its gaps."""

MESSAGES = {
    "memory.section_identity": ("Identity", "Identité"),
    "memory.section_decisions": ("Decisions", "Décisions"),
    "memory.section_projects": ("Projects", "Projets"),
    "memory.section_preferences": ("Preferences", "Préférences"),
    "memory.section_knowledge": ("Knowledge", "Connaissances"),
    "memory.section_history": ("History", "Historique"),
    "memory.by_you": ("you", "vous"),
    "memory.remembered": ("Remembered in {path}: {text}", "Retenu dans {path} : {text}"),
    "memory.remembered.asked": ("Remember in {path}: {text}", "Retenir dans {path} : {text}"),
    "memory.replaced": (
        "Remembered “{text}”, in place of “{old}”.",
        "Retenu « {text} », à la place de « {old} ».",
    ),
    "memory.known": ("Already in memory: {text}", "Déjà en mémoire : {text}"),
    "memory.saved": ("Saved {path}.", "{path} est enregistré."),
    "memory.reset": (
        "The weights have forgotten what they learned.",
        "Les poids appris sont effacés.",
    ),
    "memory.card": ("Remember “{text}”", "Retenir « {text} »"),
    "memory.contradiction": (
        "Memory says “{old}”. Replace it with “{new}”?",
        "La mémoire dit « {old} ». Le remplacer par « {new} » ?",
    ),
    "memory.not_yet": (
        "Nothing was written yet. To replace it: tenu approve {id}. To keep both, add --keep-both.",
        "Rien n'est encore écrit. Pour remplacer : tenu approve {id}. Pour garder les deux, ajoutez"
        " --keep-both.",
    ),
    "memory.blank": ("There is nothing to remember in that.", "Il n'y a là rien à retenir."),
    "memory.too_long": (
        "A fact has at most {most} characters. Put the rest in a note.",
        "Un fait a au plus {most} caractères. Mettez le reste dans une note.",
    ),
    "memory.unknown": (
        "No fact matches “{name}”. See: tenu memory",
        "Aucun fait ne correspond à « {name} ». Voir : tenu memory",
    ),
    "memory.several": (
        "Several facts match, so none was forgotten. Give an id: {facts}",
        "Plusieurs faits correspondent : aucun n'est oublié. Donnez un identifiant : {facts}",
    ),
    "memory.changed": (
        "{path} has changed since you opened it, so your text was not saved.",
        "{path} a changé depuis son ouverture : votre texte n'est pas enregistré.",
    ),
    "memory.empty": (
        "Memory is empty. Try: tenu remember 'I prefer meetings in the morning'",
        "La mémoire est vide. Essayez : tenu remember 'Je préfère les réunions le matin'",
    ),
    "memory.completeness": (
        "Tenu knows {n}% of what it would ask.",
        "Tenu sait {n} % de ce qu'il demanderait.",
    ),
    "memory.blocking": ("needed", "nécessaire"),
    "memory.to_answer": (
        "tenu memory answer ID TEXT, or tenu memory decline ID",
        "tenu memory answer ID TEXTE, ou tenu memory decline ID",
    ),
    "memory.declined": ("That will not be asked again.", "Cette question ne sera plus posée."),
    "memory.zone_set": (
        "Your time zone is now {zone}.",
        "Votre fuseau horaire est désormais {zone}.",
    ),
    "memory.ask_name": ("What is your name?", "Comment vous appelez-vous ?"),
    "memory.ask_time_zone": (
        "What is your time zone, such as America/Toronto?",
        "Quel est votre fuseau horaire, tel que Europe/Paris ?",
    ),
    "memory.ask_hours": (
        "What are your working hours, such as 09:00-18:00?",
        "Quels sont vos horaires de travail, tels que 9h-18h ?",
    ),
    "memory.ask_role": ("What is your job?", "Quel est votre métier ?"),
    "memory.ask_projects": ("What are you working on?", "Sur quoi travaillez-vous ?"),
    "memory.ask_goals": (
        "What do you want to achieve this year?",
        "Que voulez-vous accomplir cette année ?",
    ),
    "memory.ask_habits": ("How do you like to work?", "Comment aimez-vous travailler ?"),
    "memory.ask_people": (
        "Who do you live or work with?",
        "Avec qui vivez-vous ou travaillez-vous ?",
    ),
    "memory.ask_home": ("Where do you live?", "Où habitez-vous ?"),
    "memory.fact_name": ("Name: {text}", "Nom : {text}"),
    "memory.fact_role": ("Job: {text}", "Métier : {text}"),
    "memory.fact_projects": ("Working on: {text}", "En cours : {text}"),
    "memory.fact_goals": ("Goal: {text}", "Objectif : {text}"),
    "memory.fact_habits": ("Way of working: {text}", "Façon de travailler : {text}"),
    "memory.fact_people": ("People: {text}", "Proches : {text}"),
    "memory.fact_home": ("Home: {text}", "Domicile : {text}"),
    "memory.forgotten": (
        "Forgot a fact.",
        "Un fait a été oublié.",
    ),
    "memory.forgotten.asked": ("Forget: {text}", "Oublier : {text}"),
    "memory.forgot_this": (
        "Forgot: {text}",
        "Oublié : {text}",
    ),
    "memory.erased": (
        "Erased for good from the note, receipts, conversations and Tenu's own copies. Backups "
        "that you made, and other machines, still hold what they had.",
        "Effacé pour de bon de la note, des reçus, des conversations et des copies de Tenu. Vos"
        " sauvegardes et les autres machines gardent ce qu'elles avaient.",
    ),
    "memory.briefings_blanked": (
        "Took a forgotten fact out of the briefings.",
        "Un fait oublié a été retiré des briefings.",
    ),
    "memory.still_in": (
        "Your own words still seem to say it, and were left as they are, in: {places}.",
        "Vos propres mots semblent encore le dire, et restent tels quels, dans : {places}.",
    ),
}
