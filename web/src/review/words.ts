import { words } from "../locale/locale";

export const lists = words({
  done: ["Done", "Fait"],
  not_done: ["Not done", "Pas fait"],
  postponed: ["Postponed", "Reporté"],
});

export const fates = words({
  validated: ["Validated as proposed", "Validés tels quels"],
  changed: ["Changed", "Modifiés"],
  ignored: ["Ignored", "Ignorés"],
});

export const outcomes = words({
  leave: ["Leave", "Laisser"],
  done: ["Done", "Faite"],
  tomorrow: ["Tomorrow", "Demain"],
  drop: ["Drop", "Abandonner"],
});

export const say = words({
  goals: ["Goals", "Objectifs"],
  noTasks: ["no task", "aucune tâche"],
  percent: [(n: number) => `${n}%`, (n: number) => `${n} %`],
  doneThisWeek: ["Done this week", "Faites cette semaine"],
  plans: ["Plans", "Plans"],
  stalled: ["Projects with no next action:", "Projets sans prochaine action :"],
  write: ["Write this review to a note", "Écrire cette revue dans une note"],
  noPlan: [
    "This day has no plan, so there is nothing to close.",
    "Ce jour n’a pas de plan : rien à clore.",
  ],
  closed: ["This day is closed.", "Cette journée est close."],
  nothingLeft: ["No task of the plan is left.", "Il ne reste aucune tâche du plan."],
  decideEach: [
    "What becomes of the tasks that are left?",
    "Que deviennent les tâches qui restent ?",
  ],
  apply: ["Apply", "Appliquer"],
});
