// Searching the vault.

export { openHit, useSearch } from "./search";
