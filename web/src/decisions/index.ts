// Cards that wait for the person, and what follows from them: receipts, runs and delegations.

import { lazy } from "react";

export { noteDeferral } from "./asked";
export { DecidedCards } from "./DecidedCards";
export { Delegations } from "./Delegations";
export { PlanCard } from "./PlanCard";
export { QueuedCard } from "./QueuedCard";
export { ReceiptLine } from "./ReceiptLine";
export { ReceiptLog } from "./ReceiptLog";
export { RunLine, Runs } from "./Runs";
export { say as decisionWords } from "./words";

/** The choices for long-overdue tasks, loaded when they are first shown. */
export const LongOverdue = lazy(async () => ({
  default: (await import("./OverdueCard")).OverdueCard,
}));

/** The Decisions screen, loaded when it is first opened. */
export const DecisionsScreen = lazy(() => import("./Decisions"));
