// The task whose sittings are highlighted: how it stands, and the way to it.

import { X } from "lucide-react";
import type { Week } from "../api";
import { Button } from "../design";
import { common, duration } from "../locale";
import { totalMinutes } from "../plan";
import { type Choice, Outlook } from "./Deadlines";
import { TaskLink } from "./TaskLink";
import { say } from "./words";

/** A card about the chosen deadline or routine, or nothing if none is chosen. */
export function ChosenDeadline({ week, today, chosen, onChoose }: Choice & { week: Week }) {
  const isChosen = ({ task_id }: { task_id: string | null }) => task_id === chosen;
  const deadline = week.deadlines.find(isChosen);
  const task = deadline ?? week.routines.find(isChosen);
  if (!task) return null;
  const sittings = week.days
    .flatMap((day) => day.blocks)
    .filter((block) => isChosen(block) && !block.done && !block.slipped);
  return (
    <section className="card week-panel chosen-task" aria-label={say.highlighted}>
      <div role="status">
        <h2>{task.title}</h2>
        {deadline && <Outlook deadline={deadline} today={today} />}
        <p className="small soft">
          {sittings.length
            ? say.sittings(sittings.length, duration(totalMinutes(sittings)))
            : say.noSitting}
        </p>
      </div>
      <div className="actions">
        <Button icon={X} tone="quiet" label={common.close} onClick={() => onChoose()} />
        <TaskLink id={task.task_id} />
      </div>
    </section>
  );
}
