// The review of a day or a week: what was done, not done and postponed.

import { lazy } from "react";

/** The Review screen, loaded when it is first opened. */
export const ReviewScreen = lazy(() => import("./Review"));
