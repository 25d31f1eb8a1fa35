// Capturing a thought, even with no network, and triaging what was captured.

export { CaptureDialog } from "./CaptureDialog";
export { capturing, openCapture, takeCommonDraft, takeShare, takeUnownedDrafts } from "./draft";
export { Inbox } from "./Inbox";
export { capture, countAllWaiting, replay } from "./outbox";
export { triage } from "./triage";
export { Strays, Waiting } from "./Waiting";
export { say as inboxWords } from "./words";
