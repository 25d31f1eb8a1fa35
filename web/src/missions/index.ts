// Missions: requests that the person sends to a hub, each with their consent.

import { lazy } from "react";

export { MissionButton } from "./MissionButton";
export { useMissionsShown } from "./offer";

/** The Missions screen, loaded when it is first opened. */
export const MissionsScreen = lazy(() => import("./Missions"));
