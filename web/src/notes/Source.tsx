// Open a note at a line. Obsidian's links cannot name one, so the app shows it first.

import { lazy, Suspense } from "react";
import { navigate } from "wouter/use-browser-location";
import { createStore } from "../store";
import type { Place } from "./NoteDialog";

const opened = createStore<Place | undefined>(undefined);
const NoteDialog = lazy(() => import("./NoteDialog"));

/** Show a note at a line. A path such as `conversation:ID` opens that conversation instead. */
export function openSource(place: Place) {
  const conversation = place.path.match(/^conversation:(\w+)$/);
  if (conversation) navigate(`/chat/${conversation[1]}`);
  else opened.set(place);
}

/** The dialog of the note that `openSource` was last given. The app draws it once. */
export function OpenedSource() {
  const place = opened.use();
  return (
    <Suspense>{place && <NoteDialog {...place} onClose={() => opened.set(undefined)} />}</Suspense>
  );
}
