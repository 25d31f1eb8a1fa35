// Scheduled jobs, such as the morning briefing.

export { Schedule } from "./Schedule";
