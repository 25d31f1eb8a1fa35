// Turn captures into cards.

import { api, send } from "../api";
import { toasts } from "../design";
import { say } from "./words";

/** With no id, the whole inbox. */
export async function triage(id?: string) {
  const cards = await send(
    id
      ? api.POST("/api/inbox/{id}/triage", { params: { path: { id } } })
      : api.POST("/api/inbox/triage"),
  );
  toasts.add({ title: say.triaged(cards.length) });
}
