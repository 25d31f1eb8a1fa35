import { count, words } from "../locale";

export const say = words({
  proposed: ["Plan proposed", "Plan proposé"],
  validated: ["Plan validated", "Plan validé"],
  in_progress: ["Plan under way", "Plan en cours"],
  closed: ["Day closed", "Journée close"],
  copyFrom: [(at: string) => `This is a copy from ${at}.`, (at: string) => `Copie du ${at}.`],
  alerts: ["Alerts", "Alertes"],
  toMail: ["Open the mail settings", "Ouvrir les réglages du courriel"],
  toCalendars: ["Open the calendar settings", "Ouvrir les réglages des calendriers"],
  moreAlerts: ["See the other alerts", "Voir les autres alertes"],

  welcome: ["Welcome back", "Bon retour"],
  lastHere: [
    (day: string) => `You were last here on ${day}.`,
    (day: string) => `Dernière visite : ${day.toLowerCase()}.`,
  ],
  caughtUp: ["I have caught up", "Je suis à jour"],
  fellDue: ["Fell due", "Échéances passées"],
  wentOn: ["How much is left of these?", "Combien reste-t-il de ceci ?"],
  planCounts: [
    (length: string) => `The plan counts ${length}`,
    (length: string) => `Le plan compte ${length}`,
  ],
  cameIn: ["Came in", "Reçu entre-temps"],
  others: [(n: number) => `See ${n} more`, (n: number) => `En voir ${n} de plus`],
  inComingBack: ["They are shown above.", "Elles sont affichées plus haut."],

  agents: ["Agents ask", "Les agents demandent"],
  seeAll: ["See all", "Tout voir"],
  priorities: ["Priorities", "Priorités"],
  noPriorities: ["Nothing is planned, due or overdue.", "Rien de planifié, d’échu ni en retard."],
  overdue: [
    (n: number) => `${count(n, "task")} overdue`,
    (n: number) => `${count(n, "tâche")} en retard`,
  ],
  due: [
    (n: number) => `${count(n, "task")} due today`,
    (n: number) => `${count(n, "tâche")} pour aujourd’hui`,
  ],
  onlyThePlan: ["Only today’s plan waits for you.", "Seul le plan du jour vous attend."],
  activity: ["Activity", "Activité"],
  noActivity: ["No change in the last 24 hours.", "Aucune modification depuis 24 heures."],
});
