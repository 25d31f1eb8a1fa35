// Showing the lines of a note that a reply or a search result points to.

export { nameSource, OpenedSource, openSource } from "./Source";
