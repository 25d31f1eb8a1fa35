// The pages that replace the app when nobody is signed in, or someone other than expected.

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { OWNER, userFlag } from "../api";
import { Button, Field, Form, Notice, type Values } from "../design";
import { countAllWaiting } from "../inbox";
import { locale } from "../locale";
import { signOut } from "./session";
import { say } from "./words";

/** The page that says how to sign in, and how many captures wait in this browser. */
export function SignedOut({ linkWasSpent }: { linkWasSpent: boolean }) {
  const waiting = useQuery({ queryKey: ["waiting"], queryFn: countAllWaiting, gcTime: 0 }).data;
  return (
    <SignInPage title={say.signIn}>
      {linkWasSpent && <Notice tone="warning">{say.linkSpent}</Notice>}
      <HowToSignIn />
      {!!waiting && <Notice>{say.keptForLater(waiting)}</Notice>}
    </SignInPage>
  );
}

/**
 * The page after a used or expired link. It names who is still signed in, as that may not be
 * whoever followed the link.
 */
export function StillSignedIn() {
  const [, navigate] = useLocation();
  return (
    <SignInPage title={say.linkFailed}>
      <Notice tone="warning">{say.linkSpent}</Notice>
      <p>{say.stillSignedIn(nameOf(locale.user), locale.vault)}</p>
      <div className="actions">
        <Button onClick={signOut}>{say.signOut}</Button>
        <Button onClick={() => navigate("/", { replace: true })}>
          {say.continueAs(nameOf(locale.user))}
        </Button>
      </div>
    </SignInPage>
  );
}

/** The page that hides a tab's content after someone else has signed in to the browser. */
export function OtherPersonSignedIn() {
  return (
    <SignInPage title={say.someoneElse}>
      <p>{say.openedFor(nameOf(locale.user))}</p>
      <div className="actions">
        <Button tone="primary" onClick={() => location.assign("/")}>
          {say.openTheirs}
        </Button>
      </div>
    </SignInPage>
  );
}

function SignInPage({ title, children }: { title: string; children: ReactNode }) {
  return (
    <main className="signed-out stack">
      <img src="/icon.svg" alt="" width="48" height="48" />
      <h1>{title}</h1>
      {children}
    </main>
  );
}

function HowToSignIn() {
  // An app on a phone's home screen has no address bar to paste the link in.
  function follow({ link = "" }: Values) {
    const code = URL.canParse(link) && new URL(link).searchParams.get("code");
    if (!code) throw new Error(say.notALink);
    location.assign(`/login?${new URLSearchParams({ code })}`);
  }

  return (
    <>
      <p>
        {say.onThisMachine(nameOf(locale.user || OWNER))} <code>tenu open{userFlag()}</code>
      </p>
      <p>
        {say.forAPhone} <code>tenu pair{userFlag()}</code>
      </p>
      <p>
        {say.anyoneElse} <code>--user {say.name}</code>
      </p>
      <Form onSubmit={follow} submit={say.signIn}>
        <Field label={say.pasteLink} name="link" required wide />
      </Form>
    </>
  );
}

function nameOf(user: string) {
  return user === OWNER ? say.theOwner : user;
}
