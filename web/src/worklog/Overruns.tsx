// Ask how much is left of each task that has passed its estimate.

import { useState } from "react";
import { Button, Section } from "../design";
import { common, duration } from "../locale";
import { TimeLeft } from "./TimeLeft";
import { useTimers } from "./timers";
import { say } from "./words";

const QUICK_ANSWERS = [15, 30, 60, 120];
const FIRST_SHOWN = 3;

/** A section with quick answers for each such task. With none, it draws nothing. */
export function Overruns() {
  const tasks = useTimers()?.overruns ?? [];
  const [all, setAll] = useState(false);
  if (!tasks.length) return null;
  const shown = all ? tasks : tasks.slice(0, FIRST_SHOWN);
  return (
    <Section title={say.howMuchLeft}>
      <ul className="rows card">
        {shown.map((task) => (
          <TimeLeft
            key={`${task.path}:${task.id}`}
            task={task}
            hint={say.spentOf(duration(task.spent_min ?? 0), duration(task.estimate_min ?? 0))}
            answers={QUICK_ANSWERS}
          />
        ))}
      </ul>
      {shown.length < tasks.length && <Button onClick={() => setAll(true)}>{common.more}</Button>}
    </Section>
  );
}
