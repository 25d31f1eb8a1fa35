// Today is read once for every screen: it has the date, and the count of decisions.

import { useQuery } from "@tanstack/react-query";
import { del, get, set } from "idb-keyval";
import { locale } from "../locale/locale";
import { wallClock } from "../locale/time";
import { api, bodyOf } from "./client";
import { type Author, belongsTo, mayKeepCopies } from "./person";
import type { Today } from "./types";

const COPY = "today";
type Copy = Author & { today: Today };

/** Read all that the Today screen shows, and again as each minute begins: blocks end then. */
export function useToday() {
  return useQuery({
    queryKey: ["today"],
    queryFn: readToday,
    refetchInterval: ({ state }) => untilNextMinute(state.error ? undefined : state.data?.now),
  });
}

/** The minute is the server's, as the browser's clock may differ from it. */
function untilNextMinute(now: string | undefined) {
  const seconds = now ? new Date(now).getUTCSeconds() : 0;
  return (60 - seconds) * 1000;
}

/** Return today's date: the server's, or until it answers, that of the workspace's time zone. */
export function useDate() {
  const today = useQuery({ queryKey: ["today"], queryFn: readToday, select: (each) => each.date });
  return today.data ?? wallClock(new Date().toISOString()).day;
}

/** Return a part of Today, once it is read. Its caller is drawn again only if that part changes. */
export function useTodayPart<T>(select: (today: Today) => T) {
  // Trying a failed read again would hide the offline copy, of which the caller may be a part.
  const mounting = { refetchOnMount: false, retryOnMount: false };
  return useQuery({ queryKey: ["today"], queryFn: readToday, select, ...mounting }).data;
}

/** Read the last Today that this browser stored, for when the server is out of reach. */
export function useOfflineCopy(enabled: boolean) {
  const queryFn = async () => {
    const copy = await get<Copy>(COPY);
    return copy && belongsTo(copy, locale) ? copy.today : null;
  };
  return useQuery({ queryKey: ["copy"], queryFn, enabled });
}

/** Delete the stored copy of Today. */
export const forgetOfflineCopy = () => del(COPY);

async function readToday() {
  const today = await bodyOf(api.GET("/api/today"));
  const copy: Copy = { user: locale.user, person: locale.person, today };
  // A browser that keeps nothing can still show what it has just read.
  if (mayKeepCopies()) set(COPY, copy).catch(() => {});
  return today;
}
