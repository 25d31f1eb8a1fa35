// Time spent: the timer's button and bar, the questions that it leaves, and the timesheet.

import { lazy } from "react";

export { Lengths, useLengths } from "./Lengths";
export { Overruns } from "./Overruns";
export { RecordTime } from "./RecordTime";
export { TimerBar } from "./TimerBar";
export { TimerButton } from "./TimerButton";
export { say as timeWords } from "./words";

/** The Time screen, loaded when it is first opened. */
export const TimeScreen = lazy(() => import("./Timesheet"));
export { TimeLeft } from "./TimeLeft";
