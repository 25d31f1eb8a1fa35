// The home screen: the day's plan, beside what else needs attention today.

export { default as TodayScreen } from "./Today";
