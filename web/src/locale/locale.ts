// The workspace's language and zone. The app is drawn anew when either changes.

import type { Identity } from "../api/types";

/** Whose tab this is, with their language and time zone. It is filled in on signing in. */
export const locale: Identity = {
  user: "",
  vault: "",
  lang: globalThis.navigator?.language.startsWith("fr") ? "fr" : "en",
  tz: "UTC",
  person: "",
  name_reused: false,
};

type Wording = string | ((...values: never[]) => string);
type Said<T> = T extends string ? string : T;

/**
 * Make a table of words from pairs of English and French. Reading an entry gives it in the
 * workspace's language.
 */
export function words<const T extends Record<string, readonly [Wording, Wording]>>(pairs: T) {
  const said = {};
  for (const [key, [en, fr]] of Object.entries(pairs)) {
    const french = typeof fr === "string" ? withFrenchSpaces(fr) : fr;
    const get = () => (locale.lang === "fr" ? french : en);
    Object.defineProperty(said, key, { get, enumerable: true });
  }
  return said as { readonly [K in keyof T]: Said<T[K][0]> };
}

/** Make the spaces that French sets around some marks unbreakable. */
export function withFrenchSpaces(text: string) {
  return text.replace(/ (?=[?:;»%])|(?<=«) /g, "\u00a0");
}

/** Write a number with its noun: "1 task", "10,000 tasks". French takes the singular for zero. */
export function count(n: number, one: string, many = `${one}s`) {
  return `${formatNumber(n)} ${new Intl.PluralRules(locale.lang).select(n) === "one" ? one : many}`;
}

/** Write a number in the workspace's language: "10,000" or "10 000". */
export function formatNumber(n: number) {
  return n.toLocaleString(locale.lang);
}
