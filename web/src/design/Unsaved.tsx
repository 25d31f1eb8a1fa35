// Text whose form has gone, such as an answer to a question that was withdrawn.

import { useIsFetching } from "@tanstack/react-query";
import { common } from "../locale/common";
import { Button } from "./Button";
import { useStrayDrafts } from "./drafts";
import { Notice } from "./Notice";

/** Show the drafts typed on this screen whose form has gone, to be copied or discarded. */
export function Unsaved({ screen }: { screen: string }) {
  const drafts = useStrayDrafts(screen);
  // On a screen that is still loading, the form may be yet to come.
  const loading = useIsFetching({ predicate: (read) => read.state.status === "pending" });
  if (loading || !drafts.length) return null;
  return (
    <section className="stack" aria-label={common.unsaved} aria-live="polite">
      {drafts.map(({ key, about, fields, discard }) => (
        <Notice
          key={key}
          tone="warning"
          action={<Button onClick={discard}>{common.discard}</Button>}
        >
          <strong>{common.unsaved}</strong> {about}
          {Object.entries(fields).map(([name, { label, text }]) => (
            <p key={name} className="as-typed">
              <span className="soft">{label}</span> {text || "–"}
            </p>
          ))}
        </Notice>
      ))}
    </section>
  );
}
