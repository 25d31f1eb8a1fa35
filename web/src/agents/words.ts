import { words } from "../locale";

export const columns = words({
  todo: ["To do", "À faire"],
  in_progress: ["In progress", "En cours"],
  blocked: ["Blocked", "Bloqué"],
  waiting_user: ["Waiting on you", "Vous attend"],
  done: ["Done", "Fait"],
});

export const say = words({
  answer: ["Answer", "Répondre"],
  yourAnswer: ["Your answer", "Votre réponse"],
  replaced: ["The question has changed.", "La question a changé."],
  youRead: ["You were replying to:", "Vous répondiez à :"],
  nowAsks: ["It is now:", "À présent :"],
  useForNew: ["Reply to the new one", "Passer à la nouvelle"],
  filter: ["Filter", "Filtrer"],
  none: ["No agent has added a task yet", "Aucun agent n’a encore ajouté de tâche"],
  teach: ["Teach yours to use the backlog:", "Apprenez au vôtre à se servir du backlog :"],
  shown: [
    (n: string, of: string) => `${n} of ${of}. Drag a card to say what comes first.`,
    (n: string, of: string) => `${n} sur ${of}. Glissez une carte pour dire ce qui passe avant.`,
  ],
  left: [(time: string) => `${time} left`, (time: string) => `reste ${time}`],
  late: [(time: string) => `${time} late`, (time: string) => `${time} de retard`],
  took: [(time: string) => `took ${time}`, (time: string) => `a pris ${time}`],
  days: [(n: number) => `${n} d`, (n: number) => `${n} j`],
  dropped: ["dropped", "abandonnée"],
  you: ["you", "vous"],
  under: ["Part of", "Fait partie de"],
  needs: ["Depends on", "Dépend de"],
  next: ["Next step", "Prochaine étape"],
  question: ["Question", "Question"],
  source: ["Asked for", "Demande"],
  created: ["Created by", "Créée par"],
  worked: ["Worked on by", "Traitée par"],
  finished: ["Finished by", "Terminée par"],
  outputs: ["Outputs", "Résultats"],
  log: ["Log", "Journal"],
  up: ["Move up", "Monter"],
  down: ["Move down", "Descendre"],
});
