import { count, words } from "../locale/locale";

export const say = words({
  none: ["Nothing waits for you.", "Rien ne vous attend."],
  noneText: [
    "What triage or an agent suggests waits here, and does nothing until you approve it.",
    "Ce que le tri ou un agent suggère attend ici, et ne fait rien sans votre accord.",
  ],
  approve: ["Approve", "Approuver"],
  reject: ["Reject", "Rejeter"],
  seen: ["Seen", "Vu"],
  fromChat: ["From a conversation", "D’une conversation"],
  agentAsks: ["An agent asks for this", "Un agent le demande"],
  keepBoth: ["Keep both", "Garder les deux"],
  fact: ["Fact", "Fait"],
  correct: ["Correct", "Corriger"],
  keep: ["Keep them", "Tout garder"],
  takeBack: ["Undo them", "Tout annuler"],
  moveKeys: ["Move", "Parcourir"],
  openKey: ["Correct or unfold", "Corriger ou déplier"],

  type: ["Make it", "En faire"],
  task: ["A task", "Une tâche"],
  reminder: ["A reminder", "Un rappel"],
  event: ["An event", "Un événement"],
  note: ["A note", "Une note"],
  nothing: ["Nothing", "Rien"],
  folder: ["Folder", "Dossier"],

  batch: [(n: number) => `${n} cards from one triage`, (n: number) => `${n} cartes d’un même tri`],
  andMore: [(n: number) => `and ${n} more`, (n: number) => `et ${count(n, "autre")}`],
  approveAll: ["Approve all", "Tout approuver"],
  rejectAll: ["Reject all", "Tout rejeter"],
  unfold: ["Unfold", "Déplier"],
  fold: ["Fold", "Replier"],
  approved: [
    (n: number) => `${count(n, "card")} approved.`,
    (n: number) => `${count(n, "carte approuvée", "cartes approuvées")}.`,
  ],
  rejected: [
    (n: number) => `${count(n, "card")} rejected.`,
    (n: number) => `${count(n, "carte rejetée", "cartes rejetées")}.`,
  ],
  failed: [
    (n: number) => `${count(n, "card")} could not be decided.`,
    (n: number) => `${count(n, "carte n’a", "cartes n’ont")} pas abouti.`,
  ],

  proposed: [
    (n: number, time: string) => `Proposed: ${count(n, "block")}, ${time} of work`,
    (n: number, time: string) => `Proposition : ${count(n, "bloc")}, ${time} de travail`,
  ],
  changes: [
    (n: number) => (n ? `${count(n, "change")} to the plan` : "No block would move"),
    (n: number) => (n ? `${count(n, "changement")} au plan` : "Aucun bloc ne bougerait"),
  ],
  validate: ["Validate the plan", "Valider le plan"],
  apply: ["Apply", "Appliquer"],
  discard: ["Discard", "Abandonner"],
  deferrals: ["Proposed deferrals", "Reports proposés"],
  important: ["high priority", "priorité haute"],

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
