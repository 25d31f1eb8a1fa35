// An event as a form holds it, and the changes to Tenu's own calendar.

import { change } from "../api/changes";
import { api } from "../api/client";
import type { Event, Schema } from "../api/types";
import { addDays, wall } from "../locale/time";

/** With no start, it lasts all day. With no event, it is a new one. */
export type Draft = { day: string; last_day?: string; start?: string; end?: string; event?: Event };

export function draftOf(event: Event): Draft {
  if (event.all_day) return { event, day: event.start, last_day: addDays(event.end, -1) };
  const [start, end] = [wall(event.start), wall(event.end)];
  return { event, day: start.day, start: start.time, last_day: end.day, end: end.time };
}

export const addEvent = (body: Schema["AddEvent"]) =>
  change(api.POST("/api/calendar/events", { body }));

export function editEvent(event: Event, series: boolean, changes: Schema["EditEventBody"]) {
  const body = { ...changes, ...which(event, series) };
  return change(
    api.PATCH("/api/calendar/events/{id}", { params: { path: { id: event.id ?? "" } }, body }),
  );
}

export function deleteEvent(event: Event, series: boolean) {
  const params = { path: { id: event.id ?? "" }, query: which(event, series) };
  return change(api.DELETE("/api/calendar/events/{id}", { params }));
}

function which(event: Event, series: boolean) {
  return series || !event.repeats ? { series } : { on: draftOf(event).day };
}
