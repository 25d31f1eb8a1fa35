// Capturing a thought, even with no network, and triaging what was captured.

export { CaptureDialog } from "./CaptureDialog";
export { capturing, openCapture, takeCommonDraft, takeShare, takeUnownedDrafts } from "./draft";
export { Inbox } from "./Inbox";
export { capture, countAllWaiting, sendOutbox } from "./outbox";
export { triage } from "./triage";
export { OtherVaultCaptures, UnsentCaptures } from "./UnsentCaptures";
export { say as inboxWords } from "./words";
