import { count, words } from "../locale";

export const say = words({
  thought: ["What is on your mind?", "Qu’avez-vous en tête ?"],
  hint: [
    "A task, an idea, a link, the minutes of a meeting…",
    "Une tâche, une idée, un lien, un compte rendu…",
  ],
  blank: ["There is nothing to capture yet.", "Il n’y a encore rien à capturer."],
  keys: ["Enter saves, Shift+Enter starts a line.", "Entrée enregistre, Maj+Entrée va à la ligne."],
  dictate: ["Dictate", "Dicter"],
  listening: ["Listening…", "À l’écoute…"],
  audioNote: [
    "To dictate, your browser may send the audio to its maker.",
    "Pour la dictée, votre navigateur peut envoyer le son à son éditeur.",
  ],
  deaf: [
    (cause: string) => `Dictation stopped (${cause}). Check the microphone and the network.`,
    (cause: string) => `La dictée s’est arrêtée (${cause}). Vérifiez le micro et le réseau.`,
  ],
  waiting: [
    (n: number) => `${count(n, "capture")} waiting on this device`,
    (n: number) => `${count(n, "capture")} en attente sur cet appareil`,
  ],
  sent: [
    (n: number) => `${count(n, "capture")} reached the inbox.`,
    (n: number) => `${n} captures sont arrivées dans la boîte de réception.`,
  ],
  sendNow: ["Send now", "Envoyer"],
  forAnotherVault: [
    (n: number, vault: string) => `Waiting for another vault, “${vault}”: ${count(n, "capture")}`,
    (n: number, vault: string) =>
      `En attente d’un autre coffre, « ${vault} » : ${count(n, "capture")}`,
  ],
  sendHere: ["Send to this vault", "Envoyer à ce coffre"],
  edit: ["Edit", "Modifier"],
  deleteIt: ["Delete this capture?", "Supprimer cette capture ?"],
  onlyCopy: ["This device has its only copy.", "Cet appareil en a la seule copie."],

  emptyInbox: ["The inbox is empty.", "La boîte est vide."],
  triage: ["Triage", "Trier"],
  triageAll: ["Triage all", "Tout trier"],
  triaged: [
    (n: number) => `Triaged: ${count(n, "card")} to decide.`,
    (n: number) => `Tri fait : ${count(n, "carte")} à décider.`,
  ],
  discardThis: [(text: string) => `Discard: ${text}`, (text: string) => `Abandonner : ${text}`],
  discardIt: ["Discard this capture?", "Abandonner cette capture ?"],
});
