// biome-ignore lint/style/noRestrictedImports: only the test beside this file reads it.
export * from "../plan/scale";
