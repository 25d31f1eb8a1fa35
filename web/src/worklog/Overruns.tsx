// Ask how much is left of each task that has passed its estimate.

import "./timer.css";
import { useState } from "react";
import { api, change, type Task } from "../api";
import { Button, Form, Section } from "../design";
import { common, duration } from "../locale";
import { LengthField, requireMinutes } from "./LengthField";
import { ofTask, useTimers } from "./timers";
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
          <Overrun key={`${task.path}:${task.id}`} task={task} />
        ))}
      </ul>
      {shown.length < tasks.length && <Button onClick={() => setAll(true)}>{common.more}</Button>}
    </Section>
  );
}

function Overrun({ task }: { task: Task }) {
  const [typing, setTyping] = useState(false);
  const own = ofTask(task.id);
  const answer = (left_min: number) =>
    change(api.PATCH("/api/tasks/{id}", { ...own, body: { left_min, keep_id: true } }));
  return (
    <li className="row wrapping overrun">
      <span className="grow">
        {task.title}
        <span className="meta">
          {say.spentOf(duration(task.spent_min ?? 0), duration(task.estimate_min ?? 0))}
        </span>
      </span>
      {typing ? (
        <Form
          inline
          onSubmit={({ length }) => answer(requireMinutes(length))}
          onCancel={() => setTyping(false)}
        >
          <LengthField label={say.timeLeft} />
        </Form>
      ) : (
        <div className="actions tight">
          {QUICK_ANSWERS.map((minutes) => (
            <Button key={minutes} onClick={() => answer(minutes)}>
              {duration(minutes)}
            </Button>
          ))}
          <Button onClick={() => setTyping(true)}>{say.other}</Button>
          <Button onClick={() => change(api.POST("/api/tasks/{id}/complete", own))}>
            {say.itIsDone}
          </Button>
        </div>
      )}
    </li>
  );
}
