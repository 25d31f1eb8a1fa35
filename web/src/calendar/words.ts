import { count, words } from "../locale";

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
  place: ["Place", "Lieu"],
  people: ["With", "Avec"],
  repeatHint: ["every week, every other Monday", "chaque semaine, un lundi sur deux"],
  peopleHint: ["Omar, Léa. Nobody is invited", "Omar, Léa. Personne n’est invité"],
  withPeople: [(names: string) => `With ${names}`, (names: string) => `Avec ${names}`],
  newRule: ["New repeat rule, if another", "Nouvelle récurrence, si autre"],
  calendar: ["Calendar", "Calendrier"],
  ownCalendar: ["Tenu’s own", "Celui de Tenu"],
  makeDefault: ["Use it for new events", "L’utiliser pour les nouveaux événements"],
  inCalendar: [
    (name: string) => `In the calendar “${name}”.`,
    (name: string) => `Dans le calendrier « ${name} ».`,
  ],
  applyTo: ["Apply to", "Appliquer à"],
  thisOne: ["This one only", "Celui-ci seulement"],
  wholeSeries: ["The whole series", "Toute la série"],
  deleteEvent: ["Delete this event?", "Supprimer cet événement ?"],
  deleteSeries: ["Delete the whole series?", "Supprimer toute la série ?"],
  readOnly: [
    (source: string) => `It comes from the calendar “${source}”, and is changed there.`,
    (source: string) => `Il vient du calendrier « ${source} », et se modifie là-bas.`,
  ],
});
