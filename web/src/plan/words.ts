import { count, words } from "../locale";

export const outcomes = words({
  leave: ["Leave", "Laisser"],
  done: ["Done", "Faite"],
  tomorrow: ["Tomorrow", "Demain"],
  drop: ["Drop", "Abandonner"],
});

export const loadLegend = words({
  work: ["Tasks", "Tâches"],
  event: ["Events", "Événements"],
  over: ["Does not fit", "En trop"],
  limit: ["Capacity", "Capacité"],
});

export const say = words({
  plan: ["Plan my day", "Planifier ma journée"],
  replan: ["Replan", "Replanifier"],
  closeDay: ["Close the day", "Clore la journée"],

  noPlan: ["Today has no plan yet", "Pas encore de plan aujourd’hui"],
  noPlanText: [
    "Tenu proposes one from your tasks and calendars. No task changes until you validate it.",
    "Tenu en propose un d’après vos tâches et vos calendriers. Aucune tâche ne change avant votre validation.",
  ],
  noBlocks: ["Nothing is planned", "Rien n’est planifié"],
  noTasks: [
    "No task in your notes calls for today.",
    "Aucune tâche de vos notes n’est pour aujourd’hui.",
  ],
  allLeftOut: [
    "Every task is left out. The list below says why.",
    "Toutes les tâches sont écartées. La liste ci-dessous dit pourquoi.",
  ],
  addTask: ["Add a task", "Ajouter une tâche"],
  leftOut: [
    (n: number) => `${count(n, "task")} left out`,
    (n: number) => count(n, "tâche écartée", "tâches écartées"),
  ],
  addToday: [
    (title: string) => `Add to today: ${title}`,
    (title: string) => `Ajouter à la journée : ${title}`,
  ],

  events: [(time: string) => `Events ${time}`, (time: string) => `Événements ${time}`],
  work: [(time: string) => `Tasks ${time}`, (time: string) => `Tâches ${time}`],
  free: [(time: string) => `Free ${time}`, (time: string) => `Libre ${time}`],
  over: [(time: string) => `Over ${time}`, (time: string) => `En trop ${time}`],
  capacity: [(time: string) => `Capacity ${time}`, (time: string) => `Capacité ${time}`],
  todaysCapacity: ["Today’s capacity", "Capacité du jour"],
  hours: ["Hours of work, events included", "Heures de travail, événements compris"],
  overloaded: [
    (time: string) => `The day is overloaded by ${time}.`,
    (time: string) => `La journée est surchargée de ${time}.`,
  ],
  withoutRoom: [
    (n: number) => `${count(n, "task fits", "tasks fit")} on none of the next 14 days.`,
    (n: number) =>
      `${count(n, "tâche ne tient", "tâches ne tiennent")} dans aucun des 14 prochains jours.`,
  ],
  atRisk: [
    (n: number) => `${count(n, "later deadline")} cannot be met.`,
    (n: number) =>
      `${count(n, "échéance à venir est intenable", "échéances à venir sont intenables")}.`,
  ],
  deferTo: [(day: string) => `Defer: ${day}`, (day: string) => `Reporter : ${day}`],

  timeline: ["Timeline", "Déroulé"],
  now: ["Now", "Maintenant"],
  suggested: ["suggested", "suggérée"],
  kept: ["Validated at this time", "Validé à cette heure"],
  why: ["Why here?", "Pourquoi ici ?"],
  moveTo: ["Another time today", "Une autre heure aujourd’hui"],
  move: ["Move", "Déplacer"],
  minutesLeft: ["Minutes that it still needs", "Minutes encore nécessaires"],
  resize: ["Change", "Changer"],
  postponeTo: ["Another day", "Un autre jour"],
  postpone: ["Postpone", "Reporter"],
  leaveOut: ["Leave out", "Écarter"],
  keep: ["Validate this block", "Valider ce bloc"],
  release: ["Let it move", "Le laisser bouger"],

  nothingToClose: [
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

  load: ["The next 14 days", "Les 14 prochains jours"],
  dayLoad: [
    (load: string, room: string, events: string) =>
      `Tasks ${load}, room ${room}, events ${events}.`,
    (load: string, room: string, events: string) =>
      `Tâches ${load}, place ${room}, événements ${events}.`,
  ],
  risks: [
    (n: number) => `${count(n, "deadline")} cannot be met`,
    (n: number) => count(n, "échéance intenable", "échéances intenables"),
  ],
  risk: [
    (title: string, due: string, short: string) => `${title}: due ${due}, ${short} short`,
    (title: string, due: string, short: string) => `${title} : pour ${due}, il manque ${short}`,
  ],
});
