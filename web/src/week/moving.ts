// Moving a sitting: it is aimed at a new place, its consequences are shown, and it is accepted.

import { useQuery } from "@tanstack/react-query";
import { type KeyboardEvent, useEffect, useRef, useState } from "react";
import { api, bodyOf, change, showFailure } from "../api";
import { useAction } from "../design";
import { addDays, clockTime } from "../locale";
import { DAY_MINUTES, type Placed, SNAP_MINUTES } from "../plan";

/** A minute in the column of a day. In that day's night, it is past 24:00. */
export type Spot = { day: string; minute: number };
export type Sitting = Placed & { day: string };
export type Move = {
  sitting: Sitting;
  to: Spot;
  /** Only once it is `dropped` is the server asked what would follow. */
  stage: "dragged" | "steered" | "dropped";
};
export type Moving = ReturnType<typeof useMoving>;

/** The night of a day goes on until 06:00. */
export const LAST_MINUTE = DAY_MINUTES + 6 * 60;
const ARROWS: Record<string, { days: number; minutes: number }> = {
  ArrowLeft: { days: -1, minutes: 0 },
  ArrowRight: { days: 1, minutes: 0 },
  ArrowUp: { days: 0, minutes: -SNAP_MINUTES },
  ArrowDown: { days: 0, minutes: SNAP_MINUTES },
};

/** Return where a sitting is now. */
export const spotOf = ({ day, start }: Sitting): Spot => ({ day, minute: start });

/** Return the minutes that a sitting would take once moved. */
export function spanOf({ sitting, to }: Move) {
  return { start: to.minute, end: to.minute + sitting.end - sitting.start };
}

/** Return the date and time of the calendar at which a spot is. */
export function dateAndTime({ day, minute }: Spot) {
  return { date: addDays(day, Math.floor(minute / DAY_MINUTES)), time: clockTime(minute) };
}

/** Name a task's sitting at a spot, the same whichever day's column holds it. */
export function sittingKey(taskId: string | null, spot: Spot) {
  const { date, time } = dateAndTime(spot);
  return `${taskId} ${date} ${time}`;
}

/** Hold the move under way. `days` are those it may go to, and `showDay` brings one into view. */
export function useMoving(days: string[], showDay: (day: string) => void) {
  const [move, setMove] = useState<Move>();
  const [accepting, run] = useAction(showFailure);
  const focusSitting = useSittingFocus();
  const asked = move?.stage === "dropped" ? requestFor(move) : undefined;
  const preview = useQuery({
    queryKey: ["week", "preview", asked],
    queryFn: () => asked && bodyOf(api.GET("/api/week/preview", { params: { query: asked } })),
    // Once accepted, the sitting is no longer where this request says that it is.
    enabled: Boolean(asked) && !accepting,
    gcTime: 0,
  });
  const outcome = asked && !preview.error ? preview.data : undefined;

  function aim(sitting: Sitting, to: Spot, stage: Move["stage"]) {
    if (accepting) return;
    const isBack = to.day === sitting.day && to.minute === sitting.start;
    if (stage === "dropped" && isBack) return end(sitting, to);
    setMove({ sitting, to, stage });
    showDay(to.day);
  }

  function end(sitting: Sitting, at: Spot) {
    setMove(undefined);
    showDay(at.day);
    focusSitting(sittingKey(sitting.block.task_id, at));
  }

  function cancel() {
    if (move && !accepting) end(move.sitting, spotOf(move.sitting));
  }

  function accept() {
    if (!move || !asked || !outcome) return;
    return run(async () => {
      await change(api.POST("/api/week/move", { body: asked }));
      end(move.sitting, move.to);
    });
  }

  /** Move a sitting by one step if the key is an arrow. It goes on from where it is aimed. */
  function steer(event: KeyboardEvent, sitting: Sitting) {
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const from = move?.sitting.id === sitting.id ? move.to : spotOf(sitting);
    const day = days[days.indexOf(from.day) + arrow.days] ?? from.day;
    aim(sitting, { day, minute: stepFrom(from.minute, arrow.minutes) }, "steered");
  }

  return { move, outcome, refusal: asked && preview.error, accepting, aim, steer, accept, cancel };
}

/** From a time between two steps, such as 10:05, the first step is to the nearer in that way. */
function stepFrom(minute: number, by: number) {
  if (!by) return minute;
  const round = by > 0 ? Math.floor : Math.ceil;
  const next = round(minute / SNAP_MINUTES) * SNAP_MINUTES + by;
  return Math.min(Math.max(next, 0), LAST_MINUTE);
}

function requestFor({ sitting, to }: Move) {
  const { date, time } = dateAndTime(to);
  const task_id = sitting.block.task_id ?? "";
  return { task_id, date: sitting.day, start: clockTime(sitting.start), to: date, at: time };
}

/** Return a function that gives the focus to a sitting, as soon as the grid has drawn it. */
function useSittingFocus() {
  const wanted = useRef<string>(undefined);
  useEffect(() => {
    if (!wanted.current) return;
    const found = document.querySelector<HTMLElement>(
      `[data-sitting="${CSS.escape(wanted.current)}"]`,
    );
    if (!found) return;
    found.focus({ preventScroll: true });
    wanted.current = undefined;
  });
  return (key: string) => {
    wanted.current = key;
  };
}
