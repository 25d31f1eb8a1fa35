// The deadlines that cannot be met, each with what it lacks and a link to the week plan.

import "./day.css";
import { Link } from "wouter";
import type { Schema } from "../api";
import { Notice } from "../design";
import { duration, shortDay } from "../locale";
import { say } from "./words";

const MOST_NAMED = 3;
/** A day's plan names no more than this, so a list of this length may be only the start. */
const MOST_GIVEN = 10;

type Props = { risks: Schema["Risk"][]; today: string; mostNamed?: number };

/** A warning that names the first deadlines at risk, or nothing if there are none. */
export function Risks({ risks, today, mostNamed = MOST_NAMED }: Props) {
  if (!risks.length) return null;
  return (
    <Notice tone="warning">
      <div className="risks">
        <strong>{risks.length === MOST_GIVEN ? say.manyRisks : say.risks(risks.length)}</strong>
        <ul>
          {risks.slice(0, mostNamed).map(({ task_id, title, due, minutes, held_up }) => (
            <li key={`${task_id} ${due}`}>
              <Link href={`/week?${new URLSearchParams({ task: task_id })}`}>
                {held_up
                  ? say.heldUp(title, shortDay(due, today))
                  : say.risk(title, shortDay(due, today), duration(minutes))}
              </Link>
            </li>
          ))}
        </ul>
        {risks.length > mostNamed && <Link href="/week">{say.seeWeek}</Link>}
      </div>
    </Notice>
  );
}
