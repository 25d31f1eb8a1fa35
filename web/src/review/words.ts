import { words } from "../locale";

export const lists = words({
  done: ["Done", "Fait"],
  not_done: ["Not done", "Pas fait"],
  postponed: ["Postponed", "Reporté"],
});

export const planOutcomes = words({
  validated: ["Validated as proposed", "Validés tels quels"],
  changed: ["Changed", "Modifiés"],
  ignored: ["Ignored", "Ignorés"],
});

export const say = words({
  goals: ["Goals", "Objectifs"],
  noTasks: ["no task", "aucune tâche"],
  percent: [(n: number) => `${n}%`, (n: number) => `${n} %`],
  doneThisWeek: ["Done this week", "Faites cette semaine"],
  plans: ["Plans", "Plans"],
  stalled: ["Projects with no next action:", "Projets sans prochaine action :"],
  write: ["Write this review to a note", "Écrire cette revue dans une note"],
});
