// Searching the vault.

export { Excerpt, whyFound } from "./Reasons";
export { openHit, useSearch, useTitles } from "./search";
