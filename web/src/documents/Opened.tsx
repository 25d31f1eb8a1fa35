// Open a document at a page.

import { lazy, Suspense } from "react";
import { createStore } from "../store";
import type { Place } from "./DocumentDialog";

const opened = createStore<Place | undefined>(undefined);
const DocumentDialog = lazy(() => import("./DocumentDialog"));

/** Whether a path names a PDF, Word or plain text file. */
export const isDocument = (path: string) => /\.(pdf|docx|txt)$/i.test(path);

/** Name a page as people write it, in English as in French. */
export const namePage = (path: string, page: number) => `${path}, p. ${page}`;

/** Show a page of a document. */
export function openDocument(place: Place) {
  opened.set(place);
}

/** The dialog of the page that `openDocument` was last given. The app draws it once. */
export function OpenedDocument() {
  const place = opened.use();
  const turn = (page: number) => place && opened.set({ ...place, page });
  return (
    <Suspense>
      {place && <DocumentDialog {...place} onTurn={turn} onClose={() => opened.set(undefined)} />}
    </Suspense>
  );
}
