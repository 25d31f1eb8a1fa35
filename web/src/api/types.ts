// Short names for the types that `npm run types` generates from the server's OpenAPI document.

import type { components } from "./schema";

export type Schema = components["schemas"];
export type Adjustment = Schema["Adjustment"];
export type Block = Schema["Block"];
export type Card = Schema["Card"];
export type Deadline = Schema["Deadline"];
export type Event = Schema["Event"];
export type Identity = Schema["Identity"];
export type Item = Schema["Item"];
export type Plan = Schema["Plan"];
export type Proposal = Schema["ProposalView"];
export type Receipt = Schema["Receipt"];
export type Review = Schema["Review"];
export type Run = Schema["Run"];
export type Task = Schema["Task"];
export type Today = Schema["Today"];
export type Week = Schema["Week"];
export type WeekDay = Schema["DayLoad"];
