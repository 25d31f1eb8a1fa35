// What each day's column holds, and the hours that the columns need.

import type { Block, Week, WeekDay } from "../api";
import { giveLanes, hoursAround, makeScale, placeBlocks, type Span } from "../plan";
import { type Move, type Sitting, sittingKey, spanOf, spotOf } from "./moving";

export type Column = ReturnType<typeof makeColumn>;

const USUAL_HOURS = { start: 9 * 60, end: 18 * 60 };
/** During a move the grid goes on until then, so that a sitting can be dragged into the evening. */
const END_OF_EVENING = 23 * 60;

/** Lay out one day. With the week that a move would give, lay out that, beside what would go. */
export function makeColumn(present: WeekDay, after: Week | undefined) {
  const day = after?.days.find(({ date }) => date === present.date) ?? present;
  const { allDay, timed } = placeBlocks(day.blocks, day.date);
  const onDay = (placed: typeof timed): Sitting[] =>
    placed.map((each) => ({ ...each, day: day.date }));
  const blocks = onDay(timed.filter(({ block }) => block.kind !== "protected"));
  const before = onDay(placeBlocks(present.blocks, day.date).timed).filter(isWork);
  const isIn = (others: Sitting[], one: Sitting) =>
    others.some(({ id, end }) => id === one.id && end === one.end);
  const isCovered = (one: Span) =>
    blocks.some(({ start, end }) => start < one.end && one.start < end);
  return {
    day,
    allDay,
    protectedTimes: timed.filter(({ block }) => block.kind === "protected"),
    blocks: giveLanes(blocks).map((each) => ({
      ...each,
      isNew: isWork(each) && !isIn(before, each),
    })),
    vacated: before.filter((each) => !isIn(blocks, each) && !isCovered(each)),
  };
}

/** Return the scale that holds the usual hours, the columns' blocks, the time now and the move. */
export function scaleFor(
  columns: Column[],
  now: number | undefined,
  move: Move | undefined,
  leastHeight: number,
) {
  const spans: Span[] = columns.flatMap((column) => [...column.blocks, ...column.vacated]);
  // Under a hand the scale must stand still, so only a sitting that is not held takes part in it.
  if (move && move.stage !== "dragged") spans.push(spanOf(move));
  const bounds = [USUAL_HOURS, ...spans].flatMap(({ start, end }) => [start, end]);
  const hours = hoursAround(now === undefined ? bounds : [...bounds, now]);
  // Each hour of the evening counts as a block, so that none is folded.
  for (; move && hours.end < END_OF_EVENING; hours.end += 60) {
    spans.push({ start: hours.end, end: hours.end + 60 });
  }
  return makeScale(spans, hours, leastHeight);
}

/** Whether a sitting of the previewed week is the one that was moved. */
export function isMoved(sitting: Sitting, move: Move | undefined) {
  if (move?.stage !== "dropped") return false;
  const key = sittingKey(sitting.block.task_id, spotOf(sitting));
  return key === sittingKey(move.sitting.block.task_id, move.to);
}

/** Whether a block is work that is still to come at the instant `now`, and so can be moved. */
export function isAhead(block: Block, now: string | undefined) {
  const isOver = now !== undefined && Date.parse(block.end) <= Date.parse(now);
  return block.kind === "task" && !block.done && !isOver;
}

function isWork({ block }: Sitting) {
  return block.kind === "task";
}
