// Until it is validated, today's plan follows the notes, the calendars and the clock.

import { useEffect, useEffectEvent } from "react";
import { noteChanges, showFailure, type Today } from "../api";
import { formatInstant } from "../locale";
import { proposePlan } from "./plans";

/** Ask for a proposal when the server says that the day needs one, and when the notes change. */
export function useFreshProposal(today: Today | undefined) {
  const notes = noteChanges.use();
  const proposedDay = today?.plan?.status === "proposed" && today.date;
  // If proposing does not satisfy the server, this stays the same until the next minute: no loop.
  const wantedAt = today?.wants_a_plan && formatInstant(today.now);

  const propose = useEffectEvent(() => {
    if (!today) return;
    proposePlan(today.date).catch((error) => {
      // With a proposal on the screen, validating it will say what is wrong.
      if (!today.plan) showFailure(error);
    });
  });

  useEffect(() => {
    if (wantedAt) propose();
  }, [wantedAt]);
  useEffect(() => {
    if (proposedDay) propose();
  }, [proposedDay, notes]);
}
