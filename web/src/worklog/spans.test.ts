import { expect, test } from "vitest";
import { cutSpan, spanAround, unitOf } from "./spans";

test("a month ends on its own last day", () => {
  expect(spanAround("2028-02-10", "month")).toEqual({ first: "2028-02-01", last: "2028-02-29" });
  expect(spanAround("2026-12-31", "month")).toEqual({ first: "2026-12-01", last: "2026-12-31" });
});

test("a long span is cut into months, of which the first and last may be partial", () => {
  const span = { first: "2026-08-20", last: "2026-11-03" };
  expect(cutSpan(span, unitOf(span)).map(({ first, last }) => `${first} ${last}`)).toEqual([
    "2026-08-20 2026-08-31",
    "2026-09-01 2026-09-30",
    "2026-10-01 2026-10-31",
    "2026-11-01 2026-11-03",
  ]);
});
