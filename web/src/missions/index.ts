// Missions: requests that the person sends to a hub, each with their consent.

import { lazy } from "react";

export { Launch } from "./Launch";
export { useMissionsShown } from "./offer";

/** The Missions screen, loaded when it is first opened. */
export const MissionsScreen = lazy(() => import("./Missions"));
