// Above the grid: the way to the other seven days, and each day's name with its load.

import { ChevronLeft, ChevronRight, Flag, TriangleAlert } from "lucide-react";
import type { Deadline, WeekDay } from "../api";
import { Button, classes, Meter } from "../design";
import { duration, formatDay, longDay, shortDay } from "../locale";
import type { Choice } from "./Deadlines";
import { say } from "./words";

type PagerProps = { dates: string[]; first: number; count: number; onDay: (day: string) => void };

/** The span of the days in view. Its buttons turn the page, also under a sitting that is dragged. */
export function Pager({ dates, first, count, onDay }: PagerProps) {
  const inView = dates.slice(first, first + count).map((date) => shortDay(date));
  const turn = (day: string | undefined) => ({
    "data-day": day,
    "aria-disabled": !day,
    onClick: () => day && onDay(day),
  });
  return (
    <div className="actions tight week-pager">
      <h2 className="grow" aria-live="polite">{`${inView[0]} – ${inView.at(-1)}`}</h2>
      <Button icon={ChevronLeft} label={say.earlierDays} {...turn(dates[first - count])} />
      <Button icon={ChevronRight} label={say.laterDays} {...turn(dates[first + count])} />
    </div>
  );
}

type Props = {
  days: WeekDay[];
  deadlines: Deadline[];
  choice: Choice;
  /** The one day that a narrow screen shows. */
  selected?: string;
  onPress: (day: string) => void;
};

/** A button for each day, with how full it is and whether something is due on it. */
export function DayNames({ days, deadlines, choice, selected, onPress }: Props) {
  return (
    <div className="day-names">
      {days.map((day) => {
        const { date, off, blocks, load_min, room_min, events_min } = day;
        const due = deadlines.filter((deadline) => deadline.due === date);
        const isAtRisk = due.some((deadline) => deadline.short_min);
        const work = day.tasks.reduce((sum, task) => sum + task.minutes, 0);
        const over = Math.max(load_min - room_min, 0);
        const free = Math.max(room_min - load_min, 0);
        return (
          <button
            key={date}
            type="button"
            className={classes(blocks.some((block) => choice.serves(block.task_id)) && "chosen")}
            data-day={date}
            aria-current={date === choice.today ? "date" : undefined}
            aria-pressed={selected ? date === selected : undefined}
            onClick={() => onPress(date)}
          >
            <span className="name">
              <span className="soft">{formatDay(date, { weekday: "short" }).replace(".", "")}</span>
              <strong>{Number(date.slice(8))}</strong>
            </span>
            <span className="load soft">{off ? say.off : work > 0 && duration(work)}</span>
            <span className="due">
              {due.length > 0 && (isAtRisk ? <TriangleAlert className="late" /> : <Flag />)}
            </span>
            <Meter parts={{ event: events_min, work: load_min - over, over, limit: free }} />
            <span className="unseen">
              {`${longDay(date)}. ${describeLoad(day)} `}
              {due.length > 0 && say.dueThatDay(due.length)}
            </span>
          </button>
        );
      })}
    </div>
  );
}

/** Say how full a day is. */
export function describeLoad({ off, load_min, room_min, events_min }: WeekDay) {
  if (off) return `${say.dayOff}.`;
  return say.dayLoad(duration(load_min), duration(room_min), duration(events_min));
}
