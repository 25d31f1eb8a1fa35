// The week plan: events and sittings on one grid, the deadlines, and moving a sitting.

import { lazy } from "react";

/** The Week screen, loaded when it is first opened. */
export const WeekScreen = lazy(() => import("./Week"));
