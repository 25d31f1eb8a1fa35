import { expect, test } from "vitest";
import { readMinutes } from "./minutes";

test.each([
  ["1h30", 90],
  ["1 h 05", 65],
  ["1,5 h", 90],
  ["2 heures", 120],
  ["1:30", 90],
  ["45 min", 45],
  ["45", 45],
  ["0", 0],
  ["1.5", undefined],
  ["-5", undefined],
  ["1h75", undefined],
  ["", undefined],
])("%s is %s minutes", (typed, minutes) => {
  expect(readMinutes(typed)).toBe(minutes);
});
