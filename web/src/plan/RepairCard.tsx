// A validated plan that has gone wrong: why, and the smallest repair, which waits for one tap.

import "./day.css";
import { Check, TriangleAlert } from "lucide-react";
import { useId } from "react";
import type { Schema, Today } from "../api";
import { Button } from "../design";
import { withFrenchSpaces } from "../locale";
import { repairPlan, tickBlock } from "./plans";
import { say } from "./words";

type Cause = Schema["Repair"]["causes"][number];
type Props = { today: Today; offline: boolean };

/** The card of today's repair, or nothing while the plan holds. */
export function RepairCard({ today, offline }: Props) {
  const id = useId();
  const { repair, date } = today;
  if (!repair) return null;
  return (
    <section className="card stack repair" aria-labelledby={id}>
      <div role="status">
        <h2 id={id}>
          <TriangleAlert />
          {say.wrong}
        </h2>
      </div>
      <ul className="causes">
        {repair.causes.map((cause) => {
          const slipped = findSlippedBlock(today, cause);
          return (
            <li key={`${cause.code} ${cause.task_id}`} className="row">
              <span>{withFrenchSpaces(cause.text)}</span>
              {slipped && (
                <Button
                  icon={Check}
                  disabled={offline}
                  onClick={() => tickBlock(date, slipped, true)}
                >
                  {say.itIsDone}
                </Button>
              )}
            </li>
          );
        })}
      </ul>
      <ul className="changes small" aria-label={say.repairWould}>
        {repair.changes.map(({ task_id, kind, text }) => (
          <li key={`${kind} ${task_id}`}>{withFrenchSpaces(text)}</li>
        ))}
        {!repair.changes.length && <li>{say.nothingMoves}</li>}
      </ul>
      <Button tone="primary" disabled={offline} onClick={() => repairPlan(date, repair.id)}>
        {say.repair}
      </Button>
    </section>
  );
}

function findSlippedBlock({ plan }: Today, { code, task_id }: Cause) {
  if (code !== "slipped") return undefined;
  return plan?.blocks.find((block) => block.task_id === task_id && !block.done && !block.slipped);
}
