import { words } from "../locale";

export const say = words({
  text: [(found: string) => `text: ${found}`, (found: string) => `texte : ${found}`],
  list: [(found: string) => `nearby: ${found}`, (found: string) => `à côté : ${found}`],
  heading: [(found: string) => `heading: ${found}`, (found: string) => `section : ${found}`],
  title: [(found: string) => `title: ${found}`, (found: string) => `titre : ${found}`],
  tags: [
    (found: string) => `tag or folder: ${found}`,
    (found: string) => `étiquette ou dossier : ${found}`,
  ],
  date: [(day: string) => `dated ${day}`, (day: string) => `daté du ${day}`],
  project: [(name: string) => `project: ${name}`, (name: string) => `projet : ${name}`],
  answer: [() => "the kind of answer asked for", () => "le type de réponse attendu"],
  meaning: ["close in meaning", "proche par le sens"],
  beside: ["next to a match", "voisin d'un résultat"],
});
