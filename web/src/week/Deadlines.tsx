// The deadlines, each with its finish and its margin. Choosing one shows its sittings.

import { TriangleAlert } from "lucide-react";
import { useState } from "react";
import type { Deadline } from "../api";
import { Button, classes, Section } from "../design";
import { nearDay } from "../locale";
import { say } from "./words";

/** The task whose sittings are highlighted. Choosing it again, or nothing, lets it go. */
export type Choice = {
  today: string;
  chosen?: string;
  /** Tell whether a task's blocks serve what is chosen, as its subtasks' do. */
  serves: (task: string | null) => boolean;
  onChoose: (task?: string) => void;
};
type Props = Choice & { deadlines: Deadline[] };

const FIRST_AT_RISK = 3;
const FIRST_ON_TRACK = 6;
const MORE_AT_ONCE = 30;

/** The deadlines that cannot be met, or nothing if all can. */
export function AtRisk({ deadlines, ...choice }: Props) {
  const failing = deadlines.filter((deadline) => deadline.short_min);
  if (!failing.length) return null;
  return (
    <div className="at-risk">
      <Section title={say.atRisk} count={failing.length}>
        <DeadlineList deadlines={failing} atFirst={FIRST_AT_RISK} {...choice} />
      </Section>
    </div>
  );
}

/** The deadlines that the plan meets. With no deadline at all, it says how to give one. */
export function OnTrack({ deadlines, ...choice }: Props) {
  const kept = deadlines.filter((deadline) => !deadline.short_min);
  if (deadlines.length && !kept.length) return null;
  return (
    <Section title={kept.length ? say.onTrack : say.deadlines} count={kept.length}>
      {kept.length ? (
        <DeadlineList deadlines={kept} atFirst={FIRST_ON_TRACK} {...choice} />
      ) : (
        <p className="soft">{say.noDeadline}</p>
      )}
    </Section>
  );
}

/** A list of deadlines that starts with `atFirst` of them, and grows when asked. */
export function DeadlineList({
  deadlines,
  atFirst,
  today,
  chosen,
  onChoose,
}: Props & { atFirst: number }) {
  const [shown, setShown] = useState(atFirst);
  return (
    <>
      <ul className="week-list">
        {deadlines.slice(0, shown).map((deadline) => (
          <li key={`${deadline.task_id} ${deadline.due}`}>
            <button
              type="button"
              className={classes(deadline.short_min > 0 && "failing")}
              aria-pressed={deadline.task_id === chosen}
              onClick={() => onChoose(deadline.task_id)}
            >
              <span className="title">
                {deadline.short_min > 0 && <TriangleAlert />}
                {deadline.title}
              </span>
              <Outlook deadline={deadline} today={today} />
            </button>
          </li>
        ))}
      </ul>
      {deadlines.length > shown && (
        <Button tone="quiet" data-repeats onClick={() => setShown(shown + MORE_AT_ONCE)}>
          {say.showMore(deadlines.length - shown)}
        </Button>
      )}
    </>
  );
}

/** When a task is due, and how its work ends. */
export function Outlook({ deadline, today }: { deadline: Deadline; today: string }) {
  const { due, end_by, outlook, short_min } = deadline;
  return (
    <span className="outlook small">
      <span className="soft">
        {say.due([nearDay(due, today), end_by?.slice(0, 5)].filter(Boolean).join(", "))}
      </span>
      <span className={short_min ? "late" : "soft"}>{outlook}</span>
    </span>
  );
}
