// A task: its box, its title, and what is known of it.

import "./line.css";
import { CalendarClock, Clock, Flag, Folder, Hourglass, Repeat, User } from "lucide-react";
import { api, change, type Task } from "../api";
import { NoteLink, Tick } from "../design";
import { duration, nearDay } from "../locale";
import { TimerButton, timeWords } from "../worklog";
import { taskParams } from "./links";
import { priorities, say, views, windows } from "./words";

type Props = { task: Task; today: string; onEdit?: () => void };

/** Whether a task is done or cancelled. */
export const isClosed = (task: Task) => task.status === "done" || task.status === "cancelled";

/** One task, with a box that completes it. Given `onEdit`, its text is a button. */
export function TaskLine({ task, today, onEdit }: Props) {
  const mark = (done: boolean) =>
    change(
      api.POST(done ? "/api/tasks/{id}/complete" : "/api/tasks/{id}/reopen", taskParams(task.id)),
    );
  const isTicked = isClosed(task) || Boolean(task.progress?.done_today);
  const text = (
    <>
      <span className={isClosed(task) ? "struck" : undefined}>{task.title}</span>
      <Facts task={task} today={today} />
    </>
  );
  return (
    <div className="task-line">
      <Tick label={say.done(task.title)} done={isTicked} onChange={mark} />
      {onEdit ? (
        <button type="button" className="grow" onClick={onEdit}>
          {text}
        </button>
      ) : (
        <div className="grow">{text}</div>
      )}
      {!isClosed(task) && <TimerButton taskId={task.id} title={task.title} />}
      <NoteLink path={task.path} />
    </div>
  );
}

/** Return "Morning", "After 15:00" or "14:00-16:00". */
function nameWindow(window: string) {
  if (window in windows) return windows[window as keyof typeof windows];
  return window.endsWith("-24:00") ? say.after(window.slice(0, 5)) : window;
}

function Facts({ task, today }: Props) {
  const { end_by, priority, progress, status } = task;
  // A habit that was missed is not owed, so its old day says nothing.
  const unlessMissed = (day?: string | null) =>
    day && task.habit && day < today && !isClosed(task) ? null : day;
  const due = unlessMissed(task.due);
  const scheduled = unlessMissed(task.scheduled);
  const startsAt = task.due_time?.slice(0, 5);
  const endsBy = end_by && say.by(end_by.slice(0, 5));
  const isOwed = !isClosed(task) && !task.someday;
  const minutes = task.left_min ?? task.estimate_min;
  return (
    <span className="meta">
      {due && (
        <time className={due < today && isOwed ? "late" : undefined}>
          {[nearDay(due, today), !scheduled && startsAt, endsBy].filter(Boolean).join(" ")}
        </time>
      )}
      {scheduled && (
        <time>
          <CalendarClock />
          {say.scheduledFor(nearDay(scheduled, today))} {startsAt}
        </time>
      )}
      {!due && !scheduled && startsAt && <time>{startsAt}</time>}
      {!due && endsBy && <time>{endsBy}</time>}
      {task.window && (
        <span>
          <Clock role="img" aria-label={say.window} />
          {nameWindow(task.window)}
        </span>
      )}
      {priority && (
        <span>
          <Flag role="img" aria-label={say.priority} />
          {priorities[priority]}
        </span>
      )}
      {minutes && <span>{duration(minutes)}</span>}
      {task.spent_min && <span>{timeWords.spent(duration(task.spent_min))}</span>}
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
      {progress && <span>{say[progress.per](progress.done, progress.times)}</span>}
      {task.owed_to && (
        <span>
          <User role="img" aria-label={say.owedTo} />
          {task.owed_to}
        </span>
      )}
      {task.waiting && (
        <span>
          <Hourglass role="img" aria-label={say.waitingOn} />
          {task.waiting}
        </span>
      )}
      {task.someday && <span>{views.someday}</span>}
      {status !== "open" && status !== "done" && <span>{say[status]}</span>}
    </span>
  );
}
