// Where each minute of the day falls on the timeline.

export type Span = { start: number; end: number };

export const DAY_MINUTES = 24 * 60;
export const SNAP_MINUTES = 15;
/** It leaves 44 pixels for a finger, inside a block's borders and the gaps between blocks. */
export const LEAST_HEIGHT = 48;
const PIXELS_A_MINUTE = 1.05;
const DAYTIME = { start: 9 * 60, end: 18 * 60 };
const SHORTEST_FOLD = 2 * 60;
const LONGEST_UNFOLDED = 4 * 60;
const FOLDED_HEIGHT = 48;
const LABEL_HEIGHT = 20;

export type Scale = ReturnType<typeof makeScale>;

/**
 * Return the timeline's height, the hours to label, and the conversions between minutes and pixels.
 * Time runs evenly, except that it is stretched under a block too short to read or to touch, and
 * folded over long empty hours of the evening and the night.
 */
export function makeScale(spans: Span[], shown: Span, leastHeight = LEAST_HEIGHT) {
  const folds = findFolds(spans, shown);
  const bounds = [shown, ...spans, ...folds].flatMap(({ start, end }) => [start, end]);
  const minutes = [...new Set(bounds)].sort((a, b) => a - b);
  const pieces = minutes.slice(1).map((end, n) => {
    const start = minutes[n] as number;
    const isFolded = folds.some((fold) => fold.start === start);
    return { start, end, height: isFolded ? FOLDED_HEIGHT : (end - start) * PIXELS_A_MINUTE };
  });
  for (const span of spans.toSorted((a, b) => a.end - a.start - (b.end - b.start))) {
    const under = pieces.filter(({ start, end }) => start >= span.start && end <= span.end);
    const stretch = leastHeight / under.reduce((sum, piece) => sum + piece.height, 0);
    for (const piece of under) piece.height *= Math.max(stretch, 1);
  }
  const pixels = [0];
  for (const piece of pieces) pixels.push((pixels.at(-1) as number) + piece.height);
  const isLabelled = (hour: number) => !folds.some(({ start, end }) => start < hour && hour < end);
  const yOf = (minute: number) => interpolate(minute, minutes, pixels);
  return {
    height: pixels.at(-1) as number,
    hours: listHours(shown).filter(isLabelled),
    folds,
    yOf,
    minuteAt: (y: number) => interpolate(y, pixels, minutes),
    /** Whether the labels of two minutes would touch. */
    areClose: (one: number, other: number) => Math.abs(yOf(one) - yOf(other)) < LABEL_HEIGHT,
  };
}

/** Return the whole hours that hold all these minutes. */
export function hoursAround(minutes: number[]): Span {
  const start = Math.floor(Math.min(...minutes) / 60) * 60;
  return { start, end: Math.ceil(Math.max(...minutes) / 60) * 60 };
}

/** Round a minute to the step by which blocks are moved. */
export function snap(minute: number) {
  return Math.round(minute / SNAP_MINUTES) * SNAP_MINUTES;
}

function listHours({ start, end }: Span) {
  return Array.from({ length: (end - start) / 60 + 1 }, (_, n) => start + n * 60);
}

/** Return the long runs of hours, outside the daytime, in which nothing begins or ends. */
function findFolds(spans: Span[], shown: Span) {
  const busy = [DAYTIME, ...spans.flatMap(partsToKeep)];
  const runs: Span[] = [];
  for (const start of listHours(shown).slice(0, -1)) {
    const end = start + 60;
    if (busy.some((span) => span.start < end && start < span.end)) continue;
    const last = runs.at(-1);
    if (last?.end === start) last.end = end;
    else runs.push({ start, end });
  }
  return runs.filter(({ start, end }) => end - start >= SHORTEST_FOLD);
}

/** Of a very long block, such as a night train, the two ends say enough. */
function partsToKeep({ start, end }: Span): Span[] {
  if (end - start <= LONGEST_UNFOLDED) return [{ start, end }];
  return [
    { start, end: start + 1 },
    { start: end - 1, end },
  ];
}

/** Map a value from one rising list of points to another. Beyond either end, return that end. */
function interpolate(value: number, from: number[], to: number[]) {
  const next = from.findIndex((bound) => bound > value);
  if (next <= 0) return to.at(next) as number;
  const [fromLow = 0, fromHigh = 0] = from.slice(next - 1);
  const [toLow = 0, toHigh = 0] = to.slice(next - 1);
  return toLow + ((value - fromLow) * (toHigh - toLow)) / (fromHigh - fromLow);
}

/**
 * Put overlapping spans side by side: each gets its `lane`, and the `lanes` that share the width.
 */
export function giveLanes<T extends Span>(spans: T[]) {
  const clusters: { ends: number[]; spans: (T & { lane: number })[] }[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    let cluster = clusters.at(-1);
    if (!cluster?.ends.some((end) => end > span.start)) {
      cluster = { ends: [], spans: [] };
      clusters.push(cluster);
    }
    const free = cluster.ends.findIndex((end) => end <= span.start);
    const lane = free < 0 ? cluster.ends.length : free;
    cluster.ends[lane] = span.end;
    cluster.spans.push({ ...span, lane });
  }
  return clusters.flatMap(({ ends, spans }) => spans.map((s) => ({ ...s, lanes: ends.length })));
}
