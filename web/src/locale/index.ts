// The workspace's language and time zone, shared words, and the formatting of dates.

export * from "./common";
export * from "./locale";
export * from "./time";
