// Every capture is stored in this browser first, and leaves it once the server has it.

import * as idb from "idb-keyval";
import { showReceipts } from "../api/changes";
import { answer, api, Refusal } from "../api/client";
import { readAgain } from "../api/reads";
import type { Receipt } from "../api/types";
import { locale } from "../locale/locale";
import { createStore } from "../store";
import { say } from "./words";

export type Held = {
  /** The server keeps one item for a key, however often it is sent. */
  key: string;
  text: string;
  at: string;
  /** Someone else of the household may sign in on this browser before it is sent. */
  user: string;
  refusal?: string;
};

const PATIENCE_MS = 10_000;
const REFUSED_FOR_GOOD = [400, 409, 413, 422];
const stored = idb.createStore("outbox", "captures");
export const outbox = createStore<Held[]>([]);

/** It resolves once the text is safe, which does not wait for the network. */
export async function capture(text: string) {
  const held = { key: crypto.randomUUID(), text, at: new Date().toISOString(), user: locale.user };
  await idb.set(held.key, held, stored);
  outbox.set([...outbox.get(), held]);
  replay(held.key);
}

export async function loadOutbox() {
  const all = await idb.values<Held>(stored);
  const own = all.filter((held) => held.user === locale.user);
  outbox.set(own.sort((a, b) => a.at.localeCompare(b.at)));
}

export async function dismiss(key: string) {
  await idb.del(key, stored);
  await loadOutbox();
}

/** Send what waits, oldest first. `fresh` is the key of a capture that was made this instant. */
export function replay(fresh?: string) {
  return navigator.locks.request("outbox", async () => {
    await loadOutbox();
    const receipts: Receipt[] = [];
    const waiting = outbox.get().filter((held) => !held.refusal);
    if (!waiting.length || !(await isSameUser())) return;
    for (const held of waiting) {
      try {
        receipts.push(await deliver(held, held.key === fresh));
        await idb.del(held.key, stored);
      } catch (error) {
        if (!(error instanceof Refusal && REFUSED_FOR_GOOD.includes(error.status))) break;
        await idb.set(held.key, { ...held, refusal: error.message }, stored);
      }
    }
    await loadOutbox();
    if (!receipts.length) return;
    showReceipts(receipts, receipts.length > 1 ? say.sent(receipts.length) : undefined);
    readAgain();
  });
}

/** The app opens as the last person it knew, and the cookie may by now be someone else's. */
async function isSameUser() {
  const asked = api.GET("/api/workspace", { signal: AbortSignal.timeout(PATIENCE_MS) });
  return (await answer(asked).catch(() => null))?.user === locale.user;
}

async function deliver({ key, text, at }: Held, fresh: boolean) {
  // For what is sent at once, the server's clock is the better one.
  const body = { key, text, captured_at: fresh ? null : at };
  const signal = AbortSignal.timeout(PATIENCE_MS);
  return (await answer(api.POST("/api/inbox", { body, signal }))).receipt;
}
