import { count, words } from "../locale/locale";

export const say = words({
  view: ["View", "Affichage"],
  list: ["List", "Liste"],
  allDay: ["All day", "Journée"],
  noEvents: ["No event this week.", "Aucun événement cette semaine."],
  tooMany: [
    (n: number) => `Only the first ${count(n, "event")} of the week are shown.`,
    (n: number) => `Seuls les ${n} premiers événements de la semaine sont affichés.`,
  ],
  import: ["Import ICS", "Importer un ICS"],

  newEvent: ["New event", "Nouvel événement"],
  starts: ["Starts", "Début"],
  ends: ["Ends", "Fin"],
  lastDay: ["Last day, if another", "Dernier jour, si autre"],
  applyTo: ["Apply to", "Appliquer à"],
  thisOne: ["This one only", "Celui-ci seulement"],
  wholeSeries: ["The whole series", "Toute la série"],
  deleteEvent: ["Delete this event?", "Supprimer cet événement ?"],
  deleteSeries: ["Delete the whole series?", "Supprimer toute la série ?"],
  readOnly: [
    (source: string) => `It comes from the calendar “${source}”, and is changed there.`,
    (source: string) => `Il vient du calendrier « ${source} », et se modifie là-bas.`,
  ],

  load: ["The next 14 days", "Les 14 prochains jours"],
  tasks: ["Tasks", "Tâches"],
  events: ["Events", "Événements"],
  over: ["Does not fit", "En trop"],
  capacity: ["Capacity", "Capacité"],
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
