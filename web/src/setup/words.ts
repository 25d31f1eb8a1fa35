import { words } from "../locale";

export const themes = words({
  system: ["System", "Système"],
  light: ["Light", "Clair"],
  dark: ["Dark", "Sombre"],
});

export const say = words({
  overview: ["Overview", "Aperçu"],
  log: ["Log", "Journal"],
  schedule: ["Schedule", "Programme"],
  runs: ["Runs", "Traitements"],
  delegations: ["Delegations", "Délégations"],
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
