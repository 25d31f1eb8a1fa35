// Words that several screens share.

import { words } from "./locale";

export const common = words({
  save: ["Save", "Enregistrer"],
  add: ["Add", "Ajouter"],
  cancel: ["Cancel", "Annuler"],
  close: ["Close", "Fermer"],
  remove: ["Remove", "Retirer"],
  delete: ["Delete", "Supprimer"],
  undo: ["Undo", "Annuler"],
  undoThis: [(what: string) => `Undo: ${what}`, (what: string) => `Annuler : ${what}`],
  undone: ["undone", "annulé"],
  unsaved: ["Not saved", "Non enregistré"],
  discard: ["Discard", "Abandonner"],
  changedMeanwhile: [
    (field: string) => `“${field}” was changed elsewhere meanwhile.`,
    (field: string) => `« ${field} » a été modifié ailleurs entre-temps.`,
  ],
  theirs: ["It is now:", "À présent :"],
  mine: ["You typed:", "Votre saisie :"],
  keepMine: ["Keep mine", "Garder la mienne"],
  takeTheirs: ["Keep the other", "Garder l’autre"],
  chooseFirst: [
    "Nothing was saved. Choose between the two texts first.",
    "Rien n’est enregistré. Choisissez d’abord entre les deux textes.",
  ],
  retry: ["Try again", "Réessayer"],
  more: ["Show more", "Afficher la suite"],
  previous: ["Previous", "Précédent"],
  next: ["Next", "Suivant"],
  loading: ["Loading…", "Chargement…"],
  unread: ["This could not be read.", "Lecture impossible."],
  stale: ["This may be out of date.", "Ceci n’est peut-être plus à jour."],
  unreachable: ["Tenu’s server does not answer.", "Le serveur de Tenu ne répond pas."],
  messages: ["Messages", "Messages"],
  today: ["Today", "Aujourd’hui"],
  tomorrow: ["Tomorrow", "Demain"],
  yesterday: ["Yesterday", "Hier"],
  day: ["Day", "Jour"],
  week: ["Week", "Semaine"],
  title: ["Title", "Titre"],
  name: ["Name", "Nom"],
  time: ["Time", "Heure"],
  capture: ["Capture", "Capturer"],
  openNote: [
    (path: string) => `Open ${path} in Obsidian`,
    (path: string) => `Ouvrir ${path} dans Obsidian`,
  ],
});

export const origins: Record<string, string> = words({
  person: ["from you", "de vous"],
  chat: ["from the chat", "de la discussion"],
  classifier: ["guessed in the chat", "deviné dans la discussion"],
  agent: ["from an agent", "d’un agent"],
  triage: ["from triage", "du tri"],
  model: ["from the model", "du modèle"],
  scheduler: ["from the schedule", "du programme"],
});

export const screens = words({
  today: ["Today", "Aujourd’hui"],
  week: ["Week", "Semaine"],
  tasks: ["Tasks", "Tâches"],
  projects: ["Projects", "Projets"],
  calendar: ["Calendar", "Calendrier"],
  decisions: ["Decisions", "Décisions"],
  inbox: ["Inbox", "Boîte de réception"],
  chat: ["Chat", "Discussion"],
  memory: ["Memory", "Mémoire"],
  backlog: ["Backlog", "Backlog"],
  missions: ["Missions", "Missions"],
  time: ["Time", "Temps"],
  review: ["Review", "Revue"],
  control: ["Control centre", "Centre de contrôle"],
  settings: ["Settings", "Réglages"],
});
