// The deferrals that the person asked for in this tab, which need no second yes.

import { createStore } from "../store";

/** Each is a task's id and the day that it goes to. */
export const askedDeferrals = createStore<string[]>([]);

/** Record that the person postponed a task to this day. */
export function noteDeferral(taskId: string, to: string) {
  askedDeferrals.set([...askedDeferrals.get(), `${taskId} ${to}`]);
}
