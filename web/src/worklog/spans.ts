// The spans of days that the timesheet shows, and the bars that its chart has for one.

import { addDays, mondayOf } from "../locale";

export type Period = "week" | "month" | "year";
export type Span = { first: string; last: string };
export type Unit = "day" | "month" | "year";

const MOST_DAYS_DRAWN = 62;
const MOST_MONTHS_DRAWN = 36;

/** Return the earlier of two days. */
export function earlier(day: string, other: string) {
  return day.localeCompare(other) < 0 ? day : other;
}

/** Return the week, the month or the year that holds a day. */
export function spanAround(day: string, period: Period): Span {
  if (period === "week") return { first: mondayOf(day), last: addDays(mondayOf(day), 6) };
  const year = day.slice(0, 4);
  if (period === "year") return { first: `${year}-01-01`, last: `${year}-12-31` };
  const first = `${day.slice(0, 7)}-01`;
  return { first, last: addDays(`${addDays(first, 31).slice(0, 7)}-01`, -1) };
}

/** Return what one bar stands for, so that the bars of a span stay few enough to tell apart. */
export function unitOf({ first, last }: Span): Unit {
  const days = (Date.parse(last) - Date.parse(first)) / 86_400_000 + 1;
  if (days <= MOST_DAYS_DRAWN) return "day";
  return days <= MOST_MONTHS_DRAWN * 31 ? "month" : "year";
}

/** Cut a span into its days, months or years. */
export function cutSpan(span: Span, unit: Unit) {
  const pieces: Span[] = [];
  let first = span.first;
  while (first <= span.last) {
    const end = unit === "day" ? first : spanAround(first, unit).last;
    pieces.push({ first, last: earlier(end, span.last) });
    first = addDays(end, 1);
  }
  return pieces;
}
