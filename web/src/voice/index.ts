// Reading replies aloud, and choosing the voices.

export { Listen } from "./Listen";
export { Voice } from "./Voice";
