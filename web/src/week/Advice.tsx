// What would help a deadline most, with the button that does it.

import { api, bodyOf, change, type Deadline, type Schema, useRead } from "../api";
import { Button, Confirm } from "../design";
import { taskParams, taskWords } from "../tasks";
import { say } from "./words";

type Props = { deadline: Deadline; advice: Schema["Advice"]; today: string };

const readTask = (id: string) => api.GET("/api/tasks/{id}", taskParams(id));
const useTask = (id: string) => useRead(["task", id], () => readTask(id)).data;

/** The advice for one deadline. */
export function Advice({ deadline, advice, today }: Props) {
  const { kind, text, task_id, date } = advice;
  return (
    <div className="advice small">
      <p>
        {text}. {kind === "ask" && say.agreeFirst}
      </p>
      {kind === "start" && (
        <Button onClick={() => startToday(deadline, today)}>{say.startToday}</Button>
      )}
      {kind === "drop" && task_id && <Drop id={task_id} helped={deadline.title} />}
      {kind === "ask" && date && <MoveDeadline deadline={deadline} to={date} />}
    </div>
  );
}

/** What waits for a later day may be a subtask, or a task that this one depends on. */
async function startToday({ task_ids }: Deadline, today: string) {
  const tasks = await Promise.all(task_ids.map((id) => bodyOf(readTask(id))));
  const waiting = tasks.filter(({ scheduled, start }) => scheduled && scheduled > today && !start);
  const ids = waiting.map(({ id }) => id);
  await change(api.PATCH("/api/tasks", { body: { ids, scheduled: today } }));
}

function Drop({ id, helped }: { id: string; helped: string }) {
  const task = useTask(id);
  const series = task?.repeat ? ` ${taskWords.endsSeries}` : "";
  return (
    <Confirm
      disabled={!task}
      question={say.dropQuestion(task?.title ?? "")}
      consequence={say.dropConsequence(helped) + series}
      verb={say.dropVerb}
      onClick={() => change(api.POST("/api/tasks/{id}/cancel", taskParams(id)))}
    >
      {say.drop}
    </Confirm>
  );
}

function MoveDeadline({ deadline, to }: { deadline: Deadline; to: string }) {
  const { task_id, due } = deadline;
  const task = useTask(task_id);
  // A later occurrence of a series has no line yet: the line's date is another deadline.
  if (task && task.due !== due) return null;
  const body = { due: to, seen: { due } };
  const move = () => change(api.PATCH("/api/tasks/{id}", { ...taskParams(task_id), body }));
  return <Button onClick={move}>{say.agreed}</Button>;
}
