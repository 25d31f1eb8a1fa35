// The lines of a note around one of them, without what escapes their text.

import "./notes.css";
import { Link } from "wouter";
import { api, useRead } from "../api";
import { Dialog, Loaded, NoteLink } from "../design";
import { common } from "../locale";
import { say } from "./words";

export type Place = { path: string; line: number };

const reveal = (line: HTMLElement | null) => line?.scrollIntoView({ block: "center" });

/** A dialog that shows part of a note, with one line marked. */
export default function NoteDialog({ path, line, onClose }: Place & { onClose: () => void }) {
  const params = { query: { path, line } };
  const read = useRead(["note", path, line], () => api.GET("/api/note", { params }));
  return (
    <Dialog title={`${path}:${line}`} onClose={onClose}>
      <Loaded read={read}>
        {({ first, lines }) => (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
          <ol className="note-lines" start={first} tabIndex={0}>
            {[...lines.entries()].map(([n, text]) => (
              <li key={n} className="as-typed">
                {first + n === line ? <mark ref={reveal}>{text}</mark> : text}
              </li>
            ))}
          </ol>
        )}
      </Loaded>
      <div className="actions">
        <NoteLink path={path}>{common.openNote(path)}</NoteLink>
        <Link
          className="button end"
          href={`/chat?note=${encodeURIComponent(path)}`}
          onClick={onClose}
        >
          {say.talk}
        </Link>
      </div>
    </Dialog>
  );
}
