import { expect, test } from "vitest";
import { abridgePeople, readPeople } from "./people";

test("a line of names is split, but not inside a name that the event has", () => {
  expect(readPeople(" , Omar ,Léa Roy; al@x.fr,, ")).toEqual(["Omar", "Léa Roy", "al@x.fr"]);
  expect(readPeople("Roy, Léa, Royal", ["Roy", "Roy, Léa"])).toEqual(["Roy, Léa", "Royal"]);
  expect(readPeople("")).toEqual([]);
});

test("a long list is cut", () => {
  expect(abridgePeople(["A", "B", "C", "D", "E"])).toBe("A, B, C +2");
});
