// How to sign in. What this browser kept of the workspace is forgotten, but not its captures.

import { useEffect } from "react";
import { useSearchParams } from "wouter";
import { forgetCopy } from "../api/today";
import { loadOutbox, outbox } from "../capture/outbox";
import { Field, Form, type Values } from "../design/Form";
import { Notice } from "../design/Notice";
import { say } from "./words";

export function SignedOut() {
  const [search] = useSearchParams();
  const waiting = outbox.use().length;
  useEffect(() => {
    forgetCopy();
    loadOutbox();
  }, []);

  // An app on a phone's home screen has no address bar to paste the link in.
  function follow({ link = "" }: Values) {
    const code = URL.canParse(link) && new URL(link).searchParams.get("code");
    if (!code) throw new Error(say.notALink);
    location.assign(`/login?${new URLSearchParams({ code })}`);
  }

  return (
    <main className="signed-out stack">
      <img src="/icon.svg" alt="" width="48" height="48" />
      <h1>{say.signIn}</h1>
      {search.has("link") && <Notice tone="warning">{say.linkSpent}</Notice>}
      <p>
        {say.onThisMachine} <code>tenu open</code>
      </p>
      <p>
        {say.forAPhone} <code>tenu pair</code>
      </p>
      <Form onSubmit={follow} submit={say.signIn}>
        <Field label={say.pasteLink} name="link" required wide />
      </Form>
      {waiting > 0 && <Notice>{say.keptForLater(waiting)}</Notice>}
    </main>
  );
}
