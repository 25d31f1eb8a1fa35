import { expect, test } from "vitest";
import { giveLanes, LEAST_HEIGHT, makeScale } from "./scale";

const spans = (...pairs: [number, number][]) => pairs.map(([start, end]) => ({ start, end }));
const DAY = { start: 480, end: 1080 };

test("every block is tall enough to touch, and long ones stay in proportion", () => {
  const blocks = spans([540, 545], [545, 665], [700, 760], [710, 720]);
  const { yOf } = makeScale(blocks, DAY);
  for (const { start, end } of blocks) {
    expect(yOf(end) - yOf(start)).toBeGreaterThan(LEAST_HEIGHT - 0.001);
  }
  expect(yOf(665) - yOf(545)).toBeCloseTo(2 * (yOf(540) - yOf(480)));
});

test("a place gives back its minute, and one off the timeline gives its edge", () => {
  const { yOf, minuteAt, height } = makeScale(spans([540, 545], [600, 720]), DAY);
  for (const minute of [480, 541, 545, 611, 1080])
    expect(minuteAt(yOf(minute))).toBeCloseTo(minute);
  expect([minuteAt(-50), minuteAt(height + 50), yOf(0), yOf(1440)]).toEqual([480, 1080, 0, height]);
});

test("empty hours are folded at night, and never by day", () => {
  const { folds, hours, yOf } = makeScale(spans([540, 600], [1380, 1500]), {
    start: 540,
    end: 1500,
  });
  expect(folds).toEqual(spans([1080, 1380]));
  expect(hours.map((hour) => hour / 60)).toEqual([
    9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 23, 24, 25,
  ]);
  expect(yOf(1380) - yOf(1080)).toBeLessThan(yOf(600) - yOf(540));
  expect(yOf(1500) - yOf(1380)).toBeCloseTo(2 * (yOf(600) - yOf(540)));
});

test("a night train keeps its first and last hours, and a long day is whole", () => {
  const { folds } = makeScale(spans([0, 510], [540, 1080]), { start: 0, end: 1080 });
  expect(folds).toEqual(spans([60, 480]));
});

test("only blocks that overlap share the width", () => {
  const placed = giveLanes(spans([540, 660], [570, 600], [600, 630], [660, 700]));
  expect(placed.map(({ lane, lanes }) => `${lane}/${lanes}`)).toEqual(["0/2", "1/2", "1/2", "0/1"]);
});
