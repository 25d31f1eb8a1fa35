// Where each minute of the day falls on the timeline.

export type Span = { start: number; end: number };

const PIXELS_A_MINUTE = 1.05;
export const LEAST_HEIGHT = 46;

/**
 * Return the timeline's height, and the conversions between minutes and pixels. Time runs evenly,
 * except that it is stretched under a block too short to read or to touch.
 */
export function makeScale(spans: Span[], { start: first, end: last }: Span) {
  const bounds = spans.flatMap(({ start, end }) => [start, end]);
  const minutes = [...new Set([first, last, ...bounds])].sort((a, b) => a - b);
  const pieces = minutes.slice(1).map((end, n) => {
    const start = minutes[n] as number;
    return { start, end, height: (end - start) * PIXELS_A_MINUTE };
  });
  for (const span of spans.toSorted((a, b) => a.end - a.start - (b.end - b.start))) {
    const under = pieces.filter(({ start, end }) => start >= span.start && end <= span.end);
    const stretch = LEAST_HEIGHT / under.reduce((sum, piece) => sum + piece.height, 0);
    for (const piece of under) piece.height *= Math.max(stretch, 1);
  }
  const pixels = [0];
  for (const piece of pieces) pixels.push((pixels.at(-1) as number) + piece.height);
  return {
    height: pixels.at(-1) as number,
    yOf: (minute: number) => interpolate(minute, minutes, pixels),
    minuteAt: (y: number) => interpolate(y, pixels, minutes),
  };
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
