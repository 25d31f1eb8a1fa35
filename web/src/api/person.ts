// Whose tab this is. All the tabs of a browser share one cookie, but each stays with one person.

import { locale } from "../locale/locale";
import { createStore } from "../store";
import type { Identity } from "./types";

export const OWNER = "owner";
export const IDENTITY_KEY = "identity";
const ARRIVED_COOKIE = "tenu-arrived";

/** It is `replaced` while the browser is signed in as someone else than this tab's person. */
export type Access = "open" | "signed out" | "replaced";
export const access = createStore<Access>("open");

/** The first release kept things under the user's name alone. */
export type Author = { user: string; person?: string };

/** Whether something that this browser stored belongs to the given person. */
export function belongsTo(author: Author, identity: Identity) {
  if (author.person) return author.person === identity.person;
  return author.user === identity.user && !identity.name_reused;
}

/** Return the person whom this browser last knew to be signed in. */
export function readIdentity(): Identity | undefined {
  return JSON.parse(localStorage.getItem(IDENTITY_KEY) ?? "null") ?? undefined;
}

/** Record who is signed in, for the other tabs and for the next start. */
export function keepIdentity(identity: Identity) {
  localStorage.setItem(IDENTITY_KEY, JSON.stringify(identity));
}

/** Delete the record of who is signed in. */
export function forgetIdentity() {
  localStorage.removeItem(IDENTITY_KEY);
}

/** Whether a copy of what the server said may be kept: a late answer can follow a sign-out. */
export function mayKeepCopies() {
  return !!locale.person && readIdentity()?.person === locale.person;
}

/** Return who followed a sign-in link since the app last opened. A second call returns nothing. */
export function takeArrival() {
  const person = document.cookie.match(`(?:^|; )${ARRIVED_COOKIE}=(\\w+)`)?.[1];
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store answers too late for a first paint.
  if (person) document.cookie = `${ARRIVED_COOKIE}=; max-age=0; path=/`;
  return person;
}

/** Return the option that `tenu open` and `tenu pair` need to sign this tab's person in. */
export function userFlag() {
  return locale.user && locale.user !== OWNER ? ` --user ${locale.user}` : "";
}
