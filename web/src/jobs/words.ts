import { words } from "../locale";

export const say = words({
  newJob: ["New job", "Nouveau travail"],
  example: ["briefing every Monday at 9", "briefing tous les lundis à 9h"],
  next: [(when: string) => `next: ${when}`, (when: string) => `prochain : ${when}`],
  last: [(when: string) => `last: ${when}`, (when: string) => `dernier : ${when}`],
  missed: [(n: number) => `stood for ${n} missed`, (n: number) => `en a rattrapé ${n}`],
  change: ["Change", "Modifier"],
  repeat: ["Repeats", "Répétition"],
  runNow: ["Run now", "Lancer"],
  ran: ["The job has run.", "Le travail est fait."],
  ranPartly: ["The job was only partly done.", "Le travail n’est fait qu’en partie."],
  pause: ["Pause", "Mettre en pause"],
  resume: ["Resume", "Reprendre"],
  startsAgain: ["Starts again on", "Reprend le"],
  noEnd: [
    "With no day, it stays paused until you resume it.",
    "Sans date, la pause dure jusqu’à ce que vous y mettiez fin.",
  ],
  reminders: ["Reminders", "Rappels"],
  syncs: ["Syncs", "Synchronisations"],
  turnOn: ["Turn on", "Réactiver"],
  stop: ["Stop it for good", "L’arrêter pour de bon"],
  stopThis: ["Stop this job for good?", "Arrêter ce travail pour de bon ?"],
  allow: ["Allow notifications in this browser", "Autoriser les notifications de ce navigateur"],
});
