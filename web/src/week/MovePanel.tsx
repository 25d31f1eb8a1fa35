// What a move would do, before it is accepted. It stays in view, and covers little of the grid.

import {
  ArrowRight,
  CircleCheck,
  Flag,
  type LucideIcon,
  Pencil,
  TriangleAlert,
} from "lucide-react";
import { type KeyboardEvent, useEffect, useId, useRef } from "react";
import type { Schema } from "../api";
import { Button, Notice } from "../design";
import { common, longDay, shortDay, withFrenchSpaces } from "../locale";
import { dateAndTime, type Move, type Moving } from "./moving";
import { say } from "./words";

const ICONS: Record<Schema["Consequence"]["kind"], LucideIcon> = {
  risk: TriangleAlert,
  capacity: TriangleAlert,
  saved: CircleCheck,
  finish: Flag,
  rescheduled: Pencil,
  moved: ArrowRight,
};

/** The consequences of the move that was dropped. Until then, it tells a screen reader the aim. */
export function MovePanel({ moving }: { moving: Moving }) {
  const { move } = moving;
  return (
    <>
      <p className="unseen" role="status">
        {move?.stage === "steered" && describeAim(move)}
      </p>
      {move?.stage === "dropped" && <Consequences move={move} moving={moving} />}
    </>
  );
}

function describeAim({ sitting, to }: Move) {
  const { date, time } = dateAndTime(to);
  return say.aimedAt(sitting.block.title, longDay(date), time);
}

function Consequences({ move, moving }: { move: Move; moving: Moving }) {
  const { outcome, refusal, accepting } = moving;
  const id = useId();
  const panel = useRef<HTMLElement>(null);
  const { date, time } = dateAndTime(move.to);
  const isAnswered = Boolean(outcome || refusal);
  const costsADeadline = outcome?.consequences.some(({ kind }) => kind === "risk");

  // The focus comes with the answer, so that a screen reader reads it out.
  useEffect(() => {
    if (isAnswered) panel.current?.focus({ preventScroll: true });
  }, [isAnswered]);

  function onKeyDown(event: KeyboardEvent) {
    // An Enter that is held down must not accept what has not been read.
    const accepts = event.key === "Enter" && event.target === panel.current && !event.repeat;
    if (accepts) moving.accept();
    else moving.steer(event, move.sitting);
  }

  return (
    <section
      ref={panel}
      className="card stack week-panel"
      aria-labelledby={id}
      aria-describedby={`${id}-answer`}
      tabIndex={-1}
      onKeyDown={onKeyDown}
    >
      <h2 id={id}>{say.moveQuestion(move.sitting.block.title, shortDay(date), time)}</h2>
      <div id={`${id}-answer`} className="small">
        {!isAnswered && <p className="soft">{say.workingOut}</p>}
        {refusal && <Notice tone="failure">{withFrenchSpaces(refusal.message)}</Notice>}
        {outcome && (
          <ul className="consequences">
            {[...outcome.consequences.entries()].map(([n, { kind, text }]) => {
              const Icon = ICONS[kind];
              return (
                <li key={n} className={kind}>
                  <Icon />
                  {withFrenchSpaces(text)}
                </li>
              );
            })}
            {!costsADeadline && (
              <li className="saved">
                <CircleCheck />
                {outcome.consequences.length ? say.noDeadlineSuffers : say.nothingElse}
              </li>
            )}
          </ul>
        )}
      </div>
      <div className="actions end">
        <Button aria-keyshortcuts="Escape" disabled={accepting} onClick={moving.cancel}>
          {common.cancel}
        </Button>
        {!refusal && (
          <Button tone="primary" disabled={!outcome} onClick={moving.accept}>
            {say.accept}
          </Button>
        )}
      </div>
    </section>
  );
}
