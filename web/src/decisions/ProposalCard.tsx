// The one card for everything that waits on the person. With the focus in it, A, R and E decide.

import "./cards.css";
import type { LucideIcon } from "lucide-react";
import { type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { Button, runShortcut, useAction } from "../design";
import { withFrenchSpaces } from "../locale";
import { say } from "./words";

export type Answer = { name: string; run: () => unknown };

type Props = {
  icon: LucideIcon;
  title: string;
  approve: Answer;
  reject: Answer;
  /** To correct a card, or to unfold a batch. */
  open?: Answer;
  /** Another way to approve. It has no key, so that it is never chosen by a slip. */
  other?: Answer;
  /** It takes the place of the buttons. */
  form?: ReactNode;
  children?: ReactNode;
};

/** The frame of every card: an icon, a title, and the buttons that approve, open or reject. */
export function ProposalCard(props: Props) {
  const { icon: Icon, title, approve, reject, open, other, form, children } = props;
  const id = useId();
  const card = useRef<HTMLElement>(null);
  const [busy, run] = useAction();
  const onApprove = () => run(approve.run);
  const onReject = () => run(reject.run);

  // When a card goes, the focus passes to the one that takes its place.
  useLayoutEffect(() => {
    const own = card.current as HTMLElement;
    return () => {
      const at = listCards().indexOf(own);
      if (own.contains(document.activeElement)) queueMicrotask(() => focusCard(at, true));
    };
  }, []);

  // A form that closes would otherwise take the focus with it.
  const hasForm = Boolean(form);
  useLayoutEffect(() => {
    if (hasForm) return () => card.current?.focus({ preventScroll: true });
  }, [hasForm]);

  return (
    <article
      ref={card}
      className="card proposal"
      aria-labelledby={id}
      aria-busy={busy}
      tabIndex={-1}
      onKeyDown={(event) =>
        !form && runShortcut(event, { a: onApprove, r: onReject, e: open?.run })
      }
    >
      <Icon />
      <div className="stack">
        <p id={id}>{withFrenchSpaces(title)}</p>
        {children}
        {form || (
          <div className="actions">
            <Button tone="primary" aria-keyshortcuts="A" onClick={onApprove}>
              {approve.name}
            </Button>
            {open && (
              <Button aria-keyshortcuts="E" onClick={open.run}>
                {open.name}
              </Button>
            )}
            {other && <Button onClick={() => run(other.run)}>{other.name}</Button>}
            <Button tone="quiet" aria-keyshortcuts="R" onClick={onReject}>
              {reject.name}
            </Button>
          </div>
        )}
      </div>
    </article>
  );
}

const listCards = () => [...document.querySelectorAll<HTMLElement>(".proposal")];

function focusCard(at: number, preventScroll = false) {
  const cards = listCards();
  cards[Math.max(Math.min(at, cards.length - 1), 0)]?.focus({ preventScroll });
}

/** Move the focus to the next card on the page, or to the previous one. */
export function moveCardFocus(by: -1 | 1) {
  focusCard(listCards().findLastIndex((card) => card.contains(document.activeElement)) + by);
}

/** The legend of the keys that move between cards and decide them. */
export function KeyLegend() {
  const keys = { "J K": say.moveKeys, A: say.approve, E: say.openKey, R: say.reject };
  return (
    <p className="meta keys">
      {Object.entries(keys).map(([key, name]) => (
        <span key={key}>
          <kbd>{key}</kbd> {name}
        </span>
      ))}
    </p>
  );
}
