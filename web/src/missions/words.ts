import { count, words } from "../locale";

export const say = words({
  new: ["New mission", "Nouvelle mission"],
  again: ["Run again", "Relancer"],
  open: ["Open", "Ouvrir"],
  none: ["No mission yet", "Pas encore de mission"],
  about: [
    "Hand a request to your hub, and find its answer later as a conversation.",
    "Confiez une demande à votre hub, et retrouvez sa réponse sous forme de conversation.",
  ],
  elsewhere: ["Started on another device", "Lancée d’un autre appareil"],
  steps: [(n: number) => count(n, "step"), (n: number) => count(n, "étape")],
  skill: ["Skill", "Compétence"],
  skillIn: [
    (title: string, mode: string) => `${title}, in ${mode} mode`,
    (title: string, mode: string) => `${title}, en mode ${mode}`,
  ],
  request: ["Request", "Demande"],
  items: ["Items", "Éléments"],
  characters: [(n: number) => count(n, "character"), (n: number) => count(n, "caractère")],
  requestTotal: [
    (size: string, most: string) => `Request: ${size} of ${most} characters`,
    (size: string, most: string) => `Demande : ${size} caractères sur ${most}`,
  ],
  totals: [
    (n: number, most: number, size: string, room: string) =>
      `Items: ${n} of ${most}, ${size} of ${room} characters`,
    (n: number, most: number, size: string, room: string) =>
      `Éléments : ${n} sur ${most}, ${size} caractères sur ${room}`,
  ],
  agree: [
    "I agree to send this request and these items, which the hub can read.",
    "J’accepte que cette demande et ces éléments partent en clair.",
  ],
  send: ["Send unencrypted", "Envoyer en clair"],
});

export const types = words({
  assistantChat: ["conversation", "conversation"],
  memory: ["fact", "fait"],
  todo: ["task", "tâche"],
  template: ["template", "modèle"],
  session: ["rewrite", "réécriture"],
  note: ["note", "note"],
});
