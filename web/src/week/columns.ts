// What each day's column holds, and the hours that the columns need.

import type { Week, WeekDay } from "../api";
import { giveLanes, hoursAround, placeBlocks, type Span } from "../plan";
import { type Move, type Sitting, sittingKey, spotOf } from "./moving";

export type Column = ReturnType<typeof makeColumn>;

const USUAL_HOURS = { start: 9 * 60, end: 18 * 60 };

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

/** Return the hours that hold the columns' blocks and the move: the usual ones, and any others. */
export function hoursToShow(columns: Column[], move: Move | undefined): Span {
  const spans: Span[] = columns.flatMap((column) => [...column.blocks, ...column.vacated]);
  const bounds = [USUAL_HOURS, ...spans].flatMap(({ start, end }) => [start, end]);
  if (move) bounds.push(move.to.minute, move.to.minute + move.sitting.end - move.sitting.start);
  return hoursAround(bounds);
}

/** Whether a sitting of the previewed week is the one that was moved. */
export function isMoved(sitting: Sitting, move: Move | undefined) {
  if (move?.stage !== "dropped") return false;
  const key = sittingKey(sitting.block.task_id, spotOf(sitting));
  return key === sittingKey(move.sitting.block.task_id, move.to);
}

/** Whether a sitting can still be moved at the instant `now`. */
export function canMove({ block }: Sitting, now: string) {
  return block.kind === "task" && !block.done && Date.parse(block.end) > Date.parse(now);
}

function isWork({ block }: Sitting) {
  return block.kind === "task";
}
