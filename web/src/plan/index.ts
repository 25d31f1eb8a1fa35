// The day's plan: proposing, adjusting, repairing and closing it, and the parts of its timeline.

export { BlockMarks } from "./BlockMarks";
export { Closing } from "./Closing";
export { useCheckedToday } from "./checking";
export { DayPlan } from "./DayPlan";
export { Hours, NowLine } from "./Hours";
export { type Placed, placeBlocks, totalMinutes } from "./placing";
export { adjustPlan, proposePlan } from "./plans";
export { useFreshProposal } from "./proposing";
export { RepairCard } from "./RepairCard";
export { Risks } from "./Risks";
export * from "./scale";
export { TakeOff } from "./TakeOff";
export { say as planWords } from "./words";
