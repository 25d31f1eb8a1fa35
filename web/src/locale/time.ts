// Days are ISO dates, and instants are ISO times with an offset. The browser's zone is never used.

import { common } from "./common";
import { locale } from "./locale";

const DAY_MS = 86_400_000;
const formats = new Map<string, Intl.DateTimeFormat>();

/** Making a format is slow enough to show in a long list. */
function format(at: Date, timeZone: string, options: Intl.DateTimeFormatOptions) {
  const tag = locale.lang === "fr" ? "fr" : "en-GB";
  const key = JSON.stringify([tag, timeZone, options]);
  const known = formats.get(key) ?? new Intl.DateTimeFormat(tag, { ...options, timeZone });
  formats.set(key, known);
  return known.formatToParts(at);
}

/** Write the parts of a day that `options` asks for, in the workspace's language. */
export function formatDay(day: string, options: Intl.DateTimeFormatOptions) {
  const parts = format(new Date(day), "UTC", options);
  return parts.map((part) => part.value.replace(",", "")).join("");
}

/** Write a day in full: "Friday 9 October". */
export function longDay(day: string) {
  const text = formatDay(day, { weekday: "long", day: "numeric", month: "long" });
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Write a day briefly: "Fri 9 Oct", or "9 Oct 2025" if its year is not that of `today`. */
export function shortDay(day: string, today = day) {
  const year = day.slice(0, 4) === today.slice(0, 4) ? undefined : "numeric";
  return formatDay(day, {
    weekday: year ? undefined : "short",
    day: "numeric",
    month: "short",
    year,
  });
}

/** Write "Yesterday", "Today" or "Tomorrow", and any other day briefly. */
export function nearDay(day: string, today: string) {
  const near = [common.yesterday, common.today, common.tomorrow];
  const daysAhead = (Date.parse(day) - Date.parse(today)) / DAY_MS;
  return near[daysAhead + 1] ?? shortDay(day, today);
}

/** Return the day that is `days` later, or earlier if that is negative. */
export function addDays(day: string, days: number) {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

/** Return the Monday of a day's week. */
export function mondayOf(day: string) {
  const daysSinceMonday = (new Date(day).getUTCDay() + 6) % 7;
  return addDays(day, -daysSinceMonday);
}

/** Return the day and time that a clock in the workspace's time zone shows at this instant. */
export function wallClock(instant: string) {
  const parts = format(new Date(instant), locale.tz, {
    year: "numeric",
    month: "2-digit",
    day: "2-digit",
    hour: "2-digit",
    minute: "2-digit",
    hourCycle: "h23",
  });
  const { year, month, day, hour, minute } = Object.fromEntries(
    parts.map((part) => [part.type, part.value]),
  );
  return { day: `${year}-${month}-${day}`, time: `${hour}:${minute}` };
}

/** Write an instant: "Fri 9 Oct, 14:30", or only "14:30" if it falls on `today`. */
export function formatInstant(instant: string, today?: string) {
  const { day, time } = wallClock(instant);
  return day === today ? time : `${shortDay(day, today)}, ${time}`;
}

/** Count the minutes from the start of `day` to the instant, by the wall clock. */
export function minuteOf(instant: string, day: string) {
  const shown = wallClock(instant);
  return (Date.parse(`${shown.day}T${shown.time}Z`) - Date.parse(day)) / 60_000;
}

/** Write a minute of the day as a time: 870 is "14:30". */
export function clockTime(minute: number) {
  return new Date(minute * 60_000).toISOString().slice(11, 16);
}

/** Write a number of minutes: "45 min", "2h" or "1h05". */
export function duration(minutes: number) {
  const hours = Math.floor(minutes / 60);
  const rest = minutes % 60;
  if (!hours) return `${rest} min`;
  if (!rest) return `${hours}h`;
  return `${hours}h${String(rest).padStart(2, "0")}`;
}

/** Write a number of seconds: "40 s" or "2 min 5 s". */
export function shortDuration(seconds: number) {
  const whole = Math.round(seconds);
  return whole < 60 ? `${whole} s` : `${Math.floor(whole / 60)} min ${whole % 60} s`;
}
