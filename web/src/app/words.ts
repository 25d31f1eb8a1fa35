import { count, words } from "../locale";

export const say = words({
  screens: ["Screens", "Écrans"],
  more: ["More", "Plus"],
  palette: ["Find or do", "Rechercher"],
  paletteHint: [
    "A question, a note, a task or a command",
    "Une question, une note, une tâche, une commande",
  ],
  captureThis: [(text: string) => `Capture “${text}”`, (text: string) => `Capturer « ${text} »`],
  addThis: [
    (text: string) => `Add the task “${text}”`,
    (text: string) => `Ajouter la tâche « ${text} »`,
  ],
  plan: ["Plan my day", "Planifier ma journée"],
  replan: ["Replan the rest of the day", "Replanifier le reste de la journée"],
  triage: ["Triage the inbox", "Trier la boîte de réception"],
  undoLast: ["Undo the last change", "Annuler la dernière modification"],
  system: ["Theme: as the system", "Thème : celui du système"],
  light: ["Theme: light", "Thème : clair"],
  dark: ["Theme: dark", "Thème : sombre"],
  nowhere: ["There is no such screen.", "Cet écran n’existe pas."],
  broken: ["This screen could not be shown.", "Cet écran n’a pas pu s’afficher."],
  reload: ["Reload", "Recharger"],
  signIn: ["Sign in", "Se connecter"],
  linkSpent: [
    "That link was already used, or is more than ten minutes old.",
    "Ce lien a déjà servi, ou date de plus de dix minutes.",
  ],
  linkFailed: ["The link signed nobody in", "Le lien n’a connecté personne"],
  stillSignedIn: [
    (name: string, vault: string) =>
      `This browser is still signed in as ${name}, on the vault “${vault}”. If that is not you, sign out, and ask for a new link.`,
    (name: string, vault: string) =>
      `Ce navigateur est toujours connecté en tant que ${name}, au coffre « ${vault} ». Si ce n’est pas vous, déconnectez-vous, puis demandez un nouveau lien.`,
  ],
  continueAs: [
    (name: string) => `Continue as ${name}`,
    (name: string) => `Continuer en tant que ${name}`,
  ],
  signOut: ["Sign out", "Se déconnecter"],
  theOwner: ["the owner", "propriétaire"],
  someoneElse: ["Someone else has signed in", "Une autre personne s’est connectée"],
  openedFor: [
    (name: string) =>
      `This tab was opened as ${name}. It shows and saves nothing until that person signs in again.`,
    (name: string) =>
      `Cet onglet a été ouvert en tant que ${name}. Il n’affiche et n’enregistre rien tant que cette personne ne s’est pas reconnectée.`,
  ],
  openTheirs: ["Continue as the new person", "Continuer avec la nouvelle session"],
  onThisMachine: [
    (name: string) => `To sign in as ${name}, on the machine that runs Tenu:`,
    (name: string) => `Pour vous connecter en tant que ${name}, sur la machine où tourne Tenu :`,
  ],
  anyoneElse: [
    "Anyone else in the household needs a link of their own, made with",
    "Toute autre personne du foyer a besoin de son propre lien, créé avec",
  ],
  name: ["NAME", "NOM"],
  forAPhone: ["For a phone, scan the code from", "Pour un téléphone, scannez le code de"],
  pasteLink: ["Or paste the link here", "Ou collez le lien ici"],
  notALink: ["That is not a link to sign in.", "Ce n’est pas un lien de connexion."],
  keptForLater: [
    (n: number) => `${count(n, "capture")} will be sent once their author has signed in.`,
    (n: number) =>
      `${count(n, "capture partira quand son", "captures partiront quand leur")} auteur se sera connecté.`,
  ],
});
