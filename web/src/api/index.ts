// Talking to the server: the typed client, cached reads, changes, and who is signed in.

export * from "./changes";
export * from "./client";
export * from "./live";
export * from "./person";
export * from "./reads";
export type { paths } from "./schema";
export * from "./today";
export * from "./types";
