// Two texts for one thing, of which the person has to choose. Until then, its form does not save.

import type { ReactNode } from "react";
import { Notice } from "./Notice";

type Props = {
  title: string;
  /** Each text, by its caption. */
  texts: Record<string, string>;
  /** The buttons that choose. */
  children: ReactNode;
};

/** A warning that shows competing texts, with the buttons that choose between them. */
export function Conflict({ title, texts, children }: Props) {
  return (
    <div className="conflict" aria-live="polite">
      <Notice tone="warning">
        <div className="stack">
          <strong>{title}</strong>
          {Object.entries(texts).map(([caption, text]) => (
            <p key={caption} className="as-typed">
              <span className="soft">{caption}</span> {text || "–"}
            </p>
          ))}
          <div className="actions">{children}</div>
        </div>
      </Notice>
    </div>
  );
}

/** Whether a form shows a conflict that the person has yet to settle. */
export const hasConflict = (form: HTMLFormElement) => form.querySelector(".conflict") !== null;
