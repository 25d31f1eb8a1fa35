// The day's plan: proposing, adjusting and closing it, and the load of the next 14 days.

export { Closing } from "./Closing";
export { DayPlan } from "./DayPlan";
export { LoadChart } from "./LoadChart";
export { adjustPlan, proposePlan } from "./plans";
export { say as planWords } from "./words";
