// The people of an event, as one line of text.

const MOST_ON_GRID = 3;

/** Put names on one line. The server compares what was seen in this same form. */
export const writePeople = (people: string[]) => people.join(", ");

/** Give the first few names, and how many more there are. */
export function abridgePeople(people: string[]) {
  const more = people.length - MOST_ON_GRID;
  const first = writePeople(people.slice(0, MOST_ON_GRID));
  return more > 0 ? `${first} +${more}` : first;
}

/** Split a line at its commas and semicolons, but for those inside a name that is `known`. */
export function readPeople(text: string, known: string[] = []) {
  const longestFirst = known.toSorted((a, b) => b.length - a.length);
  const people = [];
  let rest = text.trim();
  while (rest) {
    const comesNext = (name: string) =>
      rest.startsWith(name) && /^\s*([,;]|$)/.test(rest.slice(name.length));
    const name = longestFirst.find(comesNext) ?? rest.split(/[,;]/)[0] ?? "";
    if (name) people.push(name.trim());
    rest = rest.slice(name.length).replace(/^[\s,;]+/, "");
  }
  return people;
}
