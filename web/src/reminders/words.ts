import { words } from "../locale";

export const say = words({
  reminders: ["Reminders", "Rappels"],
  done: ["Done", "Fait"],
  snooze: ["Snooze", "Plus tard"],
});
