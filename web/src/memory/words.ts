import { words } from "../locale";

export const sections = words({
  identity: ["Identity", "Identité"],
  decisions: ["Decisions", "Décisions"],
  projects: ["Projects", "Projets"],
  preferences: ["Preferences", "Préférences"],
  knowledge: ["Knowledge", "Connaissances"],
  history: ["History", "Historique"],
});

export const say = words({
  none: ["Tenu remembers nothing yet", "Tenu ne retient encore rien"],
  how: [
    "What you add here is kept in a note that you can edit.",
    "Ce que vous ajoutez ici est gardé dans une note que vous pouvez modifier.",
  ],
  fact: ["Something to remember", "Quelque chose à retenir"],
  section: ["Section", "Section"],
  guess: ["Let Tenu choose", "Au choix de Tenu"],
  forget: ["Forget", "Oublier"],
  forgetThis: [(text: string) => `Forget: ${text}`, (text: string) => `Oublier : ${text}`],
  forgetIt: ["Forget this?", "Oublier ceci ?"],
  edit: ["Edit the note", "Modifier la note"],
  unsaved: ["Your changes are not saved.", "Vos modifications ne sont pas enregistrées."],
  discard: ["Discard them", "Les abandonner"],
  nowIs: ["The note now says:", "La note dit à présent :"],
  overwrite: ["I have merged them: save mine", "J’ai fusionné : enregistrer la mienne"],
  questions: ["Tenu would like to know", "Tenu aimerait savoir"],
  complete: [(n: number) => `${n}% known`, (n: number) => `connu à ${n} %`],
  answer: ["Answer", "Répondre"],
  decline: ["Never ask", "Ne plus demander"],
  weights: [
    "How much each section counts in a search",
    "Le poids de chaque section dans la recherche",
  ],
  reset: ["Reset what was learned", "Effacer ce qui a été appris"],
});
