// The board of the agents' backlog, and answers to their questions.

import { lazy } from "react";

export { AnswerForm } from "./AnswerForm";

/** The Backlog screen, loaded when it is first opened. */
export const BacklogScreen = lazy(() => import("./Backlog"));
