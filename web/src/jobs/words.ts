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
  fresh: ["All was fresh, so nothing was run.", "Tout était à jour : rien n’a été lancé."],
  turnOn: ["Turn on", "Réactiver"],
  stop: ["Cancel it", "L’annuler"],
  stopThis: ["Cancel this job?", "Annuler ce travail ?"],
  allow: ["Allow notifications in this browser", "Autoriser les notifications de ce navigateur"],
});
