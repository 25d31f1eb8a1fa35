// Make a change, and confirm it by its receipt.

import { toasts } from "../design/Toasts";
import { common } from "../locale/common";
import { answer, api, type Call, causeOf } from "./client";
import { readAgain } from "./reads";
import type { Receipt } from "./types";

/** It resolves once the screen shows the result. A refusal may mean that the screen was stale. */
export async function send<T>(call: Call<T>) {
  try {
    return await answer(call);
  } finally {
    await readAgain();
  }
}

export async function change(call: Call<Receipt>) {
  showReceipts([await send(call)]);
}

export function canUndo({ undoable, undone_by, details }: Receipt) {
  return undoable && !undone_by && !details.undoes;
}

export function showReceipts(receipts: Receipt[], title = receipts[0]?.summary) {
  const undoable = receipts.filter(canUndo);
  const onClick = () => {
    toasts.close(id);
    undo(undoable).catch(showFailure);
  };
  const actionProps = undoable.length ? { children: common.undo, onClick } : undefined;
  const id = toasts.add({ title, actionProps });
}

export async function undo(receipts: Receipt[]) {
  const undone: Receipt[] = [];
  try {
    for (const { id } of receipts.toReversed()) {
      undone.push(await answer(api.POST("/api/undo", { body: { receipt: id } })));
    }
  } finally {
    await readAgain();
    if (undone.length) toasts.add({ title: undone.map((each) => each.summary).join(" ") });
  }
}

export function showFailure(error: unknown) {
  toasts.add({ title: causeOf(error), type: "failure", timeout: 15_000 });
}
