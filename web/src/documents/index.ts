// Showing a page of a document, and keeping one that is dropped or chosen.

export { DropZone } from "./DropZone";
export { KeepButton } from "./KeepButton";
export { isDocument, namePage, OpenedDocument, openDocument } from "./Opened";
