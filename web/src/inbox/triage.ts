// Turn captures into cards.

import { api, send } from "../api";
import { toasts } from "../design";
import { say } from "./words";

/** Turn a capture into cards, and say how many were made. With no id, triage the whole inbox. */
export async function triage(id?: string) {
  const cards = await send(
    id
      ? api.POST("/api/inbox/{id}/triage", { params: { path: { id } } })
      : api.POST("/api/inbox/triage"),
  );
  toasts.add({ title: say.triaged(cards.length) });
}
