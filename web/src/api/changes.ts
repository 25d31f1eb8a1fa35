// Make a change, and confirm it by its receipt.

import { timeToRead, toasts } from "../design/Toasts";
import { common } from "../locale/common";
import { api, bodyOf, type Call, messageOf } from "./client";
import { readAgain } from "./reads";
import type { Receipt } from "./types";

/**
 * Send a change and return the answer, once the screen shows its result. The screen is read again
 * after a refusal too, as it may have been out of date.
 */
export async function send<T>(call: Call<T>) {
  try {
    return await bodyOf(call);
  } finally {
    await readAgain();
  }
}

/** Send a change, and show its receipt in a toast. */
export async function change(call: Call<Receipt>) {
  showReceipts([await send(call)]);
}

/**
 * Whether a receipt can be undone: its action allows it, it still stands, and it is no undo itself.
 */
export function canUndo({ undoable, undone_by, details }: Receipt) {
  return undoable && !undone_by && !details.undoes;
}

/** Show one toast for these receipts, with a button that undoes those that can be undone. */
export function showReceipts(receipts: Receipt[], title = receipts[0]?.summary) {
  const undoable = receipts.filter(canUndo);
  const onClick = () => {
    toasts.close(id);
    undo(undoable).catch(showFailure);
  };
  const actionProps = undoable.length ? { children: common.undo, onClick } : undefined;
  const id = toasts.add({ title, actionProps, timeout: timeToRead(title) });
}

/**
 * Undo these receipts, the latest first, and say what was undone. It stops at the first failure.
 */
export async function undo(receipts: Receipt[]) {
  const undone: Receipt[] = [];
  try {
    for (const { id } of receipts.toReversed()) {
      undone.push(await bodyOf(api.POST("/api/undo", { body: { receipt: id } })));
    }
  } finally {
    await readAgain();
    if (undone.length) toasts.add({ title: undone.map((each) => each.summary).join(" ") });
  }
}

/** Show an error's message in a toast. */
export function showFailure(error: unknown) {
  toasts.add({ title: messageOf(error), type: "failure", timeout: 15_000 });
}
