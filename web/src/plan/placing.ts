// A day's blocks in minutes from its midnight. Those of its night go on past 24:00.

import type { Block } from "../api";
import { minuteOf, wallClock } from "../locale";
import { DAY_MINUTES, type Span } from "./scale";

export type Placed = Span & { id: string; block: Block };

/** Return the events that take the whole day, and the other blocks with their minutes. */
export function placeBlocks(blocks: Block[], date: string) {
  const work = blocks.filter((block) => block.kind === "task");
  // What is not work is cut where the day ends, as the next day shows the rest.
  const dayEnd = Math.max(DAY_MINUTES, ...work.map((block) => minuteOf(block.end, date)));
  const placed = blocks.map((block, n): Placed => {
    const start = Math.max(minuteOf(block.start, date), 0);
    const end = Math.max(Math.min(minuteOf(block.end, date), dayEnd), start + 1);
    return { id: `${block.task_id ?? n}@${date}@${start}`, block, start, end };
  });
  const isAllDay = ({ block, start, end }: Placed) =>
    block.kind !== "task" && start === 0 && end >= DAY_MINUTES;
  return {
    allDay: placed.filter(isAllDay),
    timed: placed.filter((each) => !isAllDay(each) && each.start < dayEnd),
  };
}

/** Add up the lengths of blocks, by the clock on the wall. */
export function totalMinutes(blocks: Block[]) {
  const lengths = blocks.map(({ start, end }) => {
    const { day } = wallClock(start);
    return minuteOf(end, day) - minuteOf(start, day);
  });
  return lengths.reduce((sum, length) => sum + length, 0);
}
