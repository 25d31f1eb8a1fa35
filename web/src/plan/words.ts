import { count, words } from "../locale";

export const outcomes = words({
  leave: ["Leave", "Laisser"],
  done: ["Done", "Faite"],
  tomorrow: ["Tomorrow", "Demain"],
  drop: ["Drop", "Abandonner"],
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
  restDay: ["This is a day off.", "C’est un jour de repos."],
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
  alsoOutside: [
    (time: string) => `And ${time} outside working hours`,
    (time: string) => `Et ${time} hors des heures de travail`,
  ],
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
  deferTo: [(day: string) => `Defer: ${day}`, (day: string) => `Reporter : ${day}`],

  timeline: ["Timeline", "Déroulé"],
  now: ["Now", "Maintenant"],
  suggested: ["suggested", "suggérée"],
  kept: ["Validated at this time", "Validé à cette heure"],
  outside: ["outside working hours", "hors des heures de travail"],
  slipped: ["not done", "non faite"],
  clash: ["Clash", "Conflit"],
  clashesWith: [
    (event: string) => `It clashes with “${event}”.`,
    (event: string) => `En conflit avec « ${event} ».`,
  ],
  allDay: [
    (title: string) => `All day: ${title}`,
    (title: string) => `Toute la journée : ${title}`,
  ],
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

  wrong: ["The plan no longer holds", "Le plan ne tient plus"],
  repairWould: ["The repair", "La réparation"],
  nothingMoves: ["No other block moves.", "Aucun autre bloc ne bouge."],
  repair: ["Repair the plan", "Réparer le plan"],
  itIsDone: ["It is done", "C’est fait"],

  takeOff: ["Take today off", "Prendre ma journée"],
  takeOffText: [
    "Ill, or away? Tenu plans the week again without these days, and tells you which deadlines that costs.",
    "Malade, ou ailleurs ? Tenu replanifie la semaine sans ces jours, et vous dit quelles échéances en souffrent.",
  ],
  lastDayOff: ["Last day off", "Dernier jour d’absence"],
  takeOffAndReplan: ["Replan the week", "Replanifier la semaine"],
  weekReplanned: ["The week is planned again", "La semaine est replanifiée"],
  nothingLost: ["No deadline is lost by it.", "Aucune échéance n’en souffre."],
  seeWeek: ["See the week plan", "Voir le plan de la semaine"],
  risks: [
    (n: number) => `${count(n, "deadline")} cannot be met`,
    (n: number) => count(n, "échéance intenable", "échéances intenables"),
  ],
  manyRisks: ["Many deadlines cannot be met", "De nombreuses échéances sont intenables"],
  heldUp: [
    (title: string, due: string) => `${title}, due ${due}: held up, with no time yet`,
    (title: string, due: string) => `${title}, pour ${due} : bloquée, sans créneau`,
  ],
  risk: [
    (title: string, due: string, short: string) => `${title}: due ${due}, ${short} short`,
    (title: string, due: string, short: string) => `${title} : pour ${due}, il manque ${short}`,
  ],
});
