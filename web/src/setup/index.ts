// The control centre: settings, devices, the state of the index, and tabs from other features.

import { lazy } from "react";

export { FirstRunOffer } from "./FirstRunOffer";

/** The control centre, loaded when it is first opened. */
export const ControlScreen = lazy(() => import("./Control"));
