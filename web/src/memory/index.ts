// The facts that Tenu remembers, and the questions that it would like answered.

import { lazy } from "react";

export { Questions } from "./Questions";

/** The Memory screen, loaded when it is first opened. */
export const MemoryScreen = lazy(() => import("./Memory"));
