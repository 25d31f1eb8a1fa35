// What is being typed, kept from one key to the next, and what another app has shared.

import { createStore } from "../store";

export const capturing = createStore(false);
export const openCapture = () => capturing.set(true);

export const readDraft = () => localStorage.getItem("draft") ?? "";
export const keepDraft = (text: string) => localStorage.setItem("draft", text);

/** Apps often give the address in the text too, or the title twice. */
export function sharedText(search: URLSearchParams) {
  const parts = [...new Set(["title", "text", "url"].map((name) => search.get(name)?.trim()))];
  const repeated = (part: string) => parts.some((other) => other !== part && other?.includes(part));
  return parts.filter((part) => part && !repeated(part)).join("\n");
}

/** It goes to the draft at once, so that it outlasts a reload, or having to sign in. */
export function takeShare() {
  if (location.pathname !== "/share") return;
  const [draft, shared] = [readDraft(), sharedText(new URLSearchParams(location.search))];
  if (!draft.includes(shared)) keepDraft(draft ? `${draft}\n\n${shared}` : shared);
  history.replaceState(null, "", "/");
  openCapture();
}
