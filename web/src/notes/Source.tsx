// Open a note at a line. Obsidian's links cannot name one, so the app shows it first.

import { lazy, Suspense } from "react";
import { navigate } from "wouter/use-browser-location";
import { isDocument, namePage, openDocument } from "../documents";
import { createStore } from "../store";
import type { Place } from "./NoteDialog";

const opened = createStore<Place | undefined>(undefined);
const NoteDialog = lazy(() => import("./NoteDialog"));

/** Name a note's line, or a document's page. */
export function nameSource({ path, line }: Place) {
  return isDocument(path) ? namePage(path, line) : `${path}:${line}`;
}

/** Show a note at a line, or a document at a page. `conversation:ID` opens that conversation. */
export function openSource(place: Place) {
  const conversation = place.path.match(/^conversation:(\w+)$/);
  if (conversation) navigate(`/chat/${conversation[1]}`);
  else if (isDocument(place.path)) openDocument({ path: place.path, page: place.line });
  else opened.set(place);
}

/** The dialog of the note that `openSource` was last given. The app draws it once. */
export function OpenedSource() {
  const place = opened.use();
  return (
    <Suspense>{place && <NoteDialog {...place} onClose={() => opened.set(undefined)} />}</Suspense>
  );
}
