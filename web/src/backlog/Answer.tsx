// Answer an agent's question. The answer goes in the task's log, and makes it ready.

import { send } from "../api/changes";
import { api } from "../api/client";
import { Form, type Values } from "../design/Form";
import { toasts } from "../design/Toasts";
import { say } from "./words";

export function Answer({ id }: { id: string }) {
  async function answer({ text = "" }: Values) {
    const call = api.POST("/api/backlog/{id}/answer", { params: { path: { id } }, body: { text } });
    toasts.add({ title: (await send(call)).summary });
  }
  return (
    <Form inline submit={say.answer} onSubmit={answer}>
      <input
        name="text"
        aria-label={say.yourAnswer}
        placeholder={say.yourAnswer}
        autoComplete="off"
        required
      />
    </Form>
  );
}
