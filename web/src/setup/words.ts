import { words } from "../locale";

export const themes = words({
  system: ["System", "Système"],
  light: ["Light", "Clair"],
  dark: ["Dark", "Sombre"],
});

export const roles = words({
  tasks: ["Tasks", "Tâches"],
  checklist: ["Checklist", "Liste"],
  archive: ["Archive", "Archive"],
});

export const firstRun = words({
  title: ["Set up Tenu", "Mettre Tenu en route"],
  offer: [
    "Five short steps lead from your notes to a first week.",
    "Cinq courtes étapes mènent de vos notes à une première semaine.",
  ],
  notNow: ["No, thanks", "Non merci"],
  place: [
    (n: number, of: number) => `Step ${n} of ${of}`,
    (n: number, of: number) => `Étape ${n} sur ${of}`,
  ],
  sources: ["Where your real tasks are", "Où sont vos vraies tâches"],
  overdue: ["What is long overdue", "Ce qui est très en retard"],
  hours: ["Your working hours", "Vos heures de travail"],
  calendar: ["Your calendar", "Votre calendrier"],
  plan: ["Your week", "Votre semaine"],
  found: [
    (notes: number, boxes: number) => `Notes found: ${notes}. Checkboxes: ${boxes}.`,
    (notes: number, boxes: number) => `Notes trouvées : ${notes}. Cases à cocher : ${boxes}.`,
  ],
  promise: [
    "Each step can be skipped, and no note of yours changes unless you say so.",
    "Chaque étape peut être passée, et aucune de vos notes ne change sans votre accord.",
  ],
  plugins: ["Plugins", "Extensions"],
  noneOverdue: ["No task is over 30 days overdue.", "Aucune tâche n’a plus de 30 jours de retard."],
  spareTime: [
    "Dated work is placed ahead. Each morning, spare time gets suggestions from your sources.",
    "Le travail daté est placé d’avance. Chaque matin, le temps libre reçoit des suggestions de vos sources.",
  ],
  noBlocks: [
    "Nothing is planned yet. Add a task with a date, and it gets its time.",
    "Rien n’est encore prévu. Ajoutez une tâche datée, et elle aura son temps.",
  ],
  atRisk: [(titles: string) => `At risk: ${titles}`, (titles: string) => `En danger : ${titles}`],
  back: ["Back", "Retour"],
  skip: ["Skip", "Passer"],
  next: ["Next", "Suivant"],
  finish: ["Go to Today", "Aller à Aujourd’hui"],
});

export const say = words({
  sources: ["Sources", "Sources"],
  rolesExplained: [
    "Tasks get spare time even with no date. In a checklist, only dated boxes are planned. In an archive, none is.",
    "Les tâches ont du temps libre même sans date. Dans une liste, seules les cases datées sont planifiées. Dans une archive, aucune.",
  ],
  noSources: ["Your notes have no open checkbox.", "Vos notes n’ont aucune case ouverte."],
  openBoxes: [(n: number) => `${n} open`, (n: number) => `${n} ouvertes`],
  datedBoxes: [(n: number) => `${n} with a date`, (n: number) => `${n} avec une date`],
  written: [(day: string) => `last written ${day}`, (day: string) => `dernier ajout le ${day}`],
  guessed: [(why: string) => `Tenu’s guess: ${why}`, (why: string) => `Supposé par Tenu : ${why}`],
  confirmSources: ["Confirm these choices", "Confirmer ces choix"],
  move: ["move", "se déplacer"],
  overview: ["Overview", "Aperçu"],
  log: ["Log", "Journal"],
  schedule: ["Schedule", "Programme"],
  runs: ["Runs", "Traitements"],
  delegations: ["Delegations", "Délégations"],
  mail: ["Mail", "Courriel"],
  devices: ["Devices", "Appareils"],
  voice: ["Voice", "Voix"],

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

  feed: ["The plan as a calendar address", "Le plan comme adresse de calendrier"],
  feedText: [
    "For a calendar with no CalDAV. It can read your plan there while Tenu runs, and change nothing.",
    "Pour un calendrier sans CalDAV. Il y lit votre plan tant que Tenu tourne, sans rien pouvoir changer.",
  ],
  feedMake: ["Make an address", "Créer une adresse"],
  feedCopy: [
    "Copy it now: it is not shown again. Anyone who has it can read your plan.",
    "Copiez-la : elle ne sera plus montrée. Quiconque la connaît peut lire votre plan.",
  ],
  feedSince: [
    (when: string) => `Address made: ${when}`,
    (when: string) => `Adresse créée : ${when}`,
  ],
  feedRevoke: ["Revoke", "Révoquer"],
  feedRevokeIt: ["Revoke the address?", "Révoquer l’adresse ?"],
  feedRevokeText: [
    "Calendars that use it will no longer be updated.",
    "Les calendriers qui l’utilisent ne seront plus mis à jour.",
  ],
  noDevices: ["No browser is signed in.", "Aucun navigateur n’est connecté."],
  signedIn: [(at: string) => `Signed in: ${at}`, (at: string) => `Connexion : ${at}`],
  signOut: ["Sign out", "Déconnecter"],
  thisDevice: ["This device", "Cet appareil"],
  signOutIt: ["Sign that device out?", "Déconnecter cet autre appareil ?"],
  signOutHere: [
    "Sign out the device that you are using?",
    "Déconnecter l’appareil que vous utilisez ?",
  ],
  pairing: ["To add a phone, scan the code from", "Pour ajouter un téléphone, scannez le code de"],

  workingWeek: ["Working week", "Semaine de travail"],
  off: ["off", "repos"],
  hours: ["Hours", "Horaires"],
  hoursHint: ["9:00-18:00; Fri 9:00-13:00", "9h-18h; ven 9h-13h"],
  capacity: ["Capacity", "Capacité"],
  capacityHint: ["6h; Sat-Sun off", "6h; sam-dim repos"],
  contextHours: ["Contexts", "Contextes"],
  contextHoursText: [
    "A context’s tasks are planned in its own hours, and take nothing from the working day.",
    "Les tâches d’un contexte sont planifiées dans ses horaires, hors de la journée de travail.",
  ],
  context: ["Context", "Contexte"],
  contextHint: ["@home", "@maison"],
  when: ["When", "Quand"],
  whenHint: ["18:30-21:00; Sat-Sun 10:00-18:00", "18h30-21h ; sam-dim 10h-18h"],
  noHours: ["none", "aucun"],
  removeContextHours: [
    "Plan this context’s tasks in working hours again?",
    "Planifier de nouveau les tâches de ce contexte dans les horaires de travail ?",
  ],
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
