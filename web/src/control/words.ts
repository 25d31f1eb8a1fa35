import { count, words } from "../locale/locale";

export const statuses = words({
  open: ["waiting", "en attente"],
  approved: ["approved", "approuvée"],
  rejected: ["rejected", "rejetée"],
  expired: ["expired", "expirée"],
});

export const kinds = words({
  triage: ["Triage", "Tri"],
  plan: ["Planning", "Planification"],
  reindex: ["Rebuilding the index", "Reconstruction de l’index"],
});

export const runStatuses = words({
  running: ["running", "en cours"],
  waiting: ["waits for you", "vous attend"],
  done: ["done", "terminé"],
  expired: ["expired", "expiré"],
  failed: ["failed", "en échec"],
  cancelled: ["cancelled", "annulé"],
});

export const domains = words({
  task: ["Tasks", "Tâches"],
  note: ["Notes", "Notes"],
  calendar: ["Calendar", "Calendrier"],
});

export const themes = words({
  system: ["System", "Système"],
  light: ["Light", "Clair"],
  dark: ["Dark", "Sombre"],
});

export const say = words({
  overview: ["Overview", "Aperçu"],
  decisionsToday: ["Today’s decisions", "Décisions du jour"],
  decided: ["Decided", "Prises"],
  timeTaken: ["Time taken", "Temps passé"],
  average: ["A day, over 7 days", "Par jour, sur 7 jours"],
  index: ["Index", "Index"],
  rebuild: ["Rebuild", "Reconstruire"],
  notes: ["Notes", "Notes"],
  tasks: ["Tasks", "Tâches"],
  problems: ["Problems", "Problèmes"],
  model: ["Model and search", "Modèle et recherche"],
  noModel: [
    "No model is set up, so search goes by words. See: tenu doctor",
    "Aucun modèle n’est configuré : la recherche se fait par les mots. Voir : tenu doctor",
  ],
  passages: ["Passages", "Passages"],
  tokens: [
    (budget: string) => `Tokens today, of ${budget}`,
    (budget: string) => `Jetons du jour, sur ${budget}`,
  ],
  vectors: ["Vectors made", "Vecteurs calculés"],
  withheld: ["Claims withheld from the model", "Affirmations du modèle retirées"],
  undecided: ["Proposals of chats left undecided", "Propositions de discussion sans décision"],
  toRead: ["Notes still to read", "Notes encore à lire"],
  ownNotes: ["Tenu’s notes", "Les notes de Tenu"],
  noNotes: ["Tenu has written no note yet.", "Tenu n’a encore écrit aucune note."],

  log: ["Log", "Journal"],
  noReceipts: ["Nothing has been changed", "Rien n’a été modifié"],
  noReceiptsText: [
    "Every change leaves a receipt here.",
    "Chaque modification laisse un reçu ici.",
  ],
  edits: ["Lines changed", "Lignes modifiées"],

  runs: ["Runs", "Traitements"],
  noRuns: ["No run yet", "Aucun traitement"],
  noRunsText: [
    "Planning, triage and rebuilding the index each leave one.",
    "La planification, le tri et la reconstruction de l’index en laissent un.",
  ],
  steps: [
    (done: number, all: number) => `${done} of ${count(all, "step")}`,
    (done: number, all: number) => `${count(done, "étape")} sur ${all}`,
  ],
  cards: [
    (n: number, status: string) => `${count(n, "card")} ${status}`,
    (n: number, status: string) => `carte ${status} : ${n}`,
  ],
  resume: ["Resume", "Reprendre"],
  cancelRun: ["Cancel the run", "Annuler le traitement"],
  cancelIt: ["Cancel this run?", "Annuler ce traitement ?"],
  cancelling: [
    "Its waiting cards are withdrawn, and their captures go back to the inbox.",
    "Ses cartes en attente sont retirées, et leurs captures retournent dans la boîte de réception.",
  ],

  delegations: ["Delegations", "Délégations"],
  delegating: [
    "In a delegated domain, what triage or an agent adds or changes is done at once, and one card a day lets you take it back. Deleting always asks.",
    "Dans un domaine délégué, ce que le tri ou un agent ajoute ou modifie est fait aussitôt, et une carte par jour permet de l’annuler. Toute suppression vous est demandée.",
  ],
  asksFirst: ["asks first", "demande d’abord"],
  ended: ["ended", "terminée"],
  used: [
    (used: number, most: number) => `${used} of ${most} used today`,
    (used: number, most: number) => `${used} sur ${most} aujourd’hui`,
  ],
  perDay: ["Changes a day, at most", "Par jour, au plus"],
  until: ["Until", "Jusqu’au"],
  delegate: ["Delegate", "Déléguer"],
  endDelegation: ["End now", "Y mettre fin"],

  devices: ["Devices", "Appareils"],
  noDevices: ["No browser is signed in.", "Aucun navigateur n’est connecté."],
  signedIn: [(at: string) => `Signed in: ${at}`, (at: string) => `Connexion : ${at}`],
  signOut: ["Sign out", "Déconnecter"],
  signOutIt: ["Sign this device out?", "Déconnecter cet appareil ?"],
  pairing: ["To add a phone, scan the code from", "Pour ajouter un téléphone, scannez le code de"],

  workingWeek: ["Working week", "Semaine de travail"],
  off: ["off", "repos"],
  hours: ["Hours", "Horaires"],
  hoursHint: ["9:00-18:00; Fri 9:00-13:00", "9h-18h; ven 9h-13h"],
  capacity: ["Capacity", "Capacité"],
  capacityHint: ["6h; Sat-Sun off", "6h; sam-dim repos"],
  calendars: ["Calendars", "Calendriers"],
  noCalendars: ["You subscribe to no calendar.", "Aucun abonnement à un calendrier."],
  address: ["Address of an ICS feed", "Adresse d’un flux ICS"],
  subscribe: ["Subscribe", "S’abonner"],
  unsubscribeIt: ["Stop reading this calendar?", "Ne plus lire ce calendrier ?"],
  display: ["Display", "Affichage"],
  language: ["Language", "Langue"],
  theme: ["Theme", "Thème"],
  zone: ["Time zone", "Fuseau horaire"],
});
