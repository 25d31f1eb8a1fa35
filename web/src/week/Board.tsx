// Seven days of events and sittings against the hours. A narrow screen shows one of them at a time.

import { useMemo, useRef, useState, useSyncExternalStore } from "react";
import type { Week } from "../api";
import { classes } from "../design";
import { minuteOf } from "../locale";
import { Hours, LEAST_HEIGHT, NowLine } from "../plan";
import { makeColumn, scaleFor } from "./columns";
import { DayColumn } from "./DayColumn";
import { DayDialog } from "./DayDialog";
import { DayNames, Pager } from "./DayNames";
import type { Choice } from "./Deadlines";
import { Dragging } from "./Dragging";
import { Key } from "./Key";
import { Landing } from "./Landing";
import type { Moving, Sitting } from "./moving";
import { SittingDialog } from "./SittingDialog";

const DAYS_SHOWN = 7;
const LEAST_HEIGHT_FOR_A_MOUSE = 26;
/** week.css changes at the same width. */
const narrowScreen = matchMedia("(width < 900px)");

type Props = {
  week: Week;
  /** The day in view, with the others of its seven if there is room. */
  day: string;
  now?: string;
  moving: Moving;
  choice: Choice;
  onDay: (day: string) => void;
};

/** The grid of the week plan, with the dialogs of its days and sittings. */
export function Board({ week, day, now, moving, choice, onDay }: Props) {
  const isNarrow = useSyncExternalStore(watchWidth, () => narrowScreen.matches);
  const [openedSitting, setOpenedSitting] = useState<Sitting>();
  const [openedDay, setOpenedDay] = useState<string>();
  const origin = useRef<HTMLDivElement>(null);
  const { move, outcome } = moving;
  const { deadlines } = outcome?.week ?? week;

  const columns = useMemo(
    () => week.days.map((each) => makeColumn(each, outcome?.week)),
    [week, outcome],
  );
  const dates = week.days.map(({ date }) => date);
  const first = dates.indexOf(day) - (dates.indexOf(day) % DAYS_SHOWN);
  const seven = columns.slice(first, first + DAYS_SHOWN);
  const shown = isNarrow ? seven.filter((column) => column.day.date === day) : seven;
  const showsToday = shown[0]?.day.date === choice.today;
  const minute = now && showsToday ? minuteOf(now, choice.today) : undefined;
  const scale = scaleFor(shown, minute, move, isNarrow ? LEAST_HEIGHT : LEAST_HEIGHT_FOR_A_MOUSE);
  // A finger loses what it holds if that leaves the page, so its day stays, hidden.
  const drawn = columns.filter(
    (each) => shown.includes(each) || each.day.date === move?.sitting.day,
  );
  const placeOf = (date: string) => shown.findIndex((column) => column.day.date === date);
  const opened = week.days.find(({ date }) => date === openedDay);

  return (
    <Dragging moving={moving} scale={scale} origin={origin}>
      <Pager dates={dates} first={first} count={DAYS_SHOWN} onDay={onDay} />
      <div className={classes("week-frame", choice.chosen && "has-chosen")}>
        <DayNames
          days={seven.map((column) => column.day)}
          deadlines={deadlines}
          choice={choice}
          selected={isNarrow ? day : undefined}
          onPress={isNarrow ? onDay : setOpenedDay}
        />
        <div className="week-grid">
          <div ref={origin} className="week-hours" style={{ height: scale.height }}>
            <Hours scale={scale} now={minute} />
            {minute !== undefined && <NowLine scale={scale} now={minute} />}
          </div>
          {drawn.map((column) => (
            <DayColumn
              key={column.day.date}
              column={column}
              place={placeOf(column.day.date)}
              deadlines={deadlines.filter(({ due }) => due === column.day.date)}
              {...{ scale, now, moving, choice }}
              onOpen={setOpenedSitting}
              onOpenDay={() => setOpenedDay(column.day.date)}
            />
          ))}
          {move && (
            <Landing move={move} moving={moving} scale={scale} place={placeOf(move.to.day)} />
          )}
        </div>
      </div>
      <Key isPreview={Boolean(outcome)} />
      {openedSitting && (
        <SittingDialog
          sitting={openedSitting}
          {...{ week, now }}
          onMove={(to) => moving.aim(openedSitting, to, "dropped")}
          onClose={() => setOpenedSitting(undefined)}
        />
      )}
      {opened && (
        <DayDialog
          day={opened}
          deadlines={deadlines}
          choice={choice}
          onClose={() => setOpenedDay(undefined)}
        />
      )}
    </Dragging>
  );
}

function watchWidth(onChange: () => void) {
  narrowScreen.addEventListener("change", onChange);
  return () => narrowScreen.removeEventListener("change", onChange);
}
