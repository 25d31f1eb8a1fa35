// The chat: its screen, and the small panel that Today shows.

import { lazy } from "react";

/** The Chat screen, loaded when it is first opened. */
export const ChatScreen = lazy(() => import("./Chat"));
/** The small chat on Today, loaded after the rest of that screen. */
export const ChatPanel = lazy(() => import("./Panel"));
