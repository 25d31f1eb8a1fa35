// Every capture is stored in this browser first, and leaves it once the server has it.

import * as idb from "idb-keyval";
import {
  type Author,
  api,
  belongsTo,
  bodyOf,
  OWNER,
  type Receipt,
  Refusal,
  readAgain,
  showReceipts,
} from "../api";
import { locale } from "../locale";
import { createStore } from "../store";
import { say } from "./words";

/** Someone else of the household may sign in on this browser before it is sent. */
export type UnsentCapture = Author & {
  /** The server keeps one item for a key, however often it is sent. */
  key: string;
  text: string;
  at: string;
  /** The name of the vault that it was made for. */
  vault?: string;
  refusal?: string;
};

const PATIENCE_MS = 10_000;
const REFUSED_FOR_GOOD = [400, 409, 413, 422];
const stored = idb.createStore("outbox", "captures");
/** This person's captures that the server does not have yet, oldest first. */
export const outbox = createStore<UnsentCapture[]>([]);
/** What the owner captured for another vault at this address, or for this one before it moved. */
export const otherVaultOutbox = createStore<UnsentCapture[]>([]);

/** Store a capture in this browser and start sending it. It does not wait for the network. */
export async function capture(text: string) {
  const { user, person, vault } = locale;
  const at = new Date().toISOString();
  const held: UnsentCapture = { key: crypto.randomUUID(), text, at, user, person, vault };
  await idb.set(held.key, held, stored);
  outbox.set([...outbox.get(), held]);
  sendOutbox(held.key);
}

/** Count the unsent captures in this browser, whoever made them. */
export const countAllWaiting = async () => (await idb.keys(stored)).length;

async function loadOutbox() {
  const all = await idb.values<UnsentCapture>(stored);
  const own = all.filter((held) => belongsTo(held, locale));
  outbox.set(own.sort((a, b) => a.at.localeCompare(b.at)));
  const owners = all.filter((held) => held.user === OWNER && !own.includes(held));
  otherVaultOutbox.set(locale.user === OWNER ? owners : []);
}

/** Send to this vault the captures that were made for another. */
export async function sendHere(captures: UnsentCapture[]) {
  const { person, vault } = locale;
  for (const held of captures) await idb.set(held.key, { ...held, person, vault }, stored);
  await sendOutbox();
}

/** Delete an unsent capture from this browser. */
export async function dismiss(key: string) {
  await idb.del(key, stored);
  await loadOutbox();
}

/** Send what waits, oldest first. `fresh` is the key of a capture that was made this instant. */
export function sendOutbox(fresh?: string) {
  return navigator.locks.request("outbox", async () => {
    await loadOutbox();
    const receipts: Receipt[] = [];
    const waiting = outbox.get().filter((held) => !held.refusal);
    // With no person to name, a request would go to whoever the cookie is for.
    if (!waiting.length || !locale.person) return;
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

async function deliver({ key, text, at }: UnsentCapture, fresh: boolean) {
  // For what is sent at once, the server's clock is the better one.
  const body = { key, text, captured_at: fresh ? null : at };
  const signal = AbortSignal.timeout(PATIENCE_MS);
  return (await bodyOf(api.POST("/api/inbox", { body, signal }))).receipt;
}
