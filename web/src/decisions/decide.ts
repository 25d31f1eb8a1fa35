// Approve or reject cards, and time how long that takes.

import { api, type Card, type Schema, send, showFailure, showReceipts } from "../api";
import { say } from "./words";

type Verdict = Schema["Choice"]["decision"];

let started: number | undefined;

/**
 * Start timing decisions, and return the function that stops. The server estimates the time of a
 * decision that was not timed.
 */
export function startStopwatch() {
  const ended = new AbortController();
  started = performance.now();
  document.addEventListener("visibilitychange", lap, ended);
  return () => {
    started = undefined;
    ended.abort();
  };
}

function lap() {
  if (started === undefined) return null;
  const seconds = (performance.now() - started) / 1000;
  started = performance.now();
  return Math.min(seconds, 86_400);
}

/** Approve or reject a card, with any corrections, and show the receipt. */
export async function decide({ id }: Card, decision: Verdict, corrections = {}) {
  const body = { decision, corrections, seconds: lap() };
  const made = await send(
    api.POST("/api/approvals/{id}/decide", { params: { path: { id } }, body }),
  );
  if (made.receipt) showReceipts([made.receipt]);
}

/** Approve or reject these cards. Their ids are sent, so a newer card is not decided unseen. */
export async function decideAll(cards: Card[], decision: Verdict) {
  const body = { decision, ids: cards.map((card) => card.id), seconds: lap() };
  const made = await send(api.POST("/api/approvals/decide-batch", { body }));
  const receipts = made.flatMap((each) => each.receipt ?? []);
  const causes = made.flatMap((each) => each.error ?? []);
  const done = decision === "approve" ? say.approved : say.rejected;
  if (receipts.length) showReceipts(receipts, done(receipts.length));
  if (causes.length) showFailure(`${say.failed(causes.length)} ${causes[0]}`);
}
