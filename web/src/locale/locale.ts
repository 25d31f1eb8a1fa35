// The workspace's language and zone. The app is drawn anew when either changes.

import type { Identity } from "../api/types";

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

/** Each entry is English, then French. Reading one gives it in the workspace's language. */
export function words<const T extends Record<string, readonly [Wording, Wording]>>(pairs: T) {
  const said = {};
  for (const [key, [en, fr]] of Object.entries(pairs)) {
    const french = typeof fr === "string" ? unbroken(fr) : fr;
    const get = () => (locale.lang === "fr" ? french : en);
    Object.defineProperty(said, key, { get, enumerable: true });
  }
  return said as { readonly [K in keyof T]: Said<T[K][0]> };
}

/** French sets a space before some marks, where a line must not break. */
export function unbroken(text: string) {
  return text.replace(/ (?=[?:;»])|(?<=«) /g, "\u00a0");
}

/** "1 task", "10,000 tasks". French also takes the singular for zero. */
export function count(n: number, one: string, many = `${one}s`) {
  return `${figure(n)} ${new Intl.PluralRules(locale.lang).select(n) === "one" ? one : many}`;
}

export function figure(n: number) {
  return n.toLocaleString(locale.lang);
}
