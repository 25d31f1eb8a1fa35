// These are apart from the other words of tasks, which Today loads.

import { count, words } from "../locale";

export const say = words({
  invitation: [
    "Add “by Friday” or “for 3h” to see whether it fits.",
    "Ajoutez « pour vendredi » ou « pendant 3h » pour voir si cela tient.",
  ],
  fits: [
    (percent: number) => `It fits: ${percent}% chance.`,
    (percent: number) => `Cela tient : ${percent}\u00a0% de chances.`,
  ],
  barely: [
    (percent: number) => `It fits, at a risk: ${percent}% chance.`,
    (percent: number) => `Cela tient de justesse : ${percent}\u00a0% de chances.`,
  ],
  atACost: [
    (percent: number) => `It fits only at a cost: ${percent}% chance.`,
    (percent: number) => `Cela tient aux dépens du reste : ${percent}\u00a0% de chances.`,
  ],
  short: [
    (time: string) => `It does not fit: short by ${time}.`,
    (time: string) => `Cela ne tient pas : il manque ${time}.`,
  ],
  hasRoom: ["The week plan has room for it.", "Le plan de la semaine a la place."],
  noRoom: ["It does not fit.", "Cela ne tient pas."],
  canPromise: [
    (day: string, percent: number) => `You can promise ${day}: ${percent}% chance.`,
    (day: string, percent: number) =>
      `Vous pouvez promettre le ${day} : ${percent}\u00a0% de chances.`,
  ],
  safeDate: [
    (day: string) => `First safe date: ${day}.`,
    (day: string) => `Première date sûre : ${day.replace(/\.$/, "")}.`,
  ],
  noSafeDate: ["No safe date is in sight.", "Aucune date sûre en vue."],
  wouldSlip: [
    (names: string, more: number) => `It would hurt ${names}${more ? ` and ${more} more` : ""}.`,
    (names: string, more: number) =>
      `Cela nuirait à ${names}${more ? ` et ${count(more, "autre")}` : ""}.`,
  ],
  slipShort: [
    (title: string, time: string) => `“${title}” (short by ${time})`,
    (title: string, time: string) => `«\u00a0${title}\u00a0» (il manque ${time})`,
  ],
  slipOdds: [
    (title: string, percent: number) => `“${title}” (${percent}%)`,
    (title: string, percent: number) => `«\u00a0${title}\u00a0» (${percent}\u00a0%)`,
  ],

  lengths: [
    (likely: string, safe: string) => `Likely ${likely}; ${safe} is enough four times in five.`,
    (likely: string, safe: string) =>
      `Probablement ${likely} ; au plus ${safe} quatre fois sur cinq.`,
  ],
  saveFirst: [
    "Save to see the likely and the safe time of this estimate.",
    "Enregistrez pour voir la durée probable et la durée sûre de cette estimation.",
  ],
});

/** Where a task's likely and safe times come from, given how many finished tasks they rest on. */
export const bases = words({
  assumed: [
    (_: number) => "That is assumed, until it has an estimate or similar tasks are finished.",
    (_: number) => "C’est supposé, faute d’estimation ou de tâches semblables terminées.",
  ],
  default: [
    (_: number) => "That is a default, until your finished tasks have a time spent.",
    (_: number) =>
      "C’est une valeur par défaut, tant que vos tâches finies n’ont pas de temps passé.",
  ],
  person: [
    (n: number) =>
      n === 1 ? "From your last finished task." : `From your last ${count(n, "finished task")}.`,
    (n: number) =>
      n === 1 ? "D’après votre dernière tâche finie." : `D’après vos ${n} dernières tâches finies.`,
  ],
  project: [
    (n: number) => `From your last ${n} in this project.`,
    (n: number) => `D’après vos ${n} dernières dans ce projet.`,
  ],
  series: [
    (n: number) => `From the last ${n} times that you did it.`,
    (n: number) => `D’après les ${n} dernières fois.`,
  ],
  similar: [
    (n: number) => `From ${count(n, "similar task")}.`,
    (n: number) => `D’après ${count(n, "tâche semblable", "tâches semblables")}.`,
  ],
});
