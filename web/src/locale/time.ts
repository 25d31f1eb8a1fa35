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

export function spellDay(day: string, options: Intl.DateTimeFormatOptions) {
  const parts = format(new Date(day), "UTC", options);
  return parts.map((part) => part.value.replace(",", "")).join("");
}

export function longDay(day: string) {
  const text = spellDay(day, { weekday: "long", day: "numeric", month: "long" });
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The year is named only if it is not that of `today`. */
export function shortDay(day: string, today = day) {
  const year = day.slice(0, 4) === today.slice(0, 4) ? undefined : "numeric";
  return spellDay(day, {
    weekday: year ? undefined : "short",
    day: "numeric",
    month: "short",
    year,
  });
}

export function nearDay(day: string, today: string) {
  const near = [common.yesterday, common.today, common.tomorrow];
  return near[(Date.parse(day) - Date.parse(today)) / DAY_MS + 1] ?? shortDay(day, today);
}

export function addDays(day: string, days: number) {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

export function mondayOf(day: string) {
  return addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
}

/** The day and the time that a clock in the workspace's zone shows at this instant. */
export function wall(instant: string) {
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

export function moment(instant: string, today?: string) {
  const { day, time } = wall(instant);
  return day === today ? time : `${shortDay(day, today)}, ${time}`;
}

/** Minutes from the start of `day` to the instant, as the wall clock counts them. */
export function minuteOf(instant: string, day: string) {
  const shown = wall(instant);
  return (Date.parse(`${shown.day}T${shown.time}Z`) - Date.parse(day)) / 60_000;
}

export function clock(minute: number) {
  return new Date(minute * 60_000).toISOString().slice(11, 16);
}

export function duration(minutes: number) {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return hours ? `${hours}h${rest ? String(rest).padStart(2, "0") : ""}` : `${rest} min`;
}

export function shortDuration(seconds: number) {
  const whole = Math.round(seconds);
  return whole < 60 ? `${whole} s` : `${Math.floor(whole / 60)} min ${whole % 60} s`;
}
