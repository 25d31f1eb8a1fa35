// How full the day is, and by how much it overflows.

import { Moon } from "lucide-react";
import { useState } from "react";
import type { Plan } from "../api";
import { Button, Dialog, Field, Form, Legend, Meter, Notice } from "../design";
import { duration, nearDay } from "../locale";
import { totalMinutes } from "./placing";
import { adjustPlan } from "./plans";
import { say } from "./words";

/** A meter of the day's events, work and free time, with a button that changes its capacity. */
export function Capacity({ plan, frozen }: { plan: Plan; frozen: boolean }) {
  const [editing, setEditing] = useState(false);
  const free = Math.max(plan.capacity_min - plan.events_min - plan.planned_min, 0);
  const parts = [
    { tone: "event", minutes: plan.events_min, name: say.events },
    { tone: "work", minutes: plan.planned_min, name: say.work },
    { tone: "limit", minutes: plan.overload.minutes ? 0 : free, name: say.free },
    { tone: "over", minutes: plan.overload.minutes, name: say.over },
  ].filter((part) => part.minutes > 0);
  const names = parts.map(({ tone, name, minutes }) => [tone, name(duration(minutes))]);
  const outside = totalMinutes(plan.blocks.filter((block) => block.own_hours));

  async function save(hours: number) {
    await adjustPlan(plan.date, { kind: "capacity", minutes: Math.round(hours * 60) });
    setEditing(false);
  }

  return (
    <div>
      <Meter parts={Object.fromEntries(parts.map(({ tone, minutes }) => [tone, minutes]))} />
      <div className="row">
        <div className="grow">
          <Legend names={Object.fromEntries(names)} />
          {outside > 0 && (
            <p className="meta">
              <span>
                <Moon />
                {say.alsoOutside(duration(outside))}
              </span>
            </p>
          )}
        </div>
        <Button tone="quiet" disabled={frozen} onClick={() => setEditing(true)}>
          {say.capacity(duration(plan.capacity_min))}
        </Button>
      </div>
      {editing && (
        <Dialog title={say.todaysCapacity} onClose={() => setEditing(false)}>
          <Form submit={say.replan} onSubmit={({ hours }) => save(Number(hours))}>
            <Field
              label={say.hours}
              name="hours"
              type="number"
              min={0}
              max={24}
              step="any"
              defaultValue={Number((plan.capacity_min / 60).toFixed(2))}
              required
            />
          </Form>
        </Dialog>
      )}
    </div>
  );
}

/**
 * A warning that the day is overloaded. With `offer`, it has a button for each deferral; while a
 * proposal waits, its card lists them instead.
 */
export function Overload({ plan, offer }: { plan: Plan; offer: boolean }) {
  const { minutes, deferrals, without_room } = plan.overload;
  if (!minutes) return null;
  return (
    <Notice tone="warning">
      <strong>{say.overloaded(duration(minutes))} </strong>
      {without_room > 0 && `${say.withoutRoom(without_room)} `}
      {offer && (
        <ul>
          {deferrals.map(({ task_id, title, to }) => (
            <li key={task_id} className="row">
              <span className="grow">{title}</span>
              <Button onClick={() => adjustPlan(plan.date, { kind: "defer", task_id, to })}>
                {say.deferTo(nearDay(to, plan.date))}
              </Button>
            </li>
          ))}
        </ul>
      )}
    </Notice>
  );
}
