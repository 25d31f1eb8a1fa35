// Odds, as the server judges and rounds them.

import type { Schema } from "../api";

/** Four chances in five: what can be promised. */
export const GOOD_ODDS = 0.8;

/** Return a percentage in steps of five. It is rounded down, so as never to flatter. */
export function roundOdds(odds: number) {
  return Math.floor(odds * 20 + 1e-9) * 5;
}

/** Return how an answer to "would it fit?" is coloured. */
export function toneOfFit({ fits, odds, slips }: Schema["Fit"]) {
  if (!fits) return "failing";
  return odds < GOOD_ODDS || slips.length ? "shaky" : "good";
}
