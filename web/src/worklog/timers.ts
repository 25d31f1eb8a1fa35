// Read the timers, and start or stop one. They come with Today, which every screen has.

import { api, change, type Schema, useTodayPart } from "../api";

export type Timer = Schema["Timer"];

export const ofTask = (id: string) => ({ params: { path: { id } } });

/** Return the running timer and the open questions, once they are read. */
export const useTimers = () => useTodayPart((today) => today.timers);

/** Start a task's timer, which stops any other. */
export const startTimer = (id: string) => change(api.POST("/api/tasks/{id}/timer", ofTask(id)));

/** Stop the timer that was shown, with the length that it ran or with `minutes`. */
export function stopTimer(timer: Timer, minutes?: number) {
  return change(api.POST("/api/timer/stop", { body: { timer: timer.id, minutes } }));
}
