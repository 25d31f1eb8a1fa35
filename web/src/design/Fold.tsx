// A summary that unfolds. What it holds may be long, so it is drawn only while it is open.

import { type ReactNode, useState } from "react";

/** A line of text that unfolds to show its children. */
export function Fold({ summary, children }: { summary: string; children: ReactNode }) {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className="soft">{summary}</summary>
      {open && children}
    </details>
  );
}
