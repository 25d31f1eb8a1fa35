// How a deadline stands.

import type { Deadline } from "../api";
import { GOOD_ODDS } from "../tasks";

/** `failing`: some of its work has no block in time. `shaky`: it fits, with poor odds. */
export type Standing = "failing" | "shaky" | "good";

/** Return how a deadline stands. */
export function judge({ short_min, odds }: Deadline): Standing {
  if (short_min) return "failing";
  return odds < GOOD_ODDS ? "shaky" : "good";
}

/** Return the deadlines that stand in one way. */
export function standingAs(standing: Standing, deadlines: Deadline[]) {
  return deadlines.filter((deadline) => judge(deadline) === standing);
}
