import { count, words } from "../locale/locale";

export const say = words({
  screens: ["Screens", "Écrans"],
  more: ["More", "Plus"],
  palette: ["Find or do", "Rechercher"],
  paletteHint: ["A question, a task or a command", "Une question, une tâche ou une commande"],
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
  onThisMachine: ["On the machine that runs Tenu:", "Sur la machine où tourne Tenu :"],
  forAPhone: ["For a phone, scan the code from", "Pour un téléphone, scannez le code de"],
  pasteLink: ["Or paste the link here", "Ou collez le lien ici"],
  notALink: ["That is not a link to sign in.", "Ce n’est pas un lien de connexion."],
  keptForLater: [
    (n: number) => `${count(n, "capture")} will be sent once you have signed in.`,
    (n: number) => `${count(n, "capture partira", "captures partiront")} après votre connexion.`,
  ],
});
