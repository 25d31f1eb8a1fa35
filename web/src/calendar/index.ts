// The week's events: showing, adding, changing and importing them.

import { lazy } from "react";

/** The Calendar screen, loaded when it is first opened. */
export const CalendarScreen = lazy(() => import("./Calendar"));
