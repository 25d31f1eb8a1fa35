"""The words of step plans, in English and French."""

MESSAGES = {
    "steps.sections": ("Steps Blockers Journal", "Étapes Blocages Journal"),
    "steps.read": ("Read first: {names}", "Lu d'abord : {names}"),
    "steps.created": ("Created.", "Créé."),
    "steps.added": (
        "Wrote {path}, with {n:step|steps}.",
        "{path} est écrit, avec {n:étape|étapes}.",
    ),
    "steps.card": ("Step plan “{title}”", "Plan d'étapes « {title} »"),
    "steps.recorded": ("In {path}: {entry}", "Dans {path} : {entry}"),
    "steps.none": ("A step plan needs a step.", "Un plan d'étapes demande une étape."),
    "steps.ask": (
        "With no model I cannot draft the steps. What are they? Separate them with semicolons.",
        "Sans modèle, je ne peux pas rédiger les étapes. Quelles sont-elles ? Séparez-les par des"
        " points-virgules.",
    ),
    "steps.ask_again": (
        "No step could be drafted. What are they? Separate them with semicolons.",
        "Aucune étape n'a pu être rédigée. Quelles sont-elles ? Séparez-les par des"
        " points-virgules.",
    ),
    "steps.not_read": (
        "{name} was not read: it is no note, and no file in the folders setting.",
        "{name} n'a pas été lu : ce n'est ni une note, ni un fichier du réglage folders.",
    ),
    "steps.unseen": (
        "The model named what it had not seen, and that was left out: {names}",
        "Le modèle a nommé ce qu'il n'avait pas vu, et cela est écarté : {names}",
    ),
    "steps.unknown": (
        "No step plan fits “{name}”. See: tenu steps",
        "Aucun plan d'étapes ne correspond à « {name} ». Voir : tenu steps",
    ),
    "steps.several": (
        "Several step plans fit: {names}",
        "Plusieurs plans d'étapes conviennent : {names}",
    ),
    "steps.no_plan": (
        "There is no step plan yet. Try: tenu chat 'prepare the move'",
        "Il n'y a pas encore de plan d'étapes. Essayez : tenu chat 'prépare le déménagement'",
    ),
    "steps.line": ("{title}: {done} of {n}, {status}", "{title} : {done} sur {n}, {status}"),
    "steps.resumable": (
        "The step plan “{title}” is under way. To go on, say: resume {title}",
        "Le plan d'étapes « {title} » est en cours. Pour continuer, dites : reprends {title}",
    ),
    "steps.inactive": (
        "“{title}” is {status}, so nothing was run.",
        "« {title} » est {status} : rien n'est lancé.",
    ),
    "steps.blocked": ("Stopped at a blocker: {why}", "Arrêt sur un blocage : {why}"),
    "steps.yours": ("The next step is yours: {step}", "L'étape suivante est à vous : {step}"),
    "steps.waits": ("Waiting for your yes: {step}", "En attente de votre accord : {step}"),
    "steps.refused": (
        "You rejected this step. Tick, change or delete it to go on: {step}",
        "Vous avez refusé cette étape. Cochez-la, changez-la ou ôtez-la pour continuer : {step}",
    ),
    "steps.unreadable": (
        "Tenu cannot do “{step}”. Its steps start with one of {verbs}, and a colon.",
        "Tenu ne sait pas faire « {step} ». Ses étapes commencent par {verbs}, puis deux-points.",
    ),
    "steps.did": ("Done: {step}", "Fait : {step}"),
    "steps.found": ("Done: {step} → {paths}", "Fait : {step} → {paths}"),
    "steps.finished": ("Every step is done.", "Toutes les étapes sont faites."),
}
