// A task, opened where it stands in the list.

import { useQuery } from "@tanstack/react-query";
import { useEffect, useId } from "react";
import { api, bodyOf, change, Refusal, type Schema, send, showReceipts, type Task } from "../api";
import {
  Button,
  Conflict,
  changedValues,
  Field,
  Form,
  focus,
  fromValue,
  NoteLink,
  Notice,
  type Submit,
  SubmitAs,
  useDraft,
  type Values,
} from "../design";
import { addDays, common } from "../locale";
import { RecordTime } from "../worklog";
import { LengthHint } from "./LengthHint";
import { taskParams } from "./links";
import { TaskDrafts } from "./TaskDrafts";
import { TaskFields } from "./TaskFields";
import { isClosed } from "./TaskLine";
import { say } from "./words";

type Props = {
  task: Task;
  /** The name of its draft, which stays when an edit of the line changes the task's id. */
  draft: string;
  today: string;
  onFollow: (task: Task) => void;
  onClose: () => void;
};

/**
 * The form that edits a task. It follows changes to the task's line in its note, and sends only the
 * fields that were typed in, each with the value that the person saw.
 */
export function TaskEditor({ task, draft, today, onFollow, onClose }: Props) {
  const typed = useDraft(draft).fields;
  const titleIsTyped = "title" in typed;
  const hintId = useId();
  const params = { path: { id: task.id }, query: { follow: true } };
  const read = useQuery({
    queryKey: ["followed task", task.id],
    queryFn: () => bodyOf(api.GET("/api/tasks/{id}", { params })),
    gcTime: 0,
  });
  const now = read.isError ? undefined : read.data;
  const isGone = read.error instanceof Refusal && [404, 409].includes(read.error.status);
  // With another id and another title, it is a guess. A typed title has its own conflict to show.
  const isGuess = now && now.id !== task.id && now.title !== task.title && !titleIsTyped;
  useEffect(() => {
    if (now && !isGuess) onFollow(now);
  }, [now, isGuess, onFollow]);

  /** It gives the id that the task then has. */
  async function save(values: Values, seen: Values) {
    const names = Object.keys(seen);
    if (!names.length) return task.id;
    const pick = (from: Values) =>
      Object.fromEntries(names.map((name) => [name, fromValue(name, from[name] ?? "")]));
    const clear = names.filter((name) => !values[name]);
    const body = { ...pick(values), clear, seen: pick(seen) } as Schema["EditTasksBody"];
    const receipt = await send(api.PATCH("/api/tasks/{id}", { ...taskParams(task.id), body }));
    showReceipts([receipt]);
    const [saved = task] = receipt.details.tasks as Task[];
    return saved.id;
  }

  function saveThen(
    act: (own: ReturnType<typeof taskParams>) => Parameters<typeof change>[0],
  ): Submit {
    return async (values, _, seen) => change(act(taskParams(await save(values, seen))));
  }
  const postpone = saveThen((own) =>
    api.POST("/api/tasks/{id}/postpone", { ...own, body: { to: addDays(today, 1) } }),
  );
  const shelve = saveThen((own) =>
    api.POST("/api/tasks/{id}/someday", { ...own, body: { someday: !task.someday } }),
  );
  const drop = saveThen((own) => api.POST("/api/tasks/{id}/cancel", own));
  const skip = saveThen((own) =>
    api.POST("/api/tasks/{id}/cancel", { ...own, body: { once: true } }),
  );
  const addAgain = (values: Values) =>
    change(api.POST("/api/tasks", { body: changedValues(values, {}) as Schema["AddTask"] }));

  const hint = <LengthHint id={hintId} task={task} isOutdated={"estimate_min" in typed} />;
  const aside = !isClosed(task) && !isGone && (
    <>
      <SubmitAs onSubmit={postpone}>{say.postpone}</SubmitAs>
      <SubmitAs onSubmit={shelve}>{task.someday ? say.bringBack : say.shelve}</SubmitAs>
      {task.repeat && !task.progress && <SubmitAs onSubmit={skip}>{say.skip}</SubmitAs>}
      <SubmitAs onSubmit={drop}>{task.repeat ? say.endSeries : say.drop}</SubmitAs>
    </>
  );
  return (
    <div className="card task-editor">
      <Form
        draft={draft}
        about={task.title}
        onSubmit={(values, _, seen) => save(values, seen)}
        onSaved={onClose}
        onCancel={onClose}
        aside={aside}
      >
        <Field
          label={common.title}
          name="title"
          defaultValue={task.title}
          ref={focus}
          required
          wide
        />
        {isGuess && (
          <Conflict
            title={say.reworded}
            texts={{ [say.was]: task.title, [common.theirs]: now.title }}
          >
            <Button onClick={() => onFollow(now)}>{say.sameTask}</Button>
          </Conflict>
        )}
        {isGone && (
          <Notice tone="warning" action={<SubmitAs onSubmit={addAgain}>{say.addAgain}</SubmitAs>}>
            {say.gone}
          </Notice>
        )}
        <TaskFields task={task} lengthHint={{ id: hintId, content: hint }} />
        <p className="small">
          <NoteLink path={task.path}>{`${task.path}:${task.line}`}</NoteLink>
        </p>
      </Form>
      {!isGone && !isClosed(task) && <TaskDrafts task={task} today={today} />}
      {!isGone && <RecordTime task={task} today={today} />}
    </div>
  );
}
