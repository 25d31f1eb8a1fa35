// The task whose sittings are highlighted: how it stands, and the way to it.

import { X } from "lucide-react";
import type { Week } from "../api";
import { Button } from "../design";
import { common, duration } from "../locale";
import { totalMinutes } from "../plan";
import { isAhead } from "./columns";
import { type Choice, Outlook } from "./Deadlines";
import { TaskLink } from "./TaskLink";
import { say } from "./words";

type Props = Choice & { week: Week; now?: string };

/** A card about the chosen deadline or routine, or nothing if none is chosen. */
export function ChosenDeadline({ week, now, today, chosen, serves, onChoose }: Props) {
  const isChosen = ({ task_id }: { task_id: string | null }) => task_id === chosen;
  const deadline = week.deadlines.find(isChosen);
  const task = deadline ?? week.routines.find(isChosen);
  if (!task) return null;
  const sittings = week.days
    .flatMap((day) => day.blocks)
    .filter((block) => serves(block.task_id) && isAhead(block, now));
  return (
    <section className="card week-panel chosen-task" aria-label={say.highlighted}>
      <div role="status">
        <h2>{task.title}</h2>
        {deadline && <Outlook deadline={deadline} today={today} />}
      </div>
      <div className="actions">
        <p className="grow small soft">
          {sittings.length
            ? say.sittings(sittings.length, duration(totalMinutes(sittings)))
            : say.noSitting}
        </p>
        <TaskLink id={task.task_id} />
      </div>
      <div className="dismiss">
        <Button icon={X} tone="quiet" label={common.close} onClick={() => onChoose()} />
      </div>
    </section>
  );
}
