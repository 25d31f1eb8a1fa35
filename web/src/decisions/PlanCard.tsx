// A proposed plan, or changes to a validated one: all that validating would do.

import { Sun } from "lucide-react";
import { useState } from "react";
import type { Proposal, Schema } from "../api";
import { Checkbox } from "../design";
import { duration, wallClock } from "../locale";
import { askedDeferrals } from "./asked";
import { Lines } from "./Lines";
import { ProposalCard } from "./ProposalCard";
import { say } from "./words";

type Props = {
  proposal: Proposal;
  agreed?: boolean;
  /** Away from the timeline, the card names its day and lists its blocks. */
  title?: string;
  onApprove: (choice: Schema["ValidatePlanBody"]) => unknown;
  onReject: () => unknown;
};

/** The card of a proposed plan, with a checkbox for each task that it would defer. */
export function PlanCard({ proposal, agreed, title, onApprove, onReject }: Props) {
  const { id, plan, changes } = proposal;
  const [chosen, setChosen] = useState<Record<string, boolean>>({});
  const work = plan.blocks.filter((block) => block.kind === "task");
  const others = changes.filter((change) => !change.to);
  // A task of high priority is deferred only if the person asked for that, or ticks it.
  const asked = askedDeferrals.use();
  const deferrals = changes
    .filter((change) => change.to)
    .map(({ task_id, text, needs_yes, to }) => {
      const id = task_id ?? "";
      const atFirst = !needs_yes || asked.includes(`${id} ${to}`);
      return { id, text, needs_yes, on: chosen[id] ?? atFirst };
    });
  const ids = (on: boolean) => deferrals.filter((each) => each.on === on).map((each) => each.id);
  const choice = { proposal: id, confirmed: ids(true), declined: ids(false) };

  const ownMinutes = work
    .filter((block) => block.own_hours)
    .reduce((sum, { start, end }) => sum + (Date.parse(end) - Date.parse(start)) / 60_000, 0);
  const own = agreed
    ? say.changes(changes.length)
    : say.proposed(work.length, duration(plan.planned_min + ownMinutes));
  return (
    <ProposalCard
      icon={Sun}
      title={title ?? own}
      approve={{ name: agreed ? say.apply : say.validate, run: () => onApprove(choice) }}
      reject={{ name: say.discard, run: onReject }}
    >
      {title && (
        <Lines lines={work.map((block) => `${wallClock(block.start).time} ${block.title}`)} />
      )}
      <Lines lines={others.map((change) => change.text)} />
      {deferrals.length > 0 && (
        <fieldset className="deferrals small" aria-label={say.deferrals}>
          {deferrals.map(({ id, text, needs_yes, on }) => (
            <Checkbox key={id} checked={on} onChange={() => setChosen({ ...chosen, [id]: !on })}>
              {text} {needs_yes && <span className="chip warning">{say.important}</span>}
            </Checkbox>
          ))}
        </fieldset>
      )}
    </ProposalCard>
  );
}
