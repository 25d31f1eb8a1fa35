import { words } from "../locale";

export const say = words({
  message: ["Message", "Message"],
  hint: ["Ask, or say what to do", "Demandez, ou dites quoi faire"],
  send: ["Send", "Envoyer"],
  stop: ["Stop", "Arrêter"],
  yes: ["yes", "oui"],
  no: ["no", "non"],
  start: ["What would you like?", "Que puis-je pour vous ?"],
  examples: [
    "“Remind me to call the bank tomorrow at 2pm”, “What do I have today?”, “+ a thought”, /plan",
    "« Rappelle-moi d’appeler la banque demain à 14h », « Qu’ai-je aujourd’hui ? », « + une idée », /planjour",
  ],
  about: [(path: string) => `About ${path}`, (path: string) => `À propos de ${path}`],
  past: ["Past conversations", "Conversations passées"],
  none: ["No conversation yet", "Pas encore de conversation"],
  new: ["New", "Nouvelle"],
  end: ["End", "Terminer"],
  propose: ["Propose a task", "Proposer une tâche"],
  open: ["Open", "Ouvrir"],
  sources: ["Sources", "Sources"],
  approved: ["approved", "approuvée"],
  rejected: ["rejected", "rejetée"],
  expired: ["expired", "expirée"],
  brokeOff: ["The reply broke off.", "La réponse s’est interrompue."],
  asMission: ["Send as a mission", "Envoyer en mission"],
});
