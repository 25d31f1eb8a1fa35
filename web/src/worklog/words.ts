import { words } from "../locale";

export const periods = words({
  week: ["Week", "Semaine"],
  month: ["Month", "Mois"],
  year: ["Year", "Année"],
  other: ["Other", "Autre"],
});

export const groupings = words({
  project: ["Project", "Projet"],
  context: ["Context", "Contexte"],
  task: ["Task", "Tâche"],
  day: ["Day", "Jour"],
});

export const unnamed = words({
  project: ["No project", "Sans projet"],
  context: ["No context", "Sans contexte"],
  task: ["No title", "Sans titre"],
});

export const taskStates = words({
  closed: ["already closed", "déjà close"],
  gone: ["no longer in your notes", "absente de vos notes"],
});

export const say = words({
  timer: ["Timer", "Chrono"],
  startTimer: ["Start the timer", "Lancer le chrono"],
  stopTimer: ["Stop the timer", "Arrêter le chrono"],
  stop: ["Stop", "Arrêter"],
  adjust: ["Adjust", "Ajuster"],
  stopWith: [
    (at: string) => `The timer started at ${at}. Stop it, with the time that you really worked.`,
    (at: string) => `Le chrono a démarré à ${at}. Arrêtez-le, avec le temps vraiment travaillé.`,
  ],
  forgotten: ["Forgotten timer", "Chrono oublié"],
  leftRunning: [
    (title: string, at: string) =>
      `The timer of “${title}” was left running from ${at}. It is not counted.`,
    (title: string, at: string) =>
      `Le chrono de « ${title} » est resté en marche (lancé : ${at}). Il n’est pas compté.`,
  ],
  howLong: ["How long did you work?", "Combien de temps avez-vous travaillé ?"],
  lengthExample: ["1h30 or 45 min", "1h30 ou 45 min"],
  notALength: [
    (text: string) => `“${text}” is not a length, such as 1h30 or 45 min.`,
    (text: string) => `« ${text} » n’est pas une durée, comme 1h30 ou 45 min.`,
  ],
  record: ["Record", "Noter"],
  recordNothing: ["Count nothing", "Ne rien compter"],
  addTime: ["Record time spent", "Noter du temps passé"],
  spent: [(length: string) => `${length} spent`, (length: string) => `temps passé ${length}`],
  howMuchLeft: ["How much is left?", "Combien reste-t-il ?"],
  spentOf: [
    (spent: string, estimate: string) => `${spent} spent, for an estimate of ${estimate}`,
    (spent: string, estimate: string) => `${spent} de travail, pour ${estimate} d’estimation`,
  ],
  timeLeft: ["Time left", "Temps restant"],
  other: ["Other", "Autre"],
  itIsDone: ["It is done", "C’est fini"],
  confirmLengths: [
    "How long did these take? Only what you tick or correct is recorded.",
    "Combien de temps cela a-t-il pris ? Seul ce que vous cochez ou corrigez est noté.",
  ],
  confirmAll: ["Confirm all", "Tout confirmer"],
  timeOn: [
    (title: string) => `Time spent on ${title}`,
    (title: string) => `Temps passé sur ${title}`,
  ],
  period: ["Period", "Période"],
  first: ["From", "Du"],
  last: ["To", "Au"],
  chart: ["Time spent", "Temps passé"],
  inAll: ["in all", "en tout"],
  totals: ["Totals", "Totaux"],
  sittings: ["Sittings", "Séances"],
  toCorrect: [
    "To correct a sitting, open its note and change the length.",
    "Pour corriger une séance, ouvrez sa note et changez la durée.",
  ],
  noTime: ["No time was recorded", "Aucun temps n’a été noté"],
  howToTime: [
    "Start the timer of a task, or confirm the lengths when you close the day.",
    "Lancez le chrono d’une tâche, ou confirmez les durées en clôturant la journée.",
  ],
  seeTasks: ["Choose a task", "Choisir une tâche"],
  csvEnglish: ["CSV for an English spreadsheet", "CSV pour un tableur anglais"],
  csvFrench: ["CSV for a French spreadsheet", "CSV pour un tableur français"],
});
