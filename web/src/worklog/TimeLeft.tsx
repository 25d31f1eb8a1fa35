// Ask how much is left of one task.

import "./timer.css";
import { useState } from "react";
import { api, change, type Task } from "../api";
import { Button, Form } from "../design";
import { duration } from "../locale";
import { LengthField, requireMinutes } from "./LengthField";
import { ofTask } from "./timers";
import { say } from "./words";

type Props = { task: Task; hint: string; answers: number[] };

/** A row with quick answers in minutes, a field for any other, and "It is done". */
export function TimeLeft({ task, hint, answers }: Props) {
  const [typing, setTyping] = useState(false);
  const own = ofTask(task.id);
  const answer = (left_min: number) =>
    change(api.PATCH("/api/tasks/{id}", { ...own, body: { left_min, keep_id: true } }));
  return (
    <li className="row wrapping overrun">
      <span className="grow">
        {task.title}
        <span className="meta">{hint}</span>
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
          {answers.map((minutes) => (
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
