// Answer an agent's question. The answer goes in the task's log, and makes it ready.

import { useState } from "react";
import { api, send } from "../api";
import { BareField, Button, Conflict, Form, toasts, useDraft, type Values } from "../design";
import { say } from "./words";

/**
 * The form that answers an agent's question. If the question changes after the person has entered
 * the field, it shows both and asks before using the answer for the new one.
 */
export function AnswerForm({ id, question }: { id: string; question: string }) {
  const name = `answer ${id}`;
  const draft = useDraft(name);
  const [entered, setEntered] = useState<string>();
  const answered = draft.about ?? entered ?? question;

  async function answer({ text = "" }: Values) {
    const body = { text, question: answered };
    const call = api.POST("/api/backlog/{id}/answer", { params: { path: { id } }, body });
    toasts.add({ title: (await send(call)).summary });
    setEntered(undefined);
  }

  function answerTheNewOne() {
    draft.redirect(question);
    setEntered(undefined);
  }

  return (
    <Form inline draft={name} about={answered} submit={say.answer} onSubmit={answer}>
      <BareField
        name="text"
        label={say.yourAnswer}
        placeholder={say.yourAnswer}
        onFocus={() => setEntered(question)}
        required
      />
      {answered !== question && (
        <Conflict title={say.replaced} texts={{ [say.youRead]: answered, [say.nowAsks]: question }}>
          <Button onClick={answerTheNewOne}>{say.useForNew}</Button>
        </Conflict>
      )}
    </Form>
  );
}
