// What is being typed, kept from one key to the next, and what another app has shared.

import { locale } from "../locale";
import { createStore } from "../store";

/** Whether the capture dialog is open. */
export const capturing = createStore(false);
/** Open the capture dialog. */
export const openCapture = () => capturing.set(true);

/** Until the server has said who this is, a draft goes by the user's name, or by none. */
const ownKey = () => `draft ${locale.person || locale.user}`;

/** Return this person's unfinished capture, or an empty text. */
export const readDraft = () => localStorage.getItem(ownKey()) ?? "";

/** Store this person's unfinished capture. An empty text deletes it. */
export function keepDraft(text: string) {
  if (text) localStorage.setItem(ownKey(), text);
  else localStorage.removeItem(ownKey());
}

function takeDraft(key: string) {
  const text = localStorage.getItem(key);
  if (text === null || key === ownKey()) return;
  keepDraft([readDraft(), text].filter(Boolean).join("\n\n"));
  localStorage.removeItem(key);
}

/** The first release kept one draft for the whole browser: it goes to whoever was there last. */
export const takeCommonDraft = () => takeDraft("draft");

/** Take what was kept under this person's name, and what was shared while nobody was signed in. */
export function takeUnownedDrafts() {
  if (!locale.name_reused) takeDraft(`draft ${locale.user}`);
  takeDraft("draft ");
}

/** Join the title, text and address that another app shared, leaving out what is repeated. */
export function sharedText(search: URLSearchParams) {
  const parts = [...new Set(["title", "text", "url"].map((name) => search.get(name)?.trim()))];
  const repeated = (part: string) => parts.some((other) => other !== part && other?.includes(part));
  return parts.filter((part) => part && !repeated(part)).join("\n");
}

/**
 * If another app opened this one to share something, add that to the draft and open the dialog. In
 * the draft, it outlasts a reload or having to sign in.
 */
export function takeShare() {
  if (location.pathname !== "/share") return;
  const [draft, shared] = [readDraft(), sharedText(new URLSearchParams(location.search))];
  if (!draft.includes(shared)) keepDraft(draft ? `${draft}\n\n${shared}` : shared);
  history.replaceState(null, "", "/");
  openCapture();
}
