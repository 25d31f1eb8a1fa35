// Reminders whose time has come, in the page and as the browser's notifications.

export { Notices } from "./Notices";
export { forgetNotices } from "./notifying";
