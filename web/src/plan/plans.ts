// What can be asked of a day's plan. An adjustment only proposes: validating applies it.

import { type Adjustment, api, type Block, change, type Schema, send } from "../api";
import { noteDeferral } from "../decisions";
import { wallClock } from "../locale";

/** Return the request options that name a day's plan. */
export const dayParams = (date: string) => ({ params: { path: { date } } });

/** Ask the server to propose a plan for the day. */
export const proposePlan = (date: string) =>
  send(api.POST("/api/plans/{date}/propose", dayParams(date)));

/** Propose the day's plan with these adjustments. With none, replan the rest of the day. */
export function adjustPlan(date: string, ...adjustments: Adjustment[]) {
  for (const { kind, task_id, to } of adjustments) {
    if (kind === "defer" && task_id && to) noteDeferral(task_id, to);
  }
  return send(api.POST("/api/plans/{date}/update", { ...dayParams(date), body: { adjustments } }));
}

/** Propose to move a block to the time `at`. */
export function moveBlock(date: string, { task_id, start }: Block, at: string) {
  return adjustPlan(date, { kind: "move", task_id, at, block: wallClock(start).time });
}

/** Accept the day's proposal, with the deferrals that the person confirmed or declined. */
export function validatePlan(date: string, body: Schema["ValidatePlanBody"]) {
  return change(api.POST("/api/plans/{date}/validate", { ...dayParams(date), body }));
}

/** Throw away the day's proposal. */
export const discardProposal = (date: string) =>
  change(api.POST("/api/plans/{date}/discard", dayParams(date)));

/** Mark a block as done, or as not done. */
export function tickBlock(date: string, block: Block, done: boolean) {
  const body = { task_id: block.task_id ?? "", start: wallClock(block.start).time, done };
  return change(api.POST("/api/plans/{date}/tick", { ...dayParams(date), body }));
}

/** Apply the repair that the person saw. The server refuses if it would now be another. */
export function repairPlan(date: string, repair: string) {
  return change(api.POST("/api/plans/{date}/repair", { ...dayParams(date), body: { repair } }));
}
