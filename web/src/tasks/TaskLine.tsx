// A task: its box, its title, and what is known of it.

import "./line.css";
import { CalendarClock, Flag, Folder, Hourglass, Repeat } from "lucide-react";
import { api, change, type Task } from "../api";
import { NoteLink, Tick } from "../design";
import { duration, nearDay } from "../locale";
import { taskParams } from "./links";
import { priorities, say } from "./words";

type Props = { task: Task; today: string; onEdit?: () => void };

/** Whether a task is done or cancelled. */
export const isClosed = (task: Task) => task.status === "done" || task.status === "cancelled";

/** One task, with a box that completes it. Given `onEdit`, its text is a button. */
export function TaskLine({ task, today, onEdit }: Props) {
  const mark = (done: boolean) =>
    change(
      api.POST(done ? "/api/tasks/{id}/complete" : "/api/tasks/{id}/reopen", taskParams(task.id)),
    );
  const text = (
    <>
      <span className={isClosed(task) ? "struck" : undefined}>{task.title}</span>
      <Facts task={task} today={today} />
    </>
  );
  return (
    <div className="task-line">
      <Tick label={say.done(task.title)} done={isClosed(task)} onChange={mark} />
      {onEdit ? (
        <button type="button" className="grow" onClick={onEdit}>
          {text}
        </button>
      ) : (
        <div className="grow">{text}</div>
      )}
      <NoteLink path={task.path} />
    </div>
  );
}

function Facts({ task, today }: Props) {
  const { due, due_time, scheduled, priority, status } = task;
  const minutes = task.left_min ?? task.estimate_min;
  return (
    <span className="meta">
      {due && (
        <time className={due < today && !isClosed(task) ? "late" : undefined}>
          {nearDay(due, today)} {due_time?.slice(0, 5)}
        </time>
      )}
      {scheduled && (
        <time>
          <CalendarClock />
          {say.scheduledFor(nearDay(scheduled, today))}
        </time>
      )}
      {priority && (
        <span>
          <Flag role="img" aria-label={say.priority} />
          {priorities[priority]}
        </span>
      )}
      {minutes && <span>{duration(minutes)}</span>}
      {task.project && (
        <span>
          <Folder role="img" aria-label={say.project} />
          {task.project}
        </span>
      )}
      {task.context && <span>@{task.context}</span>}
      {task.repeat && (
        <span>
          <Repeat role="img" aria-label={say.repeat} />
          {task.repeat}
        </span>
      )}
      {task.waiting && (
        <span>
          <Hourglass role="img" aria-label={say.waitingOn} />
          {task.waiting}
        </span>
      )}
      {status !== "open" && status !== "done" && <span>{say[status]}</span>}
    </span>
  );
}
