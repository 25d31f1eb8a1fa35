// The day's plan: proposing, adjusting and closing it, and the load of the next 14 days.

export { Closing } from "./Closing";
export { Day } from "./Day";
export { Load } from "./Load";
export { adjust, propose } from "./plans";
export { say as planWords } from "./words";
