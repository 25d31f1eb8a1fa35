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

export const outcomes = words({
  kept: ["Kept", "Tenue"],
  missed: ["Missed", "Manquée"],
  to_come: ["To come", "À venir"],
});

export const say = words({
  lessons: ["How it went", "Le bilan"],
  changes: ["Changes to consider", "Changements à envisager"],
  deadlines: ["Deadlines", "Échéances"],
  byTask: ["By task", "Par tâche"],
  plannedAndSpent: [
    (planned: string, spent: string) => `planned ${planned}, spent ${spent}`,
    (planned: string, spent: string) => `prévu ${planned}, passé ${spent}`,
  ],
  saidAndTook: [
    (said: string, took: string) => `you said ${said}, it took ${took}`,
    (said: string, took: string) => `${said} selon vous, ${took} en réalité`,
  ],
  frozen: [
    "This week is over: editing its tasks no longer changes these figures.",
    "Cette semaine est finie : modifier ses tâches ne change plus ces chiffres.",
  ],
  goals: ["Goals", "Objectifs"],
  noTasks: ["no task", "aucune tâche"],
  percent: [(n: number) => `${n}%`, (n: number) => `${n} %`],
  doneThisWeek: ["Done this week", "Faites cette semaine"],
  plans: ["Plans", "Plans"],
  stalled: ["Projects with no next action:", "Projets sans prochaine action :"],
  write: ["Write this review to a note", "Écrire cette revue dans une note"],
});
