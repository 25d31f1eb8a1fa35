// One long-overdue task, with its four choices. The arrows move between rows, and 1 to 4 choose.

import { Repeat } from "lucide-react";
import { type KeyboardEvent, memo } from "react";
import type { Task } from "../api";
import { shortDay } from "../locale";
import { overdueChoices, say } from "./words";

export const KINDS = ["keep", "redate", "someday", "drop"] as const;
export type Kind = (typeof KINDS)[number];
/** A task that is dated again with no `day` of its own takes the one that the card gives. */
export type Choice = { kind: Kind; day?: string };

type Props = {
  task: Task;
  today: string;
  choice?: Choice;
  day: string;
  position: number;
  /** Tab stops at one row only, so that it can leave a long list. */
  isTabStop: boolean;
  onFocus: (position: number) => void;
  onChoose: (id: string, choice?: Choice) => void;
};

/** A row is drawn again only when it changes, as there may be hundreds. */
export const OverdueRow = memo((props: Props) => {
  const { task, today, choice, day, position, isTabStop, onFocus, onChoose } = props;
  const tabIndex = isTabStop ? 0 : -1;

  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const row = event.currentTarget;
    const inDate = event.target instanceof HTMLInputElement;
    // By the key's place too, since a French keyboard has its digits under Shift.
    const digit = /^Digit(\d)$/.exec(event.code)?.[1] ?? event.key;
    const kind = inDate || event.repeat ? undefined : KINDS[Number(digit) - 1];
    if (kind && kind !== choice?.kind) onChoose(task.id, { kind });

    const movesOn = inDate ? event.key === "Enter" : event.key === "ArrowDown";
    if (kind === "redate") requestAnimationFrame(() => row.querySelector("input")?.focus());
    else if (kind || movesOn) focusRow(row.nextElementSibling ?? row);
    else if (!inDate && event.key === "ArrowUp") focusRow(row.previousElementSibling);
    else return;
    event.preventDefault();
  }

  return (
    <li
      aria-label={task.title}
      tabIndex={tabIndex}
      onFocus={() => onFocus(position)}
      onKeyDown={onKeyDown}
    >
      <div className="grow">
        <span className={choice?.kind === "drop" ? "struck" : undefined}>{task.title}</span>
        <p className="meta">
          {task.due && <time>{shortDay(task.due, today)}</time>}
          <span>{task.project ?? task.path.replace(/\.md$/, "")}</span>
          {task.repeat && (
            <span>
              <Repeat aria-hidden />
              {choice?.kind === "drop" ? say.seriesEnds : task.repeat}
            </span>
          )}
        </p>
      </div>
      <fieldset className="choices" aria-label={task.title}>
        {KINDS.map((kind) => (
          <button
            key={kind}
            type="button"
            tabIndex={tabIndex}
            aria-pressed={kind === choice?.kind}
            onClick={() => onChoose(task.id, kind === choice?.kind ? undefined : { kind })}
          >
            {overdueChoices[kind]}
          </button>
        ))}
      </fieldset>
      {choice?.kind === "redate" && (
        <input
          type="date"
          aria-label={say.newDeadline(task.title)}
          tabIndex={tabIndex}
          min={today}
          value={day}
          onChange={(event) => onChoose(task.id, { kind: "redate", day: event.target.value })}
        />
      )}
    </li>
  );
});

function focusRow(row: Element | null) {
  if (row instanceof HTMLElement) row.focus();
}
